"""A number that a teacher typed changes only together with its source.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

import re
import shlex

from ...course_notes import block, numbers_in, span, without_checksums
from ...support import kayip
from ..site_and_book import (
    INPUT,
    LESSONS_SEED,
    MD_TABLE,
    OTHER_SEED,
    IncludingTest,
    drawn,
    md_baseline,
)

ADVICE = "kayip: if such a sentence is about another run, name that run's page or SVG "


class AskingTest(IncludingTest):
    def files_around(self, path):
        files = (file for file in path.parents[1].rglob("*") if file.is_file())
        return {file: file.read_bytes() for file in files}

    def assert_asks(self, path, old, new, *named):
        """Nothing is written until the teacher accepts the change."""
        before = self.files_around(path)
        for command in "update", "check":
            done = kayip(command, path, *named)
            self.assertEqual(done.returncode, 2)
            question, advice = done.stderr.splitlines()
            self.assertRegex(question, f"`: holds {old}, but .* gives {new}$")
            self.assertIn(ADVICE, advice)
        self.assertEqual(self.files_around(path), before)
        self.assertIn(f": {old} -> {new}, from ", self.output("update --accept", path))
        self.assertEqual(self.output("check --strict", path), "")


class AboutARunThatKayipCannotSee(AskingTest):
    def test_it_asks_whether_the_pages_block_is_empty_or_current(self):
        files = {
            "bolum/tablo.tex": "% kayip outlier --bare --seed 42\n% /kayip\n",
            "bolum/tablo.Rmd": block("outlier --bare --seed 42"),
            "bolum/duz.tex": self.output("outlier --bare --seed 42 --format latex"),
        }
        for words, name in [
            ("Geçen hafta", "a.md"),
            (r"\newcommand{\sekil}[1]{\includegraphics{sekil/#1}} \sekil{b}", "a.tex"),
            (r"\import{./}{tablo}", "a.tex"),
            (r"\input{\klasor/tablo}", "a.tex"),
            ('```{r child="tablo.Rmd"}\n```', "a.Rmd"),
            (r"\input{duz}", "a.tex"),
        ]:
            for table in MD_TABLE, self.written(MD_TABLE):
                text = f"{table}{words}\n\n{md_baseline('0,7578')}"
                self.assert_asks(self.including(text, files, name), "0,7578", "0,7579")

    def test_its_advice_leads_to_that_runs_number(self):
        text = f"{self.written(MD_TABLE)}Geçen hafta {md_baseline('0,7578')}\n\n"
        for comment, its_id in ("tablo.tex", "id=u"), ("sekil/b.svg", "id=b.svg"):
            path = self.including(text, name="a.md")
            self.output("update", path.parents[1] / "tablo.tex")
            self.assertIn(" comment: <!-- PATH --> ", kayip("update", path).stderr)
            self.save(f"{text}<!-- {comment} -->\n", path.name, path.parent)
            self.assert_is_left(path)
            self.edit(path, "taban_cizgisi", f"taban_cizgisi {its_id}")
            self.assert_becomes(path, "0,7578")


class WhatItHolds(AskingTest):
    TRACE = block("trace --epochs 1")  # the lesson's test set has 61 suspects

    def page(self, text):
        return self.chapter(text, "a.md")

    def test_a_placeholder_is_filled(self):
        for old, new in {
            **dict.fromkeys(["", "0"], "0.7579"),
            **dict.fromkeys(["0,8", "0,5", "0,0003"], "0,7579"),
            "80,0": "75,79",
        }.items():
            self.assert_becomes(self.page(MD_TABLE + md_baseline(old)), new)

    def test_the_sources_number_rounded_is_filled(self):
        for value, new in [
            *((md_baseline(old), "0,7579") for old in ("0,76", "0,758", "0,757937")),
            *((md_baseline(old), "75,79") for old in ("75,8", "75,790", "75,794")),
            (md_baseline("76"), "75.79"),
            (md_baseline("0,7579", "basamak=2"), "0,76"),
            (md_baseline("0,7579", "basamak=6"), "0,757937"),  # 191 of 252
            (f"%{md_baseline('0,7579')}", "75,79"),
            (span("okuma carpan=1", "27"), "26.90"),
        ]:
            self.assert_becomes(self.page(MD_TABLE + value), new)

    def test_an_exact_half_may_be_rounded_either_way(self):
        for old in "313,3", "313,4":
            value = span("kare_uydurma carpan=100", old)
            self.assert_becomes(self.page(MD_TABLE + value), "313,35")

    def test_any_other_number_is_asked_about(self):
        for old in "0,72", "0,75", "0,757", "0,7580", "0,75792", "-0,76":
            self.assert_asks(self.page(MD_TABLE + md_baseline(old)), old, "0,7579")
        self.assert_asks(self.page(MD_TABLE + md_baseline("75,7")), "75,7", "75,79")

    def test_only_a_share_has_a_percentage_to_round(self):
        path = self.page(MD_TABLE + span("okuma carpan=1", "2690"))
        self.assert_asks(path, "2690", "26.90")

    def test_in_a_count_only_a_blank_or_0_is_a_placeholder(self):
        for old in "", "0":
            self.assert_becomes(self.page(self.TRACE + span("supheli_sayisi", old)), "61")
        for old in "60", "6":
            self.assert_asks(self.page(self.TRACE + span("supheli_sayisi", old)), old, 61)

    def test_a_count_with_decimals_or_a_cost_is_no_different(self):
        path = self.page(self.TRACE + span("supheli_sayisi basamak=1", "60,0"))
        self.assert_asks(path, "60,0", "61,0")
        path = self.page(block("stop --epochs 1") + span("kacirma_bedeli", "5"))
        self.assert_asks(path, 5, 3)

    def test_with_an_id_it_follows_that_source(self):
        text = block("outlier --bare --id t") + md_baseline("0,7578", "id=t")
        self.assert_becomes(self.page(text), "0,7579")


class WithItsSource(AskingTest):
    VALUE = md_baseline("0,7579")

    def with_seed_42(self, stored, arguments="outlier"):
        self.assertIn(arguments, stored)
        return stored.replace(arguments, f"{arguments} --seed 42", 1)

    def pages(self):
        """Each with the file that holds its source, which has gained --seed 42."""
        table = self.written("% kayip outlier --bare\n% /kayip\n", "a.tex")
        for words, name, stored in [
            (INPUT, "tablo.tex", table),
            (INPUT, "tablo.tex", without_checksums(table)),
            (r"\includegraphics{sekil/b}", "sekil/b.svg", drawn(LESSONS_SEED)),
            ("% c.svg\n", "c.svg", "\ufeff" + without_checksums(drawn(LESSONS_SEED))),
        ]:
            path = self.including(words + self.VALUE, {name: self.with_seed_42(stored)})
            yield path, path.parents[1] / name

    def test_it_follows_a_filled_block_whose_marker_has_changed(self):
        for arguments in "outlier --bare", "outlier --format tikz":
            table = self.with_seed_42(self.written(block(arguments)))
            self.assert_becomes(self.chapter(table + self.VALUE, "a.md"), "0,7578")

    def test_one_source_that_has_changed_is_enough(self):
        table, empty = self.with_seed_42(self.written(MD_TABLE)), block(OTHER_SEED)
        for blocks in table + empty, empty + table:
            self.assert_becomes(self.chapter(blocks + self.VALUE, "a.md"), "0,7578")

    def test_it_follows_another_file_whether_or_not_that_is_named(self):
        for path, _ in self.pages():
            self.assertEqual(kayip("check", path).returncode, 1)
            self.assert_becomes(path, "0,7578")
        for path, source in self.pages():
            self.output("update", source, path)
            self.assertEqual(numbers_in(path.read_text("utf-8")), ["0,7578"])

    def test_it_asks_if_that_file_was_updated_alone_first(self):
        for path, source in self.pages():
            self.output("update", source)
            self.assert_asks(path, "0,7579", "0,7578")

    def test_it_asks_if_the_figure_was_saved_again(self):
        path = self.including("% c.svg\n" + self.VALUE, {"c.svg": drawn(LESSONS_SEED)})
        self.output(OTHER_SEED, "-o", path.parents[1] / "c.svg")
        self.assert_asks(path, "0,7579", "0,7578")

    def test_it_asks_if_the_table_stays_the_same(self):
        table = self.written(block("gradients --part 1 --bare"))
        text = self.with_seed_42(table, "--bare") + span("sinama_sayisi", "252")
        self.assert_asks(self.chapter(text, "a.md"), 252, 256)

    def test_it_asks_if_only_the_tables_commas_are_stale(self):
        table = self.written(MD_TABLE).replace("--bare", "--bare --decimal-comma")
        self.assert_asks(
            self.chapter(table + md_baseline("0,72"), "a.md"), "0,72", "0,7579"
        )

    def test_it_asks_if_the_table_that_has_changed_is_not_its_source(self):
        other = self.with_seed_42(self.written(block("gradients")), "gradients")
        text = other + self.written(MD_TABLE) + span("okuma carpan=1", "30,95")
        self.assert_asks(self.chapter(text, "a.md"), "30,95", "26,90")

    def test_a_file_that_is_empty_or_was_edited_has_not_changed_its_settings(self):
        table = self.written("% kayip outlier --bare\n% /kayip\n", "a.tex")
        figure = drawn(LESSONS_SEED)
        for words, name, stored in [
            (INPUT, "tablo.tex", "% kayip outlier\n% /kayip\n"),
            (INPUT, "tablo.tex", table.replace("26.90", "27")),
            ("% c.svg\n", "c.svg", figure.replace("26.90", "27")),
            ("% c.svg\n", "c.svg", without_checksums(figure).split(">")[0] + "></svg>"),
            ("% c.svg\n", "c.svg", '<svg id="a" data-kayip-arguments="outlier">1</svg>'),
        ]:
            path = self.including(words + md_baseline("0,7578"), {name: stored})
            self.assert_asks(path, "0,7578", "0,7579")

    def test_an_edit_to_its_own_block_is_the_only_error(self):
        table = self.with_seed_42(self.written(MD_TABLE)).replace("26.90", "27")
        self.assert_stops(self.chapter(table + self.VALUE, "a.md"), "was edited after")


class TheMessage(AskingTest):
    def test_a_line_for_each_value_and_the_advice_once_for_the_command(self):
        values = (
            f"{md_baseline('0,7578')}\n{md_baseline()}\n{span('okuma carpan=1', '30.95')}"
        )
        path = self.chapter(MD_TABLE + values, "a.md")
        other = self.save(f"![](b.svg) {md_baseline('0,7579')}", "ek 2.md", path.parent)
        self.save(drawn(OTHER_SEED), "b.svg", path.parent)
        *questions, advice = kayip("check", "--strict", path, other).stderr.splitlines()
        table = "the `outlier` block on line 1"
        self.assertEqual(
            [question.removeprefix("kayip: ") for question in questions],
            [
                f"{path}:4: `taban_cizgisi`: holds 0,7578, but {table} gives 0,7579",
                f"{path}:6: `okuma carpan=1`: holds 30.95, but {table} gives 26.90",
                f"{other}:1: `taban_cizgisi`: holds 0,7579, but b.svg on line 1 gives "
                "0,7578",
            ],
        )
        offered = re.search(r"If not, run: .* (update --accept .*)", advice)[1]
        self.output("", *shlex.split(offered))
        self.assertEqual(self.output("check --strict", path.parent), "")

    def test_beside_a_missing_figure_each_typed_number_is_still_shown(self):
        text = f"{MD_TABLE}![](yok.svg)\n{md_baseline()}\n{md_baseline('0,72')}"
        missing, question, advice = kayip(
            "update", self.chapter(text, "a.md")
        ).stderr.splitlines()
        self.assertIn("'yok.svg' on line 4 cannot be found", missing)
        self.assertIn(":6: `taban_cizgisi`: holds 0,72, but ", question)
        self.assertIn(ADVICE, advice)
