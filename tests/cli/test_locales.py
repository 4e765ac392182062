"""Numbers and file names under other locales."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from cli import CASES, CliTest

sys.path.append(str(Path(__file__).resolve().parent.parent / "window"))

from locales import locale_environment  # noqa: E402


class Locales(CliTest):
    def test_decimal_comma(self):
        self.env.update(locale_environment("de_DE"))
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=self.env), b",\n")
        self.cli("convert", "-", "-o", "a.maze", "--moves=8", "--weight=1.5", stdin="S..\n..G\n")
        self.assertIn('"weight": 1.5', (self.folder / "a.maze").read_text())
        result = self.json("solve", "a.maze", "--algorithm=ida")
        self.assertEqual(result["cost"], 2.41421356)
        self.assertAlmostEqual(result["thresholds"][0], 1.5 * 2.41421356, delta=1e-5)
        self.assertIn("Cost: 2.414\n", self.cli("solve", "a.maze").stdout)

    def test_ids_are_not_translated(self):
        def read_ids():
            return {key: [e["id"] for e in entries] for key, entries in self.json("list").items()}

        english = read_ids()
        self.env.update(locale_environment("zh_CN"))
        self.assertEqual(read_ids(), english)
        self.assertEqual(self.json("solve", "-", stdin="S#G\n", status=1)["status"], "no-path")

    def test_file_names(self):
        names = ["迷宫 1", os.fsdecode("迷宫".encode("gbk")), "100%s", "-dash"]
        for settings in ({"LC_ALL": "C"}, {"LC_ALL": "C.UTF-8"}, locale_environment("zh_CN")):
            self.env.update(settings)
            for name in names:
                with self.subTest(locale=settings["LC_ALL"], name=ascii(name)):
                    shutil.copy(CASES / "not-square.txt", self.folder / f"{name}.txt")
                    self.cli("convert", "-o", f"{name}.maze", "--", f"{name}.txt")
                    self.assertEqual(self.json("solve", "--", f"{name}.maze")["cost"], 14)
                    (self.folder / f"{name}.maze").unlink()
                    self.assert_refused(["info", "--", f"{name}.maze"], ".maze")
            self.assert_refused(["info", "没有.txt"], "没有.txt")
