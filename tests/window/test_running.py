"""Running a search: the controls, the figures, and IDA* where it explodes."""

import re

from mazelens import Mazelens, WindowTest


def wait_for_progress(app: Mazelens, steps: int = 1) -> None:
    before = app.expanded()
    app.wait_for(lambda: app.expanded() >= before + steps, f"{steps} more expansions")


class Running(WindowTest):
    def assert_pauses(self, app):
        app.keys("space")
        app.find("Run", re.compile("button"))
        paused_at = app.expanded()
        app.activate("step")
        # A step expands one cell at most, so a search that had run on would show here.
        self.assertIn(app.expanded() - paused_at, (0, 1))

    def test_both_algorithms_give_their_known_counts(self):
        app = self.launch_case("one-wall-3.txt", "ida")
        app.activate("finish")
        app.expect({"Expanded": 484, "Path cost": 23, "Iterations": 3, "Memory": 24})
        app.activate("algorithm", "astar")
        app.expect({"Expanded": 0, "Path cost": "—"})
        app.activate("finish")
        app.expect({"Expanded": 64, "Path cost": 23})

    def test_step_next_iteration_and_rewind(self):
        app = self.launch_case("one-wall-3.txt", "ida")
        for expanded in (1, 2, 3):
            app.activate("step")
            app.expect({"Expanded": expanded})
        app.status("iteration 1, threshold 19")
        app.activate("next-iteration")
        app.status("iteration 2, threshold 21")
        app.activate("rewind")
        app.status("Ready")
        app.expect({"Expanded": 0, "Iterations": "—"})

    def test_the_slider_acts_during_a_run(self):
        """At the slowest speed this search would take hours."""
        app = self.launch_case("one-wall-5.txt", "ida")
        app.set_speed(0)
        app.find("1 step/s")
        app.keys("space")
        app.status("Over 2 hours to go at this speed.")
        wait_for_progress(app)
        app.set_speed(1)
        app.expect({"Expanded": 9306, "Path cost": 25})

    def test_the_found_path_is_painted(self):
        app = self.launch(self.write("bend.txt", "S#G\n...\n###\n"))
        ((x, y),) = app.centres((1, 1))

        def is_purple():
            red, green, blue = self.desktop.pixel(round(x), round(y))
            return min(red, blue) > green + 30

        app.activate("finish")
        app.wait_for(is_purple, "a purple path")
        app.activate("rewind")
        app.wait_for(lambda: not is_purple(), "the path to go")

    def test_an_edit_during_a_run_starts_afresh(self):
        app = self.launch_case("one-wall-13.txt", "ida")
        app.set_speed(0.7)
        app.activate("play")
        wait_for_progress(app, 1000)
        app.draw((15, 6), (15, 10))
        app.draw((15, 14), (15, 18))
        app.expect({"Expanded": 0})
        app.activate("finish")
        app.expect({"Expanded": 484, "Path cost": 23})

    def test_a_long_wall_is_explained_and_can_be_stopped(self):
        app = self.launch_case("one-wall-13.txt", "ida")
        # Short of full speed, at which a quick machine might finish before the pause.
        app.set_speed(0.7)
        app.activate("play")
        self.assertIn("and A* 182", app.status("This will take long"))
        wait_for_progress(app, 1000)
        self.assert_pauses(app)
        app.activate("algorithm", "astar")
        app.wait_until_gone(re.compile("This will take long"))

    def test_an_unreachable_goal_is_told_at_once(self):
        app = self.launch_case("walled-in.txt", "ida")
        app.status("the goal cannot be reached")
        app.expect({"Expanded": 0})
        app.set_speed(0.5)
        app.activate("play")
        app.status("but IDA* does not know")
        wait_for_progress(app)
        self.assert_pauses(app)

        app.activate("algorithm", "astar")
        app.activate("finish")
        app.status("No path")
        app.expect({"Expanded": 36, "Path cost": "—"})

    def test_an_endless_search_at_full_speed_leaves_the_window_live(self):
        rows = ["S" + "." * 19 + "#G"] + ["." * 20 + "#."] * 19
        app = self.launch(self.write("endless.txt", "\n".join(rows)))
        app.activate("algorithm", "ida")
        app.set_speed(1)
        for action in ("play", "finish"):
            app.activate(action)
            wait_for_progress(app, 100_000)
            self.assert_pauses(app)
        app.activate("finish")  # The program must also quit from here.
