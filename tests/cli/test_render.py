"""render: its files are read back, as text and as pixels, and held against the trace."""

import csv
import io
import random
import re
import resource
import shutil
import signal
import struct
import subprocess
import time
import unittest
from xml.etree import ElementTree

from cli import PROGRAM, CliTest

MAZE = "S..#.\n.#...\n...#G\n"  # A* expands six cells, and reaches the goal at step 7
DETOUR = "S.#.G\n..#..\n.....\n"  # IDA* has the thresholds 4, 6 and 8
WALL, FLOOR, OPEN = (bytes.fromhex(c) for c in ("2f3b4c", "ffffff", "abe9bf"))

needs_poppler = unittest.skipUnless(shutil.which("pdftotext"), "poppler-utils is not installed")


def room(side):
    return "S" + ("." * side + "\n")[1:] + ("." * side + "\n") * (side - 2) + "." * (side - 1) + "G"


class RenderTest(CliTest):
    def setUp(self):
        super().setUp()
        for name in ("DISPLAY", "WAYLAND_DISPLAY"):
            self.env.pop(name, None)

    def render(self, name, *options, maze=MAZE):
        result = self.cli("render", "-", "-o", name, *options, stdin=maze)
        self.assertEqual(result.stdout, "")
        return self.folder / name

    def refuse(self, options, cause, maze=MAZE):
        before = self.names()
        self.assert_refused(["render", "-", *options], cause, stdin=maze)
        self.assertEqual(self.names(), before)

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def trace(self, maze, *options):
        result = self.cli("trace", "-", "--format=csv", *options, stdin=maze, status=None)
        return list(csv.DictReader(io.StringIO(result.stdout)))

    def pages(self, *options, maze=MAZE):
        path = self.render("a.pdf", *options, maze=maze)
        text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def cells(self, path, columns, rows, inset=0.15):
        """Gives a function for the pixels inside a cell, in a figure with walls in two corners."""
        _, size, _, data = subprocess.check_output(["pdftoppm", "-r", "100", path]).split(b"\n", 3)
        width = int(size.split()[0])

        def pixel(x, y):
            at = 3 * (int(y) * width + int(x))
            return data[at : at + 3]

        wall = WALL if WALL * 12 in data else b"\x40" * 3
        top, left = divmod(data.index(wall * 12) // 3, width)
        bottom, right = divmod(data.rindex(wall * 12) // 3 + 12, width)
        across, down = (right - left) / columns, (bottom + 1 - top) / rows
        shares = [inset + (1 - 2 * inset) * i / 22 for i in range(23)]
        return lambda x, y: [
            pixel(left + (x + a) * across, top + (y + b) * down) for a in shares for b in shares
        ]


class Files(RenderTest):
    def test_png_has_the_chosen_width(self):
        for width in (100, 777):
            data = self.render("a.PNG", f"--width={width}", "--legend").read_bytes()
            self.assertEqual(struct.unpack(">8s8xI", data[:20]), (b"\x89PNG\r\n\x1a\n", width))

    def test_vector_files_hold_no_bitmap(self):
        for maze in (MAZE, room(150)):
            for style in ("--legend", "--greyscale"):
                options = (style, "--step=5", "--values", "--compare=ida,jps")
                svg = ElementTree.parse(self.render("a.svg", *options, maze=maze))
                tags = {element.tag.split("}")[1] for element in svg.iter()}
                self.assertEqual(tags & {"path", "image"}, {"path"})
                pdf = self.render("a.pdf", *options, maze=maze).read_bytes()
                self.assertNotRegex(pdf, rb"/Subtype\s*/Image")

    def test_frames_are_numbered_and_equal_single_pictures(self):
        self.render("a.b.png", "--frames", "--first-step=2", "--last-step=4", "--width=200")
        self.assertEqual(self.names(), ["a.b-001.png", "a.b-002.png", "a.b-003.png"])
        frames = [(self.folder / name).read_bytes() for name in self.names()]
        self.assertEqual(len(set(frames)), 3)
        for step, frame in enumerate(frames, 2):
            self.assertEqual(
                self.render("b.png", f"--step={step}", "--width=200").read_bytes(), frame
            )

    def test_a_series_needs_few_descriptors(self):
        subprocess.run(
            [PROGRAM, "render", "-", "-o", "a.png", "--frames", "--width=100"],
            input=room(21).encode(),
            cwd=self.folder,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (24, 24)),
            check=True,
        )
        self.assertEqual(len(self.names()), 42)

    def test_odd_names_stay_text(self):
        name = "=1<b>&%s迷宫"
        (self.folder / name).write_text(MAZE)
        self.cli("render", name, "-o", f"{name}.svg", "--frames", "--last-step=0", "--legend")
        self.assertEqual(self.names(), [name, f"{name}-001.svg"])
        ElementTree.parse(self.folder / f"{name}-001.svg")
        self.refuse(["-o", f"{name}/a.svg"], f"“{name}/a.svg”")


@needs_poppler
class Content(RenderTest):
    def test_the_end_is_the_default(self):
        self.assertIn("A* · step 7 · path cost 6", self.pages()[0])
        self.assertEqual(self.pages("--step=99"), self.pages())
        self.assertIn("no path", self.pages(maze="S#G\n")[0])
        self.assertIn("gave up", self.pages("--limit=2")[0])

    def test_a_page_for_each_step(self):
        pages = self.pages("--frames")
        self.assertEqual([page.split()[3] for page in pages], list("01234567"))

    def test_a_page_for_each_iteration(self):
        ends = {row["threshold"]: row["step"] for row in self.trace(DETOUR, "--algorithm=ida")}
        pages = self.pages("--iterations", "--algorithm=ida", maze=DETOUR)
        self.assertEqual(len(pages), 3)
        self.assertIn(f"step {ends['4']} · iteration 1, threshold 4", pages[0])
        self.assertIn(f"step {ends['6']} · iteration 2, threshold 6", pages[1])
        self.assertIn("iteration 3, threshold 8 · path cost 8", pages[2])

    def test_a_comparison_has_each_caption_and_legend(self):
        (page,) = self.pages("--compare=ida, dijkstra", "--step=3", "--legend")
        for words in ("A* · step 3", "IDA* · step 3", "Dijkstra · step 3", "Cut off"):
            self.assertIn(words, page)
        self.assertEqual(page.count("Expanded, early to late"), 1)

    def test_the_legend_lists_only_what_applies(self):
        entries = ["early to late", "Open", "Cut off", "Best way", "Terrain", "To the parent"]
        entries += ["Order of expansion", "Expanded again", "few to many", "overestimates"]
        for options, maze, expected in (
            ([], MAZE, ["early to late", "Open", "Best way"]),
            (["--algorithm=dfs"], "S3G\n", ["early to late", "Terrain"]),
            (["--algorithm=dfs", "--values"], MAZE, ["early to late", "To the parent"]),
            (["--algorithm=dfs", "--numbers"], MAZE, ["early to late", "Order of expansion"]),
            (["--algorithm=ida", "--greyscale"], MAZE, ["Cut off", "Expanded again"]),
            (["--algorithm=ida", "--heat"], MAZE, ["few to many"]),
            (["--audit"], MAZE, ["overestimates"]),
        ):
            (page,) = self.pages("--legend", *options, maze=maze)
            self.assertEqual([entry for entry in entries if entry in page], expected)
            self.assertNotRegex(page, "(?i)explored|shortest|length")

    def test_numbers_follow_the_trace(self):
        maze = "....\n.S#.\n..#G\n....\n"
        for algorithm in ("astar", "bfs", "bi-astar", "ida"):
            rows = self.trace(maze, f"--algorithm={algorithm}")
            if algorithm == "ida":
                rows = [row for row in rows if row["threshold"] == rows[-1]["threshold"]]
            marks = {(int(row["y"]), int(row["x"])): str(n) for n, row in enumerate(rows, 1)}
            marks |= {(1, 1): "S", (2, 3): "G"}
            (page,) = self.pages("--numbers", f"--algorithm={algorithm}", maze=maze)
            shown = page.split("path cost 5")[1].split()
            self.assertEqual(shown, [marks[cell] for cell in sorted(marks)], algorithm)

    def test_every_swatch_has_the_colour_of_some_cell(self):
        def colours(*options):
            path = self.render("a.svg", "--algorithm=ida", *options, maze=maze)
            return set(re.findall(r"rgb\(.*?\)", path.read_text()))

        maze = "...#..\n...#..\nS..#.G\n...#..\n...#..\n......\n"
        with_legend = colours("--legend")
        self.assertGreater(len(with_legend), 8)
        # Step 25 has repeats, cut-offs and a current path, and the end has the final path.
        unused = with_legend - colours() - colours("--step=25")
        for colour in unused:  # A short run skips some of the ramp's blues.
            red, green, blue = map(float, re.findall(r"[\d.]+", colour))
            self.assertTrue(red < green < blue, colour)

    def test_hatching_fills_a_cell_that_shows_values(self):
        path = self.render("a.pdf", "--greyscale", "--values", "--step=4", maze="#S....G#\n")
        top = self.cells(path, 8, 1)(2, 0)[23 * 12 :: 23]
        self.assertLess(min(pixel[0] for pixel in top), 96)

    def test_values_are_those_of_the_trace(self):
        maze = "S.3.2G\n"
        rows = self.trace(maze)[1:]
        (page,) = self.pages("--values", maze=maze)
        expected = [row[key] for row in rows for key in "fgh"] + ["3", "2", "S", "G"]
        self.assertCountEqual(page.split("path cost 8")[1].split(), expected)

    def test_the_legend_says_when_values_do_not_fit(self):
        self.assertIn("too small", self.pages("--values", "--legend", maze=room(200))[0])
        self.assertNotIn("too small", self.pages("--values", "--legend", maze=room(50))[0])

    def test_coordinates_are_thinned(self):
        self.assertIn("0 1 2 3 4 x", self.pages("--coordinates")[0])
        self.assertIn("0 20 40 60 80", self.pages("--coordinates", maze=room(300))[0])

    def test_every_cell_has_its_colour(self):
        """Random walls give the outlines holes, islands and corners that touch."""
        for seed in range(3):
            chance = random.Random(seed)
            grid = [[".#"[chance.random() < 0.25] for _ in range(17)] for _ in range(11)]
            grid[0][0], grid[10][16], grid[5][2], grid[5][15] = "##SG"
            maze = "\n".join(map("".join, grid))
            trace = self.trace(maze, "--algorithm=bfs")[:30]
            closed = [(int(row["x"]), int(row["y"])) for row in trace]
            reds = {}
            path = self.render("a.pdf", "--algorithm=bfs", f"--step={len(trace)}", maze=maze)
            cell = self.cells(path, 17, 11)
            for x, y in ((x, y) for x in range(17) for y in range(11) if grid[y][x] in ".#"):
                distance = min(abs(x - a) + abs(y - b) for a, b in closed)
                colour = cell(x, y)[4]
                if distance == 0:
                    self.assertTrue(colour[0] < colour[1] < colour[2], (seed, x, y, colour))
                    reds[x, y] = colour[0]
                else:
                    expected = WALL if grid[y][x] == "#" else OPEN if distance == 1 else FLOOR
                    self.assertEqual(colour, expected, (seed, x, y))
            in_order = [reds[place] for place in closed if place in reds]
            self.assertEqual(in_order, sorted(in_order, reverse=True))
            self.assertGreater(in_order[0], in_order[-1])

    def test_a_finished_iteration_shows_all_its_cut_offs(self):
        first = self.pages("--algorithm=ida", "--iterations", maze="...\nS#G\n...\n")[0]
        self.assertEqual(first, "IDA* · step 1 · iteration 1, threshold 2 4 S G 4")

    def test_greyscale_survives_pure_black_and_white(self):
        path = self.render("a.pdf", "--greyscale", "--step=3", maze="#S......G#\n")
        cell = self.cells(path, 10, 1, inset=0.04)  # The ring is at the edge of its cell.
        self.assertEqual({len(set(pixel)) for x in range(10) for pixel in cell(x, 0)}, {1})
        for threshold in (96, 160):
            wall, closed, current, opened, floor = (
                [pixel[0] < threshold for pixel in cell(x, 0)] for x in (0, 2, 3, 4, 5)
            )
            self.assertEqual((all(wall), any(floor)), (True, False))
            kinds = (wall, closed, current, opened, floor)
            for i, one in enumerate(kinds):
                for other in kinds[:i]:
                    self.assertGreater(sum(a != b for a, b in zip(one, other)), len(one) / 12)


class Failures(RenderTest):
    def test_bad_usage(self):
        self.refuse([], ".png, .svg, .pdf or .gif")
        self.refuse(["-o", "a.jpg"], ".png, .svg, .pdf or .gif")
        for options, cause in (
            (["--step=-1"], "“-1”"),
            (["--width=99"], "from 100 to 16384"),
            (["--first-step=1"], "need --frames"),
            (["--frames", "--step=1", "--last-step=2"], "either"),
            (["--frames", "--first-step=9"], "step 9, after its end at step 7"),
            (["--compare=ida,bfs,dfs,jps"], "one to three"),
            (["--compare=nothing"], "nothing"),
        ):
            self.refuse(["-o", "a.png", *options], cause)

    def test_limits(self):
        self.refuse(["-o", "a.pdf", "--frames", "--algorithm=bfs"], "1,601 frames", room(40))
        self.refuse(["-o", "a.pdf", "--frames"], "limit of 419", room(400))
        self.refuse(["-o", "a.png", "--width=16384"], "67,108,864 pixels")
        self.refuse(["-o", "a.svg"], "Export it as PNG", room(1500))
        self.assertTrue(self.render("a.png", "--width=300", "--step=9", maze=room(1500)).exists())

    def test_a_failed_series_harms_nothing(self):
        (self.folder / "a-001.png").write_text("old")
        (self.folder / "a-003.png").mkdir()
        self.refuse(["-o", "a.png", "--frames", "--width=100"], "a-003.png")
        self.assertEqual((self.folder / "a-001.png").read_text(), "old")

    def test_a_full_disk_harms_nothing(self):
        for name in ("a.png", "a.svg", "a.pdf", "a.gif"):
            (self.folder / name).write_text("old")
            result = subprocess.run(
                [PROGRAM, "render", "-", "-o", name],
                input=MAZE,
                cwd=self.folder,
                capture_output=True,
                encoding="utf-8",
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
            )
            self.assertEqual(result.returncode, 2, result.stderr)
            self.assertIn(f"Cannot save “{name}”", result.stderr)
            self.assertEqual((self.folder / name).read_text(), "old")
        self.assertEqual(self.names(), ["a.gif", "a.pdf", "a.png", "a.svg"])

    def test_ctrl_c_leaves_nothing(self):
        (self.folder / "maze.txt").write_text(room(400))
        (self.folder / "a-001.png").write_text("old")
        with subprocess.Popen(
            [PROGRAM, "render", "maze.txt", "-o", "a.png", "--frames"],
            cwd=self.folder,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while len(self.names()) < 4 and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(self.names(), ["a-001.png", "maze.txt"])
        self.assertEqual((self.folder / "a-001.png").read_text(), "old")
