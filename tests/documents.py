"""What kayip prints, as others read it: an HTML parser, and pdfLaTeX."""

import re
import shutil
import subprocess
import unittest
from html.parser import HTMLParser

from .support import CommandTest

AWKWARD = "[a_b] & <i>*c*</i> | 5% #1 $x^2$ {~} \\d"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.rows, self.words = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "tr":
            self.rows.append([])

    def handle_data(self, data):
        if data.strip():
            self.words.append(data)
            if self.tags[-1][0] in ("td", "th"):
                self.rows[-1].append(data)

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


def page_count(log):
    return int(re.search(r"\((\d+) page", log)[1])


def has_turkish_latex():
    find = ["kpsewhich", "turkish.ldf", "beamer.cls", "tikz.sty"]
    return (
        shutil.which("pdflatex")
        and not subprocess.run(find, capture_output=True).returncode
    )


@unittest.skipUnless(
    has_turkish_latex(), "needs pdfLaTeX, Turkish babel, Beamer and TikZ"
)
class LatexTest(CommandTest):
    def compile(self, fragment, kind="[a4paper]{article}"):
        return page_count(self.log_of(fragment, kind))

    def log_of(self, fragment, kind="[a4paper]{article}"):
        """With no package but babel and those that the fragment names."""
        folder = self.folder()
        packages = "".join(re.findall(r"^% needs (.*)", fragment, re.MULTILINE))
        (folder / "notes.tex").write_text(
            rf"\documentclass{kind}\usepackage[turkish]{{babel}}{packages}"
            f"\n\\begin{{document}}\n{fragment}\\end{{document}}\n",
            "utf-8",
        )
        command = ["pdflatex", "-interaction=nonstopmode", "notes.tex"]
        done = subprocess.run(command, cwd=folder, capture_output=True)
        log = done.stdout.decode("latin-1")
        self.assertEqual(done.returncode, 0, log[-2000:])
        self.assertNotIn("Overfull", log)
        return log
