"""The longest stall of the main loop while a 4096 × 4096 maze is worked on in the real window.

Arguments, if any, are the algorithms to search with.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench_window import launched
from desktop import Desktop
from mazelens import DRAFTS, UNSAVED, Mazelens
from stall_probe import StallProbe

SIDE = 4096
# Long enough that there is time to find Cancel and press it.
LONG_JOB_SIDE = 8192
# The depth-first searches with thresholds would take hours.
SEARCH_SECONDS = 6
WIDEST_BRUSH = 9


def list_algorithms() -> list[str]:
    listing = subprocess.check_output([os.environ["MAZELENS_CLI"], "list", "--json"])
    return [algorithm["id"] for algorithm in json.loads(listing)["algorithms"]]


def fill_generate_dialog(app: Mazelens, side: int) -> None:
    """Leaves it waiting for Return."""
    app.activate("generate")
    app.wait_for(lambda: app.title() == "Generate Maze", "the dialog")
    app.keys(*str(side), "Tab", *str(side), "Tab", "1")


def wait_for_job(app: Mazelens) -> None:
    app.wait_for(lambda: app.is_enabled("save"), "the job to end")


def measure_generating(app: Mazelens, probe: StallProbe) -> None:
    fill_generate_dialog(app, SIDE)
    with probe.watching("generate"):
        app.keys("Return")
        app.wait_for(lambda: app.is_enabled("undo"), "the maze")
    app.wait_for_size(SIDE, SIDE)


def measure_files(app: Mazelens, probe: StallProbe, path: Path) -> None:
    with probe.watching("write a draft"):
        app.wait_for(lambda: list((path.parent / DRAFTS).glob("*.maze")), "a draft")
    with probe.watching("save"):
        app.activate("save")
        app.wait_for_document(path.name)
    copy = path.with_name("copy.maze")
    copy.write_bytes(path.read_bytes())
    with probe.watching("open"):
        app.activate("open-recent", copy.as_uri())
        app.wait_for_document(copy.name)


def measure_editing(app: Mazelens, probe: StallProbe) -> None:
    points = app.centres(*((x, SIDE // 2) for x in range(SIDE // 4, 3 * SIDE // 4, 64)))
    app.point_at(points[0])
    with probe.watching("stroke"):
        with app.button_down():
            for point in points:
                app.point_at(point)
        app.wait_for_document(UNSAVED + "copy.maze")
    for what, action in (
        ("undo the stroke", "undo"),
        ("clear walls", "clear-walls"),
        ("undo clear walls", "undo"),
    ):
        with probe.watching(what):
            app.activate(action)
            wait_for_job(app)


def measure_shapes(app: Mazelens, probe: StallProbe, grid: str) -> None:
    """Leaves the maze as it was."""
    corner, *points = app.centres(*((x, x) for x in (64, *range(SIDE // 2, SIDE, 128))))
    app.activate("shape", "rectangle")
    app.activate("brush-size", WIDEST_BRUSH)
    app.point_at(corner)
    with probe.watching(f"rectangle on the {grid}"), app.button_down():
        for point in points:
            app.point_at(point)
            time.sleep(0.05)
    with probe.watching("undo the rectangle"):
        app.activate("undo")
    app.activate("brush-size", 1)
    app.activate("shape", "fill")
    with probe.watching(f"fill the {grid}"):
        app.keys("Return")
        app.wait_for(lambda: app.is_enabled("undo") and not app.is_enabled("redo"), "the fill")
    for action in ("undo", "redo", "undo"):
        with probe.watching(f"{action} the fill of the {grid}"):
            app.activate(action)
    app.activate("shape", "pencil")


def measure_searches(app: Mazelens, probe: StallProbe, grid: str, algorithms: list[str]) -> None:
    for algorithm in algorithms:
        with probe.watching(f"{algorithm} on the {grid}"):
            app.activate("algorithm", algorithm)
            app.activate("finish")
            app.wait_for(lambda: app.is_enabled("rewind"), "the search to begin")
            deadline = time.monotonic() + SEARCH_SECONDS
            while app.is_enabled("finish") and time.monotonic() < deadline:
                time.sleep(0.1)
    app.activate("rewind")


def check_cancel(app: Mazelens) -> None:
    fill_generate_dialog(app, LONG_JOB_SIDE)
    began = time.monotonic()
    app.keys("Return")
    app.find("Making the maze…", "progress bar")
    shown = time.monotonic()
    app.press("Cancel")
    wait_for_job(app)
    assert app.size() == (SIDE, SIDE), "Cancel did not keep the old maze"
    print(f"A long job showed its progress within {shown - began:.2f} s, and Cancel stopped it")


def main() -> None:
    algorithms = sys.argv[1:] or list_algorithms()
    with closing(Desktop()) as desktop, tempfile.TemporaryDirectory() as home:
        path = Path(home, "large.maze")
        path.write_text(json.dumps({"format": "mazelens", "version": 1, "rows": [".."]}))
        with launched(desktop, Path(home)) as app:
            app.wait_until_shown()
            app.activate("open-recent", path.as_uri())
            app.wait_for_document(path.name)
            app.activate("algorithm", "astar")
            probe = StallProbe(app)
            measure_generating(app, probe)
            measure_files(app, probe, path)
            measure_editing(app, probe)
            measure_shapes(app, probe, "maze")
            measure_searches(app, probe, "maze", algorithms)
            app.activate("clear-walls")
            wait_for_job(app)
            measure_shapes(app, probe, "blank grid")
            measure_searches(app, probe, "blank grid", algorithms)
            check_cancel(app)
    what, stall = max(probe.stalls.items(), key=lambda item: item[1].wait)
    print(f"Longest stall: {stall.wait:.1f} ms ({what})")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
