"""Which markers are live, and which are examples or comments."""

import textwrap

from ...course_notes import CLOSE, EMPTY, FILLED, OPEN, PAIR, TEX, VALUE, NotesTest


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
            "-\n ```\n@```\n",  # one space is too few to be in the item
            "a\n<b>\n```\n@```\n",
        ):
            with self.subTest(example):
                text = example.replace("@", PAIR)
                self.assertEqual(self.updated(text + EMPTY), text + FILLED)

    def test_a_fence_in_an_admonition_hides_a_marker(self):
        for opening in "!!! note\n", "a\n", "a\n\n":
            text = opening + textwrap.indent(f"```\n{PAIR}```\n", "    ")
            self.assertEqual(self.updated(text + EMPTY), text + FILLED)

    def test_what_shares_the_indent_of_a_marker_is_no_code(self):
        stale, fresh = VALUE.format("0,1"), VALUE.format("50,5")
        indented = textwrap.indent(f"{PAIR}\n{stale}\n\n    {stale}\n", "    ")
        page = self.updated(f"Söz.\n\n{indented}")
        self.assertTrue(page.endswith(f"\n    {fresh}\n\n        {stale}\n"), page)

    def test_what_is_no_open_fence_hides_nothing(self):
        for before in (
            "- adım\n  ```\n  print(1)\n- sonraki\n\n",
            "1. - ```\n     print(1)\n     ```\n\n",
            "- a\nb\n  ```\n",
            "-\n  ```\n",  # the fence ends with the item, whose bullet stands alone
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

    def test_a_no_break_space_between_arguments_is_a_space(self):
        for space in "\xa0", "\u202f", " \xa0 ":
            marker = OPEN.replace(" --format ", f"{space}--format{space}")
            self.assertEqual(
                self.updated(EMPTY.replace(OPEN, marker)), FILLED.replace(OPEN, marker)
            )

    def test_a_no_break_space_inside_an_argument_does_not_split_it(self):
        for epochs in " 1,\xa010", " 1\xa0,10", "=\xa010":
            page = f"% kayip trace --epochs{epochs}\n% /kayip\n"
            self.assertRegex(self.updated(page, "a.tex"), r"1 & +10 &")

    def test_a_turkish_comment_is_no_marker(self):
        for remark in (
            "% kayip fonksiyonu burada anlatilacak\n",
            "% kayip data'ya --- sonra\n",
            "<!-- kayip fonksiyonu -->\n",
        ):
            self.assertEqual(
                self.updated(remark + EMPTY + remark), remark + FILLED + remark
            )
