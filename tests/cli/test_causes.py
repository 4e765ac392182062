"""Messages that name the true cause, and warnings that come before slow work."""

import subprocess

from cli import PROGRAM, CliTest

HEAD = '{\n"format": "mazelens",\n"version": 1,\n'
ROWS = '"rows": [\n"..",\n".."\n]'


class Causes(CliTest):
    def test_json_syntax(self):
        whole = HEAD + ROWS + "\n}\n"
        for text, line, cause in [
            ("// mine\n" + whole, 1, "no comments"),
            ("\n/* mine\n{ */\n" + whole, 2, "no comments"),
            ("# mine\n" + whole, 1, "no comments"),
            (HEAD + "// mine\n" + ROWS + "}", 4, "no comments"),
            (HEAD + ROWS + ",\n}", 7, "no comma after"),
            (whole.replace('"\n]', '",\n]'), 6, "no comma after"),
            (whole.replace('"', "'"), 2, "double quotes"),
            (HEAD + '"rows": [\n"..",', 5, "cut short"),
            ('{\n"form', 2, "cut short"),
        ]:
            with self.subTest(text):
                message = self.cli("info", "-", stdin=text, status=2).stderr
                self.assertRegex(message, f"Line {line}: .*{cause}")

    def test_a_missing_decoder_is_not_damage(self):
        gif = b"GIF89a\1\0\1\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
        (self.folder / "dot.gif").write_bytes(gif)
        self.assertEqual(self.json("info", "dot.gif")["width"], 1)
        self.env["GDK_PIXBUF_MODULE_FILE"] = "/dev/null"
        result = self.cli("info", "dot.gif", status=None)
        if result.returncode == 0:
            self.skipTest("this GdkPixbuf has its decoders built in")
        self.assertIn("decoder could not start", result.stderr)

    def test_damage_is_not_blamed_on_the_decoder(self):
        self.cli("generate", "--seed", "1", "-o", "maze.png")
        picture = bytearray((self.folder / "maze.png").read_bytes())
        first = picture.index(b"IDAT") + 4
        picture[first : first + 8] = bytes(8)  # noqa: E203
        (self.folder / "maze.png").write_bytes(picture)
        self.assert_refused(["info", "maze.png"], "damaged")

    def first_message(self, *arguments):
        with subprocess.Popen(
            [PROGRAM, *arguments], stderr=subprocess.PIPE, text=True, cwd=self.folder
        ) as process:
            message = process.stderr.readline()
            process.kill()
        return message

    def test_slow_generators_warn_first(self):
        for generator, size, is_slow in [
            ("aldous-broder", "4096x4096", True),
            ("aldous-broder", "301x301", False),
            ("wilson", "16384x5", True),
            ("wilson", "1001x1001", False),
            ("prim", "16384x5", False),
        ]:
            options = ["--generator", generator, "--size", size, "--seed", "1", "-o", "out.txt"]
            self.assertEqual("very long time" in self.first_message("generate", *options), is_slow)

    def test_blind_theta_warns_first(self):
        (self.folder / "open.txt").write_text("SG" + "." * 1098 + "\n" + ("." * 1100 + "\n") * 1099)
        theta = ["solve", "open.txt", "--algorithm", "theta"]
        self.assertIn("very long time", self.cli(*theta, "--heuristic", "zero").stderr)
        self.assertEqual(self.cli(*theta).stderr, "")
