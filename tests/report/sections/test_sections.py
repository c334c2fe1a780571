"""The sections that are not the lesson's own."""

import math
import statistics
from collections import Counter

from kayip import (
    CROSS_ENTROPY,
    SQUARED_ERROR,
    descend,
    make_data,
    make_network,
    make_report,
    predict,
    score,
    train,
)
from kayip.subscribers import split, subscribers

from ...support import LESSON, REFERENCE, SEED, CommandTest, published
from ...tables import SectionsTest, figures


class Sections(SectionsTest):
    def test_repeat(self):
        counts = [  # [loss][run], from the model alone
            [
                score(
                    train(
                        make_network([12, 2, 1], SEED + k), data.training, loss, 2, 4
                    ).network,
                    data.test,
                )
                for k in range(1, 6)
            ]
            for data in [make_data(rows=30)]
            for loss in (CROSS_ENTROPY, SQUARED_ERROR)
        ]
        printed = self.output("repeat --epochs 4 --runs 5 --hidden 2 --rows 30 --step 2")
        for measure, row in zip((1, 2, 3), figures(printed, 7)):
            first, second = ([s[measure] for s in scores] for scores in counts)
            gaps = [a - b for a, b in zip(first, second)]
            means = [
                *map(statistics.mean, (first, second, gaps)),
                statistics.stdev(gaps) / 5**0.5,
            ]
            signs = Counter((g > 0) - (g < 0) for g in gaps)
            self.assertEqual(
                row, [*(f"{x:.2f}" for x in means), *(str(signs[s]) for s in (1, 0, -1))]
            )
        self.assertEqual(len(figures(printed, 7)), 3)
        self.assertRegex(printed, r"^5 kosumun (?s:.*)yalniz ilklendirme.*sinama kumesi")

    def test_history_agrees_with_the_lesson(self):
        self.checked_history("--epochs 25", last=25)

    def test_history_test_columns_follow_the_threshold(self):
        data, start = make_data(), make_network([12, 8, 1], SEED + 1)
        network = train(start, data.training, CROSS_ENTROPY, 0.3, 3).network
        pairs = list(zip(predict(network, data.test.rows), data.test.labels))
        loss = statistics.fmean(-math.log(a if y else 1 - a) for a, y in pairs)
        flagged = Counter(y for a, y in pairs if a > 0.3)
        row = figures(self.output("history --epochs 3 --threshold 0.3"), 6)[2]
        self.assertEqual(row[0], f"{loss:.4f}")
        self.assertEqual(row[4:], [str(flagged[1]), str(flagged[0])])

    def test_outlier_is_the_published_table(self):
        expected = (LESSON / "outlier.csv").read_text("utf-8").splitlines()[1:]
        self.assertEqual(self.output("outlier --format csv").splitlines()[1:], expected)

    def test_outlier_fits_the_mean_and_the_median(self):
        for seed in range(0, 5_000_000, 1_000_000):
            nine = sorted(s.row[0] for s in split(subscribers(seed), seed)[0][:9])
            rows = figures(self.output(f"outlier --rows 3 --seed {seed}"), 4)
            for factor, row in zip((1, 2, 5, 10, 100), rows):
                read = [*nine[:8], factor * nine[8]]
                fits = read[8], statistics.mean(read), statistics.median(read)
                self.assertEqual(row, [str(factor), *(f"{x:.2f}" for x in fits)])
            self.assertEqual(len(rows), 5)

    def test_data(self):
        heading, *rows = map(str.split, self.output("data").splitlines())
        self.assertEqual(heading, [*REFERENCE["column_order"], "supheli", "kume"])
        for row, name in (rows[0], "first_row"), (rows[-1], "last_row"):
            self.assertEqual(dict(zip(heading, map(float, row[:-1]))), REFERENCE[name])
        sizes = {"egitim": 300, "yedek": 456, "dogrulama": 252, "sinama": 252}
        self.assertEqual(Counter(row[-1] for row in rows), sizes)
        self.assertEqual(sum(row[-2:] == ["1", "sinama"] for row in rows), 61)


class Errors(CommandTest):
    def test_the_listings_figures(self):
        rows = [
            line.split(",") for line in self.output("errors --format csv").split("\n")
        ]
        self.assertEqual(rows[1:-1], published("errors"))

    def test_a_confidently_wrong_start_is_in_the_last_band(self):
        rows = figures(self.output("errors --output-bias 6 --epochs 1"), 6)
        innocent = make_data().training.labels.count(0)
        self.assertEqual([row[4] for row in rows[2:]], [str(innocent), "234"])

    def test_the_headings_follow_the_decimal_comma(self):
        printed = self.output("errors --epochs 1 --decimal-comma")
        self.assertIn(" 0-0,1  0,1-0,5  0,5-0,9 0,9-0,99   0,99-1  en_buyuk", printed)


class Stop(CommandTest):
    def rows(self, options):
        lines = self.output(f"stop --format csv {options}").splitlines()
        return [line.split(",") for line in lines[1:]]

    def test_the_listings_figures(self):
        self.assertEqual(self.rows(""), published("stop"))

    def test_other_settings_against_the_model_alone(self):
        data, start = make_data(rows=40), make_network([12, 3, 1], SEED + 1)
        networks = [
            e.network for e in descend(start, data.training, SQUARED_ERROR, 2, 30)
        ]
        scores = [score(network, data.validation, 0.4) for network in networks]
        suspects = data.validation.labels.count(1)
        losses = [
            math.dist(predict(network, data.validation.rows), data.validation.labels)
            for network in networks
        ]
        options = "--rows 40 --hidden 3 --step 2 --epochs 5,30 --threshold 0.4"
        for tenths in 0, 1, 15, 100:
            costs = [10 * s.false_alarms + tenths * (suspects - s.caught) for s in scores]
            goals = (
                losses,
                [-s.correct for s in scores],
                [-s.caught for s in scores],
                costs,
            )
            epochs = [*(goal.index(min(goal)) + 1 for goal in goals), 30]
            rows = self.rows(f"{options} --loss squared-error --miss-cost {tenths / 10}")
            for epoch, row in zip(epochs, rows):
                accuracy, _, *counts = score(networks[epoch - 1], data.test, 0.4)
                self.assertEqual(
                    row[3:], [str(epoch), f"{accuracy:.4f}", *map(str, counts)]
                )

    def test_a_tie_goes_to_the_earliest_epoch(self):
        rows = self.rows("--step 1e-300 --epochs 3")
        self.assertEqual([row[3] for row in rows], list("1111311113"))

    def test_a_longer_run_for_another_section_adds_no_epoch(self):
        alone = self.output("errors")
        self.assertTrue(self.output("errors stop").startswith(alone))

    def test_in_a_report(self):
        report = str(make_report("errors", "stop", epochs=[2], rows=9, miss_cost=2.5))
        printed = self.output("errors stop --epochs 2 --rows 9 --miss-cost 2,5")
        self.assertEqual(report + "\n", printed)
        self.assertTrue(report.endswith("kacan her supheli icin 2.5"))
