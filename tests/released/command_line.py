"""What a build's mazelens-cli gives for a line of arguments, without its wording."""

import csv
import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

INPUTS = Path(__file__).resolve().parent / "inputs"
JSON_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:10]


def observe_all(observe: Callable[[str], T], lines: Iterable[str]) -> dict[str, T]:
    lines = list(lines)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(lines, pool.map(observe, lines)))


class CommandLine:
    def __init__(self, build: Path) -> None:
        self._program = build / "src/cli/mazelens-cli"

    def run(self, line: str, folder: Path = INPUTS) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self._program, *line.split()],
            cwd=folder,
            env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )

    def output(self, line: str) -> str:
        result = self.run(line)
        assert result.returncode in (0, 1, 3), f"{line}: {result.returncode}, {result.stderr}"
        return result.stdout

    def status(self, line: str) -> int:
        """In a copy of the inputs, as it may write files."""
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(INPUTS, folder, dirs_exist_ok=True)
            return self.run(line, Path(folder)).returncode

    def flags(self, line: str) -> str:
        """Those that the help lists. One that takes a value ends in "="."""
        found = re.findall(r"^ +(?:(-\w), )?(--[\w-]+=?)", self.output(line), re.MULTILINE)
        return " ".join(flag for pair in found for flag in pair if flag)

    def columns(self, line: str) -> str:
        return " ".join(self.output(line).partition("\n")[0].split(","))

    def ids(self) -> dict[str, str]:
        lists = json.loads(self.output("list --json"))
        return {kind: " ".join(item["id"] for item in items) for kind, items in lists.items()}

    def types(self, line: str) -> dict[str, str]:
        """The types found at each place of the JSON, such as "$.path[][]"."""
        found: dict[str, set[str]] = {}

        def visit(place: str, value: Any) -> None:
            found.setdefault(place, set()).add(JSON_TYPES[type(value)])
            if isinstance(value, dict):
                for key, member in value.items():
                    visit(f"{place}.{key}", member)
            elif isinstance(value, list):
                for item in value:
                    visit(f"{place}[]", item)

        visit("$", json.loads(self.output(line)))
        return {place: " ".join(sorted(types)) for place, types in found.items()}

    def maze(self, line: str) -> str:
        """A hash of the cells and ends that the command writes."""
        with tempfile.TemporaryDirectory() as folder:
            result = self.run(f"{line} -o out.maze", Path(folder))
            assert result.returncode == 0, f"{line}: {result.stderr}"
            maze = json.loads(Path(folder, "out.maze").read_bytes())
        return digest([maze["rows"], maze["start"], maze["goal"]])

    def search(self, line: str, fields: dict[str, str]) -> str:
        """Hashes of the CSV trace, the Posthoc trace and the result, in the named fields only."""
        rows = csv.DictReader(self.output(f"trace {line} --format csv").splitlines())
        events = json.loads(self.output(f"trace {line} --format posthoc"))["events"]
        events = [event for event in events if event["type"] in fields["events"].split()]
        result = json.loads(self.output(f"solve {line} --json"))
        parts: dict[str, Any] = {"csv": rows, "posthoc": events, "result": [result]}
        return " ".join(
            digest([[record.get(key) for key in fields[part].split()] for record in records])
            for part, records in parts.items()
        )
