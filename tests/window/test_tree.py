"""The search tree in the window, as a screen reader tells it."""

import re
import subprocess

from mazelens import RULES, WindowTest

# A and B tie at f = 3. A* takes A, which opens G at 6, and then B, which replaces that.
GRAPH = "start: S\ngoal: G\nS A 1\nS B 2\nA G 5\nB G 2\nh: S=3, A=2, B=1, G=0\n"


class Tree(WindowTest):
    def launch_graph(self):
        return self.launch(self.write("tie.edges", GRAPH))

    def hear(self, app, text, canvas="Search tree"):
        widget = app.find(canvas, "image")
        app.wait_for(lambda: text in widget.description(), f"{text!r} from the {canvas}")

    def enter(self, app):
        """A click beneath the last level gives the tree the keyboard."""
        tree = app.find("Search tree", "image")
        app.click(tree, down=tree.box().height - 8)

    def test_it_grows_rewinds_and_points_into_the_graph(self):
        app = self.launch_graph()
        self.hear(app, "shows 1 node.")
        app.activate("finish")
        self.hear(app, "shows 5 nodes. The current node is G.")
        self.enter(app)
        app.keys("Up", "Left")
        self.hear(app, "G, a child of A: 6+0=6. A cheaper way has replaced it.")
        app.keys("Up")
        self.hear(app, "A, a child of S: 1+2=3. It is number 2 in the order of expansion.")
        self.hear(app, "A has f = g + h = 1 + 2 = 3", "Graph")
        app.activate("rewind")
        self.hear(app, "shows 1 node.")

    def test_it_is_the_students_own_in_practice(self):
        app = self.launch_graph()
        app.activate("tree-alone")
        app.wait_for(lambda: app.find_now("Graph", "image") is None, "the graph to go")
        app.activate("mode", "practise")
        app.find("Graph", "image")
        self.enter(app)
        app.keys("Down", "Return")
        app.wait_for_prose("S is right.")
        app.keys("Down", "Right", "Return")
        app.wait_for_prose("B is right.")
        app.keys("Down")
        self.hear(app, "G, a child of B: 4+0=4. It is open.")

    def test_hidden_values_are_told_nowhere_until_the_end(self):
        app = self.launch_graph()
        app.activate("mode", "practise")
        self.enter(app)
        app.keys("Down", "Return")
        app.wait_for_prose("S is right.")
        app.keys("Down")

        def tells_values():
            words = [widget.name for widget in app.tree().walk()]
            words += [app.find(name, "image").description() for name in ("Graph", "Search tree")]
            return any(re.search(r"\d ?\+ ?\d|f = \d", text) for text in words)

        self.hear(app, "A has f = g + h = 1 + 2 = 3", "Graph")
        self.assertTrue(tells_values())
        app.keys("alt+v")
        app.wait_for(lambda: app.state("hide-values"), "the check box")
        app.keys("Up", "Up", "Down")
        self.hear(app, "A, a child of S: f = ?")
        self.hear(app, "Its h is 2.", "Graph")
        app.wait_for(lambda: not tells_values(), "the values to go")
        app.status("Step 2")
        app.keys("Right", "Return")
        app.wait_for_prose("B is right.")
        app.keys("Left", "Return")
        app.wait_for_prose("A is right.")
        app.keys("Right", "Down", "Return")
        app.status("Finished.")
        app.keys("Up")
        app.wait_for(tells_values, "the values to come back")

    def test_a_maze_has_it_on_request_and_so_has_its_figure(self):
        app = self.launch(self.write("rules.txt", RULES))
        self.assertIsNone(app.find_now("Search tree", "image"))
        app.keys("ctrl+t", "End")
        self.hear(app, "shows 10 nodes.")
        app.activate("export-figure")
        app.choose("Format", 2)
        app.submit("Export a Figure", "Export")
        app.choose_file("Export a Figure", self.home / "a.pdf")
        app.status("Exported to “a.pdf”.")
        self.assertIn(b"6+2=8", subprocess.check_output(["pdftotext", self.home / "a.pdf", "-"]))

    def test_a_large_run_gives_way_to_its_path(self):
        rows = ["S" + "." * 399, *["." * 400] * 398, "." * 399 + "G"]
        app = self.launch(self.write("room.txt", "\n".join(rows)))
        app.activate("algorithm", "bfs")
        app.activate("tree")
        app.activate("finish")
        app.status("Only a path and its siblings")
        app.keys("Home", "period", "period", "period")
        self.hear(app, "shows 6 nodes.")
