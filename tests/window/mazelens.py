"""The Mazelens window in its own terms, and the base class of the tests that drive it.

    class Example(WindowTest):
        def test_a_wall_makes_a_detour(self):
            app = self.launch(self.write("line.txt", "S.G\\n...\\n"))
            app.draw((1, 0))
            app.activate("finish")
            app.expect({"Path cost": 4})

Each case has an empty home folder. It fails unless the program then quits cleanly, and a failure
leaves a screenshot and an outline of the widgets in the build folder, under tests/failures.
"""

import functools
import itertools
import json
import math
import os
import re
import shutil
import sys
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from accessible import Widget
from desktop import Desktop
from program import Point, Program

Cell = tuple[int, int]

CASES = Path(__file__).resolve().parents[1] / "cli" / "cases"
FIXTURES = Path(__file__).resolve().parents[1] / "model" / "version-1"
DRAFTS = ".local/share/mazelens/drafts"
SETTINGS = ".config/glib-2.0/settings/keyfile"
LINE = {"format": "mazelens", "version": 1, "rows": ["...", "..."], "start": [0, 0], "goal": [2, 0]}
# The example in docs/rules.md. A* takes 0,0 1,0 2,0 2,1 3,1 4,1.
RULES = "S..#.\n.#...\n...#G\n"
UNSAVED = "• "
SIZE = re.compile(r" · (\d+) × (\d+)$")
CONTROLS = {"button", "toggle button", "combo box", "spin button", "text box", "slider", "switch"}
CONTROLS |= {"checkbox", "tab", "menu item", "image"}
# How the canvas fits a grid.
MARGIN = 8
LARGEST_CELL = 96
LEAST_ROUNDED = 0.87
RULER_SIZE = 11
LEAST_RULER_SIZE = 9


class Mazelens(Program):
    def wait_for_document(self, name: str) -> None:
        """Until the title shows this name, which begins with UNSAVED where there are changes."""
        self.wait_for(lambda: self.title().startswith(f"{name} – "), f"the title {name!r}")

    def titles(self) -> list[str]:
        """Of every window and dialog, without the program's name."""
        return sorted(window.name.partition(" – ")[0] for window in self.tree().children)

    def wait_for_windows(self, *titles: str) -> None:
        self.wait_for(lambda: self.titles() == sorted(titles), f"the windows {titles}")

    def wait_for_restart(self, title: str) -> None:
        """The process stays the same, but offers its widgets under a new name."""
        self.wait_for(lambda: self.title() == title, f"the title {title!r}")
        self.wait_until_shown()

    def focused(self) -> Widget | None:
        """The control that has the keyboard."""
        controls = (
            widget for widget in self._widgets() if widget.role in CONTROLS | {"list", "group"}
        )
        return next((widget for widget in controls if widget.has_state("focused")), None)

    def status(self, text: str) -> str:
        """Waits for a label that contains the text, and returns all of it."""
        return self.find(re.compile(re.escape(text)), "label").name

    def wait_for_prose(self, text: str) -> None:
        """A sentence keeps the parts of "(3, 4)" together with a space that does not break."""
        self.find(re.compile(r"\s".join(map(re.escape, text.split()))), "label")

    def statistics(self) -> dict[str, str]:
        labels = (widget.name for widget in self.tree().walk() if widget.role == "label")
        pairs = (label.partition(": ") for label in labels)
        return {name: value.replace(",", "") for name, colon, value in pairs if colon}

    def expanded(self) -> int:
        return int(self.statistics()["Expanded"])

    def expect(self, figures: Mapping[str, object]) -> None:
        """Until the statistics show all of these at once."""
        wanted = {name: str(value) for name, value in figures.items()}
        self.wait_for(lambda: wanted.items() <= self.statistics().items(), f"{wanted}")

    def set_speed(self, fraction: float) -> None:
        """From 0, the slowest, to 1."""
        slider = self.find("Speed", "slider")
        low, high = slider.value_range()
        slider.set_value(low + fraction * (high - low))

    def show_rules(self) -> Widget:
        """Opens that popover, and returns its entry for the neighbour order, with the focus."""
        self.click(self.find("Rules", re.compile("button")))
        self.press("More Rules")
        entry = self.find("Neighbour order", "text box")
        self.wait_for(lambda: entry.box().width, "the rules")
        for _ in range(30):
            if self.find("Neighbour order", "text box").has_state("focused"):
                break
            self.keys("shift+Tab")
        self.wait_for(lambda: entry.has_state("focused"), "the focus")
        return entry

    def show_details(self) -> None:
        """Opens the whole explanation of the step."""
        self.press("Explain the Whole Step")

    def size(self) -> tuple[int, int]:
        """Of the grid, as the header gives it."""
        columns, rows = SIZE.findall(self.find(SIZE, "label").name)[0]
        return int(columns), int(rows)

    def wait_for_size(self, columns: int, rows: int) -> None:
        self.wait_for(lambda: self.size() == (columns, rows), f"a grid of {columns} × {rows}")

    def centres(self, *cells: Cell) -> list[Point]:
        """Where cells are on the screen, while the grid is fitted to the canvas."""
        columns, rows = self.size()
        box = self.screen_box(self.find("Maze", "image"))
        ruler = min(RULER_SIZE, box.width // 32, box.height // 22)
        ruler = ruler if ruler >= LEAST_RULER_SIZE else 0
        left = max(math.ceil(len(str(rows - 1)) * 0.62 * ruler + ruler), MARGIN)
        top = max(math.ceil(1.7 * ruler), MARGIN)
        width, height = box.width - left - MARGIN, box.height - top - MARGIN
        side = min(width / columns, height / rows)
        side = min(int(side) if int(side) >= LEAST_ROUNDED * side else side, LARGEST_CELL)
        x0 = left + box.x + (width - columns * side) / 2
        y0 = top + box.y + (height - rows * side) / 2
        return [(x0 + (x + 0.5) * side, y0 + (y + 0.5) * side) for x, y in cells]

    def hover(self, cell: Cell) -> None:
        """Moves about on the cell until that is seen, as a menu that is closing swallows moves."""
        ((x, y),) = self.centres(cell)
        nudges = itertools.cycle((0, 1))

        def is_seen() -> Widget | None:
            self.point_at((x + next(nudges), y))
            return self.find_now(re.compile(rf"^\({cell[0]}, {cell[1]}\) (?!has)"), "label")

        self.wait_for(is_seen, f"the pointer to be on {cell}")

    def draw(self, *cells: Cell) -> None:
        """One stroke of the pointer through these cells. With one cell it is a click."""
        points = self.centres(*cells)
        self.point_at((0, 0))  # So that the pointer moves, even if it is on the first cell.
        self.point_at(points[0])
        with self.button_down():
            for cell, point in zip(cells, points):
                self.point_at(point)
                # GTK merges the moves of one frame, so each must be seen before the next.
                self.status(f"({cell[0]}, {cell[1]}) ")

    def open_menu(self, name: str) -> list[str]:
        """Returns the names of its items. What can be pressed is a button within the button."""
        buttons = [widget for widget in self.find(name).walk() if "button" in widget.role]
        buttons[-1].press()
        return [item.name for item in self.find(role="menu").walk() if item.role == "menu item"]

    def open(self, path: Path) -> None:
        self.activate("open")
        self.choose_file("Open a Problem", path)

    def save_as(self, path: Path) -> Any:
        """Returns the content of the new .maze file."""
        self.activate("save-as")
        self.choose_file("Save As", path)
        self.wait_for_document(path.name)
        return json.loads(path.read_bytes())

    def quit(self) -> None:
        """Discards any changes, in any language."""
        unsaved = self.wait_for(self.title, "a window").startswith(UNSAVED)
        self.desktop.park_pointer()  # GTK 4.8 lets a tooltip's timer outlive its window.
        self.activate("app.quit")
        if unsaved:
            self.press(re.compile(r"^Discard$|\(D\)$"))
        self.wait_for_clean_exit()


class WindowTest(unittest.TestCase):
    executable = Path(os.environ["MAZELENS_APP"])
    desktop_class = Desktop
    program_class = Mazelens
    desktop: Desktop
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = cls.desktop_class()
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self._app: Mazelens | None = None
        # The cell cursor would begin under a pointer that an earlier case left on the canvas.
        self.desktop.park_pointer()

    def run(self, result: Any = None) -> Any:
        """Wraps the case, as only its own end knows whether it passed."""
        case = getattr(self, self._testMethodName)

        def case_then_quit() -> None:
            try:
                case()
                if self._app and not self._app.exited_cleanly:
                    self._app.quit()
            except unittest.SkipTest:
                raise
            except Exception:
                self._keep_evidence()
                raise

        setattr(self, self._testMethodName, functools.wraps(case)(case_then_quit))
        return super().run(result)

    def write(self, name: str, text: str) -> Path:
        (self.home / name).write_text(text, "utf-8")
        return self.home / name

    def copy_case(self, name: str) -> Path:
        return Path(shutil.copy(CASES / name, self.home))

    def launch_case(self, name: str, algorithm: str) -> Mazelens:
        app = self.launch(self.copy_case(name))
        app.activate("algorithm", algorithm)
        return app

    def launch_with_a_change(self) -> Mazelens:
        """Opens LINE from self.path, and draws a wall between its ends."""
        self.path = self.write("line.maze", json.dumps(LINE))
        app = self.launch(self.path)
        app.keys("Right", "Return")
        app.wait_for_document(UNSAVED + "line.maze")
        return app

    def saved_rows(self) -> list[str]:
        return json.loads(self.path.read_text())["rows"]

    def drafts(self) -> list[Path]:
        return list((self.home / DRAFTS).glob("*.maze"))

    def launch(
        self, file: Path | None = None, language: str = "en_US", title: str = "", **variables: str
    ) -> Mazelens:
        """Starts the program, and waits until it shows the file, under its name or this title."""
        assignments = [f"{name}={value}" for name, value in variables.items()]
        command: list[str | Path] = [
            "env",
            *assignments,
            self.executable,
            *([file] if file else []),
        ]
        self._app = app = self.program_class(self.desktop, command, self.home, language)
        self.addCleanup(app.kill)
        app.wait_until_shown()
        if file:
            app.wait_for_document(title or file.name)
        return app

    def _keep_evidence(self) -> None:
        folder = Path(os.environ["G_TEST_BUILDDIR"], "failures")
        folder.mkdir(exist_ok=True)
        self.desktop.screenshot(folder / f"{self.id()}.png")
        if self._app:
            (folder / f"{self.id()}.txt").write_text(self._app.tree().outline(), "utf-8")
            print(self._app.output(), f"See {folder / self.id()}.png", sep="\n", file=sys.stderr)
