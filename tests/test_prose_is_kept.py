"""`update` refuses a block that holds a teacher's own work."""

import textwrap

from .course_notes import CLOSE, FILLED, OPEN, TEX, NotesTest

VALUE = '<span data-kayip="oran cikti=0.99">{}</span>'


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
            "::: {#tbl-egim}",
            "> ::::{.genis #tbl-egim}",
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
