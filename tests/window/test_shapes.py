"""Lines, rectangles and fills by keyboard."""

import json

from mazelens import UNSAVED, WindowTest

FIELD = "S......\n.......\n.......\n.......\n......G\n"


class Shapes(WindowTest):
    def launch_field(self):
        """With the cursor on (1, 1)."""
        app = self.launch(self.write("field.txt", FIELD))
        app.keys("Right", "Down")
        return app

    def rows(self, app):
        """Saves by key, as an action could overtake the keys before it."""
        path = self.home / "field.maze"
        app.keys("ctrl+shift+s")
        app.choose_file("Save As", path)
        app.wait_for_document(path.name)
        return "/".join(json.loads(path.read_bytes())["rows"])

    def test_a_rectangle_is_stretched_and_filled(self):
        app = self.launch_field()
        app.keys("ctrl+8", "Return", "ctrl+Right", "Down", "shift+Down", "Left", "Left", "Return")
        app.keys("Up", "Left", "ctrl+3", "ctrl+9")
        app.activate("terrain-cost", 7)
        app.keys("Return")
        self.assertEqual(self.rows(app), "......./.####../.#77#../.####../.......")
        app.activate("undo")
        app.activate("undo")
        self.assertFalse(app.is_enabled("undo"))

    def test_shift_stretches_a_wide_line(self):
        app = self.launch_field()
        app.activate("brush-size", 2)
        app.keys("ctrl+7")
        self.desktop.xdotool("keydown", "shift", "key", "Down", "Right", "Right", "Up")
        self.desktop.xdotool("keyup", "shift")
        app.keys("Down", "Down")
        self.assertEqual(self.rows(app), "......./.####../.####../......./.......")

    def test_escape_calls_a_shape_off(self):
        app = self.launch_field()
        app.keys("ctrl+7", "Return", "Right", "Down")
        app.wait_for_document(UNSAVED + "field.txt")
        app.keys("Escape", "Right")
        app.wait_for_document("field.txt")
        self.assertFalse(app.is_enabled("undo") or app.is_enabled("redo"))

    def test_another_key_keeps_the_shape(self):
        app = self.launch_field()
        app.keys("ctrl+7", "Return", "Right", "Right", "3", "Down", "ctrl+6", "Return")
        self.assertEqual(self.rows(app), "......./.###.../...#.../......./.......")

    def test_undo_ends_a_shape(self):
        app = self.launch_field()
        app.keys("ctrl+8", "Return", "Right", "ctrl+z", "Down", "Return", "Right", "Return")
        self.assertEqual(self.rows(app), "......./......./..##.../......./.......")
