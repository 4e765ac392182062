"""Pins a release: record.py BUILD, where BUILD is its build folder. See README.md."""

import json
import os
import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "window"))

import cases  # noqa: E402
import running_window as window  # noqa: E402
from command_line import CommandLine, observe_all  # noqa: E402
from desktop import Desktop  # noqa: E402


def record_command_line(cli: CommandLine) -> dict[str, Any]:
    ids = cli.ids()
    commands = re.findall(r"^  ([a-z][a-z-]*)  ", cli.output("--help"), re.MULTILINE)
    helps = ["--help", *(f"{command} --help" for command in commands)]
    fields = cases.FIELDS | {"csv": cli.columns(cases.CSV[0])}
    searches = [f"{r} --algorithm {a}" for r in cases.RULES for a in ids["algorithms"].split()]
    # Rules that an algorithm refuses are not pinned, so that it may learn them.
    searches = [line for line in searches if cli.run(f"solve {line}").returncode != 2]
    mazes = [
        f"generate --generator {generator} {recipe}"
        for generator in ids["generators"].split()
        for recipe in cases.RECIPES
    ]
    return {
        "ids": ids,
        "flags": observe_all(cli.flags, helps),
        "statuses": observe_all(cli.status, cases.STATUSES),
        "types": observe_all(cli.types, cases.JSON),
        "columns": observe_all(cli.columns, cases.CSV),
        "mazes": observe_all(cli.maze, mazes + cases.MAZES),
        "fields": fields,
        "searches": observe_all(lambda line: cli.search(line, fields), searches),
    }


def record_schema(build: Path) -> dict[str, Any]:
    """Each key's type, then its choices or the ends of its range."""
    schema = window.schema(build)
    keys = {name: schema.get_key(name) for name in sorted(schema.list_keys())}
    return {
        name: [key.get_value_type().dup_string(), *key.get_range().unpack()[1]]
        for name, key in keys.items()
    }


def record_window(build: Path, home: Path) -> tuple[dict[str, Any], dict[str, str]]:
    """The facts, and the files that the window leaves at a logout with unsaved work."""
    original = home / window.ORIGINAL
    CommandLine(build).output(f"convert {cases.ORIGINAL} -o {original}")
    window.set_date(original)
    with closing(Desktop()) as desktop, window.launch(desktop, build, home, original) as app:
        app.wait_for(lambda: app.state("algorithm") == "fringe", "the file to open")
        facts = {"actions": window.actions(app), "shortcuts": window.shortcuts(app)}
        app.activate("focus-maze")
        app.keys("Right", "Down", "Return")
        app.wait_for(lambda: app.is_enabled("undo"), "the edit")
        for action, value in cases.CHOICES.items():
            app.activate(action, value)
        facts["states"] = {action: app.state(action) for action in cases.CHOICES}
    files = {f"draft{path.suffix}": path for path in (home / window.DRAFTS).iterdir()}
    files |= {"settings.ini": home / window.SETTINGS, window.ORIGINAL: original}
    texts = {name: path.read_text().replace(str(home), window.HOME) for name, path in files.items()}
    return facts | {"schema": record_schema(build)}, texts


def main(build_folder: str) -> None:
    build = Path(build_folder).resolve()
    cli = CommandLine(build)
    release = HERE / cli.output("--version").split()[1]
    if release.exists():
        sys.exit(f"{release.name} is pinned already.")
    own_build = HERE.parents[1] / os.environ.get("MAZELENS_BUILD_DIR", "build")
    os.environ["G_TEST_BUILDDIR"] = str(own_build / "tests")
    with tempfile.TemporaryDirectory() as home:
        facts, texts = record_window(build, Path(home))
    texts["window.json"] = json.dumps(facts, indent=1) + "\n"
    texts["command-line.json"] = json.dumps(record_command_line(cli), indent=1) + "\n"
    release.mkdir()
    for name, text in texts.items():
        (release / name).write_text(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
