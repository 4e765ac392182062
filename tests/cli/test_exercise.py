"""exercise: each property is confirmed by solving the maze that was found."""

import json

from cli import CliTest

SEEDS = ("1", "2", "3")


class Exercise(CliTest):
    def make(self, *options):
        self.cli("exercise", "-o", "task.maze", *options)
        return (self.folder / "task.maze").read_text()

    def solve(self, *options):
        return self.json("solve", "task.maze", *options)

    def order(self, *options):
        rows = self.cli("trace", "task.maze", "--format", "csv", *options).stdout.splitlines()
        return [row.split(",")[1:3] for row in rows[1:]]

    def test_about_so_many_steps(self):
        for algorithm in ("astar", "bfs", "ida"):
            for steps in (10, 40):
                self.make("--steps", str(steps), "--algorithm", algorithm)
                result = self.solve()
                self.assertEqual(result["algorithm"], algorithm)
                self.assertAlmostEqual(result["expanded"], steps, delta=steps / 10)

    def test_without_ties_every_tie_rule_gives_one_order(self):
        for seed in SEEDS:
            self.make("--no-ties", "--seed", seed)
            self.assertGreater(len(self.order()), 5)
            self.assertEqual(self.order("--ties", "oldest"), self.order())
            self.assertEqual(self.order("--ties", "low-h", "--order", "E,W,S,N"), self.order())

    def test_a_parent_gets_updated(self):
        for seed in SEEDS:
            self.make("--parent-update", "--seed", seed)
            trace = json.loads(self.cli("trace", "task.maze", "--format", "posthoc").stdout)
            self.assertIn("updating", [event["type"] for event in trace["events"]])

    def test_exactly_three_iterations(self):
        for seed in SEEDS:
            self.make("--iterations", "3", "--seed", seed)
            self.assertEqual(self.solve("--algorithm", "ida")["iterations"], 3)

    def test_greedy_misses_the_shortest_path(self):
        for seed in SEEDS:
            self.make("--greedy-misses", "--seed", seed)
            self.assertGreater(self.solve("--algorithm", "greedy")["cost"], self.solve()["cost"])

    def test_on_a_graph_reopening_matters(self):
        for seed in SEEDS:
            self.make("--kind", "graph", "--nodes", "7", "--reopening-matters", "--seed", seed)
            info = self.json("info", "task.maze")
            self.assertEqual(
                (info["nodes"], info["admissible"], info["consistent"]), (7, True, False)
            )
            cheapest = self.solve("--algorithm", "dijkstra")["cost"]
            self.assertGreater(self.solve()["cost"], cheapest)
            self.assertEqual(self.solve("--repeats", "reopen")["cost"], cheapest)

    def test_a_graph_gets_a_dead_end_where_nothing_else_will_do(self):
        """Without one, iterative deepening takes at most 8 steps or at least 12."""
        self.make("--kind", "graph", "--algorithm", "iddfs", "--steps", "10")
        self.assertAlmostEqual(self.solve()["expanded"], 10, delta=1)

    def test_a_graph_gets_an_edge_from_start_to_goal_where_nothing_else_will_do(self):
        """Without one, iterative deepening takes at least 5 steps."""
        self.make("--kind", "graph", "--algorithm", "iddfs", "--steps", "3")
        self.assertAlmostEqual(self.solve()["expanded"], 3, delta=1)

    def test_a_graphs_table_is_as_asked(self):
        for table, verdict in (
            ("consistent", (True, True)),
            ("inconsistent", (True, False)),
            ("overestimating", (False, False)),
        ):
            self.make(
                "--kind", "graph", "--table", table, "--steps", "8", "--no-ties", "--parent-update"
            )
            info = self.json("info", "task.maze")
            self.assertEqual((info["admissible"], info["consistent"]), verdict)
            self.assertAlmostEqual(self.solve()["expanded"], 8, delta=1)
            self.assertEqual(self.order("--ties", "oldest"), self.order("--ties", "newest"))
        self.assertGreater(self.solve()["cost"], self.solve("--algorithm", "dijkstra")["cost"])

    def test_the_seed_decides(self):
        first, second, again = (self.make("--seed", seed, "--size", "6x4") for seed in "121")
        self.assertEqual(first, again)
        self.assertNotEqual(first, second)
        self.assertEqual([len(row) for row in json.loads(first)["rows"]], [6] * 4)

    def test_what_cannot_be_found_is_said_and_nothing_is_written(self):
        for options, cause in (
            (["--steps", "50", "--size", "3x3"], "No such maze turned up"),
            (["--parent-update", "--algorithm", "bfs"], "never updates a parent"),
            (["--no-ties", "--algorithm", "jps"], "Jump point search is not one"),
            (["--size", "41x5"], "40 cells a side"),
            (["--reopening-matters"], "Only a graph has a table"),
            (["--nodes", "7"], "needs --kind graph"),
            (["--kind", "graph", "--nodes", "2"], "from 4 to 200 nodes"),
            (["--kind", "graph", "--algorithm", "jps"], "does not run on this kind"),
        ):
            self.assert_refused(["exercise", "-o", "task.maze", *options], cause)
        self.assertEqual(list(self.folder.iterdir()), [])
