"""Which markers are live, what may be replaced, and what counts as stale."""

import random
import re
import textwrap

from kayip.notes.pages import parse_page
from kayip.notes.sameness import reads_the_same

from .support import golden, kayip
from .test_notes import CLOSE, EMPTY, FILLED, OPEN, NotesTest

PAIR, TEX = OPEN + CLOSE, "% kayip gradients\n% /kayip\n"
VALUE = '<span data-kayip="oran cikti=0.99">{}</span>'


class Examples(NotesTest):
    def test_markdown_code_hides_a_marker(self):
        for example in (
            "<pre>\n@</pre>\n",
            "<SCRIPT>\n\n@</script>\n",
            "<div><pre><code>\n\n@</code></pre></div>\n\n",
            "```\n    ```\n@```\n",
            "```\n``` x\n~~~\n@```\n",
            "a\n2. b\n   ```\n@```\n",  # only a list that starts at 1 breaks a paragraph
            "* * *\n  ```\n@```\n",
            "-\n\n  ```\n@```\n",
            "a\n<b>\n```\n@```\n",
        ):
            with self.subTest(example):
                text = example.replace("@", PAIR)
                self.assertEqual(self.updated(text + EMPTY), text + FILLED)

    def test_a_fence_in_an_admonition_hides_a_marker(self):
        for opening in "!!! note\n", "a\n", "a\n\n":
            text = opening + textwrap.indent(f"```\n{PAIR}```\n", "    ")
            self.assertEqual(self.updated(text + EMPTY), text + FILLED)

    def test_what_is_no_open_fence_hides_nothing(self):
        for before in (
            "- adım\n  ```\n  print(1)\n- sonraki\n\n",
            "1. - ```\n     print(1)\n     ```\n\n",
            "- a\nb\n  ```\n",
            "a\n===\n2. ```\n",
            "-\t```\n",
            "> ```\n> print(1)\n\n",
            "<!-- taslak\n\n```\n-->\n\n",
            "<?php\n```\n?>\n",
            "<details>\n```\n\n",
            "<b>\n```\n\n",
            "    ```\n\n",
            "`<pre>` ve <pre>a</pre>\n",
            "\\begin{verbatim}a\\end{verbatim}\n",
        ):
            with self.subTest(before):
                after = "\n```\nprint(2)\n```\n"
                self.assertEqual(
                    self.updated(before + EMPTY + after), before + FILLED + after
                )

    def test_a_fill_that_would_open_a_fence_is_refused(self):
        text = f"<div>\n{PAIR}```\n\n{PAIR}```\n"
        self.assert_refused(text, "2: filling the blocks would change")

    def test_latex_code_hides_a_marker(self):
        filled = self.updated(TEX, "a.tex")
        for definition, name in [
            *(
                ("", name)
                for name in ("verbatim*", "Verbatim", "lstlisting", "minted", "comment")
            ),
            ("\\item ", "verbatim"),
            ("5\\% ", "verbatim"),
            ("\\lstnewenvironment{kod}{}{}\n", "kod"),
            ("\\DefineVerbatimEnvironment{kod}{Verbatim}{}", "kod"),
            ("\\newminted{python}{}", "pythoncode"),
            ("\\newenvironment{kod}{\\verbatim}{\\endverbatim}", "kod"),
        ]:
            text = f"{definition}\\begin{{{name}}}\n{TEX}\\end{{{name}}}\n"
            self.assertEqual(self.updated(text + TEX, "a.tex"), text + filled)
        self.assert_refused(
            f"\n\\begin{{verbatim}}\n{TEX}", "2: code that is never", "a.tex"
        )

    def test_what_opens_no_latex_code_hides_nothing(self):
        filled, end = self.updated(TEX, "a.tex"), "\\end{verbatim}\\end{kod}"
        for before in (
            "a % \\begin{verbatim}\n",
            "\\newcommand{\\bv}{\\begin{verbatim}}\n",
            "\\verb|\\begin{verbatim}|\n",
            "\\newenvironment{kod}{}{}\\begin{kod}\n",
        ):
            self.assertEqual(
                self.updated(before + TEX + end, "a.tex"), before + filled + end
            )

    def test_a_commented_out_block_stays_so(self):
        stale = self.updated(TEX, "a.tex").replace("4.6052", "4.6")
        for sign in "%", "% ":
            text = textwrap.indent(stale, sign)
            self.assertEqual(self.updated(text + TEX, "a.tex")[: len(text)], text)
        self.assertEqual(self.status(textwrap.indent(stale, "%"), "a.tex"), 0)

    def test_a_misspelt_section_with_a_closing_marker_is_an_error(self):
        for text in f"<!-- kayip trce -->\n{CLOSE}", "%% kayip trce\n% /kayip\n":
            self.assert_refused(text, "1: no section 'trce'")

    def test_a_turkish_comment_is_no_marker(self):
        for remark in (
            "% kayip fonksiyonu burada anlatilacak\n",
            "% kayip data'ya --- sonra\n",
            "<!-- kayip fonksiyonu -->\n",
        ):
            self.assertEqual(
                self.updated(remark + EMPTY + remark), remark + FILLED + remark
            )


class Prose(NotesTest):
    def test_a_line_indented_less_than_its_marker_is_never_replaced(self):
        for indent, less in (
            ("    ", ""),
            ("    ", "\u2003"),
            ("\t", "   "),
            ("> ", "  "),
            ("> > ", "> "),
            (">   ", "> "),
        ):
            text = f"Açın:\n\n{indent}{OPEN}\n{less}Silinmemeli.\n\n{indent}{CLOSE}"
            self.assert_refused(text, "5: this line is indented less")

    def test_indented_markers_work(self):
        for opening, indent in (
            ("1. a\n\n", "   "),
            ("!!! note\n", "    "),
            ("- a\n", "\t"),
        ):
            stale = textwrap.indent(f"{OPEN}eski\n{CLOSE}", indent)
            self.assertIn(f"\n{indent}```text\n", self.updated(opening + stale))

    def test_nor_is_what_kayip_never_writes(self):
        for line in (
            "## Başlık",
            "> ===",
            "<h2>a</h2>",
            "a \\subsection*{b}",
            "\\end{document}",
            "\\end{frame}",
            "\\caption{Benim başlığım}",
            "a \\label{tab:a}",
            "\\includegraphics{a}",
            "![şekil](a.png)",
            '<img src="a.png">',
            VALUE.format(""),
        ):
            for opening, closing, name in (
                (OPEN, CLOSE, "a.md"),
                (*TEX.splitlines(True), "a.tex"),
            ):
                self.assert_refused(
                    f"{opening}a\n{line}\n{closing}", "3: .*may be prose", name
                )

    def test_a_lost_fence_does_not_join_two_blocks(self):
        text = FILLED.replace("```\n\n", "\n") + FILLED.replace("# Ders", "")
        self.assert_refused(text, "23: .*may be prose")


class Formatters(NotesTest):
    def assert_current(self, text, changes, name="notes.md", status=0):
        for old, new in changes:
            with self.subTest(old=old, new=new):
                changed = re.sub(old, new, text)
                self.assertNotEqual(changed, text)
                self.assertEqual(self.status(changed, name), status)

    def test_markdown(self):
        for indent in "", "> ", "  ":
            markers = f"<!-- kayip trace --epochs 10,25 -->\n{CLOSE}"
            text = self.updated(textwrap.indent(markers, indent))
            same = [
                (", ", f",\n{indent}"),
                (r"25\. ", rf"\n{indent}25\\. "),
                (r" *\| *(?=\w)", "|"),
            ]
            self.assert_current(text, [*same, ("-+:", "-:"), (r"\| (?=\w)", "|    ")])
            other = [("0.4861 ", "0.4862 "), (r"-: \|\n", "- |\n"), ("hep d", "hepd")]
            other += [(r"\|\n(?=.*\|)", "| "), (r"\n[> ]*\n[> ]*koşum 2", " koşum 2")]
            other += [(r"\n(.*)(\|.*\|.*\|.*\|.*\|.*\|.*\|)", r"\n\1    \2")]
            self.assert_current(text, other, status=1)

    def test_latex(self):
        text = self.updated("% kayip trace --epochs 10,25\n% /kayip\n", "a.tex")
        same = [
            ("\n", "\n\t"),
            (" & ", "   &"),
            (", ", ",\n"),
            (r"\{\\small", "{%\n \\\\small"),
        ]
        self.assert_current(text, same, "a.tex")
        other = [("0.4861 ", "0.4862 "), ("\n1 & 10", "\n% 1 & 10"), ("hep d", "hepd")]
        self.assert_current(text, other, "a.tex", status=1)

    def test_in_a_text_block_spacing_counts(self):
        self.assert_current(
            FILLED, [("```", "~~~~"), ("\n\n```", "\n```"), (r"\n(?!<)", "\n  ")]
        )
        other = [("  0.99", " 0.99"), ("\n\nbag", "\nbag"), ("```.*\n", "")]
        self.assert_current(FILLED, other, status=1)
        text = self.updated(TEX.replace("ts", "ts --format text"), "a.tex")
        self.assert_current(text, [(r"\\(begin|end)", r"\t\\\1")], "a.tex")
        self.assert_current(
            text, [*other[:2], (r"\n(?![%\\])", "\n\t")], "a.tex", status=1
        )

    def test_no_break_spaces_before_the_markers_are_an_indent(self):
        for arguments, fresh in [
            ("outlier --format text", "313.35"),
            ("outlier", "313.35"),
            ("code scrambled", "% 2**32"),
            ("code scrambled --format latex", "% 2**32"),
        ]:
            lines = f"<!-- kayip {arguments} -->\n9.99\n{CLOSE}"
            page = "- Madde\n\n" + textwrap.indent(lines, "  ")
            plain = self.updated(page)
            pasted = self.updated(page.replace("\n  ", "\n\xa0\xa0"))
            self.assertEqual(pasted, plain.replace("\n  <!--", "\n\xa0\xa0<!--"))
            all_pasted = plain.replace("\n  ", "\n\xa0\xa0")
            self.assertEqual(self.status(all_pasted), 0)
            self.assertEqual(self.status(all_pasted.replace(fresh, fresh + "1")), 1)

    def test_content_that_cannot_be_read_equals_nothing(self):
        for marker, name in [
            ("<!-- kayip outlier --format text -->", "a.md"),
            ("<!-- kayip code relu -->", "a.md"),
            ("% kayip outlier --format text", "a.tex"),
            ("% kayip code relu", "a.tex"),
        ]:
            closing = CLOSE if name == "a.md" else "% /kayip\n"
            (block,) = parse_page(name, f"{marker}\n{closing}").marks
            self.assertFalse(reads_the_same(block, "9.99\n", "9.99 \n"), marker)

    def test_a_stale_drawing_gets_no_diff(self):
        text = self.updated(TEX.replace("ts", "ts --format tikz"), "a.tex")
        self.assert_current(text, [("\n", "\n  "), (" -- ", "\n-- ")], "a.tex")
        done = kayip("check", self.save(text.replace("çıktı}", "x}"), "a.tex"))
        self.assertRegex(done.stdout, r"^.*:1: stale figure\nTo repair.*\n$")


class Builder:
    """A random page, as pairs: each line before an update and after it, or None."""

    def __init__(self, seed):
        self.rng, self.live = random.Random(seed), 0

    def page(self, depth=0):
        kinds = [self.block, self.value, self.fence, self.comment, self.pre]
        kinds += [self.item, self.quotation] * 2 * (depth < 4)
        lines = []
        for _ in range(self.rng.randint(1, 3)):
            lines += [*self.rng.choice(kinds)(depth), ("", "")]
        if depth and self.rng.random() < 0.4:  # it ends with its container
            lines += self.fence(depth)[:-1]
        return lines

    def same(self, *lines):
        return [(line, line) for line in lines]

    def block(self, depth):
        self.live += 1
        filling = ["", "```text", *golden("gradients").splitlines(), "```", ""]
        old = [("eski 0.1234", None)] * self.rng.randint(0, 1)
        new = [(None, line) for line in filling]
        return [*self.same(OPEN.strip()), *old, *new, *self.same(CLOSE.strip())]

    def value(self, depth):
        self.live += 1
        first, second = f"a `{VALUE.format(1)}` {VALUE}".rsplit(" ", 1)
        return [(first, first), (second.format("0,1"), second.format("50,5"))]

    def hidden(self, *more):
        lines = [*PAIR.splitlines(), VALUE.format(1), "", "- a", "> b", *more]
        return self.rng.choices(lines, k=self.rng.randint(0, 4))

    def fence(self, depth):
        sign, other = self.rng.sample("`~", 2)
        fence = sign * self.rng.randint(3, 5)
        inner = self.hidden(other * 5, fence[1:], f"    {fence}", "<!--", "<pre>")
        return self.same(fence + self.rng.choice(["", "md"]), *inner, fence)

    def pre(self, depth):
        return self.same("<pre>", *self.hidden("```"), "</pre>")

    def comment(self, depth):
        inner = self.rng.choices(["```", "", "- ~~~", VALUE.format(1)], k=3)
        return self.same("<!-- taslak", *inner, "-->")

    def within(self, prefix, lines):
        return [
            tuple(x if x is None else (prefix + x).rstrip() for x in p) for p in lines
        ]

    def item(self, depth):
        bullet = self.rng.choice(["- ", "*   ", "1. ", "12) "])
        return self.same(bullet + "madde", "") + self.within(
            " " * len(bullet), self.page(depth + 1)
        )

    def quotation(self, depth):
        return self.within("> ", self.page(depth + 1))


class Properties(NotesTest):
    def test_every_live_mark_is_filled_and_no_other_byte_changes(self):
        live = 0
        for seed in range(100):
            builder = Builder(seed)
            lines = [*builder.block(0), ("", ""), *builder.page()]
            end = builder.rng.choice(["\n", "\r\n"])
            old, new = (
                "".join(x + end for x in side if x is not None) for side in zip(*lines)
            )
            with self.subTest(seed=seed):
                self.assertEqual(self.updated(old), new)
            live += builder.live - 1
        self.assertGreater(live, 200)
