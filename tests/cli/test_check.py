"""check: reading answers as students type them, and reporting on a class."""

import csv
import io
import json

from cli import CliTest

# The example in docs/rules.md, where every cell on these two orders has f = 6.
MAZE = "S..#.\n.#...\n...#G\n"
NEWEST = [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1)]
OLDEST = [(0, 0), (0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1), (2, 2), (3, 1), (4, 1)]
WRONG = NEWEST[:4] + [(4, 1)]
GOAL = (4, 2)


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

    def test_working_alone_is_not_taken_for_an_empty_answer(self):
        row = self.mark("Homework\nClosed: " + spell(NEWEST, between=" "), status=2)
        self.assertIn("Line 2, “Closed: (0, 0)", row["reason"])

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
        after = ["Total cost 6, 12 nodes expanded", f"Path:\n{path}", f"The path is {path}"]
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
            ("", "Expand ({}, {})\nCut off: (0, 1) f=8, (2, 2) f=8"),
        ]
        for header, form in forms:
            with self.subTest(form=form):
                self.assert_read(lambda cells: header + spell(cells, form))

    def test_working_beside_the_steps_is_right_or_not_marked(self):
        forms = ["({}, {}) f=6 parent=(0, 0)", "Expand ({}, {}); open: (0, 1) (2, 2)"]
        for form in forms + ["{step}\t({}, {})\t0\t6\t(0, 0)", "| {step} | ({}, {}) | (0, 0) |"]:
            with self.subTest(form=form):
                self.assertTrue(self.mark(spell(NEWEST, form))["correct"])
                row = self.mark(spell(WRONG, form), status=2)
                self.assertIsNone(row["first_wrong"])
                self.assertRegex(row["reason"], "^Line 1, .* step 5 is wrong")

    def test_unknown_words_never_make_a_right_answer_wrong(self):
        order = spell(NEWEST, between=" ")
        for text, line in [
            (f"We begin at (0, 0).\n{order}", 1),
            (f"Sheet 2, 1\n{order}", 1),
            (f"{order}\nSo the robot walks\n{order}", 2),
            (f"{order}\n(1, 1) is a wall", 2),
            (f"{order} avoiding (1, 1)", 1),
            (f"{order}\nPath: (0, 0) (1, 0)\n(2, 0) (2, 1)", 2),
            ("Cell Parent\n" + spell(NEWEST, "({}, {}) (0, 0)"), 1),
            ("A1 B1 C1 C2 D2 E2", 1),
        ]:
            with self.subTest(text=text):
                row = self.mark(text, status=2)
                self.assertIsNone(row["first_wrong"])
                self.assertIn(f"Line {line}, ", row["reason"])

    def test_another_encoding_can_be_named(self):
        text = spell(NEWEST, "（{}，{}）")
        for encoding in ("utf-16", "gb18030"):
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
                    "reason": "Every step is right.",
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
        for length, words in ((0, "names no cell"), (4, "goes on with (3, 1)")):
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
        self.assertCountEqual(marked, ["astar", "dijkstra", "greedy", "bfs", "dfs", "ida"])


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
                "(2, 0) is not open yet: no expanded cell leads to it.",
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
