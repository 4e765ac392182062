"""Leaving never waits for a long job, and no job takes the place of newer work."""

import json
import re
import signal

from mazelens import DRAFTS, UNSAVED, WindowTest


class Jobs(WindowTest):
    def begin_endless_generation(self):
        """Aldous-Broder would take hours at this size."""
        app = self.launch_with_a_change()
        app.activate("generate")
        app.choose("Kind", 4)
        app.find("Aldous-Broder")
        app.find("Width", "spin button").set_value(8192)
        app.find("Height", "spin button").set_value(8192)
        app.submit("Generate Maze", "Generate")
        app.find("Making the maze…")
        return app

    def begin_endless_export(self):
        """A thousand slides, each 16,384 pixels wide."""
        rows = ["." * 40] * 30
        maze = {"format": "mazelens", "version": 1, "rows": rows, "start": [0, 0], "goal": [39, 29]}
        maze["search"] = {"algorithm": "dijkstra"}
        app = self.launch(self.write("open.maze", json.dumps(maze)))
        app.activate("finish")
        app.status("Found the")
        app.activate("export-figure")
        app.choose("Steps", 1)
        app.find("Width in pixels", "spin button").set_value(4000)
        app.find("To step", "spin button").set_value(900)
        app.submit("Export a Figure", "Export")
        (self.home / "out").mkdir()
        app.choose_file("Choose Where to Put the Folder of Slides", self.home / "out")
        app.find("Exporting…")
        return app

    def test_a_signal_cancels_a_job_and_keeps_the_work(self):
        app = self.begin_endless_generation()
        app.process.send_signal(signal.SIGTERM)
        app.wait_for_clean_exit()
        (draft,) = self.drafts()
        self.assertEqual(json.loads(draft.read_text())["rows"], [".#.", "..."])

    def test_a_new_language_cancels_a_job(self):
        app = self.begin_endless_generation()
        app.activate("app.language", "zh_CN")
        app.wait_for_restart(UNSAVED + "line.maze – 迷宫透镜")

    def test_quitting_cancels_a_job_and_still_asks(self):
        app = self.begin_endless_generation()
        app.activate("app.quit")
        app.press("Save")
        app.wait_for_clean_exit()
        self.assertEqual(self.saved_rows(), [".#.", "..."])

    def test_leaving_cancels_an_export_and_leaves_no_file(self):
        for leave in (lambda app: app.activate("close"), lambda app: app.process.terminate()):
            app = self.begin_endless_export()
            leave(app)
            app.wait_for_clean_exit()
            (self.home / "out").rmdir()

    def test_a_signal_closes_any_dialog(self):
        for action, title in (("save-as", "Save As"), ("resize", "Resize Maze")):
            app = self.launch()
            app.activate(action)
            app.wait_for(lambda: app.title() == title, title)
            app.process.terminate()
            app.wait_for_clean_exit()

    def test_quitting_takes_the_place_of_a_dialog(self):
        app = self.launch_with_a_change()
        app.activate("save-as")
        app.wait_for(lambda: app.title() == "Save As", "the file dialog")
        app.activate("app.quit")
        app.press("Discard")
        app.wait_for_clean_exit()

    def test_removing_a_pane_while_the_third_has_the_focus(self):
        app = self.launch(self.write("line.txt", "S.G\n"))
        app.activate("compare")
        app.activate("add-pane")
        app.activate("focus-maze")
        app.activate("focus-maze")
        app.wait_for(lambda: app.state("algorithm") == "dijkstra", "the third pane")
        app.click([w for w in app.tree().walk() if w.name == "Remove This Pane"][0])
        app.wait_until_gone("Remove This Pane")
        app.keys("End")
        app.status("Finished")

    def test_a_draft_that_ended_the_last_start_is_offered(self):
        app = self.launch_with_a_change()
        app.process.terminate()
        app.wait_for_clean_exit()
        (draft,) = self.drafts()
        draft.with_suffix(".restoring").touch()

        app = self.launch()
        app.find(re.compile("“line.maze”, so they were set aside"))
        app.press("Later")
        app.wait_for_windows("Untitled")
        app.quit()

        app = self.launch()
        app.press("Restore")
        app.wait_for_windows(UNSAVED + "line.maze")
        app.activate("save")
        app.wait_for_document("line.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])
        app.wait_for(lambda: not list((self.home / DRAFTS).iterdir()), "the draft to go")
