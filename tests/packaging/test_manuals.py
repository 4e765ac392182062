"""The man page and Bash completion cover everything that mazelens-cli --help shows."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"
CLI = os.environ["MAZELENS_CLI"]
COMPLETE = """
source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
$(complete -p mazelens-cli | sed 's/.*-F \\([^ ]*\\).*/\\1/') "$1"
printf '%s\\n' "${COMPREPLY[@]}"
"""


def run(*command):
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return result.stdout


def commands():
    names = re.findall(r"^  ([a-z]+)  ", run(CLI, "--help"), re.MULTILINE)
    assert "solve" in names
    return names


def options(*command):
    names = set(re.findall(r"^  (?:-., )?(--[-\w]+)", run(CLI, *command, "--help"), re.MULTILINE))
    assert "--help" in names
    return names


def complete(*words, program=CLI):
    script = DATA / "completion/mazelens-cli"
    return run("bash", "-c", COMPLETE, "bash", script, program, *words).split()


class ManPages(unittest.TestCase):
    source = (DATA / "man/mazelens-cli.1").read_text().replace("\\-", "-")
    entries = re.findall(r"^\.TP\n\.\w+ (.*)", source, re.MULTILINE)

    def test_format_without_a_warning(self):
        for name in ("mazelens", "mazelens-cli"):
            page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", DATA / f"man/{name}.1")
            self.assertRegex(page, f"NAME\\s+{name} - ")

    def test_every_command_has_an_entry(self):
        described = {entry.strip('"').split()[0] for entry in self.entries}
        self.assertEqual(set(commands()) - described, set())

    def test_the_entries_are_exactly_the_options(self):
        described = set(re.findall(r"--[-\w]+", " ".join(self.entries)))
        self.assertEqual(described, options().union(*map(options, commands())))


class Completion(unittest.TestCase):
    def test_commands(self):
        self.assertEqual(complete(""), commands())
        self.assertEqual(complete("sol"), ["solve"])

    def test_options(self):
        for command in ([], *([name] for name in commands())):
            self.assertCountEqual(complete(*command, "--"), options(*command))

    def test_ids(self):
        listed = json.loads(run(CLI, "list", "--json"))
        takers = {"algorithm": "solve", "heuristic": "solve", "generator": "generate"}
        for kind, command in takers.items():
            ids = [entry["id"] for entry in listed[kind + "s"]]
            self.assertEqual(complete(command, "--" + kind, ""), ids)
            self.assertEqual(complete(command, "--" + kind, "="), ids)

    def test_a_list_of_ids(self):
        self.assertEqual(complete("bench", "--algorithm", "astar,j"), ["astar,jps"])

    def test_choices(self):
        self.assertEqual(complete("solve", "--moves", ""), ["4", "8"])
        self.assertEqual(complete("solve", "a.maze", "--corners", "=", "o"), ["one-wall"])
        self.assertEqual(complete("solve", "--ties", "low-h,"), ["low-h,oldest", "low-h,name"])
        self.assertEqual(complete("info", "--kind", "gra"), ["graph"])
        self.assertEqual(complete("exercise", "--kind", "p"), ["puzzle"])
        self.assertEqual(complete("bench", "--to", "b"), ["blank-first"])
        self.assertEqual(complete("solve", "--limit", ""), [])

    def test_file_names_are_left_to_bash(self):
        for words in (["solve", ""], ["solve", "--json", "a"], ["convert", "-o", ""], ["no", ""]):
            self.assertEqual(complete(*words), [])

    def test_a_new_algorithm_needs_no_change(self):
        program = Path(self.enterContext(tempfile.TemporaryDirectory()), "later version")
        program.write_text(f"#!/bin/sh\n'{CLI}' \"$@\" | sed '/^Algorithms:/a\\  novel   Novel'\n")
        program.chmod(0o755)
        self.assertEqual(complete("solve", "--algorithm", "nov", program=program), ["novel"])
