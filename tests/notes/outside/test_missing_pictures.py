r"""An \includegraphics whose file is not found holds back a value that would change.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

from ...course_notes import macro
from ...support import kayip
from ..site_and_book import (
    FIGURE,
    LESSONS_SEED,
    LOGO,
    PATH,
    TEX_TABLE,
    BookTest,
    drawn,
    tex_baseline,
)


class NotFound(BookTest):
    def test_it_stops_a_change_and_is_named_as_it_was_typed(self):
        for typed in (
            *("b", "logo", "logo.png", r"\sekiller/b", r"\subfix{sekil/b}", "{b}.pdf"),
            *(r"\resim", r"C:\\sekil\\b.png"),
        ):
            path = self.chapter(
                f"{TEX_TABLE}\\includegraphics{{{typed}}}\n{tex_baseline()}"
            )
            self.assert_stops(
                path,
                f"a.tex:4: `taban_cizgisi`: the picture '{typed}' on line 3 cannot be "
                "found, and the `outlier` block on line 1 would make this value 0,7579. ",
            )

    def test_below_code_it_is_named_by_its_own_line(self):
        code = "\\begin{verbatim}\na\nb\n\\end{verbatim}\n"
        path = self.chapter(TEX_TABLE + code + LOGO + tex_baseline())
        self.assert_stops(path, "'logo' on line 7 ")

    def test_a_long_comment_before_its_name_does_not_hide_it(self):
        picture = "\\includegraphics[width=5cm]%" + " uzun" * 100 + "\n{logo}"
        self.assert_stops(
            self.chapter(TEX_TABLE + picture + tex_baseline()), "'logo' on line 3 "
        )

    def test_raw_latex_in_markdown_stops_a_change_too(self):
        for raw in LOGO, f"```{{=latex}}\n{LOGO}```\n", f"`{LOGO.strip()}`{{=tex}}\n":
            path = self.chapter(TEX_TABLE + raw + tex_baseline(), "a.md")
            line = 4 if raw.startswith("```") else 3
            self.assert_stops(path, f"'logo' on line {line} ", "`<!-- PATH -->`")

    def test_a_comment_or_code_in_raw_latex_shows_no_picture(self):
        for words in (
            *(f"% {LOGO}", f"\\begin{{verbatim}}\n{LOGO}\\end{{verbatim}}\n"),
            f"\\begin{{verbatim}}\n{LOGO}% kayip fonksiyonu\n",
        ):
            text = f"{TEX_TABLE}```{{=latex}}\n{words}```\n{tex_baseline()}"
            self.assert_becomes(self.chapter(text, "a.md"), "0,7579")

    def test_a_current_value_stays_current(self):
        self.assert_becomes(
            self.chapter(TEX_TABLE + LOGO + tex_baseline("0,7579")), "0,7579"
        )

    def test_a_comment_code_a_parameter_or_prose_shows_no_picture(self):
        for words in (
            *(r"% \includegraphics{yok}", r"\verb|\includegraphics{yok}|"),
            "\\begin{verbatim}\n\\includegraphics{yok}\n\\end{verbatim}",
            *(r"\includegraphics{#1}", r"\includegraphics[scale=#2]{sekil/#1.pdf}"),
            *(r"\let\eski\includegraphics", r"\def\genis{\includegraphics[width=9cm]}"),
            *(r"\includegraphics{ }", r"\includegraphics{https://example.org/a.png}"),
        ):
            self.assert_becomes(
                self.chapter(f"{TEX_TABLE}{words}\n{tex_baseline()}"), "0,7579"
            )

    def test_one_that_could_be_no_figure_stops_nothing(self):
        for typed in (
            *(
                "sayac.jpg",
                "foto.JPEG",
                "a.eps",
                "a.tikz",
                r"\klasor/a.jpg",
                "{a.png}.jpg",
            ),
            *("example-image", "example-image-a.pdf", "example-grid-100x100pt"),
        ):
            path = self.chapter(
                f"{TEX_TABLE}\\includegraphics{{{typed}}}\n{tex_baseline()}"
            )
            self.assert_becomes(path, "0,7579")

    def test_a_name_that_is_only_like_those_stops_a_change(self):
        for typed in (
            "adim0.3",
            "a.jpg.PDF",
            "a.jpg/b",
            "example-imagery",
            "ek/example-image",
        ):
            path = self.chapter(
                f"{TEX_TABLE}\\includegraphics{{{typed}}}\n{tex_baseline()}"
            )
            self.assert_stops(path, f"'{typed}' on line 3 cannot be found")

    def test_a_value_with_a_wrong_id_is_not_told_of_it(self):
        done = kayip("update", self.chapter(TEX_TABLE + LOGO + tex_baseline(more="id=x")))
        self.assert_fails(done, 2, "use id=t")
        self.assertNotIn("logo", done.stderr)


class Found(BookTest):
    def test_by_a_file_of_its_name_with_any_pictures_ending(self):
        for typed, file in [
            *(("foto", f"foto.{ending}") for ending in ("jpg", "JPG", "eps", "svg")),
            *(("foto.pdf", "foto.png"), ("foto.Png", "foto.Png"), ("a.tikz", "a.tikz")),
            *(("adim0.3", "adim0.3.pdf"), ("ek/yeni  foto", "ek/yeni  foto.png")),
        ]:
            path = self.chapter(
                f"{TEX_TABLE}\\includegraphics{{{typed}}}\n{tex_baseline()}"
            )
            self.save_in_the_book("", file, path)
            self.assert_becomes(path, "0,7579")

    def test_not_by_another_kind_of_file_or_a_folder(self):
        path = self.chapter(TEX_TABLE + LOGO + tex_baseline())
        for file in "logo.tex", "logo/a.png":
            self.save_in_the_book("", file, path)
        self.assert_stops(path, "cannot be found")

    def test_not_by_a_comment_that_is_not_its_files_path(self):
        for comment in "sekil/b.pdf", "yok/logo.png", "sekil/logo", "bkz. sekil/logo.png":
            path = self.chapter(f"{TEX_TABLE}{LOGO}% {comment}\n{tex_baseline()}")
            self.edit(path, "--id t", "--seed 42")
            self.assert_stops(path, "'logo' on line 3 cannot be found")

    def test_a_comment_with_any_of_its_files_makes_its_figure_a_source(self):
        for ending in "svg", "pdf", "eps":
            path = self.chapter(f"{FIGURE}% sekil/b.{ending}\n{tex_baseline()}")
            self.save_in_the_book("", "sekil/b.eps", path)
            self.assert_becomes(path, "0,7578")

    def test_by_its_name_without_the_braces_that_group_it(self):
        logo, figure = r"\includegraphics{{sekil/logo}.png}", r"\includegraphics{{@}.pdf}"
        self.assert_becomes(self.chapter(TEX_TABLE + logo + tex_baseline()), "0,7579")
        for words in figure.replace("@", "sekil/b"), PATH + figure.replace("@", "{b}"):
            self.assert_becomes(self.chapter(words + tex_baseline()), "0,7578")

    def test_behind_options_with_braces_at_any_depth(self):
        for alt in r"$\frac{dL}{dw_{i}}$", "{" * 50 + "]" + "}" * 50, r"[0, 1) \}":
            picture = f"\\includegraphics[alt={{{alt}}}]{{sekil/b}}\n"
            path = self.chapter(TEX_TABLE + picture + tex_baseline())
            self.assert_stops(path, "sources differ", "(id=b.svg) gives 0,7578")

    def test_behind_a_command_that_is_never_closed(self):
        for start in "\\includegraphics[", "\\includegraphics{":
            path = self.chapter(
                f"% {start}\n% \\includegraphics{{sekil/b}}\n{tex_baseline()}"
            )
            self.assert_becomes(path, "0,7578")

    def test_a_stray_picture_does_not_hide_the_figure(self):
        path = self.chapter(PATH + FIGURE + tex_baseline())
        self.save_in_the_book("", "b.png", path)
        self.assert_becomes(path, "0,7578")


class InADefinition(BookTest):
    DEFINITIONS = (  # each @ is a picture
        *(r"\newcommand{\imza}{@}", r"\renewcommand*\imza{{\small{}}@}", r"\def\imza{@}"),
        *(r"\providecommand{\imza}[2][{[5cm]}]{\}@}", r"\def \imza[#1]#2{#1@}"),
        *("\\newcommand{\\imza}% }\n  {% }\n@}", r"\def\a{\def\b{}@\def\c{@}}"),
        r"\def\a{a} \def\b{\def\c{c}@} \def\d{@}",
    )

    def test_it_is_never_missing(self):
        for definition in self.DEFINITIONS:
            words = definition.replace("@", r"\includegraphics{imza}")
            self.assert_becomes(
                self.chapter(TEX_TABLE + words + tex_baseline()), "0,7579"
            )

    def test_nor_in_an_included_file(self):
        for definition in self.DEFINITIONS:
            path = self.chapter(TEX_TABLE + r"\input{onsoz}" + tex_baseline())
            words = definition.replace("@", r"\includegraphics{imza}")
            self.save_in_the_book(words, "onsoz.tex", path)
            self.assert_becomes(path, "0,7579")

    def test_it_is_a_source_if_it_is_found(self):
        for definition in self.DEFINITIONS:
            words = PATH + definition.replace("@", FIGURE)
            self.assert_becomes(self.chapter(words + tex_baseline()), "0,7578")

    def test_one_after_the_definition_is_still_missing(self):
        others = r"\newcommand{\imza}{", r"\default{\imza}", r"\newcommand\a\relax"
        for definition in *self.DEFINITIONS, *others:
            words = definition.replace("@", LOGO) + "{" + FIGURE + "}"
            path = self.chapter(TEX_TABLE + words + tex_baseline())
            self.assertNotIn("logo", kayip("update", path).stderr)
            self.assert_stops(path, "'b' on line ", "cannot be found")


class ItsCures(BookTest):
    def test_they_are_the_same_for_every_picture(self):
        for shown in LOGO, r"\includegraphics{yok.svg}", r"\includesvg{b}", "![](b.svg)":
            self.assert_stops(
                self.chapter(TEX_TABLE + shown + tex_baseline()),
                "0,7579. If a picture's path is wrong, mend it. If not, add the comment "
                "`% PATH`. Replace PATH with the path of the picture's file. If a value "
                "still waits, name its source with an id (a file's id is its name), or "
                "run `update --accept`\n",
            )

    def test_each_lets_a_value_follow_its_table(self):
        for rest in (
            *(PATH + tex_baseline(), "% sekil/logo.png\n" + tex_baseline()),
            tex_baseline(more="id=t"),
        ):
            self.assert_becomes(self.chapter(TEX_TABLE + LOGO + rest), "0,7579")

    def test_a_value_with_no_other_source_is_offered_only_what_gives_it_one(self):
        for cure in PATH, "% sekil/b.pdf\n":
            path = self.chapter(FIGURE + tex_baseline())
            self.assert_stops(path, "comment `% PATH`. ", "of the picture's file\n")
            self.edit(path, FIGURE, FIGURE + cure)
            self.assert_becomes(path, "0,7578")

    def test_a_value_with_its_id_is_offered_no_other_sources_id(self):
        path = self.chapter(TEX_TABLE + FIGURE + tex_baseline(more="id=b.svg"))
        self.assert_stops(path, "cannot be found, and ", "has the id 'b.svg'. If a pic")

    def test_a_comment_finds_a_name_that_kayip_cannot_read(self):
        for typed in r"\sekiller/b", r"\sekiller b", r"\subfix{sekil/b}":
            path = self.chapter(f"{PATH}\\includegraphics{{{typed}}}\n{tex_baseline()}")
            self.assert_stops(path, "cannot be found", "add the comment `% PATH`. ")
            self.edit(path, PATH, "% sekil/b.pdf\n")
            self.assert_becomes(path, "0,7578")

    def test_a_name_that_a_macro_gives_needs_an_id(self):
        path = self.chapter(f"{TEX_TABLE}\\includegraphics{{b\\hafta}}\n{tex_baseline()}")
        self.save_in_the_book(drawn(LESSONS_SEED), "b.svg", path)
        self.assert_stops(path, "If a value still waits, name its source with an id")
        self.edit(path, tex_baseline(), "% sekil/b.svg\n" + tex_baseline(more="id=b.svg"))
        self.assert_becomes(path, "0,7578")

    def test_a_subfile_is_advised_a_comment_and_no_graphicspath(self):
        start = "\\documentclass[../ana.tex]{subfiles}\n"
        path = self.chapter(start + FIGURE + tex_baseline())
        self.save_in_the_book(PATH + r"\subfile{bolum/a}", "ana.tex", path)
        self.assert_stops(path, "add the comment `% PATH`")
        self.assertNotIn("graphicspath", kayip("update", path).stderr)
        self.edit(path, FIGURE, FIGURE + "% sekil/b.pdf\n")
        self.assert_becomes(path, "0,7578")


class OnceForAPage(BookTest):
    def test_however_many_values_and_pictures_there_are(self):
        values = (
            tex_baseline() + macro("sinamada kosum=1 tur=50", "") + tex_baseline("0,9")
        )
        pictures = LOGO + "\\includegraphics{yok.svg} ![](c.svg)\n" + FIGURE + LOGO
        for start in TEX_TABLE, "\n\n":
            self.assert_stops(
                self.chapter(start + pictures + values),
                "a.tex:7: `taban_cizgisi`: the pictures 'logo' on line 3, 'c.svg' on "
                "line 4, 'yok.svg' on line 4 and 'b' on line 5 cannot be found, and ",
                ". In all, 3 values wait. ",
            )

    def test_its_advice_fits_the_value_that_it_names(self):
        held_back, sourceless = tex_baseline(), macro("sinamada kosum=1 tur=50", "")
        for values, end in (
            (held_back + sourceless, "or run `update --accept`\n"),
            (sourceless + held_back, "the path of the picture's file\n"),
        ):
            self.assert_stops(self.chapter(TEX_TABLE + LOGO + values), "2 values", end)

    def test_an_svg_file_that_three_values_wait_for(self):
        for shown in r"\includegraphics{yok.svg}", "![](yok.svg)":
            path = self.chapter(TEX_TABLE + shown + tex_baseline() * 3)
            self.assert_stops(path, "the picture 'yok.svg' on line 3 cannot", "3 values")

    def test_past_ten_pictures_the_rest_are_counted(self):
        for count, end in (
            (10, " and 'r9' on line 12"),
            (53, ", 'r9' on line 12 and 43 more"),
        ):
            pictures = "".join(f"\\includegraphics{{r{n}}}\n" for n in range(count))
            path = self.chapter(TEX_TABLE + pictures + tex_baseline())
            self.assert_stops(path, "pictures 'r0' on line 3, ", f"{end} cannot be found")

    def test_another_error_and_another_page_have_their_own_lines(self):
        text = TEX_TABLE + LOGO + tex_baseline() * 2 + tex_baseline(more="id=x")
        path = self.chapter(text)
        self.save(text, "b.tex", path.parent)
        errors = kayip("update", path.parent).stderr.splitlines()
        places = [error.split(": ")[1].removeprefix(str(path.parent)) for error in errors]
        self.assertEqual(
            [place[1:] for place in places], ["a.tex:4", "a.tex:6", "b.tex:4", "b.tex:6"]
        )
