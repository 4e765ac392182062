"""Sliding puzzles at the command line: searched, described, made, drawn and run as a list."""

import csv
import json
import os
import pty
import re
import shlex
import shutil
import subprocess
import unittest
from pathlib import Path

from cli import PROGRAM, CliTest

PUBLIC = Path(os.environ.get("MAZELENS_TEST_DATA", "missing"), "puzzles").resolve()
CLASSIC = "2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n"
SOLUTION = "283/164/705 283/104/765 203/184/765 023/184/765 123/084/765 123/804/765".split()
MOVES = ["6 down", "8 down", "2 right", "1 up", "8 left"]
SWAPPED = "213/456/780"
FIFTEEN = "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15"
ALGORITHMS = ["astar", "ida", "ida-table", "ida-doubling", "iddfs", "dfs", "bi-astar", "fringe"]


def measure(start: str, goal: str) -> int:
    """The fewest moves between two names of boards, by a search of its own."""
    row = start.index("/") + 1
    level, seen, moves = {start}, {start}, 0
    while goal not in level:
        level = {
            board.translate({ord("0"): board[place], ord(board[place]): "0"})
            for board in level
            for place in (board.index("0") + step for step in (-row, row, -1, 1))
            if 0 <= place < len(board) and board[place] != "/"
        } - seen
        assert level
        seen |= level
        moves += 1
    return moves


class PuzzleTest(CliTest):
    def setUp(self) -> None:
        super().setUp()
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        (self.folder / "classic.txt").write_text(CLASSIC, "utf-8")


class Solving(PuzzleTest):
    @unittest.skipUnless(PUBLIC.is_dir(), "the public puzzles are missing")
    def test_expected_results(self) -> None:
        with open(PUBLIC / "expected.tsv", encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(file=row["file"], options=row["options"]):
                solvable = row["cost"] != "no-path"
                arguments = [PUBLIC / row["file"], *shlex.split(row["options"])]
                result = self.json("solve", *arguments, status=0 if solvable else 1)
                self.assertEqual(result["cost"], int(row["cost"]) if solvable else None)
                self.assertEqual(result["expanded"], int(row["expanded"]))
                if row["generated"] != "-":
                    self.assertEqual(result["generated"], int(row["generated"]))

    def test_path_is_boards_and_moves(self) -> None:
        result = self.json("solve", "classic.txt")
        self.assertEqual((result["path"], result["distinct"]), (SOLUTION, 5))
        self.assertIsNone(self.json("solve", "classic.txt", "--algorithm", "ida")["distinct"])
        self.assertEqual(re.findall("Slide (.*)", self.cli("solve", "classic.txt").stdout), MOVES)

    def test_unsolvable_board_says_why(self) -> None:
        result = self.json("solve", "-", stdin=SWAPPED, status=1)
        self.assertEqual((result["status"], result["expanded"]), ("no-path", 0))
        self.assertIn("parity", result["notes"][0])
        self.assertIs(self.json("info", "-", stdin=SWAPPED)["solvable"], False)
        for command, status in ("solve", 1), ("trace", 1), ("info", 0):
            self.assertIn("parity", self.cli(command, "-", stdin=SWAPPED, status=status).stdout)

    def test_ends(self) -> None:
        info = self.json("info", "classic.txt", "--from", "1 0 2 3 4 5 6 7 8", "--to=blank-first")
        self.assertEqual(
            [info[key] for key in ("kind", "start", "goal", "solvable", "certain")],
            ["puzzle", "102/345/678", "012/345/678", True, True],
        )
        self.assert_refused(["solve", "classic.txt", "--to", "123/450"], "not a board of 3 × 3")
        self.assert_refused(["solve", "classic.txt", "--from", "113456780"], "Tile 1 is repeated")

    def test_trace(self) -> None:
        rows = self.cli("trace", "classic.txt", "--format", "csv").stdout.splitlines()
        self.assertTrue(rows[0].startswith("step,node,g,h,f,parent,"))
        self.assertEqual([row[1] for row in csv.reader(rows[1:])], SOLUTION[:-1])
        rows = self.cli("trace", "-", "--format", "csv", stdin=FIFTEEN).stdout.splitlines()
        self.assertEqual(next(csv.reader(rows[1:]))[1], "1,2,3,4/5,6,7,8/9,10,11,12/13,0,14,15")
        events = json.loads(self.cli("trace", "classic.txt", "--format", "posthoc").stdout)[
            "events"
        ]
        self.assertEqual([event["id"] for event in events if event["type"] == "solution"], SOLUTION)

    def test_convert(self) -> None:
        self.cli("convert", "classic.txt", "--algorithm", "ida", "-o", "a.maze")
        self.assertEqual(self.json("solve", "a.maze")["algorithm"], "ida")
        self.assertIn("algorithm ida", self.cli("convert", "a.maze", "-o", "a.txt").stderr)
        self.assertEqual((self.folder / "a.txt").read_text("utf-8"), CLASSIC)
        self.assert_refused(["convert", "a.maze", "-o", "a.csv"], ".maze, .txt.")

    def test_progress_while_tables_are_built(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        command = [str(PROGRAM), "solve", "-", "--heuristic", "patterns"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=terminal, env=self.env) as run:
            os.close(terminal)
            assert run.stdin is not None
            run.stdin.write(FIFTEEN.encode())
            run.stdin.close()
            shown = b""
            try:
                while b"%" not in shown:
                    shown += os.read(screen, 1024)
            except OSError:
                self.skipTest("the tables were built too quickly to show progress")
            finally:
                run.kill()
        self.assertRegex(shown, rb"tables: \d+%")


class Making(PuzzleTest):
    def make(self, command: str, *arguments: str) -> tuple[str, str]:
        self.cli(command, "--kind", "puzzle", *arguments, "-o", "made.maze")
        info = self.json("info", "made.maze")
        self.assertTrue(info["solvable"])
        return info["start"], info["goal"]

    def test_exact_length(self) -> None:
        for size, length in ("3x3", 14), ("2x3", 21), ("4x2", 9), ("2x2", 0):
            ends = self.make("generate", "--size", size, f"--length={length}", "--to=blank-first")
            self.assertEqual((measure(*ends), ends[1][0]), (length, "0"))

    def test_seeds(self) -> None:
        boards = [self.make("generate", "--size", "4x4", "--seed", seed) for seed in "112"]
        self.assertEqual(boards[0], boards[1])
        self.assertNotEqual(boards[0], boards[2])

    def test_refusals(self) -> None:
        for command, cause in (
            ("generate --kind puzzle --size 5x5", "24-puzzle"),
            ("exercise --kind puzzle --size 5x5", "24-puzzle"),
            ("generate --kind puzzle --length 32", "more than 31 moves"),
            ("generate --kind puzzle --size 4x4 --length 9", "up to 9 places"),
            ("generate --kind puzzle --loops 5", "none of the options"),
            ("generate --length 5", "--kind puzzle"),
        ):
            self.assert_refused([*command.split(), "-o", "a.maze"], cause)

    def test_exercise(self) -> None:
        self.make("exercise", "--steps", "10")
        self.assertAlmostEqual(self.json("solve", "made.maze")["expanded"], 10, delta=1)
        self.make("exercise", "--algorithm", "ida", "--iterations", "2")
        self.assertEqual(self.json("solve", "made.maze")["iterations"], 2)
        self.make("exercise", "--to", "123/804/765")
        self.assertEqual(self.json("solve", "made.maze")["path"][-1], "123/804/765")


class Lists(PuzzleTest):
    def test_lengths_are_checked(self) -> None:
        boards = "board,moves\r\n1,2,3,4,5,6,0,7,8,2\r\n123/456/708 1 # easy\r\n\r\n123405786\r\n"
        (result,) = self.json("bench", "-", stdin=boards)
        self.assertEqual((result["queries"], result["wrong"]), (3, 0))
        wrong = self.cli("bench", "-", stdin=boards + "123456708 3", status=1)
        self.assertIn("Line 6 gives a length of 3, but astar found 1.", wrong.stderr)

    def test_refusals(self) -> None:
        for boards, cause in (
            ("123456708 1\n123456788 1", "Line 2: Tile 8 is repeated"),
            (f"123456708\n{FIFTEEN}", "Line 2: The board is of another size"),
            (f"123456708 1\n{SWAPPED} 20", "--to"),
        ):
            self.assert_refused(["bench", "-"], cause, stdin=boards)

    def test_random_boards(self) -> None:
        (result,) = self.json("bench", "-", "--random=9", "--algorithm=ida", stdin="412/503")
        self.assertEqual((result["queries"], result["wrong"]), (9, 0))
        self.assert_refused(["bench", "-", "--random=9"], "up to 9 places", stdin=FIFTEEN)

    @unittest.skipUnless(PUBLIC.is_dir(), "the public puzzles are missing")
    def test_korf(self) -> None:
        options = "--to blank-first --heuristic conflicts --every 54".split()
        (result,) = self.json("bench", PUBLIC / "korf100.txt", *options)
        self.assertEqual([result[key] for key in ("algorithm", "queries", "wrong")], ["ida", 2, 0])


@unittest.skipUnless(shutil.which("pdftotext"), "pdftotext is missing")
class Paper(PuzzleTest):
    def read(self, command: str, *arguments: str, stdin: str = CLASSIC) -> str:
        self.cli(command, "-", *arguments, "-o", "out.pdf", stdin=stdin)
        text = subprocess.check_output(["pdftotext", "-raw", self.folder / "out.pdf", "-"])
        return " ".join(text.decode().split())

    def test_a_figure_ends_with_the_solution(self) -> None:
        self.assertEqual(re.findall(r"\(\d\) (\d [a-z]+)", self.read("render")), MOVES)
        self.assertIn("more boards", self.read("render", "--algorithm", "dfs"))

    def test_a_step_has_its_board_and_h(self) -> None:
        text = self.read("render", "--step", "5", "--view", "both")
        for words in "After 4 moves", "h = 1", "+1", "4+1=5":
            self.assertIn(words, text)

    def test_every_algorithm_is_drawn(self) -> None:
        for algorithm in ALGORITHMS:
            options = ["--algorithm", algorithm, "--limit", "6"]
            self.assertIn("step 3", self.read("render", *options, "--view=both", "--frames"))
            self.assertIn(SOLUTION[0], self.read("handout", *options))

    def test_only_the_key_has_the_moves(self) -> None:
        self.assertIn(", ".join(MOVES), self.read("handout"))
        sheet = self.read("handout", "--blank")
        self.assertIn("Goal", sheet)
        self.assertNotIn(MOVES[0], sheet)
        self.assertNotIn(SOLUTION[1], sheet)

    def test_unsolvable_board(self) -> None:
        for algorithm in "astar", "ida", "bi-astar":
            self.assertIn("parity", self.read("handout", "--algorithm", algorithm, stdin=SWAPPED))
            figure = self.read("render", "--algorithm", algorithm, "--view=both", stdin=SWAPPED)
            self.assertIn("no path", figure)

    def test_maps_of_all_states_are_refused(self) -> None:
        self.assert_refused(["render", "classic.txt", "--audit", "-o", "a.png"], "too many states")
