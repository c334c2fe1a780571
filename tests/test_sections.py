"""`repeat`, `history` and `data`."""

import math
import statistics
from collections import Counter

from kayip import CROSS_ENTROPY, make_data, make_network, predict, train

from .support import LESSON, REFERENCE, SEED, CommandTest, golden


def figures(text, count):
    """The last words of each line that ends in a number."""
    return [line.split()[-count:] for line in text.splitlines() if line[-1:].isdigit()]


class Sections(CommandTest):
    def test_repeat(self):
        expected = figures((LESSON / "repeat-figures.txt").read_text(), 7)[1:]
        printed = self.output("repeat")
        self.assertEqual(len(expected), 6)
        self.assertEqual(expected, figures(printed, 7))
        self.assertRegex(printed.splitlines()[-1], "yalniz ilklendirme.*sinama kumesi")

    def test_history_agrees_with_the_lesson(self):
        rows = {
            (loss[:4], run, epoch): rest
            for line in self.output("history").splitlines()[1:]
            for loss, _, run, epoch, *rest in [line.split()]
        }
        self.assertEqual(len(rows), 2 * 2 * 200)
        for line in golden("compare").splitlines()[1:9]:
            loss, _, epoch, run, *expected = line.split()
            self.assertEqual([rows[loss[:4], run, epoch][i] for i in (0, 3, 4)], expected)
        for line in golden("trace").splitlines()[2:12]:
            run, epoch, *expected = line.split()
            self.assertEqual(
                [rows["capr", run, epoch][i] for i in (0, 2, 4, 5)], expected
            )
        for run, peak in ("1", (38, "0.7976")), ("2", (6, "0.8016")):
            tests = [(n, rows["capr", run, str(n)][4]) for n in range(1, 201)]
            self.assertEqual(max(tests, key=lambda pair: pair[1]), peak)

    def test_history_test_columns_follow_the_threshold(self):
        data, start = make_data(), make_network([12, 8, 1], SEED + 1)
        network = train(start, data.training, CROSS_ENTROPY, 0.3, 3).network
        pairs = list(zip(predict(network, data.test.rows), data.test.labels))
        loss = statistics.fmean(-math.log(a if y else 1 - a) for a, y in pairs)
        flagged = Counter(y for a, y in pairs if a > 0.3)
        row = figures(self.output("history --epochs 3 --threshold 0.3"), 6)[2]
        self.assertEqual(row[0], f"{loss:.4f}")
        self.assertEqual(row[4:], [str(flagged[1]), str(flagged[0])])

    def test_data(self):
        heading, *rows = map(str.split, self.output("data").splitlines())
        self.assertEqual(heading, [*REFERENCE["column_order"], "supheli", "kume"])
        for row, name in (rows[0], "first_row"), (rows[-1], "last_row"):
            self.assertEqual(dict(zip(heading, map(float, row[:-1]))), REFERENCE[name])
        sizes = {"egitim": 300, "yedek": 456, "dogrulama": 252, "sinama": 252}
        self.assertEqual(Counter(row[-1] for row in rows), sizes)
        self.assertEqual(sum(row[-2:] == ["1", "sinama"] for row in rows), 61)
