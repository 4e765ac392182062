"""Practising a search, and making figures, slides, handouts and exercises."""

import re
import struct
import subprocess
import xml.etree.ElementTree as ElementTree

from mazelens import RULES, WindowTest

BEND = "S#G\n...\n"


def read_pdf(path):
    """The text of each page, with single spaces."""
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


class Practise(WindowTest):
    def begin(self, maze, algorithm):
        app = self.launch(self.write("task.txt", maze))
        app.activate("algorithm", algorithm)
        app.keys("F8")
        app.status("Step 1")
        return app

    def choose(self, app, cell, feedback="is right."):
        app.point_at(app.centres(cell)[0])
        app.click_here()
        app.wait_for_prose(f"({cell[0]}, {cell[1]}) {feedback}")

    def test_a_whole_practice_of_astar(self):
        app = self.begin(RULES, "astar")
        self.assertFalse(app.is_enabled("step"))
        self.choose(app, (0, 0))
        self.choose(app, (2, 0), "is not open yet")
        self.choose(app, (0, 1), "is right. 1 other node would have done too.")
        self.choose(app, (0, 0), "is closed")
        for cell in ((1, 0), (2, 0), (2, 1)):
            self.choose(app, cell)
        app.press("Hint")
        app.wait_for_prose("Look for an open node with f = 6.")
        for cell in ((3, 1), (4, 1), (4, 2)):
            self.choose(app, cell)
        app.status("Finished. Score: 5 of 8 right first time")
        app.expect({"Expanded": 7, "Path cost": 6})
        app.wait_for_document("task.txt")

    def test_undo_does_not_take_the_maze_away(self):
        app = self.launch_with_a_change()
        self.assertTrue(app.is_enabled("undo"))
        app.keys("F8")
        app.status("Step 1")
        self.assertFalse(app.is_enabled("undo"))

    def test_ida_by_keyboard_with_its_threshold(self):
        app = self.begin(BEND, "ida")
        app.keys("Left", "Return")
        app.status("Iteration 1 is over. What is the next threshold?")
        app.keys("3", "Return")
        app.wait_for_prose("3 is too low")
        app.keys("ctrl+a", "4", "Return")
        app.status("Step 2, threshold 4")
        app.keys("Return", "Down", "Return", "Right", "Return", "Right", "Return", "Up", "Return")
        app.status("Finished. Score: 6 of 7 right first time")

    def test_strict_demands_the_tie_rule(self):
        app = self.begin(RULES, "astar")
        app.activate("strict")
        self.choose(app, (0, 0))
        self.choose(app, (0, 1), "ties with (1, 0) at f = 6")
        app.status("Step 2")

    def test_another_algorithm_is_declined_and_leaving_frees_the_controls(self):
        app = self.begin(RULES, "astar")
        app.activate("algorithm", "jps")
        app.status("Jump point search cannot be practised")
        app.keys("F8", "End")
        app.expect({"Path cost": 6})


class Export(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.launch(self.write("=<b>&.txt", RULES))
        self.app.activate("algorithm", "astar")
        for _ in range(3):
            self.app.activate("step")
        self.app.expect({"Expanded": 3})

    def export(self, action, title, name, choices):
        app = self.app
        app.activate(action)
        app.wait_for(lambda: app.title() == title, title)
        for row, place in choices.items():
            app.choose(row, place)
        app.submit(title, "Export")
        app.choose_file(title, self.home / name)
        app.status(f"Exported to “{name}”.")
        return self.home / name

    def export_figure(self, name, **choices):
        return self.export("export-figure", "Export a Figure", name, choices)

    def test_a_png_of_the_chosen_width(self):
        self.app.activate("export-figure")
        self.app.find("Width in pixels", "spin button").set_value(640)
        picture = self.export_figure("figure.png").read_bytes()
        self.assertEqual(struct.unpack(">4s12xI", picture[:20]), (b"\x89PNG", 640))

    def test_an_svg_holds_no_bitmap(self):
        svg = ElementTree.parse(self.export_figure("figure.svg", Format=1))
        tags = {element.tag.partition("}")[2] for element in svg.iter()}
        self.assertEqual(tags & {"path", "image"}, {"path"})

    def test_a_comparison_as_a_pdf(self):
        self.app.activate("compare")
        self.app.activate("finish")
        self.app.status("Finished")
        (page,) = read_pdf(self.export_figure("figure.pdf", Format=2))
        self.assertRegex(page, r"\bA\*.* IDA\*")

    def test_slides_and_an_animation_have_a_frame_for_each_step(self):
        pages = read_pdf(self.export_figure("slides.pdf", Format=2, Steps=1))
        steps = [re.findall(r"step (\d+)", page)[0] for page in pages]
        self.assertEqual(steps, list("01234567"))

        self.app.activate("export-figure")
        self.app.click(self.app.find("16:9 slide", "label"))
        gif = self.export_figure("run.gif", Format=3).read_bytes()
        self.assertEqual(struct.unpack("<6sHH", gif[:10]), (b"GIF89a", 1280, 720))
        self.assertEqual(len(re.findall(rb"\x21\xf9\x04\x05..\0\0,", gif, re.DOTALL)), 8)

    def test_a_handout_and_its_worksheet(self):
        for kind in (0, 1):
            path = self.export("export-handout", "Export a Handout", f"{kind}.pdf", {"Kind": kind})
            text = " ".join(read_pdf(path))
            self.assertIn("=<b>&", text)
            self.assertEqual("(3, 1)" in text, kind == 0)

    def test_a_handout_takes_the_title_that_is_typed(self):
        self.app.activate("export-handout")
        self.app.find("Title", "text box").set_text("Week <4>")
        self.app.submit("Export a Handout", "Export")
        self.app.choose_file("Export a Handout", self.home / "week.pdf")
        self.app.status("Exported to “week.pdf”.")
        self.assertIn("Week <4>", read_pdf(self.home / "week.pdf")[0])

    def test_numbered_slides_get_a_folder_of_their_own(self):
        self.app.activate("export-figure")
        self.app.choose("Steps", 1)
        self.app.find("To step", "spin button").set_value(2)
        self.app.submit("Export a Figure", "Export")
        self.app.choose_file("Choose Where to Put the Folder of Slides", self.home)
        self.app.status("Exported to “=-b-&-slides”.")
        names = [path.name for path in (self.home / "=-b-&-slides").iterdir()]
        self.assertCountEqual(names, [f"=-b-&-00{number}.png" for number in (1, 2, 3)])


class Exercise(WindowTest):
    def test_it_opens_as_a_new_maze_with_the_property(self):
        app = self.launch()
        app.activate("algorithm", "ida")
        app.activate("make-exercise")
        app.find("About this many steps", "spin button").set_value(0)
        app.find("Exactly this many IDA* iterations", "spin button").set_value(3)
        app.find("Seed", "spin button").set_value(5)
        app.press("Find")
        app.wait_for(lambda: "Exercise 5" in app.title(), "the exercise")
        app.activate("finish")
        app.status("Found the cheapest path")
        app.expect({"Iterations": 3})

    def test_on_a_graph_reopening_can_be_made_to_matter(self):
        app = self.launch(self.write("small.edges", "start: S\ngoal: G\nS G 1\n"))
        app.activate("make-exercise")
        app.choose("Table of h", 3)
        app.press("Find")
        app.wait_for(lambda: "Exercise 1" in app.title(), "the exercise")
        app.status("h is admissible, not consistent")

    def test_a_class_from_a_roster(self):
        app = self.launch()
        roster = self.home / "week 4.csv"
        roster.write_bytes("学号,姓名\r\n2026001,张三\r\n2026002,<李&四>\r\n".encode("gbk"))
        (self.home / "week 4").mkdir()
        app.activate("make-exercise")
        app.press("Roster…")
        app.choose_file("Choose a Roster", roster)
        app.status("The roster is not UTF-8 text.")
        app.choose("Encoding", 1)
        app.wait_for_prose("Students: 2, from “2026001 张三” to “2026002 <李&四>”.")
        app.find("Your question", "text box").set_text("Why <b>?")
        app.choose("Language", 3)
        app.submit("Make an Exercise", "Export")
        app.choose_file("Choose Where to Put the Class’s Folder", self.home)
        app.status("The problems, worksheets and solutions are in “week 4-2”.")
        folder = self.home / "week 4-2"
        self.assertCountEqual(
            [path.name for path in folder.iterdir()],
            ["2026001 张三.maze", "2026002 _李&四_.maze", "worksheets.pdf", "solutions.pdf"],
        )
        for name, heading in (("worksheets.pdf", "練習卷"), ("solutions.pdf", "詳解")):
            text = "".join(read_pdf(folder / name)).replace(" ", "")
            for part in (heading, "2026001张三", "2026002<李&四>", "Why<b>?"):
                self.assertIn(part, text)
