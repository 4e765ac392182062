"""Mark mode, from the answers to the exported marks."""

import csv
import json
import os
import subprocess

from mazelens import UNSAVED, WindowTest
from test_teaching import read_pdf

LESSON = "#.....##\n.#......\n...#G#.#\n....#S..\n.#.....#\n...#....\n"
# The ties go the other way from the rules in force.
RIGHT = "(5,3) (5,4) (4,4) (6,3) (6,2) (6,1) (5,1) (4,1) (4,2)"
GREEDY = "(5,3) (6,3) (6,2) (6,1) (5,1) (4,1) (4,2)"


class Marking(WindowTest):
    def expect_rows(self, app, *rows):
        def read():
            return [w.name for w in app.find("Marks", "list").walk() if w.role == "list item"]

        app.wait_for(lambda: read() == list(rows), f"the rows {rows}")

    def add_folder(self, app, folder):
        app.activate("add-answer-folder")
        app.choose_file("Add a Folder of Answers", folder)

    def edit(self, app):
        app.activate("mode", "explore")
        app.hover((1, 1))
        app.click_here()
        app.wait_for_document(UNSAVED + "Cy")

    def export(self, app):
        app.activate("export-marks")
        app.choose_file("Export the Marks", self.home / "marks.csv")
        app.status("Exported to “marks.csv”.")
        text = (self.home / "marks.csv").read_text("utf-8")
        self.assertEqual(text[0], "\ufeff")
        return text[1:]

    def test_answers_are_marked_replayed_corrected_and_exported(self):
        problem = self.write("lesson.txt", LESSON)
        folder = self.home / "answers"
        folder.mkdir()
        self.write("answers/2.txt", RIGHT)
        wrong = self.write("answers/10 <b>.txt", GREEDY)
        (folder / "11.txt").write_bytes(f"扩展顺序：{RIGHT}".encode("gb18030"))
        app = self.launch(problem)
        self.add_folder(app, folder)
        right, slip = "2.txt; Right; 9/9", "10 <b>.txt; Wrong at step 4; 3/7"
        self.expect_rows(app, right, slip, "11.txt; Needs a look; —")
        self.assertEqual(app.state("mode"), "mark")
        app.expect({"Right": 1, "Wrong": 1, "Needs a look": 1})

        app.keys("Down")
        app.wait_for_prose("Step 4: (6, 1) has f = 6, but (5, 4) is open with f = 4.")
        app.status("Step 4 of 13")
        self.assertIn("Wrong at step 4", app.find("Marks", "list").description())
        app.activate("finish")
        app.status("Step 13 of 13")
        app.activate("export-figure")
        app.choose("Format", 2)
        app.submit("Export a Figure", "Export")
        app.choose_file("Export a Figure", self.home / "figure.pdf")
        app.status("Exported to “figure.pdf”.")
        (page,) = read_pdf(self.home / "figure.pdf")
        self.assertRegex(page, r"10 <b>\.txt · step 7 .* A\*, with the same ties · step 13 ")

        app.keys("End")
        app.status("choose its encoding")
        app.activate("correct-answer")
        app.wait_for(lambda: app.title() == "11.txt", "the dialog")
        app.keys("shift+Tab", "Return")
        app.find("GB18030", "label")
        app.keys("Down", "Down", "Return")
        app.wait_for(lambda: "扩展" in app.find("The answer’s text", "text box").text(), "the text")
        app.submit("11.txt", "Mark Again")
        self.expect_rows(app, right, slip, "11.txt; Right; 9/9")
        options = ["--csv", "--any-notation", "--answer-encoding", "GB18030"]
        command = [os.environ["MAZELENS_CLI"], "check", str(problem), "2.txt", wrong.name, "11.txt"]
        checked = subprocess.run([*command, *options], cwd=folder, capture_output=True, check=False)
        self.assertEqual(self.export(app), checked.stdout.decode())

        app.keys("Up")
        app.status("Step 4 of 13")
        app.activate("correct-answer")
        app.find("The answer’s text", "text box").set_text(RIGHT)
        app.keys("Escape")
        app.find("Press “Mark Again” to keep your changes, or “Cancel” to discard them.", "label")
        app.submit(wrong.name, "Mark Again")
        app.expect({"Right": 3})
        app.activate("clear-answers")
        app.status("No answers yet")
        self.add_folder(app, folder)
        self.expect_rows(app, right, "10 <b>.txt (corrected); Right; 9/9", "11.txt; Right; 9/9")
        self.assertEqual(wrong.read_text(), GREEDY)

        app.activate("strict")
        app.expect({"Wrong": 3})
        app.keys("Delete")
        app.expect({"Wrong": 2})
        for action, mode in ("practise", "practise"), ("compare", "compare"):
            app.activate(action)
            app.wait_for(lambda: app.state("mode") == mode, mode)
            app.activate("mode", "mark")
            app.status("Step 2: ")

    def test_a_log_is_offered_for_marking_and_a_class_has_its_own_problems(self):
        app = self.launch(self.write("lesson.txt", LESSON))
        log = self.write("run.log", "".join(f"pop {cell}\n" for cell in GREEDY.split()))
        app.activate("open-recent", log.as_uri())
        app.status("It can be marked against “lesson.txt”.")
        app.keys("Return")
        self.expect_rows(app, "run.log; Wrong at step 4; 3/7")
        app.activate("algorithm", "greedy")
        self.expect_rows(app, "run.log; Right; 7/7")

        for folder in "week4", "in", "in/Bo_17_file":
            (self.home / folder).mkdir()
        for name, goal in ("Ann", [2, 0]), ("Bo", [0, 2]), ("Cy", [1, 0]):
            maze = {"format": "mazelens", "version": 1, "rows": ["..."] * 3, "start": [0, 0]}
            self.write(f"week4/{name}.maze", json.dumps(maze | {"goal": goal}))
        for name in "ann.txt", "Bo_17_file/answer.txt":
            self.write(f"in/{name}", "S (1,0) (2,0) G" if "Bo" in name else "S (1,0) G")
        app.activate("any-notation")
        app.activate("open-class")
        app.choose_file("Open the Folder of a Class’s Problems", self.home / "week4")
        app.expect({"Missing": 3, "Needs a look": 1})
        self.add_folder(app, self.home / "in")
        app.expect({"Right": 1, "Wrong": 1, "Needs a look": 1, "Missing": 1})
        app.wait_for_document("Ann")
        app.keys("Down")
        app.wait_for_document("Bo")
        app.wait_for_prose("Step 2: (1, 0) has f = 4, but (0, 1) is open with f = 2.")
        app.keys("Down")
        app.status("There is no answer from Cy")
        rows = csv.DictReader(self.export(app).splitlines())
        self.assertEqual(
            [(row["student"], row["verdict"]) for row in rows],
            [("", "unread"), ("Ann", "right"), ("Bo", "wrong"), ("Cy", "unread")],
        )
        marks = {"Right": 1, "Wrong": 1, "Needs a look": 1, "Missing": 1}

        # Neither an edit nor another problem touches the class, and the class loses no edit.
        self.edit(app)
        app.activate("undo")
        app.activate("algorithm", "dijkstra")
        app.activate("mode", "mark")
        app.expect(marks)
        self.edit(app)
        app.activate("mode", "mark")
        app.press("Show the Problem…")
        app.press("Discard")
        app.wait_for_document("Cy")
        app.activate("open-recent", (self.home / "week4/Bo.maze").as_uri())
        app.status("The class is still open")
        app.activate("open-recent", self.write("Ann 2.log", log.read_text()).as_uri())
        app.status("added to the answers of the class “week4”.")
        app.keys("Return")
        app.find("Ann 2.log; Needs a look; —", "list item")
        app.find("ann.txt; Right; 3/3", "list item")

        app.activate("correct-answer")
        app.find("The answer’s text", "text box").set_text("S (1,0) G")
        app.keys("ctrl+a", "ctrl+c")
        app.submit("Ann 2.log", "Cancel")
        app.activate("paste")
        app.find("Ann (pasted); Right; 3/3", "list item")
        app.activate("remove-answer")
        app.expect({"Right": 1})
        app.press("Undo")
        app.expect({"Right": 2})
        app.activate("app.quit")
        app.status("Pasted answers are not kept")
        app.keys("Return")
        app.choose_file("Export the Marks", self.home / "all.csv")
        app.status("Exported to “all.csv”.")
