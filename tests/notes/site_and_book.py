"""A Markdown site and a LaTeX book, for the tests of a value's sources.

Their figures and other tables have seed 42. With it the listing's baseline is 0.7578, and
with the lesson's seed 0.7579.
"""

from functools import cache

from ..course_notes import NotesTest, block, macro, numbers_in, span
from ..support import CommandTest, kayip

OTHER_SEED, LESSONS_SEED = "outlier --seed 42", "outlier"
MD_TABLE = block("outlier --bare")  # three lines
TEX_TABLE = "% kayip outlier --bare --id t\n% /kayip\n"
PATH = "\\graphicspath{{sekil/}}\n"
FIGURE, LOGO = "\\includegraphics{b}\n", "\\includegraphics{logo}\n"
OTHER_TEX_TABLE = "% kayip outlier --bare --seed 42 --id u\n% /kayip\n"
INPUT = "\\input{tablo}\n"
OTHER_MD_TABLE = block("outlier --bare --seed 42 --id u")


@cache
def drawn(arguments):
    return CommandTest().output(arguments, "--format", "svg")


def md_baseline(number="0,8", more=""):
    return span(f"taban_cizgisi {more}".strip(), number)


def tex_baseline(number="0,8", more=""):
    return macro(f"taban_cizgisi {more}".strip(), number) + "\n"


class SiteTest(NotesTest):
    def page_with(self, text, *figures, name="a.md"):
        """A page in `site/hafta`. Each figure has seed 42, and a path from `site`."""
        site = self.folder() / "site"
        for figure in figures:
            self.save(drawn(OTHER_SEED), figure, site)
        return self.save(text, f"hafta/{name}", site)

    def edit(self, path, old, new):
        self.save(path.read_text("utf-8").replace(old, new), path.name, path.parent)

    def assert_becomes(self, path, number):
        self.output("update", path)
        self.assertEqual(numbers_in(path.read_text("utf-8")), [number])
        self.assertEqual(self.output("check --strict", path), "")

    def assert_stops(self, path, *words):
        before = path.read_bytes()
        for command in "update", "check":
            self.assert_fails(kayip(command, path), 2, *words)
        self.assertEqual(path.read_bytes(), before)

    def assert_is_left(self, path):
        before = path.read_bytes()
        for command, status in ("update", 0), ("check", 0), ("check --strict", 2):
            done = kayip(*command.split(), path)
            self.assertEqual(done.returncode, status)
            self.assertIn("passed over because its sources differ", done.stderr)
        self.assertEqual(path.read_bytes(), before)

    def assert_counts(self, words, figure, name="a.md", its_id="id=b.svg"):
        start = f"{MD_TABLE}{words}\n\n"
        path = self.page_with(start + md_baseline(), figure, name=name)
        self.assert_stops(path, "sources differ", f"({its_id}) gives 0,7578")
        path = self.page_with(start + md_baseline(more=its_id), figure, name=name)
        self.assert_becomes(path, "0,7578")

    def assert_does_not_count(self, words, *figures, name="a.md"):
        path = self.page_with(
            f"{MD_TABLE}{words}\n\n{md_baseline()}", *figures, name=name
        )
        self.assert_becomes(path, "0,7579")


class BookTest(SiteTest):
    def chapter(self, text, name="a.tex"):
        """A page in `bolum`. Beside that folder lie a figure of seed 42 and a logo."""
        book = self.folder() / "kitap"
        self.save(drawn(OTHER_SEED), "sekil/b.svg", book)
        for picture in "sekil/b.pdf", "sekil/logo.png":
            self.save("", picture, book)
        return self.save(text, f"bolum/{name}", book)

    def save_in_the_book(self, text, name, chapter):
        return self.save(text, name, chapter.parents[1])


class IncludingTest(BookTest):
    def including(self, text, files=(), name="a.tex"):
        """The book also has a table of seed 42, a preamble, and these files."""
        path = self.chapter(text, name)
        files = {"tablo.tex": OTHER_TEX_TABLE, "onsoz.tex": PATH, **dict(files)}
        for file, its_text in files.items():
            self.save_in_the_book(its_text, file, path)
        return path

    def assert_is_a_source(self, words, files=(), its_id="id=u", name="a.tex"):
        start = f"{TEX_TABLE}{words}\n\n"
        path = self.including(start + tex_baseline(), files, name)
        self.assert_stops(path, "sources differ in --seed", f"({its_id}) gives 0,7578")
        path = self.including(start + tex_baseline(more=its_id), files, name)
        self.assert_becomes(path, "0,7578")

    def assert_is_no_source(self, words, files=(), name="a.tex"):
        path = self.including(f"{TEX_TABLE}{words}\n\n{tex_baseline()}", files, name)
        self.assert_becomes(path, "0,7579")
