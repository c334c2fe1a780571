"""Whether a value is a fraction or a percentage.

The lesson's run 1 has 200 of 252 right at epoch 50, and its baseline is 191 of 252.
"""

import re
from decimal import Decimal

from kayip.notes.values.forms import as_percentage
from kayip.report.words import Number, numeral

from ...course_notes import CLOSE, NotesTest, block, macro, numbers_in, span
from ...support import kayip

NAME = "sinamada kosum=1 tur=50"
SHARE, PERCENT = "0,7937", "79,37"


class PercentagesTest(NotesTest):
    def assert_filled(self, sentence, *numbers, name=NAME, mark=span, old="0,5"):
        """Each @ in the sentence is a value, and gets the next of the numbers."""
        expected = sentence
        for number in numbers:
            expected = expected.replace("@", mark(name, number), 1)
        page = block("trace --epochs 50") + sentence.replace("@", mark(name, old))
        fresh = self.updated(page, "a.md" if mark is span else "a.tex")
        self.assertEqual(fresh.rpartition(CLOSE)[2][1:], expected)


class BesideASign(PercentagesTest):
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

    def test_nor_is_that_of_a_heading_another_item_a_tag_or_a_comment(self):
        for sentence in (
            *("## Yüzde\n@ tabandır.", "> # Başarı %\r\n> @", "Yüzde\n=====\n@"),
            *("* birim: %\n* @", "- birim: %\n- @", "1. yüzde\n2. @", "* yüzde\n  * @"),
            *("Taban @ {% cite a %}", "{% cite a %} @", "{% if a %}@{% endif %}"),
            *("Taban @ %% not %%", "%% not %% @", "@%%not%%"),
        ):
            self.assert_filled(sentence, "0,7579", name="taban_cizgisi")
        for sentence in r"\subsection*{Yüzde} @", "\\item yüzde\n\\item @":
            self.assert_filled(sentence, SHARE, mark=macro)

    def test_a_sign_in_the_same_heading_item_or_tag_is_its_own(self):
        for sentence in "## Başarı %@\n", "* yüzde\n  @", "yüzde\n*@*", '{% a b="@%" %}':
            self.assert_filled(sentence, PERCENT)
        self.assert_filled(r"\section{Başarı \%@}", PERCENT, mark=macro)

    def test_a_sign_between_two_values_is_the_nearer_ones(self):
        self.assert_filled("@ %@", SHARE, PERCENT)
        self.assert_filled("@% @", PERCENT, SHARE)
        self.assert_filled("%@ @%", PERCENT, PERCENT)

    def test_even_if_the_nearer_one_is_still_blank(self):
        page = f"{block('trace --epochs 50')}{span(NAME)}% {span(NAME, '0,8')}"
        self.assertEqual(numbers_in(self.updated(page)), ["79.37", SHARE])

    def test_basamak_counts_the_decimals_that_are_shown(self):
        for digits, number in (0, "79"), (1, "79,4"), (6, f"{20000 / 252:.6f}"):
            name = f"{NAME} basamak={digits}"
            self.assert_filled("%@", number.replace(".", ","), name=name)

    def test_it_has_the_digits_of_its_table_even_at_a_half(self):
        """One in 160 is 0.00625. As a float, such a half is a little more or less."""
        for correct in range(1, 160, 2):
            in_the_table = Decimal(f"{correct / 160:.4f}")
            percentage = as_percentage(Number(correct / 160, 4), digits=None)
            self.assertEqual(numeral(percentage), str(in_the_table.scaleb(2)))

    def test_a_stored_share_is_stale(self):
        page = self.updated(block("trace --epochs 50")) + "%" + span(NAME, SHARE)
        self.assertEqual(self.status(page), 1)


class AsTyped(PercentagesTest):
    def test_a_share_above_1_is_a_percentage_with_no_sign_beside_it(self):
        baseline = {"name": "taban_cizgisi", "old": "70,0"}
        self.assert_filled("%@–@ arası", "75,79", "75,79", **baseline)
        for sentence in (
            "| Başarı (%) |\n|---|\n| @ |",
            "yüzde yaklaşık @",
            "Yüz aboneden @ tanesi",
        ):
            self.assert_filled(sentence, "75,79", **baseline)
        for sentence in r"\SI{@}{\percent}", r"\%\alert{@}":
            self.assert_filled(sentence, "75,79", mark=macro, **baseline)

    def test_the_edge_is_1(self):
        for old, new in {
            "1,01": PERCENT,
            "1{,}5": "79{,}37",
            "2": "79.37",
            "1,0": SHARE,
            "1": "0.7937",
            "−5,0": SHARE,
        }.items():
            self.assert_filled("@", new, mark=macro, old=old)

    def test_a_small_percentage_stays_one(self):
        for name, old, new in [
            ("cikti cikti=0.01", "50", "1"),
            ("cikti cikti=0.01", "1", "1"),
            ("cikti cikti=0.01 basamak=2", "50,0", "1,00"),
            ("cikti cikti=0.01", "0,5", "0,01"),
            ("cikti cikti=0.1", "1", "0.10"),
        ]:
            page = self.updated(block("gradients") + span(name, old))
            self.assertTrue(page.endswith(span(name, new)), page)

    def test_a_loss_above_1_stays_a_loss(self):
        name = "capraz_kayip cikti=0.99"
        page = self.updated(block("gradients") + "Kayıp (%): " + span(name, "50,0"))
        self.assertTrue(page.endswith(span(name, "4,6052")), page)


class Placeholders(PercentagesTest):
    ASKS = r"\d+: .* not clear: type 50 in it for a percentage, or 0,5 for a fraction$"
    # With one row to train on, a network that flags everyone has none of it right.
    ALL_WRONG = block("trace --epochs 1 --rows 1 --output-bias 30 --loss squared-error")

    def assert_asks(self, sentence, mark=span, old="0,0"):
        page = block("outlier --bare") + sentence.replace("@", mark("taban_cizgisi", old))
        self.assert_refused(page, self.ASKS, "a.md" if mark is span else "a.tex")

    def test_near_a_sign_each_is_asked_about(self):
        for old in "", "0", "0,0", "0.00":
            self.assert_asks("| Başarı (%) |\n|---|\n| @ |", old=old)

    def test_the_sign_may_be_anywhere_in_the_paragraph(self):
        for sentence in (
            *("%70–@ arası", "@, yüzde olarak", "Başarı YÜZDESİ\nşöyle:\n@"),
            *("yu\u0308zdenin @", "> Oran (%):\r\n> - a\r\n> - @"),
            span("taban_cizgisi", "%70") + "–@",
        ):
            self.assert_asks(sentence)
        for sentence in r"\SI{@}{\percent}", "Oran (\\%)\n% yorum\n@":
            self.assert_asks(sentence, macro)

    def test_or_in_a_table_with_empty_lines_or_its_caption(self):
        table = "| a |\n|--:|\n| @ |"
        for sentence in (
            "<table><tr><th>%</th></tr>\n\n<tr><td>@</td></tr></table>",
            f"{table}\n\nTable: Başarı (%)",
            f": Başarı (%)\n\n{table}",
        ):
            self.assert_asks(sentence)
        for sentence in (
            "\\begin{tabular}{r}\n\\% \\\\\n\n@\n\\end{tabular}",
            "\\begin{table*}\\begin{tabularx}@\\end{tabularx}\n\n\\caption{\\%}",
        ):
            self.assert_asks(sentence, macro)

    def test_with_no_such_sign_it_is_a_fraction(self):
        for sentence in (
            *("%5\n\n@\n \n%5", "> %5\r\n>\r\n> @", "`%` @", "| `%` |\n|---|\n| @ |"),
            *("Bu yüzden @", "yeryüzde @", "@ <!-- % -->", "@\n\n: %5"),
            *("<table>%</table>\n\n@", "</table>%\n\n@", "| % |\n|---|\n\n@"),
        ):
            self.assert_filled(sentence, SHARE, old="0,0")
        for sentence in (
            *("@ % yüzde 5", "% yorum\n@", "% kayip yüzde kaç\n@", r"\url{a%20b} @"),
            *("\\%\n% yorum\n\n@", "\\begin{table}\\%\\end{table}\n\n@"),
        ):
            self.assert_filled(sentence, SHARE, mark=macro, old="0,0")
        page = "% kayip outlier\n% /kayip\n" + macro("taban_cizgisi", "0")
        self.assertTrue(self.updated(page, "a.tex").endswith("{0.7579}"))

    def test_with_a_sign_beside_it_is_a_percentage(self):
        self.assert_filled("%@", PERCENT, old="0,0")

    def test_what_is_no_share_is_not_asked_about(self):
        self.assert_filled("%5 ve @", "20", name="yakalanan kosum=1 tur=50", old="0")

    def test_a_true_zero_that_kayip_wrote_is_current(self):
        start, name = f"{self.ALL_WRONG}Başarı (%): ", "egitimde kosum=1"
        for old, new in ("0,5", "0,0000"), ("50,0", "0,00"):
            page = self.updated(start + span(name, old))
            self.assertTrue(page.endswith(span(name, new)), page)
        self.assert_refused(start + span(name, "0,0"), self.ASKS)

    def test_a_share_that_only_rounds_to_zero_is_not_taken_for_one(self):
        start, name = block("gradients") + "Çıktı (%): ", "cikti cikti=0.1 basamak=0"
        self.assert_refused(start + span(name, "0"), self.ASKS)
        self.assert_refused(start + span(name, "0,5"), "4: .* is 0, .* raise its basamak")


class OnlyAShare(NotesTest):
    QUICK = "--epochs 1 --runs 2 --rows 30"
    ROWS = (  # a section, the words that pick one of its rows, and the shares in it
        ("gradients", "cikti=0.5", "cikti"),
        ("gradients", "r=1", ""),
        ("gradients", "egitim_sayisi=30", "taban_cizgisi"),
        ("compare", "kayip=kare_hata kosum=1", "dogrulama sinama"),
        (
            "compare",
            "aday_sayisi=2",
            "taban_cizgisi agin_sayisi ikinci_kosum secim_en_dusuk secim_en_yuksek",
        ),
        ("trace", "kosum=1 tur=1", "egitimde sinamada"),
        ("trace", "kosum=1 son_tur=1", "tepe_sinama son_sinama"),
        ("errors", "kayip=kare_hata kosum=1", "en_buyuk"),
        ("stop", "kural=bedel kosum=1", "sinamada"),
        ("stop", "kacirma_bedeli=3", ""),
        ("repeat", "olcut=dogru", ""),
        ("outlier", "carpan=1", ""),
        ("history", "kayip=kare_hata kosum=1", "egitimde dogrulamada sinamada"),
    )

    def headings(self, table, row):
        """All those of the row, from the error that lists them."""
        error = kayip("check", self.save(table + span("yok"))).stderr
        wanted = set(re.findall(r"(\w+)=", row))
        lists = (words.split() for words in error.split(": use ")[1].split("; or "))
        return next(headings for headings in lists if wanted <= set(headings))

    def test_any_other_number_beside_a_sign_is_an_error(self):
        for section, row, shares in self.ROWS:
            table = block(f"{section} {self.QUICK}")
            headings = self.headings(table, row)
            values = "".join(f"%{span(f'{name} {row}')}\n" for name in headings)
            errors = kayip("check", self.save(table + values)).stderr
            refused = re.findall(r"(\S+) is no share", errors)
            of_words = {"kayip", "secilen_kayip", "kural", "olcut"}
            self.assertEqual(errors.count("\n"), len(headings) - len(shares.split()))
            self.assertCountEqual(set(headings) - {*refused, *of_words}, shares.split())

    def test_wherever_the_sign_stands_and_whatever_the_value_holds(self):
        table = block("repeat --runs 3 --epochs 2 --rows 30")
        mean = "capraz tur=2 olcut=dogru"
        for sentence in (
            "%" + span(mean),
            "yüzde " + span(f"{mean} basamak=2", "0,5"),
            span(mean, "50%"),
            f"%**{span(mean, '18133')}**",  # as 1.7 wrote it
        ):
            self.assert_refused(table + sentence, "4: capraz is no share .* take away")
