"""Notes that earlier releases wrote still open, whole.

Each folder is named for the commit that wrote it. 5d32d02 had only blocks. 9c0f147 added
values, SVG records and TikZ. 49575ec added `code`, `--part`, `--bare`, `--miss-cost`,
the names of the sentences' numbers and `basamak`. 30d5512 added 11 names for `code`, and
a value before its table.
"""

import re

from .course_notes import CLOSE, NotesTest
from .support import ROOT

STORED = ROOT / "tests" / "stored-notes"


class StoredNotes(NotesTest):
    def test_notes_from_5d32d02_are_current_and_are_filled_with_the_same_bytes(self):
        for name in "notes.md", "notes.tex":
            stored = (STORED / "written-by-5d32d02" / name).read_bytes().decode()
            emptied = re.sub(
                r"(?s)(kayip [^\n]*--[a-z][^\n]*\n).*?([^\n]*/kayip)", r"\1\2", stored
            )
            self.assertLess(len(emptied), 600)
            self.assertEqual(self.updated(stored, name), stored)
            # Its one minus sign, in a Markdown sentence, is now written as a hyphen.
            self.assertEqual(self.updated(emptied, name), stored.replace("−", "-"))

    def test_notes_from_9c0f147_keep_all_but_their_drawings(self):
        drawing = re.compile(r"(?s)(--format tikz -->).*?(<!-- /kayip)")
        stored = {
            p.name: p.read_bytes().decode()
            for p in (STORED / "written-by-9c0f147").iterdir()
        }
        self.assertEqual(self.updated(stored["notes.tex"], "a.tex"), stored["notes.tex"])
        fresh = self.updated(stored["notes.md"])
        self.assertEqual(drawing.sub("", fresh), drawing.sub("", stored["notes.md"]))
        figure = self.output("outlier --seed 42 --decimal-comma --format svg")
        self.assertEqual(self.updated(stored["figure.svg"], "a.svg"), figure)

    def test_notes_from_49575ec_keep_all_but_their_drawings_and_code(self):
        may_improve = re.compile(r"(?s)(kayip code [-A-Z][^\n]*|tikz -->).*?(/kayip)")
        folder = STORED / "written-by-49575ec"
        for name in "notes.md", "notes.tex":
            stored = (folder / name).read_bytes().decode()
            self.assertEqual(
                may_improve.sub(r"\1\2", self.updated(stored, name)),
                may_improve.sub(r"\1\2", stored),
            )
        figure = self.output("stop --epochs 5 --miss-cost 2 --part 4 --bare --format svg")
        stored = (folder / "figure.svg").read_bytes()
        self.assertEqual(self.updated(stored, "a.svg"), figure)

    def test_notes_from_30d5512_keep_all_but_their_drawings_and_code(self):
        may_improve = re.compile(r"(?s)(kayip code [^\n]*).*?(/kayip)")
        folder = STORED / "written-by-30d5512"
        for name in "notes.md", "notes.tex":
            stored = (folder / name).read_bytes().decode()
            stale = re.sub(r'(">|=10}{)\d+(\{?,}?)\d+', r"\g<1>9\g<2>9", stored)
            self.assertEqual(len(re.findall(r"[>{]9\{?,}?9[<}]", stale)), 2)
            self.assertEqual(
                may_improve.sub(r"\1\2", self.updated(stale, name)),
                may_improve.sub(r"\1\2", stored),
            )
        figure = self.output("errors --epochs 1 --part 1 --bare --format svg")
        stored = (folder / "figure.svg").read_bytes()
        self.assertEqual(self.updated(stored, "a.svg"), figure)

    def test_every_name_that_a_code_marker_could_hold_is_still_defined(self):
        for release, count in ("49575ec", 58), ("30d5512", 69):
            path = STORED / f"written-by-{release}" / "code-names.txt"
            names = path.read_text("utf-8").split()
            self.assertEqual(len(names), count)
            page = self.updated(f"<!-- kayip code --bare {' '.join(names)} -->\n{CLOSE}")
            defined = re.findall(r"(?m)^(?:def |class |(?=\w+(?:: .*)? = ))(\w+)", page)
            self.assertCountEqual(defined, names)
