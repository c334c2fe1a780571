"""A student's file with many losses, for the tests of `--loss`."""

import sys

from kayip.settings import LOSSES

from .documents import AWKWARD
from .support import CommandTest

IMPORT = "from math import log; from kayip import CROSS_ENTROPY, Loss\n"
HOMEWORK = f"""{IMPORT}
def times(k):
    value = lambda a, y: k(y) * CROSS_ENTROPY.value(a, y)
    return Loss(value, lambda a, y: k(y) * (a - y))

PAHALI = times(lambda y: 1 + 2 * y)
DOUBLE = times(lambda y: 2)
STILL = times(lambda y: 0)
for n in range(9):
    globals()[f"a_long_name_for_the_loss_{{n}}"] = times(lambda y, n=n: 1 + n * y)
globals()[{AWKWARD!r}] = globals()["=1+1"] = DOUBLE
globals()["odev-1.2"] = globals()["λ--1"] = globals()["W" * 14] = DOUBLE
"""
QUICK = "--epochs 1,2 --rows 9 --hidden 2 --runs 2"


class HomeworkTest(CommandTest):
    def setUp(self):
        drive = "" if sys.platform == "win32" else "C:"  # there, the path has a real one
        self.path = self.save(HOMEWORK, f"{drive}ödev klasörü/ödev 1.py")

    def losses(self, *names):
        own = (n if n in LOSSES else f"{self.path}:{n}" for n in names)
        return [word for name in own for word in ("--loss", name)]

    def many(self, count):
        return self.losses(*(f"a_long_name_for_the_loss_{n}" for n in range(count)))
