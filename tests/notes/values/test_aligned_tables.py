"""A value never shifts a table. The listing's baseline is 0.7579.

In each page, @ stands for the value. pandoc 2.17 and 3.8 read each of `TABLES` as a table
with two columns. In `OTHERS`, the value is in a pipe table, a lone column, or no table.
"""

import textwrap

from ...course_notes import NotesTest, block, macro, numbers_in, span

WIDTH = 52
HEAD, RULE = "Taban".ljust(WIDTH) + " Abone", "-" * (WIDTH + 6)
COLUMNS, BORDER = "-" * WIDTH + " -----", f"+{'-' * (WIDTH + 2)}+-----+"
ROW, OTHER = "@ 12", "söz".ljust(WIDTH) + " 13"
CELLS, OTHER_CELLS = "| @ | 12  |", f"| {'söz':{WIDTH}} | 13  |"

SIMPLE = [HEAD, COLUMNS, OTHER, ROW]
MULTILINE = [RULE, HEAD, COLUMNS, OTHER, "", ROW, RULE]
HEADLESS = [COLUMNS, OTHER, "", ROW, "", COLUMNS]
GRID = [BORDER, OTHER_CELLS, BORDER.replace("-", "="), CELLS, BORDER]
TABLES = [
    *(SIMPLE, MULTILINE, HEADLESS, GRID),
    [COLUMNS, ROW, COLUMNS],
    [ROW, COLUMNS, OTHER],  # in the headings
    [RULE, ROW, HEAD, COLUMNS, OTHER, "", OTHER, RULE],
    ["Taban".rjust(WIDTH) + " Abone", COLUMNS, ROW],
    [HEAD, COLUMNS, "# 1".ljust(WIDTH) + " 13", ROW],
    [BORDER, CELLS, BORDER],
]
OTHERS = [
    ["| Taban | Abone |", "|---|---|", CELLS],
    ["Taban | Abone", "--- | ---", "@ | 12"],
    *(["@", "-----", "Söz."], ["Başlık", "-----", "@"], ["@", "====="]),
    *([RULE, "", "@", "", RULE], [RULE, "@", RULE], [COLUMNS, "", "@", "", COLUMNS]),
    ["- - -", "@", "", "Söz."],
    *(["# Başlık", "-----", "@"], ["# Başlık", "- - -", "@"], ["# @", "", *SIMPLE[:3]]),
    [COLUMNS, "@"],
    ["```", HEAD, COLUMNS, OTHER, "```", "@"],
    ["<!--", BORDER, "-->", "@", BORDER],
]


def without_its_value(table):
    return [line.replace("@", "söz".ljust(WIDTH)) for line in table]


def page(lines, number):
    value = span("taban_cizgisi", number).ljust(WIDTH)
    return block("outlier --bare") + "\n".join(lines).replace("@", value) + "\n"


class AlignedTables(NotesTest):
    def assert_stops(self, lines, number="0,8"):
        line = 4 + next(index for index, line in enumerate(lines) if "@" in line)
        message = (
            f"{line}: `taban_cizgisi`: this value would become 0[,.]7579, .* a pipe table"
        )
        self.assert_refused(page(lines, number), message)

    def assert_is_filled(self, lines, number="0,8"):
        self.assertEqual(numbers_in(self.updated(page(lines, number))), ["0,7579"], lines)

    def test_a_value_that_would_grow_stops(self):
        for table in TABLES:
            self.assert_stops(table)

    def test_a_value_that_is_blank_or_would_shrink_stops(self):
        for number in "", "0,75790":
            self.assert_stops(SIMPLE, number)

    def test_one_that_keeps_its_length_is_filled(self):
        for table in TABLES:
            self.assert_is_filled(table, "0,8000")

    def test_in_a_quotation_a_list_or_a_div_and_with_any_line_end(self):
        for table in SIMPLE, MULTILINE, HEADLESS, GRID:
            self.assert_stops([f"> {line}" for line in table])
            self.assert_stops([f"{line}\r" for line in table])
            self.assert_stops(["::: {#tbl-taban}", *table, ":::"])
            for bullet in "- ", "1. ":
                item = textwrap.indent("\n".join(table), " " * len(bullet))
                self.assert_stops((bullet + item.lstrip()).split("\n"))

    def test_under_a_first_column_that_is_headed_by_a_number_sign(self):
        table = [f"  # {HEAD}", f"--- {COLUMNS}", f"  1 {ROW}"]
        self.assert_stops(table)
        self.assert_stops([f"> {line}" for line in table])

    def test_right_under_whatever_is_no_paragraph(self):
        for above in "# Başlık", "Başlık\n===", "```\nx\n```", "<!-- not -->", r"\small":
            for table in MULTILINE, HEADLESS:
                self.assert_stops([*above.split("\n"), *table])

    def test_any_other_value_may_grow(self):
        for lines in OTHERS:
            self.assert_is_filled(lines)

    def test_a_value_just_outside_an_aligned_table_may_grow(self):
        for table in map(without_its_value, TABLES):
            self.assert_is_filled(["@", "", *table])
            self.assert_is_filled([*table, "", "Table: @", "", "---", "", *table])
            self.assert_is_filled([":::  a", *table, ":::", "@"])
        for table in map(without_its_value, [MULTILINE, GRID, [*SIMPLE, RULE]]):
            self.assert_is_filled([*table, "Table: @"])

    def test_a_latex_page_has_none(self):
        lines = "\n".join(SIMPLE).replace("@", macro("taban_cizgisi", "0,8"))
        text = f"% kayip outlier\n% /kayip\n\n{lines}\n"
        self.assertEqual(numbers_in(self.updated(text, "a.tex")), ["0,7579"])
