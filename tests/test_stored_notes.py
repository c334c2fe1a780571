"""Notes that earlier releases wrote still open, whole.

Each folder is named for the commit that wrote it. 5d32d02 had only blocks. 9c0f147 added
values, SVG records and TikZ. 49575ec added `code`, `--part`, `--bare`, `--miss-cost`,
the names of the sentences' numbers and `basamak`.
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
            self.assertEqual(self.updated(emptied, name), stored)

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

    def test_every_name_that_a_code_marker_could_hold_is_still_defined(self):
        names = (STORED / "written-by-49575ec/code-names.txt").read_text("utf-8").split()
        self.assertEqual(len(names), 58)
        page = self.updated(f"<!-- kayip code --bare {' '.join(names)} -->\n{CLOSE}")
        defined = re.findall(r"(?m)^(?:def |class |(?=\w+ = ))(\w+)", page)
        self.assertCountEqual(defined, names)
