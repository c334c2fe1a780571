"""A pandoc caption stands inside the markers, and stays the teacher's."""

import shutil
import subprocess
import unittest

from ...course_notes import CLOSE, NotesTest
from ...support import kayip

BARE = "gradients --part 1 --bare"
HEADINGS = "çıktı | çapraz kayıp | çapraz eğim | kare kayıp | kare eğim | oran"
OLD_ROWS = [HEADINGS, " | ".join(["--:"] * 6), " | ".join(["9.99"] * 6)]
OLD_TABLE = "\n| {} |\n| {} |\n| {} |\n\n".format(*OLD_ROWS)
CAPTION = "Table: İki kaybın eğimi\n\n"
MISPLACED = "this line starts like a caption.*last paragraph.*If not, move .* out of the"


def page(content, arguments=BARE):
    return f"<!-- kayip {arguments} -->\n{content}{CLOSE}"


def indented(text, indent, line_end):
    return "".join((indent + line).rstrip() + line_end for line in text.splitlines())


class Captions(NotesTest):
    def test_the_last_paragraph_stays_as_it_was_written(self):
        table = f"\n{self.output(BARE, '--format', 'markdown')}\n"
        for caption in (
            CAPTION,
            ": İki   kaybın\n*eğimi*, $|a - y|$ `kod` {#tbl-egim}\n\n\n",
            "table:eğim\n\n",
            ":$a$ için eğim\n\n",
            ":`a` için eğim\n\n",
        ):
            for old in OLD_TABLE, "", "\n":
                self.assertEqual(self.updated(page(old + caption)), page(table + caption))

    def test_in_a_quotation_or_a_list_and_with_any_line_end(self):
        fresh = self.updated(page(CAPTION))
        for indent, end in ("> ", "\n"), ("  ", "\r\n"), ("", "\r"):
            stale = indented(page(OLD_TABLE + CAPTION), indent, end)
            self.assertEqual(self.updated(stale), indented(fresh, indent, end))

    def spacings(self, caption=CAPTION):
        """A current page, and the three in which its caption touches something."""
        fresh = self.updated(page(caption)) + "Sonraki cümle.\n"
        above = fresh.replace(f"\n{caption}", caption)
        below = fresh.replace(caption, caption[:-1])
        return fresh, [above, below, fresh.replace(f"\n{caption}", caption[:-1])]

    def test_update_puts_an_empty_line_on_each_side(self):
        value = '<span data-kayip="oran cikti=0.99">50,5</span>'
        for caption in CAPTION, f": İki kaybın eğimi\narasında {value}\n\n":
            fresh, tight_pages = self.spacings(caption)
            for indent, end in ("", "\n"), ("> ", "\n"), ("  ", "\r\n"), ("", "\r"):
                for tight in tight_pages:
                    stale = indented(tight.replace("50,5", "0,0"), indent, end)
                    self.assertEqual(self.updated(stale), indented(fresh, indent, end))

    def test_a_caption_with_no_empty_lines_is_stale_and_check_says_why(self):
        for tight in self.spacings()[1]:
            path = self.save(tight)
            done = kayip("check", path)
            self.assertEqual(done.returncode, 1)
            self.assertIn(":1: its caption needs an empty line on each side", done.stdout)
            done = kayip("update", path)
            self.assertEqual(done.stdout, f"{path}:1: updated\n")
            self.assertIn("changed 1 of 1 block", done.stderr)
        spaced = self.save(page(OLD_TABLE + CAPTION))
        self.assertNotIn("caption", kayip("check", spaced).stdout)

    def test_a_table_that_it_touches_is_replaced_only_if_it_is_stale(self):
        fresh, (touching, *_) = self.spacings()
        self.assertEqual(self.updated(touching.replace("50.5", "99.9")), fresh)
        padded = self.updated(touching.replace("50.5", "50.5  "))
        self.assertEqual(padded, fresh.replace("50.5", "50.5  "))

    def test_a_section_that_ends_with_its_table_needs_no_bare(self):
        fresh = self.updated(page(CAPTION, "outlier"))
        self.assertTrue(fresh.endswith(f"17.04 |\n\n{CAPTION}{CLOSE}"))

    def test_it_is_outside_the_checksum(self):
        fresh = self.written(page(""))
        for caption in CAPTION, "Table: Başka\n", ": eğim\n\n":
            captioned = fresh.replace("<!-- /", f"{caption}<!-- /")
            self.assertEqual(
                self.written(captioned),
                fresh.replace("<!-- /", f"{caption.strip()}\n\n<!-- /"),
            )
            self.assertIn(caption.strip(), self.written(captioned.replace("t 1", "t 2")))

    def test_a_value_in_it_is_filled_from_its_table(self):
        value = '<span data-kayip="oran cikti=0.99">{}</span>'
        fresh = self.updated(page(f"{OLD_TABLE}: {value.format('0,0')} kat\n"))
        self.assertIn(f"\n: {value.format('50,5')} kat\n", fresh)
        self.assertEqual(kayip("check", "--strict", self.save(fresh)).returncode, 0)
        above = page(f"{value.format(0)}\n\n{CAPTION}")
        self.assert_refused(above, "2: update would lose the line .<span")

    def test_a_caption_that_is_out_of_place_stops_both_commands(self):
        for text, line in [
            (page(f"\n{CAPTION}{OLD_TABLE}"), 3),
            (page(f": eğim{OLD_TABLE}"), 2),
            (page(": eğim\neski | yeni\n--- | ---\n"), 2),
            (page(f"{OLD_TABLE}{CAPTION}Bir cümle.\n"), 7),
            (page(f"{OLD_TABLE}{CAPTION}{CAPTION}"), 7),
            (page(OLD_TABLE + CAPTION, "trace --epochs 1"), 7),  # sentences follow it
        ]:
            self.assert_refused(text, f"{line}: {MISPLACED}")

    def test_where_the_format_is_the_cause_the_error_says_so(self):
        for arguments, cause in [
            ("outlier --bare --format text", "--format text"),
            (f"{BARE} --format latex", "--format latex"),
            ("outlier --format tikz", "--format tikz"),
            ("code relu", "code"),
        ]:
            for content in CAPTION, f"{CAPTION}Bir cümle.\n":
                message = f"2: .*like a caption. Only .* `{cause}` gives none: move"
                self.assert_refused(page(content, arguments), message)

    def test_a_caption_in_the_middle_of_a_paragraph_stops_both_commands(self):
        for paragraph in (
            "Eğim\n: kaybın türevi\n",
            "Kaynak: ders notu\nTable: Eğim\n",
            "$$a\n:= 1$$\n",
            "|a - y|\n: mutlak hata\n",  # one line with a bar is no table
            "P(a|b)\n: koşullu olasılık\n",
        ):
            for above in "", OLD_TABLE:
                line = above.count("\n") + 2
                self.assert_refused(page(above + paragraph), f"{line}: update would lose")
        touching = page(f"{OLD_TABLE[:-1]}Eğim\n: kaybın türevi\n")
        self.assert_refused(indented(touching, "> ", "\r\n"), "6: update would lose")

    def test_a_quarto_div_keeps_its_label(self):
        for gap in "", "\n":
            div = f"::: {{#tbl-egim}}\n{gap}: Eğim\n:::\n"
            self.assert_refused(page(OLD_TABLE + div), "7: .*out of the block")

    def test_it_may_touch_a_table_that_has_no_outer_bars(self):
        old = "\n".join([*OLD_ROWS, ""]).replace("--:", ":--", 1)
        self.assertEqual(self.updated(page(old + CAPTION)), self.updated(page(CAPTION)))

    def test_any_other_last_paragraph_is_no_caption(self):
        for line in "Tablo: Eğim", "**Çizelge 1.**", "table = 3", ":::":
            self.assert_refused(page(f"{OLD_TABLE}{line}\n"), "7: update would lose")

    @unittest.skipUnless(shutil.which("pandoc"), "needs pandoc")
    def test_pandoc_reads_it_as_the_tables_caption(self):
        fresh, tight_pages = self.spacings()
        for text in fresh, *tight_pages:
            html = subprocess.check_output(["pandoc"], input=self.updated(text).encode())
            self.assertIn("<caption>İki kaybın eğimi</caption>", html.decode())
