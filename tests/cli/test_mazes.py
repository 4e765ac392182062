"""The reading options, and the public collection of mazes as people keep them."""

import csv
import os
import unittest
from pathlib import Path

from cli import CliTest

MAZES = Path(os.environ.get("MAZELENS_TEST_DATA", "missing")) / "mazes"


class ReadingOptions(CliTest):
    def test_every_command_takes_them(self):
        (self.folder / "a.csv").write_text("迷宫\n7,1,1\n0,0,1\n9,1,1\n", encoding="gb18030")
        (self.folder / "a.scen").write_text("version 1\n0\ta.map\t3\t3\t0\t0\t0\t2\t6\n")
        options = ["--encoding", "GB18030", "--invert", "--symbol", "7=start", "--symbol=9=goal"]
        self.assertEqual(self.json("solve", "a.csv", *options)["path_moves"], 6)
        self.assertEqual(self.json("info", "a.csv", *options)["walls"], 2)
        self.assertEqual(self.json("bench", "a.scen", "--map", "a.csv", *options)[0]["wrong"], 0)
        self.assertIn("\n6,", self.cli("trace", "a.csv", "--format", "csv", *options).stdout)
        self.cli("convert", "a.csv", "-o", "a.txt", *options)
        self.assertEqual((self.folder / "a.txt").read_text(), "S..\n##.\nG..\n")

    def test_the_message_names_the_option(self):
        (self.folder / "a.txt").write_text("S.G\n", encoding="utf-16")
        self.assert_refused(["info", "a.txt"], "--encoding")
        self.assert_refused(["info", "a.txt", "--encoding", "Klingon"], "“Klingon” is not a known")
        self.assert_refused(["info", "a.txt", "--encoding", "UTF-8"], "not in the encoding")
        self.assert_refused(["info", "-"], "--symbol", stdin="S?G\n")

    def test_odd_symbols(self):
        options = ["--symbol", "==wall", "--symbol=-=5", "--symbol", "墙=WALL"]
        result = self.json("solve", "-", *options, stdin="S-G\n=墙=\n")
        self.assertEqual(result["cost"], 6)

    def test_bad_values(self):
        for value in ["x", "=wall", "x=lava", "x=1", "x" * 16 + "=wall"]:
            self.assert_refused(["info", "-", "--symbol", value], "--symbol takes")
        self.assert_refused(["info", "-", "--threshold", "256"], "from 1 to 255")
        self.assert_refused(["info", "-", "--cell-size", "0"], "--cell-size takes")

    def test_an_option_without_effect_is_noted(self):
        self.assertIn("no effect", self.json("info", "-", "--invert", stdin="S#G\n")["notes"][0])

    def test_csv(self):
        result = self.cli("convert", "-", "-o", "a.CSV", stdin="S#5\n..G\n")
        self.assertEqual((self.folder / "a.CSV").read_text(), "0,1,0\n0,0,0\n")
        for lost in ["terrain", "start at (0, 0)", "goal at (2, 1)"]:
            self.assertIn(lost, result.stderr)


@unittest.skipUnless(MAZES.is_dir(), "MAZELENS_TEST_DATA has no folder of mazes")
class PublicMazes(CliTest):
    def check(self, row):
        arguments = [MAZES / row["file"], *row["options"].split()]
        if row["moves"] == "refused":
            self.assert_refused(["info", *arguments], row["file"])
            return
        result = self.json("solve", *arguments)
        self.assertEqual(result["status"], "found")
        if row["moves"] == "found":
            return
        ends = [",".join(map(str, result["path"][i])) for i in (0, -1)]
        self.assertEqual(ends, [row["start"], row["goal"]])
        self.assertEqual(result["path_moves"], int(row["moves"]))
        if "--from" in arguments:
            arguments = arguments[: arguments.index("--from")]
        info = self.json("info", *arguments)
        self.assertTrue(info["certain"], info["notes"])
        for key in ["width", "height", "walls"]:
            self.assertEqual(info[key], int(row[key]), key)

    def test_expected(self):
        with open(MAZES / "expected.tsv", encoding="utf-8", newline="") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(row["file"]):
                self.check(row)

    def test_nothing_is_guessed(self):
        self.assert_refused(["info", MAZES / "utf16_bom_size_line.txt"], "UTF-16")
        self.assert_refused(["info", MAZES / "cn_header_rows_cols.txt"], "“9”")
        self.assert_refused(["info", MAZES / "cn_zero_is_wall.txt"], "“4”")
