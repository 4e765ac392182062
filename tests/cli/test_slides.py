"""render's animations, decoded and held against single pictures; and its slides, read as text."""

import os
import re
import subprocess
from pathlib import Path

from cli import CliTest
from pictures import Animation, read_gif, read_png

MAZE = "S..#.\n.#...\n...#G\n"  # A* reaches the goal at step 7
ROOM = "S" + "." * 29 + "\n" + ("." * 30 + "\n") * 28 + "." * 29 + "G\n"
WALLED = "S.....#G\n" + "......#.\n" * 5
# A* takes S, B, A and G. After B, it has A at 1 + 4 and G at 2 + 5.
GRAPH = "start: S\ngoal: G\nS A 1\nS B 2\nA G 4\nB G 5\nh: S=3, A=4, B=1, G=0\n"
PUZZLE = "1 2 3\n4 0 6\n7 5 8\n"  # Two moves solve it.


class SlideTest(CliTest):
    def render(self, name: str, problem: str, *options: str) -> bytes:
        self.cli("render", "-", "-o", name, *options, stdin=problem)
        return (self.folder / name).read_bytes()

    def pages(self, problem: str, *options: str) -> list[str]:
        """The text of each, without spaces."""
        pdf = self.render("a.pdf", problem, *options)
        text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()
        return ["".join(page.split()) for page in text.split("\f")[:-1]]


class Animations(SlideTest):
    def assert_shows(self, frame: bytes, png: bytes) -> None:
        """Only the smoothed edges may be a little off."""
        errors = [abs(a - b) for a, b in zip(frame, read_png(png), strict=True)]
        self.assertLessEqual(max(errors), 16)
        self.assertGreater(errors.count(0), 0.7 * len(errors))

    def time(self, problem: str, *options: str) -> Animation:
        return read_gif(self.render("a.gif", problem, "--width=100", *options), decodes=False)

    def test_each_frame_is_the_picture_of_its_step(self) -> None:
        for problem, steps, style in (
            (MAZE, (0, 3, 6, 7), "--compare=dijkstra"),
            (GRAPH, (0, 3, 4), "--slide"),
            (PUZZLE, (0, 3), "--greyscale"),
        ):
            options = (style, "--width=200", "--last-step=7")
            gif = read_gif(self.render("a.GIF", problem, "--every=3", *options))
            self.assertEqual((len(set(gif.frames)), gif.repeats), (len(steps), True))
            for step, frame in zip(steps, gif.frames, strict=True):
                png = self.render("a.png", problem, *options[:2], f"--step={step}")
                self.assert_shows(frame, png)

    def test_it_lasts_ten_seconds_and_rests_on_the_result(self) -> None:
        for problem, options, frames in (
            (MAZE, [], 8),
            (MAZE, ["--step=0"], 1),
            (ROOM, ["--algorithm=bfs"], 101),  # 900 steps
            (ROOM, ["--algorithm=bfs", "--first-step=800", "--every=30"], 5),
            (ROOM, ["--algorithm=bfs", "--slide"], 26),
            ("S.#.G\n..#..\n.....\n", ["--algorithm=ida", "--iterations"], 3),
        ):
            delays = self.time(problem, *options).delays
            self.assertEqual((len(delays), sum(delays)), (frames, 1000), options)
            self.assertGreaterEqual(delays[-1], 200)

    def test_a_long_run_on_a_public_map_is_small(self) -> None:
        path = Path(os.environ.get("MAZELENS_TEST_DATA", "")).resolve() / "benchmarks/den520d.map"
        if not path.exists():
            self.skipTest("the public maps are not in the folder that MAZELENS_TEST_DATA names")
        ends = ("--from=100,222", "--to=69,29")
        self.assertAlmostEqual(self.json("solve", path, *ends)["expanded"], 12000, delta=100)
        self.assertLess(len(self.render("a.gif", path.read_text(), *ends)), 3_000_000)

    def test_bad_usage(self) -> None:
        for options, cause in (
            (["--every=0"], "from 1, not “0”"),
            (["--every=2", "--iterations"], "either --every or --iterations"),
            (["--width=16384"], "67,108,864 pixels"),
        ):
            self.assert_refused(["render", "-", "-o", "a.gif", *options], cause, stdin=MAZE)
        hopeless = ["--algorithm=ida", "--limit=5000", "--every=2"]
        self.assert_refused(
            ["render", "-", "-o", "a.gif", *hopeless], "6 steps apart", stdin=WALLED
        )
        self.assertEqual(list(self.folder.iterdir()), [])


class Slides(SlideTest):
    def test_every_chooses_the_pages_and_keeps_the_last(self) -> None:
        for every, steps in ((3, "147"), (4, "157"), (2**64 - 1, "17")):
            pages = self.pages(MAZE, f"--every={every}", "--first-step=1")
            self.assertEqual([re.findall(r"step(\d)", page)[0] for page in pages], list(steps))

    def test_it_is_16_by_9_whatever_it_shows(self) -> None:
        for problem in (MAZE, GRAPH, PUZZLE):
            for options in ([], ["--view=both", "--legend", "--compare=ida,bfs,bi-astar"]):
                pdf = self.render("a.pdf", problem, "--slide", *options)
                self.assertRegex(subprocess.check_output(["pdfinfo", "-"], input=pdf), b"720 x 405")

    def test_it_has_the_headline_and_the_list_of_each_step(self) -> None:
        pages = self.pages(GRAPH, "--slide", "--frames")
        self.assertEqual(len(pages), 5)
        self.assertIn("TakeB:ithasthelowestff=g+h=2+1=3", pages[2])
        self.assertIn("OpenlistNodeghfA145G707", pages[2])
        self.assertIn("Foundthecheapestpath:cost5", pages[4])

    def test_each_run_of_a_comparison_has_its_own(self) -> None:
        (page,) = self.pages(GRAPH, "--slide", "--step=2", "--compare=bfs")
        self.assertRegex(page, r"TakeB.*OpenlistAf=5·Gf=7.*TakeA.*QueueBg=2·Gg=5")

    def test_a_long_list_says_how_much_is_left_out(self) -> None:
        (page,) = self.pages(ROOM, "--slide", "--algorithm=bfs", "--step=210")
        queue = page[page.index("Queue") :]
        shown, rest = len(re.findall(r"\(\d+,\d+\)", queue)), re.findall(r"and(\d+)more", queue)
        self.assertEqual(shown + int(rest[0]), 21)  # Twenty diagonals are done, and one waits.
