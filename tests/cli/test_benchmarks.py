"""The algorithms that claim the shortest path, against the lengths that Moving AI publishes."""

import os
from pathlib import Path

from cli import CliTest

OPTIMAL = ["astar", "jps", "dijkstra", "bi-astar", "fringe", "ida-doubling"]
QUERIES_PER_MAP = 6
SHORT = 12  # a length that IDA* can manage without doubling


def read_queries(scenario):
    """The version line, and the queries from the shortest up."""
    header, *lines = scenario.read_text(encoding="utf-8").splitlines()
    return header, sorted(filter(str.strip, lines), key=lambda line: float(line.split()[8]))


def spread(lines):
    return [lines[i * (len(lines) - 1) // (QUERIES_PER_MAP - 1)] for i in range(QUERIES_PER_MAP)]


class Benchmarks(CliTest):
    def scenarios(self):
        folder = Path(os.environ.get("MAZELENS_TEST_DATA", "")).resolve() / "benchmarks"
        if not folder.is_dir():
            self.skipTest("the public maps are not in the folder that MAZELENS_TEST_DATA names")
        scenarios = sorted(folder.glob("*.map.scen"))
        self.assertTrue(scenarios)
        return scenarios

    def bench(self, scenario, lines, algorithms):
        arguments = ["-", "--map", scenario.with_suffix(""), "--algorithm", ",".join(algorithms)]
        results = self.json("bench", *arguments, stdin="\n".join(lines))
        self.assertEqual(
            [(r["algorithm"], r["queries"], r["wrong"], r["gave_up"]) for r in results],
            [(algorithm, len(lines) - 1, 0, 0) for algorithm in algorithms],
        )

    def test_solve_gives_the_published_lengths(self):
        """This reads the scenario and judges the length without the program's help."""
        for scenario in self.scenarios():
            header, lines = read_queries(scenario)
            for query in map(str.split, spread(lines)):
                ends = ["--from", ",".join(query[4:6]), "--to", ",".join(query[6:8])]
                length = float(query[8])
                # Files of version 1.0 round to two decimals, and some others to six digits.
                rounded = header.split() == ["version", "1.0"]
                tolerance = 0.00501 if rounded else max(1e-6, 5.1e-6 * length)
                result = self.json("solve", scenario.with_suffix(""), *ends)
                self.assertAlmostEqual(result["cost"], length, delta=tolerance, msg=query)
                self.assertTrue(result["optimal"])

    def test_short_to_long_queries(self):
        for scenario in self.scenarios():
            header, lines = read_queries(scenario)
            with self.subTest(scenario.name):
                self.bench(scenario, [header, *spread(lines)], OPTIMAL)

    def test_short_queries_for_ida(self):
        for scenario in self.scenarios():
            header, lines = read_queries(scenario)
            short = [line for line in lines if float(line.split()[8]) <= SHORT]
            with self.subTest(scenario.name):
                self.bench(scenario, [header, *short], ["ida", "ida-table"])

    def test_every_file_is_read_whole(self):
        for scenario in self.scenarios():
            run = self.cli("bench", scenario, "--limit", "1", "--csv", status=3)
            queries = run.stdout.splitlines()[1].split(",")[1]
            self.assertEqual(int(queries), len(read_queries(scenario)[1]), scenario.name)
