"""Numbers in sentences."""

from .support import kayip
from .test_notes import CLOSE, NotesTest

PEAK = "sinamada kosum=1 tur=50"


def block(arguments):
    return f"<!-- kayip {arguments} -->\n{CLOSE}\n"


def span(name, number=""):
    return f'<span data-kayip="{name}">{number}</span>'


class Values(NotesTest):
    def after(self, blocks, prose, name="notes.md"):
        """The prose below these blocks, once it is updated."""
        text = "".join(map(block, blocks)) + prose
        return self.updated(text, name).rpartition(CLOSE)[2][1:]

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

    def test_the_nearest_block_with_the_columns_decides(self):
        name = "egt_kayip kosum=1 tur=25"
        blocks = ["trace", "trace --epochs 25 --loss squared-error", "outlier"]
        self.assertEqual(self.after(blocks, span(name)), span(name, "0.1556"))
        self.assertEqual(self.after([*blocks, "trace"], span(name)), span(name, "0.4341"))
        text = self.updated(block("trace") + span(name) + "\n\n" + block(blocks[1]))
        self.assertIn(span(name, "0.4341"), text)

    def test_the_baseline_follows_the_nearest_block(self):
        first = self.output("gradients --seed 42").split("\n")[0].split()[-1]
        self.assertNotEqual(first, "0.7579")
        found = self.after(
            ["gradients", "outlier --seed 42 --format tikz"], span("taban_cizgisi")
        )
        self.assertEqual(found, span("taban_cizgisi", first))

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
        for old, new in ("", "-0.50"), ("−9,9", "−0,50"):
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
        lines = [f"{path}:{n}: updated {c}" for n, c in zip((last - 2, last), changes)]
        self.assertEqual(printed.splitlines(), [f"{path}:1: updated", *lines])
        self.assertEqual(self.status(text.replace(">0,7937<", ">0,7938<")), 1)

    def test_errors_give_the_line_and_what_would_work(self):
        for prose, message in {
            span(
                "sinama tur=50"
            ): "no block above .* taban_cizgisi; or kosum tur egt_kayip",
            span("sinamada kosum"): "no row has kosum=: use kosum=1.2$",
            span(
                "sinamada kosum=1 tur=51"
            ): r"no row has tur=51: use tur=10\|25\|50\|100\|200$",
            span("sinamada tur=50"): r"2 rows fit this value: add kosum=1\|2$",
            span(
                "sinamada"
            ): r"10 rows fit this value: add kosum=1\|2 and tur=10\|25\S*$",
            span("taban_cizgisi tur=5"): "no block above",
            span(""): "no block above",
            span(PEAK, "yaklaşık 0,79"): "a value holds one number",
            span(PEAK, "<b>0,79</b>"): "a value holds one number.*<span",
            span(PEAK, "0,79")[:-1]: "a value holds one number",
            f'[0,79]{{data-kayip="{PEAK}"}}': "a value holds one number",
            f"\\kayip{{{PEAK}}}": r"a value holds one number.*\\kayip",
            "\\kayip{sinamada}{0,1}": "10 rows",
            f"```\n{span(PEAK)}": "code that is never closed",
        }.items():
            self.assert_refused(block("trace") + prose, f"4: {message}")
        self.assert_refused(
            f"{span(PEAK)}\n\n{block('trace')}", "1: this value has no block"
        )
        for name, message in {
            "kayip sinamada=0.7937 tur=50 kosum=1": "column of numbers",
            "sinamada tur=0": r"tur=1\|2\|3\|\.\.\.\|50$",
        }.items():
            self.assert_refused(
                block("history --epochs 50") + span(name), f"4: .*{message}"
            )
