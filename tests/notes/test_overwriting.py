"""`-o` spares notes and programs, and says so before any training."""

import os
import unittest

from kayip.report.excerpt import CODE_FORMATS
from kayip.report.sections import SECTIONS

from ..course_notes import EMPTY, FILLED, TEX, NotesTest, span, without_checksums
from ..support import golden, kayip, process

DIVERGING = "trace --step 1e300"  # which would end with status 1


class Overwriting(NotesTest):
    def assert_spared(self, line, path, *words):
        before = path.read_bytes()
        self.assert_fails(kayip(*line.split(), "-o", path), 2, path, *words)
        self.assertEqual(path.read_bytes(), before)

    def assert_replaced(self, line, path):
        self.output(line, "-o", path)
        self.assertEqual(path.read_text("utf-8"), self.output(line))

    def test_a_dash_is_stdout_and_no_file(self):
        kept = self.save("kalsın", "-")
        for option in "-o -", "--output=-":
            printed = self.output(f"gradients {option}", run=process, cwd=kept.parent)
            self.assertEqual(printed, golden("gradients"))
        self.assertEqual(kept.read_text("utf-8"), "kalsın")
        self.assert_refused("% kayip gradients -o -\n% /kayip\n", "1: .*cannot have -o")

    def test_a_handout_that_a_student_has_edited(self):
        handout = self.output("code")
        for name in "model.py", "MODEL.PY", "model.txt":
            for text in handout.replace("0.3", "0.5"), "# ödev".encode("cp1254"):
                path = self.save(text, name)
                self.assert_spared("code", path, "another name, or delete the file")

    def test_the_same_handout_may_be_written_twice(self):
        handout = self.output("code")
        for text in "", "\n", handout, "\ufeff" + handout.replace("\n", "\r\n"):
            self.assert_replaced("code", self.save(text, "model.py"))

    def test_any_code_into_a_program(self):
        self.assert_spared("code relu", self.save("x = 1", "a.py"), "another name")
        self.assert_replaced("code relu", self.save(self.output("code relu"), "a.py"))
        self.assert_replaced("code relu", self.save("x = 1", "a.txt"))

    def test_a_table_never_goes_into_a_program(self):
        path = self.save("PAHALI = 1", "odev.py")
        self.assert_spared(DIVERGING, path, "--loss FILE.py:NAME")
        self.assert_fails(kayip("gradients", "-o", path.with_name("yeni.py")), 2)
        self.assertEqual(list(path.parent.iterdir()), [path])

    @unittest.skipUnless(os.name == "posix", "needs links")
    def test_a_table_never_goes_into_a_program_through_a_link(self):
        link = self.folder() / "tablo.txt"
        link.symlink_to(self.save("PAHALI = 1", "odev.py"))
        self.assert_spared(DIVERGING, link, "no Python program")

    def test_a_page_with_marks(self):
        for text, name in [
            (EMPTY, "ders.md"),
            (FILLED.encode("utf-16"), "ders.md"),
            (span("taban_cizgisi"), "ders.txt"),
            (TEX, "ders.tex"),
            ("% kayip trce\n% /kayip\n", "ders.tex"),
        ]:
            for line in f"{DIVERGING} --format markdown", "code relu":
                self.assert_spared(line, self.save(text, name), "markers", " update ")

    def test_a_page_whose_marks_update_would_not_find(self):
        for text, name in [
            (f"```\n{EMPTY}```\n", "ders.md"),
            (f"`{span('taban_cizgisi')}`", "ders.md"),
            ("%% kayip gradients\n% 1 & 2\n%% /kayip\n", "ders.tex"),
        ]:
            self.assert_spared(
                DIVERGING, self.save(text, name), "markers", "another name"
            )

    def test_a_page_of_notes_with_no_marks_yet(self):
        latex = [
            "\\documentclass{article}",
            "\\chapter{Kayıp}",
            "Söz \\section*{Kayıp}",
            "\\subsection[a]{Kayıp}",
            "\\begin{frame}{Kayıp}",
            "\\frame{Kayıp}",
            *("\\part{Kayıp}", "\\paragraph{Kayıp}", "\\subparagraph*{Kayıp}"),
            *("\\title{Kayıp}", "\\subtitle{Kayıp}", "\\maketitle", "\\titlepage"),
            *("\\frametitle{Kayıp}", "\\framesubtitle{Kayıp}"),
            *("\\addpart{Kayıp}", "\\addchap{Kayıp}", "\\addsec*{Kayıp}", "\\minisec{a}"),
            *("\\begin{document}", "\\begin{titlepage}"),
        ]
        markdown = ["# Hafta 7", "Söz.\n\n### Eğim", "Hafta 7\n=====", "Eğim\n---\nSöz."]
        markdown += ["---\nlang: tr\n...\n\nSöz.", "> # Not", *latex]
        markdown += ["% Ders 3\n\nSöz.", "%\n% Yazar", '+++\ntitle = "Ders"\n+++']
        markdown += ["<h2>Ders</h2>", 'Söz.\n\n<H6 id="a">Ders</H6>']
        markdown += ["<h1>Kayıp Fonksiyonları</h1>"]
        markdown += [self.output("gradients --format html") + "<h2>Notlar</h2>"]
        for texts, name in (markdown, "hafta7.md"), (latex, "hafta7.tex"):
            for text in texts:
                self.assert_spared(DIVERGING, self.save(text, name), "may be your notes")

    def test_under_every_ending_of_notes(self):
        for name in "a.markdown", "a.mkd", "a.latex", "a.ltx", "a.Rnw":
            path = self.save("\\section{Kayıp}", name)
            self.assert_spared("gradients", path, "may be your notes")
        self.assert_spared("gradients", self.save("# Ders", "a.mkd"), "may be your notes")

    def test_a_page_with_a_title_is_spared_as_people_save_it(self):
        for text in "# Başlık\r\n", "---\r\nlang: tr\r\n...\r\n", "Başlık\r===\r":
            for encoding in "utf-8-sig", "utf-16", "utf-16-be", "cp1254":
                for name in "a.qmd", "A.MD", "a.Rmd":
                    path = self.save(text.encode(encoding), name)
                    self.assert_spared("code relu", path, "may be your notes")

    @unittest.skipUnless(os.name == "posix", "needs links")
    def test_a_page_with_a_heading_is_spared_behind_a_link(self):
        link = self.folder() / "tablo.txt"
        link.symlink_to(self.save("# Hafta 7", "hafta7.md"))
        self.assert_spared(DIVERGING, link, "may be your notes")

    def test_a_heading_in_code_or_in_another_kind_of_file_does_not_count(self):
        for text, name in [
            ("```\n# yorum\n\\section{a}\n```\n", "a.md"),
            ("`\\section`\n\n    # yorum\n", "a.md"),
            ("% \\section{a}\n\\verb|\\chapter|\n# a\n\\framebox{a}", "a.tex"),
            ("$\\partial$ <h2>a</h2>", "a.tex"),
            ("Söz.\n% 5\n\n+++\n\n<hr>\n\n`<h2>`", "a.md"),
            ("# Hafta 7", "a.txt"),
        ]:
            self.assert_replaced("outlier --format text", self.save(text, name))

    def test_whatever_kayip_wrote_may_be_written_again(self):
        names = [name for name in SECTIONS if name != "data"]  # which is only longer
        sections = f"{' '.join(names)} --epochs 1 --runs 2 --rows 30"
        lines = [f"{sections} --format {form}" for form in ("text", "markdown", "latex")]
        lines += [f"gradients --format {form}" for form in ("html", "csv", "tikz")]
        lines += [f"code subscribers --format {form}" for form in CODE_FORMATS]
        lines += ["history --epochs 7 --rows 9 --format latex"]  # starts with % needs
        for line in lines:
            written = self.output(line)
            for name in "a.md", "a.tex":
                self.assert_replaced(line, self.save(written, name))

    def test_kayips_html_is_replaced_with_other_arguments_and_windows_line_ends(self):
        for line in "code relu --format html", "gradients --format html":
            path = self.save(self.output(line).replace("\n", "\r\n"), "a.md")
            self.assert_replaced("gradients --part 1 --format html", path)

    def test_an_edited_figure(self):
        homework = self.save("from kayip import CROSS_ENTROPY as K", "odev.py")
        figure = self.output("gradients --format svg")
        for text in (
            figure.replace("</svg>", '<circle r="5"/></svg>'),
            self.output("gradients --format svg --loss", f"{homework}:K") + "<!-- a -->",
            f'<?xml version="1.0"?>\n{figure}',
            f'<?xml version="1.0"?>\n{without_checksums(figure)}',
        ):
            self.assert_spared(DIVERGING, self.save(text, "a.svg"), "was edited")

    def test_any_other_file_is_replaced(self):
        figure = self.output("gradients --format svg")
        for text, name in [
            (figure.replace('"gradients"', '"trace"').replace("\n", "\r\n"), "a.svg"),
            (figure, "a.txt"),
            (without_checksums(figure), "a.svg"),
            ("<svg></svg>", "a.svg"),
            (self.output("gradients --format html"), "a.html"),
            (self.output("code --format markdown"), "a.md"),
            (golden("gradients", "compare", "trace"), "a.txt"),
            ("% kayip fonksiyonu burada\n", "a.tex"),
            (bytes(range(256)), "a.bin"),
        ]:
            self.assert_replaced("outlier --format svg", self.save(text, name))
