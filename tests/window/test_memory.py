"""Under a limit on its address space, the window says that memory is short and loses nothing."""

import json
import re
import resource
import shlex
import unittest
from pathlib import Path

from mazelens import DRAFTS, LINE, UNSAVED, WindowTest

MIB = 1 << 20
MESSAGE = "There is not enough memory for this."
SIDE = 8192
ROWS = ["." * SIDE] * SIDE
# In MiB, above what the program takes at its start.
TOO_LITTLE_TO_OPEN = 150
TOO_LITTLE_TO_SEARCH = 500


@unittest.skipIf(b"__asan_init" in WindowTest.executable.read_bytes(), "ASan maps terabytes")
class Memory(WindowTest):
    def limit_next_start(self, size):
        program = shlex.quote(str(WindowTest.executable))
        script = f'#!/bin/sh\nulimit -S -v {size // 1024}\nexec {program} "$@"\n'
        self.executable = self.write("limited", script)
        self.executable.chmod(0o755)

    def limit(self, app, size):
        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.prlimit(app.process.pid, resource.RLIMIT_AS, (size, hard))

    def test_a_huge_maze_is_refused_and_other_work_is_kept(self):
        huge = self.write(
            "huge.maze", json.dumps(LINE | {"rows": ROWS, "goal": [SIDE - 1, SIDE - 1]})
        )
        self.limit_next_start(64 << 30)
        app = self.launch(self.write("first.txt", "S.G\n"))
        app.activate("app.new-window")
        app.wait_for_document("Untitled")
        app.keys("F6", "Right", "Return")
        app.wait_for_windows("first.txt", UNSAVED + "Untitled")
        status = Path(f"/proc/{app.process.pid}/status").read_text()
        base = int(re.findall(r"VmSize:\s*(\d+)", status)[0]) * 1024

        self.limit(app, base + TOO_LITTLE_TO_OPEN * MIB)
        app.activate("open-recent", huge.as_uri())
        self.assertIn("huge.maze", app.status(MESSAGE))
        app.activate("finish")
        app.wait_for(lambda: not app.is_enabled("finish"), "the end of the small search")
        app.wait_for_windows("first.txt", UNSAVED + "Untitled")

        self.limit(app, base + TOO_LITTLE_TO_SEARCH * MIB)
        app.activate("open-recent", huge.as_uri())
        app.wait_for_windows("huge.maze", UNSAVED + "Untitled")
        app.wait_until_gone(re.compile(MESSAGE))
        app.activate("finish")
        app.status(MESSAGE)
        app.wait_for_windows("huge.maze", UNSAVED + "Untitled")
        app.process.terminate()
        app.wait_for_clean_exit()

        (small,) = self.drafts()
        size = huge.stat().st_size
        draft = huge.rename(self.home / DRAFTS / "huge.maze")
        self.limit_next_start(base + TOO_LITTLE_TO_OPEN * MIB)
        app = self.launch()
        app.status("There is not enough memory to restore a draft")
        app.wait_for_windows("Untitled", UNSAVED + "Untitled")
        app.process.terminate()
        app.wait_for_clean_exit()
        self.assertCountEqual(self.drafts(), [small, draft])
        self.assertEqual(draft.stat().st_size, size)
