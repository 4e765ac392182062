"""The output, exit statuses and usage errors of each command."""

import json
import os
import pty
import re
import subprocess

from cli import CASES, PROGRAM, CliTest

EXAMPLE = "S..#.\n.#...\n...#G\n"


class Solve(CliTest):
    def test_json(self):
        text = self.cli("solve", "-", "--algorithm", "ida", "--json", stdin="S.G\n").stdout
        self.assertEqual(
            re.sub(r'"seconds": [0-9.]+', '"seconds": 0', text),
            '{"status": "found", "algorithm": "ida", "cost": 2, "path_moves": 2, '
            '"path": [[0, 0], [1, 0], [2, 0]], "optimal": true, "expanded": 2, "generated": 3, '
            '"distinct": 2, "peak_nodes": 3, "iterations": 1, "thresholds": [2], "seconds": 0, '
            '"notes": []}\n',
        )

    def test_any_angle_path_is_drawn_between_its_corners(self):
        maze = "S....\n####.\n####.\n####G\n"
        text = self.cli("solve", "-", "--algorithm", "theta", stdin=maze).stdout
        self.assertTrue(text.startswith("S***+\n####*\n####*\n####G\n"), text)
        self.assertIn("Cost: 7\nStraight lines: 2\n", text)
        result = self.json("solve", "-", "--algorithm", "theta", stdin="S...\n...G\n")
        self.assertEqual((result["path"], result["cost"]), ([[0, 0], [3, 1]], 3.16227766))

    def test_astar_is_the_default(self):
        result = self.json("solve", "-", stdin=EXAMPLE)
        keys = ("algorithm", "expanded", "iterations", "thresholds")
        self.assertEqual([result[key] for key in keys], ["astar", 6, 1, []])

    def test_summary_draws_only_a_small_maze(self):
        text = self.cli("solve", "-", stdin=EXAMPLE).stdout
        self.assertTrue(text.startswith("S**#.\n.#***\n...#G\n"), text)
        self.assertIn("Cost: 6\n", text)
        wide = self.cli("solve", "-", stdin="S" + "." * 1200 + "G\n").stdout
        self.assertNotIn("**", wide)
        self.assertIn("Cost: 1201\n", wide)

    def test_summaries_without_a_path(self):
        self.assertIn("no path", self.cli("solve", "-", stdin="S#G\n", status=1).stdout)
        self.assertIn(
            "--limit", self.cli("solve", "-", "--limit=5", stdin=EXAMPLE, status=3).stdout
        )

    def test_options_override_the_file(self):
        search = {"algorithm": "ida", "moves": 8, "costs": "10-14"}
        maze = {"format": "mazelens", "version": 1, "rows": ["..", ".."], "search": search}
        text = json.dumps({**maze, "start": [0, 0], "goal": [1, 1]})
        result = self.json("solve", "-", stdin=text)
        self.assertEqual((result["algorithm"], result["cost"]), ("ida", 14))
        result = self.json("solve", "-", "--moves", "4", "--order", "E", stdin=text)
        self.assertEqual((result["cost"], result["path"]), (20, [[0, 0], [1, 0], [1, 1]]))
        self.assertEqual(self.json("solve", "-", "--to", "0,1", stdin=text)["cost"], 10)

    def test_progress_on_a_terminal(self):
        ours, theirs = pty.openpty()
        command = [PROGRAM, "solve", CASES / "long-way-round.txt", "--algorithm", "ida"]
        seen = b""
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs) as process:
            os.close(theirs)
            try:
                while b"expansions" not in seen:
                    seen += os.read(ours, 1024)
            finally:
                process.terminate()
                os.close(ours)
        self.assertRegex(seen, rb"Iteration \d+, threshold \d+: [\d,]+ of at most 1,000,000,000 ")


class Describe(CliTest):
    def test_info(self):
        size = {"format": "text", "kind": "grid", "width": 5, "height": 3, "walls": 3}
        self.assertEqual(
            self.json("info", "-", stdin=EXAMPLE),
            {**size, "start": [0, 0], "goal": [4, 2], "certain": True, "notes": []},
        )
        self.assertIsNone(self.json("info", "-", stdin="S.#\n...\n")["goal"])
        self.assertIn("Size: 5 × 3\n", self.cli("info", "-", stdin=EXAMPLE).stdout)

    def test_list(self):
        lists = self.json("list")
        text = self.cli("list").stdout
        self.assertEqual(list(lists), ["algorithms", "heuristics", "generators", "formats"])
        for entries in lists.values():
            self.assertTrue(entries)
            for entry in entries:
                self.assertRegex(text, f"{entry['id']} +{re.escape(entry['name'])}\n")

    def test_help_and_version(self):
        self.assertRegex(self.cli("--version").stdout, r"^mazelens-cli \d+\.\d+\.\d+\n$")
        for command in ("solve", "info", "list", "generate", "convert", "bench"):
            self.assertIn(f"  {command} ", self.cli("--help").stdout)
            self.assertIn(f"mazelens-cli {command} ", self.cli(command, "--help").stdout)
        for algorithm in self.json("list")["algorithms"]:
            self.assertIn(algorithm["id"], self.cli("solve", "--help").stdout)


class Write(CliTest):
    def generate(self, *arguments):
        result = self.cli("generate", "-o", "out.maze", *arguments)
        return (self.folder / "out.maze").read_bytes(), result.stderr

    def test_generated_mazes_are_solvable(self):
        for generator in self.json("list")["generators"]:
            for width, height in ((1, 1), (2, 2), (1, 9), (30, 25), (401, 200)):
                self.generate(
                    "--generator", generator["id"], f"--size={width}x{height}", "--seed=3"
                )
                info = self.json("info", "out.maze")
                self.assertEqual((info["width"], info["height"]), (width, height))
                path = self.json("solve", "out.maze")["path"]
                self.assertEqual((path[0], path[-1]), (info["start"], info["goal"]))

    def test_a_random_seed_can_be_repeated(self):
        maze, message = self.generate()
        seed = int(re.search(r"--seed (\d+)", message)[1])
        self.assertEqual(self.generate("--seed", str(seed)), (maze, ""))
        self.assertNotEqual(self.generate("--seed", str(seed + 1))[0], maze)

    def test_convert_there_and_back(self):
        self.assertEqual(self.cli("convert", "-", "-o", "a.maze", stdin=EXAMPLE).stderr, "")
        self.cli("convert", "a.maze", "-o", "b.TXT")
        self.assertEqual((self.folder / "b.TXT").read_text(), EXAMPLE)

    def test_convert_stores_options(self):
        self.cli("convert", "-", "-o", "a.maze", "--to=2,0", "--algorithm=ida", stdin=EXAMPLE)
        result = self.json("solve", "a.maze")
        self.assertEqual((result["algorithm"], result["cost"]), ("ida", 2))

    def test_convert_reports_losses(self):
        message = self.cli("convert", "-", "-o", "a.map", stdin="S5G\n").stderr
        for lost in ("terrain", "start", "goal"):
            self.assertIn(lost, message)


class Refusals(CliTest):
    def test_usage(self):
        for arguments, cause in (
            ("", "Name a command"),
            ("slove", "“slove” is not a command"),
            ("--nonsense", "--nonsense"),
            ("solve", "Name a maze file"),
            ("solve a b", "“b”"),
            ("list a", "“a”"),
            ("solve - --nonsense", "solve --help"),
            ("solve - --moves", "--moves"),
            ("solve absent.txt --algorithm best", "astar"),
            ("solve - --weight 1,5", "1,5"),
            ("solve - --limit 0", "limit"),
            ("solve - --from 1", "--from"),
            ("solve - --to 1,2,3", "--to"),
            ("solve - --to -1,-1", "--to"),
            ("solve - --to 4294967296,0", "--to"),
            ("convert -", "-o"),
            ("convert - -o a.doc", ".maze"),
            ("convert - -o a.maze --from 3,0", "on a wall"),
            ("generate", "-o"),
            ("generate -o a.maze --size 30", "--size"),
            ("generate -o a.maze --size 0x5", "at least one"),
            ("generate -o a.maze --size 16385x5", "16,384"),
            ("generate -o a.maze --size 9000x9000", "67,108,864"),
            ("generate -o a.maze --seed -1", "--seed"),
            ("generate -o a.maze --generator best", "backtracker"),
        ):
            with self.subTest(arguments):
                self.assert_refused(arguments.split(), cause, stdin=EXAMPLE)
                self.assertEqual(os.listdir(self.folder), [])

    def test_input(self):
        self.assert_refused(["solve", "absent.txt", "--json"], "absent.txt")
        self.assert_refused(["info", "-"], "standard input")
        self.assert_refused(["solve", "-"], "--to X,Y", stdin="S.#\n...\n")
        self.assert_refused(["solve", "-"], "--from X,Y", stdin="..#\n...\n")

    def test_output(self):
        self.assert_refused(["generate", "-o", "absent/a.maze"], "a.maze")
        with open("/dev/full", "wb") as full:
            self.assert_refused(["list"], "No space", stdout=full)
            self.assert_refused(["list", "--json"], "No space", stdout=full)
