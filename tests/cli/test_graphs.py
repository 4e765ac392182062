"""Graphs at the command line: how they are told from mazes, searched, described and written."""

import csv
import json
import os
import shlex
import unittest
from pathlib import Path

from cli import CliTest

PUBLIC = Path(os.environ.get("MAZELENS_TEST_DATA", "missing"), "graphs").resolve()
VERSION_2 = Path(__file__).resolve().parents[1] / "formats" / "version-2.maze"
INCONSISTENT = """start: S
goal: G
S -> A 2
S -> B 1
A -> C 1
B -> C 4
C -> G 4
h: S=3, A=5, B=1, C=0, G=0
"""
TREES = "Oak Elm 5\nElm Yew 3\nOak Yew 10\n"


class GraphTest(CliTest):
    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text, "utf-8")
        return name

    def expansions(self, *arguments: str, stdin: str = "") -> list[dict[str, str]]:
        trace = self.cli("trace", "--format=csv", *arguments, stdin=stdin).stdout
        return list(csv.DictReader(trace.splitlines()))


@unittest.skipUnless(PUBLIC.is_dir(), "MAZELENS_TEST_DATA holds no graphs")
class Expected(GraphTest):
    def test_every_row(self) -> None:
        self.folder = PUBLIC
        with open(PUBLIC / "expected.tsv", encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(file=row["file"], options=row["options"]):
                arguments = [row["file"], *shlex.split(row["options"])]
                result = self.json("solve", *arguments)
                self.assertEqual(round(result["cost"], 3), float(row["cost"]))
                self.assertEqual(json.dumps(result["optimal"]), row["optimal"])
                if row["expanded_in_order"] != "-":
                    names = [step["node"] for step in self.expansions(*arguments)]
                    self.assertEqual(" ".join(names), row["expanded_in_order"])
                if row["generated"] != "-":
                    self.assertEqual(result["generated"], int(row["generated"]))


class Detection(GraphTest):
    def kind(self, text: str, *options: str) -> str:
        return str(self.json("info", "-", *options, stdin=text)["kind"])

    def test_graphs(self) -> None:
        for text in (
            TREES,
            "start: A\nA B\nB C\n",
            "start: 0\n0 1 1\n1 2 1\n",
            "S A 2\nA G 3\nS G 9\n",
            "from,to,cost\nS,A,1\nA,G,1\n",
            "".join(f"{n} {n + 1} {n + 12}\n" for n in range(9)),
            ",P,Q,R\nP,0,1,0\nQ,1,0,1\nR,0,1,0\n",
            '<graphml><graph><node id="A"/></graph></graphml>',
        ):
            self.assertEqual(self.kind(text), "graph", text)

    def test_grids(self) -> None:
        for text in (
            "0 1 1\n1 2 1\n0 3 1\n",
            "S . 2\n. . 3\n. G 2\n",
            "S X 2\nX G 3\n",
            "start: S\nS..\n.#G\n",
            "start: 0 0\n0 1 1\n0 0 1\n1 0 0\n",
            "start: top left\nS . .\n. . .\n. . G\n",
            "####\n#SG#\n####\n\nmud costs 3\n",
        ):
            self.assertEqual(self.kind(text), "grid", text)

    def test_a_damaged_maze_keeps_its_error(self) -> None:
        for text in ("#####\n#S?G#\n#####\nmud costs 3\n", "1,1,1\n0,9,0\n1,1,1\n"):
            self.assert_refused(["info", "-"], "not a known maze symbol", stdin=text)

    def test_edges_without_costs_need_a_sign(self) -> None:
        self.assert_refused(["info", "-"], "--kind graph", stdin="Oak Elm\nElm Yew\n")
        self.assertEqual(self.kind("Oak Elm\nElm Yew\n", "--kind=graph"), "graph")
        self.assertEqual(self.json("info", self.write("a.EDGES", "0 1\n1 2\n"))["nodes"], 3)

    def test_the_kind_overrules(self) -> None:
        self.assertEqual(self.kind("0 1 1\n1 2 1\n0 3 1\n", "--kind=graph"), "graph")
        self.assertEqual(self.kind("S A 2\nA G 3\n", "--kind=grid"), "grid")
        self.assert_refused(["info", VERSION_2, "--kind=grid"], "another kind")
        self.assert_refused(["info", VERSION_2, "--kind=tree"], "grid, graph")

    def test_refusals_name_the_cause(self) -> None:
        for text, cause in (
            (TREES + "Yew Fir -2\n", "Line 4: The edge from “Yew” to “Fir”: -2 is negative"),
            ("from,to,cost\nA,B,$1\nB,C,$2\nC,D,$3\n", "Line 2: “$1” is not a number"),
            ("start: Q\nS A 2\nA G 3\n", "Line 1: No node is named “Q”"),
            (f"start: A\nA {'b' * 65} 1\n", "limit of 64 characters"),
            ("digraph {\n A -> B [label=3]\n}\n", "does not read them"),
        ):
            self.assert_refused(["info", "-"], cause, stdin=text)
        self.assert_refused(["info", self.write("a.edges", "")], "holds no graph")

    def test_a_doubt_comes_first(self) -> None:
        info = self.json("info", "-", stdin="A heading of some words\n" + TREES + "Fir Ash\n")
        self.assertFalse(info["certain"])
        self.assertIn("Fir Ash", info["notes"][0])


class Searching(GraphTest):
    def test_solve(self) -> None:
        result = self.json("solve", "-", "--repeats=reopen", stdin=INCONSISTENT)
        self.assertEqual((result["path"], result["cost"]), (["S", "A", "C", "G"], 7))
        text = self.cli("solve", "-", stdin=INCONSISTENT).stdout
        self.assertIn("S → B → C → G", text)
        self.assertIn("h(A) = 5 is more than cost(A, C) + h(C) = 1 + 0 = 1.", text)

    def test_ends(self) -> None:
        result = self.json("solve", "-", "--from=oak", "--to=Yew", "--to=Elm", stdin=TREES)
        self.assertEqual(result["path"], ["Oak", "Elm"])
        self.assertEqual(self.json("solve", "-", "--to=A", stdin=INCONSISTENT)["cost"], 2)
        self.assert_refused(["solve", "-", "--from=Oak"], "--to NAME", stdin=TREES)
        self.assert_refused(["solve", "-", "--from=Oak", "--to=Fir"], "“Fir”", stdin=TREES)

    def test_directed(self) -> None:
        self.cli("solve", "-", "--from=Yew", "--to=Oak", stdin=TREES)
        self.cli("solve", "-", "--from=Yew", "--to=Oak", "--directed", stdin=TREES, status=1)

    def test_estimates(self) -> None:
        options = ["-", "--from=Oak", "--to=Yew", "--estimates"]
        steps = self.expansions(*options, self.write("h", "Oak 7\nElm 3\n"), stdin=TREES)
        self.assertEqual(list(steps[0])[:6], ["step", "node", "g", "h", "f", "parent"])
        self.assertEqual([(s["f"], s["parent"]) for s in steps], [("7", ""), ("8", "Oak")])
        self.write("bad.txt", "Oak 7\nElm -3\n")
        self.assert_refused(["solve", *options, "bad.txt"], "“bad.txt”: Line 2", stdin=TREES)

    def test_what_a_graph_cannot_do(self) -> None:
        for option, cause in (
            ("--algorithm=jps", "only search a maze"),
            ("--heuristic=manhattan", "auto, zero, table, scaled"),
            ("--heuristic=scaled", "“S” has none"),
        ):
            self.assert_refused(["solve", "-", option], cause, stdin=INCONSISTENT)

    def test_names_stay_text(self) -> None:
        name = 'a "b", \\c'
        graph = 'start: "a ""b"", \\c"\ngoal: G\n"a ""b"", \\c" G 1\n'
        self.assertEqual(self.json("solve", "-", stdin=graph)["path"], [name, "G"])
        self.assertEqual(self.expansions("-", stdin=graph)[0]["node"], name)

    def test_cells_follow_the_notation(self) -> None:
        for options in (
            ["--notation=a1", "--from=a2", "--to=C1"],
            ["--notation=rc", "--count-from=1", "--from=2,1", "--to=(1, 3)"],
        ):
            path = self.json("solve", "-", *options, stdin="...\n..#\n")["path"]
            self.assertEqual((path[0], path[-1]), ([0, 1], [2, 0]))
        options = ["solve", "-", "--count-from=1", "--from=0,0", "--to=1,1"]
        self.assert_refused(options, "0,0 is outside", stdin="...\n..#\n")

    def test_info(self) -> None:
        info = self.json("info", "-", stdin=INCONSISTENT)
        wanted = {"nodes": 5, "edges": 5, "admissible": True, "consistent": False, "certain": True}
        self.assertEqual({key: info[key] for key in wanted}, wanted)
        self.assertFalse(self.json("info", "-", "--to=A", stdin=INCONSISTENT)["admissible"])
        self.assertIsNone(self.json("info", "-", stdin=TREES + "h: Oak=1\n")["admissible"])
        self.assertIn("h is not consistent: h(A)", self.cli("info", "-", stdin=INCONSISTENT).stdout)


class Bench(GraphTest):
    def bench(self, text: str, *options: str) -> list[tuple[int, ...]]:
        report = self.cli("bench", "-", "--json", "--random=30", *options, stdin=text).stdout
        return [(r["queries"], r["wrong"], r["expanded"]) for r in json.loads(report)]

    def test_every_exact_algorithm_agrees_with_dijkstra(self) -> None:
        graph = "".join(f"n{n} -> n{(n * k + 1) % 13} {n + k}\n" for n in range(13) for k in (1, 5))
        places = "at: " + ", ".join(f"n{n}={n % 4} {n // 4}" for n in range(13))
        algorithms = "--algorithm=astar,ida,ida-table,ida-doubling,bi-astar,fringe"
        for text, option in (
            (graph + places, "--heuristic=scaled"),
            (INCONSISTENT, "--repeats=reopen"),
            ("..#..\n.3#..\n..#.#\n", "--moves=8"),
        ):
            results = self.bench(text, algorithms, option)
            self.assertEqual([result[:2] for result in results], [(30, 0)] * 6)

    def test_the_seed_makes_the_queries(self) -> None:
        maze = "." * 40 + "\n" + "." * 40
        self.assertEqual(self.bench(maze, "--seed=2"), self.bench(maze, "--seed=2"))
        self.assertNotEqual(self.bench(maze, "--seed=2"), self.bench(maze, "--seed=3"))

    def test_refusals(self) -> None:
        self.assert_refused(["bench", "-", "--random=0"], "from 1")
        self.assert_refused(["bench", "-", "--random=1"], "no floor", stdin="###\n###\n")
        self.assert_refused(["bench", "-", "--random=1"], "no goal", stdin=TREES + "h: Oak=1")


class Writing(GraphTest):
    def test_version_2_is_written_as_it_was(self) -> None:
        self.cli("convert", VERSION_2, "-o", "a.maze")
        self.assertEqual((self.folder / "a.maze").read_bytes(), VERSION_2.read_bytes())
        result = self.json("solve", VERSION_2)
        self.assertEqual((result["algorithm"], result["cost"]), ("iddfs", 5.5))

    def test_the_version_is_the_lowest_that_holds_the_file(self) -> None:
        for option, version in (
            ("--ties=oldest", 1),
            ("--repeats=auto", 1),
            ("--ties=name", 2),
            ("--algorithm=dfs-stack", 2),
            ("--goal-test=generated", 2),
            ("--count-from=1", 2),
        ):
            self.cli("convert", "-", option, "-o", "a.maze", stdin="S.G")
            self.cli("convert", "a.maze", "-o", "b.maze")
            saved = json.loads((self.folder / "b.maze").read_text())
            self.assertEqual(saved["version"], version, option)
            self.assertEqual(saved.get("kind"), "grid" if version == 2 else None)

    def test_a_large_graph_stays_within_the_limit_of_json_values(self) -> None:
        edges = "".join(f"{n % 1000} -> {1000 + n // 1000} 1\n" for n in range(1_000_001))
        self.cli("convert", self.write("a.edges", edges), "-o", "a.maze")
        self.assertEqual(self.json("info", "a.maze")["edges"], 1_000_001)

    def test_losses(self) -> None:
        for name in ("a.edges", "a.graphml", "a.dot"):
            lost = self.cli("convert", VERSION_2, "-o", name).stderr
            self.assertIn("algorithm iddfs, order listed, repeats parent", lost)
            self.assertIn("extra data under: note", lost)
            self.assertEqual("cannot open this format again" in lost, name == "a.dot")
        self.assertEqual(self.cli("convert", "a.graphml", "-o", "b.edges").stderr, "")
        self.assertEqual(
            (self.folder / "a.edges").read_text(), (self.folder / "b.edges").read_text()
        )

    def test_a_format_for_another_kind_is_refused(self) -> None:
        self.assert_refused(["convert", "-", "-o", "a.csv"], ".maze, .graphml", stdin=TREES)
        self.assert_refused(["convert", "-", "-o", "a.edges"], ".maze, .map", stdin="S.G")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_damaged_version_2(self) -> None:
        for body, cause in (
            ('"lines": []', "“kind” must be"),
            ('"kind": "cube"', "“cube”"),
            ('"kind": "graph", "lines": [3]', "list of strings"),
            ('"kind": "graph", "lines": ["A B 1", "B C -1"]', "In “lines”: Line 2"),
        ):
            text = f'{{"format": "mazelens", "version": 2, {body}}}'
            self.assert_refused(["info", "-"], cause, stdin=text)
