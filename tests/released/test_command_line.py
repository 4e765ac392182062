"""Scripts written for a release, and the answers and seeds handed out with it, still hold."""

from command_line import CommandLine, observe_all
from releases import BUILD, ReleaseTest

FACTS = "command-line.json"
CLI = CommandLine(BUILD)


class Released(ReleaseTest):
    def test_every_search_runs_the_same(self):
        for release, facts in self.releases(FACTS):
            today = observe_all(lambda line: CLI.search(line, facts["fields"]), facts["searches"])
            self.assert_kept(facts["searches"], today, f"{release.name} (CSV, Posthoc, result)")

    def test_every_seed_gives_the_same_maze(self):
        for release, facts in self.releases(FACTS):
            self.assert_kept(facts["mazes"], observe_all(CLI.maze, facts["mazes"]), release.name)

    def test_exit_statuses(self):
        for release, facts in self.releases(FACTS):
            today = observe_all(CLI.status, facts["statuses"])
            self.assert_kept(facts["statuses"], today, release.name)

    def test_json_keys_and_their_types(self):
        for release, facts in self.releases(FACTS):
            for line, types in facts["types"].items():
                self.assert_kept(types, CLI.types(line), f"{release.name}: {line}")

    def test_csv_columns(self):
        for _, facts in self.releases(FACTS):
            self.assert_words_kept(facts["columns"], observe_all(CLI.columns, facts["columns"]))

    def test_commands_and_flags(self):
        for _, facts in self.releases(FACTS):
            self.assert_words_kept(facts["flags"], observe_all(CLI.flags, facts["flags"]))

    def test_ids(self):
        for _, facts in self.releases(FACTS):
            self.assert_words_kept(facts["ids"], CLI.ids())
