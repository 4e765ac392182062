"""The bench command, on a map small enough to work by hand."""

import csv
import json
import os
import pty
import subprocess

from cli import PROGRAM, CliTest

MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@@\n.....\n"
# Start, goal and length. A* expands 2, 2 and 4 cells.
QUERIES = ["0 0 2 0 2", "0 0 2 2 2.82843", "2 0 4 2 4"]
KEYS = ["algorithm", "queries", "wrong", "gave_up", "expanded", "seconds"]


def scenario(*queries):
    return "version 1\n" + "".join(f"0\tmaps/old/yard.map\t5\t3\t{query}\n" for query in queries)


class Bench(CliTest):
    def setUp(self):
        super().setUp()
        (self.folder / "yard.map").write_text(MAP)
        self.write(*QUERIES)

    def write(self, *queries):
        (self.folder / "a.scen").write_text(scenario(*queries))

    def counts(self, *arguments, status=0):
        run = self.cli("bench", "a.scen", "--json", *arguments, status=status)
        return [[result[key] for key in KEYS[:-1]] for result in json.loads(run.stdout)]

    def test_json(self):
        (result,) = self.json("bench", "a.scen")
        self.assertEqual(list(result), KEYS)
        self.assertEqual(self.counts(), [["astar", 3, 0, 0, 8]])

    def test_csv(self):
        text = self.cli("bench", "a.scen", "--csv", "--algorithm", "astar, JPS").stdout
        heading, astar, jps = csv.reader(text.splitlines())
        self.assertEqual(heading, KEYS)
        self.assertEqual(astar[:5], ["astar", "3", "0", "0", "8"])
        self.assertEqual(jps[:5], ["jps", "3", "0", "0", "4"])
        self.assertRegex(jps[5], r"^\d+(\.\d+)?$")

    def test_table(self):
        lines = self.cli("bench", "a.scen", "--algorithm", "astar,dfs").stdout.splitlines()
        self.assertEqual(lines[1].split()[:6], ["astar", "3", "0", "0", "100%", "8"])
        self.assertEqual(lines[2].split()[:4], ["dfs", "3", "-", "0"])
        self.assertEqual(len({len(line) for line in lines[:3]}), 1)
        self.assertIn("dfs were not checked", lines[3])

    def test_every_counts_from_the_first(self):
        self.assertEqual(self.counts("--every", "2"), [["astar", 2, 0, 0, 6]])
        self.assertEqual(self.counts("--every", "4294967295"), [["astar", 1, 0, 0, 2]])

    def test_a_query_with_an_end_in_the_margin_is_left_out(self):
        (self.folder / "yard.map").write_text(MAP.replace("...@.\n...@@", "....@\n....."))
        blocked = "3 0 1 1 2.41421"
        self.write(*[blocked] * 4, "1 1 2 1 1")
        run = self.cli("bench", "a.scen", "--json", "--radius", "1")
        self.assertEqual(json.loads(run.stdout)[0]["queries"], 1)
        self.assertIn("Line 2 has an end too near a wall", run.stderr)
        self.assertIn("4 of the 5 queries are left out", run.stderr)
        self.write(blocked)
        self.assertIn("Every query", self.cli("bench", "a.scen", "--radius", "1", status=2).stderr)

    def test_wrong_counts_only_optimal_runs(self):
        self.write("0 0 2 0 2.001", "0 0 4 0 4", QUERIES[1])
        counts = self.counts("--algorithm", "astar,dfs", status=1)
        self.assertEqual([row[2] for row in counts], [2, 0])
        self.assertEqual(self.counts("--weight", "2")[0][2], 0)
        messages = self.cli("bench", "a.scen", status=1).stderr
        self.assertIn("Line 2 gives a length of 2.001, but astar found 2.", messages)
        self.assertIn("Line 3 gives a length of 4, but astar found no path.", messages)

    def test_other_rules_are_named_as_the_cause(self):
        self.assertIn("--moves 8", self.cli("bench", "a.scen", "--moves", "4", status=1).stderr)

    def test_giving_up_is_not_wrong(self):
        self.assertEqual(self.counts("--limit", "2", status=3), [["astar", 3, 0, 1, 6]])
        self.write("0 0 2 0 3", QUERIES[2])
        self.assertEqual(self.counts("--limit", "2", status=1), [["astar", 2, 1, 1, 4]])

    def test_any_format_of_map_has_eight_moves(self):
        (self.folder / "b.txt").write_text("...#.\n...##\n.....\n")
        (result,) = self.json("bench", "-", "--map", "b.txt", stdin=scenario(*QUERIES))
        self.assertEqual((result["queries"], result["wrong"]), (3, 0))

    def test_refusals(self):
        (self.folder / "small.txt").write_text("...\n...\n")
        for arguments, cause in [
            ("bench", "Name a scenario"),
            ("bench yard.map", "version 1"),
            ("bench a.scen --every 0", "--every"),
            ("bench a.scen --json --csv", "either"),
            ("bench a.scen --algorithm astar,best", "best"),
            ("bench a.scen --algorithm=", "astar"),
            ("bench a.scen --algorithm astar,jps --corners always", "corners"),
            ("bench a.scen --map small.txt", "5 × 3"),
            ("solve a.scen", "mazelens-cli bench"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments.split(), cause)
        (self.folder / "yard.map").unlink()
        self.assert_refused(["bench", "a.scen"], "“yard.map” is not beside")

    def test_progress_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        command = [PROGRAM, "bench", self.folder / "a.scen", "--json"]
        output = subprocess.check_output(command, stderr=terminal, env=self.env)
        self.assertEqual(json.loads(output)[0]["queries"], 3)
        shown = b""
        while shown.count(b"\x1b[K") < 2:
            shown += os.read(screen, 4096)
        self.assertIn(b"astar: query 1 of 3", shown)
