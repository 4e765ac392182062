"""The gallery, the help, the forms that say what they cannot do, and exports of a large grid."""

import json
import re
import subprocess

from mazelens import SETTINGS, WindowTest

FIGURE, HANDOUT = "Export a Figure", "Export a Handout"
WILSON, ALDOUS_BRODER = 3, 4  # Their places among the generators.
SIDE = 1025  # A run on a grid of this side is dormant until it is needed.


def count_double_walls(rows):
    """Squares of four walls."""
    pairs = zip(rows, rows[1:])
    return sum(a[x : x + 2] + b[x : x + 2] == "####" for a, b in pairs for x in range(len(a)))


class DialogTest(WindowTest):
    def show(self, app, action, title):
        app.activate(action)
        app.wait_for(lambda: app.title() == title, title)
        return app.wait_for(
            lambda: next((w for w in app.tree().children if w.name == title), None), title
        )

    def dismiss(self, app):
        app.keys("Escape")
        app.wait_for(lambda: len(app.titles()) == 1, "the dialog to close")

    def can_export(self, app):
        return app.find(re.compile("Export$"), "button").has_state("sensitive")

    def assert_refuses(self, app, words):
        self.assertNotIn("--", app.status(words))
        app.wait_for(lambda: not self.can_export(app), "a refusal")

    def colours(self, app, widget):
        """Of some rows of pixels across it."""
        box = app.screen_box(widget)
        lines = range(box.y, box.y + box.height, max(box.height // 12, 1))
        return [self.desktop.row(y)[box.x : box.x + box.width] for y in lines]


class Sheets(DialogTest):
    def test_the_gallery_by_keyboard_and_screen_reader(self):
        app = self.launch()
        gallery = self.show(app, "examples", "Examples")
        cards = [w for w in gallery.walk() if w.role == "button" and w.name != "Close"]
        self.assertEqual(
            [card.name for card in cards[:6]],
            ["Blank Grid", "Random Maze", "Blank Graph", "Random Graph", "Sliding Puzzle"]
            + ["A* in a Maze"],
        )
        self.assertTrue(all(card.description() for card in cards))
        for key, card in (("Down", 5), ("Down", 9), ("Right", 10), ("Up", 6)):
            app.keys(key)
            app.wait_for(lambda: cards[card].has_state("focused"), cards[card].name)
        picture = self.colours(app, cards[6])
        app.wait_for(lambda: self.colours(app, cards[6]) != picture, "the thumbnail to play")
        app.keys("Return")
        app.wait_for_size(21, 13)
        self.assertEqual(app.state("algorithm"), "ida")

        self.show(app, "examples", "Examples")
        app.press("Blank Grid")
        app.submit("New Maze", "Create")
        app.wait_for_size(30, 25)
        self.assertEqual(app.save_as(self.home / "blank.maze")["rows"], ["." * 30] * 25)

        self.show(app, "generate", "Generate Maze")  # On a grid with an even side.
        app.submit("Generate Maze", "Generate")
        app.wait_for_size(29, 25)
        self.assertEqual(count_double_walls(app.save_as(self.home / "made.maze")["rows"]), 0)

        self.show(app, "examples", "Examples")
        app.press("Random Maze")
        app.wait_for_size(31, 21)
        rows = app.save_as(self.home / "random.maze")["rows"]
        self.assertGreater("".join(rows).count("#"), 250)
        self.assertEqual(count_double_walls(rows), 0)

    def test_in_chinese_in_a_small_window(self):
        (self.home / SETTINGS).parent.mkdir(parents=True)
        size = "window-width=640\nwindow-height=480\nwindow-maximized=false\n"
        self.write(SETTINGS, "[io/github/mazelens/Mazelens]\n" + size)
        app = self.launch(language="zh_CN")

        button = app.screen_box(app.find("主菜单", re.compile("button")))
        for nudge in (0, 1):
            app.point_at((button.x + button.width / 2 + nudge, button.y + button.height / 2))
        width, height = app.wait_for(self.measure_tooltip, "a tooltip")
        self.assertGreater(width, 1.4 * height)
        self.desktop.park_pointer()

        app.keys("F1")
        app.wait_for(lambda: app.title() == "帮助", "the help")
        help_window = app.wait_for(lambda: app.tree().children[1:], "its widgets")[0]
        texts = [row.description() for row in help_window.walk() if row.role == "list item"]
        self.assertGreater(len(texts), 15)
        self.assertEqual([text for text in texts if not re.search("[一-鿿]", text)], [])
        self.dismiss(app)

        forms = ("export-figure", "export-handout", "generate", "make-exercise", "app.preferences")
        for action in ("help", "examples", *forms):
            with self.subTest(action):
                main = app.title()
                app.activate(action)
                app.wait_for(lambda: app.title() not in (main, ""), "the dialog")
                width, height = self.measure(self.desktop.xdotool("getactivewindow"))
                self.dismiss(app)
                app.wait_for(lambda: app.title() == main, "the window")
                self.assertLessEqual(width, 640)
                self.assertLessEqual(height, 480)

    def measure(self, window):
        shell = self.desktop.xdotool("getwindowgeometry", "--shell", window)
        return [int(side) for side in re.findall(r"(?:WIDTH|HEIGHT)=(\d+)", shell)]

    def measure_tooltip(self) -> list[int] | None:
        """A screen reader is not shown a tooltip's window, which is the only small one."""
        windows = self.desktop.xdotool("search", "--onlyvisible", "--name", "").split()
        sizes = map(self.measure, windows)
        return next((size for size in sizes if size and 20 < min(size) <= max(size) < 300), None)


class Forms(DialogTest):
    def test_they_say_what_they_cannot_do(self):
        app = self.launch(self.copy_case("one-wall-5.txt"))
        app.activate("algorithm", "ida")
        app.activate("finish")
        app.expect({"Expanded": 9306})

        self.show(app, "export-figure", FIGURE)
        preview = app.find("Preview")

        def is_grey():
            pixels = {pixel for row in self.colours(app, preview) for pixel in row}
            return len(pixels) > 3 and all(max(pixel) - min(pixel) < 12 for pixel in pixels)

        app.wait_for(lambda: preview.box().width and not is_grey(), "a preview")
        app.click(app.find("Greyscale", "label"))
        app.wait_for(is_grey, "a grey preview")
        app.find("Width in pixels", "spin button").set_value(16384)
        self.assert_refuses(app, "Choose a smaller width.")
        app.find("Width in pixels", "spin button").set_value(400)
        app.choose("Steps", 1)
        self.assert_refuses(app, "9,308 slides")
        app.find("To step", "spin button").set_value(10)
        app.wait_for(lambda: self.can_export(app), "a range")
        self.dismiss(app)

        self.show(app, "export-handout", HANDOUT)
        self.assert_refuses(app, "9,307 steps")
        app.find("To step", "spin button").set_value(10)
        app.wait_for(lambda: self.can_export(app), "a range")
        self.dismiss(app)

        for place, name in ((WILSON, "Wilson"), (ALDOUS_BRODER, "Aldous-Broder")):
            self.show(app, "generate", "Generate Maze")
            app.choose("Kind", place)
            app.find("Width", "spin button").set_value(16383)
            app.find(re.compile(name + ".* very long time"), "label")
            app.find("Width", "spin button").set_value(31)
            app.wait_until_gone(re.compile("very long time"))
            self.dismiss(app)


class LargeGrid(DialogTest):
    def launch_large(self, algorithm, goal):
        """A thick wall stands two cells to the right of the start."""
        rows = ["." * SIDE] * SIDE
        rows[400:601] = ["." * 502 + "#" * 100 + "." * (SIDE - 602)] * 201
        maze = {"format": "mazelens", "version": 1, "rows": rows, "start": [500, 500], "goal": goal}
        maze["search"] = {"algorithm": algorithm}
        return self.launch(self.write("large.maze", json.dumps(maze)))

    def export_trace(self, app, message):
        app.activate("export-trace", "text")
        app.choose_file("Export the Trace", self.home / "trace.txt")
        app.status(message)
        return (self.home / "trace.txt").read_text().splitlines()

    def test_a_dormant_run_is_exported_copied_and_printed(self):
        app = self.launch_large("astar", [494, 500])  # Six expansions, and a step for the goal.
        self.assertIn("Expanded: 6", self.export_trace(app, "The trace was exported.")[-1])
        app.activate("copy-picture")
        app.status("The picture was copied.")

        self.show(app, "export-handout", HANDOUT)
        self.assert_refuses(app, "too large to read on paper")
        self.assertIsNone(app.find_now("To step"))
        self.dismiss(app)

        # The only printer that the program is given writes a file.
        app.activate("print")
        app.wait_for(lambda: app.title() == "Print", "the print dialog")
        printer = app.find("Print to File", "label")
        (row,) = [w for w in app.tree().walk() if w.role == "row" and printer in list(w.walk())]
        app.click(row, down=2)  # xdotool may count the title bar twice.
        app.press_when_enabled("Print")
        page = self.home / "output.pdf"
        app.wait_for(lambda: page.exists() and b"%%EOF" in page.read_bytes()[-9:], "the page")
        pixels = subprocess.check_output(["pdftoppm", "-r", "20", page]).split(b"\n", 3)[3]
        self.assertGreater(sum(level < 100 for level in pixels), len(pixels) / 200)  # The wall.

        self.show(app, "export-figure", FIGURE)
        app.choose("Steps", 1)
        app.wait_for(lambda: app.find("To step", "spin button").value() == 7, "the whole run")
        app.find("Width in pixels", "spin button").set_value(200)
        app.submit(FIGURE, "Export")
        app.choose_file("Choose Where to Put the Folder of Slides", self.home)
        app.status("Exported to “large-slides”.")
        self.assertEqual(len(list((self.home / "large-slides").iterdir())), 8)

    def test_the_trace_of_a_hopeless_run_is_cut_short_and_says_so(self):
        app = self.launch_large("ida", [700, 500])
        lines = self.export_trace(app, "The run is very long, so the trace ends at step 1.")
        self.assertEqual(lines[-1], "The trace stops here, but the search goes on. Expanded: 1.")
