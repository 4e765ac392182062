"""A class: a problem for each line of a roster, its handouts and its marks."""

import csv
import json
import re
import resource
import subprocess
import unicodedata

from cli import PROGRAM, CliTest


class ClassTest(CliTest):
    def make(self, roster, *options, folder="c", status=0):
        data = roster if isinstance(roster, bytes) else roster.encode()
        (self.folder / "roster").write_bytes(data)
        return self.cli("exercise", "--roster=roster", "-o", folder, *options, status=status).stderr

    def names(self, folder="c"):
        return sorted(path.name.removesuffix(".maze") for path in (self.folder / folder).iterdir())

    def order(self, name):
        trace = self.cli("trace", f"c/{name}.maze", "--format=csv").stdout
        rows = csv.DictReader(trace.splitlines())
        return "\n".join(row.get("node") or f"({row['x']}, {row['y']})" for row in rows)

    def pages(self, *options):
        self.cli("handout", "c", "-o", "out.pdf", *options)
        command = ["pdftotext", "-layout", "-enc", "UTF-8", self.folder / "out.pdf", "-"]
        text = subprocess.check_output(command, encoding="utf-8")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]


class Rosters(ClassTest):
    def test_as_people_save_them(self):
        table = "序号,学号,姓名,班级\r\n1,2026001,张三,一班\r\n,,,\r\n2,2026002,李四,一班\r\n"
        both = ["2026001 张三", "2026002 李四"]
        cases = [
            ("\ufeffAda L.\r\n\r\n  O'Neil, Sam \r\n张三", ["Ada L.", "O'Neil, Sam", "张三"]),
            ("Ada\rSid\rBo\r", ["Ada", "Bo", "Sid"]),
            ("Student 1\nStudent 2\n", ["Student 1", "Student 2"]),
            ("Week 4\nName\nDoe, Jo\nNo, Min\n", ["Doe, Jo", "No, Min"]),
            ('"Doe, Jo",,\n"Al ""B"" C",,\n', ["Al _B_ C", "Doe, Jo"]),
            ("No.;First name;Surname;Email\n1;Jo;Doe;j@x\n2;Al;Ng;a@x\n", ["Al Ng", "Jo Doe"]),
            ("Nom\tMatricule\nLéa\t17\nZoé\t18\n", ["Léa 17", "Zoé 18"]),
            ("人工智能 2026 秋,,,\r\n" + table + "合计,2,,", both),
            (table.replace(",", "\t").encode("utf-16"), both),
        ]
        for number, (roster, names) in enumerate(cases):
            with self.subTest(names):
                self.make(roster, folder=str(number))
                self.assertEqual(self.names(str(number)), names)
        self.assertIn("encoding", self.make(table.encode("gbk"), status=2))
        self.assertIn("Line 1, “序号", self.make(table.encode("gbk"), "--encoding=GB18030"))
        self.assertEqual(self.names(), both)

    def test_a_line_is_never_a_path(self):
        notes = self.make(f"../up\n{self.folder}/x\na\\b\n.hidden\n-o\n100%s\n", folder="a/c")
        flat = str(self.folder / "x").replace("/", "_")
        names = ["___up", flat, "a_b", "_hidden", "-o", "100%s"]
        self.assertCountEqual(self.names("a/c"), names)
        self.assertEqual((self.names("."), self.names("a")), (["a", "roster"], ["c"]))
        self.assertIn("“../up” is in “___up.maze”", notes)

    def test_refusals_name_the_line_and_write_nothing(self):
        for first, second, cause in (
            ("Ada", "Ada", "line 1"),
            ("Ada", "ADA", "line 1"),
            ("Zoé", unicodedata.normalize("NFD", "Zoé"), "line 1"),
            ("a/b", "a_b", "line 1"),
            ("Ada", "..", "not a name"),
            ("Ada", "长" * 81, "80 characters"),
        ):
            self.assertRegex(self.make(f"{first}\r\n\r\n{second}", status=2), f"Line 3: .*{cause}")
        self.assertIn("no names", self.make("Name\n", status=2))
        self.assertIn("2,000", self.make("\n".join(map(str, range(2001))), status=2))
        self.assertEqual(self.names("."), ["roster"])

    def test_nothing_is_overwritten_or_half_written(self):
        self.make("Ada\n")
        before = (self.folder / "c/Ada.maze").read_text()
        self.assertIn("already holds", self.make("Bo\nAda\n", "--seed=2", status=2))
        self.assertEqual(self.names(), ["Ada"])
        self.assertEqual((self.folder / "c/Ada.maze").read_text(), before)
        result = subprocess.run(
            [PROGRAM, "exercise", "--roster=roster", "-o", "full"],
            cwd=self.folder,
            capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
            check=False,
        )
        self.assertEqual((result.returncode, self.names(".")), (2, ["c", "roster"]))


class Problems(ClassTest):
    def test_they_differ_and_take_equal_steps(self):
        for kind, algorithm in (("grid", "ida"), ("graph", "astar"), ("puzzle", "astar")):
            options = ["--kind", kind, "--algorithm", algorithm, "--steps=9"]
            self.make("\n".join("abcdefgh"), *options, folder=kind)
            paths = list((self.folder / kind).iterdir())
            self.assertEqual([self.json("solve", path)["expanded"] for path in paths], [9] * 8)
            self.assertEqual(len({self.cli("trace", path).stdout for path in paths}), 8)

    def test_puzzles_get_other_goals_when_they_run_out(self):
        """Only 12 boards of 2 × 2 can reach one goal."""
        self.make("\n".join("abcdefghijklm"), "--kind=puzzle", "--size=2x2", "--steps=4")
        paths = list((self.folder / "c").iterdir())
        self.assertEqual(len({path.read_text() for path in paths}), 13)
        self.assertEqual(len({self.json("solve", path)["expanded"] for path in paths}), 1)

    def test_each_student_starts_a_page(self):
        self.make("s10\n<b>&s2\n张三\ns9\n")
        for options in (["--blank", "--question=Why <i>?"], []):
            pages = self.pages(*options)
            firsts = [page for page in pages if "Page 1 of" in page]
            self.assertEqual(len(firsts), 4)
            for name, page in zip(("_b_&s2", "s9", "s10", "张三"), firsts):
                start = self.json("info", f"c/{name}.maze")["start"]
                self.assertIn(f"{name} ·", page)
                self.assertIn("The start is ({}, {})".format(*start), page)
            self.assertEqual(sum("Why <i>?" in page for page in pages), 4 if options else 0)
        (self.folder / "c/s9.maze").write_text("{")
        self.assert_refused(["handout", "c", "-o", "bad.pdf"], "s9.maze")
        self.assertFalse((self.folder / "bad.pdf").exists())


class Marks(ClassTest):
    def test_an_answer_is_marked_against_its_own_problem(self):
        names = ["s1", "s10", "Li", "Li Wei", "Ann", "Bob", "Zoé", "张三", "张三丰", "1-11", "11-1"]
        self.make("\n".join([*names, "txt", "2026001 王五", "2026002 赵六", "=x"]))
        whose = {
            "s1.txt": "s1",
            "hw4_S10.txt": "s10",
            "li.log": "Li",
            "li_wei-final.txt": "Li Wei",
            "LiWeiHomework.txt": "Li Wei",
            "liwei.txt": "Li Wei",
            unicodedata.normalize("NFD", "ZOÉ.txt"): "Zoé",
            "张三作业.txt": "张三",
            "作业张三丰.txt": "张三丰",
            "11_1.txt": "11-1",
            "王五-2026001.txt": "2026001 王五",
            "2026002.txt": "2026002 赵六",
            "赵六.txt": "2026002 赵六",
            "x.txt": "=x",
            "s100.txt": None,
            "111.txt": None,
            "Annette.txt": None,
            "ann+bob.txt": None,
            "2026001赵六.txt": None,
            "2026009赵六.txt": None,
            "Ann/answer.txt": None,
        }
        (self.folder / "Ann").mkdir()
        for file, name in whose.items():
            (self.folder / file).write_text(self.order(name or "Ann"))
        rows = self.cli("check", "c", "--json", *whose, status=2).stdout.splitlines()
        marks = {row["file"]: (row["student"], row["verdict"]) for row in map(json.loads, rows)}
        wanted = {file: (name, "right" if name else "unread") for file, name in whose.items()}
        self.assertEqual(marks, wanted)
        self.assertIn("“Ann” and “Bob”", self.cli("check", "c", "ann+bob.txt", status=2).stdout)

        (self.folder / "Bob.txt").write_text(self.order("Ann"))
        table = self.cli("check", "c", "--csv", "x.txt", "Bob.txt", status=None).stdout
        rows = [(row["student"], row["correct"]) for row in csv.DictReader(table.splitlines())]
        self.assertEqual(rows, [("'=x", "true"), ("Bob", "false")])

    def test_names_as_students_write_them(self):
        names = ["Ann Lee", "Ann Lee Park", "Joann Leeson", "Jürgen Müller", "Siobhán O'Brien"]
        self.make("\n".join([*names, "Li", "Li Li", "Zoé", "Zoè", "Group 1", "Group 10"]))
        whose = {
            "Siobhan_OBrien.txt": "Siobhán O'Brien",
            "O’Brien, Siobhan.txt": "Siobhán O'Brien",
            "Jurgen Muller.txt": "Jürgen Müller",
            "Leeson, Joann.txt": "Joann Leeson",
            "Lee, Ann.txt": "Ann Lee",
            "AnnLeePark_hw4.txt": "Ann Lee Park",
            "li.txt": "Li",
            "Zoé.txt": "Zoé",
            "hw10 group 1.txt": "Group 1",
            "Park, Ann Lee.txt": None,
            "Lee Park Ann.txt": None,
            "Joann Lee.txt": None,
            "Zoe.txt": None,
            "hw1 group 2.txt": None,
        }
        for file, name in whose.items():
            (self.folder / file).write_text(self.order(name or "Ann Lee"))
        rows = self.cli("check", "c", "--json", *whose, status=2).stdout.splitlines()
        self.assertEqual({r["file"]: r["student"] for r in map(json.loads, rows)}, whose)

    def test_a_classmates_answer_is_not_marked_wrong(self):
        self.make("Ann\nBob\nCy\n")
        (self.folder / "Ann.txt").write_text(self.order("Cy"))
        (self.folder / "Bob.txt").write_text(self.order("Bob").rsplit("\n", 3)[0])
        (self.folder / "Cy.txt").write_text("")
        rows = self.cli("check", "c", "--json", "Ann.txt", "Bob.txt", "Cy.txt", status=2).stdout
        marks = [json.loads(row) for row in rows.splitlines()]
        self.assertEqual([mark["verdict"] for mark in marks], ["unread", "wrong", "wrong"])
        self.assertIn("another student’s. It is wholly right for “Cy”.", marks[0]["reason"])

    def test_every_kind(self):
        for kind in ("graph", "puzzle"):
            self.make("Ann\nBob\n", "--kind", kind, "--steps=8")
            for name in self.names():
                (self.folder / f"{name}.txt").write_text(self.order(name))
            marks = self.cli("check", "c", "Bob.txt", "Ann.txt").stdout
            self.assertEqual(re.findall(": (.*)", marks), ["right", "right"])
            (self.folder / "c").rename(self.folder / kind)
