"""Right and wrong answers in many styles and languages: none is mismarked, and most are marked.
MAZELENS_TEST_ROUNDS asks for more problems of each kind."""

import json
import os
import random
import subprocess
import tempfile
import unittest
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import homework
import styles
from homework import Problem, Search, Work
from styles import Style

ROUNDS = int(os.environ.get("MAZELENS_TEST_ROUNDS", "2"))
NAMES = {
    "letters": "S A B C D E F H G".split(),
    "alphabet": "A B C D E F G H I J".split(),
    "lower": "s a b c d e f h p q g".split(),
    "numbers": "1 2 3 4 5 6 7 8 9 10".split(),
    "indexed": [f"n{i}" for i in range(12)],
    "towns": "Arad,Zerind,Timișoara,Sibiu,Rimnicu Vilcea,Făgăraș,Pitești,Craiova,Bucharest".split(
        ","
    ),
    "chinese": "北京 天津 石家庄 济南 郑州 徐州 合肥 南京 上海".split(),
}


def draw_problem(kind: str, search: Search, draw: random.Random) -> tuple[Problem, Work, Work]:
    while True:
        if kind == "maze":
            problem = homework.random_maze("maze.txt", draw)
        else:
            problem = homework.random_graph("graph.edges", NAMES[kind], draw)
        right, wrong = search(problem, draw, 0), homework.with_slip(search, problem, draw)
        if right and wrong and 5 <= len(right.steps) <= 30:
            return problem, right, wrong


def list_works(
    style: Style, right: Work, wrong: Work, draw: random.Random, has_f: bool = True
) -> Iterator[Work]:
    yield right
    yield wrong
    if style.states_values and has_f:
        yield homework.with_false_values(right, draw)
    if len(right.passes) == 1 and "{closed" not in style.step and "{N}" in style.step:
        yield from filter(None, [homework.with_step_left_out(right, draw)])


def check(
    problem: Problem, texts: list[str], algorithm: str, *options: str
) -> list[dict[str, object]]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, problem.file).write_text(problem.text, encoding="utf-8")
        for i, text in enumerate(texts):
            Path(folder, str(i)).write_text(text, encoding="utf-8")
        command = [os.environ["MAZELENS_CLI"], "check", "--json", "--algorithm", algorithm]
        command += [*options, problem.file, *map(str, range(len(texts)))]
        output = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout
    return [json.loads(line) for line in output.splitlines()]


class Styles(unittest.TestCase):
    def try_styles(self, table: dict[str, Style], search: Search, algorithm: str) -> None:
        for kind in ["maze", *NAMES]:
            tally: Counter[str] = Counter()
            for seed in range(ROUNDS):
                draw = random.Random(f"{kind} {seed}")
                problem, right, wrong = draw_problem(kind, search, draw)
                cases = [
                    (title, style.write(work), work)
                    for title, style in table.items()
                    if style.only in ("", kind)
                    for work in list_works(style, right, wrong, draw, algorithm in ("astar", "ida"))
                ]
                rows = check(problem, [text for _, text, _ in cases], algorithm)
                for (title, text, work), row in zip(cases, rows, strict=True):
                    tally[str(row["verdict"])] += 1
                    if row["verdict"] != "unread":
                        with self.subTest(algorithm, kind=kind, seed=seed, style=title):
                            self.assertEqual(row["first_wrong"], work.first_wrong, f"{row}\n{text}")
            with self.subTest(algorithm, kind=kind):
                self.assertLess(tally["unread"], tally.total() / 10)

    def test_astar(self) -> None:
        self.try_styles(styles.ASTAR, homework.astar, "astar")

    def test_other_open_lists(self) -> None:
        for algorithm in ("dijkstra", "greedy", "bfs"):
            self.try_styles(styles.ASTAR, partial(homework.best_first, algorithm), algorithm)

    def test_ida(self) -> None:
        self.try_styles(styles.IDA, homework.ida, "ida")

    def test_what_could_be_misread(self) -> None:
        """Each is right, and so must never be called wrong."""
        edges = "start: S\ngoal: G\nS A 1\nS B 4\nS F 9\nA C 7\nB D 1\nD G 2\n"
        problem = Problem("graph.edges", edges, "S", "G", {}, {})
        order = "S, A, B, D, G"
        texts = [
            "A is #2, B is #3, D is #4, G is #5, S is #1",
            "1. S    4. D\n2. A    5. G\n3. B",
            f"{order}\nEach move costs 1.",
            f"{order}\nSearch cost: 5 nodes",
            f"{order}\nThe cost from 1 to 9 is 7",
            "Done\tS\tB\tA\tC\tD\tF\tG\n" + "".join(f"{n}\t0\t4\t1\n" for n in "SABDG"),
            f"S: A B F\nA: S C\nB: S D\nC: A\nD: B G\nF: S\nG: D\n\nVisited {order}",
        ]
        for text, row in zip(texts, check(problem, texts, "dijkstra"), strict=True):
            with self.subTest(text):
                self.assertNotEqual(row["verdict"], "wrong", row)

    def test_words_around_the_order(self) -> None:
        edges = "start: S\ngoal: G\nS A 1\nS B 4\nS F 9\nA C 7\nB D 1\nD G 2\n"
        problem = Problem("graph.edges", edges, "S", "G", {}, {})
        rows = ["1,S,S", "2,A,A", "3,F,B", "4,C,D", "5,G,G"]
        verdicts = {
            "I use a queue. Order: S A B D G.\nA heuristic is not needed.": "right",
            "I use a queue. Order: S B A D G.\nA heuristic is not needed.": "wrong",
            "After the start: A B D G": "right",
            "起点之后：A、B、D、G": "right",
            "Start: A B D G": "unread",
            "Step,Node,Closed\n" + "\n".join(rows): "unread",
        }
        marks = check(problem, list(verdicts), "dijkstra")
        self.assertEqual([mark["verdict"] for mark in marks], list(verdicts.values()), marks)
