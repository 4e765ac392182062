"""Answers on sliding puzzles, by boards and by moves: each gets its verdict."""

import itertools
import random
import unittest
from collections.abc import Callable, Iterator

import homework
from homework import Node, Problem, Search, Work
from test_styles import ROUNDS, check

Draw = Callable[[Node], str]
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def rows(board: str) -> list[list[str]]:
    return [row.split(",") for row in board.split("/")]


def spell(table: list[list[str]], between: str = ",", below: str = "/") -> str:
    return below.join(between.join(row) for row in table)


def place(board: str, tile: str) -> tuple[int, int]:
    return next((y, row.index(tile)) for y, row in enumerate(rows(board)) if tile in row)


def slide(board: str) -> Iterator[str]:
    y, x = place(board, "0")
    for down, right in WAYS:
        table = rows(board)
        if 0 <= y + down < len(table) and 0 <= x + right < len(table[0]):
            table[y][x], table[y + down][x + right] = table[y + down][x + right], "0"
            yield spell(table)


class Lazy(dict):
    def __init__(self, make: Callable[[str], object]) -> None:
        super().__init__()
        self.make = make

    def __missing__(self, board: str) -> object:
        return self.setdefault(board, self.make(board))


def must_leave_path(work: Work) -> bool:
    """Whether a node beside the path has a lower f than the goal, however ties are broken."""
    path = work.goal.path
    beside = [n for node in path[:-1] for n in homework.children(work.problem, node)]
    return any(n.f < work.goal.f and n.state not in map(str, path) for n in beside)


def draw_puzzle(goal: str, search: Search, draw: random.Random) -> tuple[Problem, Work, Work]:
    def measure(board: str) -> int:
        tiles = set(itertools.chain(*rows(goal))) - {"0"}
        return sum(place(board, tile) != place(goal, tile) for tile in tiles)

    while True:
        walk = [goal]
        for _ in range(draw.randint(5, 8)):
            walk.append(draw.choice([board for board in slide(walk[-1]) if board not in walk]))
        arcs = Lazy(lambda board: [(to, 1) for to in slide(board)])
        problem = Problem("p.txt", f"{walk[-1]}\n{goal}\n", walk[-1], goal, arcs, Lazy(measure))
        right = search(problem, draw, 0)
        if right and len(right.steps) <= 25 and must_leave_path(right):
            if wrong := homework.with_slip(search, problem, draw):
                return problem, right, wrong


def board(row: str, between: str, below: str, whole: str = "{}", blank: str = "0") -> Draw:
    def write(node: Node) -> str:
        width = 2 if "\n" in below and "10" in node.state else 1
        table = [[(blank if t == "0" else t).rjust(width) for t in r] for r in rows(node.state)]
        return whole.format(below.join(row.format(between.join(each)) for each in table))

    return write


def name(node: Node) -> str:
    return spell(rows(node.state), "," if "10" in node.state else "")


WRITTEN: dict[str, Draw] = {
    "name": name,
    "tuple": board("{}", ", ", ", ", "({})"),
    "lists": board("[{}]", ", ", ", ", "[{}]"),
    "spaces": board("{}", " ", " "),
    "MATLAB": board("{}", " ", "; ", "[{}]"),
    "bars": board("{}", " ", " | ", blank="_"),
    "strings": board("'{}'", "', '", ", ", "[{}]", "x"),
}
DIGITS: dict[str, Draw] = {
    "digits": board("{}", "", ""),
    "integer": lambda node: str(int(node.state.replace(",", "").replace("/", ""))),
    "star": board("{}", "", " ", blank="*"),
    "dash": board("{}", "", "/", blank="-"),
    "dashes": board("{}", "", "-", blank="_"),
}
DRAWN: dict[str, Draw] = {
    "rows": board("{}", " ", "\n"),
    "list rows": board("[{}]", ", ", "\n"),
    "numpy": board("[{}]", " ", "\n ", "[{}]"),
    "tabs": board("{}\t", "\t", "\n", blank="_"),
    "wide": board("     {}", "     ", "\n"),
    "hole": board("{}", " ", "\n", blank=" "),
    "box": board("| {} |", " | ", "\n+---+---+\n", "+---+---+\n{}\n+---+---+", " "),
}


def steps(pattern: str, between: str = "\n") -> Callable[[Work, Draw], str]:
    def write(work: Work, draw: Draw) -> str:
        return between.join(
            pattern.format(
                i=step.number,
                b=draw(step.node),
                n=step.node,
                open="; ".join(f"{draw(n)} {n.g}+{n.h}={n.f}" for n in step.queue),
            )
            for step in work.steps
        )

    return write


def beside(work: Work, draw: Draw) -> str:
    lines = []
    for step in work.steps:
        notes = iter([f"g={step.node.g}", f"h={step.node.h}", f"f={step.node.f}", ""])
        rows = draw(step.node).split("\n")
        lines += [row if "--" in row else f"{row}   {next(notes)}" for row in rows] + [""]
    return "\n".join(lines)


def side_by_side(work: Work, draw: Draw) -> str:
    drawings = [draw(step.node).split("\n") for step in work.steps]
    return "\n".join(
        ("  ->  " if y == 1 else "      ").join(part.ljust(len(drawings[0][-1])) for part in row)
        for y, row in enumerate(zip(*drawings))
    )


def moves(nodes: list[Node], words: str, pattern: str = "{w}", between: str = " ") -> str:
    """`words` are for the blank going up, down, left and right."""
    said = []
    for i, node in enumerate(nodes, 1):
        if node.parent:
            (y, x), (to_y, to_x) = place(node.parent.state, "0"), place(node.state, "0")
            word = words.split()[WAYS.index((to_y - y, to_x - x))]
            said.append(pattern.format(i=i, w=word, t=rows(node.state)[y][x], n=node))
    return between.join(said)


IN_LINES = {
    "arrows": steps("{b}", " -> "),
    "numbered": steps("{i} {b}"),
    "values": steps("Step {i}: {b} g={n.g} h={n.h} f={n.f}"),
    "table": lambda work, draw: "Step\tNode\tg\th\tf\tOpen list\n"
    + steps("{i}\t{b}\t{n.g}\t{n.h}\t{n.f}\t{open}")(work, draw),
    "solved": lambda work, draw: steps("扩展 {b}")(work, draw)
    + f"\n路径：{moves(work.goal.path, '上 下 左 右', between='')}",
}
IN_BLOCKS = {
    "packed": steps("{b}"),
    "apart": steps("{b}", "\n\n"),
    "headed": steps("Step {i}: g={n.g} h={n.h} f={n.f}\n{b}\n----------"),
    "footed": steps("Expanding:\n{b}\nf = {n.f}\n"),
    "beside": beside,
    "side by side": side_by_side,
}
MOVES = [
    ("U D L R", "{w}", ""),
    ("D U R L", "{w}", ", "),
    ("N S W E", "{w}", " -> "),
    ("'Up' 'Down' 'Left' 'Right'", "{w}", ", "),
    ("down up right left", "{t} {w}", ", "),
    ("down up right left", "{i}. Slide tile {t} {w} (f = {n.f})", "\n"),
    ("上 下 左 右", "第{i}步：空格向{w}移动", "\n"),
    ("↓ ↑ → ←", "{t}{w}", " "),
    ("haut bas gauche droite", "{w}", " - "),
    ("- - - -", "{t}", " "),
]


class Puzzles(unittest.TestCase):
    def expect(
        self, problem: Problem, algorithm: str, cases: list[tuple[str, str, object]]
    ) -> None:
        """What is wanted is the first wrong step, None, or a pair of it and "unread"."""
        marks = check(problem, [text for _, text, _ in cases], algorithm, "--heuristic=misplaced")
        for (title, text, wanted), mark in zip(cases, marks, strict=True):
            got = "unread" if mark["verdict"] == "unread" else mark["first_wrong"]
            if wanted == "path" and mark["looks_like"]:
                got = "path" if "path_only" in str(mark["looks_like"]) else got
            with self.subTest(algorithm, style=title):
                allowed = wanted if isinstance(wanted, tuple) else (wanted,)
                self.assertIn(got, allowed, f"{mark}\n{problem.text}\n{text}")

    def list_puzzles(self) -> Iterator[tuple[str, Problem, Work, Work]]:
        """Each A* on a large board takes a large table, which a test's allocator fills."""
        small = "1,2,3/8,0,4/7,6,5", "0,1,2/3,4,5/6,7,8"
        large = "1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,0"
        for seed in range(max(ROUNDS - 1, 1)):
            draw = random.Random(seed)
            yield "astar", *draw_puzzle(small[seed % 2], homework.astar, draw)
            yield "ida", *draw_puzzle(small[1 - seed % 2], homework.ida, draw)
            yield "ida", *draw_puzzle(large, homework.ida, draw)

    def test_boards(self) -> None:
        for algorithm, problem, right, wrong in self.list_puzzles():
            written = WRITTEN | ({} if "10" in problem.goal else DIGITS)
            cases: list[tuple[str, str, object]] = []
            for layouts, draws in (IN_LINES, written), (IN_BLOCKS, DRAWN):
                for (title, write), (form, draw) in itertools.product(
                    layouts.items(), draws.items()
                ):
                    works = [right, wrong]
                    if title in ("values", "table", "headed", "beside"):
                        works.append(homework.with_false_values(right, random.Random(form)))
                    cases += [(f"{title}, {form}", write(w, draw), w.first_wrong) for w in works]
            self.expect(problem, algorithm, cases)

    def test_moves(self) -> None:
        for algorithm, problem, right, wrong in self.list_puzzles():
            cases: list[tuple[str, str, object]] = []
            for style in MOVES:
                solution = moves(right.goal.path[1:], *style)
                cases.append((f"solution, {style}", f"Moves:\n{solution}", "path"))
                for work in right, wrong:
                    text = moves([step.node for step in work.steps], *style)
                    cases.append((f"arrivals, {style}", text, (work.first_wrong, "unread")))
            for work, between in itertools.product((right, wrong), ("", " ")):
                paths = [moves(s.node.path, "U D L R", between=between) for s in work.steps]
                is_vague = work is wrong and algorithm == "ida"  # where its iterations begin
                wanted = (work.first_wrong, "unread") if is_vague else work.first_wrong
                cases.append(("paths", "\n".join(paths), wanted))
            self.expect(problem, algorithm, cases)

    def test_by_hand(self) -> None:
        """Under Manhattan distance, this search never leaves its path."""
        problem = Problem("p.txt", "283/164/705\n123/804/765\n", None, None, {}, {})
        order = "283/164/705 283/104/765 203/184/765 023/184/765 123/084/765 123/804/765"
        cases = {
            "UULDR": None,
            "6 down, 8 down, 2 right, 1 up, 8 left": None,
            "Start 283164705, goal 123804765\nOrder: up, down, left, right\nU U L D R": None,
            "U U L": 5,
            "U U R D": 4,
            "U U L D R L": 7,
            "6 down, 8 down, 3 right, 1 up, 8 left": "unread",
            "O O L U R": "unread",
            "D D U L": 4,
            order.replace("203/184", "203/188"): 3,
            order.replace("203/184/765", "23/184/765"): "unread",
            f"{order}\nSolution: U U L D R": None,
            f"{order}\nSolution: U U L D D": 6,
            f"{order}\nU U L D D": "unread",
        }
        for algorithm in "astar", "ida":
            for text, mark in zip(cases, check(problem, list(cases), algorithm), strict=True):
                with self.subTest(algorithm, text=text):
                    got = "unread" if mark["verdict"] == "unread" else mark["first_wrong"]
                    self.assertEqual(got, cases[text], mark)
