"""A* against the published lengths of the Moving AI benchmarks."""

import os
from pathlib import Path

from cli import CliTest

QUERIES_PER_MAP = 12


class Benchmarks(CliTest):
    def check(self, scenario):
        header, *lines = scenario.read_text(encoding="utf-8").splitlines()
        queries = sorted(
            (line.split() for line in lines if line.strip()), key=lambda q: float(q[8])
        )
        for i in range(QUERIES_PER_MAP):
            query = queries[i * (len(queries) - 1) // (QUERIES_PER_MAP - 1)]
            ends = ["--from", ",".join(query[4:6]), "--to", ",".join(query[6:8])]
            length = float(query[8])
            # Files of version 1.0 round to two decimals, and some others to six digits.
            rounded = header.split() == ["version", "1.0"]
            tolerance = 0.00501 if rounded else max(1e-6, 5.1e-6 * length)
            result = self.json("solve", scenario.with_suffix(""), *ends)
            self.assertAlmostEqual(result["cost"], length, delta=tolerance, msg=ends)
            self.assertTrue(result["optimal"])

    def test_published_lengths(self):
        folder = Path(os.environ.get("MAZELENS_TEST_DATA", "")).resolve() / "benchmarks"
        if not folder.is_dir():
            self.skipTest("the public maps are not in the folder that MAZELENS_TEST_DATA names")
        scenarios = sorted(folder.glob("*.map.scen"))
        self.assertTrue(scenarios)
        for scenario in scenarios:
            with self.subTest(scenario.name):
                self.check(scenario)
