"""What the benchmarks on the Moving AI maps share."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

CLI = os.environ["MAZELENS_CLI"]
SKIPPED = 77


def skip(reason: str) -> None:
    print(f"Skipped: {reason}")
    sys.exit(SKIPPED)


def scenarios() -> list[Path]:
    found = sorted(Path(os.environ["MAZELENS_TEST_DATA"], "benchmarks").glob("*.map.scen"))
    if not found:
        skip("there are no scenarios in $MAZELENS_TEST_DATA/benchmarks")
    return found


def map_name(scenario: Path) -> str:
    return scenario.name.removesuffix(".map.scen")


def bench(scenario: Path, algorithm: str, every: int = 1) -> dict[str, Any]:
    command = [CLI, "bench", str(scenario), "--algorithm", algorithm, f"--every={every}", "--json"]
    (result,) = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    return dict(result)
