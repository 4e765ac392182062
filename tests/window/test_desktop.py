"""Mazelens among other windows: more of its own, the clipboard, drops, touch and a dense screen."""

import os
from pathlib import Path

from mazelens import SETTINGS, UNSAVED, WindowTest
from program import Program

HELPERS = Path(os.environ["G_TEST_BUILDDIR"], "window")


class AmongWindows(WindowTest):
    def start(self, *command):
        program = Program(self.desktop, command, self.home, "en_US")
        self.addCleanup(program.kill)
        return program

    def test_a_second_launch_opens_a_window_in_the_first(self):
        app = self.launch_with_a_change()
        other = self.write("other.txt", "S..G\n")
        self.start(self.executable, other.name).wait_for_clean_exit()
        app.wait_for_document("other.txt")
        self.start(self.executable, self.path).wait_for_clean_exit()
        app.wait_for_document(UNSAVED + "line.maze")
        app.activate("open-recent", other.as_uri())
        app.wait_for_document("other.txt")
        app.wait_for_windows(UNSAVED + "line.maze", "other.txt")

        app.activate("app.quit")
        app.press("Cancel")
        app.wait_for_windows(UNSAVED + "line.maze")

    def test_a_maze_is_copied_to_another_window(self):
        app = self.launch(self.write("from.txt", "S#G\n.5.\n"))
        app.keys("ctrl+c")
        app.status("The text was copied.")
        app.keys("ctrl+shift+n")
        app.wait_for_document("Untitled")
        app.keys("ctrl+v")
        app.wait_for_document(UNSAVED + "Untitled")
        app.keys("End")
        app.status("cost 8 in 4 moves")
        app.keys("ctrl+z")
        app.wait_for_document("Untitled")
        app.wait_for_size(30, 25)

    def test_pasting_what_is_no_maze_changes_nothing(self):
        app = self.launch()
        app.keys("ctrl+v")
        app.status("The clipboard holds no text")
        entry = app.show_rules()
        entry.set_text('{"format": ')
        app.keys("ctrl+a", "ctrl+x", "Escape")
        app.wait_until_gone("Neighbour order")
        app.keys("ctrl+v")
        app.status("The clipboard could not be pasted.")
        app.wait_for_document("Untitled")

    def recent(self, app):
        return app.open_menu("Recent Files")[:-1]

    def test_recent_files_last_and_drop_what_is_gone(self):
        first, second = (self.write(name, "S.G\n") for name in ("a_1.txt", "<b>.txt"))
        for path in (first, second):
            self.launch(path).quit()
        app = self.launch()
        self.assertEqual(self.recent(app), ["<b>.txt", "a_1.txt"])
        app.keys("Down", "Return")
        app.wait_for_document("a_1.txt")

        second.unlink()
        app.activate("open-recent", second.as_uri())
        app.status("No such file")
        self.assertEqual(self.recent(app), ["a_1.txt"])
        app.keys("Escape")
        app.activate("clear-recent")
        app.quit()
        self.assertNotIn("a_1", (self.home / SETTINGS).read_text())

    def test_a_file_is_dropped_from_another_program(self):
        app = self.launch()
        target = app.centres((10, 10))[0]
        path = self.write("迷宫 #1.txt", "S..G\n")
        source = self.start(HELPERS / "drag-source", path)
        source.wait_for(lambda: source.title() == "Drag source", "the other program")
        self.desktop.xdotool("getactivewindow", "windowmove", "--sync", 1000, 400)
        app.point_at((1100, 520))
        with app.button_down():
            for x in range(1090, round(target[0]), -40):
                app.point_at((x, 520))
            nudges = iter(range(10**6))

            def accepted():
                app.point_at((target[0] + next(nudges) % 2, target[1]))
                return "accepted" in source.output()

            source.wait_for(accepted, "the window to accept the drag")
        app.wait_for(lambda: app.titles() == [path.name], "the dropped file")
        source.kill()
        app.wait_for_document(path.name)

    def test_a_pinch_zooms_and_draws_nothing(self):
        touch_screen = HELPERS / "libtouch-screen.so"
        if not touch_screen.exists():
            self.skipTest("The headers of libXi are not installed")
        asan = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        app = self.launch(
            self.copy_case("one-wall-3.txt"), LD_PRELOAD=str(touch_screen), ASAN_OPTIONS=asan
        )
        first, second, wider, (x, y) = app.centres((12, 8), (17, 8), (22, 8), (15, 12))
        wall = round(x), round(y)
        app.wait_for(lambda: max(self.desktop.pixel(*wall)) < 100, "the wall")
        app.point_at(first)
        app.status("(12, 8) floor")
        with app.button_down(8):
            app.wait_for_document(UNSAVED + "one-wall-3.txt")
            app.point_at(second)
            with app.button_down(9):
                app.wait_for_document("one-wall-3.txt")
                app.point_at(wider)
                app.wait_for(lambda: min(self.desktop.pixel(*wall)) > 200, "the wall to move")
        self.assertFalse(app.is_enabled("undo"))
        app.activate("zoom-fit")
        app.wait_for(lambda: max(self.desktop.pixel(*wall)) < 100, "the wall to come back")

    def test_edges_are_sharp_at_a_scale_of_2(self):
        stripes = self.write("stripes.txt", "S#.#.#.#.#.#G\n" + ".#.#.#.#.#.#.\n" * 4)
        app = self.launch(stripes, GDK_SCALE="2")
        app.activate("app.grid-lines")
        canvas = app.find("Maze", "image")

        def runs():
            """The colours that follow one another across the middle of the maze."""
            box, placed = canvas.box(), app.screen_box(canvas)
            x = placed.x + box.x + box.width
            y = placed.y + box.y + box.height
            row = [self.desktop.pixel(x + right, y) for right in range(-120, 120)]
            return [colour for colour, last in zip(row, [None, *row]) if colour != last]

        def sharp():
            colours = runs()
            return len(colours) >= 3 and len(set(colours)) == 2

        app.wait_for(sharp, "only wall and floor, with no blend between them")
