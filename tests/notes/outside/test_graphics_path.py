r"""A figure counts in each folder of a page's \graphicspath.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

from ...support import kayip
from ..site_and_book import LESSONS_SEED, MD_TABLE, SiteTest, drawn, md_baseline
from .picture_paths import LISTS, PICTURE, PICTURES, PLAIN_LIST

SVG_FILE = "hafta/sekil/b.svg"


class GraphicsPath(SiteTest):
    def test_the_figure_is_a_source_however_the_list_is_written(self):
        for folders in *LISTS, r"\graphicspath{{\subfix{img/}}{\subfix{sekil/}}}":
            self.assert_counts(f"{folders}\n{PICTURE}", SVG_FILE, "a.tex")

    def test_the_figure_is_a_source_however_the_picture_is_written(self):
        for picture in *PICTURES, r"\includegraphics<2>{b.PNG}":
            self.assert_counts(f"{LISTS[1]}\n{picture}", SVG_FILE, "a.tex")

    def test_a_name_may_have_a_folder_a_space_or_a_point(self):
        for words, figure, its_id in [
            (PLAIN_LIST + r"\includegraphics{3/b}", "hafta/sekil/3/b.svg", "id=b.svg"),
            (
                PLAIN_LIST + r"\includegraphics{0.3.pdf}",
                "hafta/sekil/0.3.svg",
                "id=0.3.svg",
            ),
            (r"\graphicspath{{../Hafta 3/}}" + PICTURE, "Hafta 3/b.svg", "id=b.svg"),
            (r"\graphicspath{{sekil/3-}}" + PICTURE, "hafta/sekil/3-b.svg", "id=3-b.svg"),
        ]:
            self.assert_counts(words, figure, "a.tex", its_id)

    def test_every_list_on_the_page_counts(self):
        other = r"\graphicspath{{img/}}"
        for words in other + PLAIN_LIST + PICTURE, PLAIN_LIST + PICTURE + other:
            self.assert_counts(words, SVG_FILE, "a.tex")

    def test_raw_latex_in_markdown_counts(self):
        self.assert_counts(f"```{{=latex}}\n{PLAIN_LIST}\n{PICTURE}\n```", SVG_FILE)

    def test_a_folder_is_sought_above_the_page_too(self):
        self.assert_counts(PLAIN_LIST + PICTURE, "sekil/b.svg", "a.tex")

    def test_a_picture_with_no_svg_file_is_not_missing(self):
        text = MD_TABLE + PLAIN_LIST + r"\includegraphics{logo}" + md_baseline()
        path = self.page_with(text, SVG_FILE, name="a.tex")
        self.save("", "sekil/logo.png", path.parent)
        self.assert_becomes(path, "0,7579")

    def test_a_folder_or_a_list_that_is_commented_out_does_not_count(self):
        for folders in (
            f"% {PLAIN_LIST}",
            rf"a\\% {PLAIN_LIST}",
            "\\graphicspath{{img/} % {sekil/}\n}",
        ):
            text = f"{MD_TABLE}{folders}\n{PICTURE}\n{md_baseline()}"
            path = self.page_with(text, SVG_FILE, name="a.tex")
            self.assert_stops(path, "the picture 'b' ", "cannot be found")

    def test_only_includegraphics_looks_in_the_folders(self):
        for words in "Bkz. b.svg", r"\href{b.pdf}{Şekil}", r"\includegraphics{b.jpg}":
            self.assert_does_not_count(f"{PLAIN_LIST}\n{words}", SVG_FILE, name="a.tex")

    def test_a_stray_file_stops_a_value_and_never_switches_it(self):
        start = rf"\graphicspath{{{{img/}}{{sekil/}}{{eski/}}}} {PICTURE}"
        for stray in "b.svg", "img/b.svg", "eski/b.svg":
            for its_id in "", "id=b.svg":
                stored, blank = (
                    self.page_with(
                        start + md_baseline(number, its_id), SVG_FILE, name="a.tex"
                    )
                    for number in ("0,7578", "0,8")
                )
                for path in stored, blank:
                    self.save(drawn(LESSONS_SEED), stray, path.parent)
                self.assert_is_left(stored)
                self.assert_stops(blank, "sources differ", "rename ", stray)

    def test_a_right_value_stays_right_whichever_file_is_renamed_as_advised(self):
        text = rf"\graphicspath{{{{h3/}}{{h2/}}}} {PICTURE} "
        for renamed, name_on_the_page in ("h3", "yeni"), ("h2", "b"):
            path = self.page_with(
                text + md_baseline("0,7578", "id=b.svg"), "hafta/h3/b.svg", name="a.tex"
            )
            self.save(drawn(LESSONS_SEED), "h2/b.svg", path.parent)
            for copy in "h3/b.pdf", "h2/b.pdf":
                self.save("", copy, path.parent)
            self.assertRegex(
                kayip("check", path).stderr,
                "rename h3/b.svg or h2/b.svg, .* Rename its PNG and PDF copies too, "
                "and change its name on each page that means that file. Then put ",
            )
            for file in list((path.parent / renamed).iterdir()):
                file.rename(file.with_stem("yeni"))
            self.edit(path, "{b}", f"{{{name_on_the_page}}}")
            self.edit(path, "id=b.svg", f"id={name_on_the_page}.svg")
            self.assert_becomes(path, "0,7578")

    def test_the_figure_is_named_by_the_line_of_its_picture(self):
        text = f"{MD_TABLE}{LISTS[-2]}\n{PICTURE}\n{md_baseline()}"
        path = self.page_with(text, SVG_FILE, name="a.tex")
        self.assert_stops(path, "sekil/b.svg on line 10 (id=b.svg)")


class IncludeSvg(SiteTest):
    SHOWN = r"\includesvg{b}"
    PATHS = (
        PLAIN_LIST,
        r"\svgpath{{img/}{sekil/}}",
        r"\svgpath{{sekil}}",
        r"\svgpath{sekil/}",
    )

    def test_it_follows_either_list_and_is_not_missing(self):
        for folders in self.PATHS:
            for shown in self.SHOWN, r"\includesvg[width=5cm]{b.svg}":
                path = self.page_with(
                    folders + shown + md_baseline(), SVG_FILE, name="a.tex"
                )
                self.assert_becomes(path, "0,7578")

    def test_includegraphics_follows_a_graphicspath_to_an_svg_file(self):
        text = PLAIN_LIST + r"\includegraphics{b.svg}" + md_baseline()
        self.assert_becomes(self.page_with(text, SVG_FILE, name="a.tex"), "0,7578")

    def test_a_stray_file_above_the_page_does_not_take_its_id(self):
        for folders in self.PATHS:
            text = folders + self.SHOWN + md_baseline(more="id=b.svg")
            path = self.page_with(text, SVG_FILE, name="a.tex")
            self.save(drawn(LESSONS_SEED), "b.svg", path.parents[1])
            self.assert_stops(path, "sources differ", "../b.svg or sekil/b.svg")

    def test_an_svgpath_is_not_for_includegraphics(self):
        text = r"\svgpath{{sekil/}}" + PICTURE + md_baseline()
        self.assert_stops(self.page_with(text, SVG_FILE, name="a.tex"), "cannot be found")

    def test_it_does_not_take_the_id_of_a_file_in_a_comment(self):
        text = (
            f"{PLAIN_LIST}{self.SHOWN}\n% eski/b.svg\n{md_baseline('0,7579', 'id=b.svg')}"
        )
        path = self.page_with(text, SVG_FILE, name="a.tex")
        self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
        self.assert_is_left(path)

    def test_it_takes_the_id_of_a_file_that_is_only_named(self):
        text = f"{PLAIN_LIST}{self.SHOWN} Bkz. eski/b.svg {md_baseline(more='id=b.svg')}"
        path = self.page_with(text, SVG_FILE, name="a.tex")
        self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
        self.assert_becomes(path, "0,7578")

    def test_with_no_list_on_the_page_a_comment_or_the_list_finds_it(self):
        for cure in "% sekil/b.svg\n", PLAIN_LIST:
            path = self.page_with(self.SHOWN + md_baseline(), SVG_FILE, name="a.tex")
            self.assert_stops(path, "'b' on line 1 cannot be found", "comment `% PATH`")
            self.edit(path, self.SHOWN, cure + self.SHOWN)
            self.assert_becomes(path, "0,7578")

    def test_a_copy_does_not_stand_in_for_it(self):
        for shown in self.SHOWN, r"\includegraphics{b.svg}":
            path = self.page_with(MD_TABLE + shown + md_baseline(), name="a.tex")
            self.save("", "b.pdf", path.parent)
            self.assert_stops(path, "cannot be found")

    def test_one_that_1124ead_did_not_see_takes_no_stored_values_id(self):
        for shown in (
            *(f"```{{=latex}}\n{self.SHOWN}\n```", r"\includegraphics{{b}.svg}"),
            *(r"\includesvg<2>{b}", r"\includesvg[alt={[0, 1]}]{b}"),
        ):
            text = f"{shown}\nBkz. eski/b.svg {md_baseline('0,7579', 'id=b.svg')}"
            path = self.page_with(text, "hafta/b.svg")
            self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
            self.assert_is_left(path)

    def test_a_files_last_word_or_a_parameter_names_no_file(self):
        for name in "yeni b.svg", "yeni b.pdf", "#1/b.svg":
            words = f"\\def\\sekil#1{{\\includegraphics{{{name}}}}}"
            self.assert_does_not_count(words, "b.svg", "1/b.svg", name="a.tex")
