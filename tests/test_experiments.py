"""Settings, the sharing of runs, and what the sentences claim."""

import math
import unittest

from kayip import (
    CROSS_ENTROPY,
    SQUARED_ERROR,
    DivergenceError,
    Loss,
    Settings,
    descend,
    make_data,
    make_network,
    train_runs,
)
from kayip.experiments import Results
from kayip.records import Record
from kayip.report.request import Request
from kayip.report.sections import LESSON, compare
from kayip.report.words import Notation
from kayip.runs import plan_runs, train_experiments
from kayip.settings import CLASSIFICATION
from kayip.training import Score

from .support import SEED, CommandTest


def record(epoch, validation, test):
    scores = (Score(correct / 252, correct, 0, 0) for correct in (0, validation, test))
    return Record(epoch, 0.5, 0.5, *scores, 1, False, False)


def planned(*requests):
    runs = plan_runs([e for request in requests for e in request.experiments()])
    return sorted(run.last_epoch() for run in runs)


class Library(unittest.TestCase):
    def test_settings_out_of_range(self):
        bad = {
            "seed": [-1, 2**32, 1.5],
            "step": [0, math.inf, math.nan, "0.3"],
            "epochs": [(), (0,), (100_001,), 5],
            "runs": [1, 1001],
            "hidden": [(), (0,), (513,), (1,) * 9],
            "rows": [0, 757, True],
            "threshold": [0, 1, math.nan],
            "output_bias": [-math.inf, math.nan],
            "miss_cost": [-0.1, 10**6 + 1, math.nan, "3"],
        }
        for name, values in bad.items():
            for value in values:
                with self.assertRaisesRegex(ValueError, f"^{name} must be"):
                    Settings(**{name: value})

    def test_settings_at_the_limits(self):
        most = Settings(2**32 - 1, epochs=[100_000, 1, 1], runs=1000, hidden=[512] * 8)
        self.assertEqual((most.epochs, most.hidden), ((1, 100_000), (512,) * 8))

    def test_runs_with_a_loss_of_ones_own(self):
        doubled = Loss(
            lambda a, y: 2 * CROSS_ENTROPY.value(a, y), lambda a, y: 2 * (a - y)
        )
        first, second = train_runs(Settings(step=0.15, epochs=[10]), doubled)
        self.assertAlmostEqual(first[10].training_loss / 2, 0.4861, places=4)
        self.assertEqual((first[10].test.caught, second[10].test.caught), (1, 10))
        epoch, _, test_loss, _, _, test, falling_since, *floored = first[10]
        self.assertEqual((epoch, falling_since, floored), (10, 1, [False, False]))
        self.assertEqual((test_loss, test), (first[10].test_loss, first[10].test))


class Sharing(unittest.TestCase):
    def test_only_what_the_sections_need(self):
        self.assertEqual(planned(Request(["gradients", "data"], ())), [])
        self.assertEqual(planned(Request(["compare"], ())), [100] * 4)
        self.assertEqual(planned(Request(["trace"], ())), [200] * 2)
        self.assertEqual(planned(Request(LESSON, ())), [100, 100, 200, 200])

    def test_the_example_that_the_way_is_told_with(self):
        runs = plan_runs(Request(["compare", "trace"]).experiments())
        found = [(r.loss, r.number, r.last_epoch(), len(r.experiments)) for r in runs]
        shared = [(CROSS_ENTROPY, number, 200, 2) for number in (1, 2)]
        own = [(SQUARED_ERROR, number, 100, 1) for number in (1, 2)]
        self.assertEqual(found, shared + own)

    def test_a_default_spelt_out_is_the_same_run(self):
        spelt = Request(["trace"], (("step", 0.3), ("epochs", (7,)), ("runs", 3)))
        self.assertEqual(planned(Request(["trace"], ()), spelt), [7, 200, 200])

    def test_sections_that_measure_other_things_share_a_run(self):
        priced = Request(["stop", "errors"], (("miss_cost", 5),))
        self.assertEqual(planned(Request(LESSON, ()), priced), [100, 100, 200, 200])

    def test_a_run_that_diverges_fails_only_those_who_needed_its_later_epochs(self):
        wild = ("step", 1e6), ("rows", 20)
        short, long = (
            Request(["trace"], (*wild, ("epochs", epochs))).experiment("trace")
            for epochs in [(1, 2), (1, 300)]
        )
        served, failed = train_experiments([short, long])
        self.assertIsNone(served.error)
        self.assertEqual([list(h) for _, _, h in served.numbered_runs()], [[1, 2]] * 2)
        self.assertIsInstance(failed.error, DivergenceError)

    def test_each_section_gets_only_its_own_epochs(self):
        experiments = Request(["compare", "history"], (("epochs", (3,)),)).experiments()
        results = train_experiments(experiments)
        epochs = [[list(h) for _, _, h in own.numbered_runs()] for own in results]
        self.assertEqual(epochs, [[[3]] * 4, [[1, 2, 3]] * 4])


class Claims(CommandTest):
    def test_a_tie_goes_to_the_first_candidate(self):
        # As shares of 252, the second pair adds up to more than the first.
        self.assertGreater(209 / 252 + 209 / 252, 208 / 252 + 210 / 252)
        first = [{5: record(5, 208, 190)}, {5: record(5, 210, 194)}]
        second = [{5: record(5, 209, 199)}, {5: record(5, 209, 180)}]
        results = Results(
            Settings(epochs=[5]), dict(zip(CLASSIFICATION, [first, second]))
        )
        chosen, runs, spread = map(Notation().write, compare.choice(results))
        self.assertTrue(chosen.endswith("çapraz düzensizlik, 5 tur"), chosen)
        self.assertTrue(runs.endswith("fark 4 abone"), runs)
        self.assertTrue(spread.endswith("= 5 abone"), spread)

    def test_a_rise_between_reported_epochs_counts(self):
        start = make_network([12, 8, 1], SEED + 1)
        epochs = descend(start, make_data().training, CROSS_ENTROPY, 5, 17)
        loss = {epoch.number: epoch.loss for epoch in epochs}
        self.assertTrue(loss[1] > loss[17] < loss[16] > loss[15])
        for first, claim in (1, "(hep dusmuyor)"), (16, "(hep dusuyor)"):
            printed = self.output(f"trace --step 5 --epochs {first},17")
            self.assertIn(claim, printed.splitlines()[-4])

    def test_a_flat_loss_does_not_fall(self):
        printed = self.output("trace --step 1e-300 --epochs 1,3")
        self.assertEqual(printed.count("(hep dusmuyor)"), 2)

    def test_one_epoch_claims_no_trend(self):
        printed = self.output("trace --epochs 10")
        self.assertIn("kosum 1: kayip 0.4861, sinama 10. turda 0.7619\n", printed)
        self.assertNotRegex(printed, "hep|->|en yuksek")
