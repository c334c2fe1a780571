"""A figure that a page shows always counts, in whichever way the page shows it.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

import os
import unittest

from ..site_and_book import (
    LESSONS_SEED,
    MD_TABLE,
    OTHER_SEED,
    SiteTest,
    drawn,
    md_baseline,
)


class ConvertedFigures(SiteTest):
    IN_MARKDOWN = (
        *("![](b.png)", "![](b.pdf)", "![](./b.PNG){width=50%}", '<img src="b.png">'),
        *("![[b.png|400]]", "Bkz. b.pdf.", '{{< figure src="b.png" >}}'),
        '```{r}\nknitr::include_graphics("b.pdf")\n```',
        "```latex\n\\includegraphics{b}\n```",
    )
    IN_LATEX = (
        *(r"\includegraphics{b}", r"\includegraphics{b.pdf}", r"\includegraphics*{b}"),
        r"\includegraphics<2->[width=0.5\textwidth, trim={1 2 3 4}] {./b}",
        "\\includegraphics[width=5cm]% dar\n  {b}",
        *(r"\includegraphics{ b }", r'\includegraphics{"b".pdf}'),
        *("\\includegraphics{% dar\n  b}", r"\includegraphics[alt={[0, 1]}]<2>{b}"),
    )
    PAGES = [(w, "a.md") for w in IN_MARKDOWN] + [(w, "a.tex") for w in IN_LATEX]

    def test_the_original_is_a_source(self):
        for words, name in self.PAGES:
            self.assert_counts(words, "hafta/b.svg", name)

    def test_in_markdown_it_is_never_missing(self):
        for words in *self.IN_MARKDOWN, "![](foto.png)":
            self.assert_does_not_count(words)

    def test_in_latex_it_is_not_missing_if_the_copy_is_there(self):
        for words in self.IN_LATEX:
            path = self.page_with(f"{MD_TABLE}{words}\n\n{md_baseline()}", name="a.tex")
            self.assert_stops(path, "the picture ", "cannot be found")
            self.save("", "b.pdf", path.parent)
            self.assert_becomes(path, "0,7579")

    def test_it_is_sought_above_the_page_too(self):
        self.assert_counts("![](sekil/b.png)", "sekil/b.svg")
        self.assert_counts(r"\includegraphics{b}", "b.svg", "a.tex")
        path = self.page_with(f"![](b.png)\n\n{md_baseline()}", "b.svg")
        self.assert_becomes(path, "0,7578")

    def test_with_a_space_or_a_point_in_its_name(self):
        for words, figure, its_id in [
            ("![](<yeni b.png>)", "yeni b.svg", "id=yeni_b.svg"),
            ("![](yeni%20b.pdf)", "yeni b.svg", "id=yeni_b.svg"),
            (r"\includegraphics{adim0.3}", "adim0.3.svg", "id=adim0.3.svg"),
            (r"\includegraphics{b.jpg}", "b.jpg.svg", "id=b.jpg.svg"),
            ("![](b.png.svg)", "b.png.svg", "id=b.png.svg"),
        ]:
            self.assert_counts(words, f"hafta/{figure}", its_id=its_id)

    def test_no_other_picture_names_it(self):
        for words in (
            *("![](b.jpg)", "![](<yeni b.png>)", "![](https://example.org/b.png)"),
            *("b.pngx b.pdf.txt ab.png", r"\includegraphics{b.jpg}", r"\input{b}"),
        ):
            self.assert_does_not_count(words, "hafta/b.svg")

    def test_one_that_is_out_of_reach_counts_once_a_comment_names_it(self):
        for shown, comment, name in [
            (r"\sekil{b}", "% sekil/b.svg", "a.tex"),
            ("![](ekran.png)", "<!-- sekil/b.svg -->", "a.md"),
        ]:
            self.assert_does_not_count(shown, "hafta/sekil/b.svg", name=name)
            self.assert_counts(f"{shown}\n{comment}", "hafta/sekil/b.svg", name)

    def test_one_without_a_record_is_no_source(self):
        path = self.page_with(f"{MD_TABLE}![](b.png)\n\n{md_baseline()}")
        self.save("<svg/>", "b.svg", path.parent)
        self.assert_becomes(path, "0,7579")

    def test_it_is_named_by_the_line_of_its_copy(self):
        for words in "![](b.png)", r"\includegraphics{b}":
            path = self.page_with(
                f"{MD_TABLE}{words}\r\n\r\n{md_baseline()}", "hafta/b.svg"
            )
            self.assert_stops(path, "b.svg on line 4 (id=b.svg)")


class WithNoEnding(SiteTest):
    IMAGES = (
        *("![](b)", "![Seyir [1]](b){#fig-a}", '![](./b "Başlık")', "![]( b 'Başlık' )"),
        *("![](<b>)", "![]({{ site }}/b)", "![Seyir][s]\r\n\r\n[s]: b\r"),
    )

    def test_the_svg_file_is_a_source(self):
        for image in self.IMAGES:
            self.assert_counts(image, "hafta/b.svg")

    def test_with_any_name(self):
        for image, figure, its_id in [
            ("![](<c (2)>)", "c (2).svg", "id=c_(2).svg"),
            ("![](Hafta%203/b)", "Hafta 3/b.svg", "id=b.svg"),
            ("![](Ali'nin/b)", "Ali'nin/b.svg", "id=b.svg"),
        ]:
            self.assert_counts(image, f"hafta/{figure}", its_id=its_id)

    def test_it_is_never_missing(self):
        for image in self.IMAGES:
            self.assert_does_not_count(image)
        path = self.page_with(f"![](b)\n\n{md_baseline()}", "b.svg")
        self.assert_becomes(path, "0,7578")

    def test_nothing_else_names_it(self):
        for words in "[Seyir](b)", "![](<yeni b>)", "![b]()", "![[b]]", "[^1]: b":
            self.assert_does_not_count(words, "hafta/b.svg")


class WikiEmbeds(SiteTest):
    EMBEDS = "![[@]]", "![[@|400]]", "![[ @ ]]", "![[@#icon]]", r"| ![[@\|400]] |"
    ADVICE = "If a picture's path is wrong, mend it. If not, add the comment `<!-- PATH"

    def test_one_that_is_not_found_stops_a_change_and_asks_for_its_path(self):
        for embed in self.EMBEDS:
            text = f"{MD_TABLE}{embed.replace('@', 'b.svg')}\n\n{md_baseline()}"
            path = self.page_with(text, "ekler/b.svg")
            self.assert_stops(path, "'b.svg' on line 4 cannot be found", self.ADVICE)

    def test_it_asks_for_that_when_the_value_has_its_id_or_no_other_source(self):
        for text in MD_TABLE + md_baseline(more="id=b.svg"), md_baseline():
            path = self.page_with(f"![[b.svg]]\n\n{text}", "ekler/b.svg")
            self.assert_stops(path, "cannot be found, and ", self.ADVICE)

    def test_of_two_that_are_missing_both_are_named(self):
        for table in MD_TABLE, "":
            path = self.page_with(f"![[b.svg]] ![[c.svg]]\n\n{table}{md_baseline()}")
            self.assert_stops(
                path, "'b.svg' on line 1 and 'c.svg' on line 1", self.ADVICE
            )

    def test_with_its_folder_it_is_a_source(self):
        for embed in self.EMBEDS:
            self.assert_counts(embed.replace("@", "ekler/b.svg"), "ekler/b.svg")

    def test_with_a_wrong_folder_it_asks_for_the_path(self):
        path = self.page_with(
            f"{MD_TABLE}![[ek/b.svg]]\n\n{md_baseline()}", "ekler/b.svg"
        )
        self.assert_stops(path, "cannot be found", "path is wrong, mend it")

    def test_a_file_in_a_folder_above_is_not_missing(self):
        self.assert_counts("![[b.svg]]", "b.svg")
        path = self.page_with(f"![[b.svg]]\n\n{md_baseline()}", "b.svg")
        self.assert_becomes(path, "0,7578")

    def test_a_current_value_is_left(self):
        path = self.page_with(f"{MD_TABLE}![[b.svg]]\n\n{md_baseline('0,7579')}")
        self.assert_becomes(path, "0,7579")

    def test_its_name_is_taken_whole(self):
        path = self.page_with(f"![[yeni b.svg]]\n\n{md_baseline()}", "yeni b.svg")
        self.save(drawn(LESSONS_SEED), "b.svg", path.parent)
        self.assert_becomes(path, "0,7578")

    def test_it_shares_its_id_with_a_file_that_is_only_named(self):
        value = md_baseline("0,7579", "id=b.svg")
        path = self.page_with(f"![[/b.svg]] `eski/b.svg` {value}", "static/b.svg")
        self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
        self.assert_is_left(path)

    def test_an_embedded_note_or_drawing_of_another_kind_is_not_missing(self):
        self.assert_does_not_count("![[b.svg.md]] ![[Ders#b.svg]] ![[b.png|b.svg]]")


class Templates(SiteTest):
    SHOWN = (
        *('{{< figure src="@" >}}', '![]({{ "/@" | relative_url }})', "{% img '@' %}"),
        """<img src="{{ '/@' | relative_url }}">""",
        '{{< figure caption="Ali\'nin şekli" src="@?v=2" alt="Ali\'den" >}}',
        '{{% figure\n  src="@" caption="$x^{2}$"\n%}}',
        '{% include sekil.html src="{{ site.baseurl }}/@" %}',
    )

    def test_a_quoted_name_is_a_source_from_any_folder_above(self):
        for words in self.SHOWN:
            shown = words.replace("@", "b.svg")
            self.assert_counts(shown, "b.svg")
            path = self.page_with(f"{shown}\n\n{md_baseline()}", "b.svg")
            self.assert_becomes(path, "0,7578")

    def test_one_that_is_not_found_stops_a_change(self):
        for words in self.SHOWN:
            path = self.page_with(
                f"{MD_TABLE}{words.replace('@', 'b.svg')}\n\n{md_baseline()}"
            )
            self.assert_stops(path, "b.svg' on line 4 cannot be found", "mend it")

    def test_it_shares_its_id_with_a_file_that_is_only_named(self):
        text = '{{< figure src="/b.svg" >}} `eski/b.svg` ' + md_baseline(
            "0,7579", "id=b.svg"
        )
        path = self.page_with(text)
        self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
        self.assert_stops(path, "'/b.svg' on line 1 cannot be found")
        self.save(drawn(OTHER_SEED), "static/b.svg", path.parents[1])
        self.assert_is_left(path)

    def test_other_words_are_never_missing(self):
        for words in (
            'Şekli "odev.svg" adıyla kaydedin.',
            '{{ page.title }} için "odev.svg" çizin: {{ page.date }}',
            '{% if a %} "odev.svg" {% endif %}',
            r'$\frac{{a}^2}{b}$ için "odev.svg" ve $\frac{1}{x^{2}}$',
            r'\fbox{{\ttfamily "odev.svg"}}',
            '{{ ad | append: ".svg" }} {{< figure src="b.svg.png" >}}',
            '{{< figure src="https://example.org/b.svg" >}}',
            '```\n{{< figure src="b.svg" >}}\n```',
            '<!-- {{< figure src="b.svg" >}} -->',
        ):
            self.assert_does_not_count(words)


class LinksWithASpace(SiteTest):
    LINKS = (
        *(
            "[Şekil](<yeni b.svg>)",
            '[Şekil](yeni b.svg "Başlık")',
            "[[yeni b.svg|Şekil]]",
        ),
        "<a href='yeni b.svg'>Şekil</a>",
    )

    def beside_a_stray_file(self, text, *figures):
        path = self.page_with(text, *figures)
        self.save(drawn(LESSONS_SEED), "b.svg", path.parent)
        return path

    def test_the_whole_name_is_a_source(self):
        for link in self.LINKS:
            self.assert_counts(link, "hafta/yeni b.svg", its_id="id=yeni_b.svg")
        link = "[Şekil](<Ali'nin eki/b (1).svg>)"
        self.assert_counts(link, "Ali'nin eki/b (1).svg", its_id="id=b_(1).svg")

    def test_a_file_that_has_only_its_last_word_is_no_source(self):
        for link in self.LINKS:
            path = self.beside_a_stray_file(
                f"{link}\n\n{md_baseline()}", "hafta/yeni b.svg"
            )
            self.assert_becomes(path, "0,7578")

    def test_the_last_words_file_is_no_source_even_if_there_is_no_other(self):
        for link in self.LINKS:
            for its_id in "", "id=b.svg":
                path = self.beside_a_stray_file(f"{link}\n\n{md_baseline(more=its_id)}")
                self.assert_stops(path, "this page has no table or figure")

    def test_the_last_words_file_is_a_source_if_the_page_also_names_it(self):
        for words in "Bkz. b.svg.", "![](b.png)":
            path = self.beside_a_stray_file(f"{self.LINKS[0]} {words}\n\n{md_baseline()}")
            self.assert_becomes(path, "0,7579")

    def test_a_space_around_the_address_is_no_part_of_it(self):
        for link in "[[ b.svg ]]", "<a href=' b.svg '>", "[Şekil]( b.svg )":
            path = self.page_with(f"{link}\n\n{md_baseline()}", "hafta/b.svg")
            self.assert_becomes(path, "0,7578")
        self.assert_counts("[[ yeni b.svg ]]", "hafta/yeni b.svg", its_id="id=yeni_b.svg")

    def test_a_name_in_a_links_title_or_query_is_still_a_name(self):
        for link in (
            '[a](a.html "bkz. b.svg")',
            "[a](indir?dosya=b.svg)",
            "<a href='a.html' title='b.svg'>",
            "[[a|ilk b.svg]]",
        ):
            self.assert_counts(link, "hafta/b.svg")


class FromTheRoot(SiteTest):
    def with_a_stray_file(self, value, stray, arguments=LESSONS_SEED):
        path = self.page_with(f"![](/b.svg)\n\n{value}", "b.svg")
        self.save(drawn(arguments), stray, path.parents[2])
        return path

    def test_hugos_static_folder_is_searched(self):
        for words in (
            '{{< figure src="/img/b.svg" >}}',
            "![](/img/b.svg)",
            "![](/img/b.png)",
        ):
            self.assert_counts(words, "static/img/b.svg")
        for figure in "hafta/b.svg", "hafta/static/b.svg", "static/b.svg":
            path = self.page_with(f"![](/b.svg)\n\n{md_baseline()}", figure)
            self.assert_becomes(path, "0,7578")

    def test_static_is_not_searched_for_an_address_with_no_first_slash(self):
        path = self.page_with(
            f"{MD_TABLE}![](img/b.svg)\n\n{md_baseline()}", "static/img/b.svg"
        )
        self.assert_stops(path, "cannot be found")

    def test_a_stray_file_changes_no_value_even_with_an_id(self):
        for stray in "b.svg", "static/b.svg", "site/static/b.svg", "site/hafta/b.svg":
            for its_id in "", "id=b.svg":
                for number in "0,7578", "0,7579":
                    value = md_baseline(number, its_id)
                    self.assert_is_left(self.with_a_stray_file(value, stray))

    def test_a_value_that_holds_neither_number_stops_and_both_are_named(self):
        for its_id in "", "id=b.svg":
            self.assert_stops(
                self.with_a_stray_file(md_baseline(more=its_id), "b.svg"),
                " ../b.svg on line 1 gives 0,7578",
                " ../../b.svg on line 1 gives 0,7579",
                "rename ../b.svg or ../../b.svg,",
            )

    def test_a_copy_such_as_a_built_sites_does_no_harm(self):
        for its_id in "", "id=b.svg":
            value = md_baseline(more=its_id)
            path = self.with_a_stray_file(value, "site/static/b.svg", OTHER_SEED)
            self.assert_becomes(path, "0,7578")

    def test_a_file_without_a_record_hides_none(self):
        path = self.page_with(f"![](/b.svg)\n\n{md_baseline()}", "b.svg")
        for folder in path.parents[0], path.parents[2]:
            self.save("<svg/>", "b.svg", folder)
        self.assert_becomes(path, "0,7578")


@unittest.skipUnless(os.name == "posix", "needs links")
class AFileWithTwoNames(SiteTest):
    def with_a_link(self, text, link="son.svg"):
        path = self.page_with(text, "hafta/b.svg")
        path.with_name(link).symlink_to("b.svg")
        return path

    def test_each_name_is_an_id(self):
        for words in "[a](b.svg) <!-- son.svg -->", "![](b.svg) ![](son.svg)":
            for its_id in "id=b.svg", "id=son.svg":
                for number in "0,7578", "0,8":
                    text = f"{MD_TABLE}{words}\n\n{md_baseline(number, its_id)}"
                    self.assert_becomes(self.with_a_link(text), "0,7578")

    def test_another_file_of_one_of_its_names_does_not_take_its_value(self):
        value = md_baseline("0,7578", "id=b.svg")
        path = self.with_a_link(f"[a](b.svg) <!-- son.svg --> ![](eski/b)\n\n{value}")
        self.save(drawn(LESSONS_SEED), "eski/b.svg", path.parent)
        self.assert_is_left(path)

    def test_two_names_that_give_one_id_count_once(self):
        text = f"{MD_TABLE}![](b.svg) ![](ş.svg) ![](s.svg)\n\n{md_baseline()}"
        path = self.with_a_link(text, "ş.svg")
        path.with_name("s.svg").symlink_to("b.svg")
        self.assert_stops(path, "ş.svg on line 4 (id=s.svg) gives 0,7578")


class BelowCode(SiteTest):
    def test_a_figure_is_named_by_its_own_line(self):
        for words in "![](b.svg)", '{{< figure src="b.svg" >}}', "![](b.png)":
            text = f"{MD_TABLE}```\na\nb\n```\n\n{words}\n\n{md_baseline()}"
            self.assert_stops(self.page_with(text, "hafta/b.svg"), "b.svg on line 9 ")
