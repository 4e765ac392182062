"""Hand-worked answers in which another reading than the one that is meant fits the search too."""

import homework
from homework import Problem
from test_statements import CELLS, MAZE, ORDER, RIGHT, STEPS, UNREAD, Answers, graph
from test_styles import check

# A* takes Oak, Birch, Cedar, Elm and Fir, and finds Oak, Birch, Elm, Fir at a cost of 5.
TOWNS = Problem(
    "towns.edges",
    "start: Oak\ngoal: Fir\nOak Birch 1\nOak Cedar 2\nOak Maple 9\nBirch Elm 2\nCedar Pine 8\n"
    "Elm Fir 2\n",
    "Oak",
    "Fir",
    {},
    {},
)
# Each node has one way on.
CHAIN = Problem("chain.edges", "start: S\ngoal: G\nS A\nA B\nB C\nC D\nD G\n", "S", "G", {}, {})
PASSES = [CELLS[:1], CELLS[:5], ["(5,3)", "(6,3)", "(6,2)", "(6,1)", "(5,1)", "(4,1)"]]


def by_pass(form: str, thresholds: tuple[int, int, int]) -> str:
    rows = [(limit, cell) for limit, cells in zip(thresholds, PASSES) for cell in cells]
    return "".join(form.format(n, *row) + "\n" for n, row in enumerate(rows, 1))


class Misreadings(Answers):
    def test_open_lists_do_not_finish_an_answer(self) -> None:
        edges = "start: S\ngoal: G\nS A\nS B\nA C\nB D\nC E\nD F\nE G\n"
        text = "Primeiro S. Filhos: A, B.\nDepois A. Filhos: C.\nDepois B. Filhos: D.\n"
        text += "Depois C. Filhos: E.\nDepois D. Filhos: F.\n"
        self.expect({text: UNREAD}, problem=graph(edges), by="bfs")

    def test_parents_do_not_supply_a_missing_step(self) -> None:
        def records(nodes: str, parents: str) -> str:
            rows = zip(nodes, ["null", *(f'"{parent}"' for parent in parents)])
            return "".join(f'{{"current": "{n}", "parent": {p}}}\n' for n, p in rows)

        cases: dict[str, str | int] = {
            records("SABCDG", "SABCD"): RIGHT,
            records("SBCDG", "ABCD"): 2,
        }
        self.expect(cases, problem=CHAIN, by="dfs")

    def test_the_path_does_not_stand_in_for_two_steps(self) -> None:
        text = "1) Önce S alınır.\n2) Sonra C alınır.\nYol: S - A - B - C - D - G"
        self.expect({text: UNREAD}, problem=CHAIN, by="dfs")

    def test_columns_that_are_one_space_apart(self) -> None:
        edges = "start: S\ngoal: G\nS A 6\nA C 2\nC G 9\nh: S=14, A=10, C=9\n"
        rows = [("S", 0, 14), ("A", 6, 10), ("C", 8, 9), ("G", 17, 0)]
        text = "      node    g    h    f\n" + "".join(
            f"{i}{node:>9} {g:4.1f} {h:4.1f} {g + h:4.1f}\n" for i, (node, g, h) in enumerate(rows)
        )
        self.expect({text: RIGHT}, problem=graph(edges))

    def test_a_title_that_names_both_ends(self) -> None:
        title = "A*: (5,3) → (4,2)\n"
        self.expect({title + ORDER: RIGHT, title + "(5,3), (6,3), (6,2), (6,1), (5,1), (4,1)": 4})

    def test_names_that_are_longer_or_initials(self) -> None:
        order = "Order: Oak, Birch Grove, Cedar, Elm, Fir\n"
        self.expect(
            {
                order + "Path: Oak -> Birch Grove -> Elm -> Fir": RIGHT,
                order + "Path: Oak -> Birch Grove -> Fir": 5,
                "Oak, Birch, Cedar, Elm, Fir\nPath: Oak -> Birch Grove -> Fir": UNREAD,
            },
            problem=TOWNS,
        )
        text = TOWNS.text.replace("Oak", "Olive").replace("Elm", "Elder").replace("Fir", "Filbert")
        towns = Problem(TOWNS.file, text, "Olive", "Filbert", {}, {})
        self.expect(
            {"O, B, C, E, F": RIGHT, "Oli, Bir, Ced, Eld": RIGHT, "O, C, B, E, F": 2}, problem=towns
        )

    def test_row_numbers_that_fill_their_column(self) -> None:
        field = homework.maze("maze.txt", ["S" + "." * 11 + "G"])
        rows = "".join(f"{x:<2} ({x},0)  12  ({x - 1},0)\n" for x in range(1, 12))
        self.expect({"   node   f   from\n0  (0,0)  12  -\n" + rows: RIGHT}, problem=field)

    def test_thresholds_under_an_unknown_word(self) -> None:
        cases: dict[str, str | int] = {}
        for last in (6, 7):
            cases["Askel,Raja,Solmu\n" + by_pass('{},{},"{}"', (2, 4, last))] = (
                RIGHT if last == 6 else 7
            )
        first, second, third = (", ".join(cells) for cells in PASSES)
        prose = f"First {first}. It rises to {{}}, so {second}. It rises to 6, so {third}."
        self.expect(cases | {prose.format(4): RIGHT, prose.format(5): UNREAD}, by="ida")

    def test_values_are_no_list_of_thresholds(self) -> None:
        """The step's number, g and f would be the thresholds, but for the first."""
        text = by_pass("seen({2}).", (2, 4, 6)).replace("(5,1))", "(5,1), 11, 4, 6)")
        self.expect({text: RIGHT}, by="ida")

    def test_a_threshold_that_is_given_once_in_its_column(self) -> None:
        field = homework.maze("maze.txt", ["S....G"])
        rows = "".join(f"{x}           ({x},0)  {x}  {5 - x}  5\n" for x in range(1, 5))
        text = "   Bound    Node   g  h  f\n0      5    (0,0)  0  5  5\n" + rows
        self.expect({text: RIGHT}, problem=field, by="ida")

    def test_a_sum_that_does_not_add_up(self) -> None:
        sums = " | ".join(f"{g} + {h} = {g + h}" for _, g, h in STEPS)
        text = f"| Node | {' | '.join(CELLS)} |\n| g + h = f | {sums} |\n"
        self.expect({text: RIGHT, text.replace("4 + 2", "4 + 4"): UNREAD})

    def test_a_value_goes_with_the_step_that_it_comes_before(self) -> None:
        text = "".join(f"Pop {cell} (g={g}), expand {cell}\n" for cell, g, _ in STEPS)
        self.expect({text: RIGHT, text.replace("g=3", "g=4"): 6})
        pairs = ", ".join(f"{g + h}-{cell}" for cell, g, h in STEPS)
        self.expect({pairs: RIGHT, pairs.replace("6-(5,1)", "5-(5,1)"): UNREAD})

    def test_the_end_of_an_order_in_another_notation(self) -> None:
        """Counted from 1 it stops early. Its last six cells are a whole run by row and column."""
        text = "It takes (6,4). (6,5) is next. Then (5,5). Then (4,5). After that (3,5). "
        text += "Then (3,6). (2,6) is next. Then (1,6). After that (1,5). Then (1,4)."
        self.expect({text: UNREAD}, "--any-notation", by="dfs")

    def test_a_name_in_another_spelling(self) -> None:
        table = "Node\tg\nOak\t0\nBirch\t1\nCedar\t2\nElm\t3\nFir\t5"
        cases: dict[str, str | int] = {table: RIGHT}
        for name, other in (("Cedar", "Cèdre"), ("Birch", "Bouleau")):
            cases[table.replace(name, other)] = UNREAD
        self.expect(cases, problem=TOWNS)

    def test_numbers_that_go_on_elsewhere(self) -> None:
        columns = "".join(f"{n + 1}. {CELLS[n]}     {n + 5}. {CELLS[n + 4]}\n" for n in range(4))
        self.expect({columns: RIGHT, columns.replace("7. ", "9. "): UNREAD})
        edges = "start: S\ngoal: G\nS A\nA B\nB C\nC G\nC D\nD E\nE F\nF H\n"
        text = "1) S  2) A  3) B  4) C\n5) D  6) F  7) H  8) G"
        self.expect({text: UNREAD}, problem=graph(edges), by="dfs")

    def test_numbers_give_the_order(self) -> None:
        def columns(cells: list[str]) -> str:
            return "".join(f"{n + 1}. {cells[n]}\t{n + 5}. {cells[n + 4]}\n" for n in range(4))

        def by_name(cells: list[str]) -> str:
            return "".join(f"{cell}: turn {cells.index(cell) + 1}\n" for cell in sorted(cells))

        early = [*CELLS[:4], CELLS[5], CELLS[4], *CELLS[6:]]
        for write in (columns, by_name):
            self.expect({"Order\n" + write(CELLS) + "Cost: 6": RIGHT, write(early): 5})

    def test_numbers_in_the_tree_are_not_the_order(self) -> None:
        edges = "start: S\ngoal: G\nS A 2\nS B 1\nA C 1\nC G 1\n"
        forms = ("{1}. {0}\n", "{0}, node {1}\n")
        texts = ["".join(map(form.format, "SBACG", (1, 3, 2, 4, 5))) for form in forms]
        for mark in check(graph(edges), texts, "dijkstra"):
            self.assertNotEqual(mark["verdict"], "wrong")

    def test_letters_that_count_the_items(self) -> None:
        problem = homework.maze("open.txt", ["S...G", "....."])
        text = "a. (0,0)\nb. (1,0)\nc. (1,1)\nd. (2,0)\n"
        self.expect({text: 3}, "--any-notation", problem=problem)

    def test_arrows_between_drawn_boards(self) -> None:
        text = "1 2 3     1 2 3     1 2 3\n4 _ 6  →  4 5 6  →  4 5 6\n7 5 8     7 _ 8     7 8 _\n"
        self.expect({text: RIGHT}, problem=Problem("board.txt", "123/406/758\n", "", "", {}, {}))

    def test_a_cell_in_brackets_beside_columns_for_x_and_y(self) -> None:
        rows = ["4 3 0 4 4 none", "4 2 1 3 4 (4,3)", "4 1 2 2 4 (4,2)", "3 2 2 2 4 (4,2)"]
        rows += ["3 3 1 3 4 (4,3)", "2 2 3 3 6 (3,2)", "2 1 4 2 6 (2,2)", "2 0 5 1 6 (2,1)"]
        rows += ["3 0 6 0 6 (2,0)"]
        text = "n x y g h f from\n" + "".join(f"{n} {row}\n" for n, row in enumerate(rows, 1))
        problem = homework.maze("small.txt", ["#..G#", "...#.", ".....", "##..S"])
        self.expect({text.replace(" ", "\t").replace(",", ", "): RIGHT}, problem=problem)

    def test_a_move_into_a_dead_end_is_not_lost(self) -> None:
        edges = "start: S\ngoal: G\nS A\nA B\nB C\nC D\nD E\nC F\nF G\n"
        text = "From S go to A. From A go to B. From B go to C. From C go to D. "
        text += "No way on, so back to C and visit F, leaving D. From F go to G."
        short = "From S go to A. From A go to B. From B go to C. From C go to D."
        for mark in check(graph(edges + "C G\n"), [text, short], "dfs"):
            self.assertNotEqual(mark["verdict"], RIGHT)

    def test_values_that_happen_to_count_up(self) -> None:
        edges = "start: S\ngoal: G\nS A 3\nA E 2\nE G 9\nh: S=2, A=3, E=2\n"
        cases: dict[str, str | int] = {"S(2) A(3) E(2) G(0)": RIGHT, "S(2) A(3) E(4) G(0)": UNREAD}
        self.expect(cases, problem=graph(edges), by="greedy")

    def test_a_path_before_the_order_announces_nothing(self) -> None:
        edges = "start: S\ngoal: G\nS A 1\nA B 1\nB C 1\nC G 1\nA D 1\n"
        text = "Path: S-A-B-C-G\nExpanded: S, A, B, D, C, G"
        self.expect({text: RIGHT}, problem=graph(edges))

    def test_columns_for_x_and_y_that_stand_apart(self) -> None:
        parents = ["     ", *(CELLS[i] for i in (0, 1, 0, 3, 4, 5, 6))]
        rows = [
            f"{parent[3]};{cell[1]};{g + h};{parent[1]};{cell[3]}\n".replace(" ", "")
            for (cell, g, h), parent in zip(STEPS, parents)
        ]
        (mark,) = check(MAZE, ["from y;x;f;from x;y\n" + "".join(rows)], "astar")
        self.assertIn("gives no order", str(mark["reason"]))

    def test_pushes_do_not_finish_an_answer(self) -> None:
        edges = "start: S\ngoal: G\nS A\nS B\nS C\nA D\nB E\nC G\n"
        text = "PUSH S\nPOP S\n PUSH A\n PUSH B\n PUSH C\nPOP A\n PUSH D\nPOP B\n PUSH E\n"
        (mark,) = check(graph(edges), [text], "bfs")
        self.assertNotEqual(mark["verdict"], RIGHT)

    def test_a_star_away_from_the_front_of_an_open_list(self) -> None:
        edges = "start: S\ngoal: G\nS A 1\nA B 1\nB C 1\nB G 2\nS D 9\n"
        text = "1. **S**\n2. **A**, D\n3. **B**, D\n4. C, **G**, D\n"
        self.expect({text: UNREAD}, problem=graph(edges))

    def test_values_that_open_a_record(self) -> None:
        edges = "start: S\ngoal: G\nS A\nS B\nS C\nS D\nA E\nB F\nC H\nD I\nE G\n"
        rows = zip("SABCDEFHIG", "-SSSSABCDE", [0, 1, 1, 1, 1, 2, 2, 2, 2, 3])
        text = "".join(f'{{\n"g": {g},\n"from": "{p}",\n"node": "{n}"\n}}\n' for n, p, g in rows)
        (mark,) = check(graph(edges), [text], "dijkstra")
        self.assertNotEqual(mark["verdict"], "wrong")

    def test_every_third_step_is_no_order(self) -> None:
        pairs = "SA SB SC AB BC AD BD CE CF DH EH EI FI FJ HI IJ HK IK IL JL KG LG".split()
        edges = "start: S\ngoal: G\n" + "".join(f"{pair[0]} {pair[1]}\n" for pair in pairs)
        words = ["再扩展", "接着扩展", "然后扩展"] * 4
        steps = "".join(f"{word}{name}，" for word, name in zip(words, "CBAFEDJIHLK"))
        text = f"首先扩展起点S，{steps}最后到达终点G。"
        (mark,) = check(graph(edges), [text], "dfs")
        self.assertNotEqual(mark["verdict"], RIGHT)

    def test_a_cut_off_on_a_line_of_its_own(self) -> None:
        text = f"Bound 2: {PASSES[0][0]}\n  pruned: (5,4)\n"
        text += f"Bound 4: {', '.join(PASSES[1])}\nBound 6: {', '.join(PASSES[2])}\n"
        self.expect({text: RIGHT}, by="ida")

    def test_a_path_down_the_page(self) -> None:
        def numbered(cells: list[str]) -> str:
            return "".join(f"{n}. {cell}\n" for n, cell in enumerate(cells, 1))

        path = [*PASSES[2], "(4,2)"]
        text = "Ordning:\n" + numbered(CELLS) + "Väg:\n"
        self.expect({text + numbered(path): RIGHT, text + numbered(path[:1] + path[2:]): UNREAD})

    def test_a_false_value_that_is_the_next_steps(self) -> None:
        text = "".join(f"Now {cell} has the lowest f ({g + h}).\n" for cell, g, h in STEPS[1:])
        text = "We begin with (5,3).\n" + text
        shifted = text.replace("(6,2) has the lowest f (4)", "(6,2) has the lowest f (6)")
        self.expect({text: RIGHT, shifted: UNREAD})

    def test_values_above_their_node(self) -> None:
        """With one f throughout, only g and h show which node they go with."""
        field = homework.maze("maze.txt", ["S....G"])
        text = "From (0,0) to (5,0)\n"
        text += "".join(f"Step {x + 1} (g={x}, h={5 - x}, f=5)\n({x},0)\n" for x in range(5))
        self.expect({text: RIGHT, text.replace("h=2, f=5", "h=2, f=6"): 4}, problem=field)

    def test_an_only_child_is_no_step(self) -> None:
        children = ["(6,3), (5,4)", "(4,4), (6,4), (5,5)", "(3,4), (4,5)", "(7,3), (6,2)", "(6,1)"]
        children += ["(5,1), (7,1)", "(4,1), (5,0)", "(3,1), (4,2), (4,0)"]
        rows = enumerate(zip(CELLS, children), 1)
        self.expect({"".join(f"{n}. {cell} → {new}\n" for n, (cell, new) in rows): RIGHT})

    def test_thresholds_that_are_listed_last(self) -> None:
        text = "".join(f"Itération {n}: {' → '.join(c)}\n" for n, c in enumerate(PASSES, 1))
        self.expect({text + "Seuil: 2, 4, 6": RIGHT, text + "Seuil: 2, 4, 7": 7}, by="ida")

    def test_an_open_list_does_not_supply_a_missing_step(self) -> None:
        edges = "start: S\ngoal: G\nS A 1\nS X 5\nS Y 6\nA B 1\nB G 1\n"
        text = '"n","node","open"\n"1","S","A, X, Y"\n"2","B","G, X, Y"\n'
        self.expect({text: UNREAD}, problem=graph(edges))

    def test_what_is_struck_through(self) -> None:
        cases: dict[str, str | int] = {}
        for form in ("~~{}~~ ", "<del>{}</del> ", "\\sout{{{}}} "):
            cases[ORDER.replace("(4,4)", form.format("(7,3)") + "(4,4)")] = RIGHT
            cases[ORDER.replace("(5,1), ", form.format("(5,1),"))] = 7
        overlaid = "".join(c + "\u0336" for c in "(7,3)")
        cases[ORDER.replace("(4,4)", overlaid + " (4,4)")] = RIGHT
        cases[ORDER.replace("(5,1), ", "[áthúzva: (5,1)] ")] = UNREAD
        self.expect(cases)

    def test_a_mistyped_name(self) -> None:
        cases: dict[str, str | int] = {"Oak, Brich, Cedarr, Elm": RIGHT, "Oak, Cedr, Birch, Elm": 2}
        self.expect(cases, problem=TOWNS)

    def test_a_step_in_other_words_is_not_passed_over(self) -> None:
        rows = [f"Step {n}: {cell}" for n, cell in enumerate([*CELLS[:4], "", *CELLS[4:]], 1)]
        texts = ["\n".join([*rows[:4], odd, *rows[5:]]) for odd in ("and then (4,5)", "dann 4 5")]
        self.expect(dict.fromkeys(texts, UNREAD))

    def test_a_path_whose_goal_has_another_name(self) -> None:
        text = "Oak, Birch, Cedar, Elm\nPath: Oak → {} → Sapin"
        cases = {text.format("Birch → Elm"): RIGHT, text.format("Cedar → Elm"): UNREAD}
        self.expect({**cases}, problem=TOWNS)

    def test_nodes_that_are_struck_off_as_they_are_taken(self) -> None:
        text = ", ".join(f"~~{cell} g={g}~~" for cell, g, _ in STEPS)
        self.expect({text: RIGHT, text.replace("g=3", "g=4"): 6, text + ", (7,1), (5,0)": UNREAD})

    def test_a_letter_that_is_a_word(self) -> None:
        edges = "start: S\ngoal: G\nS A 9\nS C 1\nC F 1\nF J 1\nJ G 1\n"
        text = "Empezamos en S. Luego se expande C. A continuación elegimos F. Luego se expande J."
        self.expect({text: UNREAD}, problem=graph(edges))

    def test_a_remark_on_a_tie_is_no_step(self) -> None:
        rows = [f"Pop {cell} (g={g}). Push (7,3), (5,5)." for cell, g, _ in STEPS]
        rows[0] = "Pop (5,3) (g=0). Push (5,4), (6,3)."
        rows[1] = "Pop (5,4) (g=1). (4,4) would come soon. Push (4,4), (5,5)."
        self.expect({"\n".join(rows[:2] + rows[3:]): UNREAD})

    def test_a_bullet_in_other_words_is_not_passed_over(self) -> None:
        rows = [f"• Take {cell}. Its tie is with (6,4), (5,5)." for cell in CELLS]
        self.expect({"\n".join([*rows[:4], "• Next comes (7,3).", *rows[4:]]): UNREAD})

    def test_working_before_the_summary(self) -> None:
        text = "".join(f"{n}. {c} (f={g + h}), so {c}\n" for n, (c, g, h) in enumerate(STEPS, 1))
        text += f"Order: {ORDER}"
        self.expect({text: RIGHT, text.replace("(6,1) (f=6)", "(6,1) (f=7)"): 6})

    def test_a_right_order_does_not_excuse_a_false_path(self) -> None:
        text = "Take S.\nTake A.\nTake B.\nTake C.\nTake D.\nOrden: S, A, B, C, D, G. "
        cases = {text + "Väg: S → A → B → C → D → G": RIGHT, text + "Väg: S → B → D → G": UNREAD}
        self.expect({**cases}, problem=CHAIN, by="dfs")

    def test_a_cost_before_the_order_on_its_line(self) -> None:
        text = '{"custo": %d, "ordem": [' + ORDER + "]}"
        self.expect({text % 6: RIGHT, text % 8: UNREAD})

    def test_a_threshold_after_each_iteration(self) -> None:
        text = "".join(" → ".join(cells) + "  [Seuil = {}]\n" for cells in PASSES)
        self.expect({text.format(2, 4, 6): RIGHT, text.format(2, 6, 6): UNREAD}, by="ida")
