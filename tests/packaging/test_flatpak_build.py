"""What `./dev flatpak` asks of Flatpak on different systems. Both tools are mocks."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNTIMES = "org.gnome.Platform//51 org.gnome.Sdk//51"
BUILDER_APP = "org.flatpak.Builder"
FLATHUB = "https://dl.flathub.org/repo/flathub.flatpakrepo"
ADD_FLATHUB = f"flatpak remote-add --user --if-not-exists flathub {FLATHUB}"
FETCH = "flatpak install --user --assumeyes flathub "
MOCK = """#!/bin/bash
case $* in
  --version) echo "flatpak-builder $VERSION" ;;
  "info --show-location "*) echo "$HOME/sdk" ;;
  "info "*) [[ " $INSTALLED " == *" $2 "* ]] ;;
  *) echo "${0##*/} $*" >>"$HOME/calls"; [[ $1 != "$FAILING" ]] ;;
esac
"""


class FlatpakBuild(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("flatpak", "flatpak-builder"):
            (self.home / name).write_text(MOCK)
            (self.home / name).chmod(0o755)

    def build(self, installed, version="1.3.4", failing="", status=0):
        """Returns the calls that would change something."""
        environment = {
            "PATH": f"{self.home}:{os.environ['PATH']}",
            "HOME": str(self.home),
            "MAZELENS_NO_INSTALL": "1",
            "INSTALLED": installed,
            "VERSION": version,
            "FAILING": failing,
        }
        (self.home / "calls").write_text("")
        self.result = subprocess.run(
            [ROOT / "dev", "flatpak"], env=environment, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(self.result.returncode, status, self.result.stderr)
        return (self.home / "calls").read_text().splitlines()

    def test_with_the_runtime_it_needs_no_network(self):
        build, bundle, install = self.build(RUNTIMES, version="1.10.0")
        for option in ("--state-dir=", "--repo=", " "):
            self.assertIn(f"{option}{self.home}/.cache/", build)
        self.assertIn(f"build-bundle --runtime-repo={FLATHUB} ", bundle)
        self.assertRegex(install, "install --user .*--no-deps .*/mazelens.flatpak$")
        self.assertIn(str(ROOT / "mazelens.flatpak"), self.result.stdout)

    def test_the_system_builder_will_do_from_the_version_that_left_appstream_compose(self):
        for version in ("1.3.4", "1.4.2"):
            self.assertRegex(self.build(RUNTIMES, version=version)[0], "^flatpak-builder ")

    def test_fetches_only_what_is_missing(self):
        self.assertEqual(self.build("")[:-3], [ADD_FLATHUB, FETCH + RUNTIMES])
        platform, sdk = RUNTIMES.split()
        self.assertEqual(self.build(platform)[:-3], [ADD_FLATHUB, FETCH + sdk])

    def test_a_failed_download_stops_it(self):
        self.assertEqual(self.build("", failing="remote-add", status=2), [ADD_FLATHUB])
        self.assertIn("Check the network", self.result.stderr)

    def test_a_failed_build_installs_nothing(self):
        self.assertEqual(len(self.build(RUNTIMES, failing="--user", status=1)), 1)

    def test_a_newer_builder_is_fetched_along_with_the_runtime(self):
        calls = self.build("", version="1.2.3")
        self.assertEqual(calls[-4], FETCH + BUILDER_APP)
        self.assertRegex(calls[-3], f"^flatpak run .*{BUILDER_APP} --user")

    def test_an_old_builder_gives_way_to_an_installed_newer_one(self):
        build, _, _ = self.build(f"{RUNTIMES} {BUILDER_APP}", version="1.2.3")
        self.assertRegex(build, f"^flatpak run .*{BUILDER_APP} --user")

    def test_an_old_builder_alone_gets_instructions(self):
        self.assertEqual(self.build(RUNTIMES, version="1.3.3", status=2), [])
        self.assertIn(f"flatpak install --user flathub {BUILDER_APP}", self.result.stderr)

    def test_an_old_builder_will_do_for_an_sdk_that_supports_it(self):
        tool = self.home / "sdk/files/bin/appstream-compose"
        tool.parent.mkdir(parents=True)
        tool.touch(0o755)
        self.assertRegex(self.build(RUNTIMES, version="1.2.3")[0], "^flatpak-builder ")
