"""Handouts, read back from the PDF as text."""

import csv
import re
import subprocess
import sys
from pathlib import Path

from cli import CASES, CliTest

sys.path.append(str(Path(__file__).resolve().parent.parent / "window"))

from locales import locale_environment  # noqa: E402

WORKED = "S..#.\n.#...\n...#G\n"  # the run that docs/rules.md works by hand
NUMBER = r"\d+(?:\.\d+)?"
# Step, perhaps a side or a threshold, the cell, then g and perhaps h and f.
ROW = re.compile(rf"(?m)^ *(\d+) +(?:([a-z]+|{NUMBER}) +)?\((\d+), *(\d+)\)((?: +{NUMBER})+)(?!\S)")


def read_cells(text):
    return " ".join(f"{row[2]},{row[3]}" for row in ROW.findall(text))


def squeeze(text):
    return re.sub(r"\s", "", text)


class Handouts(CliTest):
    def handout(self, *options, maze="-", stdin=WORKED):
        result = self.cli("handout", "-o", "out.pdf", *options, "--", maze, stdin=stdin)
        self.assertEqual(result.stderr, "")
        command = ["pdftotext", "-layout", "-enc", "UTF-8", self.folder / "out.pdf", "-"]
        return subprocess.check_output(command, encoding="utf-8")

    def assert_has(self, text, part):
        self.assertIn(squeeze(part), squeeze(text))

    def test_the_run_worked_by_hand(self):
        text = self.handout()
        self.assertEqual(read_cells(text), "0,0 1,0 2,0 2,1 3,1 4,1 4,2")
        self.assert_has(text, "2 (1, 0) 1 5 6 (0, 0) (2, 0) 2+4=6; (0, 1) 1+5=6 (0, 0), (1, 0) 3")
        self.assert_has(text, "up, down, left, right")
        self.assert_has(text, "(0, 0) → (1, 0) → (2, 0) → (2, 1) → (3, 1) → (4, 1) → (4, 2)")
        text = self.handout("--ties=oldest")
        self.assertEqual(read_cells(text), "0,0 0,1 1,0 0,2 2,0 1,2 2,1 2,2 3,1 4,1 4,2")
        self.assert_has(text, "take the oldest entry")

    def test_every_algorithm_matches_its_trace(self):
        maze = "S..#.\n.#.#.\n.#...\n...#G\n"
        for algorithm in self.json("list")["algorithms"]:
            options = ["--algorithm", algorithm["id"], "--moves=8"]
            with self.subTest(algorithm["id"]):
                trace = self.cli("trace", "-", "--format=csv", *options, stdin=maze).stdout
                steps = list(csv.DictReader(trace.splitlines()))
                rows = ROW.findall(self.handout(*options, stdin=maze))[: len(steps)]
                self.assertEqual(len(rows), len(steps))
                for step, (number, extra, x, y, values) in zip(steps, rows):
                    self.assertEqual((number, x, y), (step["step"], step["x"], step["y"]))
                    for key, value in zip("ghf", values.split()):
                        self.assertAlmostEqual(float(value), float(step[key]), delta=6e-4)
                    if step["threshold"]:
                        self.assertAlmostEqual(float(extra), float(step["threshold"]), delta=6e-4)

    def test_iterations_and_cut_offs(self):
        text = self.handout("--algorithm=ida", stdin="S#G\n...\n")
        self.assert_has(text, "threshold 2 1 2 (0, 0) 0 2 2 (0, 0) cuts off (0, 1) 1+3=4 Iteration")
        self.assert_has(text, "Lowest f cut off 1 2 1 1 4 2 4 4 0 –")

    def test_a_cut_off_is_in_its_parents_row(self):
        graph = "start: S\ngoal: G\nS -> A 1\nS -> B 5\nA -> C 1\nC -> G 1\n"
        graph += "h: S=1, A=0, B=0, C=0, G=0\n"
        options = ["--algorithm=ida", "--children=in-order"]
        text = self.handout(*options, stdin=graph)
        self.assert_has(
            text, "1 1 S 0 1 1 S cuts off B 5+0=5 2 1 A 1 0 1 S, A cuts off C 2+0=2 Iter"
        )
        text = self.handout(*options, "--steps=5-5", stdin=graph)
        self.assert_has(text, "S, A, C cuts off G 3+0=3; back at S: cuts off B 5+0=5")

    def test_an_h_that_is_not_used_is_not_drawn(self):
        graph = "start: S\ngoal: G\nS A 1\nA G 9\nS B 9\nh: S=7, A=6, B=8, G=0\n"
        self.assert_has(self.handout("--blank", stdin=graph), "h = 8")
        for options in (["--blank"], []):
            self.assertNotIn(
                "h=", squeeze(self.handout("--algorithm=iddfs", *options, stdin=graph))
            )

    def test_a_worksheet_sets_the_task(self):
        text = self.handout("--blank", "--question=Is h <admissible>?\nWhy?")
        for part in ("Student number", "by hand", "give the path", "Is h <admissible>? Why?"):
            self.assert_has(text, part)
        text = self.handout("--blank", "--steps=3-4")
        self.assert_has(text, "Fill in the table for steps 3 to 4.")
        self.assertNotRegex(text, "give the path|[Qq]uestion")

    def test_a_chosen_language_is_as_the_systems_would_be(self):
        chosen = {name: self.handout("--language", name) for name in ("en", "zh_CN", "zh_TW")}
        refused = ["handout", "-", "-o", "out.pdf", "--steps=90-91"]
        self.assert_refused([*refused, "--language=zh_CN"], "ends at step 7", stdin=WORKED)
        self.assert_refused([*refused, "--language=fr"], "“fr”")
        for locale in ("zh_CN", "zh_TW"):
            self.env.update(locale_environment(locale))
            self.assertEqual(self.handout(), chosen[locale])
        self.assertEqual(self.handout("--language=en"), chosen["en"])

    def test_the_stack(self):
        text = self.handout("--algorithm=dfs", stdin="SG\n.#\n")
        self.assert_has(text, "2 (0, 1) 1 (0, 0), (0, 1) backs out of (0, 1)")

    def test_a_worksheet_gives_nothing_away(self):
        for algorithm in ("astar", "ida", "dfs", "fringe"):
            text = self.handout("--blank", "--algorithm", algorithm)
            self.assertEqual(set(re.findall(r"\((\d), *(\d)\)", text)), {("0", "0"), ("4", "2")})
            self.assertNotRegex(text, r"threshold \d|cost \d|→")
            self.assertRegex(text, r"(?m)^ *8 *$")

    def test_walls_are_explained_where_there_are_any(self):
        self.assert_has(self.handout("--blank"), "Dark cells are walls, which cannot be entered.")
        self.assertNotIn("walls", self.handout("--blank", stdin="S.G\n"))

    def test_only_a_whole_worksheet_has_spare_rows(self):
        self.assert_has(self.handout("--blank"), "You may not need every row.")
        self.assertNotIn("everyrow", squeeze(self.handout("--blank", "--steps=3-4")))

    def test_the_result_does_not_take_a_sheet_of_its_own(self):
        maze = "#.....##\n.#......\n...#G#.#\n....#S..\n.#.....#\n...#....\n"
        for paper in ("a4", "letter"):
            text = self.handout("--blank", "--title=Week 4", "--paper", paper, stdin=maze)
            self.assert_has(text, "Page 2 of 2")

    def test_a_range_starts_from_the_step_before(self):
        self.assertEqual(read_cells(self.handout("--steps=3-4")), "1,0 2,0 2,1")
        self.assertEqual(read_cells(self.handout("--steps=3-4", "--blank")), "1,0")

    def test_pages_repeat_the_header_and_lose_no_row(self):
        text = self.handout("--paper=letter", maze=CASES / "one-wall-3.txt")
        pages = text.split("\f")[:-1]
        self.assertGreater(len(pages), 2)
        for number, page in enumerate(pages, 1):
            self.assert_has(page, f"Page {number} of {len(pages)}")
            if ROW.search(page):
                self.assertEqual(squeeze(page).count("OpenlistClosedlist"), 1)
        self.assertEqual([int(row[0]) for row in ROW.findall(text)], list(range(1, 66)))
        info = subprocess.check_output(["pdfinfo", self.folder / "out.pdf"], text=True)
        self.assertIn("612 x 792", info)

    def test_a_row_taller_than_a_page_is_continued(self):
        maze = "S" + "." * 39 + "\n" + ("." * 40 + "\n") * 38 + "." * 39 + "G\n"
        text = self.handout("--algorithm=bfs", "--steps=1501-1501", stdin=maze)
        self.assertGreater(len(re.findall(r"(?m)^ *1,500 ", text)), 1)
        self.assertGreater(len(set(re.findall(r"\(\d+, *\d+\)", text))), 1500)

    def test_no_path(self):
        self.assert_has(self.handout(stdin="S#G\n"), "There is no path. Expansions: 1.")

    def test_names_stay_text(self):
        name = "=<b>&amp;100%s.txt"
        (self.folder / name).write_text(WORKED)
        self.assert_has(self.handout(maze=name), name)
        self.assert_has(self.handout("--title", "<i> & 2"), "<i> & 2")

    def test_chinese_is_selectable(self):
        for locale, words in (("zh_CN", "CLOSED 表"), ("zh_TW", "CLOSED 表")):
            self.env.update(locale_environment(locale))
            self.assert_has(self.handout(), words)

    def test_a_character_that_font_embedding_loses_is_printed(self):
        def count_ink(title):
            self.handout("--title", title)
            command = ["pdftoppm", "-gray", "-r", "72", "-l", "1", "-H", "90", "out.pdf"]
            return sum(255 - grey for grey in subprocess.check_output(command, cwd=self.folder))

        self.assertGreater(count_ink("如如如如") - count_ink(" "), 255 * 40)

    def test_too_many_pages_suggest_a_range_that_fits(self):
        maze = CASES / "one-wall-13.txt"
        refusal = self.cli("handout", maze, "--ties=oldest", "-o", "out.pdf", status=2).stderr
        self.assertIn("332 steps", refusal)
        last = re.search(r"such as 1 to (\d+)", refusal)[1]
        text = self.handout("--ties=oldest", f"--steps=1-{last}", maze=maze)
        self.assert_has(text, f"After step {last}")

    def test_refusals_harm_no_file(self):
        (self.folder / "out.pdf").write_text("old")
        long_run = ["handout", CASES / "one-wall-5.txt", "--algorithm=ida", "-o", "out.pdf"]
        self.assert_refused(long_run, "9,307 steps")
        self.assert_refused(long_run, "--steps A-B")
        self.assert_refused([*long_run, "--steps=9400-9410"], "ends at step 9,307")
        self.assert_refused([*long_run, "--steps=9-3"], "no steps from 9 to 3")
        self.assert_refused([*long_run, "--steps=many"], "“many”")
        self.assert_refused([*long_run, "--paper=a3"], "“a3”")
        self.assert_refused(["handout", "-", "-o", "out.txt"], "NAME.pdf", stdin=WORKED)
        self.assert_refused(["handout", "-", "-o", "out.pdf"], "70 × 1", stdin=f"S{'.' * 68}G\n")
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])
