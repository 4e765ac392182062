"""Hand-worked answers whose verdict turns on one remark, number or name."""

import re
import textwrap
import unittest

import homework
from homework import Problem
from test_styles import check

MAZE = homework.maze(
    "maze.txt", ["#.....##", ".#......", "...#G#.#", "....#S..", ".#.....#", "...#...."]
)
# Each step of A* with its g and h. The goal, (4,2), is step 9 and costs 6.
STEPS = [("(5,3)", 0, 2), ("(5,4)", 1, 3), ("(4,4)", 2, 2), ("(6,3)", 1, 3), ("(6,2)", 2, 2)]
STEPS += [("(6,1)", 3, 3), ("(5,1)", 4, 2), ("(4,1)", 5, 1)]
CELLS = [cell for cell, _, _ in STEPS]
ORDER = ", ".join(CELLS)
PATH = "(5,3) (6,3) (6,2) (6,1) (5,1) (4,1) (4,2)"
RIGHT, UNREAD = "right", "unread"


def graph(edges: str) -> Problem:
    return Problem("g.edges", edges, "S", "G", {}, {})


def lines(form: str, count: int = len(STEPS), false_step: int = 0) -> str:
    return "".join(
        form.format(n=n, cell=cell, g=g + 2 * (n == false_step), h=h, f=g + h) + "\n"
        for n, (cell, g, h) in enumerate(STEPS[:count], 1)
    )


class Answers(unittest.TestCase):
    def expect(
        self, cases: dict[str, str | int], *options: str, problem: Problem = MAZE, by: str = "astar"
    ) -> None:
        """A number is the first wrong step."""
        marks = check(problem, list(cases), by, *options)
        for (text, verdict), mark in zip(cases.items(), marks, strict=True):
            with self.subTest(text):
                self.assertEqual(mark["first_wrong"] or mark["verdict"], verdict, mark)


class Statements(Answers):
    def test_a_remark_decides_nothing(self) -> None:
        prose = "We expand (5,3).\nNext comes (5,4).\nThen (4,4) is taken.\nNow visit (6,3).\n"
        prose += "We expand (6,2).\nNext comes (6,1).\nThen (5,1) is taken.\n"
        self.expect(
            {
                lines("- {cell}", 7) + "I was not sure whether (4,1) counts.": UNREAD,
                ", ".join(CELLS[:7]) + "\n备注：(4,1) 没有被扩展。": UNREAD,
                prose + "Note: (4,1) is never expanded.": UNREAD,
                prose + "Now visit (4,1).\n\nNote: (7,1) is never expanded.": UNREAD,
                lines("Expand {cell}", 7) + "Finally, expand (4,1)": RIGHT,
                ", ".join(CELLS[:2] + CELLS[3:]) + "\nTies arose, as at (3,4).": 5,
            }
        )

    def test_an_answer_that_stops_early(self) -> None:
        self.expect(
            {
                lines("expand {cell}", 5) + "done in 3 ms": 6,
                lines("{n}. {cell}, open: (7,3) (5,5)", 5) + f"Path: {PATH}": 6,
                lines("{cell}", 5) + "and so on...": UNREAD,
                lines("{cell}", 5) + "then 6 1, 5 1, 4 1": UNREAD,
            }
        )

    def test_a_series_of_values_under_any_label(self) -> None:
        cases: dict[str, str | int] = {}
        for form in (
            "{cell} dist = {g}.0",
            "<tr><td>{n}</td><td>{cell}</td><td>{g}</td><td>{h}</td></tr>",
            "{n}\n{cell}\n{g}\n{h}",
            "| {h} || {g} || {cell}",
            "{cell}: f = {g} + {h} = {f}",
        ):
            cases |= {lines(form): RIGHT, lines(form, false_step=5): 5}
        # The lowest f that is left is mostly the step's own, too.
        next_fs = [4, 4, 4, 4, 6, 6, 6, 6]
        cases["".join(f"{cell} best left: {f}\n" for cell, f in zip(CELLS, next_fs))] = RIGHT
        cases["Nr.  Feld   g     h\n" + lines("{n}    {cell}  {g},00  {h},00")] = RIGHT
        for head, form in ((",x,y,g,h\n", "{n},{cell},{g},{h}"), ("", "{n},{cell},{g},{h},{f}")):
            for false_step in (0, 5):
                text = head + lines(form, false_step=false_step).replace("(", "").replace(")", "")
                cases[text] = false_step or RIGHT
        open_list = "Open: (6,3)[{}] (5,4)[4]\n"
        for f, verdict in ((4, RIGHT), (6, UNREAD)):
            tagged = lines("Take {cell}\nOpen: (5,5)[6] (6,4)[6]").split("\n", 2)
            cases[f"{tagged[0]}\n{open_list.format(f)}{tagged[2]}"] = verdict
        form = "Escolho {cell}, longe de (0,5), pois tem {g}."
        cases |= {lines(form): RIGHT, lines(form, false_step=5): UNREAD}
        across = "Step,1,2,3,4,5,6,7,8\nCell," + ",".join(f'"{cell}"' for cell in CELLS)
        cases[across + "\ng,0,1,2,1,2,3,4,5\nh,2,3,2,3,2,4,2,1\n"] = 6
        self.expect(cases)

    def test_one_false_number_never_passes(self) -> None:
        """Each number in «» is true, and is made false in its turn."""
        steps = [(cell, f"«{g}»", f"«{h}»", f"«{g + h}»") for cell, g, h in STEPS]
        forms = [
            "{0} gone {1}, to go {2}\n",
            "pop ({3}, {0})\n",
            "{0}: f = {1} + {2} = {3}\n",
            "({0}, (0,5), {1}, {3})\n",
            "{0} *g* = {1}, *h* = {2}\n",
        ]
        texts = ["".join(form.format(*step) for step in steps) for form in forms]
        texts.append(f"{ORDER}\nSo far: " + " ".join(step[1] for step in steps))
        texts.append(
            "pop (5,3)\n push («4», (5,4))\n push («4», (6,3))\npop (5,4)\n push («4», (4,4))\n"
            " push («6», (5,5))\n push («6», (6,4))\n" + "".join(f"pop {c}\n" for c in CELLS[2:])
        )
        closings = ("Chi phí là «6»", "C^* = «6»", "Out[8]: «6»", "Solved in «6» moves.")
        texts += [f"{ORDER}\n{closing}" for closing in closings]
        texts.append(f"Path: {PATH}\nIts cost: «6»\nOrder: {ORDER}")
        for text in texts:
            parts = re.split("[«»]", text)
            slips = [
                "".join([*parts[:i], str(int(parts[i]) + error), *parts[i + 1 :]])
                for i in range(1, len(parts), 2)
                for error in (1, 3)
            ]
            marks = check(MAZE, ["".join(parts), *slips], "astar")
            self.assertEqual(marks[0]["verdict"], RIGHT, text)
            for slip, mark in zip(slips, marks[1:], strict=True):
                self.assertNotEqual(mark["verdict"], RIGHT, slip)

    def test_the_order_is_no_path(self) -> None:
        steps = lines("Expand {cell}")
        self.expect(
            {
                f"{steps}Order: {ORDER}, (4,2)": RIGHT,
                f"{steps}Path: {ORDER}, (4,2)": 9,
                f"{steps}Camí: {ORDER}, (4,2)": UNREAD,
                f"{steps}Path: (5,3) -> (4,2)": UNREAD,
                f"{steps}PATH {PATH.replace(' ', ' TO ')}": RIGHT,
                f"{steps}PATH {PATH.replace('(6,2) ', '').replace(' ', ' TO ')}": UNREAD,
                f"{steps}That gives the path {PATH.replace('(6,2) ', '')}.": 9,
            }
        )

    def test_the_path_is_no_order(self) -> None:
        """Greedy search could take just the nodes of the path."""
        prose = "We take (5,3), then (6,3), next (6,2), then {}next (6,1), then (5,1), next (4,1). "
        cases: dict[str, str | int] = {
            prose.format("") + f"That is {PATH}": RIGHT,
            prose.format("(7,3), ") + f"That is {PATH}": UNREAD,
        }
        self.expect(cases, by="greedy")

    def test_prose_that_varies_its_words(self) -> None:
        self.expect(
            {
                f"Se expanden {', '.join(CELLS[:-1])} y {CELLS[-1]}.": RIGHT,
                "Order: (5,3), (5,4) and (4,4)": 4,
                "".join(f"{cell}（代价{g}）、" for cell, g, _ in STEPS): RIGHT,
                "First (5,3), next (5,4), then (4,4), next (6,3), then (6,2), next (4,4), "
                "then (6,1), next (5,1), then (4,1).": 6,
            }
        )

    def test_a_step_that_is_taken_up_again(self) -> None:
        edges = "start: S\ngoal: G\nS C 1\nS E 2\nS B 3\nS A 4\nC F 4\nF G 1\n"
        text = "First I opened S. After S I went to C. Next was chosen E. Then I saw B. "
        text += "After B I went to A. Next was chosen F. At last I came to G. Path: S → C → F → G."
        (mark,) = check(graph(edges), [text], "dijkstra")
        self.assertNotEqual(mark["verdict"], "wrong")

    def test_a_cost_after_the_goal_is_announced(self) -> None:
        cases: dict[str, str | int] = {}
        for form in ("Ziel gefunden, Kosten {}", "找到目标，代价为{}", "Toplam maliyet: {}"):
            cases |= {f"{ORDER}\n{form.format(6)}": RIGHT, f"{ORDER}\n{form.format(8)}": 9}
        self.expect(cases)

    def test_a_false_cost_under_unknown_words_does_not_pass(self) -> None:
        forms = ("Celkem — {}.", "Celkem\t{},00", "Out[6]: {}")
        self.expect({f"{ORDER}\n{form.format(8)}": UNREAD for form in forms})

    def test_another_route_after_the_true_cost(self) -> None:
        edges = "start: S\ngoal: G\nS A 1\nA B 1\nB G 1\nS C 2\nC G 7\n"
        text = "S, A, B, C, G\nThe shortest route costs 3; the route S-C-G costs 9."
        self.expect({text: UNREAD}, problem=graph(edges))

    def test_a_value_some_words_after_its_letter(self) -> None:
        text = "We take (5,3). Next comes (5,4). The lowest f is now {}, so (4,4). Then (6,3). "
        text += "We take (6,2). Next comes (6,1). Now (5,1). Then (4,1)."
        self.expect({text.format(4): RIGHT, text.format(3): UNREAD})

    def test_f_is_one_thing_throughout(self) -> None:
        def log(values: list[int]) -> str:
            return "".join(f"take {name} (f={f})\n" for name, f in zip("SABCDEFG", values))

        edges = "start: S\ngoal: G\n" + "".join(
            f"{a} {b} 1\n" for a, b in zip("SABCDEF", "ABCDEFG")
        )
        estimates = "h: S=7, A=6, B=5, C=4, D=3, E=2, F=1\n"
        problem = graph(edges + estimates)
        greedy: dict[str, str | int] = {
            log([7, 6, 5, 4, 3, 2, 1, 0]): RIGHT,
            log([7] * 8): RIGHT,
            log([7, 6, 7, 4, 3, 2, 1, 0]): 3,
        }
        self.expect(greedy, problem=problem, by="greedy")
        blind: dict[str, str | int] = {
            log([0, 1, 2, 3, 4, 5, 6, 7]): RIGHT,
            log([7] * 8): RIGHT,
            log([0, 1, 3, 3, 4, 5, 6, 7]): 3,
        }
        self.expect(blind, problem=problem, by="dijkstra")

    def test_remarks_in_prose(self) -> None:
        prose = "We take (5,3). We take (5,4), level with (6,3). We take (4,4). We take (6,3). "
        rest = "We take (6,2). We take (6,1). We take (5,1). We take (4,1)."
        self.expect({prose + rest: RIGHT, prose + rest.replace("We take (6,2). ", ""): 5})

    def test_a_sentence_ends_a_list(self) -> None:
        text = "(5,3) is expanded. Then comes (5,4), adding (4,4), (5,5). (4,4) is expanded. "
        text += "Then comes (6,3), adding (6,2), (7,3). (6,2) is expanded. Then comes (6,1), "
        text += "adding (5,1), (7,1). (5,1) is expanded. Then comes (4,1)."
        self.expect({text: RIGHT})

    def test_a_tie_does_not_fill_a_gap(self) -> None:
        text = lines("Take {cell}.").replace(".\nTake (6,3)", ", level with (6,3)")
        self.expect({text.replace("\n", " "): UNREAD})

    def test_steps_that_were_not_understood(self) -> None:
        """Each is right, and has something else that could pass for a wrong order or value."""
        rows = "".join(
            f"{axis} " + " ".join(cell[at] for cell in CELLS) + "\n"
            for axis, at in (("x", 1), ("y", 3))
        )
        wiki = "||Node||f||g||h||From||\n" + lines("|{cell}|{f}|{g}|{h}|-|")
        prose = (
            "We take (5,3). It opens (5,4), (6,3). Now for (5,4). That gives (4,4), (5,5), (6,4). "
        )
        prose += "Having done (5,4), go to (4,4). Up next is (6,3). Its parent is (5,3). "
        prose += "We take (6,2). Having done (6,2), go to (6,1). On to (5,1). Last is (4,1)."
        texts = [f"Step 1 2 3 4 5 6 7 8\n{rows}Path: {PATH}", wiki, prose, textwrap.fill(prose, 60)]
        for text, mark in zip(texts, check(MAZE, texts, "astar"), strict=True):
            self.assertNotEqual(mark["verdict"], "wrong", text)

    def test_a_path_after_columns_of_x_and_y(self) -> None:
        table = "n,x,y,g\n" + lines("{n},{cell},{g}").replace("(", "").replace(")", "")
        self.expect(
            {f"{table}Path: {PATH}": RIGHT, f"{table}Path: {PATH.replace('(6,2) ', '')}": 9}
        )

    def test_parents_are_no_order(self) -> None:
        """The slip is an expansion over the threshold, so the parents alone would be right."""
        field = homework.maze("maze.txt", ["S..#G", "##..."])
        cells = ["(0,0)", "(1,0)", "(2,0)", "(2,1)", "(3,1)", "(4,1)", "(4,0)"]
        rows = ["(0,0)"] + [f"{cell} via {parent}" for parent, cell in zip(cells, cells[1:])]
        cases: dict[str, str | int] = {
            "\n".join(rows[:3] + rows): RIGHT,
            "\n".join(rows[:4] + rows): UNREAD,
        }
        self.expect(cases, problem=field, by="ida")

    def test_backing_up_once_is_no_slip(self) -> None:
        field = homework.maze("maze.txt", ["S..", ".#.", "#.G"])
        text = (
            "We go to (0,0). Now we visit (0,1). Dead end, so we return to (0,0). We go to (1,0). "
        )
        text += "Now we visit (2,0). We go to (2,1)."
        self.assertNotEqual(check(field, [text], "ida")[0]["verdict"], "wrong")

    def test_rows_that_are_not_like_the_rest(self) -> None:
        table = "Node   f\n" + lines("{cell}  {f}")
        self.expect(
            {
                table + "Expanded  8": RIGHT,
                table.replace("(4,4)  4", "(4,4)"): RIGHT,
                table.replace("(4,4)  4", "(4,4)  4\n(5,4)"): 4,
            }
        )

    def test_a_copied_table_of_h_is_no_order(self) -> None:
        edges = "start: S\ngoal: G\nS A 5\nS B 1\nS C 4\nB D 1\nD G 1\nA G 1\nC G 9\n"
        graph = Problem(
            "graph.edges", edges + "h: S=3, A=1, B=2, C=5, D=1, G=0\n", "S", "G", {}, {}
        )
        table = "h: S=3, C=5, A=1, B=2, D=1, G=0\n"
        self.expect({table + "Order: S B D G": RIGHT, table + "Order: S B A G": 3}, problem=graph)

    def test_an_iteration_is_not_read_alone(self) -> None:
        """Its cut-offs are listed with nothing but a semicolon before them."""
        text = "Grens 2: (5,3); (5,4), (6,3) af. Grens 4: (5,3), dan (5,4), dan (4,4), dan (6,3), "
        text += "dan (6,2); (5,5), (6,4), (6,1) af. Grens 6: (5,3), dan (6,3), dan (6,2), "
        text += "dan (6,1), dan (5,1), dan (4,1)."
        self.expect({text: UNREAD}, by="ida")

    def test_the_cost_however_it_is_set_out(self) -> None:
        cases: dict[str, str | int] = {}
        verdicts: dict[str, str | int] = {
            "Cost,{}": 9,
            "Coût : {},0": 9,
            '"Total cost";"{}";""': 9,
            "cost =\n\n    {}\n": 9,
            "We reach the goal (4,2) with cost {}.": 9,
            f"Path: {PATH}. Cost: {{}}.": 9,
            "Path length: {}": UNREAD,
            "Cena cesty: {}": UNREAD,
            "Open: (7,3)/6\nTarvitaan {} siirtoa.": UNREAD,
        }
        for form, verdict in verdicts.items():
            text = lines("Expand {cell}") + form
            cases |= {text.format(6): RIGHT, text.format(4): verdict}
        cases[f"Path length 8, in 3 ms\n{ORDER}"] = UNREAD
        cases[f"{ORDER}\n6 expansions, cost 7"] = UNREAD
        cases[f"{ORDER}\nPath length: 7"] = UNREAD  # in cells, or one move too many
        cases[f"{ORDER}\nPath length: 7 cells"] = RIGHT
        cases[f"{ORDER}\nPath length: 7\nCost: 6"] = RIGHT
        cases[f"{ORDER}\nThe goal is unreachable."] = UNREAD
        cases[f"{ORDER}, (4,2) at cost 6.\nPath: {PATH}, total cost 8"] = UNREAD
        self.expect(cases)

    def test_a_path_that_leaves_out_a_cell(self) -> None:
        self.expect(
            {
                f"{ORDER}\nPath: {PATH.replace('(6,2) ', '')}": 9,
                f"{ORDER}\nPath: {PATH.replace('(6,2) ', '(6.2) ')}": UNREAD,
                f"{ORDER}\nPath: (5,3) (6,3) (6,1) (4,1) (4,2)": RIGHT,
            }
        )

    def test_a_value_rounded_to_four_decimals(self) -> None:
        # The root of 13 is 3.605551.
        field = homework.maze("maze.txt", ["S###", ".###", "...G"])
        text = "(0,0) h=3.6056\n(0,1)\n(0,2)\n(1,2)\n(2,2)\n"
        cases: dict[str, str | int] = {text: RIGHT, text.replace("6056", "6058"): 1}
        self.expect(cases, "--heuristic", "euclidean", problem=field)

    def test_thresholds(self) -> None:
        passes = ["(5,3)", ", ".join(CELLS[:5]), "(5,3), (6,3), (6,2), (6,1), (5,1), (4,1)"]
        cases: dict[str, str | int] = {}
        for head, form in (
            ("", "f-limit = {1}\n  expanded: {2}\n"),
            ("", "Kierros {0}, raja {1}: {2}\n"),
            ("| Kierros | Raja | Solmut |\n", "| {0} | {1} | {2} |\n"),
            ("Pass;Bound;Cut;Expanded\n", "{0};{1};(5,5);{2}\n"),
        ):
            for last in (6, 7):
                rows = zip((1, 2, 3), (2, 4, last), passes)
                cases[head + "".join(form.format(*row) for row in rows)] = RIGHT if last == 6 else 7
        flat = ", ".join(passes)
        cases |= {f"Kynnykset: 2, 4, 6\n{flat}": RIGHT, f"Thresholds: 2, 5, 6\n{flat}": 2}
        numbered = zip((1, 2, 3), (2, 4, 6), passes)
        cases["".join("Threshold #{} is {}:\n{}\n".format(*row) for row in numbered)] = RIGHT
        cases[f"Próg 2: {passes[0]}\nPróg 7: {passes[1]}\nPróg 6: {passes[2]}"] = 2
        self.expect(cases, by="ida")

    def test_every_second_step_is_no_answer(self) -> None:
        """Each of the two wordings alone would give a right run."""
        edges = "start: S\ngoal: G\nS A\nS B\nA C\nB D\nC E\nD F\nE G\nF G\n"
        text = "From S, we visit A, next B, we visit C, next D, we visit E, next F."
        self.expect(
            {text: UNREAD}, problem=Problem("graph.edges", edges, "S", "G", {}, {}), by="dfs"
        )

    def test_a_search_too_short_for_a_shape(self) -> None:
        field = homework.maze("maze.txt", ["...", ".SG"])
        cases: dict[str, str | int] = {"pop 1 1\npush 1 0\npush 2 1": UNREAD}
        cases |= {"(1,1)": RIGHT, "(1,1), (1,0), (2,1)\nPath: (1,1), (2,1)": 2}
        self.expect(cases, problem=field)

    def test_a_slip_is_not_taken_for_another_notation(self) -> None:
        """Upside down, the first would be right."""
        field = homework.maze("maze.txt", ["...", "...", ".S.", ".G.", "..."])
        self.expect({"(1,2) (1,1)": UNREAD, "(1,2) (1,3)": RIGHT}, "--any-notation", problem=field)
        self.expect({"1 (1,2) from -\n2 (0,2) from (1,2)": UNREAD}, problem=field)
