"""What `meson install` puts under a prefix works alone, with the checkout and the build deleted."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests" / "window"))

from locales import locale_environment  # noqa: E402
from mazelens import WindowTest  # noqa: E402

WORD_FOR_ALGORITHM = {"zh_CN": "算法", "zh_TW": "演算法"}


def run(*command: str | Path, language: str = "en_US", stdin: str = "") -> str:
    environment = os.environ | locale_environment(language)
    result = subprocess.run(
        command, env=environment, input=stdin, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Install(WindowTest):
    cli: Path

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        checkout, prefix = Path(folder.name, "checkout"), Path(folder.name, "any prefix")
        shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "build", "build-*"))
        build = checkout / "build"
        options = [f"--prefix={prefix}", "--buildtype=plain", "-Dtests=false"]
        run("meson", "setup", *options, build, checkout)
        run("meson", "install", "-C", build)
        shutil.rmtree(checkout)
        cls.executable, cls.cli = prefix / "bin/mazelens", prefix / "bin/mazelens-cli"

    def test_command_line_solves(self):
        result = json.loads(run(self.cli, "solve", "--json", "-", stdin="S#G\n...\n"))
        self.assertEqual(result["path"], [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]])

    def test_command_line_is_translated(self):
        for language, word in WORD_FOR_ALGORITHM.items():
            self.assertRegex(run(self.cli, "list", language=language), f"(?m)^{word}")

    def test_window_is_translated(self):
        for language, word in WORD_FOR_ALGORITHM.items():
            app = self.launch(language=language)
            app.find(re.compile(f"^{word}"))
            app.quit()
