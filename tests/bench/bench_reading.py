"""The time to generate and to read large mazes, as whole runs of mazelens-cli."""

import os
import subprocess
import tempfile
from pathlib import Path

CLI = os.environ["MAZELENS_CLI"]
SIDES = (1295, 4095)  # ten times the cells


def measure(*arguments: str | Path) -> tuple[float, float]:
    """The processor seconds and peak megabytes of the quickest of three runs."""
    runs = []
    for _ in range(3):
        with subprocess.Popen(
            [CLI, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise RuntimeError(f"{arguments} ended with status {status}")
        runs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6))
    return min(runs)


def generate(side: int, path: Path) -> float:
    return measure("generate", f"--size={side}x{side}", "--seed=1", "-o", path)[0]


def report_public_picture() -> None:
    picture = Path(os.environ.get("MAZELENS_TEST_DATA", ""), "mazes", "mikepound_perfect4k.png")
    if not picture.exists():
        print(f"{picture.name}: skipped, since MAZELENS_TEST_DATA does not hold it")
        return
    seconds, megabytes = measure("solve", picture, "--json")
    print(f"{picture.name} read and solved: {seconds:.2f} s, {megabytes:.0f} MB")


def main() -> None:
    report_public_picture()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("maze.maze", "maze.txt", "maze.csv", "maze.png"):
            path = Path(folder, name)
            reading = []
            for side in SIDES:
                making = generate(side, path)
                reading.append(measure("info", path)[0])
            print(
                f"{name:10} backtracker of {SIDES[1]} a side made and written in {making:.2f} s;"
                f" read in {reading[1]:.3f} s, {reading[1] / reading[0]:.1f} times as long as"
                " a tenth of the cells"
            )


if __name__ == "__main__":
    main()
