"""Lines of pseudocode are lit by their number, so a translation must keep every one in place."""

import gettext
import os
import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src" / "explain" / "mz-about.c"
CATALOGUES = Path(os.environ["G_TEST_BUILDDIR"]).parent / "po"


def read_listings():
    blocks = re.findall(r'\.pseudocode = N_\(((?:\s*".*")+)\)', SOURCE.read_text("utf-8"))
    return ["".join(re.findall('"(.*)"', block)).replace("\\n", "\n") for block in blocks]


def indents(listing):
    return [len(line) - len(line.lstrip()) for line in listing.split("\n")]


class Pseudocode(unittest.TestCase):
    def test_translations_keep_the_lines_and_their_indents(self):
        listings = read_listings()
        self.assertEqual(len(listings), SOURCE.read_text("utf-8").count(".pseudocode"))
        self.assertTrue(listings)
        for language in ("zh_CN", "zh_TW"):
            catalogue = gettext.translation("mazelens", CATALOGUES, [language])
            for listing in listings:
                translated = catalogue.gettext(listing)
                self.assertNotEqual(translated, listing)
                self.assertEqual(indents(translated), indents(listing), translated)
