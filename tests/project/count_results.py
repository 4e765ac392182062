"""Prints "N passed, N failed, N skipped" for a testlog.json of Meson.

Meson counts test programs. This counts the cases within them, where they speak TAP.
It fails if no test ran: Meson then writes no log, and succeeds.
"""

import json
import sys
from collections import Counter
from pathlib import Path

OUTCOMES = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def count_program(result: str, output: str) -> Counter[str]:
    cases: Counter[str] = Counter()
    for line in output.splitlines():
        if line.startswith("not ok "):
            cases["failed"] += 1
        elif line.startswith("ok "):
            cases["skipped" if "# SKIP" in line else "passed"] += 1
    # A program can also fail between its cases, by a crash, a leak or a time-out.
    outcome = OUTCOMES.get(result, "failed")
    if not cases or (outcome == "failed" and not cases["failed"]):
        cases[outcome] += 1
    return cases


def main(log: str) -> None:
    lines = Path(log).read_bytes().splitlines() if Path(log).exists() else []
    if not lines:
        sys.exit("No test ran. Each folder of tests/ that has tests is a suite.")
    total: Counter[str] = Counter()
    for line in lines:
        program = json.loads(line)
        total += count_program(program["result"], program.get("stdout", ""))
    print(", ".join(f"{total[outcome]} {outcome}" for outcome in ("passed", "failed", "skipped")))


if __name__ == "__main__":
    main(*sys.argv[1:])
