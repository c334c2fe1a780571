"""`update` never overwrites what a person wrote in a block."""

import re
import textwrap
import zlib

from ...course_notes import (
    CLOSE,
    EMPTY,
    FILLED,
    OPEN,
    WRITTEN,
    NotesTest,
    block,
    span,
    without_checksums,
)
from ...support import kayip

OUTLIER = "outlier --bare --seed 1"
MOVE_OR_EMPTY = "move your own lines out of the block on line 1, or empty it$"


def latex(arguments):
    return f"% kayip {arguments}\n% /kayip\n"


def reseeded(page):
    return page.replace("--seed 1", "--seed 42")


def before(anchor, lines, page):
    """The page with these lines before the last line that has the anchor."""
    place = page.rindex("\n", 0, page.rindex(anchor)) + 1
    return f"{page[:place]}{lines}\n{page[place:]}"


class EditsTest(NotesTest):
    def assert_named(self, page, words, name="notes.md"):
        """Both commands stop at the line with these words, and quote them."""
        line = page[: page.index(words)].count("\n") + 1
        self.assert_refused(
            page, f'{line}: update would lose the line ".*{re.escape(words)}', name
        )

    def removed(self, page, name="notes.md"):
        return re.findall(": removed: (.*)", self.output("update", self.save(page, name)))


class Checksums(EditsTest):
    def test_update_writes_one_into_the_closing_marker(self):
        self.assertEqual(self.written(EMPTY), WRITTEN)
        for closing in "<!--/Kayıp@-->", "<!-- /kayip@  --> ":
            page = self.written(f"{OPEN}{closing.replace('@', '')}")
            self.assertRegex(page, closing.replace("@", " [0-9a-f]{8}") + "$")

    def test_what_it_is_taken_over_is_part_of_the_stored_format(self):
        for opening, content, pieces, name in [
            (
                block(OUTLIER),
                "a  b\nc\\_\n\n| a |b|\n|:--|--:|",
                ["a b c_", "|a|b\n|-|-:"],
                "a.md",
            ),
            (
                latex(OUTLIER),
                "\\begin{a} % bir  söz\n-1 & b\\\\",
                ["\\begin", "{", "a", "}", "-1", "&", "b", "\\\\", "bir", "söz"],
                "a.tex",
            ),
            (
                latex(OUTLIER),
                "\\begin{verbatim}\n a % b\n\\end{verbatim}",
                ["verbatim", " a % b"],
                "a.tex",
            ),
        ]:
            checksum = zlib.crc32("\0".join(pieces).encode())
            page = before("/kayip", content, opening)
            self.assertEqual(
                self.status(page.replace("/kayip", f"/kayip {checksum:08x}"), name), 1
            )
        checksum = zlib.crc32(
            "\0".join(["<svg", 'xmlns="http://www.w3.org/2000/svg">', "</svg>"]).encode()
        )
        attributes = (
            f'data-kayip-arguments="outlier" data-kayip-checksum="{checksum:08x}"'
        )
        figure = f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>\n</svg>'
        self.assertEqual(self.status(figure, "a.svg"), 1)

    def test_a_block_that_matches_is_replaced_by_anything_and_in_silence(self):
        forms = [
            "outlier",
            "gradients --format text",
            "outlier --format tikz",
            "code relu",
        ]
        forms += ["gradients --format latex", "code relu --format latex"]
        for markers, name in (block, "a.md"), (latex, "a.tex"):
            for old, new in zip(forms, [*forms[1:], forms[0]]):
                page = self.written(markers(old), name).replace(old, new, 1)
                self.assertEqual(self.removed(page, name), [])
                self.assertEqual(
                    self.written(page, name), self.written(markers(new), name)
                )

    def test_an_emptied_block_is_filled_whatever_its_checksum(self):
        for indent in "", "> ":
            emptied = textwrap.indent(
                f"{OPEN} \n<!-- /kayip 0123abcd -->\n", indent, bool
            )
            fresh = self.written(textwrap.indent(OPEN + CLOSE, indent))
            self.assertEqual(self.written(emptied), fresh)

    def test_a_block_may_move_into_a_quotation_and_change_its_line_ends(self):
        page = textwrap.indent(self.written(block(OUTLIER)), "> ", bool).replace(
            "\n", "\r\n"
        )
        self.assertEqual((self.status(page), self.status(reseeded(page))), (0, 1))

    def test_an_added_line_is_named(self):
        page = self.written(block(OUTLIER))
        row = "| 3 | 80.70 | 23.42 | 17.04 |"
        for edited, words in [
            (before("/kayip", "Kaynak: ders notu\n", page), "Kaynak: ders notu"),
            (before("/kayip", "Şekil 3: Okumalar", page), "Şekil 3: Okumalar"),
            (before("/kayip", "## Not\n\nİki\nsatır", page), "## Not"),
            (before("/kayip", span("okuma carpan=1"), page), "<span"),
            (before("|", row, page), row),
            (page.replace(" 100 |", " **100** |"), "**100**"),
        ]:
            for text in edited, reseeded(edited), edited.replace("\n", "\r\n"):
                self.assert_named(text, words)
        self.assert_refused(before("|", row, page), rf"\d+: .*: {MOVE_OR_EMPTY}")

    def test_in_code(self):
        for markers, name in (block, "a.md"), (latex, "a.tex"):
            page = self.written(markers("code --bare relu"), name)
            self.assert_named(
                before("return", "    # eksiyse sıfır", page), "# eksiyse", name
            )
            edited = re.sub("(return .*)", r"\1  # eksiyse sıfır", page)
            self.assert_named(edited, "# eksiyse", name)
        self.assert_named(WRITTEN.replace("```text", "```{.text}"), "{.text}")

    def test_in_a_drawing(self):
        page, line = (
            self.written(latex(f"{OUTLIER} --part 1 --format tikz"), "a.tex"),
            r"\draw (1,2) -- (3,4);",
        )
        edited = before("tikzpicture", line, page)
        for text in edited, reseeded(edited):
            self.assert_named(text, line, "a.tex")

    def test_in_an_svg_file(self):
        figure = self.output(OUTLIER, "--format", "svg")
        for line in '<circle r="5"/>', '<polyline points="1,2 3,4" stroke="red"/>':
            edited = before("</svg>", line, figure)
            for text in edited, reseeded(edited):
                self.assert_named(text, line, "a.svg")
        pictured = before("</svg>", f'<image href="{"A" * 999}"/>', figure)
        self.assert_refused(
            pictured, r'\d+: .*="A{57}\.\.\.": .*remove its data-kayip-arg', "a.svg"
        )
        kept = re.sub(' data-kayip-arguments=".*?"', "", pictured)
        done = kayip("check", "--strict", self.save(FILLED), self.save(kept, "a.svg"))
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_changed_label_in_an_svg_file_whose_record_has_changed_too(self):
        figure = self.output("gradients --part 1 --bare --format svg")
        edited = re.sub(">[^<>]*</text>", ">ödev</text>", figure, count=1)
        edited = edited.replace("--bare", "--bare --decimal-comma")
        line = edited[: edited.index("ödev")].count("\n") + 1
        self.assert_refused(edited, f'{line}: update would lose the line "<text', "a.svg")

    def test_in_a_latex_comment(self):
        page = self.written(latex(OUTLIER), "a.tex")
        self.assert_named(before("hline", "% bunu sor", page), "% bunu sor", "a.tex")
        self.assert_named(page.replace("\\medskip", "\\medskip % sor"), "% sor", "a.tex")

    def test_a_changed_sign_operator_or_number(self):
        self.assert_named(
            self.written(block("outlier")).replace(" 313.35", "-313.35"), "-313.35"
        )
        self.assert_named(WRITTEN.replace("4.6052", "4.6000"), "4.6000")
        page = self.written(block("code --bare squared_error"))
        self.assert_named(page.replace(") * (", ") + ("), ") + (")

    def test_where_no_line_can_be_blamed_the_block_is(self):
        page = self.written(block(OUTLIER))
        for edited in (
            re.sub(r"\| +100 .*\n", "", page),
            reseeded(page.replace(" 100 |", " 101 |")),
        ):
            self.assert_refused(edited, f"1: this block was edited .*: {MOVE_OR_EMPTY}")

    def merged(self):
        """Each kind of block, as it is written and with another branch's checksum."""
        for page, name in [
            (block(OUTLIER), "a.md"),
            (block("code --bare relu"), "a.md"),
            (latex(OUTLIER), "a.tex"),
            (latex(f"{OUTLIER} --format tikz"), "a.tex"),
            (self.output(OUTLIER, "--format", "svg"), "a.svg"),
        ]:
            written = self.written(page, name)
            merged, count = re.subn(
                '(/kayip |checksum=")\\w{8}', r"\g<1>0123abcd", written
            )
            self.assertEqual(count, 1)
            yield written, merged, name

    def test_what_kayip_would_write_now_is_kayips_whatever_its_checksum(self):
        for _, merged, name in self.merged():
            self.assertEqual(self.status(merged, name), 0)

    def test_update_mends_a_wrong_checksum_of_what_kayip_would_write(self):
        for written, merged, name in self.merged():
            path = self.save(merged, name)
            done = kayip("update", path)
            self.assertEqual(done.stdout, f"{path}:1: mended its checksum\n")
            self.assertIn(" 1 of 1 ", done.stderr)
            self.assertEqual(path.read_bytes(), written.encode())

    def test_a_closing_marker_takes_nothing_else(self):
        for words in "0123abc", "0123abcd x", "0123ABCD":
            self.assert_refused(
                f"{OPEN}<!-- /kayip {words} -->", "2: a closing marker holds"
            )


class WithNoChecksum(EditsTest):
    def test_a_current_block_passes_and_gains_one(self):
        path = self.save(FILLED)
        self.assertEqual(self.output("check --strict", path), "")
        self.assertEqual(self.output("update", path), f"{path}:2: added its checksum\n")
        self.assertEqual(path.read_bytes(), WRITTEN.encode())

    def test_check_names_only_what_is_stale(self):
        current, mixed = self.save(FILLED, "a.md"), self.save(EMPTY + FILLED, "b.md")
        report = kayip("check", current, mixed).stdout
        self.assertEqual(re.findall(r"\w\.md:?\d*", report), ["b.md:2", "b.md"])

    def test_a_current_svg_file_passes_and_gains_a_checksum(self):
        figure = self.output("outlier --format svg")
        path = self.save(without_checksums(figure), "a.svg")
        self.assertEqual(self.output("check --strict", path), "")
        self.assertEqual(self.output("update", path), f"{path}:1: added its checksum\n")
        self.assertEqual(path.read_bytes(), figure.encode())

    def test_a_formatters_layout_stays(self):
        page = self.written(block(OUTLIER)).replace("|", " |  ")
        self.assertEqual(self.written(without_checksums(page)), page)

    def test_one_that_holds_anything_more_gains_none(self):
        commented = before("hline", "% bunu sor", self.updated(latex(OUTLIER), "a.tex"))
        for page, name in (commented, "a.tex"), (FILLED.replace("`text", "`r"), "a.md"):
            self.assertEqual(self.written(page, name), page)

    def test_once_it_has_gained_one_its_sentences_may_change(self):
        stored = self.updated(block("trace --epochs 10,25,50 --rows 30"))
        old, new = "--rows 30", "--rows 30 --step 3"
        self.assertEqual(self.status(stored.replace(old, new)), 2)
        self.assertEqual(
            self.written(self.written(stored).replace(old, new)),
            self.written(block(f"trace --epochs 10,25,50 {new}")),
        )

    def test_lines_that_differ_only_in_their_numbers_are_kayips(self):
        old, new = (
            "trace --epochs 1,2,10 --rows 9 --bare",
            "trace --epochs 1 --rows 9 --bare --decimal-comma",
        )
        for markers, name in (block, "a.md"), (latex, "a.tex"):
            for form in "", " --format text":
                page = self.updated(markers(old + form), name).replace(old, new)
                self.assertEqual(
                    self.written(page, name), self.written(markers(new + form), name)
                )

    def test_the_old_lines_are_printed_so_that_an_added_row_is_seen(self):
        for markers, name, row in [
            (block, "a.md", "| 3 | 80.70 | 23.42 | 17.04 |"),
            (latex, "a.tex", r"3 & 80.70 & 23.42 & 17.04 \\"),
        ]:
            edited = before("100 ", row, self.updated(markers(OUTLIER), name))
            _, *inside, _ = filter(None, edited.splitlines())
            self.assertIn(row, inside)
            self.assertEqual(self.removed(edited, name), inside)

    def test_any_other_words_stop_update(self):
        for markers, name in (block, "a.md"), (latex, "a.tex"):
            page = reseeded(self.updated(markers(OUTLIER), name))
            for line in (
                "Bir cümle.",
                "9.999",
                "## Başlık",
                "\\caption{a}",
                "% not",
                "===",
            ):
                self.assert_named(before("/kayip", line, page), line, name)
        page = self.updated(block("trace --epochs 1"))
        self.assert_named(page.replace("--epochs", "--bare --epochs"), "sınama kümesi")

    def test_the_error_does_not_claim_to_know_whose_the_line_is(self):
        page = self.updated(block("trace --epochs 1")).replace("--ep", "--bare --ep")
        self.assert_refused(
            page,
            r"\d+: .*line 1 has no checksum, so kayip cannot tell whose the line is. "
            "If you added nothing, it is safe to empty the block",
        )

    def test_prose_between_two_example_markers_stops_update(self):
        for indent in "    ", "> ":
            text = f"Açın:\n\n{indent}{OPEN}\nSilinmemeli.\n\n{indent}{CLOSE}"
            self.assert_named(text, "Silinmemeli.")

    def test_the_inside_of_code_or_a_drawing_is_replaced_and_printed(self):
        for page, anchor, line, name in [
            (block("code --bare relu"), "return", "    # eksiyse sıfır", "a.md"),
            (latex("code --bare relu"), "return", "    # eksiyse sıfır", "a.tex"),
            (
                latex("outlier --format tikz"),
                "tikzpicture",
                r"\draw (1,2) -- (3,4);",
                "a.tex",
            ),
        ]:
            edited = before(anchor, line, self.updated(page, name))
            _, *inside, _ = filter(None, edited.splitlines())
            self.assertEqual(self.removed(edited, name), inside)
            self.assertEqual(self.written(edited, name), self.written(page, name))
            for outside in (
                before("/kayip", "Not.", edited),
                edited.replace("\n", "\nNot.\n", 1),
            ):
                self.assert_named(outside, "Not.", name)

    def test_an_edited_svg_file_is_replaced_and_its_lines_are_printed(self):
        figure = self.output("outlier --format svg")
        edited = before("</svg>", '<circle r="5"/>', without_checksums(figure))
        self.assertIn('<circle r="5"/>', self.removed(edited, "a.svg"))
        self.assertEqual(self.written(edited, "a.svg"), figure)

    def test_a_lost_fence_does_not_join_two_blocks(self):
        for page in FILLED, "\n" + self.updated(block("code relu")):
            text = page.replace("```\n\n", "\n") + page
            self.assert_refused(
                text, r'\d+: update would lose the line "<!-- /kayip -->"'
            )

    def test_indented_markers_work(self):
        for opening, indent in (
            ("1. a\n\n", "   "),
            ("!!! note\n", "    "),
            ("- a\n", "\t"),
        ):
            stale = textwrap.indent(f"{OPEN}1 2 3 4 5 6\n{CLOSE}", indent)
            self.assertIn(f"\n{indent}```text\n", self.updated(opening + stale))


class CentredColumns(EditsTest):
    STOP = "4: update would undo the centring of a column: empty the block on line 1"

    def pages(self):
        """With a checksum and without, and in a quotation."""
        page = re.sub("-(-+:)", r":\1", self.written(block(OUTLIER)), count=1)
        return page, without_checksums(page), textwrap.indent(page, "> ", bool)

    def test_a_current_block_passes_and_stays_as_it_is(self):
        for page in self.pages():
            self.assertEqual(self.output("check --strict", self.save(page)), "")
            self.assertEqual(self.written(page), page)

    def test_a_stale_one_stops(self):
        for page in self.pages():
            self.assert_refused(reseeded(page), self.STOP)

    def test_a_centred_column_of_words_stops_update(self):
        page = self.written(block("compare --epochs 1 --rows 30 --bare"))
        centred = re.sub(r"\| .(-+)- \|", r"| :\1: |", page, count=1)
        for text in centred, without_checksums(centred):
            self.assert_refused(text, self.STOP)


class LongTables(EditsTest):
    SHORT, LONG = (
        latex("history --rows 9 --epochs 6"),
        latex("history --rows 9 --epochs 7"),
    )  # 24 and 28 rows

    def test_one_never_lands_in_a_box(self):
        for box in "table", "table*", "figure", "sidewaystable", "minipage":
            for name in "a.tex", "a.md":
                centred = "\\begin{center}\n@\\end{center}"
                around = f"\\begin{{{box}}}[ht]\n{centred}\n\\end{{{box}}}\n"
                page = self.written(around.replace("@", self.SHORT), name)
                message = f"3: this table is a longtable.* out of `{re.escape(box)}`"
                self.assert_refused(
                    page.replace("--epochs 6", "--epochs 7"), message, name
                )

    def test_a_box_elsewhere_or_in_an_example_does_not_count(self):
        for around, name in [
            ("\\begin{table}\\end{table}\n@\\begin{table}\\end{table}", "a.tex"),
            ("% \\begin{table}\n@% \\end{table}", "a.tex"),
            ("\\verb|\\begin{table}|\n@\\end{table}", "a.tex"),
            ("`\\begin{table}`\n\n@\n`\\end{table}`", "a.md"),
        ]:
            self.assertIn(
                "{longtable}[l]", self.written(around.replace("@", self.LONG), name)
            )

    def test_a_current_long_table_in_a_box_stops_update(self):
        page = f"\\begin{{table}}\n{self.written(self.LONG, 'a.tex')}\\end{{table}}\n"
        for text in page, without_checksums(page):
            self.assert_refused(text, "2: this table is a longtable", "a.tex")
