"""A message names an included block by its own file and line.

With seed 42 the listing's baseline is 0.7578, and with the lesson's seed 0.7579.
"""

import textwrap
from unittest import mock

from kayip.command import files

from ...support import kayip
from ..site_and_book import INPUT, OTHER_TEX_TABLE, TEX_TABLE, IncludingTest, tex_baseline


class AFaultThere(IncludingTest):
    def test_it_is_given_at_its_own_line_and_once_for_a_course(self):
        for table, error in [
            ("\n% kayip trce\n% /kayip\n", ":2: no section 'trce'"),
            ("\n% kayip outlier --part 9\n% /kayip\n", ":2: "),
            ("\n% kayip trace --step 1e300\n% /kayip\n", ":2: training diverged"),
            ("\n% bozuk.svg\n", ":2: ../bozuk.svg: no section 'trce'"),
            (f"ş\n{OTHER_TEX_TABLE}".encode("cp1254"), ": the file is not UTF-8"),
        ]:
            in_the_book = {"tablo.tex": table}
            in_the_book["bozuk.svg"] = '<svg data-kayip-arguments="trce">'
            path = self.including(INPUT + tex_baseline(), in_the_book)
            other = self.save(INPUT + tex_baseline(), "b.tex", path.parent)
            included = path.parents[1] / "tablo.tex"
            self.assert_stops(path, f"{included}{error}")
            named = f"{path.parent}/../tablo.tex"
            self.assert_fails(kayip("check", path, other, named), 2, named + error)

    def test_two_values_on_one_line_still_have_an_error_each(self):
        both = tex_baseline().replace("\n", " ") + tex_baseline()
        path = self.including(TEX_TABLE + INPUT + both, {"tablo.tex": OTHER_TEX_TABLE})
        first, second = kayip("check", path).stderr.splitlines()
        self.assertIn("gives 0,7578", first)
        self.assertEqual(second, first)

    def test_a_block_that_is_commented_out_holds_back_a_value(self):
        table = textwrap.indent(OTHER_TEX_TABLE.replace("\n", "\n1 & 2\n", 1), "% ")
        path = self.including(TEX_TABLE + INPUT + tex_baseline(), {"tablo.tex": table})
        self.assert_stops(path, "the block that ends on line 3 of ../tablo.tex is comm")
        self.edit(path, tex_baseline(), tex_baseline("0,7579"))
        self.assert_becomes(path, "0,7579")

    def test_a_file_over_the_limit_is_refused_only_if_it_has_marks(self):
        coordinates = "(1, 2)\n" * 2000
        with mock.patch.object(files, "LIMIT", len(coordinates) - 1):
            self.assert_is_no_source(INPUT, {"tablo.tex": coordinates})
            table = OTHER_TEX_TABLE + coordinates
            path = self.including(INPUT + tex_baseline(), {"tablo.tex": table})
            self.assert_stops(path, "tablo.tex: the file is over the limit")


class SourcesThatDiffer(IncludingTest):
    def test_the_advice_fits_a_block(self):
        table = "\n" + OTHER_TEX_TABLE.replace(" --id u", "")
        path = self.including(TEX_TABLE + INPUT + tex_baseline(), {"tablo.tex": table})
        self.assert_stops(
            path,
            "with --seed 42, the `outlier` block on line 2 of ../tablo.tex gives 0,7578. "
            "If that is a slip, mend the settings in a marker. "
            "To choose one, add --id NAME to its marker, and id=NAME to the value's name",
        )

    def test_of_two_blocks_with_one_id_one_must_change(self):
        table = OTHER_TEX_TABLE.replace("--id u", "--id t")
        path = self.including(
            TEX_TABLE + INPUT + tex_baseline(more="id=t"), {"tablo.tex": table}
        )
        self.assert_stops(
            path,
            "block on line 1 gives 0,7579; ",
            "block on line 1 of ../tablo.tex gives 0,7578. ",
            "To choose one, change the --id of one of the blocks that share the id t, ",
        )
        self.edit(path, "--id t", "--id ilk")
        self.edit(path, "id=t", "id=ilk")
        self.assert_becomes(path, "0,7579")

    def test_two_blocks_with_one_id_fill_the_value_if_they_agree(self):
        path = self.including(
            TEX_TABLE + INPUT + tex_baseline(more="id=t"), {"tablo.tex": TEX_TABLE}
        )
        self.assert_becomes(path, "0,7579")


class AfterAnUpdate(IncludingTest):
    EMPTY_BLOCK = "% kayip code relu\n% /kayip\n"  # which moves the lines below it

    def line_of_the_table(self, path):
        lines = path.read_text("utf-8").split("\n")
        return lines.index(OTHER_TEX_TABLE.split("\n")[0]) + 1

    def test_a_values_source_is_named_by_the_line_that_it_now_has(self):
        table = self.EMPTY_BLOCK + OTHER_TEX_TABLE
        for named in "bolum", ".":
            text = self.EMPTY_BLOCK + TEX_TABLE + INPUT + tex_baseline(more="id=u")
            book = self.including(text, {"tablo.tex": table}).parents[1]
            printed = self.output("update", book / named)
            line = self.line_of_the_table(book / "tablo.tex")
            self.assertEqual(line == 3, named == "bolum")
            self.assertIn(f"`outlier` block on line {line} of ../tablo.tex\n", printed)

    def test_a_value_that_is_left_names_its_included_blocks(self):
        table = (
            self.EMPTY_BLOCK + self.written(OTHER_TEX_TABLE, "a.tex") + "% sekil/b.svg"
        )
        text = self.written(TEX_TABLE, "a.tex") + INPUT + tex_baseline("0,7579")
        book = self.including(text, {"tablo.tex": table}).parents[1]
        for command in "check", "update", "check":
            notes = kayip(command, book).stderr
            line = self.line_of_the_table(book / "tablo.tex")
            self.assertIn(
                f". Among its sources: the `outlier` block on line {line} "
                "of ../tablo.tex\n",
                notes,
            )
