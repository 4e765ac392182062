"""Rewinding a search, having it explained, and comparing it with others."""

import csv
import re

from mazelens import RULES, UNSAVED, WindowTest


class DebuggerTest(WindowTest):
    def launch_rules(self):
        app = self.launch(self.write("rules.txt", RULES))
        app.activate("algorithm", "astar")
        return app

    def seek(self, app, step):
        timeline = app.find("Timeline", "slider")
        app.find(re.compile(r"^Step [\d,]+ of "), "label")
        timeline.set_value(step)
        app.status(f"Step {step} of ")


class Rewind(DebuggerTest):
    def test_the_slider_and_the_keys_go_back(self):
        """The three iterations of this maze begin at steps 1, 11 and 462."""
        app = self.launch_case("one-wall-3.txt", "ida")
        app.activate("finish")
        app.expect({"Expanded": 484, "Path cost": 23})
        self.seek(app, 300)
        app.expect({"Iterations": 2, "Path cost": "—"})
        for key, status in (
            ("comma", "iteration 2, threshold 21, step 299"),
            ("bracketleft", "iteration 2, threshold 21, step 11"),
            ("bracketleft", "iteration 1, threshold 19, step 1"),
        ):
            app.keys(key)
            app.find(f"Paused in {status}", "label")
        app.click(app.find("Work per iteration", "image"), down=54)
        app.status("iteration 3, threshold 23, step 462")
        app.wait_for_prose("Iteration 3: the threshold rises to 23")
        app.show_details()
        app.wait_for_prose("raises the threshold to the lowest f that was over it, 23.")

    def choose_for_cell(self, app, cell, action, opener=("key", "Menu")):
        app.hover(cell)
        self.desktop.xdotool(*opener)
        app.find("Run Until This Cell Is Expanded")
        app.activate(action)
        app.keys("Escape")
        app.wait_until_gone("Run Until This Cell Is Expanded")

    def test_a_right_click_that_slips_does_not_pan(self):
        app = self.launch_rules()
        (x, y), (left, _) = app.centres((3, 1), (2, 1))
        app.point_at((x, y))
        with app.button_down(3):
            app.point_at((x + 5, y))
        app.find("Run Until This Cell Is Expanded")
        app.keys("Escape")
        app.wait_until_gone("Run Until This Cell Is Expanded")
        app.hover((0, 0))
        app.point_at(((x + left) / 2 + 3, y))
        app.find(re.compile(r"^\(3, 1\) "), "label")

    def test_running_to_a_cell_and_back(self):
        app = self.launch_rules()
        self.choose_for_cell(app, (3, 1), "run-to-cell", opener=("click", 3))
        app.find("Paused at step 5", "label")
        self.choose_for_cell(app, (2, 0), "back-to-expanded")
        app.find("Paused at step 3", "label")
        self.choose_for_cell(app, (0, 1), "back-to-opened")
        app.find("Paused at step 1", "label")


class Explain(DebuggerTest):
    def test_the_screen_says_why_one_cell_went_before_another(self):
        app = self.launch_rules()
        self.seek(app, 5)
        app.wait_for_prose("Take (3, 1): the newest wins a tie")
        app.wait_for_prose("f = g + h = 4 + 2 = 6")
        app.show_details()
        app.wait_for_prose("(2, 2) and 1 more also had f = 6. The tie goes to (3, 1)")
        table = app.find("Open list", "list")
        (cell,) = [w for w in table.walk() if w.role == "label" and w.name == "(0, 1)"]
        app.click(cell)
        app.wait_for_prose("(0, 1) has f = g + h = 1 + 5 = 6, by way of (0, 0). (3, 1) also")
        app.keys("Up")
        app.wait_for_prose("(2, 2) has f = g + h = 4 + 2 = 6, by way of (2, 1).")
        self.assertIn("No. 2; Node (2, 2); g 4; h 2; f 6; Parent (2, 1)", table.description())

    def test_the_heuristic_is_held_against_the_truth(self):
        app = self.launch(self.write("bend.txt", "S#G\n...\n"))
        app.activate("overlay", "heuristic")
        app.point_at(app.centres((0, 0))[0])
        app.wait_for_prose("The estimate is 2, and the true remaining cost 4.")

    def test_an_example_opens_with_its_settings_and_hint(self):
        app = self.launch()
        app.activate("example", "greedy-trap")
        app.wait_for_document("Greedy in a Trap")
        app.status("at a cost of 25")
        self.assertEqual(app.state("algorithm"), "greedy")
        app.activate("finish")
        app.expect({"Path cost": 25})

    def test_a_trace_is_exported(self):
        app = self.launch_rules()
        app.activate("export-trace", "csv")
        app.choose_file("Export the Trace", self.home / "run.csv")
        app.status("The trace was exported")
        rows = [row.split(",") for row in (self.home / "run.csv").read_text().splitlines()]
        self.assertEqual(rows[0][:6], ["step", "x", "y", "g", "h", "f"])
        self.assertEqual(
            " ".join(",".join(row[1:3]) for row in rows[1:]), "0,0 1,0 2,0 2,1 3,1 4,1"
        )


class Compare(DebuggerTest):
    def read_clipboard(self, app):
        """By pasting it into the entry for the neighbour order."""
        app.keys("F7")
        app.status("Ready")
        entry = app.show_rules()
        before = entry.text()
        app.keys("ctrl+a", "ctrl+v")
        app.wait_for(lambda: entry.text() != before, "the pasted text")
        return entry.text()

    def test_the_first_comparison_ends_in_bars_and_a_table_that_can_be_copied(self):
        verdict = "IDA* needs 22% of the memory of A*, but 7.6 times the expansions"
        app = self.launch(self.copy_case("one-wall-3.txt"))
        app.keys("F7")
        self.seek(app, 40)
        app.status("Paused at step 40: A* is searching, IDA* is in iteration 2")
        app.expect({"Expanded · A*": 40, "Expanded · IDA*": 40})
        app.activate("finish")
        app.find(verdict, "label")
        app.expect({"Expanded · A*": 64, "Expanded · IDA*": 484, "Path cost · IDA*": 23})
        bars = [app.find(f"Expanded · {name}", "progress bar").value() for name in ("A*", "IDA*")]
        self.assertAlmostEqual(bars[0] / bars[1], 64 / 484, 3)
        app.click(app.find("Copy the Table"))
        rows = [row.split("\t")[:5] for row in self.read_clipboard(app).splitlines()]
        self.assertEqual(
            rows[1:3], [["A*", "23", "0", "64", "110"], ["IDA*", "23", "0", "484", "24"]]
        )

    def test_a_click_on_its_title_chooses_a_pane(self):
        app = self.launch_rules()
        app.keys("F7", "period")
        app.status("Paused at step 1")
        app.click(app.find("Manhattan · iteration 1", "label"))
        app.wait_for(lambda: app.state("algorithm") == "ida", "the second pane")
        app.status("Paused at step 1")

    def test_ida_is_the_rival_only_where_it_ends_soon(self):
        app = self.launch(self.copy_case("one-wall-13.txt"))
        app.activate("mode", "compare")
        app.find("Algorithm: Dijkstra")
        app.keys("F6")
        app.wait_for(lambda: app.state("algorithm") == "dijkstra", "the second pane")
        app.activate("algorithm", "ida")
        app.keys("F6")
        app.wait_for(lambda: app.state("algorithm") == "astar", "the first pane")
        app.status("This will take long")

    def test_each_pane_has_rules_of_its_own(self):
        app = self.launch_rules()
        app.activate("mode", "compare")
        app.click(app.find("Rules", re.compile("button")))
        app.find("Automatic (Manhattan)")
        app.press("Zero")
        app.keys("Escape")
        app.find("No heuristic", "label")
        app.find("Manhattan", "label")

    def test_an_overlay_with_nothing_to_show_says_why(self):
        app = self.launch_rules()
        app.activate("overlay", "heat")
        app.status("The heat map shows once you choose a kind of IDA*.")

    def test_the_first_difference_is_found(self):
        """A* takes the newer of the start's neighbours, and IDA* the first in order."""
        app = self.launch_rules()
        app.keys("F7")
        app.activate("add-pane")
        app.activate("first-difference")
        app.wait_for_prose("The runs first differ at step 2. A* takes (1, 0). IDA* takes (0, 1).")
        app.status("Paused at step 2: A* is searching, IDA* is in iteration 1, Dijkstra is")

    def test_a_second_click_on_add_removes_no_pane(self):
        app = self.launch_rules()
        app.keys("F7")
        app.click(app.find("Add a Pane"))
        app.find("Remove This Pane")
        app.click_here()
        app.activate("first-difference")
        app.status("Dijkstra is")

    def test_a_hundred_queries_are_plotted_opened_and_exported(self):
        app = self.launch_rules()
        app.activate("mode", "compare")
        app.press("Try 100 Queries")
        plot = app.find("Work and cost of each query")
        app.status("IDA*: ")
        app.press("Export as CSV")
        app.choose_file("Export as CSV", self.home / "all.csv")
        app.status("Exported to")
        rows = list(csv.DictReader((self.home / "all.csv").read_text().splitlines()))
        self.assertEqual([row["algorithm"] for row in rows], ["astar", "ida"] * 100)

        app.click(plot, down=12)
        app.keys("End", "Return")
        app.wait_for_document(UNSAVED + "rules.txt")
        number = re.findall(r"^Query (\d+):", plot.description())[0]
        astar, ida = (row for row in rows if row["query"] == number)
        self.assertEqual(int(astar["cost"]), max(int(row["cheapest"]) for row in rows))
        app.press("Back to This Query")
        app.activate("finish")
        app.expect({"Expanded · A*": astar["expanded"], "Expanded · IDA*": ida["expanded"]})

        app.press("Try 100 Queries")
        app.activate("undo")
        app.wait_for_document("rules.txt")
        app.find("100 random queries")
        app.activate("clear-walls")
        app.wait_until_gone("100 random queries")
        self.assertFalse(app.is_enabled("export-queries"))
