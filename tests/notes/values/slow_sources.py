"""Random pages with several tables. The expected numbers are the listing's."""

import random
import re

from ...course_notes import COLUMNS, LISTING, NotesTest, block, numbers_in, span
from ...support import kayip

TRACE = "trace --epochs 10,25,50 --bare"


class WholeLength(NotesTest):
    def test_the_lessons_trace_beside_a_table_that_lacks_the_row(self):
        start = span("sinamada kosum=1 tur=50", "0,8") + "\n\n" + block("trace")
        for other in "stop", "trace --epochs 10":
            page = self.updated(start + block(other))
            self.assertEqual(numbers_in(page), [LISTING["0.3", "1", "50"]["sinamada"]])
        page = start + block("trace --epochs 10 --step 3")
        self.assert_refused(page, "1: .* sources differ in .*no row has tur=50")


class RandomPages(NotesTest):
    def test_random_pages_are_right_or_stop(self):
        pick, stopped = random.Random(35), 0
        for _ in range(24):
            name, page, expected = random_page(pick)
            self.assertEqual(numbers_in(self.updated(page, name)), expected)
            without_ids = re.sub(r" (--id |id=)\w+", "", page)
            path = self.save(without_ids, name)
            status = kayip("update", path).returncode
            if status == 2:
                stopped += 1
                self.assertEqual(path.read_bytes(), without_ids.encode())
            else:
                found = numbers_in(path.read_text("utf-8"))
                self.assertEqual((status, found), (0, expected))
        self.assertGreater(stopped, 20)


def random_page(pick):
    """Its file name, its text with ids, and the numbers that its values should get."""
    is_latex = pick.random() < 0.5
    body, summary = [], []  # of pieces, each with its number if it is a sentence
    for step in pick.sample(["0.3", "1", "3"], pick.choice([2, 3])):
        source_id = f"adim{step.replace('.', '')}"
        form = pick.choice(["", " --format text", " --format tikz"])
        marker = f"{TRACE} --step {step}{form} --id {source_id}"
        run, epoch = pick.choice("12"), pick.choice(["10", "25", "50"])
        column = pick.choice(COLUMNS)
        name = f"{column} kosum={run} tur={epoch} id={source_id}"
        if is_latex:
            table, mark = f"% kayip {marker}\n% /kayip\n", f"\\kayip{{{name}}}{{0,1}}"
        else:
            table, mark = block(marker), span(name, "0,1")
        sentence = f"Adım {step} ile {mark}.\n\n", LISTING[step, run, epoch][column]
        place = pick.choice(["before", "after", "at the end"])
        body += [sentence] if place == "before" else []
        body += [(table, None)]
        body += [sentence] if place == "after" else []
        summary += [sentence] if place == "at the end" else []
    pieces, numbers = zip(*body, *summary)
    return "a.tex" if is_latex else "a.md", "".join(pieces), [n for n in numbers if n]
