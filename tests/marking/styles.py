"""Ways of writing an answer down, all model-written. Each is a template or two:

{n} the step   {N} its node   {x} {y} its coordinates   {g} {h} {f}   {p} its parent
{open} {queue} {before} {closed} {new} {path}: lists, as in {open:, |$N f=$f}
{t} the threshold   {i} the iteration   {S} {G} {route} {cost} {count} {order}: of the whole run
"""

import re
from dataclasses import dataclass
from string import Template

from homework import Node, Step, Work, name


class Nodes(list[Node]):
    def __format__(self, spec: str) -> str:
        between, _, item = (spec or " ").partition("|")
        return between.join(Template(item or "$N").substitute(describe(node)) for node in self)


def describe(node: Node) -> dict[str, object]:
    x, y = node.state if isinstance(node.state, tuple) else (0, 0)
    return {
        "N": str(node),
        "x": x,
        "y": y,
        "g": node.g,
        "h": node.h,
        "f": node.f,
        "p": str(node.parent or "-"),
        "W": "-".join(map(str, node.path)),
        "L": "".join(map(str, node.path)),
    }


@dataclass
class Style:
    step: str  # alternatives, parted by ¦, are used in turn
    head: str = ""
    tail: str = ""
    between: str = "\n"
    heading: str = ""  # of each iteration
    has_goal: bool = False  # as a step
    only: str = ""  # "maze", or "letters" for a graph with such names

    @property
    def states_values(self) -> bool:
        labelled = re.search(r"\b[gfhGFH]\b", re.sub(r"\{.*?\}", "", self.head + self.step))
        return bool(labelled and re.search(r"\{[ghf]\b", self.step))

    def write_step(self, step: Step, whole: dict[str, object]) -> str:
        forms = self.step.split("¦")
        lists = {
            key: Nodes(getattr(step, key)) for key in ("open", "queue", "before", "closed", "new")
        }
        lists["path"] = Nodes(step.node.path)
        lists["done"] = Nodes(sorted(step.closed, key=lambda node: node.state))
        own = describe(step.node) | {"n": step.number, "k": step.number - 1, "t": step.threshold}
        return forms[(step.number - 1) % len(forms)].format(**whole, **lists, **own)

    def write(self, work: Work) -> str:
        problem = work.problem
        whole: dict[str, object] = {
            "S": name(problem.start),
            "G": name(problem.goal),
            "route": Nodes(work.goal.path),
            "back": Nodes(work.goal.path[::-1]),
            "order": Nodes(step.node for step in work.expanded),
            "left": Nodes(work.expanded[-1].queue),
            "set": Nodes(sorted((step.node for step in work.expanded), key=lambda n: n.state)),
            "all": Nodes(Node(state, 0, h) for state, h in problem.h.items()),
            "cost": work.goal.g,
            "count": len(work.expanded),
        }
        parts = []
        for i, steps in enumerate(work.passes, 1):
            steps = [step for step in steps if self.has_goal or step.node is not work.goal]
            text = self.between.join(self.write_step(step, {**whole, "i": i}) for step in steps)
            parts.append(self.heading.format(i=i, t=steps[0].threshold) + text)
        return self.head.format(**whole) + "\n".join(parts) + self.tail.format(**whole) + "\n"


ASTAR = {
    # Lists
    "commas": Style("{N}", between=", "),
    "arrows": Style("{N}", between=" -> ", has_goal=True),
    "dashes": Style("{N}", between="-", has_goal=True),
    "one to a line": Style("{N}"),
    "numbered": Style("{n}. {N}"),
    "bullets": Style("- {N}", head="# Homework 2\n\nExpansion order:\n\n"),
    "python list": Style("'{N}'", "expanded = [", "]", ", "),
    "order and path": Style("{N}", "Expanded: ", "\nPath: {route: -> }\nCost: {cost}", ", "),
    "path first": Style(
        "{N}", "Shortest path: {route:, } (cost {cost})\nNodes expanded: ", "", ", "
    ),
    "three lists": Style("{N}", "Closed: ", "\nOpen: {left:, }\nPath: {route:, }", ", "),
    "open first": Style("{N}", "OPEN = [{left:, }]\nCLOSED = [", "]", ", "),
    "with and": Style("{N}", "A* expands ", " and {G}.", ", "),
    "then": Style("{N}", "First ", ".", ", then ", has_goal=True),
    "ends stated": Style("{N}", "Start: {S}\nGoal: {G}\nHeuristic: as given\n\n", "", " "),
    "from and to": Style(
        "{N}", "A* from {S} to {G}\nOrder: ", "\nTotal cost {cost}, {count} nodes expanded", " "
    ),
    "signed": Style(
        "{N}", "Li Wei 2023010417\nCS 4100, Dec 25, 2026\nQ1 (a)\n", "\n\nThank you!", "; "
    ),
    "f in brackets": Style("{N}({f})", between=" ", has_goal=True),
    "sums": Style("{N} [{g}+{h}={f}]", between=", "),
    "f after": Style("{N} f={f}", between=", "),
    "f before": Style("f={f}: {N}"),
    "parents in brackets": Style("{N}[{p}]", between=", "),
    "from parents": Style("{n}) {N} (from {p}), f = {f}"),
    "parent first": Style("{n}: {p} -> {N}"),
    "latex": Style("{N}", "\\textbf{{Order:}} $", "$", " \\rightarrow "),
    "sections": Style("{N}", "Expanded nodes\n", "\n\nFinal path\n{route:\n}"),
    "no labels": Style("{N}", "", "\n{route}", " ", has_goal=True),
    "path backwards": Style("{N}", "Order: ", "\nBacktracking the parents: {back: <- }", ", "),
    "h restated": Style("{N}", "h: {all:, |$N=$h}\nAnswer: ", "", ", "),
    "circled": Style("①{N}¦②{N}¦③{N}", between=" "),
    "zh list": Style("{N}", "姓名：王芳 学号：2021001\n扩展顺序：", "\n最短路径：{route:→}，总代价为{cost}。", "、"),
    "de list": Style(
        "{N}",
        "Aufgabe 3\nReihenfolge der Expansion: ",
        "\nKürzester Weg: {route: – }\nGesamtkosten: {cost}",
        ", ",
    ),
    "es list": Style(
        "{N}", "Orden de expansión: ", " y {G}.\nCamino: {route:, }. Coste total: {cost}", ", "
    ),
    "fi list": Style("{N}", "Laajennetut solmut: ", "\nPolku: {route:, }\nHinta: {cost}", ", "),
    "ar list": Style("{N}", "ترتيب التوسيع: ", "", "، "),
    # Steps
    "step with values": Style("Step {n}: expand {N}, g={g}, h={h}, f={f}"),
    "worked f": Style("{n}. f({N}) = g + h = {g} + {h} = {f}"),
    "with values": Style("Expanding {N} with g = {g} and h = {h}"),
    "open and closed": Style(
        "Step {n}\n  Current: {N}\n  Open: {queue:, |$N f=$f}\n  Closed: {closed:, }\n"
    ),
    "open before": Style("OPEN: [{before:, |$N:$f}]\nselect {N}\n", has_goal=True),
    "open then choice": Style("Frontier = {{{before:, }}} => choose {N}", has_goal=True),
    "sorted closed": Style(
        "Iteration {k}: current = {N}; open = {{{open:, }}}; closed = {{{done:, }}}"
    ),
    "children below": Style(
        "Expand {N} (f={f})\n{new:\n|    add $N g=$g h=$h f=$f}", tail="\nGoal {G} reached."
    ),
    "children indented": Style("{N}\n    {new:, }"),
    "children after": Style("{N}: {new:, |$N ($f)}"),
    "only lists": Style(
        "{n}. OPEN = {queue:, }   CLOSED = {closed:, }", head="0. OPEN = {S}   CLOSED = -\n"
    ),
    "only sorted queue": Style("[{before:, |$N/$f}]", has_goal=True),
    "markdown headings": Style(
        "## Step {n}: **{N}**\n\n* frontier: {open:, }\n", head="# A* search\n\n"
    ),
    "rotating verbs": Style(
        "We expand {N}.¦Next comes {N}.¦Then {N} is taken.¦After that we visit {N}."
    ),
    "paragraph": Style(
        "We take {N}, which opens {new:, }.", "We begin at {S}. ", " The path is {route:, }.", " "
    ),
    "lowest f": Style(
        "{N} has the lowest f of {f}, so it is expanded. Its successors are {new:, }."
    ),
    "walks": Style("Expand {W} ({f}); fringe: {queue:, |$W ($f)}", has_goal=True),
    "walks in a line": Style("{W}", between=", ", has_goal=True),
    "table and summary": Style(
        "{n}. pop {N} | queue: {queue}", tail="\n\nOrder: {order:, }\nPath: {route:-}, cost {cost}"
    ),
    "zh steps": Style("第{n}步：从OPEN表中取出{N}放入CLOSED表，生成子节点{new:、}。", "初始节点{S}，目标节点{G}\n"),
    "zh values": Style("{n}、当前节点：{N}，g={g}，h={h}，f={f}，父节点：{p}"),
    "zh blocks": Style("第{n}轮\nOPEN表：{before:，|$N（$f）}\n扩展节点：{N}\nCLOSED表：{closed:，}"),
    "tw steps": Style("步驟{n}　展開 {N}　開放串列：{open:、}"),
    "ja steps": Style("{n}. {N}を展開する。オープンリスト：{open:、}"),
    "ja events": Style("{N}を展開\n{new:\n|${{N}}を追加}".replace("${{N}}", "$N ")),
    "ko steps": Style("{n}단계: {N} 확장, 열린 목록: {open:, }"),
    "de steps": Style(
        "Schritt {n}: Knoten {N} wird expandiert (f = {f}). Offene Liste: {queue:, }"
    ),
    "de events": Style("{N} expandiert\n{new:\n|$N eingefügt}"),
    "es steps": Style("Paso {n}: se expande {N}. Abiertos: {open:, }. Cerrados: {closed:, }."),
    "fr steps": Style(
        "Étape {n} : on développe {N} ; frontière : {queue: ; }",
        tail="\nChemin : {route: → } (coût {cost})",
    ),
    "ru steps": Style("Шаг {n}. Раскрываем вершину {N}, f = {f}. Открытые: {open:, }"),
    "pt steps": Style("{n}ª iteração - nó atual: {N} - fronteira: {open: }"),
    "tr steps": Style("Adım {n}: {N} düğümü genişletildi. Açık liste: {open:, }"),
    "hi steps": Style("चरण {n}: {N} का विस्तार, खुली सूची: {open:, }"),
    # Tables
    "csv": Style('{n},"{N}",{g},{h},{f},"{p}"', "step,node,g,h,f,parent\n"),
    "csv, parent first": Style('{n},"{p}","{N}",{f}', "Step,Parent,Node,f\n"),
    "csv with a title": Style(
        "{n};{N};{g};{h};{f};{open};;",
        "A*-Suche;;;;;;;\n;;;;;;;\nSchritt;Knoten;g;h;f;Offen;;\n",
        "\n;;;;;;;",
    ),
    "tsv": Style(
        "{n}\t{N}\t{g}\t{h}\t{f}\t{open:, }\t{closed:, }",
        "#\tNode\tg(n)\th(n)\tf(n)\tOpen\tClosed\n",
    ),
    "tsv, open first": Style(
        "{n}\t{before:, }\t{N}\t{closed:, }", "Paso\tAbiertos\tElegido\tCerrados\n", has_goal=True
    ),
    "tsv, closed first": Style("{closed:, }\t{queue:, }\t{N}", "CLOSED表\tOPEN表\t扩展节点\n"),
    "markdown": Style(
        "| {n} | {N} | {g} | {h} | {f} | {queue:, |$N:$f} |",
        "| Step | Expanded | g | h | f = g + h | Frontier |\n|---|---|---|---|---|---|\n",
    ),
    "markdown with row 0": Style(
        "| {n} | {N} | {queue:, } | {done:, } |",
        "| It. | Current | Open | Closed |\n|:-:|:-:|:--|:--|\n| 0 | - | {S} | |\n",
        has_goal=True,
    ),
    "latex table": Style(
        "{n} & ${N}$ & {g} & {h} & {f} \\\\ \\hline",
        "\\begin{{tabular}}{{ccccc}}\nStep & Node & $g$ & $h$ & $f$ \\\\\n",
        "\n\\end{{tabular}}",
    ),
    "html table": Style(
        "<tr><td>{n}</td><td>{N}</td><td>{open}</td></tr>", "<table>\n", "\n</table>"
    ),
    "boxes": Style(
        "│ {n:>2} │ {N:<16} │ {f:>3} │ {p:<16} │",
        "│ Nr │ Knoten           │   f │ Vorgänger        "
        "│\n├────┼──────────────────┼─────┼──────────────────┤\n",
    ),
    "aligned": Style(
        "{n:>4}  {N:<16}{g:>4}{h:>4}{f:>4}  {p}", "Step  Node               g   h   f  Parent\n"
    ),
    "aligned, parent first": Style("{p:<18}{N:<18}{f}", "From              To                f\n"),
    "single spaces": Style("{N} {g} {h} {f}", "node g h f\n"),
    "worksheet": Style(
        '{n},"{N}",{g},{h},{f},"{p}","{queue:;   |$N  $g+$h=$f}","{closed}"',
        'Step,Cell,g,h,f,Parent,Open list,Closed list\n0,–,–,–,–,–,"{S}",–\n',
    ),
    "transposed": Style('"{N}"', "Node,", "", ","),
    "generated and order": Style(
        "{new:\n|$N\t$g\t$h\t$f}",
        "Node\tg\th\tf\n{S}\t0\t-\t-\n",
        "\n\nExpansion order: {order:, }",
    ),
    # Programs
    "pop and push": Style("pop {N} f={f}\n{new:\n|push $N f=$f}", "push {S}\n", has_goal=True),
    "timestamps": Style(
        "2026-03-14 10:22:{n:02},118 INFO astar: visiting {N}, queue size {h}",
        "2026-03-14 10:21:59,002 INFO start={S} goal={G}\n",
        "\n2026-03-14 10:23:00,004 INFO done in 0.003 s",
    ),
    "debug": Style(
        "[DEBUG] current={N} g={g}.0 f={f}.0\n{new:\n|[DEBUG]   neighbor=$N tentative_g=$g.0}",
        "$ python3 astar.py\n",
        "\nPath found: [{route:, }]\n$",
    ),
    "heap": Style("heap: [{before:, |($f, $N)}]\npopped ({f}, {N})", has_goal=True),
    "colours": Style("\033[32mexpand\033[0m {N} \033[2mf={f}\033[0m"),
    "json lines": Style('{{"event": "expand", "node": "{N}", "g": {g}, "h": {h}}}'),
    "json": Style(
        '"{N}"', '{{"expanded": [', '], "path": [{route:, |"$N"}], "cost": {cost}}}', ", "
    ),
    "java": Style("Dequeued Node{{state={N}, parent={p}, gCost={g}}}"),
    # Essays, mail, and more of each
    "considering": Style(
        "Considering {N} (priority {f})\n  -> neighbours: {new:, }\n  -> "
        "frontier now {queue:, |$N@$f}",
        "Running A* ...\nstart -> {S}\ngoal  -> {G}\n",
        "\nSolved in {count} expansions; path length {cost}",
    ),
    "tuples": Style("Iteration {n}: Expand: ({N}, {f}, {p})   Fringe: [{queue:, |($N, $f, $p)}]"),
    "winston": Style(
        "{n}  ({f} {L})  {queue: |($f $L)}", "#  Taken  Queue\n", only="letters", has_goal=True
    ),
    "numbered both": Style(
        "{n}. Remove {N} from the queue.\n   Insert {new:, }.",
        tail="\nThe goal {G} is now at the front, so we stop.",
    ),
    "mail": Style(
        "{N}",
        "Dear Professor,\n\nhere is my solution to exercise 2.1. I expanded\nthe following nodes: ",
        ".\nI hope that this is right.\n\nBest,\nAnna",
        ", ",
    ),
    "wrapped": Style("{N},¦{N},¦{N},\n", "Order of expansion:\n", "", " "),
    "two lines a step": Style("Step {n}:\n{N}\ng = {g}\nh = {h}\nf = {f}\n"),
    "yaml": Style("  - node: {N}\n    g: {g}\n    f: {f}\n    parent: {p}", "steps:\n"),
    "pretty json": Style(
        '  {{\n    "step": {n},\n    "current": "{N}",\n    "open": '
        '[\n{open:,\n|      "$N"}\n    ]\n  }}',
        "[\n",
        "\n]",
        ",\n",
    ),
    "visited so far": Style("Visited: {closed:, }"),
    "visited sets": Style("visited = {{{done:, }}}"),
    "closed first prepend": Style("{n} | {{{done:, }}} | {{{open:, }}}", "k | S | Q\n"),
    "it": Style("Passo {n}: estraggo {N} dalla frontiera e inserisco {new:, }."),
    "nl": Style("Stap {n} - huidige knoop: {N} (g={g}, h={h}) - open lijst: {queue:; }"),
    "pl": Style(
        "Krok {n}: rozwijamy {N}; OPEN = {{{open:, }}}; CLOSED = {{{closed:, }}}",
        tail="\nŚcieżka: {route:->}, koszt = {cost}",
    ),
    "vi": Style("Bước {n}: Chọn đỉnh {N}, các đỉnh kề: {new:, }"),
    "id": Style("Langkah {n}\nSimpul yang dipilih: {N}\nSimpul hidup: {queue:, |$N ($f)}\n"),
    "th": Style("ขั้นที่ {n} ขยาย {N} รายการเปิด {open:, }"),
    "el": Style("Βήμα {n}: μέτωπο [{before:, }] κατάσταση {N} παιδιά [{new:, }]"),
    "he": Style("שלב {n}: מרחיבים את {N}, פתוחים: {open:, }"),
    "fa": Style("مرحله {n}: گره {N} بسط داده می‌شود"),
    "zh table": Style(
        "{n}　　{N}　　{g}　　{h}　　{f}　　{queue:，}",
        "步骤　　当前节点　　g值　　h值　　f值　　OPEN表\n",
        "\n找到目标节点{G}，路径代价{cost}",
    ),
    "zh prose": Style("首先扩展{N}，¦然后扩展{N}，¦接着扩展{N}，", "解：", "最后到达目标{G}。", ""),
    "zh numerals": Style("（{n}）选取f值最小的节点{N}，f({N})={g}+{h}={f}，其后继节点为{new:、}；"),
    "zh successors": Style("扩展{N}：\n{new:\n|  f($N)=$g+$h=$f}"),
    "zh csv": Style(
        '{n},"{N}",{f},"{open: }","{closed: }"',
        "\ufeff序号,扩展节点,f(n),OPEN表,CLOSED表\r\n",
        between="\r\n",
    ),
    "de prose": Style(
        "Als Nächstes wird {N} expandiert, da f = {f} minimal ist.¦Danach folgt {N} mit f = {f}.",
        between=" ",
    ),
    "de table": Style(
        "{n}\t{N}\t{g},0\t{h},0\t{f},0\t{p}", "Nr.\tKnoten\tg(n)\th(n)\tf(n)\tVorgänger\n"
    ),
    "es table": Style(
        "| {n} | {before:, |$N($f)} | {N} | {new:, } |",
        "| Iteración | Frontera | Nodo expandido | Sucesores |\n|--|--|--|--|\n",
    ),
    "es prose": Style(
        "Expandimos {N} y añadimos {new:, } a la frontera.",
        "Partimos de {S}. ",
        " Por último sacamos {G}.",
        " ",
    ),
    "ascii box": Style(
        "| {n:>2} | {N:<15}| {f:>3} |\n+----+----------------+-----+",
        "+----+----------------+-----+\n| #  | node           |   f "
        "|\n+----+----------------+-----+\n",
    ),
    "all lists table": Style(
        "{n}\t{N}\t{new:, }\t{queue:, }\t{closed:, }\t{path:-}",
        "Step\tNode\tChildren\tOpen\tClosed\tPath so far\n",
    ),
    "children rows": Style("{N}\t\t\n{new:\n|\t$N\t$f}", "Expanded\tChild\tf\n"),
    "cpp": Style(
        "[{k}] pop node={N} g={g} f={f} open.size()={h}",
        "map 7x5 loaded\n",
        "\nexpanded={count} time=12us",
    ),
    "relax": Style("extract-min {N}\n{new:\n|  relax $p -> $N : $g}"),
    "matlab": Style("current =\n\n    {N}\n"),
    "prolog": Style("expand({N}, {f}).", only="letters"),
    "star marks": Style("{n}. *{N}* {queue}"),
    "q and a": Style(
        "{N}",
        "Question 1: In which order does A* expand nodes from {S} to {G}?\nAnswer: ",
        "\nQuestion 2: Which path is returned?\nAnswer: {route:, }\nQuestion 3: "
        "Is h admissible?\nAnswer: yes",
        ", ",
    ),
    "a b c": Style("{N}", "a) ", "\nb) {route:-}\nc) {cost}", "-", has_goal=True),
    "greater": Style("{N}", between=" > "),
    "slashes": Style("{N}", between=" / "),
    "tabs": Style("{N}", between="\t"),
    "pipes": Style("{N}", between=" | "),
    "inline numbers": Style("{n}:{N}", between="  "),
    "inline numbers 2": Style("{n}. {N}", between=", "),
    "order after": Style("{N} #{n}"),
    "dict": Style("{N}: {g}", "g_score = {{", "}}", ", "),
    "start word": Style("{N}", "", " (goal)", " → ", has_goal=True),
    "tie remarks": Style("{n}. {N} f={f}¦{n}. {N} f={f} (tie, newest first)¦{n}. {N} f={f}"),
    "comments": Style("{N}  # f={f}, came from {p}"),
    "two columns swapped": Style("{f};{N};{n}", "f;Node;Order\n"),
    # Cells
    "coordinates spaced": Style("( {x} , {y} )", between=" ", only="maze"),
    "coordinates dash": Style("{x}-{y}", between=", ", only="maze"),
    "coordinates semicolon": Style("({x};{y})", between="; ", only="maze"),
    "r c": Style("r{y}c{x}", between=" ", only="maze"),
    "x y tabs": Style("{x}\t{y}\t{g}", "X\tY\tG\n", only="maze"),
    "columns with parents": Style("{n},{x},{y},{f}", "Name: Ali,,,\nstep,col,row,f\n", only="maze"),
    "vector": Style("Expand: Vector2Int({x}, {y})\nUnityEngine.Debug:Log (object)", only="maze"),
    "java point": Style("java.awt.Point[x={x},y={y}]", only="maze"),
    "bare lists": Style("{x},{y} | {queue: |$x,$y}", only="maze"),
    "floats": Style("({x}.0, {y}.0) f={f}.00", only="maze"),
    "bare": Style("{x},{y}", between=" ", only="maze"),
    "bare arrows": Style("{x} {y}", between=" -> ", only="maze"),
    "bare with values": Style("{x},{y} g={g} f={f}", only="maze"),
    "german bars": Style("({x}|{y})", "Expandiert: ", "", ", ", only="maze"),
    "x and y": Style("x={x} y={y} f={f}", only="maze"),
    "y and x": Style("visit y={y}, x={x}", only="maze"),
    "row and column": Style("Step {n}: row {y}, col {x}", only="maze"),
    "zh row and column": Style("第{n}步 第{y}行第{x}列", only="maze"),
    "objects": Style("Node(x={x}, y={y}, g={g}, h={h})", only="maze"),
    "json points": Style('{{"x": {x}, "y": {y}}}', "[", "]", ", ", only="maze"),
    "numpy": Style("(np.int64({x}), np.int64({y}))", "[", "]", ", ", only="maze"),
    "array": Style("[{x} {y}]", "[", "]", "\n ", only="maze"),
    "triples": Style("({x}, {y}, {f})", between=" ", only="maze"),
    "printf": Style("pop {x} {y}\n{new:\n|push $x $y}", only="maze"),
    "columns": Style("{n},{x},{y},{g},{h},{f}", "step,x,y,g,h,f\n", only="maze"),
    "columns, no heading": Style("{n} {x} {y} {f}", only="maze"),
    "pandas": Style("{k:<3}{x:>3}.0{y:>3}.0{f:>4}.0", "       x    y     f\n", only="maze"),
    "de columns": Style("{n};{y};{x};{g},0;{f},0", "Schritt;Zeile;Spalte;g;f\n", only="maze"),
    "capitals": Style("{N}  G={g} H={h} F={f}", only="maze"),
    # Names of one letter
    "run together": Style("{N}", between="", has_goal=True, only="letters"),
    "walks run together": Style("{L} {f}", has_goal=True, only="letters"),
    "subscripts": Style("{N}{f}", between=" ", only="letters"),
    # What stands round the steps
    "path in Swedish": Style("{N}", "a) ", "\nb) {route:, }\nc) Ja.", ", ", has_goal=True),
    "values above": Style("--- f = {f} (g = {g}) ---\n{N}"),
    "bold": Style("**Step {n}: Expand {N}** (f = {f})\n{new:\n|- $N: g = $g}\n"),
    "spread JSON": Style("  [\n    {x},\n    {y}\n  ]", "[\n", "\n]", ",\n", only="maze"),
    "a field to a line": Style("Node {{\n  x: {x},\n  y: {y},\n  g: {g}\n}}", only="maze"),
    "time as a cost": Style("{N}", "扩展顺序：", "\n花费时间：3 ms\ntime cost: 0.002 s", ", "),
    "trailing dots": Style("Expanding {N}..."),
}

IDA = {
    "one list": Style("{N}", between=" ", has_goal=True),
    "iterations": Style(
        "{N}", between=", ", heading="Iteration {i} (bound = {t}): ", has_goal=True
    ),
    "f-limit": Style("{N}({f})", between=" ", heading="f-limit {t}: "),
    "f as the bound": Style("{N}", between=" ", heading="f <= {t}: ", tail="\nPath: {route:-}"),
    "blocks": Style("  expand {N} g={g} f={f}", heading="=== threshold {t} ===\n"),
    "with cut-offs": Style(
        "visit {N} f={f}\n{new:\n|prune $N f=$f}", heading="New bound: {t}\n", has_goal=True
    ),
    "remarked": Style("{N} f={f}\n{new:\n|$N f=$f (cut off)}", heading="Limit = {t}\n"),
    "table": Style(
        '{n},{t},"{N}",{g},{h},{f},"{path}","{new}"',
        "Step,Threshold,Cell,g,h,f,Current path,What follows\n",
    ),
    "paths": Style("{W}", heading="Bound {t}\n", has_goal=True),
    "zh": Style("{N}", between="→", heading="第{i}次迭代，阈值为{t}：", has_goal=True),
    "de": Style("{N}", between=", ", heading="{i}. Durchlauf, Schranke {t}:\n"),
    "es": Style("Se expande {N}, se podan: {new:, }", heading="Iteración {i} - umbral: {t}\n"),
    "fi": Style("{N}", between=" ", heading="Kierros {i}, raja {t}: "),
    "depth indent": Style(
        "{N} f={f}", heading="--- Iteration {i}: cutoff = {t} ---\n", has_goal=True
    ),
    "next bound": Style(
        "{N}", between=" ", heading="Round {i}: ", tail="\nfound with bound {cost}"
    ),
    "md": Style("| {i} | {t} | {N} | {f} |", "| Iter | Bound | Node | f |\n|--|--|--|--|\n"),
    "md rows": Style("{N}", "| Limit | Expanded |\n|--|--|\n", " |", ", ", heading="| {t} | "),
    "prose": Style("{N}", between=", ", heading="With a threshold of {t} we expand "),
    "tw": Style("{N}", between="、", heading="第 {i} 輪（門檻 = {t}）：", has_goal=True),
    "fr": Style("{N} (f={f})", between=", ", heading="Seuil {t} : "),
    "log": Style("search({N}, g={g}, bound={t})", has_goal=True),
    "log 2": Style("enter {N}\n{new:\n|f($N)=$f exceeds the bound}", heading="bound <- {t}\n"),
    "ru": Style("{N}", between=" ", heading="Итерация {i}, порог {t}\n"),
    "over the bound": Style(
        "enter {N}\n{new:\n|$N exceeds bound ($f > {t})}", heading="search(bound={t})\n"
    ),
}
