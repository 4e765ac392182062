"""Preferences, and what is remembered from one run to the next."""

import re

from mazelens import FIXTURES, SETTINGS, WindowTest


class Settings(WindowTest):
    def window_size(self):
        geometry = self.desktop.xdotool("getactivewindow", "getwindowgeometry")
        return tuple(map(int, re.findall(r"(\d+)x(\d+)", geometry or "0x0")[0]))

    def colour(self, app, cell):
        x, y = app.centres(cell)[0]
        return self.desktop.pixel(round(x), round(y))

    def test_size_speed_sidebar_and_algorithm_are_remembered(self):
        app = self.launch()
        self.desktop.xdotool("getactivewindow", "windowsize", 1100, 600)
        app.wait_for(lambda: app.screen_box(app.find("Maze", "image")).width < 750, "the new size")
        app.set_speed(1)
        app.activate("algorithm", "ida")
        app.activate("sidebar")
        app.activate("hide-values")
        app.quit()

        app = self.launch()
        app.wait_for(lambda: self.window_size() == (1100, 600), "the old size")
        app.find("Full speed")
        self.assertEqual((app.state("algorithm"), app.state("sidebar")), ("ida", False))
        self.assertTrue(app.state("hide-values"))

    def test_the_settings_of_version_1_apply_whole(self):
        (self.home / SETTINGS).parent.mkdir(parents=True)
        folder = self.write("old_one.maze", "").parent.as_uri()
        self.write(
            SETTINGS, (FIXTURES / "settings.ini").read_text().replace("file:///mazes", folder)
        )
        app = self.launch()
        self.assertTrue(app.title().endswith("迷宮透鏡"), app.title())
        app.wait_for_size(12, 7)
        app.wait_for(lambda: self.window_size() == (1100, 650), "the size")
        self.assertEqual(app.find("速度", "slider").value(), 3)
        actions = ("app.style", "app.palette", "app.grid-lines", "sidebar", "algorithm")
        self.assertEqual(
            [app.state(action) for action in actions],
            ["dark", "colour-blind", False, False, "astar"],
        )
        self.assertIn("old_one.maze", app.open_menu("最近使用的檔案"))

    def test_style_and_palette_apply_at_once(self):
        app = self.launch(self.write("line.txt", "S.G\n...\n"))
        app.wait_for(lambda: min(self.colour(app, (1, 1))) > 200, "a light floor")
        app.activate("app.style", "dark")
        app.wait_for(lambda: max(self.colour(app, (1, 1))) < 80, "a dark floor")

        x, y = app.centres((2, 0))[0]
        beside_the_letter = (round(x) - 28, round(y))
        red = self.desktop.pixel(*beside_the_letter)
        app.activate("app.palette", "colour-blind")
        app.wait_for(lambda: self.desktop.pixel(*beside_the_letter) != red, "another goal colour")

    def test_a_new_window_has_the_preferred_size(self):
        app = self.launch()
        app.activate("app.preferences")
        app.find("Width", "spin button").set_value(9)
        app.find("Height", "spin button").set_value(6)
        app.wait_for(lambda: app.title() == "Preferences", "the preferences")
        app.keys("Escape")
        app.wait_for_windows("Untitled")
        app.activate("app.new-window")
        app.wait_for_size(9, 6)
