"""Times `check` on a class of 300 answers, and on single answers that grow tenfold.
The times are the processor's."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

CLI = os.environ["MAZELENS_CLI"]
LESSON = ["#.....##", ".#......", "...#G#.#", "....#S..", ".#.....#", "...#...."]


def time_check(folder: Path, problem: str, answers: list[str], *options: str) -> float:
    (folder / "maze.txt").write_text(problem)
    for i, answer in enumerate(answers):
        (folder / str(i)).write_text(answer, encoding="utf-8")
    began = os.times()
    command = [CLI, "check", "maze.txt", *options, *map(str, range(len(answers)))]
    rows = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout
    assert len(rows.splitlines()) == len(answers)
    return sum(os.times()[2:4]) - sum(began[2:4])


def write_class() -> list[str]:
    """In every style, and half of them wrong."""
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "marking"))
    import homework
    import styles

    problem, draw = homework.maze("maze.txt", LESSON), random.Random(1)
    forms = [style for style in styles.ASTAR.values() if style.only != "letters"]
    works = [homework.astar(problem, draw, 4 * (i % 2)) for i in range(900)]
    return [forms[i % len(forms)].write(work) for i, work in enumerate(filter(None, works))][:300]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, answers = Path(name), write_class()
        for options in ("", "--any-notation"):
            seconds = time_check(folder, "\n".join(LESSON), answers, *options.split())
            print(f"{len(answers)} answers in {seconds:.2f} s (target: under 2 s)", options)
        for rows in (5, 50, 500):
            cells = [(x if y % 2 == 0 else 399 - x, y) for y in range(rows) for x in range(400)]
            maze = "S" + "\n".join(["." * 400] * rows)[1:] + "\nG" + "." * 399
            line = " ".join(f"({x},{y})" for x, y in cells)
            for algorithm in ("dfs", "astar"):
                seconds = time_check(folder, maze, [line], "--algorithm", algorithm)
                print(f"one line of {len(cells):6} cells, marked as {algorithm:5}: {seconds:.2f} s")


if __name__ == "__main__":
    main()
