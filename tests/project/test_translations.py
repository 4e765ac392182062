"""Every text in the source is translated into every language."""

import gettext
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = ("zh_CN", "zh_TW")
SOURCES = ("*.c", "*.h", "*.ui", "*.desktop.in", "*.xml.in", "*.gschema.xml")
KEYWORDS = ("_", "N_", "Q_:1g", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3")


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def read_list(name: str) -> set[str]:
    return set(re.sub("#.*", "", (ROOT / "po" / name).read_text("utf-8")).split())


class Translations(unittest.TestCase):
    template: Path
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        """Extracts from all sources, so that a file left out of POTFILES cannot hide its texts."""
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.template = Path(folder.name, "mazelens.pot")
        files = sorted(
            path.relative_to(ROOT)
            for top in ("src", "data")
            for pattern in SOURCES
            for path in (ROOT / top).rglob(pattern)
        )
        options = ["--from-code=UTF-8", "--add-location=file", *(f"-k{k}" for k in KEYWORDS)]
        result = run("xgettext", *options, "-o", cls.template, *files)
        assert result.returncode == 0, result.stderr

    def test_both_languages_are_built(self):
        self.assertLessEqual(set(LANGUAGES), read_list("LINGUAS"))

    def test_potfiles_names_every_file_with_texts(self):
        places = re.findall("^#: (.*)", self.template.read_text("utf-8"), re.MULTILINE)
        files = set(" ".join(places).split())
        self.assertIn("src/space/mz-options.c", files)
        self.assertEqual(sorted(files - read_list("POTFILES")), [], "add these to po/POTFILES")

    def test_potfiles_names_only_files_that_exist(self):
        self.assertEqual([name for name in read_list("POTFILES") if not (ROOT / name).exists()], [])

    def test_no_text_is_untranslated_or_fuzzy(self):
        for language in read_list("LINGUAS"):
            with self.subTest(language):
                result = run("msgcmp", "--no-fuzzy-matching", f"po/{language}.po", self.template)
                self.assertEqual(result.returncode, 0, "\n" + result.stderr)

    def test_no_translation_belongs_to_another_text(self):
        """msgfmt compares placeholders only where the original has some, and mnemonics never."""
        for language in read_list("LINGUAS"):
            catalogue = run("msgcat", "--no-wrap", f"po/{language}.po").stdout
            pairs = re.findall(r'^msgid "(.+)"\nmsgstr "(.+)"$', catalogue, re.MULTILINE)
            self.assertGreater(len(pairs), 1000)
            strays = [
                original
                for original, translation in pairs
                for sign, like in (("%[sdu]", "%"), (r"\(_\w\)", "_"), ("--[a-z]", "--"))
                if re.search(sign, translation) and like not in original
            ]
            self.assertEqual(strays, [], language)

    def test_catalogues_keep_the_formats_of_their_originals(self):
        for language in read_list("LINGUAS"):
            with self.subTest(language):
                compiled = self.template.with_name(f"{language}.mo")
                result = run("msgfmt", "--check", "-o", compiled, f"po/{language}.po")
                self.assertEqual(result.returncode, 0, "\n" + result.stderr)
                with compiled.open("rb") as file:
                    self.assertEqual(gettext.GNUTranslations(file).info()["language"], language)
