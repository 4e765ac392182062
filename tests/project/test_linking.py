"""The command line works on a machine that has no GTK."""

import os
import re
import subprocess
import unittest


def toolkit_libraries(program: str) -> set[str]:
    """Those that the loader maps for the program, directly or through another library."""
    listing = subprocess.check_output(["ldd", program], text=True)
    return set(re.findall(r"^\s*(libgtk|libadwaita)", listing, re.MULTILINE))


class Linking(unittest.TestCase):
    def test_only_the_window_links_gtk(self):
        self.assertEqual(toolkit_libraries(os.environ["MAZELENS_APP"]), {"libgtk", "libadwaita"})
        self.assertEqual(toolkit_libraries(os.environ["MAZELENS_CLI"]), set())
