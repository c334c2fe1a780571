"""Whether a value is a fraction or a percentage.

The lesson's run 1 has 200 of 252 right at epoch 50, and its baseline is 191 of 252.
"""

import re

from .course_notes import CLOSE, NotesTest, block, span
from .support import kayip

NAME = "sinamada kosum=1 tur=50"
SHARE, PERCENT = "0,7937", "79,37"


def macro(name, number):
    return f"\\kayip{{{name}}}{{{number}}}"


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

    def test_basamak_counts_the_decimals_that_are_shown(self):
        for digits, number in (0, "79"), (1, "79,4"), (6, f"{20000 / 252:.6f}"):
            name = f"{NAME} basamak={digits}"
            self.assert_filled("%@", number.replace(".", ","), name=name)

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
