"""A comment that holds only a path names that file.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

import re

from ...course_notes import block, span
from ...support import kayip
from ..site_and_book import LESSONS_SEED, MD_TABLE, SiteTest, drawn, md_baseline

IN_MARKDOWN = (
    *("<!-- @ -->", "<!--@-->", "<!--- @ --->", "<!--\r\n  @\r\n-->"),
    *("![](e.jpg){width=50%} <!-- @ -->", "%% @ %%", "%%time\n\n%%\n@\n%% Söz."),
)
IN_LATEX = "% @", "%@", "%% @\r", r"50\% % @", r"Söz\\% @"
COMMENTS = [(c, "a.md") for c in IN_MARKDOWN] + [(c, "a.tex") for c in IN_LATEX]


class TheWholePath(SiteTest):
    def test_in_every_kind_of_comment(self):
        for comment, name in COMMENTS:
            words = comment.replace("@", "Hafta 3/b.svg")
            self.assert_counts(words, "hafta/Hafta 3/b.svg", name)

    def test_a_path_is_read_whole_whatever_signs_it_has(self):
        for path, its_id in {
            "sekil/b.svg": "id=b.svg",
            "sekil/yeni b.svg": "id=yeni_b.svg",
            "adim-0,3.svg": "id=adim-0,3.svg",
            "Ali'nin (2)/b.SVG": "id=b.SVG",
            "esik %30/b.svg": "id=b.svg",
        }.items():
            for words, name in (f"<!--{path}-->", "a.md"), (f"% {path}", "a.tex"):
                self.assert_counts(words, f"hafta/{path}", name, its_id)

    def test_as_an_image_would_spell_it_or_as_that_of_a_copy(self):
        for path in "Hafta%203/a,b/b.svg", "Hafta 3/a,b/b.png":
            self.assert_counts(f"<!-- {path} -->", "Hafta 3/a,b/b.svg")

    def test_a_word_in_a_comment_is_still_a_name(self):
        self.assert_counts("<!-- kaynak: sekil/b.svg -->", "hafta/sekil/b.svg")
        self.assert_counts("<!-- sekil/yeni b.svg -->", "hafta/b.svg")

    def test_it_is_never_missing(self):
        for comment, name in COMMENTS:
            self.assert_does_not_count(comment.replace("@", "Hafta 3/b.svg"), name=name)

    def test_a_figure_with_another_ending_is_no_source(self):
        for comment, name in COMMENTS:
            words = comment.replace("@", "b.svg.bak")
            self.assert_does_not_count(words, "hafta/b.svg.bak", name=name)

    def test_prose_is_not_read_so(self):
        for words, name in ("Hafta 3/b.svg", "a.md"), (r"50\% Hafta 3/b.svg", "a.tex"):
            self.assert_does_not_count(words, "hafta/Hafta 3/b.svg", name=name)


class BesideAMissingFigure(SiteTest):
    PAGES = (  # what shows it, the comment, and the page's name
        ('{{< figure src="img/b.svg" >}}', "<!-- assets/img/b.svg -->", "a.md"),
        ("![[b.svg]]", "<!-- ekler/b.svg -->", "a.md"),
        ("![[b.svg]] [Büyüt](ekler/b.svg)", "%% ekler/b.svg %%", "a.md"),
    )

    def pages_with(self, value):
        for shown, comment, name in self.PAGES:
            figure = f"hafta/{comment.split()[1]}"
            for words in f"{shown}\n\n{comment}", f"{comment}\n\n{shown}":
                yield self.page_with(f"{words}\n\n{value}", figure, name=name)

    def test_its_file_keeps_its_id(self):
        for number in "0,8", "0,7578":
            for path in self.pages_with(MD_TABLE + md_baseline(number, "id=b.svg")):
                self.assert_becomes(path, "0,7578")

    def test_a_value_with_no_id_is_still_held_back(self):
        for path in self.pages_with(md_baseline()):
            self.assert_stops(path, "cannot be found, and ", "would make this value")

    def test_a_value_that_still_waits_takes_the_files_name_as_its_id(self):
        for path in self.pages_with(md_baseline()):
            self.assert_stops(path, "still waits, name its source with an id (a file's")
            self.edit(path, md_baseline(), md_baseline(more="id=b.svg"))
            self.assert_becomes(path, "0,7578")

    def test_latexs_picture_is_found_by_it_and_keeps_its_id(self):
        for value in md_baseline(), MD_TABLE + md_baseline(more="id=b.svg"):
            text = f"\\includesvg{{b}}\n% sekil/b.svg\n\n{value}"
            path = self.page_with(text, "hafta/sekil/b.svg", name="a.tex")
            self.assert_becomes(path, "0,7578")

    def test_a_comment_that_finds_no_file_gives_no_id_to_offer(self):
        text = f"![](b.svg)\n\n<!-- yok/b.svg -->\n\n{md_baseline()}"
        self.assert_stops(self.page_with(text, "b.svg"), "add the comment")

    def test_no_id_is_named_that_cannot_help(self):
        for value, figure in [
            (md_baseline(), "<svg/>"),
            (span("okumaa carpan=1"), drawn(LESSONS_SEED)),
        ]:
            path = self.page_with(f"{MD_TABLE}![[b.svg]]\n\n<!-- ek/b.svg -->\n\n{value}")
            self.save(figure, "ek/b.svg", path.parent)
            done = kayip("update", path)
            self.assert_fails(done, 2, "path is wrong, mend it")
            self.assertNotIn("id=", done.stderr)

    def test_a_file_that_is_named_in_any_other_way_has_no_id(self):
        for words in (
            *("[Geçen hafta](eski/b.svg)", "Bkz. eski/b.svg", "<!-- ![](eski/b.svg) -->"),
            *("<!-- kaynak: eski/b.svg -->", "<!-- eski/b.png -->"),
        ):
            text = f"{MD_TABLE}![[b.svg]]\n\n{words}\n\n{md_baseline(more='id=b.svg')}"
            path = self.page_with(text, "hafta/eski/b.svg")
            self.assert_stops(path, "cannot be found", "has the id 'b.svg'")

    def test_an_image_that_is_found_keeps_its_id_to_itself(self):
        text = f"<!-- eski/b.svg -->\n\n![](b.svg)\n\n{md_baseline(more='id=b.svg')}"
        path = self.page_with(text, "hafta/b.svg")
        self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
        self.assert_becomes(path, "0,7578")

    def test_an_image_that_is_found_only_above_shares_its_id_with_a_comment(self):
        text = f"![](b.svg)\n\n<!-- sekil/b.svg -->\n\n{md_baseline(more='id=b.svg')}"
        path = self.page_with(text, "hafta/sekil/b.svg")
        stray = self.save(drawn(LESSONS_SEED), "b.svg", path.parents[1])
        self.assert_stops(path, "sources differ", "rename ../b.svg or sekil/b.svg")
        stray.rename(stray.with_name("eski.svg"))
        self.assert_becomes(path, "0,7578")


class AdviceThatIsFollowed(SiteTest):
    """Each ends with the figure's number, and with a strict check that passes."""

    def add_the_offered_comment(self, path, its_path):
        """It gives the error."""
        done = kayip("update", path)
        self.assert_fails(done, 2, "Replace PATH with ")
        (comment,) = re.findall("add the comment `(.*?)`", done.stderr)
        self.assertTrue(comment.startswith("%" if path.suffix == ".tex" else "<!--"))
        text = f"{path.read_text('utf-8')}\n\n{comment.replace('PATH', its_path)}"
        self.save(text, path.name, path.parent)
        return done.stderr

    def test_for_a_missing_figure(self):
        for shown, figure, name in [
            ('{{< figure src="img/b.svg" >}}', "b.svg", "a.md"),
            ("![[yeni şekil.svg]]", "yeni şekil.svg", "a.md"),
            ("![](adim-0,3.svg)", "adim-0,3.svg", "a.md"),
            (r"\includesvg{b}", "b.svg", "a.tex"),
        ]:
            for table in MD_TABLE, "":
                text = f"{table}{shown}\n\n{md_baseline()}"
                path = self.page_with(text, f"Hafta 3/{figure}", name=name)
                self.add_the_offered_comment(path, f"Hafta 3/{figure}")
                its_id = f"id={figure.replace(' ', '_')}"
                self.edit(path, md_baseline(), md_baseline(more=its_id))
                self.assert_becomes(path, "0,7578")

    def test_for_an_embed(self):
        for comment in "", "<!-- ekler/b.svg -->":
            path = self.page_with(
                f"![[b.svg]]\n\n{comment}\n\n{md_baseline()}", "ekler/b.svg"
            )
            self.assert_stops(path, "If a picture's path is wrong, mend it")
            self.edit(path, "![[b.svg]]", "![[ekler/b.svg]]")
            self.assert_becomes(path, "0,7578")

    def test_of_two_missing_figures_the_values_own_is_enough(self):
        text = f"{MD_TABLE}![[a.svg]] ![[ş b.svg]]\n\n{md_baseline(more='id=ş_b.svg')}"
        path = self.page_with(text, "ekler/ş b.svg")
        error = self.add_the_offered_comment(path, "ekler/ş b.svg")
        self.assertNotIn("--id", error)
        self.assert_becomes(path, "0,7578")

    def test_for_a_value_with_no_source(self):
        for text, name in [
            (f"![](png/b.png)\n\n{md_baseline()}", "a.md"),
            (f"\\includegraphics{{png/b}}\n\n{md_baseline()}", "a.tex"),
            (f"{MD_TABLE}![](png/b.png)\n\n{md_baseline(more='id=b.svg')}", "a.md"),
        ]:
            path = self.page_with(text, "hafta/svg/b.svg", name=name)
            self.add_the_offered_comment(path, "svg/b.svg")
            self.assert_becomes(path, "0,7578")

    def test_for_a_files_id_with_its_ending_in_capitals(self):
        path = self.page_with(MD_TABLE + md_baseline(more="id=b.SVG"), "hafta/svg/b.SVG")
        error = self.add_the_offered_comment(path, "svg/b.SVG")
        self.assertNotIn("--id", error)
        self.assert_becomes(path, "0,7578")

    def test_for_a_value_whose_columns_no_table_has(self):
        path = self.page_with(block("gradients") + span("okuma carpan=1"))
        self.save(drawn(LESSONS_SEED), "svg/b.svg", path.parent)
        self.add_the_offered_comment(path, "svg/b.svg")
        self.assert_becomes(path, "26.90")

    def test_a_missing_figure_of_another_name_is_named_as_well(self):
        path = self.page_with(f"{MD_TABLE}![](bb.svg)\n\n{md_baseline(more='id=b.svg')}")
        self.assert_stops(path, "'bb.svg' on line 4 cannot be found", "<!-- PATH -->")

    def test_no_comment_is_offered_if_the_id_could_not_be_its_files(self):
        for value in md_baseline(more="id=a"), span("sinamada id=b.svg"):
            path = self.page_with(f"![](b.svg)\n\n{value}", "hafta/b.svg")
            done = kayip("update", path)
            self.assert_fails(done, 2, ": use ")
            self.assertNotIn("comment", done.stderr)


class TheLikelyCureComesFirst(SiteTest):
    NAMES = "use taban_cizgisi; or carpan okuma "

    def assert_in_order(self, path, *parts):
        done = kayip("update", path)
        self.assert_fails(done, 2)
        self.assertRegex(done.stderr, ".*".join(map(re.escape, parts)))

    def test_a_misspelt_name_gets_the_right_names_before_any_word_on_figures(self):
        path = self.page_with(MD_TABLE + span("okumaa carpan=1"))
        start = f"the columns 'okumaa carpan': {self.NAMES}"
        self.assert_in_order(path, start, ". If the value is about a figure")
        self.edit(path, "okumaa", "okuma")
        self.assert_becomes(path, "26.90")

    def test_beside_a_missing_figure_the_names_come_before_its_advice(self):
        path = self.page_with(f"{MD_TABLE}![](b.svg) {span('okumaa carpan=1', '26.90')}")
        self.assert_in_order(path, "cannot be found, and ", self.NAMES, "mend it")
        self.assertEqual(kayip("update", path).stderr.count("comment"), 1)
        self.edit(path, "okumaa", "okuma")
        self.assert_becomes(path, "26.90")

    def test_a_misspelt_id_gets_the_right_ids_first(self):
        text = f"![](b.svg) {md_baseline(more='id=bb.svg')}"
        path = self.page_with(text, "hafta/b.svg")
        self.assert_in_order(path, "'bb.svg': use id=b.svg. If the value is about")
        self.edit(path, "bb.svg", "b.svg")
        self.assert_becomes(path, "0,7578")

    def test_a_missing_figures_own_id_gets_only_that_figures_advice(self):
        text = f"{block('outlier --id a')}![](b.svg) {md_baseline(more='id=b.svg')}"
        path = self.page_with(text, "hafta/sekil/b.svg")
        self.assert_in_order(path, "cannot be found, and ", "id 'b.svg'. If a picture's")
        self.assertNotIn("id=a", kayip("update", path).stderr)
        self.edit(path, "(b.svg)", "(sekil/b.svg)")
        self.assert_becomes(path, "0,7578")
