"""Drawing a graph by pointer and by keyboard, and all that is then done with it."""

import json
import re

from mazelens import UNSAVED, WindowTest

# A* takes S, A, B, D, C and G, for a path of S, A, C, G at a cost of 9.
EDGES = ["S A 2", "S B 5", "A B 1", "A C 4", "B D 1", "C G 3", "D E 6", "E G 2"]
ESTIMATES = {"S": 6, "A": 5, "B": 4, "C": 3, "D": 4, "E": 2, "G": 0}
PLACES = {"S": (1, 2), "A": (2, 1), "B": (2, 3), "C": (4, 1), "D": (3, 3), "E": (4, 3), "G": (5, 2)}
EXAM = "\n".join(["start: S", "goal: G", *EDGES, *(f"h: {n}={h}" for n, h in ESTIMATES.items())])


def read_lines(saved):
    """Of a .maze file: its ends and edges, and its table of h."""
    lines = [line.replace(" -- ", " ") for line in saved["lines"]]
    table = " ".join(line for line in lines if line.startswith("h:"))
    estimates = {name: int(h) for name, h in re.findall(r"(\w+)=(\d+)", table)}
    return [line for line in lines if not line.startswith(("h:", "at:", "node:"))], estimates


class Graphs(WindowTest):
    def launch_blank(self):
        app = self.launch()
        app.activate("new-graph")
        app.status("Click anywhere for the first node")
        return app

    def launch_exam(self):
        return self.launch(self.write("exam.edges", EXAM))

    def wait_for_cursor(self, app, text):
        canvas = app.find("Graph", "image")
        app.wait_for(lambda: canvas.description().startswith(text), f"the cursor on {text!r}")

    def fill(self, app, field, *keys):
        app.find(field, "text box")
        app.keys(*keys)

    def assert_is_the_exam(self, app):
        saved = app.save_as(self.home / "exam.maze")
        self.assertEqual(read_lines(saved), (["start: S", "goal: G", *EDGES], ESTIMATES))

    def test_an_exam_is_drawn_by_pointer_solved_and_reopened(self):
        app = self.launch_blank()
        box = app.screen_box(app.find("Graph", "image"))
        at = {
            name: (box.x + x * box.width / 6, box.y + y * box.height / 4)
            for name, (x, y) in PLACES.items()
        }
        for count, point in enumerate(at.values(), 1):
            app.drag(point, point)
            app.status(f" · {count} node")
        app.drag(at["G"], at["G"])
        self.fill(app, "Name of F", "G", "Return")
        for first, second, cost in map(str.split, EDGES):
            app.drag(at[first], at[second])
            self.fill(app, f"Cost from {first} to {second}", cost)
        app.drag(at["S"], at["S"])
        self.fill(app, "Name of S", *(key for h in ESTIMATES.values() for key in ("Tab", str(h))))
        app.keys("space")
        app.activate("finish")
        app.expect({"Expanded": 5, "Path cost": 9})
        self.assert_is_the_exam(app)

        # A finished search follows a node that is moved.
        below = (at["S"][0], at["B"][1])
        app.drag(at["S"], below)
        app.wait_for_document(UNSAVED + "exam.maze")
        self.wait_for_cursor(app, "S start")
        app.expect({"Path cost": 9})
        app.keys("ctrl+z")
        app.wait_for_document("exam.maze")
        app.activate("random-maze")
        app.find("Maze", "image")
        app.open(self.home / "exam.maze")
        app.status("h is consistent")
        app.activate("finish")
        app.activate("step-back")
        app.status("Paused at step 5")
        app.activate("rewind")
        app.expect({"Expanded": 0})

    def test_an_exam_is_drawn_by_keyboard_and_practised(self):
        app = self.launch_blank()
        # Ctrl+Up and Ctrl+Down go through the nodes in the order in which they were made.
        app.keys(*["n"] * 7, "F2", "G", "Return")
        names, here = list(PLACES), "G"
        for first, second, cost in map(str.split, EDGES):
            there, further = (names.index(name) for name in (first, second))
            app.keys(*["ctrl+Down"] * ((there - names.index(here)) % 7), "e")
            app.keys(*["ctrl+Down"] * (further - there), "Return", cost, "Return")
            here = second
        app.keys("ctrl+Down", "h", *(k for h in ESTIMATES.values() for k in (str(h), "Tab")))
        app.keys("Escape", "ctrl+l")
        self.assert_is_the_exam(app)

        app.activate("mode", "practise")
        app.keys("ctrl+Down", "Return")
        app.wait_for_prose("The search begins at the start, S.")
        here = "A"
        for name in "SABDCG":
            app.keys(*["ctrl+Down"] * ((names.index(name) - names.index(here)) % 7), "Return")
            here = name
        app.wait_for_prose("5 of 6 right first time")

    def test_the_verdict_follows_typing_and_a_bad_text_is_refused(self):
        app = self.launch_exam()
        app.keys("Return", "Tab", "9")
        app.status("h is admissible, not consistent")
        app.keys("9")
        app.status("h is not admissible")
        app.keys("x", "Return")
        app.status("“99x” is not a number")
        app.find("h of S", "text box")
        app.keys("Escape")
        app.status("h is consistent")
        app.keys("F2", "A", "Return")
        app.status("already")
        app.keys("Escape")
        app.wait_until_gone("Name of S")
        self.assertFalse(app.is_enabled("undo"))

    def test_edges_and_ends_are_changed_and_read_out(self):
        app = self.launch_exam()
        app.keys("ctrl+Right")
        self.wait_for_cursor(app, "Edge between S and A, cost 2.")
        app.keys("a", "a")
        self.wait_for_cursor(app, "Edge from A to S, cost 2.")
        app.keys("ctrl+Right", "Delete", "End")
        app.status("No path")
        app.keys("ctrl+Down", "s", "ctrl+Down", "g", "shift+Up")
        self.wait_for_cursor(app, "B goal")
        self.assertIn("It has 2 edges.", app.find("Graph", "image").description())
        lines, _ = read_lines(app.save_as(self.home / "exam.maze"))
        self.assertEqual(lines, ["start: A", "goal: B, G", "A -> S 2", *EDGES[2:]])
        for _ in range(6):
            app.activate("undo")
        self.assertFalse(app.is_enabled("undo"))

    def test_a_matrix_asks_for_its_ends(self):
        app = self.launch(self.write("m.csv", ",A,<b>,C\nA,0,2,7\n<b>,2,0,3\nC,7,3,0\n"))
        app.status("Set a start: click a node")
        app.keys("Return")
        app.status("Set a goal: click a node")
        app.keys("ctrl+Up", "Return")
        app.status("Ready")
        self.assertEqual(app.state("tool"), "draw")
        app.activate("finish")
        app.expect({"Path cost": 5})
        app.activate("mode", "compare")
        app.activate("finish")
        app.status("A* has found a path, IDA* has found a path")

    def test_a_graph_is_pasted_over_a_maze_and_undone(self):
        app = self.launch_exam()
        self.assertFalse(any(map(app.is_enabled, ("resize", "clear-walls", "generate"))))
        app.activate("copy")
        app.status("The text was copied.")
        app.activate("random-maze")
        app.find("Maze", "image")
        self.assertFalse(app.is_enabled("lay-out"))
        app.activate("paste")
        app.status("7 nodes")
        app.activate("export-maze", "graphml")
        app.choose_file("Export", self.home / "out.graphml")
        app.status("Exported to")
        self.assertEqual((self.home / "out.graphml").read_text().count("<edge "), len(EDGES))
        app.wait_for(self.drafts, "a draft")
        self.assertEqual(json.loads(self.drafts()[0].read_text())["kind"], "graph")
        app.activate("undo")
        app.find("Maze", "image")
        self.assertEqual(app.state("tool"), "wall")

    def test_typing_begins_from_a_menu_and_ends_with_any_command(self):
        app = self.launch_exam()
        app.keys("F7", "F6", "ctrl+Right", "Menu")
        app.find("Set the Cost", "menu item").press()
        self.fill(app, "Cost from S to A", "3", "F7")
        app.wait_until_gone("Cost from S to A")
        app.keys("ctrl+Right", "4")
        app.find(re.compile("^Cost from S"), "text box")
        app.keys("ctrl+z", "End")
        app.expect({"Path cost": 10})
        app.keys("ctrl+Right", "7")
        app.status("Edge between S and A, cost 7.")
        app.activate("play")
        app.wait_until_gone("Cost from S to A")
        app.status("Searching")
        app.keys("F2", "8")  # The window is closed in the middle of this.
        app.find(re.compile("^Cost from S"), "text box")
