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
OF_WORDS = {"kayip", "kural", "olcut"}  # the columns that only choose a row


class PercentagesTest(NotesTest):
    def assert_filled(
        self, sentence, *numbers, name=NAME, mark=span, old="0,8", command="update"
    ):
        """Each @ in the sentence is a value, and gets the next of the numbers."""
        expected = sentence
        for number in numbers:
            expected = expected.replace("@", mark(name, number), 1)
        page = block("trace --epochs 50") + sentence.replace("@", mark(name, old))
        fresh = self.updated(page, "a.md" if mark is span else "a.tex", command)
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

    def test_the_sign_of_a_heading_another_item_a_tag_or_a_comment_is_not_its_own(self):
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

    def test_a_sign_is_the_nearer_values_even_if_that_is_still_blank(self):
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
            self.assert_filled("@", new, mark=macro, old=old, command="update --accept")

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
    TABLE = block("outlier --bare --decimal-comma")
    ASKS = (
        r"\d+: `taban_cizgisi`: .* this value's form is not clear: "
        "type {} for a percentage, or {} for a fraction$"
    )
    # With one row to train on, a network that flags everyone has none of it right.
    ALL_WRONG = block("trace --epochs 1 --rows 1 --output-bias 30 --loss squared-error")

    def assert_asks(self, sentence, mark=span, old="0,5", offers=("75,79", "0,7579")):
        page = self.TABLE + sentence.replace("@", mark("taban_cizgisi", old))
        message = self.ASKS.format(*map(re.escape, offers))
        self.assert_refused(page, message, "a.md" if mark is span else "a.tex")

    def test_each_is_asked_about_with_the_numbers_as_they_would_stand(self):
        for old in "", "0", "0,0", "0,5":
            self.assert_asks("| Sınama (%) |\n|---|\n| @ |", old=old)
        for old in "0.00", "0.5":
            self.assert_asks("%70–@", old=old, offers=("75.79", "0.7579"))
        self.assert_asks(r"\%70–$@$", macro, "0{,}5", ("75{,}79", "0{,}7579"))

    def test_the_sign_may_be_anywhere_in_the_pages_prose(self):
        for sentence in (
            *("%70–@", "@, yüzde olarak", "Başarı YÜZDESİ\nşöyle:\n@", "@\n\n\nSon: %5"),
            *("yu\u0308zdenin @", "> Oran (%):\r\n> - a\r\n> - @"),
            *("## Doğruluk (%)\n\n- @", "Notun %20'si. Taban @."),
            "| a |\n|--:|\n| @ |\n\nTable: Başarı (%)",
            "<!-- kayip outlier --bare -->\nTable: Pay (%)\n<!-- /kayip -->\n\n@",
            span("taban_cizgisi", "%70") + "–@",
        ):
            self.assert_asks(sentence)
        for sentence in "## Doğruluk (%)\n\n- @", "Notun %20'si. Taban @.":
            self.assert_asks(sentence, old="")
        for sentence in r"\SI{@}{\percent}", r"\%\alert{@}", "@\n\n\\caption{\\%}":
            self.assert_asks(sentence, macro)

    def test_with_no_such_sign_it_is_a_fraction(self):
        for sentence in (
            *("Taban @.", "`%` @", "| `%` |\n|---|\n| @ |"),
            *("Bu yüzden @", "yeryüzde @", "@ <!-- % -->"),
        ):
            self.assert_filled(sentence, SHARE, old="0,5")
        page = self.updated(f"{self.TABLE}Taban {span('taban_cizgisi')}.")
        self.assertEqual(numbers_in(page), ["0,7579"])
        for sentence in (
            *("@ % yüzde 5", "% yorum\n@", "% kayip yüzde kaç\n@", r"\url{a%20b} @"),
        ):
            self.assert_filled(sentence, SHARE, mark=macro, old="0,0")

    def test_that_of_an_address_or_a_size_is_no_prose(self):
        for markup in (
            *("![](a%20b.png){width=80%}", "<https://example.org/y%C3%BCzde>"),
            *('<img src="a.png" height="12.5%">', '<p style="max-width: 50%">'),
        ):
            self.assert_filled(f"@\n\n{markup}", SHARE, old="0,5")
            self.assert_asks(f"@\n\n{markup}%5")
        self.assert_asks("[%5](a.html) @")

    def test_the_sign_of_a_marker_or_a_block_is_no_prose(self):
        page = "% kayip outlier\n% /kayip\n" + macro("taban_cizgisi", "")
        self.assertEqual(numbers_in(self.updated(page, "a.tex")), ["0.7579"])
        page = self.written(block("outlier --format tikz"))
        self.assertIn("% needs", page)
        self.assertEqual(
            numbers_in(self.updated(page + span("taban_cizgisi"))), ["0.7579"]
        )

    def test_any_other_typed_number_decides(self):
        for old in "0,8", "0,05", "0,50", "1,0":
            self.assert_filled("Notun %20'si. Taban @.", SHARE, old=old)

    def test_with_a_sign_beside_it_is_a_percentage(self):
        self.assert_filled("%@", PERCENT, old="0,5")

    def test_what_is_no_share_is_not_asked_about(self):
        self.assert_filled("%5 ve @", "20", name="yakalanan kosum=1 tur=50", old="0")

    def test_one_that_holds_its_true_fraction_is_current(self):
        start = self.updated(block("gradients")) + "Çıktı (%): "
        for name, true in ("cikti=0.5 basamak=1", "0,5"), ("cikti=0.1 basamak=0", "0"):
            self.assertEqual(self.status(start + span(f"cikti {name}", true)), 0)
            page = self.updated(start + span(f"cikti {name}", "0,8"))
            self.assertEqual(numbers_in(page), [true])

    def test_a_true_zero_keeps_its_form(self):
        start, name = f"{self.ALL_WRONG}Başarı (%): ", "egitimde kosum=1"
        for old, new in ("0,8", "0,0000"), ("50,0", "0,00"):
            self.assertEqual(numbers_in(self.updated(start + span(name, old))), [new])
        self.assert_refused(start + span(name, "0,0"), "4: .* 0,00 for a .* 0,0000 for")

    def test_nothing_is_asked_if_both_forms_are_the_same(self):
        page = f"{self.ALL_WRONG}Başarı (%): {span('egitimde kosum=1 basamak=1')}"
        self.assertEqual(numbers_in(self.updated(page)), ["0.0"])

    def test_sources_that_differ_come_first_even_in_one_form_only(self):
        start = f"{self.TABLE}{block('outlier --seed 42')}Başarı (%): "
        for name, offers in {
            "taban_cizgisi": "0,7579 or 75,79; .* 0,7578 or 75,78",
            "taban_cizgisi basamak=2": "0,76 or 75,79; .* 0,76 or 75,78",
        }.items():
            self.assert_refused(start + span(name), f"7: .* sources differ .* {offers}")

    def test_a_missing_figure_is_reported_before_the_form_is_asked_about(self):
        page = f"{self.TABLE}![](yok.svg) %70–{span('taban_cizgisi')}"
        self.assert_refused(
            page, "4: `taban_cizgisi`: the picture 'yok.svg' on line 4 cannot be found"
        )

    def test_one_run_lists_every_value_that_needs_an_answer(self):
        values = f"{span(NAME)} ve {span('taban_cizgisi')}\n{span(NAME, '0,5')}"
        done = kayip("update", self.save(f"{block('trace --epochs 50')}# %\n\n{values}"))
        self.assertEqual(
            re.findall(r":(\d): .* type (\S+)", done.stderr),
            [("6", "79.37"), ("6", "75.79"), ("7", "79,37")],
        )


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
        ("repeat", "olcut=dogru tur=1", ""),
        ("outlier", "carpan=1", ""),
        ("history", "kayip=kare_hata kosum=1", "egitimde dogrulamada sinamada"),
    )

    def headings(self, table, row):
        """All those of the row, from the error that lists them."""
        error = kayip("check", self.save(table + span("yok"))).stderr
        wanted = set(re.findall(r"(\w+)=", row))
        offered = re.search(r": use (.*)\. If the value", error)[1]
        lists = (words.split() for words in offered.split("; or "))
        return next(headings for headings in lists if wanted - OF_WORDS <= set(headings))

    def test_any_other_number_beside_a_sign_is_an_error(self):
        for section, row, shares in self.ROWS:
            table = block(f"{section} {self.QUICK}")
            headings = self.headings(table, row)
            values = "".join(f"%{span(f'{name} {row}')}\n" for name in headings)
            errors = kayip("check", self.save(table + values)).stderr
            refused = re.findall(r"(\S+) is no share", errors)
            self.assertEqual(errors.count("\n"), len(headings) - len(shares.split()))
            self.assertCountEqual(set(headings) - set(refused), shares.split())

    def test_wherever_the_sign_stands_and_whatever_the_value_holds(self):
        table = block("repeat --runs 3 --epochs 2 --rows 30")
        mean = "capraz tur=2 olcut=dogru"
        for sentence in (
            "%" + span(mean),
            "yüzde " + span(f"{mean} basamak=2", "0,5"),
            span(mean, "50%"),
            f"%**{span(mean, '18133')}**",  # as 1.7 wrote it
        ):
            self.assert_refused(
                table + sentence, f"4: `{mean}.*`: capraz is no share .* take away"
            )
