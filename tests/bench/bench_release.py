"""Each algorithm's speed beside another build's, turn and turn about.

MAZELENS_BASELINE names that build's folder. Arguments choose among the cases.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from public_maps import CLI, scenarios, skip

ROUNDS = 7
ONE_WALL = Path(__file__).parent.parent / "cli/cases/one-wall-13.txt"

# A name, its options, and every how many queries of the map are run.
ON_MAP = [
    ("astar", "", 1),
    ("astar euclidean", "--heuristic euclidean", 4),
    ("dijkstra", "", 2),
    ("greedy", "", 1),
    ("bfs", "", 4),
    ("dfs", "", 2),
    ("bi-astar", "", 4),
    ("jps", "", 1),
    ("fringe", "", 4),
    ("theta", "", 16),
    ("ida-doubling", "", 8),
    ("ida-table", "--limit 100000", 16),
]


def measure(program: str, arguments: list[str]) -> tuple[float, int]:
    """The seconds of processor time, which other programs disturb least, and the expansions."""
    with subprocess.Popen([program, *arguments, "--json"], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        result = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    result = result[0] if isinstance(result, list) else result
    return usage.ru_utime + usage.ru_stime, result["expanded"]


def compare(name: str, arguments: list[str], baseline: str) -> None:
    rounds = [(measure(CLI, arguments), measure(baseline, arguments)) for _ in range(ROUNDS)]
    ours, expanded = min(one for one, _ in rounds)
    theirs, expected = min(other for _, other in rounds)
    if expanded != expected:
        raise RuntimeError(f"{name} made {expanded} expansions, and the baseline {expected}")
    print(
        f"{name:16} {ours / expanded * 1e9:7.1f} ns an expansion,"
        f" {theirs / ours:.2f} times as fast as the baseline",
        flush=True,
    )


def main() -> None:
    if "MAZELENS_BASELINE" not in os.environ:
        skip("MAZELENS_BASELINE is not set")
    baseline = str(Path(os.environ["MAZELENS_BASELINE"], "src/cli/mazelens-cli"))
    (scenario,) = (str(path) for path in scenarios() if path.name.startswith("den520d"))
    cases = {
        name: ["bench", scenario, "--algorithm", *f"{name.split()[0]} {options}".split()]
        + [f"--every={every}"]
        for name, options, every in ON_MAP
    }
    cases["ida"] = ["solve", str(ONE_WALL), "--algorithm=ida", "--limit=5000000"]
    for name, arguments in cases.items():
        if name in sys.argv[1:] or len(sys.argv) == 1:
            compare(name, arguments, baseline)


if __name__ == "__main__":
    main()
