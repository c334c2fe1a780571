"""On random pages, no number that a teacher means is replaced in silence.

The listing flags nobody rightly in 191 of 252 test rows, and with seed 42 in 194 of 256.
"""

import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...course_notes import NotesTest, macro, numbers_in
from ...support import kayip
from ..site_and_book import drawn

SEEDS = "20260218", "42"
RIGHT = {  # under each name, for each seed
    "taban_cizgisi": {"20260218": Fraction(191, 252), "42": Fraction(194, 256)},
    "sinama_sayisi": {"20260218": Fraction(252), "42": Fraction(256)},
}
TYPED = {
    "taban_cizgisi": ["0,8", "80,0", "0,76", "75,8", "0,75", "0,7578", "0,7579", "75,78"],
    "sinama_sayisi": ["", "0", "200", "250", "252", "256"],
}
OTHER_WORDS = "Geçen hafta", r"\sekil{b}", r"\import{./}{tablo}", r"\includegraphics{yok}"


class Typed(NamedTuple):
    name: str
    number: str
    id: str

    def mark(self):
        return macro(f"{self.name} {self.id}".strip(), self.number)

    def is_placeholder(self):
        digits = len(re.findall("[1-9]", self.number))
        return digits <= (1 if self.name == "taban_cizgisi" else 0)

    def is_rounded(self, seed):
        right, number = RIGHT[self.name][seed], self.number.replace(",", ".")
        decimals = len(number.partition(".")[2])
        return Fraction(number) in (round(right, decimals), round(100 * right, decimals))

    def should_become(self, seed):
        right = float(RIGHT[self.name][seed])
        if self.name == "sinama_sayisi":
            return f"{right:.0f}"
        is_fraction = self.number.startswith("0")
        return (f"{right:.4f}" if is_fraction else f"{100 * right:.2f}").replace(".", ",")


class RandomPages(NotesTest):
    def setUp(self):
        self.filled = cache(lambda block: self.written(block, "a.tex"))

    def source(self, pick, kind, seed):
        """Its text, and whether it was filled with another seed's numbers."""
        old_seed = pick.choice([seed, *SEEDS])
        if kind == "figure":
            stored = drawn(f"gradients --seed {old_seed}")  # whose title has the seed
        else:
            stored = f"% kayip gradients --id {kind} --seed {old_seed}\n% /kayip\n"
            if pick.random() < 0.3:
                return stored.replace(old_seed, seed), False
            stored = self.filled(stored)
        return stored.replace(f"--seed {old_seed}", f"--seed {seed}"), old_seed != seed

    def random_page(self, pick, seed):
        """Its path, its values, and whether one of its sources has changed."""
        folder, pieces, ids, any_changed = self.folder(), [], [], False
        for kind in pick.sample(["own", "included", "figure"], pick.choice([1, 1, 2])):
            text, has_changed = self.source(pick, kind, seed)
            any_changed |= has_changed
            ids.append("id=c.svg" if kind == "figure" else f"id={kind}")
            if kind == "included":
                self.save(text, "ek.tex", folder)
                text = r"\input{ek}"
            elif kind == "figure":
                self.save(text, "c.svg", folder)
                text = r"\includegraphics{c}"
            pieces.append(text)
        values = [
            Typed(name, pick.choice(TYPED[name]), pick.choice(["", "", "", "", *ids]))
            for name in pick.choices(list(TYPED), k=pick.choice([1, 2]))
        ]
        pieces += [pick.choice(OTHER_WORDS), " ve ".join(map(Typed.mark, values))]
        pick.shuffle(pieces)
        return self.save("\n".join(pieces) + "\n", "a.tex", folder), values, any_changed

    def test_a_number_changes_only_for_a_reason(self):
        pick, seen = random.Random(61), Counter()
        for _ in range(200):
            seed = pick.choice(SEEDS)
            path, values, any_changed = self.random_page(pick, seed)
            page, right = path.read_text("utf-8"), [v.should_become(seed) for v in values]
            changing = [
                v for v, new in zip(values, right) if v.number != new and not v.id
            ]
            meant = [
                v for v in changing if not (v.is_placeholder() or v.is_rounded(seed))
            ]
            is_held_back = bool(changing) and "{yok}" in page
            should_ask = bool(meant) and not any_changed
            named = pick.choice([path, path.parent])
            done = kayip("update", named)
            self.assertEqual(
                done.returncode, 2 if should_ask or is_held_back else 0, page
            )
            self.assertEqual(done.stderr.count(": holds "), should_ask * len(meant), page)
            if done.returncode:
                self.assertEqual(path.read_text("utf-8"), page)
                self.output("update --accept", named)
            self.assertEqual(numbers_in(path.read_text("utf-8")), right, page)
            seen[bool(meant), any_changed] += 1
        self.assertEqual(len(seen), 4)
        self.assertGreater(min(seen.values()), 15)
