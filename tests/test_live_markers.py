"""Which markers are live, and which are examples or comments."""

import random
import textwrap

from .course_notes import CLOSE, EMPTY, FILLED, OPEN, TEX, NotesTest
from .support import golden

PAIR = OPEN + CLOSE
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
        old = [("0.1 0.2 0.3 0.4 0.5 0.6", None)] * self.rng.randint(0, 1)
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
