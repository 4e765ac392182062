"""Opening and saving, and that neither loses work."""

import json
import re

from mazelens import UNSAVED, WindowTest

LINE = {"format": "mazelens", "version": 1, "rows": ["...", "..."], "start": [0, 0], "goal": [2, 0]}


class Files(WindowTest):
    def launch_with_a_change(self):
        self.path = self.write("line.maze", json.dumps(LINE))
        app = self.launch(self.path)
        app.draw((1, 0))
        app.wait_for_document(UNSAVED + "line.maze")
        return app

    def saved_rows(self):
        return json.loads(self.path.read_text())["rows"]

    def test_a_failed_load_leaves_the_document_whole(self):
        app = self.launch_with_a_change()
        app.activate("open")
        app.press("Discard")
        app.choose_file(
            "Open a Maze", self.write("<b>&broken.maze", '{"format":\n"mazelens",\n"rows" []}')
        )
        self.assertRegex(app.status("<b>&broken.maze"), "(?i)line 3")
        app.wait_for_document(UNSAVED + "line.maze")
        app.activate("finish")
        app.expect({"Path length": 4})
        app.activate("undo")
        app.wait_for_document("line.maze")

    def test_a_failed_save_keeps_the_changes(self):
        folder = self.home / "gone"
        folder.mkdir()
        path = self.write("gone/line.maze", json.dumps(LINE))
        app = self.launch(path)
        app.draw((1, 0))
        app.wait_for_document(UNSAVED + "line.maze")
        path.unlink()
        folder.rmdir()
        app.activate("app.quit")
        app.press("Save")
        app.find(re.compile("line.maze.*No such file"), "label")
        app.wait_for_document(UNSAVED + "line.maze")

    def test_every_way_of_losing_work_asks_first(self):
        app = self.launch_with_a_change()
        for keys in ("ctrl+n", "ctrl+o", "ctrl+w", "ctrl+q", "alt+F4"):
            app.keys(keys)
            app.status("“line.maze” has changes")
            app.press("Cancel")
            app.wait_until_gone("Save Changes?")
            app.wait_for_document(UNSAVED + "line.maze")
        self.assertEqual(self.saved_rows(), ["...", "..."])

    def test_saving_on_the_way_out(self):
        app = self.launch_with_a_change()
        app.activate("app.quit")
        app.press("Save")
        app.wait_for_clean_exit()
        self.assertEqual(self.saved_rows(), [".#.", "..."])

    def test_discarding_on_the_way_out(self):
        app = self.launch_with_a_change()
        app.activate("close")
        app.press("Discard")
        app.wait_for_clean_exit()
        self.assertEqual(self.saved_rows(), ["...", "..."])

    def test_save_does_not_overwrite_an_imported_file(self):
        imported = self.write("line.txt", "S.G\n...\n")
        app = self.launch(imported)
        app.draw((1, 0))
        app.wait_for_document(UNSAVED + "line.txt")
        app.keys("ctrl+s")
        self.path = self.home / "line.maze"
        app.choose_file("Save As", self.path)
        app.wait_for_document("line.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])
        self.assertEqual(imported.read_text(), "S.G\n...\n")
