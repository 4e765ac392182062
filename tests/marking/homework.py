"""Problems, and students who work them by hand. Nothing of the engine is used."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

State = Any  # (x, y) in a maze, or a name


@dataclass
class Problem:
    file: str
    text: str
    start: State
    goal: State
    arcs: dict[State, list[tuple[State, int]]]
    h: dict[State, int]

    @property
    def is_maze(self) -> bool:
        return isinstance(self.start, tuple)


def name(state: State) -> str:
    return f"({state[0]},{state[1]})" if isinstance(state, tuple) else str(state)


@dataclass(eq=False)
class Node:
    state: State
    g: int
    h: int
    parent: "Node | None" = None

    @property
    def f(self) -> int:
        return self.g + self.h

    @property
    def path(self) -> list["Node"]:
        return (self.parent.path if self.parent else []) + [self]

    def __str__(self) -> str:
        return name(self.state)


@dataclass
class Step:
    number: int
    node: Node
    threshold: int = 0
    before: list[Node] = field(default_factory=list)  # the open list, as the student ranks it
    open: list[Node] = field(default_factory=list)  # after the step, as they joined
    closed: list[Node] = field(default_factory=list)
    new: list[Node] = field(default_factory=list)  # opened or improved; for IDA*, cut off

    @property
    def queue(self) -> list[Node]:
        return sorted(self.open, key=lambda node: node.f)


@dataclass
class Work:
    problem: Problem
    steps: list[Step]  # the goal is the last
    first_wrong: int | None = None

    @property
    def expanded(self) -> list[Step]:
        return self.steps[:-1]

    @property
    def goal(self) -> Node:
        return self.steps[-1].node

    @property
    def passes(self) -> list[list[Step]]:
        thresholds = dict.fromkeys(step.threshold for step in self.steps)
        return [[step for step in self.steps if step.threshold == t] for t in thresholds]


def maze(file: str, rows: list[str]) -> Problem:
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    start, goal = (next(cell for cell in cells if cells[cell] == end) for end in "SG")
    around = {(x, y): [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)] for x, y in cells}
    arcs = {cell: [(to, 1) for to in around[cell] if to in cells] for cell in cells}
    h = {(x, y): abs(x - goal[0]) + abs(y - goal[1]) for x, y in cells}
    return Problem(file, "\n".join(rows) + "\n", start, goal, arcs, h)


def random_maze(file: str, draw: random.Random) -> Problem:
    cells = ["#" if draw.random() < 0.25 else "." for _ in range(35)]
    start, goal = draw.sample(range(35), 2)
    cells[start], cells[goal] = "S", "G"
    return maze(file, ["".join(cells[first:][:7]) for first in range(0, 35, 7)])


def random_graph(file: str, names: list[str], draw: random.Random) -> Problem:
    """From the first name to the last, with a consistent h."""
    arcs: dict[State, list[tuple[State, int]]] = {each: [] for each in names}
    lines = [f"start: {names[0]}", f"goal: {names[-1]}"]
    for i, near in enumerate(names[1:], 1):
        for far in draw.sample(names[max(0, i - 3) : i], min(i, draw.choice((1, 2, 2)))):
            cost = draw.randint(1, 9)
            arcs[near].append((far, cost))
            arcs[far].append((near, cost))
            lines.append(f"{far}, {near}, {cost}")
    h = {each: 0 if each == names[-1] else 99 for each in names}
    for each in names * len(names):
        h[each] = min([h[each]] + [h[to] + cost * 2 // 3 for to, cost in arcs[each]])
    lines.append("h: " + ", ".join(f"{each}={h[each]}" for each in names))
    return Problem(file, "\n".join(lines) + "\n", names[0], names[-1], arcs, h)


def children(problem: Problem, node: Node) -> list[Node]:
    return [Node(to, node.g + c, problem.h[to], node) for to, c in problem.arcs[node.state]]


def best_first(algorithm: str, problem: Problem, draw: random.Random, slip: int = 0) -> Work | None:
    """At step `slip` the student takes a node that must wait, and goes on from it."""
    waiting = {problem.start: Node(problem.start, 0, problem.h[problem.start])}
    work = Work(problem, [], slip or None)
    closed: list[Node] = []

    def rank(node: Node) -> int:
        joined = closed.index(node.parent) if node.parent else -1
        return {"astar": node.f, "dijkstra": node.g, "greedy": node.h, "bfs": joined}[algorithm]

    while waiting:
        before = sorted(waiting.values(), key=lambda node: (rank(node), draw.random()))
        slips = len(work.steps) + 1 == slip
        choices = [
            n
            for n in before
            if not slips or (rank(n) > rank(before[0]) and n.state != problem.goal)
        ]
        if not choices:
            return None
        node = waiting.pop(choices[0].state)
        before.sort(key=lambda each: each is not node)
        closed.append(node)
        done = {each.state for each in closed}
        new = [
            n for n in children(problem, node) if n.state not in done and node.state != problem.goal
        ]
        new = [
            n
            for n in new
            if n.state not in waiting or (algorithm != "bfs" and n.g < waiting[n.state].g)
        ]
        waiting.update((n.state, n) for n in new)
        work.steps.append(
            Step(len(closed), node, 0, before, list(waiting.values()), closed[:], new)
        )
        if node.state == problem.goal:
            return work if len(closed) > slip else None
    return None


astar = partial(best_first, "astar")


def ida(problem: Problem, draw: random.Random, slip: int = 0) -> Work | None:
    """At step `slip` the student expands a node that is over the threshold."""
    work = Work(problem, [], slip or None)

    def visit(node: Node, threshold: int) -> Iterator[int]:
        work.steps.append(step := Step(len(work.steps) + 1, node, threshold))
        if node.state == problem.goal or len(work.steps) > 60:
            yield -1
        path = {each.state for each in node.path}
        below = [n for n in children(problem, node) if n.state not in path]
        step.new = [n for n in below if n.f > threshold]
        if step.number + 1 == slip:
            wrong = [n for n in step.new if n.state != problem.goal][:1]
            right = {
                n.state for above in node.path for n in children(problem, above) if n.f <= threshold
            }
            if not wrong or wrong[0].state in right:
                yield -1
            work.steps.append(Step(slip, wrong[0], threshold))
            step.new.remove(wrong[0])
        for child in draw.sample(below, len(below)):
            yield from visit(child, threshold) if child.f <= threshold else [child.f]

    threshold = problem.h[problem.start]
    while True:
        cuts = []
        for cut in visit(Node(problem.start, 0, problem.h[problem.start]), threshold):
            if cut < 0:
                is_whole = work.goal.state == problem.goal and len(work.steps) > slip
                return work if is_whole and len(work.passes) > 1 else None
            cuts.append(cut)
        if not cuts:
            return None
        threshold = min(cuts)


Search = Callable[[Problem, random.Random, int], Work | None]


def with_slip(search: Search, problem: Problem, draw: random.Random) -> Work | None:
    return next(filter(None, (search(problem, draw, draw.randint(2, 8)) for _ in range(30))), None)


def with_false_values(work: Work, draw: random.Random) -> Work:
    """One step's own g, h and f are all too high."""
    at = draw.randrange(1, len(work.expanded))
    node = work.steps[at].node
    steps = work.steps[:]
    steps[at] = replace(steps[at], node=replace(node, g=node.g + 31, h=node.h + 31))
    return Work(work.problem, steps, at + 1)


def with_step_left_out(work: Work, draw: random.Random) -> Work | None:
    """The next step is a child of the one that is missing."""
    steps = work.expanded
    places = [
        i
        for i in range(1, len(steps) - 1)
        if steps[i + 1].node.state not in {node.state for node in steps[i].before}
    ]
    if not places:
        return None
    at = draw.choice(places)
    kept = [step for step in work.steps if step is not steps[at]]
    return Work(work.problem, [replace(step, number=i) for i, step in enumerate(kept, 1)], at + 1)
