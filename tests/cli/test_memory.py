"""Under any limit on its address space, a command does its work or says that memory ran out."""

import json
import resource
import subprocess
import unittest

from cli import PROGRAM, CliTest

MIB = 1 << 20
MESSAGE = "There is not enough memory for this."
SIZE = "1025x1025"


def without_times(output):
    if not output.startswith((b"{", b"[{")):
        return output
    return json.loads(output, object_hook=lambda keys: {**keys, "seconds": 0})


@unittest.skipIf(b"__asan_init" in PROGRAM.read_bytes(), "AddressSanitizer maps terabytes")
class Memory(CliTest):
    def setUp(self):
        super().setUp()
        self.cli("generate", "--size", SIZE, "--seed", "1", "-o", "big.maze")
        self.least = next(
            limit for limit in range(32, 1024, 8) if self.limited(limit, "list")[0].returncode == 0
        )

    def limited(self, mebibytes, *arguments):
        """The result, and the files that it left, which are removed."""
        before = set(self.folder.iterdir())
        result = subprocess.run(
            [PROGRAM, *arguments],
            capture_output=True,
            cwd=self.folder,
            env=self.env,
            check=False,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (mebibytes * MIB,) * 2),
        )
        files = {}
        for path in set(self.folder.iterdir()) - before:
            files[path.name] = path.read_bytes()[: 5 if path.suffix == ".pdf" else None]  # no date
            path.unlink()
        return result, files

    def sweep(self, *arguments, status=0, refusals=1):
        """Raises the limit until the command works, which must give what it does with no limit."""
        free, wanted = self.limited(1 << 20, *arguments)
        self.assertEqual(free.returncode, status, free.stderr)
        limits = [8, 40, 72, *range(96, 160, 4), *range(160, 1024, 24)]
        for refused, limit in enumerate(limits):
            result, files = self.limited(self.least + limit, *arguments)
            if result.returncode != 2:
                self.assertEqual(result.returncode, status, (arguments, limit, result.stderr))
                self.assertEqual(without_times(result.stdout), without_times(free.stdout))
                self.assertEqual(files, wanted)
                self.assertGreaterEqual(refused, refusals)
                return
            self.assertIn(MESSAGE, result.stderr.decode())
            self.assertEqual(files, {})
        self.fail(f"{arguments} never had enough memory")

    def test_every_algorithm(self):
        for algorithm in self.json("list")["algorithms"]:
            with self.subTest(algorithm["id"]):
                command = ["solve", "big.maze", "--json", "--algorithm", algorithm["id"]]
                repeats = algorithm["id"].startswith("id")
                self.sweep(*command, *["--limit", "200000"] * repeats, status=3 * repeats)

    def test_every_generator(self):
        for generator in self.json("list")["generators"]:
            with self.subTest(generator["id"]):
                options = ["--generator", generator["id"], "--size", SIZE, "--seed", "1"]
                self.sweep("generate", *options, "-o", "out.txt")

    def test_every_format(self):
        for ending in ("maze", "txt", "csv", "map", "png"):
            with self.subTest(ending):
                self.sweep("convert", "big.maze", "-o", f"other.{ending}")
                self.cli("convert", "big.maze", "-o", f"other.{ending}")
                self.sweep("info", f"other.{ending}")
        self.sweep("info", "other.txt", "--encoding", "GB18030")

    def test_json_of_many_values(self):
        maze = {"format": "mazelens", "version": 1, "rows": [".."], "more": [{}] * 200000}
        (self.folder / "wordy.maze").write_text(json.dumps(maze))
        self.sweep("convert", "wordy.maze", "-o", "out.maze")

    def test_render(self):
        self.sweep("render", "big.maze", "--compare", "dfs", "-o", "out.png")
        self.cli("generate", "--size", "201x201", "--seed", "1", "-o", "mid.maze")
        self.sweep("render", "mid.maze", "--width", "4000", "-o", "out.png")
        self.sweep("render", "mid.maze", "-o", "out.svg")
        self.sweep("render", "mid.maze", "-o", "out.pdf")

    def test_trace_check_and_bench(self):
        self.sweep("trace", "big.maze", "--format", "csv", "--limit", "20000", status=3)
        (self.folder / "answer.txt").write_text("(1,1) (9,9)")
        self.sweep("check", "big.maze", "answer.txt", status=1)
        self.cli("convert", "big.maze", "-o", "big.map")
        (self.folder / "big.scen").write_text("version 1\n0 big.map 1025 1025 1 1 1 1 0\n")
        self.sweep("bench", "big.scen", "--json")

    def test_paper(self):
        self.cli("generate", "--size", "15x15", "--seed", "1", "-o", "small.maze")
        self.sweep("handout", "small.maze", "-o", "out.pdf")
        self.sweep("exercise", "--no-ties", "-o", "out.maze", refusals=0)
