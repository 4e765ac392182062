"""Rewinding a search, having it explained, and comparing it with others."""

from mazelens import RULES, WindowTest


class DebuggerTest(WindowTest):
    def launch_rules(self):
        app = self.launch(self.write("rules.txt", RULES))
        app.activate("algorithm", "astar")
        return app

    def seek(self, app, step):
        timeline = app.find("Timeline", "slider")
        app.wait_for(lambda: timeline.value_range()[1] >= step, "the length of the run")
        timeline.set_value(step)
        app.expect({"Expanded": step})


class Rewind(DebuggerTest):
    def test_the_slider_and_the_keys_go_back(self):
        """The three iterations of the first maze begin at steps 1, 11 and 462."""
        app = self.launch()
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
        app.wait_for_prose("raises the threshold to the lowest f that was over it, 23.")

    def choose_for_cell(self, app, cell, action):
        app.point_at(app.centres(cell)[0])
        self.desktop.xdotool("click", 3)
        app.find("Run Until This Cell Is Expanded")
        app.activate(action)
        app.keys("Escape")
        app.wait_until_gone("Run Until This Cell Is Expanded")

    def test_running_to_a_cell_and_back(self):
        app = self.launch_rules()
        self.choose_for_cell(app, (3, 1), "run-to-cell")
        app.find("Paused at step 5", "label")
        self.choose_for_cell(app, (2, 0), "back-to-expanded")
        app.find("Paused at step 3", "label")
        self.choose_for_cell(app, (0, 1), "back-to-opened")
        app.find("Paused at step 1", "label")


class Explain(DebuggerTest):
    def test_the_screen_says_why_one_cell_went_before_another(self):
        app = self.launch_rules()
        self.seek(app, 5)
        app.wait_for_prose("(2, 2) and 1 more also had f = 6. The tie goes to (3, 1)")
        table = app.find("Open list", "list")
        (cell,) = [w for w in table.walk() if w.role == "label" and w.name == "(0, 1)"]
        app.click(cell)
        app.wait_for_prose("(0, 1) has f = g + h = 1 + 5 = 6, by way of (0, 0). (3, 1) also")
        app.keys("Up")
        app.wait_for_prose("(2, 2) has f = g + h = 4 + 2 = 6, by way of (2, 1).")
        self.assertIn("No. 2; Cell (2, 2); g 4; h 2; f 6; Parent (2, 1)", table.description())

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
        app.click(entry)
        app.keys("ctrl+a", "ctrl+v")
        app.wait_for(lambda: entry.text() != before, "the pasted text")
        return entry.text()

    def test_the_first_comparison_ends_in_a_table_that_can_be_copied(self):
        sentence = "IDA* expanded 7.56 times as many nodes as A*, and held 22% as many."
        app = self.launch()
        app.keys("F7")
        self.seek(app, 40)
        app.status("Paused at step 40: A* is searching, IDA* is in iteration 2")
        counters = [w.name for w in app.tree().walk() if w.name.startswith("Expanded: ")]
        self.assertEqual(counters[:2], ["Expanded: 40"] * 2)
        app.activate("finish")
        app.find(sentence, "label")
        app.find("0", "label")  # The gap, which is worked out in the background.
        app.click(app.find("Copy the Table"))
        rows = [row.split("\t")[:5] for row in self.read_clipboard(app).splitlines()]
        self.assertEqual(
            rows[1:], [["A*", "23", "0", "64", "110"], ["IDA*", "23", "0", "484", "24"], [sentence]]
        )

    def test_a_click_on_its_counters_chooses_a_pane(self):
        app = self.launch_rules()
        app.keys("F7", "period")
        app.status("Paused at step 1")
        counters = [w for w in app.tree().walk() if w.name.startswith("Expanded: ")]
        app.click(counters[1])
        app.wait_for(lambda: app.state("algorithm") == "ida", "the second pane")
        app.status("Paused at step 1")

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
