"""Figures and handouts of graphs, and the rulers of grids, read back from the PDF as text."""

import re
import subprocess
from xml.etree import ElementTree

from cli import CliTest

# A* takes S, B, C and A; with reopening it takes C again, and the path costs 7.
REOPENED = "start: S\ngoal: G\nS -> A 2\nS -> B 1\nA -> C 1\nB -> C 4\nC -> G 4\nh: S=3, A=5, B=1\n"
ROOM = "S..\n.#G\n"


class Drawings(CliTest):
    def read(self, command: str, *options: str, stdin: str = REOPENED) -> str:
        self.cli(command, "-", "-o", "out.pdf", *options, stdin=stdin)
        reader = ["pdftotext", "-layout", "-enc", "UTF-8", str(self.folder / "out.pdf"), "-"]
        return subprocess.check_output(reader, encoding="utf-8")

    def test_values_and_order(self) -> None:
        text = self.read("render", "--values", "--numbers", "--legend", "--repeats=reopen")
        squeezed = text.replace(" ", "")
        for part in ("0+3=3", "2+5=7", "1+1=2", "3+0=3", "7+0=7", "3,5", "hfallsbymorethan"):
            self.assertIn(part, squeezed)

    def test_the_goal_shows_the_path_and_not_a_cut_off(self) -> None:
        graph = "start: S\ngoal: G\nS -> G 9\nS -> X 1\nX -> G 2\nh: X=1\n"
        text = self.read("render", "--values", "--algorithm=ida", stdin=graph).replace(" ", "")
        self.assertIn("3+0=3", text)
        self.assertNotIn("9+0=9", text)

    def test_frames(self) -> None:
        self.assertEqual(self.read("render", "--frames").count("\f"), 6)

    def test_names_stay_text(self) -> None:
        graph = 'start: "<b>&amp;"\ngoal: 北京\n"<b>&amp;" 北京 2\n'
        for command in ("render", "handout"):
            text = self.read(command, stdin=graph)
            self.assertIn("<b>&amp;", text)
            self.assertIn("北京", text)
        self.cli("render", "-", "-o", "out.svg", stdin=graph)
        self.assertTrue(ElementTree.parse(self.folder / "out.svg").getroot().tag.endswith("svg"))

    def test_a_worksheet_has_the_table_and_no_answer(self) -> None:
        sheet = self.read("handout", "--blank")
        self.assertRegex(sheet, r"Table of h\s+A +B +C +G +S\s+5 +1 +0 +0 +3\s")
        for answer in ("2+5=7", "hfallsby"):
            self.assertNotIn(answer, sheet.replace(" ", ""))
            self.assertIn(answer, self.read("handout").replace(" ", ""))
        self.assertNotIn("Table of h", self.read("handout", "--algorithm=bfs"))

    def test_a_large_graph_is_drawn_but_gets_no_handout(self) -> None:
        self.cli("generate", "--kind=graph", "--nodes=20000", "--seed=1", "-o", "big.edges")
        self.cli("render", "big.edges", "-o", "big.png", "--width=400")
        self.assert_refused(["handout", "big.edges", "-o", "out.pdf"], "20,000 nodes")

    def test_generated_graphs(self) -> None:
        for table, admissible, consistent in (
            ("consistent", True, True),
            ("inconsistent", True, False),
            ("overestimating", False, False),
        ):
            options = ["--kind=graph", "--nodes=11", "--seed=4", "--table", table]
            self.cli("generate", *options, "-o", "made.maze")
            info = self.json("info", "made.maze")
            facts = [info[key] for key in ("nodes", "admissible", "consistent")]
            self.assertEqual(facts, [11, admissible, consistent])
        self.assert_refused(["generate", "--nodes=5", "-o", "a.maze"], "--kind graph")
        self.assert_refused(["generate", "--kind=graph", "--size=3x3", "-o", "a.maze"], "--nodes")
        self.assert_refused(["generate", "--kind=graph", "--table=odd", "-o", "a.maze"], "“odd”")

    def test_rulers_follow_the_notation(self) -> None:
        for options, columns, rows in (
            ([], "012x", "01y"),
            (["--count-from=1"], "123x", "12y"),
            (["--notation=xy-up"], "012x", "10y"),
            (["--notation=rc", "--count-from=1"], "123c", "12r"),
            (["--notation=a1"], "ABC", "12"),
        ):
            with self.subTest(options):
                text = self.read("render", "--step=0", "--coordinates", *options, stdin=ROOM)
                labels = re.sub(r"[\sSG]", "", text.split("step 0")[1])
                self.assertEqual(labels, columns + rows)

    def test_cells_show_their_letters(self) -> None:
        text = self.read("render", "--step=0", "--coordinates", "--notation=letters", stdin=ROOM)
        self.assertEqual(sorted(text.split("step 0")[1].split()), list("ABCDE"))
