"""Numbers in sentences."""

import re

from kayip.report.words import Number, numeral

from ...course_notes import CLOSE, NotesTest, block, span
from ...support import golden, kayip

PEAK = "sinamada kosum=1 tur=50"


class ValuesTest(NotesTest):
    def after(self, blocks, prose, name="notes.md"):
        """The prose below these blocks, once it is updated."""
        text = "".join(map(block, blocks)) + prose
        return self.updated(text, name).rpartition(CLOSE)[2][1:]


class Values(ValuesTest):
    def test_names_are_the_text_formats(self):
        for name, number in {
            PEAK: "0.7937",
            "yakalanan tur=200 kosum=2": "25",
            "sınamada koşum = 2 tur=10": "0.7817",
            "kare_egim cikti=0.99": "0.0196",
            "oran cikti=0,5": "2.0",
            "kare_egim r=10": "20.0000",
            "sinama kayip=kare_hata tur=25 kosum=1": "0.7619",
            "taban_cizgisi": "0.7579",
            "mutlak_uydurma carpan=100": "17.04",
        }.items():
            blocks = ["gradients outlier", "trace", "compare --format text"]
            self.assertEqual(self.after(blocks, span(name)), span(name, number))

    def test_the_mark_that_is_there_stays(self):
        for option, old, new in [
            ("", "0,1", "0,7937"),
            ("", " 0.1\n", " 0.7937\n"),
            ("", "1", "0.7937"),
            ("--decimal-comma", "", "0,7937"),
            ("--decimal-comma", "0.1", "0.7937"),
        ]:
            self.assertEqual(
                self.after([f"trace {option}"], span(PEAK, old)), span(PEAK, new)
            )
        name, blocks = "fark tur=100 olcut=dogru", ["repeat --runs 2"]
        for old, new in ("", "-0.50"), ("−9,0", "−0,50"):
            self.assertEqual(self.after(blocks, span(name, old)), span(name, new))

    def test_latex(self):
        for old, new in {
            "\\kayip{%s}{}": "0.7937",
            "$\\kayip{%s}{0{,}1}$": "0{,}7937",
            "5\\%% \\\\\\kayip {%s}\n {0,1} %% yorum": "0,7937",
            "\\url{a%%20b} \\verb|%%| \\kayip{%s}{0,1}": "0,7937",
        }.items():
            for name in PEAK, "sinamada %yorum\n  kosum=1\n tur=50":
                prose = old % name
                start, end = (
                    prose.rindex("{0{") if "{," in old else prose.rindex("{"),
                    prose.rindex("}"),
                )
                expected = f"{prose[: start + 1]}{new}{prose[end:]}"
                self.assertEqual(self.after(["trace"], prose, "a.tex"), expected)

    def test_wherever_prose_is(self):
        broken = '<span\n> data-kayip="sinamada\n> kosum=1 tur=50" class="x">@</span>'
        for prose in (
            "- a {0} ve {0}'ye\n    - {0}\n\n      {0}\n",
            "| a | b |\n|---|---|\n| ` | {0} |\n| ` | {0} |\n",
            "# {0} `\n`a` {0} <!-- b --> {0}\n",
            "a `\n    # b ` {0} `\n",
            "!!! note\n\n    {0}\n\n[^1]: a\n\n    {0}\n",
            "a\n    {0}\n\n    kod\n{0}\n",
            "\\` {0} \\`\n\n` {0}\n\n`\n",
            "<div>\n    {0}\n</div>\n\n<pre>\n</pre> {0}\n",
            f"> a {broken}\r\n".replace("\n> d", "\r\n> d"),
            f"<span data-kayip='{PEAK}'>@</span>",
        ):
            text = prose.format(span(PEAK, "@"))
            self.assertEqual(
                self.after(["trace"], text.replace("@", "0,1")),
                text.replace("@", "0,7937"),
            )

    def test_in_code_it_is_an_example(self):
        markdown = [
            "`{}`",
            "`` ` {}\n``",
            "```\n{}\n```",
            "    {}",
            "- a\n\n      {}",
            "\\{}",
        ]
        markdown += [
            "a <code>{}</code>",
            "<pre>\n\n{}\n</pre>",
            "<!-- a\n\n{} -->",
            "a <!-- {} -->",
            "a <code>{}",
        ]
        for example in markdown:
            prose = example.format(span("yok", "0,1"))
            self.assertEqual(self.after(["gradients"], prose), prose)
        for example in (
            "\\verb|%s|",
            "%% %s",
            "\\lstinline[a]{%s}",
            "\\begin{verbatim}%s\\end{verbatim}",
        ):
            prose = example % "\\kayip{yok a=1}{0,1}"
            self.assertEqual(self.after(["gradients"], prose, "a.tex"), prose)

    def test_a_teachers_own_macro_is_no_value(self):
        prose = "\\newcommand{\\kayip}[2]{#2} \\kayip{} \\kayip{\\theta} \\kayip{a}{0}"
        self.assertEqual(self.after(["gradients"], prose, "a.tex"), prose)

    def test_each_change_is_printed_with_its_line(self):
        path = self.save(
            block("trace") + f"{span(PEAK, '0,1')}\n\n{span('taban_cizgisi')}"
        )
        changes = [f"{PEAK}: 0,1 -> 0,7937", "taban_cizgisi: (empty) -> 0.7579"]
        done = kayip("check", path)
        self.assertEqual(done.returncode, 1)
        for line, change in zip((4, 6), changes):
            self.assertIn(f"{path}:{line}: stale value {change}\n", done.stdout)
        printed, text = self.output("update", path), path.read_text("utf-8")
        last = text.count("\n") + 1
        lines = [
            f"{path}:{n}: updated {change}, from the `trace` block on line 1"
            for n, change in zip((last - 2, last), changes)
        ]
        self.assertEqual(printed.splitlines(), [f"{path}:1: updated", *lines])
        self.assertEqual(self.status(text.replace(">0,7937<", ">0,7000<")), 1)
        self.assertEqual(self.status(text.replace(">0,7937<", ">0,7938<")), 2)

    def test_errors_give_the_line_and_what_would_work(self):
        for name, message in {
            "sinama tur=50": "no block has .* taban_cizgisi; or kosum tur egt_kayip",
            "sinamada kosum": "no row has kosum= in .*: use kosum=1.2$",
            "sinamada kosum=1 tur=51": (
                r"no row has tur=51 .*: use tur=10\|25\|50\|100\|200$"
            ),
            "sinamada tur=50": r"2 rows fit this value in .*: add kosum=1\|2$",
            "sinamada": (
                r"10 rows fit this value in .*: add kosum=1\|2 and tur=10\|25\S*$"
            ),
            "taban_cizgisi tur=5": "no block has",
            "": "no block has",
        }.items():
            self.assert_refused(block("trace") + span(name), f"4: `{name}`: {message}")
        for prose, message in {
            span(PEAK, "yaklaşık 0,79"): "a value holds one number",
            span(PEAK, "<b>0,79</b>"): "a value holds one number.*<span",
            span(PEAK, "0,79")[:-1]: "a value holds one number",
            f'[0,79]{{data-kayip="{PEAK}"}}': "only a <span> is read",
            f'[0,79]{{kayip="{PEAK}"}}': "only a <span> is read",
            f'**[0,79]{{kayip="{PEAK}"}}**': "only a <span> is read",
            f'[**0,79** TL]{{.sayi kayip="{PEAK}"}}': "only a <span> is read",
            f"~~x[0,79]{{kayip='{PEAK}'}}~~": "only a <span> is read",
            "*[0,79]{kayip=taban_cizgisi}*": "only a <span> is read",
            "_[0,79]{kayip=taban_cizgisi}_": "only a <span> is read",
            span(PEAK, "0,79").replace("span", "b"): "only a <span> is read",
            "<span data-kayip=taban_cizgisi>0,7</span>": "a value's name .* quotes",
            "<span data-kayip=“taban_cizgisi”>0,7</span>": ".* straight quotes",
            f"\\kayip{{{PEAK}}}": r"a value holds one number.*\\kayip",
            "\\kayip{sinamada}{0,1}": "`sinamada`: 10 rows",
            f"```\n{span(PEAK)}": "code that is never closed",
        }.items():
            self.assert_refused(block("trace") + prose, f"4: {message}")
        self.assert_refused(span(PEAK), f"1: `{PEAK}`: this page has no table or figure")
        for name, message in {
            "kayip sinamada=0.7937 tur=50 kosum=1": "column of numbers",
            "sinamada tur=0": r"tur=1\|2\|3\|\.\.\.\|50$",
        }.items():
            self.assert_refused(
                block("history --epochs 50") + span(name), f"4: .*{message}"
            )

    def test_an_error_names_each_block_that_was_read(self):
        blocks = block("trace --epochs 2,4") + block("stop --epochs 4")
        for name, message in {
            "yakalanan kosum=1 tur=3": "no row has tur=3 in the `trace` block on line 1: "
            ".*; no row has tur=3 in the `stop` block on line 4: ",
            "egt_kayip tur=2": "2 rows fit this value in the `trace` block on line 1: ",
        }.items():
            self.assert_refused(blocks + span(name), f"7: `{name}`: {message}")


class Headlines(ValuesTest):
    def numbers(self, blocks, names):
        prose = self.after(blocks, " ".join(map(span, names)))
        return re.findall(">([^< ]+)<", prose)

    def test_every_number_in_the_lessons_sentences_has_a_name(self):
        run = ["ilk_kayip", "son_kayip", "tepe_turu", "tepe_sinama", "son_tur"]
        run += ["son_sinama", "ilk_yakalanan", "son_yakalanan", "tepe_yakalanan"]
        names = [f"{part}_sayisi" for part in ("egitim", "dogrulama", "sinama")]
        names += ["taban_cizgisi", "gercek_etiket", "aday_sayisi", "secilen_tur"]
        names += ["taban_cizgisi", "agin_sayisi", "ikinci_kosum", "kosum_farki"]
        names += ["secim_en_dusuk", "secim_en_yuksek", "secim_farki", "supheli_sayisi"]
        names += [f"{name} kosum={number}" for number in (1, 2) for name in run]
        lines = golden("gradients", "compare", "trace").splitlines()
        sentences = " ".join(line for line in lines if not re.search(r"\S   ", line))
        expected = re.findall(r"\d+(?:\.\d+)?", re.sub(r"kosum \d:", "", sentences))
        self.assertEqual(self.numbers(["gradients compare trace"], names), expected)

    def test_the_other_sections_numbers(self):
        blocks = ["outlier", "repeat --runs 2 --epochs 1", "errors", "stop"]
        expected = {
            "okuma_sayisi": "9",
            "kosum_sayisi": "2",
            "kacirma_bedeli": "3",
            "tur kural=son_tur kosum=1": "200",
            "tur kural=bedel kosum=1": "152",
            "0,9-0,99 kayip=kare_hata kosum=2 tur=100": "2",
            "en_buyuk kayip=kare_hata kosum=2 tur=100": "0.9098",
        }
        self.assertEqual(self.numbers(blocks, expected), list(expected.values()))

    def test_a_sentence_that_leaves_a_number_out_still_gives_it(self):
        blocks = ["compare trace --epochs 25 --loss squared-error"]
        self.assertEqual(
            self.numbers(blocks, ["tepe_turu kosum=1", "secim_farki"]), ["25", "0"]
        )

    def test_in_latex(self):
        prose = r"\kayip{kosum_farki}{@} \kayip{kosum\_farkı}{@} \kayip{koşum_farkı}{@}"
        found = self.after(["compare"], prose.replace("@", "0"), "a.tex")
        self.assertEqual(found, prose.replace("@", "7"))

    def test_rounding_is_from_the_exact_number(self):
        expected = {
            "egitimde kosum=1 tur=200 basamak=2": "0.86",
            "kare_egim basamak=0 r=10": "20",
            "taban_cizgisi basamak=6": f"{191 / 252:.6f}",
            "tepe_sinama kosum=1 basamak=12": f"{200 / 252:.12f}",
            "ilk_kayip kosum=2 basamak=3": "0.499",  # though the table has 0.4995
        }
        self.assertEqual(
            self.numbers(["gradients trace"], expected), [*expected.values()]
        )

    def test_an_exact_tie_goes_to_the_even_digit(self):
        expected = {"kare_kayip r=0.5 basamak=1": "0.2", "r r=0.5 basamak=0": "0"}
        self.assertEqual(self.numbers(["gradients"], expected), [*expected.values()])
        ties = [numeral(Number(eighths / 8, 2)) for eighths in (1, 3)]
        self.assertEqual(ties, ["0.12", "0.38"])

    def test_a_part_or_a_figure_gives_the_whole_sections_values(self):
        names = ["oran r=10", "oran cikti=0.99", "egitim_sayisi"]
        for options in "--part 1 --bare", "--format tikz", "--format tikz --part 3":
            found = self.numbers([f"gradients {options}"], names)
            self.assertEqual(found, ["20.0", "50.5", "300"])

    def test_a_wrong_name_lists_those_that_would_work(self):
        both = "--loss cross-entropy --loss squared-error"
        for arguments, name, message in [
            (
                "compare",
                "kosum_fark",
                r".*; or aday_sayisi .* kosum_farki .* secim_farki\. If the",
            ),
            ("trace", "tepe", ".*; or supheli_sayisi; or .* tepe_turu tepe_sinama "),
            ("trace", "tepe_turu", r"2 rows fit this value in .*: add kosum=1\|2$"),
            (f"trace {both}", "son_tur kosum=1", r"2 rows .*add kayip=\S+$"),
            ("trace", "supheli_sayisi basamak=13", "basamak must be from 0 to 12"),
            ("trace", "supheli_sayisi basamak=-1", "basamak must be"),
            ("code relu", "taban_cizgisi", "this page has no table or figure"),
        ]:
            quick = "" if arguments == "code relu" else " --epochs 1,2 --rows 30"
            self.assert_refused(
                block(arguments + quick) + span(name), f"4: `{name}`: {message}"
            )


class TheNamesThatAnErrorOffers(NotesTest):
    def offered(self, table):
        error = kayip("update", self.save(table + span("yanlis"))).stderr
        names = re.search(r": use (.*)\. If the value", error)[1]
        return names.replace("; or ", " ").split()

    def test_no_column_of_words_is_among_them(self):
        names = self.offered(block("compare --epochs 1"))
        self.assertLessEqual({"sinama", "secilen_tur"}, set(names))
        self.assertEqual({"kayip", "secilen_kayip"} & set(names), set())

    def with_its_row(self, table, name):
        """With the first cell that the error offers for each heading."""
        error = kayip("check", self.save(table + span(name))).stderr
        advice = re.search(r"rows fit this value .*?: add ([^;]*)", error)
        cells = re.findall(r"\S+?=[^|\s]+", advice[1]) if advice else []
        return " ".join([name, *cells])

    def test_each_gets_a_number_once_its_row_is_chosen_as_advised(self):
        for section in "compare", "trace", "errors", "stop", "repeat", "outlier":
            table = block(f"{section} --epochs 1,2 --runs 2")
            names = [self.with_its_row(table, name) for name in self.offered(table)]
            page = self.updated(table + "\n".join(map(span, names)))
            self.assertGreater(len(names), 3)
            self.assertNotIn("></span>", page)
