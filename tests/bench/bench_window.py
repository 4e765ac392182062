"""How soon the window shows its maze after launch, and its CPU use in a run and at rest."""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from desktop import Desktop
from mazelens import DRAFTS, Mazelens
from waiting import PATIENCE, wait_for

LAUNCHES = 11
POLL_SECONDS = 0.01
SETTLE_SECONDS = 3
IDLE_SECONDS = 5
RUN_SECONDS = 6  # The first example lasts a little longer.
RUNS = 3
FIRST_WALL = (0, 0)
BASELINE = os.environ.get("MAZELENS_BASELINE")  # The build folder of another version.


@contextmanager
def launched(desktop: Desktop, home: Path, *command: str | Path) -> Iterator[Mazelens]:
    app = Mazelens(desktop, command or [os.environ["MAZELENS_APP"]], home, "en_US")
    try:
        yield app
    finally:
        app.kill()


def measure_launch(desktop: Desktop, home: Path) -> None:
    """Watches the screen itself, since a window is mapped before anything is painted in it."""
    with launched(desktop, home) as app:
        app.wait_until_shown()
        time.sleep(SETTLE_SECONDS)
        x, y = (round(position) for position in app.centres(FIRST_WALL)[0])
        wall = desktop.pixel(x, y)

    seconds = []
    for _ in range(LAUNCHES):
        wait_for(lambda: desktop.pixel(x, y) != wall, "the last window to go")
        start = time.monotonic()
        with launched(desktop, home):
            while desktop.pixel(x, y) != wall:
                assert time.monotonic() - start < PATIENCE, "The maze never appeared"
                time.sleep(POLL_SECONDS)
            seconds.append(time.monotonic() - start)
    print(
        f"Launch to painted maze: median {statistics.median(seconds):.2f} s of {LAUNCHES},"
        f" from {min(seconds):.2f} to {max(seconds):.2f} s"
    )


def read_usage(process: int) -> dict[Path, tuple[int, int]]:
    """For each thread, its nanoseconds on a CPU and the times that it was put on one."""
    usage = {}
    for path in Path(f"/proc/{process}/task").glob("*/schedstat"):
        running, _, slices = map(int, path.read_text().split())
        usage[path] = (running, slices)
    assert usage, "This kernel keeps no scheduler statistics"
    return usage


def report_idle(app: Mazelens, state: str) -> None:
    time.sleep(SETTLE_SECONDS)
    before = read_usage(app.process.pid)
    time.sleep(IDLE_SECONDS)
    after = read_usage(app.process.pid)
    running, slices = (
        sum(now[i] - before.get(thread, (0, 0))[i] for thread, now in after.items()) for i in (0, 1)
    )
    print(f"{state}: {running / 1e6:.1f} ms of CPU and {slices} wake-ups in {IDLE_SECONDS} s")


def read_seconds(process: int) -> float:
    """Its utime and stime together."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure_share(desktop: Desktop, maze: Path, program: Path) -> float:
    """Nothing asks the window about its widgets meanwhile, since answering takes CPU too."""
    with tempfile.TemporaryDirectory() as home, launched(desktop, Path(home), program, maze) as app:
        app.wait_until_shown()
        time.sleep(SETTLE_SECONDS)
        app.activate("play")
        before = read_seconds(app.process.pid)
        time.sleep(RUN_SECONDS)
        share = (read_seconds(app.process.pid) - before) / RUN_SECONDS
        app.activate("play")
        app.status("Paused")
    return share


def measure_run(desktop: Desktop, home: Path) -> None:
    maze = home / "example.maze"
    with launched(desktop, home) as app:
        app.wait_until_shown()
        app.save_as(maze)
    programs = [Path(os.environ["MAZELENS_APP"])]
    programs += [Path(BASELINE, "src/ui/mazelens")] if BASELINE else []
    rounds = [[measure_share(desktop, maze, program) for program in programs] for _ in range(RUNS)]
    shares: list[float] = [statistics.median(column) for column in zip(*rounds)]
    own, *others = shares
    print(f"The first example at 30 steps a second: {own:.1%} of a core")
    for other in others:
        print(f"The baseline: {other:.1%}, so this version takes {own / other:.2f} times as much")


def measure_idle(desktop: Desktop, home: Path) -> None:
    with launched(desktop, home) as app:
        app.wait_until_shown()
        report_idle(app, "Idle after launch")
        app.activate("play")
        time.sleep(1)
        app.activate("play")
        app.status("Paused")
        report_idle(app, "Idle with a search paused")
        app.activate("clear-walls")
        app.activate("finish")
        app.status("Found")
        app.wait_for(lambda: list((home / DRAFTS).glob("*.maze")), "a draft")
        report_idle(app, "Idle with a result and unsaved changes")


def main() -> None:
    with closing(Desktop()) as desktop, tempfile.TemporaryDirectory() as home:
        measure_launch(desktop, Path(home))
        measure_run(desktop, Path(home))
        measure_idle(desktop, Path(home))
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
