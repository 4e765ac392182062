"""Marks 300 answers in the real window: the time that takes, and the main loop's longest stall."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bench_marking import LESSON, write_class
from bench_window import launched
from desktop import Desktop
from mazelens import Mazelens
from stall_probe import StallProbe

ROWS_VISITED = 40


def read_cpu(app: Mazelens) -> float:
    """Of all its threads, in seconds."""
    fields = Path(f"/proc/{app.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def marking(app: Mazelens, probe: StallProbe, what: str) -> Iterator[None]:
    with probe.watching(what):
        began, cpu = time.monotonic(), read_cpu(app)
        yield
        app.wait_for(lambda: app.is_enabled("export-marks"), "the marks")
        seconds, cpu = time.monotonic() - began, read_cpu(app) - cpu
    print(f"  done in {seconds:.2f} s, with {cpu:.2f} s of CPU (target: under 2 s)")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, closing(Desktop()) as desktop:
        home, answers = Path(name), write_class()
        (home / "lesson.txt").write_text("\n".join(LESSON))
        (home / "answers").mkdir()
        for i, answer in enumerate(answers):
            (home / "answers" / f"{i}.txt").write_text(answer, "utf-8")
        with launched(desktop, home, os.environ["MAZELENS_APP"], "lesson.txt") as app:
            app.wait_until_shown()
            app.wait_for_document("lesson.txt")
            probe = StallProbe(app)
            for mode in "compare", "explore", "mark":  # The first two are for scale.
                with probe.watching(f"turn to the mode {mode}"):
                    app.activate("mode", mode)
            app.activate("add-answer-folder")
            app.wait_for(lambda: app.title() == "Add a Folder of Answers", "the dialog")
            app.keys("ctrl+l")
            desktop.xdotool("type", "--delay", 100, home / "answers")
            time.sleep(1)
            with marking(app, probe, f"add {len(answers)} answers"):
                app.keys("Return")
            with marking(app, probe, "mark them again, strictly"):
                app.activate("strict")
            with probe.watching(f"replay {ROWS_VISITED} of them"):
                for _ in range(ROWS_VISITED):
                    app.keys("Down")
                    time.sleep(0.1)
            counts = app.statistics()
            assert sum(int(counts[n]) for n in ("Right", "Wrong", "Needs a look")) == len(answers)


if __name__ == "__main__":
    main()
