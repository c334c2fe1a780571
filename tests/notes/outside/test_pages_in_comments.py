"""A comment that holds only a page's path brings in that page's sources.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

from itertools import permutations

from ...course_notes import span
from ...support import kayip
from ..site_and_book import (
    FIGURE,
    INPUT,
    LESSONS_SEED,
    OTHER_MD_TABLE,
    OTHER_SEED,
    TEX_TABLE,
    IncludingTest,
    drawn,
    tex_baseline,
)


class APageInAComment(IncludingTest):
    def test_in_latex(self):
        for comment in "% ../tablo.tex", "%tablo.tex\r", "Söz. % ../tablo.tex":
            self.assert_is_a_source(comment)

    def test_in_markdown(self):
        files = {"bolum/_tablo.qmd": OTHER_MD_TABLE, "Hafta 3/ders.md": OTHER_MD_TABLE}
        for comment in (
            *("<!-- _tablo.qmd -->", "%% _tablo.qmd %%", "<!-- ../tablo.tex -->"),
            *("<!-- Hafta 3/ders.md -->", "<!-- Hafta%203/ders.md -->"),
        ):
            self.assert_is_a_source(comment, files, name="a.qmd")

    def test_what_that_page_includes_counts(self):
        self.assert_is_a_source("% onceki.tex", {"onceki.tex": INPUT})

    def test_its_graphicspath_counts(self):
        path = self.including("% ../onsoz.tex\n" + FIGURE + tex_baseline())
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
        for value in tex_baseline(), tex_baseline(more="id=u"):
            path = self.including(value)
            self.assert_stops(path, "or another page, add the comment `% PATH`. ")
            self.edit(path, value, f"% ../tablo.tex\n{value}")
            self.assert_becomes(path, "0,7578")


class WhyItCounts(IncludingTest):
    """A chapter starts with a comment that names its main file."""

    VIA = "via the comment `main.tex` on line"
    OF_THE_TABLE = f"the `outlier` block on line 1 of ../tablo.tex {VIA}"

    def in_a_book(self, text, other_chapter=INPUT):
        main = r"\input{bolum/a}\input{ek}"
        return self.including(text, {"main.tex": main, "ek.tex": other_chapter})

    def test_when_sources_differ(self):
        path = self.in_a_book(f"% main.tex\n{TEX_TABLE}{tex_baseline()}")
        self.assert_stops(path, f"{self.OF_THE_TABLE} 1 (id=u) gives 0,7578")
        self.edit(path, "% main.tex", "% Ana dosya: main.tex")
        self.assert_becomes(path, "0,7579")

    def test_when_a_value_is_left_for_a_table_or_a_figure(self):
        text = f"% main.tex\n{self.written(TEX_TABLE, 'a.tex')}{tex_baseline('0,7579')}"
        path = self.in_a_book(text, INPUT + "\\includegraphics{sekil/b}")
        self.output("update", path.parents[1] / "tablo.tex")
        self.assertIn(
            f"Among its sources: {self.OF_THE_TABLE} 1, "
            f"../sekil/b.svg on line 2 of ../ek.tex {self.VIA} 1\n",
            kayip("check", path).stderr,
        )

    def test_when_a_picture_is_missing_there(self):
        path = self.in_a_book(f"% main.tex\n{TEX_TABLE}{tex_baseline()}", FIGURE)
        self.assert_stops(path, f"'b' on line 1 of ../ek.tex {self.VIA} 1 cannot be")

    def test_after_an_update_by_the_line_that_the_comment_now_has(self):
        code, comment, value = (
            "% kayip code relu\n% /kayip\n",
            "% main.tex\n",
            tex_baseline(),
        )
        for pieces in permutations([code, comment, value]):
            path = self.in_a_book("".join(pieces))
            printed = self.output("update", path)
            line = path.read_text("utf-8").split("\n").index("% main.tex") + 1
            self.assertIn(f"-> 0,7578, from {self.OF_THE_TABLE} {line}\n", printed)

    def test_not_if_the_page_also_includes_that_file(self):
        path = self.in_a_book(f"% main.tex\n{TEX_TABLE}{INPUT}{tex_baseline()}")
        self.assert_stops(path, "on line 1 of ../tablo.tex (id=u) gives 0,7578")
