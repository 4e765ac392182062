"""Runs the unittest cases of one file and reports them in TAP, so that Meson sees each one.

Usage: unittest_tap.py FILE [WORD...]    With WORDs, only cases whose names contain one are run.
"""

import importlib
import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    """Prints a line as each case ends, so that a run that times out still shows its progress."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = 0

    def report(self, name: str, directive: str = "") -> None:
        problems = self.failures + self.errors
        self.lines += 1
        print("not ok" if problems else "ok", self.lines, name + directive, flush=True)
        for test, trace in problems:
            print(test, trace, sep="\n", file=sys.stderr, flush=True)
        for outcomes in (self.failures, self.errors, self.skipped):
            outcomes.clear()

    def report_pending(self, name: str) -> None:
        self.report(name, f" # SKIP {self.skipped[0][1]}" if self.skipped else "")

    def report_fixture(self) -> None:
        """The set-up or tear-down of a class fails or skips outside of any case."""
        if self.failures or self.errors or self.skipped:
            self.report_pending("class fixture")

    def startTest(self, test: unittest.TestCase) -> None:
        self.report_fixture()
        super().startTest(test)

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        self.report_pending(test.id())


def main(file: str, *words: str) -> None:
    path = Path(file).resolve()
    sys.path.insert(0, str(path.parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or None
    result = TapResult()
    loader.loadTestsFromModule(importlib.import_module(path.stem)).run(result)
    result.report_fixture()
    if result.lines == 0:
        sys.exit(f"{file} has no test case to run")
    print(f"1..{result.lines}")


if __name__ == "__main__":
    main(*sys.argv[1:])
