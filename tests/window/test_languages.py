"""The window follows the language of the system, or the one chosen in Preferences."""

import os
import re
from pathlib import Path

from mazelens import UNSAVED, WindowTest

# English is two lower-case words in a row; names such as "IDA*" stay in every language.
ENGLISH = re.compile("[a-z]{2,} [a-z]{2,}")


class Languages(WindowTest):
    def check(self, language, name, terms, foreign_terms):
        app = self.launch(language=language)
        self.assertTrue(app.title().endswith(name), app.title())
        app.activate("example", "open-grid")
        app.activate("finish")
        app.find(re.compile(rf"^{terms[0]}\W+201$"), "label")
        labels = [widget.name for widget in app.tree().walk() if widget.role == "label"]
        for term in terms:
            self.assertIn(term, "\n".join(labels))
        for term in foreign_terms:
            self.assertNotIn(term, "\n".join(labels))
        self.assertEqual(list(filter(ENGLISH.search, labels)), [])

    def test_simplified_chinese(self):
        self.check("zh_CN", "迷宫透镜", ["已扩展", "路径代价", "迭代次数", "起点"], ["演算法", "路徑"])

    def test_traditional_chinese(self):
        self.check("zh_TW", "迷宮透鏡", ["已展開", "路徑成本", "疊代次數", "起點"], ["迭代", "路径"])

    def test_switching_keeps_the_document_on_an_english_system(self):
        app = self.launch_with_a_change()
        app.activate("algorithm", "astar")
        for language, name in (("zh_CN", "迷宫透镜"), ("zh_TW", "迷宮透鏡"), ("system", "Mazelens")):
            app.activate("app.language", language)
            app.wait_for_restart(f"{UNSAVED}line.maze – {name}")
        self.assertEqual(app.state("algorithm"), "astar")
        self.assertEqual(self.saved_rows(), ["...", "..."])
        app.activate("save")
        app.wait_for_document("line.maze")
        self.assertEqual(self.saved_rows(), [".#.", "..."])

    def test_choosing_in_preferences_under_the_c_locale(self):
        app = self.launch(self.write("line.txt", "S.G\n...\n"), LC_ALL="C", LANG="C")
        app.keys("ctrl+comma")
        app.wait_for(lambda: getattr(app.focused(), "name", "") == "Language", "the language row")
        app.keys("Return")
        app.find("简体中文", "label")
        app.keys("Down", "Down", "Return")
        app.wait_for_restart("line.txt – 迷宫透镜")
        app.quit()
        self.assertEqual(self.drafts(), [])
        self.assertTrue(self.launch().title().endswith("迷宫透镜"))

    def test_every_window_comes_back(self):
        app = self.launch_with_a_change()
        app.activate("app.new-window")
        app.wait_for_windows(UNSAVED + "line.maze", "Untitled")
        app.activate("app.language", "zh_CN")
        app.wait_for(lambda: app.title().endswith("迷宫透镜"), "the restart")
        app.wait_until_shown()
        app.wait_for_windows(UNSAVED + "line.maze", "未命名")
        app.process.terminate()
        app.wait_for_clean_exit()
        self.assertEqual(len(self.drafts()), 1)

    def test_english_on_a_chinese_system(self):
        app = self.launch(language="zh_CN")
        app.activate("app.language", "en")
        app.wait_for_restart("Untitled – Mazelens")
        app.status("Ready")

    def test_the_toolkit_follows_the_choice(self):
        folders = os.environ.get("XDG_DATA_DIRS", "/usr/share").split(":")
        if not any(
            Path(folder, "locale/zh_CN/LC_MESSAGES/gtk40.mo").exists() for folder in folders
        ):
            self.skipTest("GTK's own translations are not installed")
        app = self.launch(self.write("line.txt", "S.G\n"))
        app.activate("app.language", "zh_CN")
        app.wait_for_restart("line.txt – 迷宫透镜")
        app.activate("open")
        app.find(re.compile("主目录|主文件夹"), "label")
        app.press(re.compile("取消"))
        app.wait_for_windows("line.txt")
        app.activate("app.about")
        app.find(re.compile("法律"), "label")
