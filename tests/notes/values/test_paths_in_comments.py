"""A comment that holds only a path names that file.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

from .test_figures_on_a_page import LESSONS_SEED, TABLE, SiteTest, baseline
from .test_sources import drawn

IN_MARKDOWN = (
    *("<!-- @ -->", "<!--@-->", "<!--- @ --->", "<!--\r\n  @\r\n-->"),
    *("![](e.jpg){width=50%} <!-- @ -->", "%% @ %%", "%%time\n\n%%\n@\n%% Söz."),
)
IN_LATEX = "% @", "%@", "%% @\r", r"50\% % @", r"\includegraphics{e.jpg}\\% @"
COMMENTS = [(c, "a.md") for c in IN_MARKDOWN] + [(c, "a.tex") for c in IN_LATEX]


class TheWholePath(SiteTest):
    def test_in_every_kind_of_comment(self):
        for comment, name in COMMENTS:
            words = comment.replace("@", "Hafta 3/b.svg")
            self.assert_counts(words, "hafta/Hafta 3/b.svg", name)

    def test_whatever_signs_it_has(self):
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

    def test_prose_is_not_read_so(self):
        for words, name in ("Hafta 3/b.svg", "a.md"), (r"50\% Hafta 3/b.svg", "a.tex"):
            self.assert_does_not_count(words, "hafta/Hafta 3/b.svg", name=name)


class BesideAMissingFigure(SiteTest):
    PAGES = (  # what shows it, the comment, and the page's name
        ('{{< figure src="img/b.svg" >}}', "<!-- assets/img/b.svg -->", "a.md"),
        ("![[b.svg]]", "<!-- ekler/b.svg -->", "a.md"),
        ("![[b.svg]] [Büyüt](ekler/b.svg)", "%% ekler/b.svg %%", "a.md"),
        (r"\svgpath{{sekil/}}\includesvg{b}", "% sekil/b.svg", "a.tex"),
    )

    def pages_with(self, value):
        for shown, comment, name in self.PAGES:
            figure = f"hafta/{comment.split()[1]}"
            for words in f"{shown}\n\n{comment}", f"{comment}\n\n{shown}":
                yield self.page_with(f"{words}\n\n{value}", figure, name=name)

    def test_its_file_keeps_its_id(self):
        for number in "0,8", "0,7578":
            for path in self.pages_with(TABLE + baseline(number, "id=b.svg")):
                self.assert_becomes(path, "0,7578")

    def test_a_value_with_no_id_is_still_held_back(self):
        for path in self.pages_with(baseline()):
            self.assert_stops(path, "cannot be found, and ", "would make this value")

    def test_a_file_that_is_named_in_any_other_way_has_no_id(self):
        for words in (
            *("[Geçen hafta](eski/b.svg)", "Bkz. eski/b.svg", "<!-- ![](eski/b.svg) -->"),
            *("<!-- kaynak: eski/b.svg -->", "<!-- eski/b.png -->"),
        ):
            text = f"{TABLE}![[b.svg]]\n\n{words}\n\n{baseline(more='id=b.svg')}"
            path = self.page_with(text, "hafta/eski/b.svg")
            self.assert_stops(path, "cannot be found", "has the id 'b.svg'")

    def test_an_image_that_is_found_keeps_its_id_to_itself(self):
        text = f"<!-- eski/b.svg -->\n\n![](b.svg)\n\n{baseline(more='id=b.svg')}"
        path = self.page_with(text, "hafta/b.svg")
        self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
        self.assert_becomes(path, "0,7578")

    def test_but_not_one_that_is_found_only_above(self):
        text = f"![](b.svg)\n\n<!-- sekil/b.svg -->\n\n{baseline(more='id=b.svg')}"
        path = self.page_with(text, "hafta/sekil/b.svg")
        stray = self.save(drawn(LESSONS_SEED), "b.svg", path.parents[1])
        self.assert_stops(path, "sources differ", "rename ../b.svg or sekil/b.svg")
        stray.rename(stray.with_name("eski.svg"))
        self.assert_becomes(path, "0,7578")
