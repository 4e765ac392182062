"""Reading and solving large graphs, and A* beside Boost's where a C++ compiler finds that."""

import json
import os
import random
import subprocess
import tempfile
from math import hypot, isqrt
from pathlib import Path

from bench_reading import CLI, measure

NODES = (100_000, 1_000_000)
ROUNDS = 5


def write_graph(nodes: int, folder: Path) -> None:
    """A lattice with diagonals and random costs, from one corner to the other, in both forms."""
    width = isqrt(nodes)
    draw = random.Random(1)
    steps = ((1, 0, 100), (0, 1, 100), (1, 1, 142), (-1, 1, 142))
    edges = [
        (node, node + dx + dy * width, draw.randint(least, 3 * least))
        for node in range(nodes)
        for dx, dy, least in steps
        if 0 <= node % width + dx < width and node + dx + dy * width < nodes
    ]
    goal_y, goal_x = divmod(nodes - 1, width)
    table = [int(100 * hypot(n % width - goal_x, n // width - goal_y)) for n in range(nodes)]
    with open(folder / "graph.edges", "w", encoding="ascii") as file:
        file.write(f"start: n0\ngoal: n{nodes - 1}\n")
        file.writelines(f"n{a} n{b} {cost}\n" for a, b, cost in edges)
        file.writelines(f"h: n{node}={h}\n" for node, h in enumerate(table))
    with open(folder / "peer.txt", "w", encoding="ascii") as file:
        print(nodes, len(edges), *table, file=file)
        file.writelines(f"{a} {b} {cost}\n" for a, b, cost in edges)


def compare_with_boost(folder: Path) -> None:
    source = Path(__file__).with_name("boost-astar.cpp")
    build = f'{os.environ.get("CXX", "c++")} -O2 -DNDEBUG -std=c++17 "$0" -o "$1"'
    command = ["sh", "-c", build, str(source), str(folder / "peer")]
    if subprocess.run(command, capture_output=True, check=False).returncode != 0:
        print("Boost: skipped, since there is no C++ compiler that finds the Boost Graph Library")
        return
    ours, theirs = [], []
    for _ in range(ROUNDS):
        found = json.loads(
            subprocess.check_output([CLI, "solve", folder / "graph.edges", "--json"])
        )
        with open(folder / "peer.txt", "rb") as file:
            cost, expanded, seconds = subprocess.check_output([folder / "peer"], stdin=file).split()
        if found["cost"] != int(cost):
            raise RuntimeError(f"the costs differ: {found['cost']} and {int(cost)}")
        ours.append(found["seconds"])
        theirs.append(float(seconds))
    print(
        f"A*: {found['expanded']:,} expansions in {min(ours):.3f} s;"
        f" Boost: {int(expanded):,} in {min(theirs):.3f} s;"
        f" {min(theirs) / min(ours):.2f} times as fast"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        times = []
        for nodes in NODES:
            write_graph(nodes, folder)
            seconds, megabytes = measure("solve", folder / "graph.edges", "--json")
            times.append(seconds)
            print(
                f"{nodes:,} nodes read and solved: {seconds:.2f} s, {megabytes:.0f} MB", flush=True
            )
        print(f"Ten times the nodes take {times[1] / times[0]:.1f} times as long")
        compare_with_boost(folder)


if __name__ == "__main__":
    main()
