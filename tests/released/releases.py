"""The pinned releases, and the build that must still agree with each of them."""

import json
import os
import unittest
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

BUILD = Path(os.environ["G_TEST_BUILDDIR"]).resolve().parent


class ReleaseTest(unittest.TestCase):
    maxDiff = None

    def releases(self, file: str) -> Iterator[tuple[Path, Any]]:
        """Each release's folder, with the facts in this file of it."""
        paths = sorted(Path(__file__).resolve().parent.glob(f"*/{file}"))
        self.assertTrue(paths, f"No release has a {file}")
        return ((path.parent, json.loads(path.read_bytes())) for path in paths)

    def assert_kept(self, released: Mapping[str, Any], today: Mapping[str, Any], what: str) -> None:
        """Today may have more keys."""
        self.assertTrue(released, what)
        changes = [
            f"{what}: {key}: was {value!r}, is {today.get(key)!r}"
            for key, value in released.items()
            if key not in today or today[key] != value
        ]
        if changes:
            self.fail("\n".join(changes))

    def assert_words_kept(self, released: Mapping[str, str], today: Mapping[str, str]) -> None:
        """Today's values may have more words."""
        self.assertTrue(released)
        for key, words in released.items():
            self.assertEqual(set(words.split()) - set(today.get(key, "").split()), set(), key)
