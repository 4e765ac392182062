"""mazelens-cli trace, against runs worked by hand and against solve."""

import csv
import json
import resource
import subprocess

from cli import CASES, PROGRAM, CliTest

WORKED = "S..#.\n.#...\n...#G\n"
DETOUR = "S#G\n...\n"


class Trace(CliTest):
    def trace(self, maze, *arguments, **options):
        return self.cli("trace", "-", *arguments, stdin=maze, **options).stdout

    def rows(self, maze, *arguments, **options):
        text = self.trace(maze, "--format", "csv", *arguments, **options)
        return list(csv.DictReader(text.splitlines()))

    def test_the_worked_run(self):
        orders = {
            "newest": "0,0 1,0 2,0 2,1 3,1 4,1",
            "oldest": "0,0 0,1 1,0 0,2 2,0 1,2 2,1 2,2 3,1 4,1",
        }
        for ties, order in orders.items():
            rows = self.rows(WORKED, "--ties", ties)
            self.assertEqual([f"{row['x']},{row['y']}" for row in rows], order.split())

    def test_csv_of_ida(self):
        self.assertEqual(
            self.trace(DETOUR, "--format", "CSV", "--algorithm", "ida").splitlines(),
            [
                "step,x,y,g,h,f,parent_x,parent_y,iteration,threshold,side",
                "1,0,0,0,2,2,,,1,2,forward",
                "2,0,0,0,2,2,,,2,4,forward",
                "3,0,1,1,3,4,0,0,2,4,forward",
                "4,1,1,2,2,4,0,1,2,4,forward",
                "5,2,1,3,1,4,1,1,2,4,forward",
            ],
        )

    def test_text_of_ida(self):
        self.assertEqual(
            self.trace(DETOUR, "--algorithm", "ida").splitlines()[3:],
            [
                "  Step  Cell     g   h   f  Parent  What follows",
                "Iteration 1, threshold 2",
                "     1  (0, 0)   0   2   2  -       cuts off (0, 1) f=4; backs out of (0, 0)",
                "Iteration 2, threshold 4",
                "     2  (0, 0)   0   2   2  -       -",
                "     3  (0, 1)   1   3   4  (0, 0)  -",
                "     4  (1, 1)   2   2   4  (0, 1)  -",
                "     5  (2, 1)   3   1   4  (1, 1)  -",
                "",
                "Found a path of cost 4. Expanded: 5.",
            ],
        )

    def test_the_rules_line_repeats_the_run(self):
        text = self.trace(WORKED, "--moves", "8", "--weight", "1.5", "--ties", "oldest")
        self.assertEqual(self.trace(WORKED, *text.splitlines()[1].split()[1:]), text)

    def test_diagonals_and_weights(self):
        row = self.rows("S..\n...\n..G\n", "--moves", "8", "--weight", "2")[1]
        self.assertEqual([row[key] for key in "ghf"], ["1.41421356", "1.41421356", "4.24264069"])
        text = self.trace("S..\n...\n..G\n", "--moves", "8")
        self.assertRegex(text, r"2  \(1, 1\) +1.414 +1.414 +2.828  \(0, 0\)")

    def test_every_algorithm_agrees_with_solve(self):
        walled = (CASES / "one-wall-3.txt").read_text()
        for algorithm in self.json("list")["algorithms"]:
            maze = "S#G\n...\n" if algorithm["id"] == "iddfs" else walled  # It tries every path.
            with self.subTest(algorithm["id"]):
                choice = ("--algorithm", algorithm["id"])
                result = self.json("solve", "-", *choice, stdin=maze)
                steps = list(range(1, result["expanded"] + 1))
                rows = self.rows(maze, *choice)
                self.assertEqual([int(row["step"]) for row in rows], steps)
                self.assertEqual(len({(row["x"], row["y"]) for row in rows}), result["distinct"])
                self.assertEqual(int(rows[-1]["iteration"]), result["iterations"])
                lines = self.trace(maze, *choice).splitlines()[4:]
                self.assertEqual([int(line[:6]) for line in lines if line[:1] == " "], steps)
                self.check_posthoc(self.trace(maze, "--format", "posthoc", *choice), result)

    def check_posthoc(self, text, result):
        trace = json.loads(text)
        self.assertEqual((trace["version"], trace["views"]["main"][0]["$"]), ("1.4.0", "rect"))
        events = trace["events"]
        self.assertEqual([event["type"] for event in events[:2]], ["source", "destination"])
        self.assertEqual(sum(event["type"] == "expanding" for event in events), result["expanded"])
        path = [[event["x"], event["y"]] for event in events if event["type"] == "solution"]
        self.assertEqual(path, result["path"])
        seen = set()
        for event in events:
            self.assertIsInstance(event["id"], str)
            self.assertTrue("pId" not in event or event["pId"] in seen, event)
            seen.add(event["id"])

    def test_exit_statuses(self):
        self.assertIn("There is no path", self.trace("S#G\n", status=1))
        self.assertIn("Gave up", self.trace(WORKED, "--limit", "2", status=3))
        self.assertEqual(len(self.rows(WORKED, "--limit", "2", status=3)), 2)
        self.assertEqual(self.rows(WORKED, "--to", "0,0"), [])
        events = json.loads(self.trace("S#G\n", "--format", "posthoc", status=1))["events"]
        self.assertEqual(events[-1]["type"], "expanding")
        self.assert_refused(["trace", "-", "--format", "xml"], "“xml”", stdin=WORKED)

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            result = self.cli("trace", "-", stdin=WORKED, stdout=full, status=2)
        self.assertEqual(result.stderr.count("Could not write"), 1)

    def test_a_long_trace_streams_and_ends_quietly_on_a_closed_pipe(self):
        # AddressSanitizer would hold on to what is freed.
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"
        for name in ("text", "csv", "posthoc"):
            command = [PROGRAM, "trace", CASES / "one-wall-13.txt", "--algorithm", "ida"]
            with subprocess.Popen(
                [*command, "--format", name],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=self.env,
            ) as process:
                sizes = []
                for _ in range(20):
                    process.stdout.read(1 << 20)
                    with open(f"/proc/{process.pid}/statm") as memory:
                        sizes.append(int(memory.read().split()[1]) * resource.getpagesize())
                process.stdout.close()
                self.assertEqual((process.stderr.read(), process.wait()), (b"", 0))
                self.assertLess(sizes[-1] - sizes[0], 8 << 20)
