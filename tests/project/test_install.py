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

BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent
WORD_FOR_ALGORITHM = {"zh_CN": "算法", "zh_TW": "演算法"}


def run(*command: str | Path, language: str = "en_US", stdin: str = "") -> str:
    environment = os.environ | locale_environment(language)
    result = subprocess.run(
        command, env=environment, input=stdin, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def build_options() -> list[str]:
    """Those of the build under test that reach the compiler's command line."""
    options = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
    names = ("optimization", "debug", "werror", "b_sanitize", "b_lundef")
    values = {option["name"]: option["value"] for option in options if option["name"] in names}
    return [
        f"-D{name}={','.join(value) if isinstance(value, list) else str(value).lower()}"
        for name, value in values.items()
    ]


def lend_objects(build: Path) -> None:
    """Ninja keeps each one whose command and inputs are the same, so not those with the prefix."""
    for file in (BUILD / ".ninja_log", BUILD / ".ninja_deps", *BUILD.glob("src/**/*.o")):
        copy = build / file.relative_to(BUILD)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(file, copy)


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
        options = [f"--prefix={prefix}", "-Dtests=false", *build_options()]
        run("meson", "setup", *options, build, checkout)
        lend_objects(build)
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
