"""Doubtful files, room lists, robots' maps and game levels."""

import base64
import csv
import gzip
import json
import os
import re
import shlex
import struct
import unittest
import zlib
from pathlib import Path

from cli import CliTest

IMPORTS = Path(os.environ.get("MAZELENS_TEST_DATA", "missing")) / "imports"

ROOMS = "#####/#...#/###.#/#...#/#####"
YAML = "image: a.pgm\nresolution: 0.25\norigin: [-1, 2.5, 0]\nnegate: 0\n"
THRESHOLDS = "occupied_thresh: 0.65\nfree_thresh: 0.196\n"
FLIPPED = 0x80000000
TILES = [1, 2, 0, 2 | FLIPPED, 1, 3]
PACKED = struct.pack("<6I", *TILES)
TILESET = (
    '<tile id="1"><properties><property name="Solid" value="true"/></properties></tile>'
    '<tile id="2"><objectgroup><object width="8" height="8"/></objectgroup></tile>'
)


def advice(note):
    """The flags that a note says to try first."""
    return shlex.split(re.search(r"Try (--.*?)\.(?: Or|$)", note)[1])


def tmx(layers, tileset=f'<tileset firstgid="1">{TILESET}</tileset>', more=""):
    size = 'width="3" height="2" tilewidth="8" tileheight="8"'
    return f'<map orientation="orthogonal" {size} {more}>{tileset}{layers}</map>'


def layer(data, attributes='encoding="csv"'):
    return f'<layer name="A" width="3" height="2"><data {attributes}>{data}</data></layer>'


CSV_LAYER = layer(",".join(map(str, TILES)))


class ImportTest(CliTest):
    def write(self, name, content):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def rows(self, *arguments, **options):
        self.cli("convert", *arguments, "-o", "out.txt", **options)
        return "/".join((self.folder / "out.txt").read_text().split())


class Doubts(ImportTest):
    def test_following_the_advice_settles_it(self):
        for text, rows in [
            ("#######\n#SG.GE#\n#######\n", "#######/#S...G#/#######"),
            ("S...\n...X\n", "S.../...G"),
            ("BBB\nS.G\nBBB\n", "###/S.G/###"),
            ("11111\n1S.G1\n11111\n", "#####/#S.G#/#####"),
            ("S110\n1010\n0011\n001G\n", "S..#/.#.#/##../##.G"),
            ("00000\n01110\n00010\n01110\n00000\n", ROOMS),
            ("1100\n0100\n0110\n0011\n", "..##/#.##/#..#/##.."),
            ("00001\n11111\n00100\n10110\n", "####./...../##.##/.#..#"),
            ("#E#\n#.#\n###\n", "#S#/#.#/###"),
            ("E.#\n..#\n#..\n", "S.#/..#/#.."),
            ("####\n#.A#\n####\n", "####/#.G#/####"),
            ("100\n110\n011\n", ".##/..#/#.."),
            ("1,0,0\n1,1,0\n0,1,1\n", ".##/..#/#.."),
            ("0,1,1\n1,1,0\n1,0,0\n", "#../..#/.##"),
            ("0100\n0110\n0010\n0010\n", "#S##/#..#/##.#/##G#"),
            ("# 0 = wall\nm = [[0,1,1],\n[0,1,0],\n[0,0,0]]\n", "#../#.#/###"),
            ("2 0\n1 3\n.#...\n.#...\n.....\n", ".#.../.#.G./S...."),
            ("start: row=1, col=4\n\n....\nG..#\n", "...S/G..#"),
            ("size 3 2\npos 0 0\n\n...\n#.G\n", "S../#.G"),
            ("4\n0 0\n2 2\n0 1 0 0\n0 1 0 0\n0 0 0 0\n", "S#../.#../..G."),
            ("#####\n#E.S#\n#####\n", "#####/#S.G#/#####"),
            ("1111\n1301\n1021\n1111\n", "####/#S.#/#.G#/####"),
            ("00000\n02110\n00010\n00030\n00000\n", "#####/#S..#/###.#/###G#/#####"),
            ("000000\n000000\n021300\n000000\n000000\n", "######/######/#S.G##/######/######"),
            ("S.G\n..G\n", "S.G/..."),
            ("######\n#0  F#\n######\n", "######/#S..G#/######"),
            ("######\n#S  .#\n######\n", "######/#S..G#/######"),
            ("#####\n#P G#\n#####\n", "#####/#S.G#/#####"),
            ("#####\n#2 G#\n#####\n", "#####/#S.G#/#####"),
            ("TRUE,FALSE,FALSE\nTrue,true,false\nFALSE,TRUE,TRUE\n", ".##/..#/#.."),
        ]:
            with self.subTest(text):
                info = self.json("info", "-", stdin=text)
                self.assertFalse(info["certain"])
                flags = advice(info["notes"][0])
                self.assertTrue(self.json("info", "-", *flags, stdin=text)["certain"])
                self.assertEqual(self.rows("-", *flags, stdin=text), rows)

    def test_a_drawn_route_that_passes_for_the_wall(self):
        info = self.json("info", "-", stdin="0000000\nS**   0\n00*00 0\n0 ****G\n0000000\n")
        self.assertEqual(advice(info["notes"][0]), ["--symbol", "0=wall"])

    def test_short_lines_above_a_wide_matrix_are_no_rows(self):
        rows = "-1,-1,-1,-1,-1,-1,-1\n-1,1,7,1,6,1,-1\n-1,-1,-1,-1,-1,-1,-1\n"
        for top in ["IDS\n1,1\n", "#16#130#\n"]:
            self.assert_refused(["info", self.write("a.txt", top + rows)], "“-1” in column 1")

    def test_one_wall_out_of_line_in_a_spaced_drawing(self):
        text = "# # # # # # #\n# S     #   #\n# # #  #    #\n#     G     #\n# # # # # # #\n"
        info = self.json("info", "-", stdin=text)
        self.assertFalse(info["certain"])
        self.assertIn("the wall at (7, 2)", info["notes"][0])

    def test_numbers_of_tiles_are_symbols(self):
        tiles = "10," + "12," * 8 + "10\n10," + "11,0," * 4 + "10\n"
        tiles += tiles
        self.assert_refused(["info", "-"], "“10” in column 1", stdin=tiles)
        self.assert_refused(["info", "-"], "“X” in column 2", stdin="0\tX\t0\t-2\nS\t0\t0\t0\n")

    def test_a_matrix_with_evidence_is_certain(self):
        for text in [
            "010\n010\n000\n",
            "11111\n10001\n11101\n11111\n",
            "10000\n00100\n00000\n01001\n",
            "121\n100\n113\n",
            "S01\n101\n10G\n",
            "# 1: wall\nm = [[1,0,0],\n[1,1,0],\n[0,1,1]]\n",
        ]:
            self.assertTrue(self.json("info", "-", stdin=text)["certain"], text)
        self.assertTrue(self.json("info", "-", "--symbol", "1=wall", stdin="10\n11\n")["certain"])

    def test_rooms_that_only_one_way_round_has(self):
        text = ("0" * 11 + "\n" + "01" * 5 + "0\n") * 5 + "0" * 11
        self.assertEqual(advice(self.json("info", "-", stdin=text)["notes"][0]), ["--invert"])

    def test_ends_with_names_are_read(self):
        grid = "[[0,0,1,0],[1,0,0,0],[1,1,1,0]]"
        for text in [
            f'{{"maze": {grid}, "start": [0, 1], "goal": [2, 3]}}',
            f'{{"maze": {grid}, "entry": {{"col": 1, "row": 0}}, "exit": {{"col": 3, "row": 2}}}}',
            f"start = (0, 1)  # top\ngoal = (2, 3)  # low\nfind(0, 0)\nm = {grid}",
            f'{{"maze": {grid}, "start": [0.0, 1.0], "goal": ["2", "3"]}}',
            f"int m[3][4] = {grid};\nint startX = 1, startY = 0;\nPoint end = new Point(3, 2);",
        ]:
            with self.subTest(text):
                self.assertTrue(self.json("info", "-", stdin=text)["certain"])
                self.assertEqual(self.rows("-", stdin=text), ".S#./#.../###G")

    def test_numbers_that_agree_with_the_gaps_or_give_the_size(self):
        for numbers in ["3 5\n1 0\n1 4\n", "5 3\n", "5\n3\n"]:
            info = self.json("info", "-", stdin=numbers + "#####\n.....\n#####\n")
            self.assertEqual((info["certain"], info["goal"]), (True, [4, 1]))

    def test_numbers_that_fit_no_way_of_counting(self):
        info = self.json("info", "-", stdin="#####\n.....\n#####\n\n11\n13\n")
        self.assertIn("set both ends yourself", info["notes"][0])

    def test_a_list_of_cells_may_hold_the_ends(self):
        text = "3 8\n0 0\n0 1\n0 2\n1 2\n.;.;.\n#;#;.\n" + "#;#;#\n" * 6
        self.assertIn("set both ends yourself", self.json("info", "-", stdin=text)["notes"][0])

    def test_ends_beside_an_unclear_matrix_are_no_puzzle(self):
        text = '{"maze": [[7,0,1,0],[1,0,0,0],[1,1,1,0]],\n"start": [0, 1],\n"goal": [2, 3]}'
        self.assert_refused(["info", "-"], "“7” in column", stdin=text)

    def test_entrance_and_exit_in_another_language(self):
        info = self.json("info", self.write("laberinto.txt", "S.#\n..E\n"))
        self.assertEqual(advice(info["notes"][0]), ["--from", "2,1", "--to", "0,0"])

    def test_the_usual_wall_beside_a_named_one(self):
        for text, flag in [("*X*\n***\n", "*=floor"), ("XXXX\n#..G\n", "#=start")]:
            info = self.json("info", "-", "--symbol", "X=wall", stdin=text)
            self.assertEqual(advice(info["notes"][0]), ["--symbol", flag])

    def test_corridors_of_stars_within_a_named_frame(self):
        text = "+----+\n|S** |\n|  *F|\n+----+\n"
        frame = [f"--symbol={symbol}=wall" for symbol in "+-|"]
        flags = frame + advice(self.json("info", "-", *frame, stdin=text)["notes"][0])
        self.assertEqual(self.rows("-", *flags, stdin=text), "######/#S..##/###.G#/######")
        self.assertTrue(self.json("info", "-", *frame, "--symbol=*=wall", stdin=text)["certain"])

    def test_rows_as_the_items_of_an_array(self):
        text = 'row[0] = "S.#";\nrow[1] = "#..";\nrow[2] = "##G";\n'
        self.assertEqual(self.rows("-", stdin=text), "S.#/#../##G")

    def test_a_size_with_an_x(self):
        self.assertEqual(
            self.rows("-", stdin="10x2\n0000000001\n0000000000\n"), "." * 9 + "#/" + "." * 10
        )

    def test_a_maze_without_a_path_is_no_doubt(self):
        self.assertTrue(self.json("info", "-", stdin="S.#.\n..#G\n")["certain"])

    def test_one_edge_among_other_text(self):
        self.assertFalse(self.json("info", "-", stdin="Tool version 2.5\nnotes\nend\n")["certain"])

    def test_named_ends_however_they_are_set_out(self):
        grid = "....\n.##.\n....\n"
        info = self.json("info", "-", stdin=grid + "Entry: ['0', '0']\nExit: ['3', '2']\n")
        self.assertEqual((info["start"], info["goal"]), ([0, 0], [3, 2]))
        info = self.json("info", "-", stdin=grid + "Entry <0 | 0>\nExit <3 | 2>\n")
        self.assertFalse(info["certain"])

    def test_an_outer_wall_without_a_digit(self):
        text = "|||||\n|000|\n|0|0|\n|||||\n"
        self.assertEqual(
            self.rows("-", "--symbol", "|=wall", stdin=text), "#####/#...#/#.#.#/#####"
        )

    def test_a_size_and_ends_are_no_matrix(self):
        result = self.cli("info", "-", stdin="3 2\n0 0\n2 0\nL-|\nL__\n", status=2)
        self.assertIn("no maze in a layout", result.stderr)

    def test_a_row_of_digit_walls_gives_no_end(self):
        text = " 000000\n    0 0\n000 0 0\n0     0\n0000000\n"
        self.assertTrue(self.json("info", "-", "--symbol", "0=wall", stdin=text)["certain"])

    def test_a_list_of_cells_is_no_certain_graph(self):
        cells = "".join(f"{x},17,{x % 3 + 1}\n" for x in range(8, 16))
        for text in ("w,h,kind\n" + cells, cells + "17,17,1\n"):
            self.assertIn("cells of a maze", self.json("info", "-", stdin=text)["notes"][0])
        self.assertTrue(self.json("info", "-", stdin="start: 14\n" + text)["certain"])

    def test_links_below_a_list_of_places(self):
        text = "3\n0 1 0\n1 5 0\n2 9 0\n3 13 0\n4 17 2\n5 21 2\n0-2\n2-3\n"
        self.assertIn("“0-2”", self.json("info", "-", stdin=text)["notes"][0])
        self.assertFalse(self.json("info", "-", stdin=text)["certain"])

    def test_a_line_for_each_room(self):
        info = self.json("info", "-", "--symbol=1=wall", stdin="1,0,0,0\n0,0,0,0\n0,0,1,0\n" * 8)
        self.assertIn("long and narrow", info["notes"][0])

    def test_headings_that_pass_for_rows(self):
        self.assertEqual(self.rows("-", stdin="4 3 1\n111\n000\n101\n111\n"), "###/S.G/#.#/###")
        text = "Start,3,1,,,\nGoal,1,1,,,\n" + "1,1,1,1,1,1\n1,0,0,0,0,1\n1,1,1,1,1,1\n"
        self.assertEqual(self.rows("-", stdin=text), "######/#....#/######")
        self.assertFalse(self.json("info", "-", stdin=text)["certain"])

    def test_a_size_that_a_spreadsheet_has_padded(self):
        self.assertEqual(self.rows("-", stdin="10\t2\t\t\nS\t.\t#\t.\n#\t.\t.\tG\n"), "S.#./#..G")

    def test_quoted_rows_of_letters(self):
        text = '[\n"wwwwwwwww",\n"wOOOwOOOw",\n"wwwwwwwww"\n]\n'
        rows = self.rows("-", "--symbol=w=wall", "--symbol=O=floor", stdin=text)
        self.assertEqual(rows, "#########/#...#...#/#########")

    def test_a_variable_called_start_makes_no_graph(self):
        text = "maze = [\n['S', '.', '#'],\n['#', '.', 'G']\n]\nstart=None;\nfor row in maze:\n"
        self.assertEqual(self.rows("-", stdin=text + "go on\nstop now\n"), "S.#/#.G")

    def test_one_underscore_draws_no_wall(self):
        self.assert_refused(["info", "-"], "“!” in column", stdin="#####\n# ! #\n#   _\n#####\n")

    def test_a_frame_is_no_room(self):
        text = "+-----+\n|S.*..|\n|..*..|\n|....G|\n+-----+\n"
        result = self.cli("info", "-", stdin=text, status=2)
        self.assertIn("not a known maze symbol", result.stderr)

    def test_a_second_matrix(self):
        text = "a = [[0,1,0],\n[0,0,0]]\nb = [[0,0,0],\n[1,1,0]]\n"
        self.assertIn("left out", self.json("info", "-", stdin=text)["notes"][0])

    def test_two_matrices_on_one_line(self):
        text = '{"across": [[1,0,0,1],[1,1,0,1]], "down": [[1,1,1],[0,1,0]]}'
        self.assertIn("several matrices", self.json("info", "-", stdin=text)["notes"][0])

    def test_ends_side_by_side(self):
        rows = ["#" * 12, *["#" + "." * 10 + "#"] * 7, "#" * 10 + "SG"]
        self.assertIn("side by side", self.json("info", "-", stdin="\n".join(rows))["notes"][0])

    def test_one_row_too_long(self):
        text = "#####\n#S   #\n### #\n#G  #\n#####\n"
        self.assertIn("Line 2 is longer", self.json("info", "-", stdin=text)["notes"][0])

    def test_short_rows_that_leave_the_gaps(self):
        info = self.json("info", "-", stdin="#######\n#   #\n# ### #\n#   #\n#######\n")
        self.assertFalse(info["certain"])
        self.assertIn("Line 2 is short", info["notes"][0])
        self.assertTrue(self.json("info", "-", stdin="#####\n    #\n#    \n#####\n")["certain"])

    def test_a_board_of_closed_boxes(self):
        info = self.json("info", "-", stdin=" _" * 5 + "\n" + ("|_" * 5 + "|\n") * 5)
        self.assertIn("25 separate pieces", info["notes"][0])

    def test_code_and_data_without_a_grid(self):
        cell = '[\n{\n"wall": true,\n"seen": false\n},\n{"wall": false},\n{"wall": true}\n]'
        for text in [
            f"[\n{cell},\n{cell}\n]\n",
            "footprint: [[0.2, 0.3], [-0.2, 0.3]]",
            '{"m": [\n[\n{\n"cost": 1, "to": "e,s"\n},\n{\n"cost": 1, "to": "w,s"\n}\n]\n]}',
            '{"walls": [[1, 2], [3], [4, 5]]}',
            '{"size": 5, "walls": [[0, 1], [1, 1], [2, 1], [1, 3], [2, 3], [0, 0], [1, 0]]}',
            "[[0, 0, [0, 0, 0]], [0, 1, [255, 255, 255]], [0, 2, [0, 0, 0]], [0, 3, [0, 0, 0]]]",
            "1, 20, 26\n2, 29, 22, 12\n3, 33\n4, 44, 29, 15\n5, 9, 8\n6, 12, 40, 7\n",
            '{"rows": 1, "cells": [{"north": true}]}',
            "import maze\nrows = 5\ncols = 6\nif d == 'W':\n    go(1)\nseed = 7\n",
            "".join(f"{i} {i + 5} {i + 9}\n" for i in range(12)) + "0 8\n" * 13,
        ]:
            message = self.cli("info", "-", stdin=text, status=2).stderr
            self.assertIn("no grid was found", message)
            self.assertNotIn("--", message)

    def test_symbols_name_no_nodes(self):
        self.assert_refused(
            ["info", "-"], "“-” in column", stdin=". . - -\n- . - -\n. . . -\n- - . .\n"
        )

    def test_axes_in_a_comment_are_no_thin_walls(self):
        text = "/*\n-|---> y\n |\n |\n*/\nint m[2][4] = {{0, 1, 0, 0}, {0, 0, 0, 0}};\n"
        self.assertEqual(self.rows("-", stdin=text), ".#../....")

    def test_blank_cells_at_the_edge(self):
        for text, rows in [
            ('m = [\n["#", "S", " "],\n[" ", "#", " "],\n]\n', "#S./.#."),
            ("#, ,#,\n#,S,#,\n , , ,\n", "#.#/#S#/..."),
            ('X," ",X\nX,S,X\n', "#.#/#S#"),
        ]:
            self.assertEqual(self.rows("-", stdin=text), rows)
        self.assertFalse(self.json("info", "-", stdin="#S# \n#   \n  G \n")["certain"])
        around = "##G \n### \nS#  \n# # \n### \n"
        self.assertIn("write them as dots", self.json("info", "-", stdin=around)["notes"][0])
        self.assertIn("another size", self.json("info", "-", stdin="2 4\n#S#\n  G\n")["notes"][0])
        self.assertTrue(self.json("info", "-", stdin="#S# \n# # \n#G# \n")["certain"])

    def test_a_stray_column_is_no_maze(self):
        self.assert_refused(["info", "-"], "no maze", stdin="some words\n0\ne\n")

    def test_no_advice_that_would_fail(self):
        message = self.cli("info", "-", stdin="3 3\n# M #\n# . .\nK . #\n", status=2).stderr
        self.assertNotIn("--kind", message)

    def test_several_mazes_in_code(self):
        maze = "[\n['#','.','#'],\n['#','.','#'],\n],\n"
        self.assert_refused(["info", "-"], "several mazes", stdin=f"m = [\n{maze}{maze}]\n")

    def test_a_count_of_rows_is_not_our_key(self):
        text = '{"rows": 2, "grid": [[0,1,0],[0,0,1]]}'
        self.assertEqual(self.rows("-", stdin=text), ".#./..#")

    def test_commands_without_notes_warn(self):
        result = self.cli("convert", "-", "-o", "a.maze", stdin="SG.GE\n")
        self.assertIn("could mark the goal", result.stderr)

    def test_a_binary_file_gets_no_advice_on_encodings(self):
        result = self.cli("info", self.write("a.txt", gzip.compress(b"S.G\n")), status=2)
        self.assertIn("not text", result.stderr)
        self.assertNotIn("encoding", result.stderr)


class Rooms(ImportTest):
    def test_each_list_gives_the_same_maze(self):
        pyamaze = '"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0\n'
        for text in ["  cell  ,E,W,N,S\n" + pyamaze, "D3\nD6\n", "13 3\n13 6\n", "2c\n29\n"]:
            with self.subTest(text):
                self.assertEqual(self.rows("-", stdin=text), ROOMS)

    def test_pyamaze_columns_go_by_their_heading(self):
        text = (
            ",S,N,cell,W,E,seen\n"
            '0,0,0,"(1, 1)",0,1.0,yes\n1,0,0,"(2, 1)",0,1,\n'
            '2,1,0,"(1, 2)",1,0,7\n3,0,1,"(2, 2)",1,0,no\n'
        )
        self.assertEqual(self.rows("-", stdin=text), ROOMS)
        self.assert_refused(["info", "-"], "Line 1: The heading", stdin=text.replace("W", "X"))

    def test_codes_in_a_list_of_lists(self):
        text = '{"cells": [[13, 5, 3], [13, 5, 6]]}'
        self.assertEqual(self.rows("-", stdin=text), "#######/#.....#/#####.#/#.....#/#######")

    def test_a_list_from_one_with_another_order_of_sides(self):
        text = "1 1 1 1 1 0\n1 2 1 1 1 0\n2 1 0 1 0 1\n2 2 1 0 0 1\n"
        self.assertEqual(self.rows("-", stdin=text), ROOMS)

    def test_a_damaged_room_is_named(self):
        self.assert_refused(["info", "-"], "Line 2: A room", stdin='c,E,W,N,S\n"(1, 1)",?,0,0,0\n')

    def test_a_row_with_a_code_above_15_is_not_left_out(self):
        text = "9 5 5 5 3\n10 13 1 7 10\n10 11 10 9 6\n12 20 6 12 39\n"
        self.assert_refused(["info", "-"], "Line 4: This row of rooms", stdin=text)

    def test_mms_counts_from_the_bottom(self):
        lines = [f"{x} {y} {y} {x // 3} {1 - y} {int(x == 0)}\n" for x in range(4) for y in (0, 1)]
        lines[:2] = ["0 0 0 1 1 1\n", "0 1 1 0 0 1\n"]
        lines[2] = "1 0 0 0 1 1\n"
        rows = self.rows("-", stdin="".join(lines))
        self.assertEqual(rows, "#########/#.......#/#.#.#.#.#/#.#.....#/#########")
        self.assert_refused(["info", "-"], "lacks 1 of", stdin="".join(lines[1:]))
        self.assert_refused(["info", "-"], "listed twice", stdin="".join(lines + lines[:1]))

    def test_codes_by_column_or_from_the_bottom(self):
        for text in ["13 13\n6 3\n", "13 6\n13 3\n", "13 13\n3 6\n"]:
            with self.subTest(text):
                flags = advice(self.json("info", "-", stdin=text)["notes"][0])
                self.assertTrue(self.json("info", "-", *flags, stdin=text)["certain"])
                self.assertEqual(self.rows("-", *flags, stdin=text), ROOMS)
        self.assert_refused(["info", "-", "--north", "3"], "1, 2, 4 or 8", stdin="D3\nD6\n")

    def test_a_route_checks_the_ends(self):
        self.assertTrue(self.json("info", "-", stdin="D3\nD6\n\n0,0\n0,1\nESW\n")["certain"])
        self.assertFalse(self.json("info", "-", stdin="D3\nD6\n\n0,0\n1,0\nESW\n")["certain"])


class RobotMaps(ImportTest):
    def setUp(self):
        super().setUp()
        self.write("a.pgm", b"P5\n# a comment\n3 2\n255\n" + bytes([254, 0, 205, 254, 254, 254]))

    def read(self, yaml, *flags):
        return self.rows(self.write("a.yaml", yaml), *flags)

    def test_what_the_keys_mean(self):
        self.assertEqual(self.read(YAML + THRESHOLDS), ".##/...")
        self.assertEqual(self.read(YAML + THRESHOLDS, "--unknown", "floor"), ".#./...")
        self.assertEqual(self.read(YAML + "free_thresh: 0.25 # more\n"), ".#./...")
        self.assertEqual(self.read(YAML.replace("negate: 0", "negate: true")), "#.#/###")
        self.assertEqual(self.read(YAML + "mode: raw\n"), "#.#/###")
        scale = "mode: scale\nfree_thresh: 0.1\noccupied_thresh: 0.3\n"
        self.assertEqual(self.read(YAML + scale), ".#5/...")

    def test_a_threshold_that_frees_unknown_space_is_noted(self):
        for thresholds, count in [("free_thresh: 0.25\n", 1), (THRESHOLDS, 0)]:
            notes = self.json("info", self.write("a.yaml", YAML + thresholds))["notes"]
            self.assertEqual(" ".join(notes).count("free_thresh"), count)

    def test_a_stale_path_and_a_list_of_lines(self):
        yaml = (
            '---\r\nimage: "/old home/a.pgm"\r\norigin:\r\n- 1\r\n- 2\r\n- 0\r\nresolution: 1\r\n'
        )
        self.assertEqual(self.json("info", self.write("a.yaml", yaml))["origin"], [1, 2, 0])

    def test_the_scale_is_used_and_saved(self):
        self.cli("convert", self.write("a.yaml", YAML), "-o", "a.maze")
        self.assertEqual(json.loads((self.folder / "a.maze").read_text())["version"], 2)
        self.assertEqual(self.json("info", "a.maze")["origin"], [-1, 2.5, 0])
        for name in ["a.yaml", "a.maze"]:
            self.assertEqual(self.json("solve", name, "--from=0,0", "--to=2,1")["metres"], 0.75)
        self.assertIn("scale", self.cli("convert", "a.maze", "-o", "a.txt").stderr)

    def test_refusals(self):
        for yaml, cause in [
            (YAML + "floors:\n  a: 1\n", "Line 5: “floors:”"),
            (YAML + "negate: 1\n", "twice"),
            (YAML + "mode: other\n", "trinary"),
            (YAML + "free_thresh: 19\n", "from 0 to 1"),
            (YAML.replace("0.25", "0,25"), "Line 2"),
            (YAML.replace("a.pgm", "b.pgm"), "“b.pgm”"),
            (YAML.replace("a.pgm", "a.yaml"), "not a PGM"),
        ]:
            self.assert_refused(["info", self.write("a.yaml", yaml)], cause)

    def test_a_map_without_floor(self):
        info = self.json("info", self.write("a.yaml", YAML + "free_thresh: 0\n"))
        self.assertFalse(info["certain"])
        self.assertIn("Every cell", info["notes"][0])

    def test_a_picture_in_colour_and_a_pasted_space(self):
        self.write("a.pgm", b"P6 2 1 255 " + bytes([255, 250, 245, 90, 0, 0]))
        self.assertEqual(self.read(YAML.replace(": ", ":\u00a0")), ".#")

    def test_a_pgm_alone(self):
        self.assertEqual(self.rows("a.pgm"), ".##/...")
        self.assertEqual(self.rows("-", stdin="P2 2 1 15 0 15"), "#.")
        self.assertEqual(self.rows(self.write("b.pgm", b"P5 2 1 65535 \0\xff\xff\0")), "#.")
        self.assert_refused(["info", "-"], "cut short", stdin="P2 2 2 15 0 15 0")
        self.assert_refused(["info", "-"], "limit", stdin="P5 20000 20000 255 ")


class Levels(ImportTest):
    def test_every_encoding(self):
        layers = [CSV_LAYER, layer("".join(f'<tile gid="{tile}"/>' for tile in TILES), "")]
        level = {"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8}
        solid = [{"name": "collides", "value": True}]
        tilesets = [{"firstgid": 1, "tiles": [{"id": i, "properties": solid} for i in (1, 2)]}]
        datas = [{"data": TILES}]
        for name, pack in [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]:
            text = base64.b64encode(pack(PACKED)).decode()
            layers.append(layer(f"\n {text}\n", f'encoding="base64" compression="{name}"'))
            datas.append({"data": text, "encoding": "base64", "compression": name})
        texts = [tmx(one) for one in layers] + [
            json.dumps({**level, "tilesets": tilesets, "layers": [{"layers": [{**level, **data}]}]})
            for data in datas
        ]
        for text in texts:
            with self.subTest(text):
                self.assertEqual(self.rows("-", stdin=text), ".#./#.#")

    def test_a_tileset_in_a_file_of_its_own(self):
        self.write("a.tmx", tmx(CSV_LAYER, '<tileset firstgid="1" source="../old/a.tsx"/>'))
        self.assert_refused(["info", "a.tmx"], "a.tsx")
        self.assertEqual(self.rows("a.tmx", "--layer", "A"), "##./###")
        self.write("a.tsx", f"<tileset>{TILESET}</tileset>")
        self.assertEqual(self.rows("a.tmx"), ".#./#.#")

    def test_objects(self):
        shape = '<object x="16" y="0" width="8" height="16"/>'
        text = tmx(f'{CSV_LAYER}<objectgroup name="Walls">{shape}</objectgroup>')
        flags = advice(self.json("info", "-", stdin=text)["notes"][0])
        self.assertEqual(self.rows("-", *flags, stdin=text), "..#/..#")
        turned = text.replace('x="16"', 'x="16" rotation="30"')
        self.assertFalse(self.json("info", "-", *flags, stdin=turned)["certain"])

    def test_a_layer_or_an_object_may_collide(self):
        solid = '<properties><property name="collides" value="true"/></properties>'
        box = '<object x="{}" y="0" width="8" height="8">{}</object>'
        objects = f"<objectgroup>{box.format(0, solid)}{box.format(16, '')}</objectgroup>"
        self.assertEqual(self.rows("-", stdin=tmx(CSV_LAYER + objects)), "##./#.#")
        whole = CSV_LAYER.replace("<data", solid + "<data")
        self.assertEqual(self.rows("-", stdin=tmx(whole)), "##./###")
        level = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
        solid = {"properties": {"solid": True}}
        shapes = [{"x": 8, "width": 8, "height": 8, **solid}, {"y": 8, "width": 8, "height": 8}]
        layers = [{**level, **solid, "data": [0, 0, 0, 1]}, {"objects": shapes}]
        self.assertEqual(self.rows("-", stdin=json.dumps({**level, "layers": layers})), ".#/.#")

    def test_an_object_may_be_called_a_wall(self):
        for key in ["name", "type", "class"]:
            shapes = [{"x": 0, key: "Wall"}, {"x": 16, key: "player"}]
            box = '<object x="{x}" y="0" width="8" height="8" %s="{%s}"/>' % (key, key)
            objects = "".join(box.format(**shape) for shape in shapes)
            text = tmx(f"<objectgroup>{objects}</objectgroup>")
            self.assertEqual(self.rows("-", stdin=text), "#../...")
            self.assertIn("any start or goal", self.json("info", "-", stdin=text)["notes"][-1])
            layers = [{"objects": [{"width": 8, "height": 8, **shape} for shape in shapes]}]
            level = {"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": layers}
            self.assertEqual(self.rows("-", stdin=json.dumps(level)), "#../...")

    def test_ground_that_passes_for_wall(self):
        text = tmx(layer("2,0,0,0,0,0") + layer("0,2,2,0,0,0").replace('"A"', '"B"'))
        flags = advice(self.json("info", "-", stdin=text)["notes"][0])
        self.assertEqual(self.rows("-", *flags, stdin=text), "#../...")
        for tiles in ["1,1,1,2,2,2", "0,1,1,2,2,2,1,1,0"]:
            text = tmx(layer(tiles)).replace('height="2"', f'height="{(len(tiles) + 1) // 6}"')
            info = self.json("info", "-", "--layer", "A", stdin=text)
            self.assertIn("both walls and ground", info["notes"][0])

    def test_an_infinite_level(self):
        chunks = (
            '<chunk x="-2" y="0" width="2" height="1">0,2</chunk>'
            '<chunk x="0" y="1" width="2" height="1">1,2</chunk>'
        )
        self.assertEqual(self.rows("-", stdin=tmx(layer(chunks), more='infinite="1"')), "#../..#")

    def test_refusals(self):
        bomb = base64.b64encode(zlib.compress(bytes(10**6))).decode()
        for text, cause in [
            (tmx(CSV_LAYER).replace("orthogonal", "hexagonal"), "“hexagonal”"),
            (tmx(layer(bomb, 'encoding="base64" compression="zlib"')), "3 × 2 tiles"),
            (tmx(layer("1,2,3")), "3 × 2 tiles"),
            (tmx(CSV_LAYER).replace('width="3"', 'width=""', 1), "“width”"),
            ('```json\n{"tilewidth": 8, "layers": []}\n```\n', "not valid JSON"),
            (tmx(CSV_LAYER, ""), "from “A”"),
            (tmx(CSV_LAYER)[:-6], "cut short"),
        ]:
            self.assert_refused(["info", "-"], cause, stdin=text)
        self.assert_refused(["info", "-", "--layer", "B"], "no layer “B”", stdin=tmx(CSV_LAYER))


class Radius(ImportTest):
    PILLAR = ".......\n.......\nS..#..G\n.......\n.......\n"

    def test_it_is_kept_and_drawn(self):
        self.cli("convert", self.write("a.txt", self.PILLAR), "-o", "a.maze")
        self.assertEqual(self.json("solve", "a.maze")["path_moves"], 8)
        document = json.loads((self.folder / "a.maze").read_text())
        document.update(version=2, kind="grid", search={"radius": 1})
        self.cli("convert", self.write("a.maze", json.dumps(document)), "-o", "b.maze")
        self.assertEqual(json.loads((self.folder / "b.maze").read_text())["version"], 2)
        self.assertEqual(self.json("solve", "b.maze")["path_moves"], 10)
        self.assertEqual(self.json("info", "b.maze", "--radius", "1.5")["margin"], 8)
        self.cli("bench", "b.maze", "--random", "30", "--seed", "1")
        for radius in "01":
            self.cli("render", "b.maze", "--radius", radius, "-o", f"{radius}.svg")
        plain, wide = (
            set(re.findall(r"rgb\(.*?\)", (self.folder / f"{radius}.svg").read_text()))
            for radius in "01"
        )
        self.assertTrue(any(colour.startswith("rgb(71.3") for colour in wide - plain))

    def test_refusals(self):
        solve = ["solve", self.write("a.txt", self.PILLAR), "--radius"]
        self.assert_refused([*solve, "3"], "The start (0, 2) is too near a wall")
        self.assert_refused([*solve, "1", "--to", "4,2"], "The goal (4, 2) is too near a wall")
        self.assert_refused([*solve, "0.2m"], "no scale")


@unittest.skipUnless(IMPORTS.is_dir(), "MAZELENS_TEST_DATA has no folder of imports")
class PublicImports(CliTest):
    CAUSES = {
        "comment-header.txt": "no maze",
        "grid.npy": "NumPy",
        "sheet.ods": "CSV",
        "cell-objects.json": "no grid",
        "wall-list.txt": "no grid",
        "two-levels.txt": "several mazes",
        "one-line.txt": "One line",
    }

    def check_reading(self, row, arguments):
        info = self.json("info", *arguments)
        for key in ["width", "height", "walls"]:
            self.assertEqual(info[key], int(row[key]), key)
        if row["moves"]:
            result = self.json("solve", *arguments)
            ends = [",".join(map(str, result["path"][i])) for i in (0, -1)]
            self.assertEqual(ends, [row["start"], row["goal"]])
            self.assertEqual(result["path_moves"], int(row["moves"]))

    def check(self, row):
        arguments = [IMPORTS / row["file"], *row["options"].split()]
        if row["outcome"] == "refused":
            message = self.cli("info", *arguments, status=2).stderr
            self.assertIn(self.CAUSES[row["file"]], message)
            self.assertNotRegex(message, "--symbol|encoding")
            return
        info = self.json("info", *arguments)
        self.assertEqual(info["certain"], row["outcome"] == "read", info["notes"])
        if row["outcome"] == "read":
            self.check_reading(row, arguments)
        elif row["width"]:
            self.check_reading(row, arguments + advice(info["notes"][0]))

    def test_expected(self):
        with open(IMPORTS / "expected.tsv", encoding="utf-8", newline="") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(row["file"]):
                self.check(row)

    def test_what_is_missing_is_named(self):
        self.assert_refused(["info", IMPORTS / "sewers.tmx"], "“Bottom”, “Top”")
        self.assert_refused(["info", IMPORTS / "star-floor.c"], "“*”")
