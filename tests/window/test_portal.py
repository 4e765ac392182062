"""Files that the document portal lends, in a folder laid out as the portal's is."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from mazelens import LINE, SETTINGS, UNSAVED, WindowTest


class Portal(WindowTest):
    def lend(self, real, document, tells_path=True):
        """A portal older than 1.19 does not tell where the file really is."""
        path = Path(self.desktop.environment["XDG_RUNTIME_DIR"], "doc", document, real.name)
        path.parent.mkdir(parents=True)
        self.addCleanup(shutil.rmtree, path.parent, ignore_errors=True)
        shutil.copy2(real, path)
        try:
            if tells_path:
                os.setxattr(path, "user.document-portal.host-path", bytes(real))
        except OSError:
            self.skipTest("the temporary folder takes no extended attributes")
        return path

    def homework(self, folder):
        (self.home / folder).mkdir()
        return self.write(f"{folder}/hw.maze", json.dumps(LINE))

    def open_from_outside(self, app, *paths):
        environment = self.desktop.environment | {"HOME": str(self.home)}
        environment["LSAN_OPTIONS"] = "detect_leaks=0"
        subprocess.run([self.executable, *paths], env=environment, check=True)

    def test_one_file_by_two_paths_has_one_window(self):
        for tells_path in (True, False):
            real = self.homework(f"week-{tells_path}")
            app = self.launch(self.lend(real, f"1ee1f7c6{tells_path}", tells_path))
            again = self.lend(real, f"2ab2f7c6{tells_path}", tells_path)
            self.open_from_outside(app, again, self.write("other.txt", "S.G\n"))
            app.wait_for_windows("hw.maze", "other.txt")
            app.quit()

    def test_namesakes_are_told_apart_by_their_real_folders(self):
        app = self.launch(self.lend(self.homework("week1"), "1ee1f7c6"))
        second = self.lend(self.homework("week2"), "2ab2f7c6")
        app.activate("open-recent", second.as_uri())
        settings = self.home / SETTINGS
        app.wait_for(lambda: settings.exists() and "2ab2" in settings.read_text(), "the entry")
        self.assertEqual(app.open_menu("Recent Files")[:2], ["week2/hw.maze", "week1/hw.maze"])
        app.keys("Escape")

    def test_after_a_logout_the_draft_is_saved_elsewhere_and_the_entry_goes(self):
        lent = self.lend(self.homework("week1"), "1ee1f7c6")
        app = self.launch(lent)
        app.keys("Right", "Return")
        app.wait_for_document(UNSAVED + "hw.maze")
        app.process.terminate()
        app.wait_for_clean_exit()
        self.assertIn("1ee1f7c6", (self.home / SETTINGS).read_text())
        shutil.rmtree(lent.parent)

        app = self.launch()
        app.wait_for_document(UNSAVED + "hw.maze")
        self.assertEqual(app.open_menu("Recent Files")[0], "No Recent Files")
        app.keys("Escape")
        app.activate("save")
        app.status("Cannot save “hw.maze”")
        app.press("Save As…")
        self.path = self.home / "kept.maze"
        app.choose_file("Save As", self.home / "kept")
        app.wait_for_document("kept.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])
