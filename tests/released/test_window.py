"""The window keeps each release's actions and keys, and takes up the files that it left."""

import json
import tempfile
from pathlib import Path

from gi.repository import GLib

import running_window as window
from desktop import Desktop
from releases import BUILD, ReleaseTest

FACTS = "window.json"


class Released(ReleaseTest):
    desktop: Desktop

    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)

    def home_with(self, release: Path, places: dict[str, str]) -> Path:
        """A home folder with the release's maze, and these files of it in their places."""
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, place in (places | {window.ORIGINAL: window.ORIGINAL}).items():
            (home / place).parent.mkdir(parents=True, exist_ok=True)
            (home / place).write_text((release / name).read_text().replace(window.HOME, str(home)))
        window.set_date(home / window.ORIGINAL)
        return home

    def test_actions_and_shortcuts(self):
        for release, facts in self.releases(FACTS):
            with window.launch(self.desktop, BUILD, self.home_with(release, {})) as app:
                self.assert_kept(facts["actions"], window.actions(app), release.name)
                self.assert_kept(facts["shortcuts"], window.shortcuts(app), release.name)

    def test_settings_apply_and_none_is_lost(self):
        for release, facts in self.releases(FACTS):
            home = self.home_with(release, {"settings.ini": window.SETTINGS})
            before = window.read_settings((home / window.SETTINGS).read_text())
            with window.launch(self.desktop, BUILD, home) as app:
                states = {action: app.state(action) for action in facts["states"]}
                self.assert_kept(facts["states"], states, release.name)
            after = window.read_settings((home / window.SETTINGS).read_text())
            self.assert_kept(before, after, release.name)

    def test_a_draft_is_restored_and_saved_whole_without_a_question(self):
        for release, _ in self.releases(FACTS):
            names = ("draft.maze", "draft.ini")
            home = self.home_with(release, {name: f"{window.DRAFTS}/{name}" for name in names})
            draft = json.loads((release / "draft.maze").read_bytes())
            with window.launch(self.desktop, BUILD, home) as app:
                algorithm = draft["search"]["algorithm"]
                app.wait_for(lambda: app.state("algorithm") == algorithm, "the draft to open")
                app.activate("save")
                app.wait_for(lambda: not list((home / window.DRAFTS).glob("*.maze")), "the save")
            saved = json.loads((home / window.ORIGINAL).read_bytes())
            self.assert_kept(draft.pop("search"), saved["search"], release.name)
            self.assert_kept({key: draft[key] for key in ("rows", "start", "goal")}, saved, "maze")

    def test_the_schema_takes_every_released_value(self):
        schema = window.schema(BUILD)
        self.assertEqual(schema.get_path(), window.APP_PATH + "/")
        for _, facts in self.releases(FACTS):
            for name, (kind, *values) in facts["schema"].items():
                self.assertTrue(schema.has_key(name), name)
                key = schema.get_key(name)
                self.assertEqual(key.get_value_type().dup_string(), kind, name)
                if not values:
                    self.assertEqual(key.get_range().unpack()[0], "type", f"{name} was free")
                for value in values:
                    self.assertTrue(key.range_check(GLib.Variant(kind, value)), f"{name} {value}")
