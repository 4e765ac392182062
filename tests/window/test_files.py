"""Opening and saving, and that neither loses work."""

import json
import re
import time
from contextlib import suppress

from gi.repository import GLib

from mazelens import LINE, UNSAVED, WindowTest


class Files(WindowTest):
    def test_a_failed_load_leaves_the_document_whole(self):
        app = self.launch_with_a_change()
        app.activate("open")
        app.press("Discard")
        app.choose_file(
            "Open a Problem",
            self.write("<b>&broken.maze", '{"format":\n"mazelens",\n"rows" []}'),
        )
        self.assertRegex(app.status("<b>&broken.maze"), "(?i)line 3")
        app.wait_for_document(UNSAVED + "line.maze")
        app.activate("finish")
        app.expect({"Path cost": 4})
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
        app.press("Cancel")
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

    def test_a_recent_file_asks_first(self):
        app = self.launch_with_a_change()
        other = self.write("other.txt", "S.G\n")
        app.activate("open-recent", other.as_uri())
        app.press("Cancel")
        app.wait_for_windows(UNSAVED + "line.maze")
        app.activate("open-recent", other.as_uri())
        app.press("Save")
        app.wait_for_windows("other.txt")
        self.assertEqual(self.saved_rows(), [".#.", "..."])

    def test_cancelling_the_file_dialog_cancels_quitting(self):
        app = self.launch()
        app.keys("Right", "Return")
        app.wait_for_document(UNSAVED + "Untitled")
        app.activate("app.quit")
        app.press("Save")
        app.wait_for(lambda: app.title() == "Save As", "the file dialog")
        app.press("Cancel")
        app.wait_for_windows(UNSAVED + "Untitled")
        app.save_as(self.home / "kept.maze")
        app.activate("finish")
        app.status("Found the cheapest path")

    def test_save_as_adds_the_extension_but_asks_before_it_overwrites(self):
        app = self.launch_with_a_change()
        app.activate("save-as")
        app.choose_file("Save As", self.home / "mine")
        app.wait_for_document("mine.maze")
        self.assertEqual(json.loads((self.home / "mine.maze").read_text())["rows"], [".#.", "..."])

        self.path = self.write("theirs.maze", "theirs")
        self.write("theirs-too", "")  # Or the dialog would complete the name itself.
        app.activate("save-as")
        app.wait_for(lambda: app.title() == "Save As", "the file dialog")
        app.wait_for(lambda: app.find("Name:", "text box").text() == "mine.maze", "the name")
        app.find("Name:", "text box").set_text("theirs")

        def asked():
            """The dialog comes back with the whole name, and then asks as for any other."""
            time.sleep(0.3)  # So as not to press twice for one question.
            if app.find_now("Replace", "label"):
                return True
            with suppress(GLib.Error):
                app.press("Save")
            return False

        app.wait_for(asked, "the question")
        self.assertEqual(self.path.read_text(), "theirs")
        app.press("Replace")
        app.wait_for_document("theirs.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])
        self.assertFalse((self.home / "mine").exists() or (self.home / "theirs").exists())

    def test_a_file_that_changed_on_disk_is_overwritten_only_on_request(self):
        app = self.launch_with_a_change()
        self.write("line.maze", json.dumps(LINE | {"rows": ["...", "###", "..."]}))
        app.activate("save")
        app.status("was changed by something else")
        app.press("Cancel")
        app.wait_for_windows(UNSAVED + "line.maze")
        self.assertEqual(self.saved_rows(), ["...", "###", "..."])

        app.activate("save")
        app.press("Overwrite")
        app.wait_for_document("line.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])

        app.activate("undo")
        app.wait_for_document(UNSAVED + "line.maze")
        app.activate("save")
        app.wait_for_windows("line.maze")
        self.assertEqual(self.saved_rows(), ["...", "..."])

    def test_a_file_that_changed_on_disk_can_be_left_as_it_is(self):
        app = self.launch_with_a_change()
        self.write("line.maze", "theirs")
        app.activate("save")
        app.press("Save As…")
        mine = self.home / "mine.maze"
        app.choose_file("Save As", mine)
        app.wait_for_document("mine.maze")
        self.assertEqual(json.loads(mine.read_text())["rows"], [".#.", "..."])
        self.assertEqual(self.path.read_text(), "theirs")
