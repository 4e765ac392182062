"""The window follows the language of the system."""

import re

from mazelens import WindowTest

# English is two lower-case words in a row; names such as "IDA*" stay in every language.
ENGLISH = re.compile("[a-z]{2,} [a-z]{2,}")


class Languages(WindowTest):
    def check(self, language, name, terms, foreign_terms):
        app = self.launch(language=language)
        self.assertTrue(app.title().endswith(name), app.title())
        app.activate("finish")
        app.find(re.compile(r"^已探索\W+484$"), "label")
        labels = [widget.name for widget in app.tree().walk() if widget.role == "label"]
        for term in terms:
            self.assertIn(term, "\n".join(labels))
        for term in foreign_terms:
            self.assertNotIn(term, "\n".join(labels))
        self.assertEqual(list(filter(ENGLISH.search, labels)), [])

    def test_simplified_chinese(self):
        self.check("zh_CN", "迷宫透镜", ["算法", "路径长度", "迭代次数", "起点"], ["演算法", "路徑"])

    def test_traditional_chinese(self):
        self.check("zh_TW", "迷宮透鏡", ["演算法", "路徑長度", "疊代次數", "起點"], ["迭代", "路径"])
