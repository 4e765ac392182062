"""check: reading answers as students type them, and reporting on a class."""

import csv
import io
import json
import os
from pathlib import Path

from cli import CliTest

# The example in docs/rules.md, where every cell on these two orders has f = 6.
MAZE = "S..#.\n.#...\n...#G\n"
NEWEST = [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1)]
OLDEST = [(0, 0), (0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1), (2, 2), (3, 1), (4, 1)]
WRONG = NEWEST[:4] + [(4, 1)]
GOAL = (4, 2)
MARKED = ["astar", "dijkstra", "greedy", "bfs", "dfs", "ida", "iddfs", "dfs-stack"]
RIGHT = "Every step is right."


def spell(cells, form="({}, {})", between="\n"):
    return between.join(form.format(x, y, step=i) for i, (x, y) in enumerate(cells, 1))


class CheckTest(CliTest):
    def setUp(self):
        super().setUp()
        (self.folder / "maze.txt").write_text(MAZE)

    def write(self, name, text):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def mark(self, text, *options, status=0):
        answer = self.write("answer.txt", text)
        return json.loads(
            self.cli("check", "maze.txt", answer, "--json", *options, status=status).stdout
        )


class Reading(CheckTest):
    def test_the_ways_that_students_write_cells(self):
        forms = [
            ("({}, {})", ", "),
            ("({},{})", ""),
            ("{},{}", " "),
            ("{},{}", ", "),
            ("{},{}", "; "),
            ("{}, {}", "\n"),
            ("{} {}", "\n"),
            ("{}\t{}", "\r\n\r\n"),
            ("{};{}", "\r"),
            ("[{}, {}]", ", "),
            ("({}, {})", " -> "),
            ("{},{}", "->"),
            ("{},{}", " → "),
            ("{},{}", " - "),
            ("（{}，{}）", "、"),
            ("（{}，{}）", "→"),
            ("【{}、{}】", "；"),
            ("{step}. ({}, {})", "\n"),
            ("{step}) {},{}", "\n"),
            ("Step {step}: (X={}, Y={}) f = 2 + 4 = 6", "\n"),
            ("第{step}步：（{}，{}）", "\n"),
            ('"({}, {})"', "\n"),
            ('"{}","{}"', "\r\n"),
            ("{},{}", ",\n"),
        ]
        for form in forms:
            with self.subTest(form=form):
                self.assertTrue(self.mark(spell(NEWEST, *form), "--strict")["correct"])
                self.assertEqual(self.mark(spell(WRONG, *form), status=1)["first_wrong"], 5)

    def test_full_width_digits(self):
        wide = {ord(c): ord(c) + 0xFEE0 for c in "0123456789(),"}
        self.assertTrue(self.mark(spell(NEWEST).translate(wide))["correct"])

    def test_a_title_a_byte_order_mark_and_working_are_passed_over(self):
        lines = ["\ufeffHomework 3, A*", "", "# my notes: (9, 9)", spell(NEWEST, between=" ")]
        lines += ["Open list: (0, 1), (2, 2)", "Path: " + spell(NEWEST + [GOAL], between=" ")]
        self.assertTrue(self.mark("\r\n".join(lines))["correct"])

    def test_an_unclear_line_is_named_and_not_marked(self):
        lines = ["0,0,1,0,2,0", "0, 0, 1, 0", "0 0 1 0", "(0, 0) (1", "(0.5, 0)", "(1, 2, 3)"]
        for line in lines + ["1.0", "1,", "1,,0", "NaN,0", "x;1"]:
            with self.subTest(line=line):
                row = self.mark(f"A*\n{line}\n", status=2)
                self.assertEqual((row["correct"], row["first_wrong"]), (False, None))
                self.assertIn(f"Line 2, “{line}”", row["reason"])

    def assert_read(self, write):
        self.assertTrue(self.mark(write(NEWEST), "--strict")["correct"])
        self.assertEqual(self.mark(write(WRONG), status=1)["first_wrong"], 5)

    def test_text_around_the_order(self):
        path = spell(NEWEST + [GOAL], between=" ")
        before = ["A* from (0, 0) to (4, 2)", "Start: (0,0)\nGoal: (4,2)", "终点：(4,2)，起点：(0,0)"]
        before += [
            "Dec 25, 2026",
            "Homework 4, 2026",
            f"Path:\n{path}\n",
            "Order:",
            "Shortest path",
        ]
        after = ["Total cost 6, 12 nodes generated", f"Path:\n{path}", f"The path is {path}"]
        after += [f"最短路径为{path}", "Final path\n\n" + spell(NEWEST), "Thank you"]
        for text in [text + "\n{}" for text in before] + ["{}\n" + text for text in after]:
            with self.subTest(text=text):
                self.assert_read(lambda cells: text.format(spell(cells, between=" ")))

    def test_tables_and_lists_between_the_steps(self):
        forms = [
            ("", "{step}\t({}, {})\t0\t6\t6"),
            ("", "({step}) ({}, {})"),
            ("step,x,y\n", "{step},{},{}"),
            ("Y;X;f\n", "{1};{0};6"),
            ("", "Expand ({}, {})\nCut off: (0, 1) f=6, (2, 2) f=6"),
        ]
        for header, form in forms:
            with self.subTest(form=form):
                self.assert_read(lambda cells: header + spell(cells, form))

    def test_working_beside_the_steps(self):
        forms = ["({}, {}) f=6 parent=(0, 0)", "Expand ({}, {}); open: (0, 1) (2, 2)"]
        for form in forms + ["{step}\t({}, {})\t0\t6\t(0, 0)", "| {step} | ({}, {}) | (0, 0) |"]:
            with self.subTest(form=form):
                self.assert_read(lambda cells: spell(cells, form))

    def test_remarks_never_make_a_right_answer_wrong(self):
        order = spell(NEWEST, between=" ")
        steps = spell(NEWEST, "{step}. take ({}, {})").splitlines()
        texts = [
            f"We begin at (0, 0).\n{order}",
            f"Sheet 2, 1\n{order}",
            f"{order}\nSo the robot walks\n{order}",
            f"{order}\n(1, 1) is a wall",
            f"{order} avoiding (1, 1)",
            f"{order}\nPath: (0, 0) (1, 0)\n(2, 0) (2, 1)",
            "Cell Parent\n" + spell(NEWEST, "({}, {}) (0, 0)"),
            "A1 B1 C1 C2 D2 E2",
            "Start -> " + spell(NEWEST[1:], between=" -> "),
            "Visited: {" + spell(sorted(NEWEST, key=hash), between=", ") + "}",
            order.replace("(2, 0)", "(2. 0)"),
            order.replace("(2, 0) (2, 1)", "..."),
            spell(NEWEST[:3]) + "\nand so on",
        ]
        remarks = [
            "Tie with (0, 1), so the newer.",
            "(0, 1) must wait",
            "3. take (1, 0) (stale: skip)",
        ]
        texts += ["\n".join(steps[:2] + [remark] + steps[2:]) for remark in remarks]
        slips = [
            "3. taek (2, 0)",
            "3. take (2, o)",
            "3. take (2, 0) and then",
            "3. not (0, 1) but (2, 0)",
        ]
        texts += ["\n".join(steps[:2] + [slip] + steps[3:]) for slip in slips]
        texts += ["\n".join(steps[:2] + ["3-4. take (2, 0), (2, 1)"] + steps[4:])]
        for text in texts:
            with self.subTest(text=text):
                row = self.mark(text, status=None)
                self.assertNotEqual(row["verdict"], "wrong", row)
                self.assertRegex(row["reason"], r"Every step is right|[Ll]ine \d, “")

    def test_a_wrong_step_is_never_read_away(self):
        order = spell(NEWEST, between=", ")
        steps = spell(NEWEST, "{step}. take ({}, {})").splitlines()
        extras = [
            "3. take (0, 0)",
            "3. then take (2, 2)",
            "3. take (1, 0) again",
            "3. visit (2, 2)",
        ]
        texts = ["\n".join(steps[:2] + [extra] + steps[2:]) for extra in extras]
        texts += [f"{order} and (0, 0)", f"{order},\n(1, 2)", f"Order: {order}, (4, 2), (0, 1)"]
        texts += [f"Mine: {spell(OLDEST[:3] + NEWEST[3:], between=' ')}\nThe book's: {order}"]
        for text in texts:
            with self.subTest(text=text):
                self.assertNotEqual(self.mark(text, status=None)["verdict"], "right")

    def test_s_and_g_stand_for_the_ends_unless_they_are_names(self):
        self.assert_read(lambda cells: f"S {spell(cells[1:], between=' ')} G")
        self.write("maze.txt", "start: A\ngoal: Z\nA S 1\nS G 1\nG Z 1\n")
        self.assertEqual(self.mark("A S G Z")["steps"], 4)
        self.write("maze.txt", "start: Arad\ngoal: Iasi\nArad Deva 1\nDeva Iasi 1\n")
        self.assertEqual(self.mark("S, deva, G")["steps"], 3)

    def test_its_own_traces(self):
        graph = "start: S\ngoal: G\nS A 1\nS B 2.5\nA B 1\nA F 4\nB F 1\nF G 3\nh: S=4, A=1, B=3\n"
        for problem in (MAZE, graph):
            self.write("maze.txt", problem)
            for algorithm in MARKED:
                for form, *rules in (
                    ("text", "--moves", "8"),
                    ("text", "--repeats", "path"),
                    ("csv",),
                ):
                    with self.subTest(problem=problem, algorithm=algorithm, form=form, rules=rules):
                        rules += ["--algorithm", algorithm]
                        trace = self.cli("trace", "maze.txt", "--format", form, *rules).stdout
                        self.assertEqual(
                            self.mark(trace, "--strict", *rules, status=None)["reason"], RIGHT
                        )

    def test_a_word_processors_file_is_named(self):
        for data, words in (
            (b"PK\3\4\x14\0", "word processor"),
            (rb"{\rtf1 (0, 0)}", "word processor"),
            (b"%PDF-1.7", "PDF"),
        ):
            self.assertIn(words, self.mark(data, status=2)["reason"])

    def test_another_encoding_can_be_named(self):
        text = spell(NEWEST, "（{}，{}）")
        for encoding in ("utf-16-le", "utf-16-be"):
            self.mark(f"\ufeff{text}".encode(encoding))
        for encoding in ("utf-16le", "utf-32", "gb18030"):
            self.assertIn("--answer-encoding", self.mark(text.encode(encoding), status=2)["reason"])
            for answer in (text.encode(encoding), text):
                self.assertTrue(self.mark(answer, "--answer-encoding", encoding)["correct"])
        for encoding in ("utf-16", "no-such"):
            self.mark(text.encode("gb18030"), "--answer-encoding", encoding, status=2)


class Marking(CheckTest):
    def test_the_goal_may_be_written_or_left_off(self):
        for cells in (NEWEST, NEWEST + [GOAL]):
            self.assertEqual(
                self.mark(spell(cells)),
                {
                    "file": "answer.txt",
                    "correct": True,
                    "first_wrong": None,
                    "reason": RIGHT,
                    "verdict": "right",
                    "steps": len(cells),
                    "right_steps": len(cells),
                    "looks_like": None,
                },
            )

    def test_another_tie_rule_is_right_unless_marking_is_strict(self):
        self.assertTrue(self.mark(spell(OLDEST))["correct"])
        self.assertEqual(self.mark(spell(OLDEST), "--strict", status=1)["first_wrong"], 2)
        self.assertTrue(self.mark(spell(OLDEST), "--strict", "--ties", "oldest")["correct"])

    def test_ida_repeats_the_start_in_each_iteration(self):
        self.write("maze.txt", "S#G\n...\n")
        self.assertTrue(self.mark("0,0 0,0 0,1 1,1 2,1", "--algorithm", "ida")["correct"])
        row = self.mark("0,0 0,1 1,1 2,1", "--algorithm", "ida", status=1)
        self.assertEqual(row["first_wrong"], 2)
        self.assertIn("over the threshold of 2", row["reason"])

    def test_an_unfinished_answer(self):
        for length, words in ((0, "names no node"), (4, "goes on with (3, 1)")):
            row = self.mark(spell(NEWEST[:length]), status=1)
            self.assertEqual(row["first_wrong"], length + 1)
            self.assertRegex(row["reason"], "unfinished")
            self.assertIn(words, row["reason"])

    def test_swapped_coordinates(self):
        self.assertIn("swapped", self.mark(spell(NEWEST, "({1}, {0})"), status=1)["reason"])
        self.assertNotIn("swapped", self.mark("0,0 0,1 2,2", status=1)["reason"])

    def test_counting_from_one_and_leaving_out_the_start(self):
        row = self.mark(spell([(x + 1, y + 1) for x, y in NEWEST]), status=1)
        self.assertIn("counted from 1", row["reason"])
        self.assertIn("start written in", self.mark(spell(NEWEST[1:]), status=1)["reason"])
        self.assertNotIn("would be right", self.mark(spell(WRONG[1:]), status=1)["reason"])
        self.write("maze.txt", "S#G\n...\n")
        row = self.mark("0,1 1,1 2,1", "--algorithm", "ida", status=1)
        self.assertIn("start written in", row["reason"])

    def test_the_other_algorithms_are_declined_by_name(self):
        self.write("answer.txt", "0,0")
        marked = []
        for algorithm in self.json("list")["algorithms"]:
            arguments = ["check", "maze.txt", "answer.txt", "--algorithm", algorithm["id"]]
            if self.cli(*arguments, status=None).returncode == 1:
                marked.append(algorithm["id"])
            else:
                self.assert_refused(arguments, algorithm["name"] + " cannot be practised or marked")
        self.assertCountEqual(marked, MARKED)


class Working(CheckTest):
    def assert_false(self, text, step, reason, *options):
        row = self.mark(text, *options, status=1)
        self.assertEqual(row["first_wrong"], step)
        self.assertIn(reason, row["reason"])

    def test_values_are_held_to_the_digits_given(self):
        self.write("maze.txt", "S...\n....\n..G.\n")
        for number in (
            "3",
            "2.8",
            "2.83",
            "2.82",
            "2,83",
            "2.8284271247461903",
            "1.41 + 1.41 = 2.82",
            "2√2",
        ):
            self.mark(f"(0, 0) (1, 1) f={number}", "--moves", "8")
        for number in ("2", "2.9", "2.84", "2.800", "1.41 + 1.41 = 3.82"):
            self.assert_false(
                f"(0, 0) (1, 1) f={number}", 2, "(1, 1) has f = 2.828, not", "--moves", "8"
            )

    def test_values_in_an_open_list(self):
        steps = spell(NEWEST, "take ({}, {}), open: (0, 1) g=1").splitlines()
        steps[3] = steps[3].replace("g=1", "g=4")
        self.assert_false("\n".join(steps), 4, "No expanded node leads to (0, 1) with g = 4.")

    def test_the_path_and_its_cost(self):
        order = spell(OLDEST, between=" ") + "\n"
        path = spell(NEWEST + [GOAL], between=" ")
        for right in (
            f"Path: {path}, cost 6",
            f"路径：{path}\n代价为6",
            f"Path (7 cells): {path}",
            "Total cost = 1 + 5 = 6",
        ):
            self.mark(order + right)
        self.assert_false(order + f"Path: {path}\nCost: 7", 11, "The path costs 6, not 7.")
        self.assert_false(order + "Gesamtkosten: 5", 11, "The path costs 6, not 5.")
        self.assert_false(
            order + "Path: " + path.replace("(2, 1) ", "(0, 2) "),
            11,
            "from (2, 0) to (0, 2), but no move does",
        )
        longer = spell(OLDEST[:2] + [(0, 2), (1, 2), (2, 2)] + NEWEST[3:] + [GOAL], between=" ")
        self.assert_false(
            order + f"Camino: {longer}", 11, "costs 8, but the search finds one that costs 6"
        )
        for unknown in (f"Polku: {longer}", f"Polku: {path}\nHinta: 8"):
            self.assertIn(
                "may state something false", self.mark(order + unknown, status=2)["reason"]
            )

    def test_a_remark_on_some_other_cost_is_no_fault(self):
        for remark in (
            "Going by (0, 2) would cost 8.",
            "If we had gone down first and then along the bottom, the cost is 8.",
        ):
            self.assertNotEqual(
                self.mark(f"{spell(NEWEST)}\n{remark}", status=None)["verdict"], "wrong"
            )

    def assert_verdicts(self, form, **verdicts):
        """Each verdict has the texts to put in the form, and none may look like something else."""
        cases = [(text, verdict) for verdict, texts in verdicts.items() for text in texts]
        files = [self.write(str(i), form.format(text)) for i, (text, _) in enumerate(cases)]
        lines = self.cli("check", "maze.txt", *files, "--json", status=None).stdout.splitlines()
        for (text, verdict), row in zip(cases, map(json.loads, lines), strict=True):
            with self.subTest(text):
                self.assertEqual((row["verdict"], row["looks_like"]), (verdict, None), row)

    def test_only_a_plain_label_makes_a_cost_false(self):
        self.assert_verdicts(
            spell(OLDEST, between=" ") + "\n{}",
            right=[
                "Each move costs 1.",
                "Costs: 1",
                "Search cost: 10",
                "时间代价：11",
                "Memory cost: 40\nSum: 6",
            ],
            unread=["Memory cost: 40", "Cost: 40 bytes", "Heuristic cost: 5", "内存代价：40"]
            + ["gCost: 5", "Cost to goal: 5", "The path that I drew costs 10"],
            wrong=["Total cost is 10", "b) Optimal path cost = 7", "最短路径的总代价为7", "totalCost: 7"]
            + ["Cost: 7\nMemory cost: 40", "Coût du chemin : 7", "Стоимость пути: 7", "총 비용: 7"],
        )

    def test_a_path_may_be_shortened(self):
        self.assert_verdicts(
            spell(OLDEST, between=" ") + "\nPath: {}",
            right=[
                "(0,0) -> (1,0) -> ... -> (4,2)",
                "(4,2) (4,1) … (0,0)",
                "(0,0) (2,0) (2,1) (4,1) (4,2)",
            ],
            unread=["(0,0) (0,1) ... (4,2)"],
            wrong=[
                "(0,0) (0,2) (2,2) (2,1) (4,1) (4,2)",
                "(0,0) (1,1) (4,1) (4,2)",
                "(0,0) (1,0) (2,0) (3,1) (4,1) (4,2)",
            ],
        )

    def test_only_a_plain_label_makes_a_path_false(self):
        self.assert_verdicts(
            spell(OLDEST, between=" ")
            + "\n{} (0,0) (0,1) (0,2) (1,2) (2,2) (2,1) (3,1) (4,1) (4,2)",
            unread=["Another path:", "DFS path:", "另一条路径："],
            wrong=["Path, if there is one:", "So the shortest path is", "Path:\n", "最短路径为"],
        )

    def test_what_is_said_of_the_outcome(self):
        self.assert_verdicts(
            spell(OLDEST) + "\n{}",
            right=["Expansions: 10", "11 nodes expanded", "There is no shorter path."]
            + ["No path is cheaper.", "Path, if there is one:"],
            unread=["There is no path.", "Path, if there is one: none", "Cost: ∞", "不存在路径。", "无解"]
            + ["Expansions: 25", "Done; 8 nodes expanded", "展開次數：25"],
        )
        self.write("maze.txt", "S.#G\n")
        self.assert_verdicts("(0,0) (1,0)\n{}", right=["There is no path. Expansions: 2."])

    def test_sums_without_a_label(self):
        form = "(0,0) 0+6=6\n(1,0) 1+5=6\n(2,0) {}\n(2,1) 3+3=6\n(3,1) 4+2=6\n(4,1) 5+1=6"
        self.assert_verdicts(form, right=["2+4=6", "4+2=6", "1+1=2"], wrong=["3+4=7", "2+4=7"])
        self.assert_false(form.format("2+6=8"), 3, "(2, 0) has h = 4, not 6.")
        self.mark("(0,0)\n(1,0) 0+1=1\n(2,0) 1+1=2\n(2,1) 2+1=3\n(3,1) 3+1=4\n(4,1) 4+1=5")

    def test_one_false_value_is_no_misunderstanding(self):
        form = "(0,0) (1,0) (2,0)\n(2,1) (3,1) (4,1)\n{}"
        self.assert_verdicts(form, wrong=["Cost: 10"])
        rows = [f"({x}, {y})\t{g}\t{{}}" for g, (x, y) in enumerate(NEWEST)]
        table = "\n".join(["Cell\tg\th", *rows]).format(6, 5, "{}", 3, 2, 1)
        self.assert_verdicts(table, right=["4"], wrong=["99"])

    def test_a_table_that_runs_across(self):
        table = "Cell\t" + spell(NEWEST, between="\t") + "\ng\t0\t1\t2\t{}\t4\t5"
        self.mark(table.format(3))
        self.assert_false(table.format(7), 4, "(2, 1) has g = 3, not 7.")

    def test_backing_up_may_be_a_habit(self):
        row = self.mark(
            "0,0 0,1 0,2 1,2 2,2 2,1 2,0 1,0 2,0 2,1 3,1 4,1", "--algorithm", "dfs", status=2
        )
        self.assertIn("Without those the order is right", row["reason"])

    def test_thresholds(self):
        self.write("maze.txt", "S#G\n...\n")
        forms = ["Bound {}: 0,0\nBound {}: 0,0 0,1 1,1 2,1", "阈值={}\n0,0\n阈值={}\n0,0 0,1 1,1 2,1"]
        for form in forms + ["Limit\tNodes\n{}\t(0,0)\n{}\t(0,0) (0,1) (1,1) (2,1)"]:
            self.mark(form.format(2, 4), "--algorithm", "ida")
            self.assert_false(
                form.format(2, 3), 2, "The threshold is 4, not 3.", "--algorithm", "ida"
            )
        self.mark("0,0 (bound 2, next bound 4)\n0,0 0,1 1,1 2,1 (bound 4)", "--algorithm", "ida")
        self.mark("Raja 5: (0,0)\nRaja 9: (0,0) (0,1) (1,1) (2,1)", "--algorithm", "ida", status=2)

    def test_it_goes_on_from_a_slip(self):
        self.write("maze.txt", "..S..G\n")
        row = self.mark("2,0 1,0 3,0 4,0 5,0", status=1)
        self.assertEqual((row["first_wrong"], row["steps"], row["right_steps"]), (2, 5, 4))


class Misunderstandings(CheckTest):
    def test_a_right_run_of_something_else_is_named(self):
        maze = "#.....##\n.#......\n...#G#.#\n....#S..\n.#.....#\n...#....\n"
        graph = "start: S\ngoal: G\nS A 1\nS B 1\nA C 3\nB C 1\nC G 3\nS G 9\nh: B=4\n"
        for problem, option, value in (
            (maze, "algorithm", "dijkstra"),
            (maze, "algorithm", "bfs"),
            (maze, "algorithm", "ida"),
            ("S..\n...\n..G\n", "moves", 8),
            (graph, "repeats", "reopen"),
            (graph, "goal-test", "generated"),
        ):
            with self.subTest(option=option, value=value):
                self.write("maze.txt", problem)
                trace = self.cli("trace", "maze.txt", f"--{option}", str(value)).stdout
                rows = [
                    line.split("  ") for line in trace.splitlines() if line.strip()[:1].isdigit()
                ]
                order = "\n".join([field for field in row if field][1].strip() for row in rows)
                self.assertEqual(self.mark(order, status=1)["looks_like"], {option: value})

    def test_another_heuristic_shows_in_the_values(self):
        self.write("maze.txt", "S..\n##.\n##G\n")
        for heuristic, values in (("squared", (8, 5, 4, 1)), ("euclidean", (2.83, 2.24, 2, 1))):
            text = "(0, 0) h={}\n(1, 0) h={}\n(2, 0) h={}\n(2, 1) h={}".format(*values)
            self.assertEqual(self.mark(text, status=1)["looks_like"], {"heuristic": heuristic})

    def test_the_path_alone(self):
        self.write(
            "maze.txt", "start: S\ngoal: G\nS A 1\nS B 2\nS C 3\nB G 2\nC G 2\nh: C=0.5, B=1\n"
        )
        row = self.mark("S -> B -> G", status=1)
        self.assertTrue(row["looks_like"]["path_only"])
        self.assertIn("only the path", row["reason"])
        self.assertIsNone(self.mark("S A S B G", status=1)["looks_like"])

    def test_going_straight_to_the_goal_is_greedy_before_all(self):
        self.write("maze.txt", "start: S\ngoal: G\nS A 2\nS B 1\nA G 2\nh: A=1, B=2\n")
        self.assertEqual(
            self.mark("S A G", status=1)["looks_like"], {"algorithm": "greedy", "path_only": True}
        )

    def test_any_notation(self):
        for notation, origin, cells in (
            ("xy", 0, spell(NEWEST)),
            ("xy-up", 1, spell([(x + 1, 3 - y) for x, y in NEWEST])),
            ("rc", 0, spell(NEWEST, "({1}, {0})")),
            ("a1", None, "A1 B1 C1 C2 D2 E2"),
            ("letters", None, "A B C F G H"),
        ):
            row = self.mark(cells, "--any-notation")
            self.assertEqual((row["notation"], row.get("count_from")), (notation, origin))
        self.assertEqual(self.mark("A1 B1 C1 C2 E2", "--any-notation", status=1)["first_wrong"], 5)
        self.assertEqual(
            self.mark(spell(NEWEST, "({1}, {0})"), status=1)["looks_like"], {"notation": "rc"}
        )


class PublicAnswers(CliTest):
    def test_each_has_its_verdict(self):
        folder = Path(os.environ.get("MAZELENS_TEST_DATA", "")) / "answers"
        if not folder.is_dir():
            self.skipTest("the answers are not in the folder that MAZELENS_TEST_DATA names")
        with open(folder / "expected.tsv", encoding="utf-8") as table:
            for want in csv.DictReader(table, delimiter="\t"):
                with self.subTest(file=want["file"], options=want["options"]):
                    files = [folder / "lesson.txt", folder / want["file"]]
                    row = json.loads(
                        self.cli(
                            "check", *files, "--json", *want["options"].split(), status=None
                        ).stdout
                    )
                    self.assertEqual(
                        (row["verdict"], str(row["first_wrong"] or "")),
                        (want["verdict"], want["first_wrong"]),
                    )


class Class(CheckTest):
    def setUp(self):
        super().setUp()
        self.names = [
            self.write('=SUM(1,"2").txt', spell(NEWEST)),
            self.write("<b>&%s 王.txt", "0,0 2,0"),
        ]

    def test_one_row_for_each_answer(self):
        self.assertEqual(
            self.cli("check", "maze.txt", *self.names, status=1).stdout.splitlines(),
            [
                f"{self.names[0]}: right",
                f"{self.names[1]}: wrong at step 2. "
                "(2, 0) is not open yet: no expanded node leads to it. Right steps: 1 of 2.",
            ],
        )

    def test_a_missing_file_does_not_stop_the_rest(self):
        lines = self.cli("check", "maze.txt", "gone.txt", *self.names, "--json", status=2).stdout
        rows = [json.loads(line) for line in lines.splitlines()]
        self.assertEqual(
            [(row["file"], row["correct"], row["first_wrong"]) for row in rows],
            [("gone.txt", False, None), (self.names[0], True, None), (self.names[1], False, 2)],
        )

    def test_a_name_is_no_formula_in_csv(self):
        text = self.cli("check", "maze.txt", *self.names, "--csv", status=1).stdout
        self.assertEqual(
            [row[:3] for row in csv.reader(io.StringIO(text))],
            [
                ["file", "correct", "first_wrong"],
                ["'" + self.names[0], "true", ""],
                [self.names[1], "false", "2"],
            ],
        )

    def test_bad_usage(self):
        self.assert_refused(["check", "maze.txt"], "at least one answer")
        self.assert_refused(["check", "maze.txt", self.names[0], "--json", "--csv"], "either")
