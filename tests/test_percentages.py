"""A value beside a percent sign. The lesson's run 1 has 200 of 252 right at epoch 50."""

from .course_notes import CLOSE, NotesTest, block, span

NAME = "sinamada kosum=1 tur=50"
SHARE, PERCENT = "0,7937", "79,37"


def macro(name, number):
    return f"\\kayip{{{name}}}{{{number}}}"


class Percentages(NotesTest):
    def assert_filled(self, sentence, *numbers, name=NAME, mark=span, old="0,0"):
        """Each @ in the sentence is a value, and gets the next of the numbers."""
        expected = sentence
        for number in numbers:
            expected = expected.replace("@", mark(name, number), 1)
        page = block("trace --epochs 50") + sentence.replace("@", mark(name, old))
        fresh = self.updated(page, "a.md" if mark is span else "a.tex")
        self.assertEqual(fresh.rpartition(CLOSE)[2][1:], expected)

    def test_in_markdown(self):
        for sentence in (
            *("%@", "% @", "\\%@", "@%", "@ %", "@\\%", "(%@'lik)", "%&nbsp;@", "@\xa0%"),
            *("yüzde @", "Yüzde@", "YÜZDE  @", "yuzde @", "yu\u0308zde @"),
            *("yüzde\n@", "> yüzde \r\n> @", "- yüzde\n  @"),
            *("%**@**", "**yüzde** _@_", "<b>@</b>%", "$\\%$@"),
            *("50. turda %@", "tur 50 %@", "@% 50. turda", "| 50 | %@ |"),
        ):
            self.assert_filled(sentence, PERCENT)

    def test_in_latex(self):
        for sentence in (
            *(r"\%@", r"\%\,@", r"@~\%", r"$@\%$", r"\%$@$", r"\(@\)\%", "yüzde~@"),
            *(r"\%\textbf{@}", r"\emph{@}\%", r"{\%}@", "yüzde% yorum\n  @"),
        ):
            self.assert_filled(sentence, PERCENT, mark=macro)

    def test_with_the_sign_inside_the_mark(self):
        for mark, forms in [
            (span, ["%#", "#%", "% #", " # % ", "#&nbsp;%"]),
            (macro, [r"\%#", r"#\,\%"]),
        ]:
            for form in forms:
                old, new = form.replace("#", "0,0"), form.replace("#", PERCENT)
                self.assert_filled("@", new, mark=mark, old=old)
        self.assert_filled("@", "%79.37", old="%")
        self.assert_filled(
            "@", r"\%75,79", name="taban_cizgisi", mark=macro, old=r"\%0,0"
        )
        self.assert_refused(block("trace") + span(NAME, "%7%"), "4: a value holds one")

    def test_a_sign_that_is_not_its_own(self):
        for sentence in (
            *("50% @", "50 % @", "50%@", "@ %80'in", "@ % 80", "@%80", "**50**% @"),
            *("yeryüzde @", "yüzdesi @", "yüzde 50, @", "@ yüzde 80", "yüzde\n\n@"),
            *("| % | @ |", "`%`@", "@\n% sonraki satır", "<td>%</td><td>@</td>"),
        ):
            self.assert_filled(sentence, SHARE)
        for sentence in (
            *("@% yorum", "@ % yorum", "söz %\n@", r"50\% @", r"@ \%80", "@\\\\%"),
            *("% yüzde\n@", "\\section{Yüzde}\n@"),
        ):
            self.assert_filled(sentence, SHARE, mark=macro)

    def test_a_sign_between_two_values_is_the_nearer_ones(self):
        self.assert_filled("@ %@", SHARE, PERCENT)
        self.assert_filled("@% @", PERCENT, SHARE)
        self.assert_filled("%@ @%", PERCENT, PERCENT)

    def test_basamak_counts_the_decimals_that_are_shown(self):
        for digits, number in (0, "79"), (1, "79,4"), (6, f"{20000 / 252:.6f}"):
            name = f"{NAME} basamak={digits}"
            self.assert_filled("%@", number.replace(".", ","), name=name)

    def test_a_number_with_one_decimal_gets_none(self):
        page = self.updated(block("gradients") + "%" + span("oran cikti=0.99"))
        self.assertTrue(page.endswith(">5051</span>"), page)  # 100 / (2 × 0.99 × 0.01)

    def test_a_count_is_an_error(self):
        for name in "yakalanan kosum=1 tur=50", "supheli_sayisi basamak=2":
            page = block("trace --epochs 50") + "yüzde " + span(name)
            self.assert_refused(page, r"4: \w+ is a count, and cannot be a percentage")

    def test_a_stored_share_is_stale(self):
        page = self.updated(block("trace --epochs 50")) + "%" + span(NAME, SHARE)
        self.assertEqual(self.status(page), 1)
