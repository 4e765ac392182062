"""The search tree in figures and handouts, read back as text and held against runs by hand."""

import re
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

from cli import CliTest

# A* opens G at 9, and then replaces it. IDA* has the thresholds 3, 4 and 5.
GRAPH = "start: S\ngoal: G\nS A 1\nS G 9\nA B 2\nB G 2\nh: S=3, A=3, B=2, G=0\n"
SUM = re.compile(r"\d+\+\d+=\d+")


@unittest.skipUnless(shutil.which("pdftotext"), "poppler-utils is not installed")
class Trees(CliTest):
    def pages(self, command, *options, problem=GRAPH):
        self.cli(command, "-", "-o", "a.pdf", *options, stdin=problem)
        text = subprocess.check_output(["pdftotext", self.folder / "a.pdf", "-"], encoding="utf-8")
        return text.split("\f")[:-1]

    def sums(self, *options):
        return [sorted(SUM.findall(page)) for page in self.pages("render", *options)]

    def test_a_frame_has_the_nodes_made_so_far(self):
        made = [["0+3=3"], ["1+3=4", "9+0=9"], ["3+2=5"], ["5+0=5"], []]
        grown = [sorted(sum(made[: step + 1], [])) for step in range(5)]
        self.assertEqual(self.sums("--view=tree", "--frames"), grown)
        self.assertEqual(self.sums("--view=both"), grown[-1:])
        self.assertEqual(self.sums("--view=problem"), [[]])

    def test_each_iteration_has_all_its_cut_offs(self):
        trees = [
            ["0+3=3", "1+3=4", "9+0=9"],
            ["0+3=3", "1+3=4", "3+2=5", "9+0=9"],
            ["0+3=3", "1+3=4", "3+2=5", "5+0=5"],
        ]
        self.assertEqual(self.sums("--view=tree", "--iterations", "--algorithm=ida"), trees)

    def test_a_large_tree_gives_way_to_a_path(self):
        room = "S" + ("." * 90 + "\n")[1:] + ("." * 90 + "\n") * 88 + "." * 89 + "G"
        [page] = self.pages("render", "--view=tree", "--algorithm=bfs", problem=room)
        self.assertIn("only a path and its siblings", page)

    def test_every_format_and_a_wrong_view(self):
        self.cli("render", "-", "-o", "a.svg", "--view=BOTH", stdin=GRAPH.replace("A", "<A&>"))
        self.assertTrue(ElementTree.parse(self.folder / "a.svg").getroot().tag.endswith("svg"))
        self.cli("render", "-", "-o", "a.png", "--view=tree", "--compare=dfs,bi-astar", stdin=GRAPH)
        self.assertEqual((self.folder / "a.png").read_bytes()[1:4], b"PNG")
        self.assert_refused(["render", "-", "-o", "b.png", "--view=x"], "tree or both", stdin=GRAPH)

    def test_the_key_has_the_trees_and_the_worksheet_none(self):
        trees = "".join(self.pages("handout", "--algorithm=ida")).split("Search tree")[1]
        self.assertEqual(sorted(re.findall(r"threshold (\d)", trees)), ["3", "4", "5"])
        self.assertEqual(len(SUM.findall(trees)), 11)
        self.assertNotIn("Search tree", "".join(self.pages("handout", "--blank")))

    def test_a_key_leaves_out_a_tree_that_could_not_be_read(self):
        key = "".join(self.pages("handout", problem="S" + "." * 40 + "G"))
        self.assertIn("Result", key)
        self.assertNotIn("Search tree", key)
