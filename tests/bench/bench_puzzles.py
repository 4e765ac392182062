"""The 15-puzzle beside the solver of github.com/eaburns/search, turn and turn about.

MAZELENS_TILES_PEER names its program, 15md_solver. Times are processor time, over all cores.
"""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from public_maps import CLI, skip

ROUNDS = 3
BOARDS = Path(os.environ["MAZELENS_TEST_DATA"], "puzzles/korf100.txt")
KORF = ["--to", "blank-first", "--order", "N,W,E,S", "--json"]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(command: list[str], text: str = "") -> Run:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin is not None and process.stdout is not None
        process.stdin.write(text)
        process.stdin.close()
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, output)


def read_board(number: int) -> list[int]:
    lines = [line for line in BOARDS.read_text("ascii").splitlines() if line[0] != "#"]
    return [int(tile) for tile in lines[number - 1].split()[:16]]


def run_peer(algorithm: str, number: int) -> Run:
    places = " ".join(str(read_board(number).index(tile)) for tile in range(16))
    goal = " ".join(map(str, range(16)))
    text = f"4 4 starting positions for each tile: {places} goal positions: {goal}"
    return run([os.environ["MAZELENS_TILES_PEER"], algorithm], text)


def compare(algorithm: str, peer_algorithm: str, number: int, folder: Path) -> None:
    board = folder / "board.txt"
    board.write_text(" ".join(map(str, read_board(number))), "ascii")
    command = [CLI, "solve", str(board), "--algorithm", algorithm, *KORF]
    rounds = [(run(command), run_peer(peer_algorithm, number)) for _ in range(ROUNDS)]
    ours, theirs = min(one for one, _ in rounds), min(other for _, other in rounds)
    result = json.loads(ours.output)
    (expanded,) = map(int, re.findall(r'"total nodes expanded"\s+"(\d+)"', theirs.output))
    ratio = (result["expanded"] / ours.seconds) / (expanded / theirs.seconds)
    print(
        f"{algorithm}, board {number}: {result['expanded']:,} expansions in {ours.seconds:.2f} s;"
        f" the peer {expanded:,} in {theirs.seconds:.2f} s; {ratio:.2f} times the rate",
        flush=True,
    )
    if algorithm == "astar":
        print(f"  {ours.megabytes * 1e6 / result['peak_nodes']:.0f} bytes a node")


def compare_patterns() -> None:
    ours = run([CLI, "bench", str(BOARDS), "--algorithm=ida", "--heuristic=patterns", *KORF])
    (result,) = json.loads(ours.output)
    theirs = sum(run_peer("idastar", number).seconds for number in (1, 2, 3))
    print(
        f"patterns, built from nothing: {result['queries']} boards, {result['wrong']} wrong,"
        f" in {ours.seconds:.2f} s and {ours.megabytes:.0f} MB;"
        f" the peer's first three take {theirs:.2f} s"
    )


def main() -> None:
    if "MAZELENS_TILES_PEER" not in os.environ or not BOARDS.exists():
        skip("it needs MAZELENS_TILES_PEER and $MAZELENS_TEST_DATA/puzzles")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        compare("ida", "idastar", 1, Path(folder))
        compare("astar", "astar", 2, Path(folder))
        compare_patterns()


if __name__ == "__main__":
    main()
