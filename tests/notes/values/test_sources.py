"""A value gets its own table's number, or `update` stops.

The expected numbers are the listing's, in `lesson/steps.csv`.
"""

import re
import textwrap

from ...course_notes import CLOSE, LISTING, NotesTest, block, numbers_in, span
from ...support import complaints, kayip, process
from ..site_and_book import drawn

NAME = "sinamada kosum=1 tur=25"
SMALL, LARGE = (LISTING[step, "1", "25"]["sinamada"] for step in ("0.3", "3"))
TRACE = "trace --epochs 10,25 --bare"
A, B = f"{TRACE} --step 0.3", f"{TRACE} --step 3"
DIFFER = (
    rf"\d+: `{NAME}`: this value's sources differ in --step: "
    rf".* gives {SMALL}; .* gives {LARGE}\. "
    r"If that is a slip, mend the settings in a marker\. To "
)


def value(more="", number="0,1"):
    return span(f"{NAME} {more}".strip(), number) + "\n\n"


class Variants(NotesTest):
    def test_the_error_lists_each_source_and_shows_how_to_choose(self):
        self.assert_refused(
            block(A) + value() + block(f"{B} --id buyuk"),
            f"4: `{NAME}`: this value's sources differ in --step: "
            f"with --step 0.3, the `trace` block on line 1 gives {SMALL}; "
            rf"with --step 3.0, the `trace` block on line 6 \(id=buyuk\) gives {LARGE}\. "
            "If that is a slip, mend the settings in a marker. "
            "To choose one, add --id NAME to its marker, and id=NAME to the value's name",
        )
        page = block(f"{A} --id a") + block(f"{B} --id b") + value()
        self.assert_refused(page, f"{DIFFER}choose one, add its id= to the value's name")

    def test_wherever_the_value_stands_it_needs_an_id(self):
        for second in B, f"{B} --format tikz":
            a, b = block(f"{A} --id kucuk"), block(f"{second} --id büyük")
            for page in f"@{a}{b}", f"{a}@{b}", f"{a}{b}@":
                self.assert_refused(page.replace("@", value()), DIFFER)
                named = page.replace("@", value("id=büyük") + value("id=kucuk"))
                self.assertEqual(numbers_in(self.updated(named)), [LARGE, SMALL])

    def test_a_latex_caption_above_its_table(self):
        page = (
            f"% kayip {A}\n% /kayip\n\\begin{{table}}\n"
            f"\\caption{{\\kayip{{{NAME} @}}{{0,0}}}}\n"
            f"% kayip {B} --id adim_3\n% /kayip\n\\end{{table}}\n"
        )
        self.assert_refused(page.replace("@", ""), DIFFER, "a.tex")
        named = self.updated(page.replace("@", r"id=adim\_3"), "a.tex")
        self.assertEqual(numbers_in(named), [LARGE])

    def test_sources_that_agree_need_no_id(self):
        others = [f"{A} --format tikz", "trace --epochs 25", "outlier", "code relu"]
        page = value() + block(A) + "".join(map(block, others)) + value()
        self.assertEqual(numbers_in(self.updated(page)), [SMALL, SMALL])

    def test_they_agree_if_they_would_write_the_same(self):
        page = block(A) + block(B) + value("basamak=1")
        self.assertEqual(numbers_in(self.updated(page)), ["0,8"])

    def test_an_empty_value_takes_a_comma_if_any_of_them_has_one(self):
        for blocks in [A, f"{A} --decimal-comma"], [f"{A} --decimal-comma", A]:
            page = "".join(map(block, blocks)) + value(number="")
            self.assertEqual(numbers_in(self.updated(page)), [SMALL])

    def test_the_baseline_follows_the_same_rule(self):
        other = self.output("gradients --seed 42").split("\n")[0].split()[-1]
        blocks = block("gradients") + block("outlier --seed 42 --format tikz --id b")
        message = f"7: .* gives 0.7579; .* gives {other}"
        self.assert_refused(blocks + span("taban_cizgisi"), message)
        named = self.updated(blocks + span("taban_cizgisi id=b"))
        self.assertEqual(numbers_in(named), [other])
        same_seed = span("taban_cizgisi") + "\n\n" + block(A) + block(B)
        self.assertEqual(numbers_in(self.updated(same_seed)), ["0.7579"])

    def test_a_wrong_id(self):
        named = block(f"{A} --id a") + block("outlier --id b")
        for page, message in {
            block(A)
            + value("id=c"): "4: `.* id=c`: nothing .* has the id 'c': add --id c to a",
            named
            + value("id=c"): r"7: `.* id=c`: nothing .* has the id 'c': use id=a\|b$",
            named + value("id="): "7: `.* id=`: nothing .* has the id ''",
            named + value("id=a id=b"): "7: `.* id=a id=b`: a value has one source",
            named + value("id=b"): (
                "7: `.* id=b`: the `outlier` block on line 4 does not have the"
            ),
            named + block(f"{B} --id a"): "7: the block on line 1 already has the id a",
            block("outlier --id ş") + block("data --id s"): "4: .* already has the id s",
        }.items():
            self.assert_refused(page, message)

    def test_update_names_the_source_by_its_new_line(self):
        path = self.save(block(A) + block(f"{B} --id b") + value("id=b"))
        printed = self.output("update", path)
        line = path.read_text("utf-8").split("\n").index(f"<!-- kayip {B} --id b -->") + 1
        self.assertIn(f"-> {LARGE}, from the `trace` block on line {line}\n", printed)

    def test_a_block_that_diverges_is_named_once(self):
        self.assert_refused(value() + block("trace --step 1e300"), "3: training diverged")


class OneThatLacksTheRow(NotesTest):
    VALUE = span("sinamada kosum=1 tur=50", "0,8") + "\n\n"
    RIGHT = LISTING["0.3", "1", "50"]["sinamada"]
    HAS_IT, SHORT = "trace --epochs 50", "trace --epochs 10"

    def assert_left_out(self, *markers):
        for in_order in markers, markers[::-1]:
            page = self.written(self.VALUE + "".join(map(block, in_order)))
            self.assertEqual(numbers_in(page), [self.RIGHT])
            self.assertEqual(kayip("check", "--strict", self.save(page)).returncode, 0)

    def assert_stops(self, *markers):
        page = self.VALUE + "".join(map(block, markers))
        self.assert_refused(page, "1: .* sources differ in .*no row has tur=50")

    def test_it_is_left_out_if_it_is_of_the_same_runs(self):
        for other in (
            *("stop --epochs 10 --miss-cost 5", self.SHORT),
            "trace --epochs 1 --runs 3 --step 0.3 --loss cross-entropy",
        ):
            self.assert_left_out(self.HAS_IT, other)

    def test_with_any_other_setting_or_loss_it_stops(self):
        for other in (
            *("--step 3", "--seed 42", "--threshold 0.3", "--rows 30", "--hidden 2"),
            *("--output-bias 1", "--loss squared-error"),
            "--loss cross-entropy --loss squared-error",
        ):
            self.assert_stops(self.HAS_IT, f"trace --epochs 1 {other}")

    def test_the_error_then_names_both_sources(self):
        page = block(f"{self.SHORT} --step 3") + value() + block(A)
        message = f"4: .* --epochs 10, no row has tur=25 .* line 1.* line 6 gives {SMALL}"
        self.assert_refused(page, message)

    def test_of_several_sections_only_those_with_the_headings_count(self):
        self.assert_left_out("gradients trace --epochs 50", self.SHORT)
        self.assert_left_out(self.HAS_IT, "compare trace --epochs 10")
        self.assert_left_out(self.HAS_IT, f"outlier {self.SHORT} --loss cross-entropy")
        self.assert_stops("gradients trace --epochs 50", "history --epochs 1")

    def test_one_in_which_several_rows_fit_is_never_left_out(self):
        page = span("sinamada kosum=1") + "\n\n" + block(A) + block(self.SHORT)
        self.assert_refused(page, "1: .* differ in --epochs: with .*, 2 rows fit")

    def test_if_all_lack_it_each_is_named(self):
        page = self.VALUE + block(self.SHORT) + block(A)
        message = "1: `.* tur=50`: no row has tur=50 .* line 3.*; no row .* line 6"
        self.assert_refused(page, message)


class WithinOneBlock(NotesTest):
    VALUE = span("kare_kayip oran=2", "0,0")

    def test_the_table_that_is_shown_comes_first(self):
        for part, number in (1, "0,2500"), (2, "1,0000"):
            page = block(f"gradients --part {part} --bare") + self.VALUE
            self.assertEqual(numbers_in(self.updated(page)), [number])

    def test_two_shown_tables_that_differ_need_one_more_column(self):
        for options in "", "--format tikz --part 1":
            self.assert_refused(
                block(f"gradients {options}") + self.VALUE,
                "4: .* one more column: cikti=0.50 gives 0,2500; r=1.0 gives 1,0000$",
            )
        page = block("gradients") + self.VALUE.replace("=2", "=2 cikti=0.50")
        self.assertEqual(numbers_in(self.updated(page)), ["0,2500"])

    def test_a_table_that_lacks_the_row_has_no_say(self):
        for options in "", "--part 1":
            page = block(f"gradients {options}") + span("kare_kayip oran=20")
            self.assertEqual(numbers_in(self.updated(page)), ["100.0000"])

    def test_a_table_in_which_two_rows_fit_stops_the_value(self):
        page = block("compare trace --epochs 25") + span("egt_kayip kosum=1 tur=25")
        self.assert_refused(page, "4: .* one more column: 2 rows fit .* gives 0.4341$")


class FiguresInFiles(NotesTest):
    def page_with(self, text, name="a.md", figure="buyuk.svg", arguments=B):
        path = self.save(text, name)
        self.save(drawn(arguments), figure, path.parent)
        return path

    def test_one_that_the_page_shows_is_a_source(self):
        for image, figure in {
            "![](buyuk.svg)": "buyuk.svg",
            '![Adım [3]\nile](./buyuk.svg "Başlık"){width=50%}': "buyuk.svg",
            "![](<şekil (2)/buyuk.svg>)": "şekil (2)/buyuk.svg",
            "![](ders%201/buyuk.svg?raw=true)": "ders 1/buyuk.svg",
            "![Seyir][b]\n\n[b]: buyuk.svg": "buyuk.svg",
            "<img alt='a' src='a&amp;b/buyuk.svg'>": "a&b/buyuk.svg",
            '<OBJECT data="buyuk.svg"></OBJECT>': "buyuk.svg",
            "![](buyuk.svg) ![](./buyuk.svg)": "buyuk.svg",
            r"\includesvg[width=5cm]{buyuk}": "buyuk.svg",
            r"\includesvg{buyuk.svg}": "buyuk.svg",
            r"\includegraphics[width=5cm]{buyuk.svg}": "buyuk.svg",
        }.items():
            start = f"{block(A)}{image}\n\n"
            done = kayip("update", self.page_with(start + value(), figure=figure))
            self.assert_fails(
                done, 2, f"{figure} on line ", f"(id=buyuk.svg) gives {LARGE}"
            )
            path = self.page_with(start + value("id=buyuk.svg"), figure=figure)
            self.assertIn(f"-> {LARGE}, from {figure}\n", self.output("update", path))

    NAMED = (  # each @ is a file's name
        *("[[@]]", "`![[@]]`", '`{{< figure src="@" >}}`', "{{< figure src=@ >}}"),
        '```{r}\nknitr::include_graphics("@")\n```',
        *("```{figure} ./@\n```", '"@" adıyla kaydedin.', "[bağlantı](@)"),
        *("Bkz. @.", "“@”", "@'de", "[^1]: @", "`![](@)`", "<!-- ![](@) -->", "%@"),
        "<img src='a.png' alt='@'>",
    )

    def test_a_file_that_the_page_only_names_is_a_source(self):
        for words in self.NAMED:
            start = f"{block(A)}{words.replace('@', 'buyuk.svg')}\n\n"
            done = kayip("update", self.page_with(start + value()))
            self.assert_fails(done, 2, "sources differ", f"(id=buyuk.svg) gives {LARGE}")

    def test_with_any_name_and_on_its_own_line(self):
        for words, figure in {
            "![[ilk şekil (2).svg]]": "ilk şekil (2).svg",
            '{{< figure src="ders 1/b.svg" >}}': "ders 1/b.svg",
            "[a](ders%201/s\u0327ekil-2.SVG)": "ders 1/s\u0327ekil-2.SVG",
        }.items():
            path = self.page_with(f"Söz.\r\r{words}\r\r{value()}", figure=figure)
            self.assertIn(f"-> {LARGE}, from {figure}\n", self.output("update", path))
            self.save(f"\r\r{words}\r\r{block(A)}{value()}", path.name, path.parent)
            self.assert_fails(kayip("update", path), 2, f"{figure} on line 3")

    def test_a_file_that_is_only_named_is_never_missing(self):
        names = "\n\n".join(self.NAMED).replace("@", "yok.svg")
        page = self.updated(f"{block(A)}{names}\n\n{value()}")
        self.assertEqual(numbers_in(page), [SMALL])

    def test_a_file_that_is_only_named_does_not_take_a_shown_files_id(self):
        text = f"[Geçen hafta](eski/buyuk.svg)\n\n![](buyuk.svg) {value('id=buyuk.svg')}"
        path = self.page_with(text)
        self.save(drawn(A), "eski/buyuk.svg", path.parent)
        self.assertIn(f"-> {LARGE}, from buyuk.svg\n", self.output("update", path))

    def test_a_values_id_names_no_file(self):
        done = kayip("update", self.page_with(block(A) + value("id=buyuk.svg")))
        self.assert_fails(done, 2, "nothing on this page has the id 'buyuk.svg'")

    def test_a_url_or_a_name_that_is_only_alike_is_no_source(self):
        for text, name in [
            ("![](buyuk.svg.png) buyuk.svgz en-buyuk.svg", "a.md"),
            ("![](https://example.org/buyuk.svg) https://example.org/buyuk.svg", "a.md"),
            ("![](<https://example.org/en buyuk.svg>)", "a.md"),
            (r"% \includesvg{buyuk}", "a.tex"),
        ]:
            path = self.page_with(f"{block(A)}{text}\n\n{value()}", name)
            self.assertIn(f"-> {SMALL}", self.output("update", path), text)

    def test_a_table_that_agrees_with_it_is_the_one_named(self):
        path = self.page_with(f"![](buyuk.svg)\n\n{block(B)}{value()}")
        self.assertIn(f"-> {LARGE}, from the `trace` block", self.output("update", path))

    def test_only_its_record_is_read(self):
        path = self.save("![](a.svg) ![](b.svg)\n\n" + value())
        figure = f'<?xml?>\n<svg id="a" data-kayip-arguments="{B}"><text>0,1</text></svg>'
        self.save(figure, "a.svg", path.parent)
        self.save("<svg>ş</svg>".encode("cp1254"), "b.svg", path.parent)
        self.assertIn(f"-> {LARGE}", self.output("update", path))
        self.assertEqual((path.parent / "a.svg").read_text("utf-8"), figure)

    def test_a_faulty_record_matters_only_to_a_page_with_values(self):
        for record, cause in (
            ("trce", "a.svg: no section"),
            ("trace --step 1e300", "diver"),
        ):
            path = self.save(f"{block(A)}![](a.svg)\n\n")
            self.save(f'<svg data-kayip-arguments="{record}">', "a.svg", path.parent)
            self.assertEqual(kayip("check", path).returncode, 1)
            self.save(path.read_text("utf-8") + value(), path.name, path.parent)
            self.assert_fails(kayip("check", path), 2, f"{path}:4: ", cause)

    def test_two_files_of_one_name_cannot_be_chosen_by_it(self):
        images = "![](a/buyuk.svg)\n![](buyuk.svg)\n\n"
        path = self.page_with(images + value("id=buyuk.svg"))
        self.save(drawn(A), "a/buyuk.svg", path.parent)
        advice = "rename a/buyuk.svg or buyuk.svg, so that each file has an id of its own"
        self.assert_fails(kayip("update", path), 2, SMALL, LARGE, advice)
        self.save(block(A) + images + value(), path.name, path.parent)
        done = kayip("update", path)
        self.assert_fails(done, 2, advice)
        self.assertNotIn("id=buyuk", done.stderr)

    def test_two_files_of_one_name_fill_the_value_if_they_agree(self):
        path = self.page_with(f"![](a/buyuk.svg) ![](buyuk.svg) {value('id=buyuk.svg')}")
        self.save(drawn(B), "a/buyuk.svg", path.parent)
        self.assertIn(f"-> {LARGE}", self.output("update", path))

    def test_the_id_that_an_error_offers_works(self):
        for figure in "ilk sekil.svg", "İlk\u202fşekil = 2.svg":
            start = f"{block(A)}![](<{figure}>)\n\n"
            done = kayip("update", self.page_with(start + value(), figure=figure))
            offered = re.search(r"\((id=.*?)\)", done.stderr)[1]
            path = self.page_with(start + value(offered), figure=figure)
            self.assertIn(f"-> {LARGE}", self.output("update", path))


class FiguresInAnotherFolder(NotesTest):
    """With seed 42 the listing's baseline is 0.7578, and with the lesson's 0.7579."""

    def page_with(self, address, name="taban_cizgisi", number="0,5"):
        root = self.folder()
        self.save(drawn("outlier --seed 42"), "sekil/b.svg", root)
        image = f"![]({address})".replace("ROOT", root.as_posix())
        text = f"{block('outlier --bare')}{image}\n\n{span(name, number)}\n"
        return self.save(text, "hafta1/a.md", root)

    def test_it_is_sought_from_each_folder_above_the_page(self):
        for address in "../sekil/b.svg", "sekil/b.svg", "/sekil/b.svg":
            done = kayip("update", self.page_with(address))
            offer = ", ../sekil/b.svg on line 4 (id=b.svg) gives 0,7578"
            self.assert_fails(done, 2, "gives 0,7579", offer)
            path = self.page_with(address, "taban_cizgisi id=b.svg")
            self.assertIn("-> 0,7578, from ../sekil/b.svg", self.output("update", path))

    def test_by_its_whole_path(self):
        done = kayip("update", self.page_with("ROOT/sekil/b.svg"))
        self.assert_fails(done, 2, "gives 0,7579", "(id=b.svg) gives 0,7578")
        path = self.page_with("ROOT/sekil/b.svg", "taban_cizgisi id=b.svg")
        self.assertRegex(self.output("update", path), "-> 0,7578, from .*/sekil/b.svg")

    def test_a_figure_is_sought_above_the_current_folder(self):
        path = self.page_with("/sekil/b.svg", "taban_cizgisi id=b.svg")
        printed = self.output("update a.md", run=process, cwd=path.parent)
        self.assertIn("-> 0,7578", printed)

    def test_the_nearest_is_taken(self):
        path = self.page_with("sekil/b.svg")
        self.save(drawn("outlier"), "sekil/b.svg", path.parent)
        self.assertIn("-> 0,7579", self.output("update", path))

    def test_one_that_is_not_found_stops_a_change_and_is_named(self):
        for address in "yok/b.svg", "/{{ hafta }}/sekil/b.svg", "%00.svg":
            path = self.page_with(address)
            before, name = path.read_bytes(), address.replace("%00", "\\x00")
            for command in "update", "check":
                missing = (
                    f":6: `taban_cizgisi`: the picture '{name}' on line 4 cannot be found"
                )
                self.assert_fails(kayip(command, path), 2, missing, "this value 0,7579")
            self.assertEqual(path.read_bytes(), before)

    def test_a_missing_figure_stops_no_value_that_is_current_or_has_an_id(self):
        path = self.page_with("yok/b.svg", number="0,7579")
        self.output("update", path)
        self.assertEqual(self.output("check --strict", path), "")
        page = block("outlier --id a") + "![](yok.svg) " + span("taban_cizgisi id=a")
        self.assertEqual(numbers_in(self.updated(page)), ["0.7579"])

    def test_it_is_named_when_a_value_has_no_source(self):
        for blocks, name in [
            ("", "taban_cizgisi"),
            (block("outlier"), "taban_cizgisi id=yok.svg"),
            (block("outlier"), NAME),
        ]:
            page = f"![](yok.svg) {span(name)}\n\n{blocks}"
            message = f"1: `{name}`: the picture 'yok.svg' on line 1 cannot be found"
            self.assert_refused(page, message)

    def test_a_macros_parameter_is_no_file(self):
        start = "% kayip outlier\n% /kayip\n\\kayip{taban_cizgisi}{0,8}\n"
        for body in r"\includesvg{#1}", r"\includegraphics[scale=#2]{sekil/#1.svg}":
            page = self.updated(rf"{start}\newcommand{{\sekil}}[2]{{{body}}}", "a.tex")
            self.assertEqual(numbers_in(page), ["0,7579"])
        page = start + r"\includesvg[width={#1}]{yok}"
        self.assert_refused(
            page, "3: `taban_cizgisi`: the picture 'yok' on line 4", "a.tex"
        )

    def test_a_url_is_never_a_source(self):
        for address in "//sekil/b.svg", "https://example.org/../../sekil/b.svg":
            self.assertIn("-> 0,7579", self.output("update", self.page_with(address)))


class OnlyInAFolderAbove(NotesTest):
    """The figure has seed 42, with which the listing's baseline is 0.7578."""

    def page_with(self, image, number="0,8", more="", name="hafta/a.md"):
        figure = self.save(drawn("outlier --seed 42"), "b.svg")
        text = f"{image}\n\n{span(f'taban_cizgisi{more}', number)}\n"
        return self.save(text, name, figure.parent)

    def test_it_does_not_change_a_value_and_is_named(self):
        for image, name, found in [
            ("![](b.svg)", "hafta/a.md", "../b.svg"),
            ("![](./b.svg)", "hafta/a.md", "../b.svg"),
            ('<img src="b.svg">', "hafta/a.md", "../b.svg"),
            ("![](../b.svg)", "donem/hafta/a.md", "../../b.svg"),
        ]:
            path = self.page_with(image, name=name)
            before = path.read_bytes()
            for command in "update", "check":
                words = f"b.svg' on line 1 (there is only {found}) cannot be ", "0,7578"
                self.assert_fails(kayip(command, path), 2, *words)
            self.assertEqual(path.read_bytes(), before)

    def test_it_stays_a_source(self):
        path = self.page_with("![](b.svg)", number="0,7578")
        self.assertEqual(self.output("check --strict", path), "")
        path = self.page_with("![](b.svg)", more=" id=b.svg")
        self.assertIn("-> 0,7578, from ../b.svg\n", self.output("update", path))

    def test_its_own_path_or_latexs_address_is_no_guess(self):
        for image, name in [
            ("![](../b.svg)", "hafta/a.md"),
            ("![](./../b.svg)", "hafta/a.md"),
            ("![](/b.svg)", "hafta/a.md"),
            ("![]({{ site.baseurl }}/b.svg)", "hafta/a.md"),
            ('<img src="{{ site.url }}{{ site.baseurl }}b.svg">', "hafta/a.md"),
            (r"\includesvg{b}", "hafta/a.tex"),
            (r"\includegraphics{./b.svg}", "hafta/a.tex"),
        ]:
            printed = self.output("update", self.page_with(image, name=name))
            self.assertIn("-> 0,7578, from ../b.svg\n", printed)


class StoredWithoutIds(NotesTest):
    def stored(self, second=B):
        return self.updated(block(A) + block(second)) + value(number=LARGE)

    def test_a_value_that_holds_one_of_the_numbers_is_left_and_named(self):
        page = self.written(self.stored())
        path, line = self.save(page), page.count("\n") - 1
        for command, status in ("update", 0), ("check", 0), ("check --strict", 2):
            done = kayip(*command.split(), path)
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            named = f"{path}: passed over because its sources differ in --step"
            self.assertIn(f"{named}: `{NAME}` on line {line}. If that ", done.stderr)
            self.assertIn("in a marker. To choose one, add --id", done.stderr)
        self.assertEqual(path.read_bytes(), page.encode())

    def test_with_any_other_number_it_stops(self):
        self.assert_refused(self.stored().replace(f">{LARGE}<", ">0,5<"), DIFFER)

    def test_a_stored_value_stops_if_one_of_the_tables_is_stale_or_empty(self):
        page = self.stored()
        self.assert_refused(page.replace("--step 0.3", "--step 1"), r"\d+: .* differ")
        self.assert_refused(page + block(A), r"\d+: .* differ")

    def test_a_stale_figure_or_another_sections_table_does_not_count(self):
        page = self.stored() + block(f"{A} --format tikz")
        path = self.save(block("outlier") + page)
        done = kayip("update", path)
        self.assertEqual((done.returncode, complaints(done)), (0, ""))
        lines = path.read_text("utf-8").split("\n")
        line = lines.index(span(NAME, LARGE)) + 1
        self.assertIn(f"differ in --step: `{NAME}` on line {line}.", done.stderr)

    def test_with_an_id_a_strict_check_passes(self):
        page = (
            self.stored().replace(f"{B} ", f"{B} --id b ").replace(NAME, f"{NAME} id=b")
        )
        self.assertEqual(kayip("check", "--strict", self.save(page)).returncode, 0)


class BesideABlockThatIsNotLive(NotesTest):
    LIVE, VALUE = "% kayip outlier\n% /kayip\n", "\n\\kayip{okuma carpan=1}{%s}\n"
    DEAD = "% kayip outlier --seed 2\n1 & 30.95\n% /kayip\n"

    def test_a_value_that_differs_is_refused_and_one_that_agrees_is_not(self):
        for dead, name in [
            (textwrap.indent(self.DEAD, "% "), "a.tex"),
            (textwrap.indent(self.DEAD, "%"), "a.tex"),
            (f"\\begin{{comment}}{self.DEAD}\\end{{comment}}", "a.tex"),
            (f"<!-- <!-- kayip outlier --> -->\n\n<!-- {CLOSE[:-1]} -->\n", "a.md"),
            ("<!--- kayip outlier --->\n\n<!--- /kayip --->\n", "a.md"),
        ]:
            page = self.LIVE + dead
            message = r"\d: `okuma .*`: the block that ends on line 5 .* line 1 .* 26.90"
            self.assert_refused(page + self.VALUE % "30.95", message, name)
            self.assertIn("{26.90}", self.updated(page + self.VALUE % "26.90", name))

    def test_wherever_that_block_stands(self):
        live, value = self.LIVE, self.VALUE % "30.95"
        for dead, verb in (
            (textwrap.indent(self.DEAD, "% "), "ends"),
            ("\\begin{comment}\n% kayip outlier --seed 2\n\\end{comment}\n", "starts"),
        ):
            for page in dead + value + live, value + dead + live, live + value + dead:
                message = rf"\d: `okuma .*`: the block that {verb} on line .* 26.90"
                self.assert_refused(page, message, "a.tex")

    def test_a_value_with_an_id_is_not_that_blocks(self):
        live = self.LIVE.replace("outlier", "outlier --id a")
        value = self.VALUE.replace("=1", "=1 id=a") % "30.95"
        page = live + textwrap.indent(self.DEAD, "% ") + value
        self.assertIn("{26.90}", self.updated(page, "a.tex"))

    def test_an_example_or_a_dead_value_does_not_count(self):
        value = self.VALUE % "30.00"
        for page in (
            f"{self.LIVE}\\begin{{verbatim}}\n{self.DEAD}\\end{{verbatim}}{value}",
            f"{self.LIVE}% \\kayip{{okuma carpan=1}}{{1}}{value}",
        ):
            self.assertIn("{26.90}", self.updated(page, "a.tex"))
