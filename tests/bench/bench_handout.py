"""Times a handout of 50 steps, from the start of the program to the finished PDF."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

CLI = os.environ["MAZELENS_CLI"]
MAZE = Path(__file__).resolve().parents[1] / "cli" / "cases" / "one-wall-3.txt"
RUNS = 3


def time_handout(algorithm: str, output: Path) -> float:
    began = time.perf_counter()
    options = ["--algorithm", algorithm, "--steps", "1-50", "-o", str(output)]
    subprocess.run([CLI, "handout", str(MAZE), *options], check=True)
    return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "handout.pdf")
        for algorithm in ("astar", "ida"):
            seconds = statistics.median(time_handout(algorithm, output) for _ in range(RUNS))
            size = output.stat().st_size / 1000
            print(f"{algorithm:6} 50 steps in {seconds:.2f} s (target: under 1 s), {size:.0f} kB")


if __name__ == "__main__":
    main()
