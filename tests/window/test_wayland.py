"""The window under Wayland, at a whole scale and at a fractional one."""

import os
import unittest
from itertools import groupby

from mazelens import WindowTest
from wayland import ScaledSwayDesktop, SwayDesktop, WaylandMazelens

GTK_VERSION = tuple(map(int, os.environ["MAZELENS_GTK_VERSION"].split(".")))


def across_the_maze(app):
    """The middle row of the canvas's pixels. The window fills the screen."""
    box, scale = app.find("Maze", "image").box(), app.desktop.scale
    row = app.desktop.row(round((box.y + box.height / 2) * scale))
    return row[round(box.x * scale) : round((box.x + box.width) * scale)]


class Smoke(WindowTest):
    desktop_class = SwayDesktop
    program_class = WaylandMazelens

    def test_it_draws_takes_a_key_and_solves(self):
        app = self.launch(self.write("line.txt", "S...G.#\n"), GDK_BACKEND="wayland")

        def count(is_wanted):
            return sum(is_wanted(*pixel) for pixel in across_the_maze(app))

        def purple(red, green, blue):
            return min(red, blue) > green + 30

        app.wait_for(lambda: count(lambda *pixel: max(pixel) < 100) > 50, "the wall")
        self.assertEqual(count(purple), 0)
        app.keys("End")
        app.expect({"Path cost": 4})
        app.wait_for(lambda: count(purple) > 50, "a purple path")


@unittest.skipIf(GTK_VERSION < (4, 14), "GTK before 4.14 cannot draw at a fractional scale")
class FractionalScale(WindowTest):
    desktop_class = ScaledSwayDesktop
    program_class = WaylandMazelens
    desktop: ScaledSwayDesktop

    def is_sharp(self, app, columns):
        """Across the middle half of the maze, floor alternates with lines that are all alike."""
        pixels = across_the_maze(app)
        middle = pixels[len(pixels) // 4 : -len(pixels) // 4]
        runs = [(colour, len(list(run))) for colour, run in groupby(middle)][1:-1]
        if len(runs) < columns - 4 or len({colour for colour, _ in runs}) != 2:
            return False
        line, _ = min(runs, key=lambda run: run[1])
        return len({width for colour, width in runs if colour == line}) == 1

    def test_grid_lines_are_whole_pixels_and_equally_dark(self):
        """At one size of maze, a cell may be a whole number of pixels by chance."""
        for columns in (37, 41):
            rows = ["S" + "." * (columns - 2) + "G"] + ["." * columns] * 8
            app = self.launch(
                self.write("field.txt", "\n".join(rows)),
                GDK_BACKEND="wayland",
                WAYLAND_DISPLAY=self.desktop.scaled_display,
            )
            app.wait_for(lambda: self.is_sharp(app, columns), f"{columns} sharp columns")
            app.quit()
