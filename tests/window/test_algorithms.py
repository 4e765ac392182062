"""The algorithms beyond A* and IDA*, terrain, and the queries of a scenario."""

import re

from mazelens import UNSAVED, WindowTest

# Each algorithm, with an entry that its legend must have.
LEGENDS = {
    "astar": "Best way to it",
    "ida": "Cut off (f)",
    "ida-table": "Cut off (f)",
    "ida-doubling": "Cut off (f)",
    "iddfs": "Cut off (depth)",
    "dijkstra": "Best way to it",
    "bfs": "Best way to it",
    "dfs": "Current path",
    "greedy": "Best way to it",
    "bi-astar": "Open from the goal",
    "jps": "Jump point",
    "fringe": "Best way to it",
    "theta": "Line to the parent",
}
MAP = "type octile\nheight 2\nwidth 4\nmap\n.@..\n....\n"
SCENARIO = "version 1\n0\tbend.map\t4\t2\t0\t0\t2\t0\t4\n0\tbend.map\t4\t2\t0\t1\t3\t1\t3\n"


class Algorithms(WindowTest):
    def test_each_algorithm_has_its_legend_and_finds_the_only_path(self):
        app = self.launch(self.write("bend.txt", "S#G\n...\n"))
        for algorithm, entry in LEGENDS.items():
            app.activate("algorithm", algorithm)
            app.find(entry, "label")
            app.activate("finish")
            app.expect({"Path cost": 4})

    def test_a_result_that_may_not_be_optimal_shows_its_gap(self):
        """Straight through the 9 costs 10, and round it 4."""
        app = self.launch(self.write("hill.txt", "S9G\n...\n"))
        app.activate("algorithm", "bfs")
        app.activate("finish")
        app.status("cost 10: 6 (150%) more than the cheapest, 4")

    def test_theta_shows_what_it_saves(self):
        app = self.launch(self.write("open.txt", "S....\n.....\n.....\n....G\n"))
        app.activate("algorithm", "theta")
        app.activate("finish")
        app.status("cost 5: 2 (28.57%) less than the cheapest along the grid, 7")

    def test_painted_terrain_costs_more_and_is_refused_by_jps(self):
        app = self.launch(self.write("line.txt", "S..G\n####\n"))
        app.keys("Right", "7")
        app.wait_for_document(UNSAVED + "line.txt")
        app.activate("tool", "terrain")
        app.click(app.find("Brush Size and Terrain Cost"))
        app.find("Terrain cost", re.compile("slider|spin button")).set_value(3)
        app.keys("Escape")
        app.wait_until_gone("Brush size")
        app.draw((2, 0))
        app.activate("finish")
        app.expect({"Path cost": 11})

        app.activate("algorithm", "jps")
        self.assertFalse(app.is_enabled("play"))
        app.find(re.compile("Jump point search .* terrain", re.IGNORECASE), "label")
        app.activate("undo")
        app.activate("undo")
        app.activate("finish")
        app.expect({"Path cost": 3})

    def test_one_click_leaves_a_slow_ida(self):
        app = self.launch(self.copy_case("one-wall-13.txt"))
        for button, algorithm in (("with a table", "ida-table"), ("with doubling", "ida-doubling")):
            app.activate("algorithm", "ida")
            app.set_speed(0)
            app.activate("step")
            app.status("This will take long")
            app.set_speed(1)
            self.desktop.park_pointer()  # After a popover, GTK 4.8 needs a motion before a click.
            app.click(app.find("Switch", re.compile("button")))
            app.press(re.compile(button))
            app.expect({"Path cost": 33})
            self.assertEqual(app.state("algorithm"), algorithm)


class Scenarios(WindowTest):
    def test_choosing_a_query_sets_the_ends(self):
        self.write("bend.map", MAP)
        app = self.launch(self.write("bend.map.scen", SCENARIO), title="bend.map")
        app.activate("finish")
        app.expect({"Path cost": 4})
        row = app.screen_box(app.find(re.compile(r"\(3, 1\)")))
        app.point_at((row.x + row.width / 2, row.y + row.height / 2))
        app.click_here()
        app.wait_for(lambda: app.statistics()["Path cost"] != "4", "the query to be chosen")
        app.activate("play")
        app.expect({"Path cost": 3})

    def test_queries_carry_a_warning_while_the_map_is_changed(self):
        self.write("bend.map", MAP)
        app = self.launch(self.write("bend.map.scen", SCENARIO), title="bend.map")
        warning = re.compile("no longer the scenario’s map")
        self.assertIsNone(app.find_now(warning))
        app.activate("clear-walls")
        app.find(warning)
        app.activate("undo")
        app.wait_until_gone(warning)

    def test_a_map_that_is_elsewhere_is_asked_for(self):
        (self.home / "maps").mkdir()
        app = self.launch()
        app.open(self.write("bend.map.scen", SCENARIO))
        app.choose_file("Open the Map “bend.map”", self.write("maps/bend.map", MAP))
        app.wait_for_document("bend.map")
        app.activate("finish")
        app.expect({"Path cost": 4})
