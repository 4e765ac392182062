"""Mazes in other people's formats, the import preview, and generating."""

import json

from mazelens import UNSAVED, WindowTest

TERRAIN_3, GOAL = 3, 11  # Their places among a symbol's meanings.


class Import(WindowTest):
    def rows(self, app):
        return app.save_as(self.home / "read.maze")["rows"]

    def test_a_clear_file_just_opens(self):
        app = self.launch(self.write("matrix.csv", "\ufeff1;2;1\r\n1;0;0\r\n1;1;3\r\n"))
        app.wait_for_windows("matrix.csv")
        app.activate("finish")
        app.expect({"Path cost": 3})

    def test_an_unknown_symbol_is_settled_in_the_preview(self):
        app = self.launch()
        app.open(self.write("odd.txt", "#####\n#S~$#\n#~###\n"))
        app.wait_for(lambda: app.title() == "Import “odd.txt”", "the preview")
        app.find("2 cells, meaning unknown", "label")
        app.choose("“$”", GOAL)
        app.find("1 cell", "label")
        app.choose("“~”", TERRAIN_3)
        app.find("2 cells", "label")
        app.press_when_enabled("Import")
        app.wait_for_document("odd.txt")
        app.activate("finish")
        app.expect({"Path cost": 4})

    def test_cancelling_the_preview_keeps_the_document(self):
        app = self.launch(self.write("first.txt", "S.G\n"))
        app.open(self.write("odd.txt", "#####\n#S~$#\n#####\n"))
        app.wait_for(lambda: app.title() == "Import “odd.txt”", "the preview")
        app.keys("Escape")
        app.wait_for_windows("first.txt")
        app.wait_for_size(3, 1)

    def test_enter_accepts_a_fresh_preview(self):
        app = self.launch()
        app.open(self.write("ghost.txt", "#####\n#P.G#\n#####\n"))
        app.status("it may be a ghost")
        app.find("“G”: Floor")
        app.keys("Return")
        app.wait_for_document("ghost.txt")

    def test_an_encoding_is_chosen_in_the_preview(self):
        path = self.home / "old.txt"
        path.write_bytes("■■■■■\n■起□终■\n■■■■■\n".encode("gb18030"))
        app = self.launch()
        app.open(path)
        self.assertNotIn("--", app.status("This is not UTF-8"))
        app.choose("Encoding", 2)
        app.status("5 × 3.")
        app.press_when_enabled("Import")
        app.wait_for_document("old.txt")
        self.assertEqual(self.rows(app), ["#####", "#...#", "#####"])

    def test_a_reading_is_corrected(self):
        app = self.launch(self.write("matrix.csv", "0,1,1\n0,0,0\n"))
        self.assertNotIn("--", app.status("1 is read as a wall"))
        app.activate("correct-reading")
        app.status("3 × 2.")
        app.click(app.find("Invert", "label"))
        app.status("0 is")
        app.press_when_enabled("Import")
        app.wait_for(lambda: len(app.titles()) == 1, "the preview to close")
        self.assertEqual(self.rows(app), ["#..", "###"])

    def is_ticked(self, app, layer):
        return any(part.has_state("checked") for part in app.find(layer, "list item").walk())

    def find_at_rest(self, app, name, role):
        """A new reading moves the rows, so this waits until one has stopped moving."""
        boxes = []

        def probe():
            boxes.append(app.screen_box(app.find(name, role)))
            return boxes[-1].width > 0 and boxes[-3:] == [boxes[-1]] * 3

        app.wait_for(probe, f"{name!r} to be in place")
        return app.find(name, role)

    def test_doubts_levels_and_robots_maps(self):
        app = self.launch()
        app.open(self.write("doubt.csv", "S,1,1,0\n1,0,1,0\n0,0,1,1\n0,0,1,G\n"))
        self.assertNotIn("--", app.status("one does with walls and floor swapped"))
        app.press("Inverted")
        app.status("0 is")
        app.press_when_enabled("Import")
        app.wait_for_document("doubt.csv")
        app.activate("finish")
        app.expect({"Path cost": 6})

        app.open(self.write("ends.txt", "0 2\n1 0\n..#..\n.....\n..#..\n"))
        app.status("may give its ends")
        app.press("(0, 2) → (1, 0)")
        app.press_when_enabled("Import")
        app.wait_for_document("ends.txt")
        app.activate("finish")
        app.expect({"Path cost": 3})

        layers = [("Grass", [1, 1, 1]), ("<Trees>", [0, 1, 0]), ("Rocks", [0, 0, 1])]
        level = {"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8}
        level["layers"] = [
            {"type": "tilelayer", "name": name, "width": 3, "height": 1, "data": data}
            for name, data in layers
        ]
        app.open(self.write("level.json", json.dumps(level)))
        self.assertNotIn("--", app.status("No tile of this level"))
        app.press("<Trees>")
        app.wait_for(lambda: self.is_ticked(app, "<Trees>"), "the first layer")
        app.click(self.find_at_rest(app, "Rocks", "list item"))
        app.wait_for(lambda: self.is_ticked(app, "Rocks"), "the second layer")
        app.press_when_enabled("Import")
        app.wait_for_document("level.json")
        self.assertEqual(self.rows(app), [".##"])

        app.open(self.write("map.yaml", "image: /gone/map.pgm\nresolution: 0.25\n"))
        app.status("It needs the file “/gone/map.pgm”")
        app.press("Choose the Missing File…")
        picture = self.write("other.pgm", "P2 3 2 255 254 205 254 0 0 0\n")
        app.choose_file("Choose the Missing File", picture)
        app.click(self.find_at_rest(app, "Unknown space is floor", "label"))
        app.status("Unknown space was read as floor.")
        app.press_when_enabled("Import")
        app.wait_for_document("map.yaml")
        for cell in [(0, 0), (2, 0)]:
            app.draw(cell)
        app.activate("finish")
        app.status("It is 0.5 m long")
        app.show_rules()
        app.find("Unit radius", "text box").set_text("0.25m")
        app.keys(*["Tab"] * 40, "Escape")  # Leaving the entry sets it.
        app.status("The start (0, 0) is too near a wall for a radius of 0.25m")
        app.find("Too near a wall", "label")

    def test_an_exported_maze_opens_again(self):
        app = self.launch(self.write("first.txt", "S#G\n.5.\n"))
        for extension in ("csv", "png"):
            app.activate("export-maze", extension)
            app.choose_file("Export", self.home / f"out.{extension}")
            app.wait_for((self.home / f"out.{extension}").exists, "the file")
        self.assertEqual((self.home / "out.csv").read_text().split(), ["0,1,0", "0,0,0"])
        app.open(self.home / "out.png")
        app.wait_for_document("out.png")
        self.assertEqual(self.rows(app), [".#.", ".5."])

    def test_a_copied_picture_is_pasted_as_a_picture(self):
        app = self.launch(self.write("first.txt", "#####\n#S.G#\n#####\n"))
        app.activate("copy-picture")
        app.status("The picture was copied.")
        app.activate("paste")
        app.status("each pixel is one cell")
        app.press_when_enabled("Import")
        app.wait_for_document(UNSAVED + "first.txt")
        app.activate("undo")
        app.wait_for_size(5, 3)


class Generate(WindowTest):
    def ask(self, app):
        app.activate("generate")
        app.find("Width", "spin button").set_value(9)
        app.find("Height", "spin button").set_value(7)
        app.find("Seed", "text box").set_text("7")

    def watch(self, app):
        app.set_speed(0)
        self.ask(app)
        app.press_when_enabled("Watch")
        app.wait_for(lambda: app.is_enabled("cancel-generation"), "the generation")

    def test_watching_gives_the_same_maze_in_one_step_of_undo(self):
        app = self.launch()
        self.ask(app)
        app.press_when_enabled("Generate")
        app.wait_for_size(9, 7)
        at_once = app.save_as(self.home / "at-once.maze")
        app.activate("reset")
        self.watch(app)
        app.activate("step")
        app.activate("finish")
        app.wait_for(lambda: not app.is_enabled("cancel-generation"), "the end")
        self.assertEqual(app.save_as(self.home / "watched.maze"), at_once)
        app.activate("undo")
        self.assertEqual(app.save_as(self.home / "undone.maze")["rows"], ["." * 9] * 7)

    def test_cancelling_brings_back_the_old_maze(self):
        app = self.launch_with_a_change()
        self.watch(app)
        app.activate("cancel-generation")
        app.wait_for_size(3, 2)
        app.wait_for_document(UNSAVED + "line.maze")
        app.activate("save")
        app.wait_for_document("line.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])
