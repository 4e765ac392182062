"""The first screen, small screens, and presenting."""

import re

from mazelens import RULES, SETTINGS, WindowTest

SHOWN = {"button", "toggle button", "slider", "image", "tab"}


class FirstScreen(WindowTest):
    def test_astar_solves_a_maze_and_ida_is_one_click_away(self):
        app = self.launch()
        self.assertEqual((app.state("algorithm"), app.state("mode")), ("astar", "explore"))
        app.find("Press Space to run A*", "label")
        steps = int(app.find(re.compile(r"^Step 0 of \d+$")).name.split()[-1])
        app.find("30 steps/s")
        self.assertAlmostEqual(steps / 30, 10, delta=3)
        app.press("Next: IDA* on an Open Grid")
        app.wait_for(lambda: app.state("algorithm") == "ida", "IDA*")
        app.activate("finish")
        app.expect({"Path cost": 18, "Iterations": 3})

    def test_one_mode_is_on_at_a_time(self):
        app = self.launch()
        for button, mode in (
            ("Compare", "compare"),
            ("Practise", "practise"),
            ("Explore", "explore"),
        ):
            app.press(button)
            app.wait_for(lambda: app.state("mode") == mode, mode)
            self.assertEqual(app.state("compare"), mode == "compare")
            self.assertEqual(app.state("practise"), mode == "practise")

    def test_a_long_wait_is_told_and_can_be_skipped(self):
        """9,307 steps at 30 a second."""
        app = self.launch_case("one-wall-5.txt", "ida")
        app.activate("play")
        app.status("About 5 minutes to go at this speed.")
        app.press("Skip to the End")
        app.expect({"Expanded": 9306})


def walk_unscrolled(widget):
    """What lies beside a scroll bar can be brought into view."""
    yield widget
    if not any(part.role == "scroll bar" and part.box().height > 0 for part in widget.children):
        for child in widget.children:
            yield from walk_unscrolled(child)


class SmallScreens(WindowTest):
    def launch_sized(self, width, height, language):
        (self.home / SETTINGS).parent.mkdir(parents=True, exist_ok=True)
        lines = [
            "[io/github/mazelens/Mazelens]",
            f"window-width={width}",
            f"window-height={height}",
        ]
        self.write(SETTINGS, "\n".join(lines))
        return self.launch(language=language)

    def check_fit(self, app, width, height, panes):
        def fits():
            window = app.tree().children[0]
            boxes = [widget.box() for widget in walk_unscrolled(window) if widget.role in SHOWN]
            canvases = [w.box() for w in window.walk() if w.role == "image" and w.description()]
            return (
                window.box()[2:] == (width, height)
                and all(b.x + b.width <= width and b.y + b.height <= height for b in boxes)
                and sum(box.width >= 200 and box.height >= 80 for box in canvases) == panes
            )

        app.wait_for(fits, f"{panes} panes and every control within {width} × {height}")

    def test_every_mode_fits_in_every_language(self):
        for language, width, height in (
            ("en_US", 640, 480),
            ("zh_CN", 640, 480),
            ("zh_TW", 1366, 700),
        ):
            with self.subTest(language):
                app = self.launch_sized(width, height, language)
                for mode in ("explore", "practise"):
                    app.activate("mode", mode)
                    self.check_fit(app, width, height, 1)
                app.activate("mode", "compare")
                app.activate("add-pane")
                app.activate("add-pane")
                app.activate("finish")
                self.check_fit(app, width, height, 4)
                app.quit()

    def test_a_long_message_does_not_stretch_the_window(self):
        app = self.launch_sized(640, 480, "en_US")
        app.open(self.write("matrix.csv", "1,2,1\n1,0,0\n1,1,3\n"))
        app.find("Correct…")
        for mode in ("explore", "practise"):
            app.activate("mode", mode)
            self.check_fit(app, 640, 480, 1)


class Presenting(WindowTest):
    def test_a_clicker_steps_and_a_click_only_points(self):
        app = self.launch(self.write("rules.txt", RULES))
        app.keys("F11")
        app.wait_until_gone("Main Menu")
        app.wait_for(lambda: app.find("Maze", "image").box().width > 1300, "the whole screen")
        self.assertIsNone(app.find_now("Timeline"))
        app.keys("Next", "Next", "Next", "Next", "Prior")
        headline = re.compile(r"^Take \(2,\s0\)")
        usual = app.wait_for(lambda: app.find(headline).box().height, "the headline")
        app.keys("ctrl+plus", "ctrl+plus")
        app.wait_for(lambda: app.find(headline).box().height > usual, "larger text")
        app.keys("ctrl+minus", "ctrl+minus")
        app.wait_for(lambda: app.find(headline).box().height == usual, "the usual text")

        app.click(app.find("Maze", "image"))
        app.wait_for_prose("(2, 1) has f = g + h = 3 + 3")
        self.assertFalse(app.is_enabled("undo"))
        app.keys("Escape")
        app.find("Main Menu")
        app.expect({"Expanded": 3})
