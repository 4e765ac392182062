"""Choosing a course's conventions in the window, and the examples on graphs."""

import re

from mazelens import RULES, WindowTest


class Conventions(WindowTest):
    def launch_example(self, name, title):
        app = self.launch()
        app.activate("example", name)
        app.wait_for_document(title)
        return app

    def test_a_preset_changes_the_run_and_its_pseudocode(self):
        app = self.launch_example("too-high", "One h Too High")
        app.activate("algorithm", "dijkstra")
        app.activate("finish")
        app.expect({"Path cost": 7, "Expanded": 4, "Generated": 9})
        app.click(app.find("Rules", re.compile("button")))
        app.press("Early goal test")
        app.find("early goal test · ties by name", "label")
        app.keys("Escape")
        app.activate("finish")
        app.expect({"Path cost": 9, "Expanded": 2})
        app.click(app.find("Code"))
        app.find("if the start is a goal: done", "label")

    def test_a_graph_is_offered_only_what_applies(self):
        app = self.launch()
        app.click(app.find("Algorithm: A*"))
        app.find("Jump point search")
        app.keys("Escape")
        app.wait_until_gone("Jump point search")
        app.activate("example", "romania")
        app.wait_for_document("Romania")
        app.click(app.find("Rules", re.compile("button")))
        app.press("More Rules")
        app.find("As listed, reversed")
        for name in ("Moves", "Octile", "Cell names", "Children"):
            self.assertIsNone(app.find_now(name), name)
        app.keys("Escape")
        app.wait_until_gone("As listed, reversed")
        self.desktop.park_pointer()
        app.click(app.find("Algorithm: A*"))
        app.find("Depth-first with a stack")
        self.assertIsNone(app.find_now("Jump point search"))
        app.keys("Escape")
        app.wait_until_gone("Depth-first with a stack")

    def test_the_notation_names_the_cells_in_a_headline(self):
        app = self.launch(self.write("rules.txt", RULES))
        app.activate("algorithm", "astar")
        app.click(app.find("Rules", re.compile("button")))
        app.press("More Rules")
        app.press("A1, B2…")
        app.wait_until_gone("Count from")
        app.keys("Escape")
        app.activate("step")
        app.wait_for_prose("Take A1: it is the only choice")

    def test_panes_of_one_algorithm_are_named_by_their_rules(self):
        app = self.launch_example("reopening", "An Inconsistent h")
        app.activate("finish")
        app.wait_for_prose("A* (graph search) needs 80% of the work of A* (reopening)")
