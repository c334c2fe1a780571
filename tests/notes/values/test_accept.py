"""`update --accept` answers every doubt about a value's source, and nothing else.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

from ...course_notes import block, numbers_in, span
from ...support import kayip
from ..site_and_book import MD_TABLE, SiteTest, md_baseline

DEAD_BLOCK = "<!--- kayip outlier --->\n\n<!--- /kayip --->\n\n"


class WhatItWrites(SiteTest):
    def test_a_value_that_a_missing_figure_or_a_dead_block_holds_back(self):
        for words in "![](yok.svg)\n\n", "\\includegraphics{yok}\n\n", DEAD_BLOCK:
            for number in "0,8", "0,7578":
                path = self.page_with(MD_TABLE + words + md_baseline(number))
                self.assertIn("or run `update --accept`\n", kayip("update", path).stderr)
                self.assertIn(
                    f"updated taban_cizgisi: {number} -> 0,7579, from the `outlier` ",
                    self.output("update --accept", path),
                )
                self.assertEqual(numbers_in(path.read_text("utf-8")), ["0,7579"])
                self.assertEqual(self.output("check", path), "")


class WhatItDoesNotOverride(SiteTest):
    def assert_still_stops(self, text, words):
        path = self.page_with(text, "hafta/b.svg")
        self.assert_fails(kayip("update", "--accept", path), 2, words)
        self.assertEqual(path.read_text("utf-8"), text)

    def test_sources_that_differ(self):
        self.assert_still_stops(
            f"{MD_TABLE}![](b.svg) {md_baseline('0,72')}", "sources differ"
        )

    def test_a_value_that_is_left_for_that_stays_as_it_is(self):
        text = f"{self.written(MD_TABLE)}![](b.svg) {md_baseline('0,7578')}"
        path = self.page_with(text, "hafta/b.svg")
        self.assertEqual(self.output("update --accept", path), "")
        self.assert_is_left(path)

    def test_the_question_of_a_percentage(self):
        text = f"{MD_TABLE}![](yok.svg) Yüzde kaç? Bakın: {md_baseline('0,5')}"
        self.assert_still_stops(text, "type 75,79 for a percentage")

    def test_a_checksum(self):
        edited = self.written(MD_TABLE).replace("26.90", "27.90")
        self.assert_still_stops(
            edited + md_baseline("0,72"), "update would lose the line"
        )

    def test_a_value_with_no_source(self):
        self.assert_still_stops(f"![](yok.svg) {md_baseline()}", "has no table or figure")

    def test_a_table_whose_columns_would_shift(self):
        row = f"{span('taban_cizgisi', '0,72')}  x"
        table = f"{'a':47}b\n{'-' * 45}  -\n{row}\n"
        self.assert_still_stops(MD_TABLE + table, "would shift the columns")


class AnywhereButWithUpdate(SiteTest):
    def test_it_is_an_error(self):
        path = self.page_with(MD_TABLE)
        for words in ["check", path], ["gradients"], ["code"], []:
            self.assert_fails(kayip(*words, "--accept"), 2, "--accept is for update")

    def test_in_a_marker_or_a_record_too(self):
        self.assert_refused(block("outlier --accept"), "1: --accept is for update")
        path = self.page_with(f"![](b.svg) {md_baseline()}")
        self.save('<svg data-kayip-arguments="outlier --accept">', "b.svg", path.parent)
        self.assert_stops(path, "b.svg: --accept is for update")

    def test_a_comment_that_notes_the_command_down_is_prose(self):
        notes = "% kayip update --accept ders.tex\n% kayip --accept\n"
        self.assert_becomes(self.page_with(MD_TABLE + notes + md_baseline()), "0,7579")
