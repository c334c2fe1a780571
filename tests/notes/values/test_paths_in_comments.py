"""A comment that holds only a path names that file.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

from .test_figures_on_a_page import SiteTest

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
