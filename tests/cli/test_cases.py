"""Every row of cases/expected.tsv, for every algorithm."""

import csv
import json

from cli import CASES, CliTest

EXIT_STATUSES = {"found": 0, "no-path": 1, "gave-up": 3}
LIMIT = 200_000
TOO_HARD_FOR_CLASSIC_IDA = {"walled-in.txt", "long-way-round.txt"}
OPTIMAL = {"astar", "ida", "ida-table", "ida-doubling", "dijkstra", "bi-astar", "jps", "fringe"}


def find_refusal(row, algorithm):
    """A word from the reason why the algorithm may not take this case, or None."""
    if algorithm in ("jps", "theta") and set((CASES / row["file"]).read_text()) & set("23456789"):
        return "terrain"
    if algorithm == "jps" and {"one-wall", "always"} & set(row["options"].split()):
        return "corners"
    return None


class Cases(CliTest):
    def check(self, row, algorithm):
        arguments = ["solve", CASES / row["file"], "--json", "--algorithm", algorithm]
        arguments += ["--limit", str(LIMIT), *row["options"].split()]
        if row["cost"] == "refused":
            self.assert_refused(arguments, "on a wall" if "--from" in arguments else "outside")
            return
        if refusal := find_refusal(row, algorithm):
            self.assert_refused(arguments, refusal)
            return
        run = self.cli(*arguments, status=None)
        result = json.loads(run.stdout)
        self.assertEqual(run.returncode, EXIT_STATUSES[result["status"]])
        if algorithm == "ida" and row["file"] in TOO_HARD_FOR_CLASSIC_IDA:
            self.assertEqual((result["status"], result["expanded"]), ("gave-up", LIMIT))
        elif algorithm == "iddfs" and result["status"] == "gave-up":  # It tries every path.
            self.assertEqual(result["expanded"], LIMIT)
        elif row["cost"] == "no-path":
            self.assertEqual(result["status"], "no-path")
        elif result["optimal"]:
            self.assertAlmostEqual(result["cost"], float(row["cost"]), delta=1e-6)
        else:
            self.assertNotIn(algorithm, OPTIMAL)
            self.assertTrue(result["notes"])
            # Only a path at any angle can beat the best along the grid.
            sign = -1 if algorithm == "theta" else 1
            self.assertGreater(sign * (result["cost"] - float(row["cost"])), -1e-6)
        if result["status"] == "found":
            self.assertEqual(result["path_moves"], len(result["path"]) - 1)
        else:
            self.assertEqual([result[k] for k in ("cost", "path_moves", "path")], [None, None, []])

    def test_expected(self):
        with open(CASES / "expected.tsv", encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        algorithms = [entry["id"] for entry in self.json("list")["algorithms"]]
        self.assertGreaterEqual(len(rows), 19)
        self.assertLessEqual(OPTIMAL | {"bfs", "dfs", "greedy", "theta"}, set(algorithms))
        for row in rows:
            for algorithm in algorithms:
                with self.subTest(file=row["file"], options=row["options"], algorithm=algorithm):
                    self.check(row, algorithm)

    def test_overestimate_is_flagged(self):
        arguments = ["solve", CASES / "overestimate.txt", "--moves", "8"]
        self.assertTrue(self.json(*arguments)["optimal"])
        arguments += ["--heuristic", "manhattan"]
        result = self.json(*arguments)
        self.assertFalse(result["optimal"])
        self.assertIn("Manhattan", result["notes"][-1])
        self.assertIn(result["notes"][-1], self.cli(*arguments).stdout)
