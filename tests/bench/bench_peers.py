"""Search time beside Warthog's, on the same queries, turn and turn about.

MAZELENS_WARTHOG and MAZELENS_WARTHOG_JPS name its two programs.
"""

import csv
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import geometric_mean

from public_maps import bench, map_name, scenarios, skip

PEERS = {"astar": "MAZELENS_WARTHOG", "jps": "MAZELENS_WARTHOG_JPS"}
QUERIES = {"astar": 100, "jps": 400}
ROUNDS = 3


def write_sample(scenario: Path, count: int, folder: Path) -> Path:
    """An even spread of the queries, and the map with `S` as `.`, which Warthog needs."""
    lines = scenario.with_suffix("").read_text("ascii").splitlines()
    rows = [row.replace("S", ".") for row in lines[4:] if row]
    (folder / "sample.map").write_text("\n".join(lines[:4] + rows) + "\n", "ascii")
    version, *queries = (line for line in scenario.read_text("ascii").splitlines() if line)
    sample = ["\t".join(query.split()) for query in queries[:: max(1, len(queries) // count)]]
    (folder / "sample.map.scen").write_text("\n".join([version, *sample]) + "\n", "ascii")
    return folder / "sample.map.scen"


def time_peer(program: str, algorithm: str, sample: Path) -> float:
    maze = str(sample.with_suffix(""))
    command = [program, "--alg", algorithm, "--scen", str(sample), "--map", maze]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return (
        sum(int(row["nanos"]) for row in csv.DictReader(output.splitlines(), delimiter="\t")) / 1e9
    )


def compare(algorithm: str, program: str, folder: Path) -> None:
    ratios = []
    for scenario in scenarios():
        if map_name(scenario) == "arena":  # Its searches are too short to time.
            continue
        sample = write_sample(scenario, QUERIES[algorithm], folder)
        ours, theirs = [], []
        for _ in range(ROUNDS):
            ours.append(bench(sample, algorithm)["seconds"])
            theirs.append(time_peer(program, algorithm, sample))
        ratios.append(min(theirs) / min(ours))
        print(
            f"{algorithm:6} {map_name(scenario):24} {min(ours) * 1000:8.1f} ms"
            f"  Warthog {min(theirs) * 1000:8.1f} ms  {ratios[-1]:5.2f} times as fast",
            flush=True,
        )
    print(
        f"{algorithm}: geometric mean {geometric_mean(ratios):.2f} times as fast,"
        f" from {min(ratios):.2f} to {max(ratios):.2f}"
    )


def main() -> None:
    peers = {name: os.environ[key] for name, key in PEERS.items() if key in os.environ}
    if not peers:
        skip(f"neither {' nor '.join(PEERS.values())} is set")
    with tempfile.TemporaryDirectory() as folder:
        for algorithm, program in peers.items():
            compare(algorithm, program, Path(folder))


if __name__ == "__main__":
    main()
