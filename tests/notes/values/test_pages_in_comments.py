"""A comment that holds only a page's path brings in that page's sources.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

from ...course_notes import span
from .test_figures_on_a_page import LESSONS_SEED, OTHER_SEED
from .test_included_files import IN_MARKDOWN, INPUT, IncludingTest
from .test_missing_pictures import FIGURE, baseline
from .test_sources import drawn


class APageInAComment(IncludingTest):
    def test_in_latex(self):
        for comment in "% ../tablo.tex", "%tablo.tex\r", "Söz. % ../tablo.tex":
            self.assert_is_a_source(comment)

    def test_in_markdown(self):
        files = {"bolum/_tablo.qmd": IN_MARKDOWN, "Hafta 3/ders.md": IN_MARKDOWN}
        for comment in (
            *("<!-- _tablo.qmd -->", "%% _tablo.qmd %%", "<!-- ../tablo.tex -->"),
            *("<!-- Hafta 3/ders.md -->", "<!-- Hafta%203/ders.md -->"),
        ):
            self.assert_is_a_source(comment, files, name="a.qmd")

    def test_what_that_page_includes_counts(self):
        self.assert_is_a_source("% onceki.tex", {"onceki.tex": INPUT})

    def test_its_graphicspath_counts(self):
        path = self.including("% ../onsoz.tex\n" + FIGURE + baseline())
        self.assert_becomes(path, "0,7578")

    def test_such_a_comment_in_another_file_does_not_count(self):
        for words in "% onceki.tex", r"\input{onceki}":
            self.assert_is_no_source(words, {"onceki.tex": "% ../tablo.tex\n% tablo.tex"})

    def test_other_words_or_an_example_name_no_page(self):
        for words in (
            *("% bkz. tablo.tex", "% tablo", "% yok.tex", "% a.tex", "Bkz. tablo.tex"),
            "% !TEX root = ../tablo.tex",
            "\\begin{verbatim}\n% tablo.tex\n\\end{verbatim}",
        ):
            self.assert_is_no_source(words)
        self.assert_is_no_source("```latex\n% tablo.tex\n```", name="a.md")

    def test_its_figures_are_not_sought_beside_this_page(self):
        files = {
            "sinav/final.md": "{{< include soru.md >}}",
            "sinav/soru.md": "![](c.svg)",
            "sinav/c.svg": drawn(OTHER_SEED),
            "bolum/c.svg": drawn(LESSONS_SEED),
        }
        text = "<!-- ../sinav/final.md -->\n\n" + span("taban_cizgisi", "0,8")
        self.assert_becomes(self.including(text, files, "a.md"), "0,7578")

    def test_a_value_with_no_source_is_advised_to_name_its_page(self):
        for value in baseline(), baseline(more="id=u"):
            path = self.including(value)
            self.assert_stops(path, "or another page, add the comment `% PATH`. ")
            self.edit(path, value, f"% ../tablo.tex\n{value}")
            self.assert_becomes(path, "0,7578")
