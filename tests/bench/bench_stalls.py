"""The longest stall of the main loop while large mazes and graphs are worked on in the real window.

Arguments, if any, are the algorithms to search the maze with; or "graphs" for the graphs alone.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from bench_graphs import write_graph
from bench_window import launched
from desktop import Desktop
from mazelens import DRAFTS, UNSAVED, Mazelens
from stall_probe import Stall, StallProbe

SIDE = 4096
# Long enough that there is time to find Cancel and press it.
LONG_JOB_SIDE = 8192
# The depth-first searches with thresholds would take hours.
SEARCH_SECONDS = 6
WIDEST_BRUSH = 9
NODES = 1_000_000
ZOOM_NOTCHES = 16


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


def measure_view(app: Mazelens, probe: StallProbe, name: str) -> None:
    """Zooms in on the middle until labels show, and pans there and from afar."""
    box = app.screen_box(app.find("Graph", "image"))
    x, y = box.x + box.width / 2, box.y + box.height / 2
    for button, what in ((4, "close"), (5, "far")):
        with probe.watching(f"zoom {name}, to {what}"):
            app.point_at((x, y))
            app.desktop.xdotool("click", "--repeat", ZOOM_NOTCHES, "--delay", 40, button)
        with probe.watching(f"pan {name}, {what}"), app.button_down(2):
            for step in range(40):
                app.point_at((x + 8 * min(step, 40 - step), y))
    app.activate("zoom-fit")
    app.desktop.park_pointer()


def measure_graph(app: Mazelens, probe: StallProbe, path: Path, name: str) -> None:
    with probe.watching(f"open {name}"):
        app.activate("open-recent", path.as_uri())
        app.wait_for_document(path.name)
        time.sleep(2)  # It is made ready to draw.
    if not app.is_enabled("play"):
        app.keys("Return", *["Right"] * 30, "Return")
    app.set_speed(1)
    for algorithm in ("astar", "dijkstra", "ida"):
        with probe.watching(f"play {algorithm} on {name}"):
            app.activate("run-with", algorithm)
            app.wait_for(lambda: app.is_enabled("rewind"), "the search to begin")
            deadline = time.monotonic() + SEARCH_SECONDS
            while app.is_enabled("finish") and time.monotonic() < deadline:
                time.sleep(0.1)
    app.activate("algorithm", "dijkstra")
    app.set_speed(0.3)
    app.activate("play")
    measure_view(app, probe, name)
    for what, keys in (
        ("add a node to", ["n"]),
        ("undo on", ["ctrl+z"]),
        ("set h on", ["7", "Return"]),
    ):
        with probe.watching(f"{what} {name}"):
            app.keys(*keys)
            time.sleep(2)
            wait_for_job(app)
    app.activate("undo")


def measure_graphs(desktop: Desktop, home: Path) -> dict[str, Stall]:
    write_graph(NODES, home)
    streets = Path(os.environ.get("MAZELENS_TEST_DATA", ""), "graphs", "streets.graphml")
    with launched(desktop, home) as app:
        app.wait_until_shown()
        probe = StallProbe(app)
        measure_graph(app, probe, home / "graph.edges", "a million nodes")
        if streets.exists():
            measure_graph(app, probe, streets.resolve(), "the streets")
        else:
            print("The streets: skipped, since streets.graphml is not among the test data")
    return probe.stalls


def measure_mazes(desktop: Desktop, home: Path, algorithms: list[str]) -> dict[str, Stall]:
    path = home / "large.maze"
    path.write_text(json.dumps({"format": "mazelens", "version": 1, "rows": [".."]}))
    with launched(desktop, home) as app:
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
    return probe.stalls


def main() -> None:
    parts: list[Callable[[Desktop, Path], dict[str, Stall]]] = [measure_graphs]
    if sys.argv[1:] != ["graphs"]:
        parts.insert(0, partial(measure_mazes, algorithms=sys.argv[1:] or list_algorithms()))
    for part in parts:
        with closing(Desktop()) as desktop, tempfile.TemporaryDirectory() as home:
            what, stall = max(part(desktop, Path(home)).items(), key=lambda item: item[1].wait)
        print(f"Longest stall: {stall.wait:.1f} ms ({what})")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
