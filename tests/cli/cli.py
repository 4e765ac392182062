"""Runs the built mazelens-cli as a user would."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["G_TEST_BUILDDIR"]).resolve().parent / "src" / "cli" / "mazelens-cli"
CASES = Path(__file__).resolve().parent / "cases"


class CliTest(unittest.TestCase):
    """Each case runs the program in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = dict(os.environ)

    def cli(self, *arguments, status=0, stdin="", stdout=subprocess.PIPE):
        """A status of None accepts any."""
        result = subprocess.run(
            [PROGRAM, *arguments],
            input=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.folder,
            env=self.env,
            check=False,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, result.stderr)
        return result

    def json(self, command, *arguments, **options):
        result = self.cli(command, "--json", *arguments, **options)
        self.assertEqual(result.stderr, "")
        return json.loads(result.stdout)

    def assert_refused(self, arguments, cause, **options):
        result = self.cli(*arguments, status=2, **options)
        self.assertFalse(result.stdout)
        self.assertIn(cause, result.stderr)
