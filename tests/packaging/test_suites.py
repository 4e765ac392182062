"""`./dev test --suite FOLDER` runs that folder's tests, and running nothing is a failure."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
BUILT = Path(os.environ["G_TEST_BUILDDIR"]).resolve()


def folder_of(test):
    """That of its program or script, which comes after any runner."""
    paths = [Path(word).resolve() for word in test["cmd"] if os.path.isabs(word)]
    roots = (BUILT, TESTS)
    return [p.relative_to(r).parts[0] for p in paths for r in roots if p.is_relative_to(r)][-1]


class Suites(unittest.TestCase):
    def test_every_test_is_in_the_suite_of_its_folder(self):
        tests = json.loads((BUILT.parent / "meson-info/intro-tests.json").read_bytes())
        strays = [t["name"] for t in tests if f"mazelens:{folder_of(t)}" not in t["suite"]]
        self.assertEqual(strays, [])
        folders = {path.parent.name for path in TESTS.glob("*/test[-_]*")}
        self.assertEqual({folder_of(test) for test in tests}, folders)

    def test_a_run_of_no_test_fails(self):
        log = Path(self.enterContext(tempfile.TemporaryDirectory()), "testlog.json")

        def count():
            command = [sys.executable, str(TESTS / "project/count_results.py"), str(log)]
            result = subprocess.run(command, capture_output=True, encoding="utf-8")
            return result.returncode, (result.stdout + result.stderr)[:11]

        self.assertEqual(count(), (1, "No test ran"))
        log.touch()
        self.assertEqual(count(), (1, "No test ran"))
        log.write_text('{"result": "OK", "stdout": "ok 1\\nok 2"}\n')
        self.assertEqual(count(), (0, "2 passed, 0"))
