"""Random pages, in which live marks stand among examples and comments."""

import random

from ...course_notes import CLOSE, OPEN, PAIR, VALUE, NotesTest
from ...support import golden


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
