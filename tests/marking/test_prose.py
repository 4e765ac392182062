"""Answers in sentences, whose steps have no one shape."""

import textwrap

from test_misreadings import CHAIN, PASSES, TOWNS
from test_statements import CELLS, MAZE, RIGHT, STEPS, UNREAD, Answers
from test_styles import check

# What each step of the lesson opens, by hand.
OPENED = {
    "(5,3)": "(5,4) and (6,3)",
    "(5,4)": "(4,4), (6,4) and (5,5)",
    "(4,4)": "(3,4) and (4,5)",
    "(6,3)": "(6,2) and (7,3)",
    "(6,2)": "(6,1)",
    "(6,1)": "(5,1) and (7,1)",
    "(5,1)": "(4,1) and (5,0)",
    "(4,1)": "(4,2), (3,1) and (4,0)",
}
WORDINGS = {
    "en": (["We expand {}.", "Next comes {}.", "Now {} is taken."], " This opens {}. "),
    "de": (["Wir nehmen {}.", "Danach folgt {}.", "Nun wird {} expandiert."], " Neu sind {}. "),
    "zh": (["扩展{}，", "然后轮到{}，", "接着取出{}，"], "把{}加入表中。"),
}
JOINTS = {"en": " and ", "de": " und ", "zh": "和"}


def tell(cells: list[str], language: str = "en") -> str:
    takes, opens = WORDINGS[language]
    return "".join(
        takes[i % len(takes)].format(cell)
        + opens.format(OPENED[cell].replace(" and ", JOINTS[language]))
        for i, cell in enumerate(cells)
    )


class Prose(Answers):
    def test_one_paragraph_in_changing_words(self) -> None:
        early = CELLS[:2] + [CELLS[3], CELLS[4], CELLS[5], CELLS[2]] + CELLS[6:8]
        for language in WORDINGS:
            self.expect(
                {
                    tell(CELLS[:8], language): RIGHT,
                    tell(early, language): 5,
                    tell(CELLS[:4] + CELLS[5:8], language): 5,
                    tell(CELLS[:6], language): 7,
                }
            )

    def test_any_margin_gives_the_same_mark(self) -> None:
        text = "".join(
            f"We expand {cell.replace(',', ', ')} (f = {g} + {h} = {g + h}). "
            for cell, g, h in STEPS
        )
        for margin in range(60, 80, 3):
            self.expect(
                {
                    textwrap.fill(text, margin): RIGHT,
                    textwrap.fill(text.replace("2 + 2 = 4", "2 + 3 = 5", 1), margin): 3,
                }
            )

    def test_a_message_names_the_line_of_the_file(self) -> None:
        text = textwrap.fill(tell(CELLS) + "Memory cost: 7.", 60)
        reason = str(check(MAZE, [text], "astar")[0]["reason"])
        line = next(n for n, row in enumerate(text.splitlines(), 1) if row.endswith("7."))
        self.assertRegex(reason, f"line {line}, “….*Memory cost: 7")

    def test_a_value_that_opens_its_sentence(self) -> None:
        text = " ".join(f"With f = {g + h} we take {cell}." for cell, g, h in STEPS)
        self.expect({text: RIGHT, text.replace("4 we take (6,3)", "5 we take (6,3)"): 4})

    def test_lines_of_one_length_are_not_joined(self) -> None:
        text = "".join(f"Step done. The program has now expanded the cell {c}\n" for c in CELLS)
        self.expect({text + "That is all.": RIGHT})

    def test_a_correction_in_words_is_not_held_against_it(self) -> None:
        slip = CELLS[:2] + ["(6,4)"] + CELLS[3:]
        values = [f"{cell} f={g + h}" for cell, g, h in STEPS]
        values[2] = values[2].replace("f=", "f=9 no sorry f=")
        self.expect(
            {
                ", ".join(slip).replace("(6,4)", "(6,4) sorry I mean (4,4)"): UNREAD,
                ", ".join(slip) + "\nedit: that should be (4,4), not (6,4)": UNREAD,
                "\n".join(values): UNREAD,
            }
        )

    def test_parents_do_not_hide_a_move_that_is_left_out(self) -> None:
        moves = [f"From {a} I go to {b}." for a, b in zip("SABCD", "ABCDG")]
        text = "I start at S. " + " ".join(moves)
        self.expect({text: RIGHT, text.replace(moves[2], ""): UNREAD}, problem=CHAIN, by="dfs")

    def test_a_result_after_the_working(self) -> None:
        working = "take Oak, open Birch Cedar Maple\ntake Birch, open Elm\ntake Cedar, open Pine\n"
        working += "take Elm, open Fir\ntake Fir\n"
        self.expect(
            {
                working + "Final answer: Oak, Birch, Cedar, Elm, Fir": RIGHT,
                working + "Final answer: Oak -> Birch -> Cedar -> Elm -> Fir": UNREAD,
                working + "It costs 5.": RIGHT,
                working + "It costs 6.": 5,
                '{"path": ["Oak", "Fir"], "order": ["Oak", "Birch", "Cedar", "Elm"]}': UNREAD,
            },
            problem=TOWNS,
        )

    def test_a_path_under_an_unknown_word(self) -> None:
        steps = "Pilih Oak. Baharu ialah Birch, Cedar.\nPilih Birch. Baharu ialah Elm.\n"
        steps += "Pilih Cedar. Baharu ialah Pine.\nPilih Elm. Baharu ialah Fir, Birch.\n"
        self.expect(
            {
                steps + "Laluan ialah Oak, Birch, Elm, Fir.": RIGHT,
                steps + "Laluan ialah Oak, Elm, Fir.": UNREAD,
                steps + "Laluan itu Oak, Fir.": UNREAD,
            },
            problem=TOWNS,
        )

    def test_the_path_does_not_finish_a_short_order(self) -> None:
        text = "Reihenfolge:\nS → A → B\nPfad: S -> A -> B -> C -> D -> G"
        mark = check(CHAIN, [text], "dfs")[0]
        self.assertNotEqual(mark["verdict"], RIGHT, mark)

    def test_a_false_threshold_comes_before_what_it_lets_in(self) -> None:
        text = f"Threshold 2: {PASSES[0][0]}\nThreshold 6: {', '.join(PASSES[2])}"
        self.expect({text: 2}, by="ida")

    def test_steps_that_count_from_0_are_no_thresholds(self) -> None:
        cells = [cell for cells in PASSES for cell in cells]
        self.expect({"".join(f"t={i}: {cell}\n" for i, cell in enumerate(cells)): RIGHT}, by="ida")
