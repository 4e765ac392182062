"""Checks the published lengths, and counts IDA* with doubling's expansions against A*'s."""

import sys

from public_maps import bench, map_name, scenarios

EVERY = {"astar": 1, "jps": 1, "dijkstra": 20, "bi-astar": 20, "fringe": 20, "ida-doubling": 20}
DOUBLING_MAPS = {"arena", "den312d", "den520d", "ost003d", "maze512-1-0"}


def main() -> int:
    faults = 0
    for algorithm, every in EVERY.items():
        results = [bench(scenario, algorithm, every) for scenario in scenarios()]
        queries, wrong, gave_up, seconds = (
            sum(result[key] for result in results)
            for key in ("queries", "wrong", "gave_up", "seconds")
        )
        faults += wrong + gave_up
        print(
            f"{algorithm:13} {queries:6} queries, {wrong} wrong, {gave_up} gave up,"
            f" {seconds:.1f} s",
            flush=True,
        )
    for scenario in scenarios():
        if map_name(scenario) in DOUBLING_MAPS:
            every = 20 if map_name(scenario) == "maze512-1-0" else 1
            doubling, astar = (bench(scenario, name, every) for name in ("ida-doubling", "astar"))
            ratio = doubling["expanded"] / astar["expanded"]
            print(
                f"{map_name(scenario):13} ida-doubling expands {ratio:.2f} times as many as astar"
            )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
