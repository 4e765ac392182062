"""The desktop file, metainfo, MIME type, icons and manifest are valid, translated and agree."""

import configparser
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = "io.github.mazelens.Mazelens"
MIME_TYPE = "application/x-mazelens-maze"
GRAPH_TYPES = {"a.edges": "text/x-edge-list", "a.graphml": "application/graphml+xml"}
ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ["G_TEST_BUILDDIR"]).parent / "data"
DESKTOP, METAINFO, MIME = (BUILT / f"{APP_ID}.{e}" for e in ("desktop", "metainfo.xml", "mime.xml"))
NAMES = {"zh_CN": "迷宫透镜", "zh_TW": "迷宮透鏡"}
HAN = "[\u4e00-\u9fff]"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def desktop_entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP, "utf-8")
    return parser["Desktop Entry"]


def texts_in(path, pattern, language):
    """Versions of gettext spell a language as zh_CN, zh-CN or zh-Hans-CN."""
    spelling = language.replace("_", "[-_](Han.-)?") if language else ""
    return [
        element.text
        for element in ElementTree.parse(path).iterfind(pattern)
        if re.fullmatch(spelling, element.get("{http://www.w3.org/XML/1998/namespace}lang", ""))
    ]


class DesktopFile(unittest.TestCase):
    def test_is_valid(self):
        result = run("desktop-file-validate", DESKTOP)
        self.assertEqual((result.returncode, result.stdout + result.stderr), (0, ""))

    def test_opens_mazes_and_graphs(self):
        self.assertEqual(
            desktop_entry()["MimeType"], ";".join([MIME_TYPE, *GRAPH_TYPES.values(), ""])
        )
        self.assertRegex(desktop_entry()["Exec"], "^mazelens %[FU]$")

    def test_is_translated(self):
        for language, name in NAMES.items():
            self.assertEqual(desktop_entry()[f"Name[{language}]"], name)
            for key in ("GenericName", "Comment", "Keywords"):
                self.assertRegex(desktop_entry().get(f"{key}[{language}]", ""), HAN, key)


class Metainfo(unittest.TestCase):
    def test_is_valid_but_for_having_no_website(self):
        result = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        faults = set(re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE))
        self.assertLessEqual(faults, {"url-homepage-missing"}, result.stdout)
        self.assertTrue(result.returncode == 0 or faults, result.stdout + result.stderr)

    def test_names_the_holder_of_the_licence_as_its_developer(self):
        (developer,) = ElementTree.parse(METAINFO).iterfind("developer")
        self.assertEqual(developer.get("id"), APP_ID.rpartition(".")[0])
        self.assertRegex((ROOT / "LICENSE").read_text(), rf"\d {developer.findtext('name')}\n")

    def test_agrees_with_the_program_and_the_desktop_file(self):
        component = ElementTree.parse(METAINFO)
        version = run(os.environ["MAZELENS_CLI"], "--version").stdout.split()[1]
        self.assertEqual(next(component.iter("release")).get("version"), version)
        self.assertEqual(component.findtext("launchable"), DESKTOP.name)
        self.assertEqual(component.findtext("provides/mediatype"), MIME_TYPE)

    def test_is_translated(self):
        for language, name in NAMES.items():
            self.assertEqual(texts_in(METAINFO, "name", language), [name])
            for tag in ("summary", ".//p", ".//li"):
                texts = [t for t in texts_in(METAINFO, tag, language) if re.search(HAN, t)]
                self.assertEqual(len(texts), len(texts_in(METAINFO, tag, None)), tag)


class MimeType(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        packages = self.folder / "mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(MIME, packages)
        self.environment = os.environ | {"XDG_DATA_HOME": str(self.folder), "GIO_USE_VFS": "local"}
        result = run("update-mime-database", packages.parent, env=self.environment)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def type_of(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        query = ("gio", "info", "--attributes=standard::content-type", self.folder / name)
        return run(*query, env=self.environment).stdout.split()[-1]

    def test_known_by_name(self):
        for name in ("a.maze", "A.MAZE"):
            self.assertEqual(self.type_of(name, "damaged"), MIME_TYPE)
        for name, wanted in GRAPH_TYPES.items():
            self.assertEqual(self.type_of(name, "damaged"), wanted)

    def test_known_by_content(self):
        path = self.folder / "made.maze"
        run(os.environ["MAZELENS_CLI"], "generate", "-o", path, check=True)
        saved = path.read_text()
        for text in (saved, "\ufeff" + saved, json.dumps(json.loads(saved), separators=(",", ":"))):
            self.assertEqual(self.type_of("download", text), MIME_TYPE, text[:40])

    def test_other_json_is_left_alone(self):
        self.assertRegex(self.type_of("download", '{"format": "other"}'), "text/plain|/json")

    def test_is_translated(self):
        for language in NAMES:
            self.assertRegex("".join(texts_in(MIME, ".//{*}comment", language)), HAN)


class Icons(unittest.TestCase):
    def test_have_the_names_and_sizes_that_desktops_expect(self):
        for suffix, side in (("", 128), ("-symbolic", 16)):
            svg = ElementTree.parse(ROOT / f"data/icons/{desktop_entry()['Icon']}{suffix}.svg")
            self.assertEqual(svg.getroot().tag, "{http://www.w3.org/2000/svg}svg")
            self.assertEqual(svg.getroot().get("viewBox"), f"0 0 {side} {side}")

    def test_symbolic_has_no_strokes_as_gtk_recolours_only_fills(self):
        self.assertNotIn("stroke", (ROOT / f"data/icons/{APP_ID}-symbolic.svg").read_text())


class Manifest(unittest.TestCase):
    manifest = json.loads((ROOT / f"flatpak/{APP_ID}.json").read_text())

    def test_asks_only_for_a_display(self):
        display = ["--share=ipc", "--socket=fallback-x11", "--socket=wayland", "--device=dri"]
        self.assertCountEqual(self.manifest["finish-args"], display)

    def test_keeps_translations_in_the_bundle(self):
        self.assertIs(self.manifest["separate-locales"], False)

    def test_copies_every_folder_of_the_build_but_not_the_whole_checkout(self):
        sources = self.manifest["modules"][0]["sources"]
        paths = [(ROOT / "flatpak" / source["path"]).resolve() for source in sources]
        self.assertEqual([path for path in paths if path == ROOT or not path.exists()], [])
        folders = re.findall(r"subdir\('(.*)'\)", (ROOT / "meson.build").read_text())
        self.assertCountEqual({source.get("dest") for source in sources} - {None}, folders)
