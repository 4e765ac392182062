"""Playing, editing and solving sliding puzzles."""

import re

from mazelens import UNSAVED, WindowTest

CLASSIC = "2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n"


def count_moves(start, goal):
    """Of a 3 × 3 board, breadth first."""
    level, seen, moves = {start}, {start}, 0
    while goal not in level:
        level = {
            board.translate({ord("0"): board[place], ord(board[place]): "0"})
            for board in level
            for blank in [board.index("0")]
            for place in range(9)
            if abs(place // 3 - blank // 3) + abs(place % 3 - blank % 3) == 1
        } - seen
        seen |= level
        moves += 1
    return moves


class Puzzles(WindowTest):
    def launch_classic(self):
        return self.launch(self.write("classic.txt", CLASSIC))

    def read_start(self, app):
        app.keys("F6", "s")
        return re.findall(r"Start (\S+), row 1", app.status("row 1, column 1"))[0].replace("/", "")

    def test_a_puzzle_is_shuffled_solved_rewound_saved_and_reopened(self):
        app = self.launch_classic()
        app.activate("shuffle")
        app.wait_for_document(UNSAVED + "classic.txt")
        start = self.read_start(app)
        moves = count_moves(start, "123804765")
        app.activate("algorithm", "ida")
        app.activate("finish")
        app.expect({"Path cost": moves})
        app.activate("rewind")
        app.expect({"Expanded": 0})
        self.assertEqual(app.save_as(self.home / "mine.maze")["kind"], "puzzle")
        app.quit()

        app = self.launch(self.home / "mine.maze")
        self.assertEqual(self.read_start(app), start)
        app.activate("finish")
        app.expect({"Path cost": moves})

    def test_it_is_played_and_edited_by_keyboard(self):
        app = self.launch_classic()
        app.keys("Down", "Down", "Right", "Up", "Left")
        app.status("Solved!")
        app.keys("ctrl+z")
        app.status("Ready")
        app.keys("g", "Return", "Right", "Return")
        app.status("This cannot be solved")
        app.wait_for_prose("differ in parity")
        start = self.read_start(app)
        app.activate("puzzle-size", "3x3")  # Which it has already.
        app.activate("practise")
        app.wait_for_prose("There is no search to practise")
        app.wait_for_prose("differ in parity")
        app.activate("mode", "explore")
        self.assertEqual(self.read_start(app), start)
        app.activate("puzzle-size", "4x3")
        app.wait_for_size(4, 3)

    def test_a_student_answers_by_sliding(self):
        app = self.launch_classic()
        app.activate("algorithm", "ida")
        app.activate("practise")
        app.wait_for_prose("Step 1, threshold 5")
        app.keys("F6", "Return", "Left", "Down", "Up", "Down", "Down", "Right", "Up", "Left")
        app.wait_for_prose("Score: 5 of 6")

    def test_building_tables_can_be_cancelled(self):
        app = self.launch()
        app.activate("example", "patterns")
        app.press("Cancel")
        app.wait_until_gone("Cancel")
        app.status("The pattern databases were not built.")
        app.activate("undo")
        app.find("Maze", "image")
