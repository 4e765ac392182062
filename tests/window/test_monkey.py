"""Random use of the window must not end in a crash, a warning or a hang.

MAZELENS_MONKEY_MOVES asks for a longer run, and MAZELENS_MONKEY_SEED for another one:

    MAZELENS_MONKEY_MOVES=5000 MAZELENS_MONKEY_SEED=7 ./dev test -t 0 window-monkey

A seed fixes the choices but not the program's timing, so two runs can part ways.
"""

import json
import os
import re
import subprocess
import sys

from mazelens import LINE, RULES, WindowTest
from monkey import BareDesktop, Monkey, Sketcher

MOVES = int(os.environ.get("MAZELENS_MONKEY_MOVES", 100))
SEED = int(os.environ.get("MAZELENS_MONKEY_SEED", 1))
MOVES_SHOWN = 40


class RandomUse(WindowTest):
    desktop_class = BareDesktop

    def make_monkey(self, sketches=False):
        files = [
            self.write("line.maze", json.dumps(LINE)),
            self.write("rules.txt", RULES),
            self.write("odd.txt", "#####\n#S~$#\n#~###\n"),
            self.write("broken.maze", '{"format":'),
            self.copy_case("one-wall-5.txt"),
            self.write("exam.edges", "start: S\ngoal: G\nS A 2\nA -> G 3\nS G 9\nh: S=4, A=5\n"),
            self.write("eight.txt", "2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n"),
            self.write("matrix.csv", ",A,<b>,迷宫\nA,0,2,7\n<b>,2,0,3\n迷宫,7,3,0\n"),
        ]
        listing = subprocess.check_output([os.environ["MAZELENS_CLI"], "list"], encoding="utf-8")
        words = ["", "3x2", "4x4", "blank-first", *re.findall(r"(?m)^  (\S+)", listing)]
        return (Sketcher if sketches else Monkey)(SEED, self.home, files, words)

    def test_the_window_survives(self):
        self.let_loose(self.make_monkey(), MOVES)

    def test_the_graph_editor_survives(self):
        self.let_loose(self.make_monkey(sketches=True), MOVES // 2, self.home / "exam.edges")

    def test_the_puzzle_editor_survives(self):
        self.let_loose(self.make_monkey(sketches=True), MOVES // 2, self.home / "eight.txt")

    def let_loose(self, monkey, moves, file=None):
        # With nothing on its path, GIO finds no program to open a link or a folder with.
        no_programs = str(self.home / "no-programs")
        try:
            app = self.launch(file, PATH=no_programs)
            for _ in range(moves):
                monkey.move(app)
                if app.process.poll() is not None:
                    app.wait_for_clean_exit()
                    monkey.moves.append("start again, as it has quit")
                    app = self.launch(PATH=no_programs)
            self.assertGreater(len(monkey.moves), moves / 2, "Most moves came to nothing")
            monkey.moves.append("log out")
            monkey.log_out(app)
        except Exception:
            last = list(enumerate(monkey.moves, 1))[-MOVES_SHOWN:]
            lines = (f"{number:5} {move}" for number, move in last)
            print(f"MAZELENS_MONKEY_SEED={SEED} ended with:", *lines, sep="\n", file=sys.stderr)
            raise
