"""Unsaved work comes back, however the program ended."""

import json
import shutil
import signal

from mazelens import DRAFTS, FIXTURES, LINE, UNSAVED, WindowTest


class Drafts(WindowTest):
    def crash(self, app):
        app.wait_for(self.drafts, "a draft")
        app.wait_for(lambda: not list((self.home / DRAFTS).glob("*.restoring")), "a whole start")
        app.process.kill()
        app.process.wait()

    def check_restored(self, app):
        app.wait_for_windows(UNSAVED + "line.maze")
        app.status("Your unsaved changes were restored.")
        app.activate("finish")
        app.expect({"Path cost": 4})
        self.assertEqual(self.path.read_text(), json.dumps(LINE))

    def test_an_edit_survives_two_crashes_and_is_saved_to_its_file(self):
        app = self.launch_with_a_change()
        for _ in range(2):
            self.crash(app)
            app = self.launch()
            self.check_restored(app)
        app.activate("save")
        app.wait_for_document("line.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])
        app.wait_for(lambda: not self.drafts(), "the draft to go")

    def test_a_logout_does_not_wait_for_the_next_draft(self):
        for number in (signal.SIGTERM, signal.SIGHUP):
            app = self.launch_with_a_change()
            app.process.send_signal(number)
            app.wait_for_clean_exit()
            app = self.launch()
            self.check_restored(app)
            app.quit()
            self.assertEqual(list((self.home / DRAFTS).iterdir()), [])

    def test_opening_the_file_after_a_crash_gives_its_draft(self):
        self.crash(self.launch_with_a_change())
        self.check_restored(self.launch(self.path, title=UNSAVED + "line.maze"))

    def test_a_restored_draft_asks_before_overwriting_a_newer_file(self):
        self.crash(self.launch_with_a_change())
        self.write("line.maze", "newer")
        app = self.launch()
        app.wait_for_document(UNSAVED + "line.maze")
        app.activate("save")
        app.status("was changed by something else")
        app.press("Cancel")
        app.wait_for_windows(UNSAVED + "line.maze")
        self.assertEqual(self.path.read_text(), "newer")

    def test_a_damaged_draft_is_set_aside_and_its_file_opens(self):
        self.crash(self.launch_with_a_change())
        (draft,) = self.drafts()
        half = draft.read_bytes()[:60]
        draft.write_bytes(half)
        app = self.launch(self.path)
        app.status("A draft of unsaved work could not be read")
        app.wait_for_windows("line.maze")
        self.assertEqual(draft.with_suffix(".damaged").read_bytes(), half)
        self.assertEqual(self.drafts(), [])

    def test_a_damaged_draft_does_not_hold_back_a_good_one(self):
        shutil.copytree(FIXTURES, self.home / DRAFTS)
        self.write(f"{DRAFTS}/empty.maze", "")
        app = self.launch()
        app.status("A draft of unsaved work could not be read")
        app.wait_for_windows("Untitled", UNSAVED + "迷宫 1.maze")
        app.process.terminate()
        app.wait_for_clean_exit()
        self.assertEqual([draft.name for draft in self.drafts()], ["draft.maze"])

    def test_a_draft_that_cannot_be_written_is_reported(self):
        (self.home / DRAFTS).parent.mkdir(parents=True)
        self.write(DRAFTS, "a file in the folder's place")
        app = self.launch_with_a_change()
        app.status("No draft of your work could be kept.")
        # A restart would lose the edit, so the new language must wait.
        app.activate("app.language", "zh_CN")
        app.activate("save")
        app.wait_for_document("line.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])
