"""The installed Flatpak, used as a person uses it. Run this through sandbox.sh."""

import json
import os
import re
import subprocess
from pathlib import Path

from mazelens import UNSAVED, WindowTest
from program import APP_ID
from sandboxed import PortalDesktop, SandboxedMazelens

LINE = {"format": "mazelens", "version": 1, "rows": ["...", "..."], "start": [0, 0], "goal": [2, 0]}
CHINESE = {"zh_CN": ("迷宫透镜", "^路径代价"), "zh_TW": ("迷宮透鏡", "^路徑成本")}
CLI = ("run", "--command=mazelens-cli")


class Sandbox(WindowTest):
    @classmethod
    def setUpClass(cls):
        cls.desktop = PortalDesktop()
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        super().setUp()
        self.maze = self.write("迷宫 1.maze", json.dumps(LINE))
        # The driver's GTK settings, where the sandbox looks for them.
        config = self.home / ".var/app" / APP_ID / "config"
        config.mkdir(parents=True)
        (self.home / ".config").symlink_to(config)

    def launch(self, file=None, language="en_US"):
        """Passes a file as the exported desktop file does. The runtime has its own locales."""
        command = ["flatpak", "run", "--die-with-parent", "--unset-env=LOCPATH"]
        command += ["--file-forwarding", APP_ID]
        command += ["@@u", file.as_uri(), "@@"] if file else []
        self._app = app = SandboxedMazelens(self.desktop, command, self.home, language)
        self.addCleanup(app.kill)
        app.wait_until_shown()
        if file:
            app.wait_for_document(file.name)
        return app

    def flatpak(self, *arguments, stdin="", status=0):
        environment = self.desktop.environment | {"HOME": str(self.home)}
        options = dict(env=environment, input=stdin, capture_output=True, encoding="utf-8")
        result = subprocess.run(["flatpak", *arguments], timeout=60, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr if status else result.stdout

    def photograph(self, name):
        self.desktop.screenshot(Path(os.environ["G_TEST_BUILDDIR"], f"{name}.png"))

    def solve_edit_and_save(self, app):
        app.activate("finish")
        app.expect({"Path cost": 2})
        app.draw((1, 0))
        app.wait_for_document(UNSAVED + self.maze.name)
        app.activate("finish")
        app.expect({"Path cost": 4})
        app.activate("save")
        app.wait_for_document(self.maze.name)
        self.assertEqual(json.loads(self.maze.read_text())["rows"], [".#.", "..."])

    def expect_chinese(self, app, language):
        name, label = CHINESE[language]
        app.wait_for(lambda: app.title().endswith(name), f"the title {name}")
        app.find(re.compile(label), "label")

    def test_open_through_the_portal_solve_edit_and_save_back(self):
        app = self.launch()
        app.open(self.maze)
        app.wait_for_document(self.maze.name)
        self.solve_edit_and_save(app)
        self.assertEqual(app.save_as(self.home / "copy.maze")["rows"], [".#.", "..."])
        self.photograph("saved")

    def test_open_as_by_a_double_click_and_save_back(self):
        self.solve_edit_and_save(self.launch(self.maze))

    def test_chinese_by_the_language_of_the_system(self):
        for language in CHINESE:
            app = self.launch(language=language)
            self.expect_chinese(app, language)
            self.photograph(f"system-{language}")
            app.quit()

    def test_chinese_by_the_setting_on_an_english_system(self):
        app = self.launch(self.maze)
        app.draw((1, 0))
        for language in CHINESE:
            app.wait_for_document(UNSAVED + self.maze.name)
            app.activate("app.language", language)
            self.expect_chinese(app, language)
            self.photograph(f"setting-{language}")
        app.wait_for_document(UNSAVED + self.maze.name)
        app.activate("save")
        app.wait_for_document(self.maze.name)
        self.assertEqual(json.loads(self.maze.read_text())["rows"], [".#.", "..."])
        app.quit()
        self.expect_chinese(self.launch(), "zh_TW")

    def test_command_line(self):
        solved = self.flatpak(*CLI, APP_ID, "solve", "--json", "-", stdin="S#G\n...\n")
        self.assertEqual(json.loads(solved)["cost"], 4)
        listed = self.flatpak(*CLI, "--env=LANG=zh_TW.UTF-8", APP_ID, "list")
        self.assertRegex(listed, "^演算法")

    def test_command_line_sees_a_file_only_when_given_it(self):
        solve = (APP_ID, "solve", "--json", self.maze)
        self.assertIn("No such file", self.flatpak(*CLI, *solve, status=2))
        solved = self.flatpak(*CLI, f"--filesystem={self.home}", *solve)
        self.assertEqual(json.loads(solved)["cost"], 2)

    def test_has_no_filesystem_or_network_permission(self):
        lines = self.flatpak("info", "--show-permissions", APP_ID).split()
        granted = {word for line in lines for word in re.split("[=;]", line) if word}
        display = {"shared", "ipc", "sockets", "x11", "wayland", "fallback-x11", "devices", "dri"}
        self.assertLessEqual(granted, {"[Context]", *display})
        self.assertIn("wayland", granted)

    def test_exports_its_launcher_icons_and_file_type(self):
        share = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
        launcher = (share / f"applications/{APP_ID}.desktop").read_text("utf-8")
        self.assertRegex(launcher, f"Exec=.*--file-forwarding {APP_ID} @@u %U @@")
        self.assertIn("Name[zh_CN]=迷宫透镜", launcher)
        self.assertIn("application/x-mazelens-maze:*.maze", (share / "mime/globs").read_text())
        icons = {icon.name for icon in share.glob("icons/hicolor/*/apps/*.svg")}
        self.assertEqual(icons, {f"{APP_ID}.svg", f"{APP_ID}-symbolic.svg"})
