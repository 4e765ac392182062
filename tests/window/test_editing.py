"""Drawing with the pointer, undo and redo."""

from mazelens import UNSAVED, WindowTest

FIELD = "S......\n.......\n.......\n......G\n"


class Editing(WindowTest):
    def test_draw_run_save_and_reopen(self):
        """The maze has a wall of 3 cells. At 5 cells, IDA* has known counts."""
        app = self.launch_case("one-wall-3.txt", "ida")
        app.status("Ready")
        app.draw((15, 10))
        app.draw((15, 14))
        app.wait_for_document(UNSAVED + "one-wall-3.txt")

        slider = app.screen_box(app.find("Speed", "slider"))
        middle = slider.y + slider.height / 2
        app.drag((slider.x + slider.width / 2, middle), (slider.x + slider.width + 30, middle))
        app.find("Full speed")
        app.press("Run")
        app.status("Found the cheapest path: cost 25 in 25 moves")
        app.expect({"Expanded": 9306, "Path cost": 25, "Iterations": 4})

        path = self.home / "五 & <five>.maze"
        saved = app.save_as(path)
        expected = self.copy_case("one-wall-5.txt").read_text().replace("S", ".").replace("G", ".")
        self.assertEqual(saved["rows"], expected.split())
        self.assertEqual((saved["start"], saved["goal"]), ([5, 12], [24, 12]))
        app.quit()

        app = self.launch()
        app.open(path)
        app.wait_for_document(path.name)
        app.activate("finish")
        app.expect({"Expanded": 9306, "Path cost": 25})

    def test_strokes_draw_erase_and_move_the_ends(self):
        app = self.launch(self.write("field.txt", FIELD))
        app.draw((1, 1), (5, 1), (5, 3))
        app.draw((2, 1), (3, 1))
        app.draw((0, 0), (0, 2))
        app.draw((6, 3), (6, 0))
        app.activate("finish")
        app.expect({"Path cost": 8})
        saved = app.save_as(self.home / "field.maze")
        self.assertEqual(saved["rows"], [".......", ".#..##.", ".....#.", ".....#."])
        self.assertEqual((saved["start"], saved["goal"]), ([0, 2], [6, 0]))

    def test_two_clicks_give_a_maze_its_ends(self):
        app = self.launch(self.write("bare.txt", "..#..\n.....\n"))
        app.status("Set a start")
        self.assertFalse(app.is_enabled("play"))
        app.draw((0, 0))
        app.status("Set a goal")
        app.draw((4, 0))
        app.status("Ready")
        app.activate("finish")
        app.expect({"Path cost": 6})

    def test_a_stroke_is_one_step_of_undo(self):
        app = self.launch(self.write("field.txt", "S.....G\n.......\n.......\n.......\n"))
        self.assertFalse(app.is_enabled("undo"))
        app.draw((3, 0), (3, 1), (3, 2))
        app.wait_for_document(UNSAVED + "field.txt")
        app.activate("finish")
        app.expect({"Path cost": 12})

        app.keys("ctrl+z")
        app.wait_for_document("field.txt")
        app.expect({"Expanded": 0, "Path cost": "—"})
        self.assertFalse(app.is_enabled("undo"))
        app.activate("finish")
        app.expect({"Path cost": 6})

        app.keys("ctrl+shift+z")
        app.wait_for_document(UNSAVED + "field.txt")
        self.assertFalse(app.is_enabled("redo"))
        app.activate("finish")
        app.expect({"Path cost": 12})

    def test_clearing_and_resetting_can_be_undone(self):
        app = self.launch(self.write("wall.txt", ".S#G.\n.....\n"))
        for action in ("clear-walls", "reset"):
            app.activate(action)
            app.wait_for_document(UNSAVED + "wall.txt")
            self.assertEqual(app.save_as(self.home / f"{action}.maze")["rows"], [".....", "....."])
            app.activate("undo")
            app.activate("finish")
            app.expect({"Path cost": 4})
            app.save_as(self.home / f"after-{action}.maze")
            app.open(self.home / "wall.txt")
            app.wait_for_document("wall.txt")
