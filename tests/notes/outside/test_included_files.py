"""A page's sources include those of the files that it includes.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

import os
import unittest
from textwrap import indent

from ...course_notes import span
from ...support import kayip
from ..site_and_book import (
    FIGURE,
    INPUT,
    LESSONS_SEED,
    LOGO,
    OTHER_MD_TABLE,
    OTHER_SEED,
    OTHER_TEX_TABLE,
    PATH,
    TEX_TABLE,
    IncludingTest,
    drawn,
    tex_baseline,
)

RAW_INPUT = f"```{{=latex}}\n{INPUT}```\n"


class Blocks(IncludingTest):
    def test_by_each_command_of_latex(self):
        for words in (
            *(INPUT, r"\include{tablo}", r"\subfile{../tablo.tex}", r"\input tablo"),
            *(r'\input { "tablo" }', "\\input{% bu\r\n  tablo}"),
        ):
            self.assert_is_a_source(words)

    def test_by_quartos_include(self):
        files = {"bolum/_tablo.qmd": OTHER_MD_TABLE}
        for name in "_tablo.qmd", '"_tablo.qmd"', "/bolum/_tablo.qmd":
            self.assert_is_a_source("{{< include " + name + " >}}", files, name="a.qmd")

    def test_by_raw_latex_in_markdown(self):
        for words in (
            *(INPUT, RAW_INPUT, r"`\input{tablo}`{=tex}", r"``\input tablo``{=latex}"),
            RAW_INPUT.replace("```", "~~~~ "),
            *(indent(RAW_INPUT, "> "), "1.  Söz\n\n" + indent(RAW_INPUT, "    ")),
            "---\nheader-includes: |\n" + indent(RAW_INPUT, "    ") + "---",
        ):
            self.assert_is_a_source(words, name="a.md")

    def test_raw_latex_in_a_comment_or_in_code_includes_nothing(self):
        for words in (
            *(f"<!--\n{RAW_INPUT}-->", f"````\n{RAW_INPUT}````", f"~~~\n{RAW_INPUT}~~~"),
            *(f"<pre>\n{RAW_INPUT}</pre>", "Söz.\n\n" + indent(RAW_INPUT, "    ")),
            *(r"<!-- `\input{tablo}`{=tex} -->", r"`` `\input{tablo}`{=tex} ``"),
        ):
            self.assert_is_no_source(words, name="a.md")

    def test_at_any_depth(self):
        files = {f"{n}.tex": f"\\input{{{n + 1}}}" for n in range(1100)}
        path = self.including("\\input{0}" + tex_baseline(), {**files, "1100.tex": INPUT})
        self.assertIn("-> 0,7578", self.output("update", path))

    def test_from_the_pages_folder_and_from_the_files_own(self):
        for table in "bolum/ic.tex", "ek/ic.tex":
            files = {"ek/dis.tex": r"\input{ic}", table: OTHER_TEX_TABLE}
            self.assert_is_a_source(r"\input{ek/dis}", files)

    def test_a_tex_file_comes_before_one_with_no_ending(self):
        self.assert_is_a_source(INPUT, {"bolum/tablo": ""})

    def test_latex_reads_a_file_of_any_ending_as_latex(self):
        files = {"tablo.inc": f"% \\includegraphics{{yok}}\n{OTHER_TEX_TABLE}"}
        self.assert_is_a_source(r"\input{tablo.inc}", files)
        self.assert_is_no_source(r"\input{tablo.inc}", {"tablo.inc": f"% {LOGO}"})

    def test_a_comment_code_a_link_or_another_command_includes_nothing(self):
        for words in (
            *(f"% {INPUT}", r"\verb|\input{tablo}|", r"\includeonly{tablo}"),
            *(r"\lstinputlisting{tablo.tex}", r"\usepackage{tablo}"),
        ):
            self.assert_is_no_source(words)
        for words in (
            *("[Önceki hafta](hafta2.qmd)", "{{{< include hafta2.qmd >}}}"),
            *("`{{< include hafta2.qmd >}}`", "<!-- {{< include hafta2.qmd >}} -->"),
            *(f"```latex\n{INPUT}```", f"```{{=latex}}\n% {INPUT}```"),
        ):
            self.assert_is_no_source(words, {"bolum/hafta2.qmd": OTHER_MD_TABLE}, "a.qmd")

    def test_an_include_with_no_name_includes_nothing(self):
        self.assert_is_no_source("{{< include" + " " * 20_000 + ">}}", name="a.qmd")

    def test_quoted_code_is_no_source(self):
        self.assert_is_no_source(INPUT, {"tablo.tex": "% kayip code relu\n% /kayip\n"})

    def test_a_stored_value_is_left_unless_the_included_table_is_stale(self):
        path = self.including(
            self.written(TEX_TABLE, "a.tex") + INPUT + tex_baseline("0,7579")
        )
        self.assert_stops(path, "sources differ")
        self.output("update", path.parents[1] / "tablo.tex")
        self.assert_is_left(path)


class Figures(IncludingTest):
    def test_an_included_files_figure_is_a_source_with_its_id(self):
        for shown in (
            r"\includegraphics{sekil/b}",
            r"\includesvg{sekil/b}",
            "% sekil/b.svg",
        ):
            self.assert_is_a_source(r"\input{ek}", {"ek.tex": shown}, "id=b.svg")

    def test_an_included_svg_file_counts_once(self):
        path = self.including(
            f"{TEX_TABLE}{{{{< include sekil/b.svg >}}}}\n{tex_baseline()}"
        )
        self.assertEqual(kayip("update", path).stderr.count("gives 0,7578"), 1)

    def test_an_image_starts_at_the_pages_folder_or_at_the_files_own(self):
        for figure in "bolum/c.svg", "bolum/ek/c.svg":
            files = {"bolum/ek/_ek.qmd": "![](c.svg)", figure: drawn(OTHER_SEED)}
            text = "{{< include ek/_ek.qmd >}}\n\n" + span("taban_cizgisi", "0,8")
            self.assert_becomes(self.including(text, files, "a.qmd"), "0,7578")

    def test_a_graphicspath_reaches_the_page_and_the_other_files(self):
        svg = r"\includesvg{b}"
        for words, files in [
            (r"\input{onsoz}" + FIGURE, {}),
            (r"\input{onsoz}\graphicspath{{img/}}" + FIGURE, {}),
            (r"\input{onsoz}\input{ek}", {"ek.tex": FIGURE}),
            (PATH + r"\input{ek}", {"ek.tex": r"\graphicspath{{img/}}" + FIGURE}),
            (r"\input{ek}", {"ek.tex": PATH + FIGURE}),
            (r"\input{ek}" + svg, {"ek.tex": r"\svgpath{{sekil/}}"}),
            (r"\input{onsoz}\input{ek}", {"ek.tex": r"\svgpath{{img/}}" + svg}),
        ]:
            self.assert_becomes(self.including(words + tex_baseline(), files), "0,7578")

    def test_a_chapter_with_a_list_of_its_own_does_not_use_anothers(self):
        files = {"ek.tex": r"\graphicspath{{img/}}" + FIGURE}
        path = self.including(r"\input{onsoz}\input{ek}" + tex_baseline(), files)
        self.assert_stops(path, "'b' on line 1 of ../ek.tex cannot be found")

    def test_what_is_missing_there_holds_back_the_pages_values(self):
        for shown, cure in [
            (LOGO, PATH),
            (LOGO, "% sekil/logo.png\n"),
            (r"\includesvg{c}", PATH),
        ]:
            files = {"tablo.tex": f"\n{shown}", "sekil/c.svg": "<svg/>"}
            path = self.including(TEX_TABLE + INPUT + tex_baseline(), files)
            self.assert_stops(path, "on line 2 of ../tablo.tex cannot be found")
            self.edit(path, INPUT, INPUT + cure)
            self.assert_becomes(path, "0,7579")

    def test_a_comment_finds_a_picture_of_its_own_file_and_not_of_another(self):
        comment = "% sekil/logo.png\n"
        self.assert_is_no_source(INPUT, {"tablo.tex": LOGO + comment})
        path = self.including(
            TEX_TABLE + INPUT + LOGO + tex_baseline(), {"tablo.tex": comment}
        )
        self.assert_stops(path, "'logo' on line 4 cannot be found")

    def test_an_included_image_does_not_take_the_id_of_the_pages_figure(self):
        files = {"tablo.tex": r"\includesvg{sekil/b}", "eski/b.svg": drawn(LESSONS_SEED)}
        text = f"{INPUT}% eski/b.svg\n{tex_baseline('0,7579', 'id=b.svg')}"
        self.assert_is_left(self.including(text, files))

    def test_what_an_included_file_only_names_does_not_share_the_pages_id(self):
        files = {"tablo.tex": "% eski/b.svg", "eski/b.svg": drawn(LESSONS_SEED)}
        text = INPUT + r"\includesvg{sekil/b}" + tex_baseline(more="id=b.svg")
        path = self.including(text, files)
        self.assert_becomes(path, "0,7578")
        self.edit(path, "sekil/b", "yok/b")
        self.assert_stops(path, "'yok/b' on line 2 cannot be found")


class OnlyRead(IncludingTest):
    def test_it_is_written_only_if_it_or_its_folder_is_named(self):
        for named, is_written in ("bolum", False), ("tablo.tex", True), (".", True):
            path = self.including(INPUT + tex_baseline())
            book = path.parents[1]
            self.assertIn("-> 0,7578", self.output("update", path, book / named))
            has_changed = (book / "tablo.tex").read_text("utf-8") != OTHER_TEX_TABLE
            self.assertEqual(has_changed, is_written)

    def test_its_own_values_and_slips_are_not_the_pages(self):
        table = OTHER_TEX_TABLE + tex_baseline(more="id=yok") + f"% {tex_baseline()}"
        path = self.including(INPUT + tex_baseline(), {"tablo.tex": table})
        self.assert_becomes(path, "0,7578")


class StopsNothing(IncludingTest):
    def test_a_file_that_is_not_found(self):
        for name in "glyphtounicode", "sekil", r"\klasor/tablo", "|ls":
            self.assert_is_no_source(f"\\input{{{name}}}")

    def test_a_circle(self):
        self.assert_is_no_source(r"\input{a}")
        files = {"tablo.tex": OTHER_TEX_TABLE + INPUT + r"\input{bolum/a}"}
        self.assert_is_a_source(INPUT + INPUT, files)

    @unittest.skipUnless(os.name == "posix", "needs links and pipes")
    def test_a_circle_of_links_or_a_pipe(self):
        path = self.including(TEX_TABLE + r"\input{bag/a}\input{boru}" + tex_baseline())
        path.with_name("bag").symlink_to(".")
        os.mkfifo(path.with_name("boru.tex"))
        self.assert_becomes(path, "0,7579")

    def test_a_file_with_no_marks_in_another_encoding_is_still_read(self):
        for encoding in "cp1254", "utf-16":
            self.assert_is_no_source(INPUT, {"tablo.tex": "Önsöz ş".encode(encoding)})
            files = {"onsoz.tex": f"Önsöz ş\n{PATH}".encode(encoding)}
            path = self.including(r"\input{onsoz}" + FIGURE + tex_baseline(), files)
            self.assert_becomes(path, "0,7578")

    def test_a_fault_in_a_file_that_a_page_with_no_values_includes(self):
        path = self.including(
            TEX_TABLE + INPUT, {"tablo.tex": "% kayip trce\n% /kayip\n"}
        )
        self.assertIn("updated", self.output("update", path))
