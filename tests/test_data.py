"""The generator, the subscriber table, its split and its scaling."""

import random
import statistics
import unittest
from collections import Counter

from kayip import make_data
from kayip.generator import choose, generator, shuffled
from kayip.subscribers import mean_and_deviation, split, subscribers

from .support import REFERENCE, SEED

SEEDS = [0, 2**32 - 1, *random.Random(1).sample(range(2**31 - 1), 8)]
COLUMNS = REFERENCE["column_order"]


class Generator(unittest.TestCase):
    def test_first_draws(self):
        draw = generator(SEED)
        expected = REFERENCE["first_draws_of_seed_20260218"]
        self.assertEqual([draw() for _ in expected], expected)

    def test_draws_are_uniform_and_repeatable(self):
        for seed in SEEDS:
            one, other = generator(seed), generator(seed)
            draws = [one() for _ in range(5000)]
            self.assertEqual(draws, [other() for _ in draws])
            tenths = Counter(x * 10 // 1 for x in draws)
            self.assertEqual(set(tenths), set(range(10)))
            self.assertLess(max(abs(n - 500) for n in tenths.values()), 100)

    def test_seed_is_not_cut_to_32_bits(self):
        self.assertNotEqual(generator(2**32 + 5)(), generator(5)())

    def test_choice_follows_the_shares(self):
        for seed in SEEDS:
            draw, shares = generator(seed), (0.1, 0.0, 0.6, 0.3)
            counts = Counter(choose(draw, shares) for _ in range(5000))
            for index, share in enumerate(shares):
                self.assertAlmostEqual(counts[index] / 5000, share, delta=0.03)

    def test_choice_at_the_edges(self):
        self.assertEqual(choose(lambda: 0.5, (0.5, 0.5)), 1)
        self.assertEqual(choose(lambda: 0.99, (0.5, 0.4)), 1)

    def test_shuffle_permutes_a_copy(self):
        for seed in SEEDS:
            for size in (0, 1, 2, 50):
                items = list(range(size))
                self.assertEqual(sorted(shuffled(items, seed)), items)
                self.assertEqual(items, list(range(size)))

    def test_every_order_is_as_likely(self):
        orders = Counter(tuple(shuffled("abc", seed)) for seed in range(6000))
        self.assertEqual(len(orders), 6)
        self.assertLess(max(abs(n - 1000) for n in orders.values()), 130)


class Table(unittest.TestCase):
    table = subscribers(SEED)
    training = split(table, SEED)[0]

    def test_counts(self):
        self.assertEqual(len(self.table), REFERENCE["rows"])
        suspicious = sum(s.suspicious for s in self.table)
        self.assertEqual(suspicious, REFERENCE["suspicious_rows"])

    def test_counts_that_the_listing_gives_for_other_seeds(self):
        for seed, expected in {8000000: (1273, 297), 14000000: (1282, 333)}.items():
            table = subscribers(seed)
            self.assertEqual((len(table), sum(s.suspicious for s in table)), expected)

    def test_rows(self):
        for name, (row, label) in {
            "first_row": self.table[0],
            "last_row": self.table[-1],
            "first_row_after_shuffle": self.training[0],
        }.items():
            self.assertEqual(dict(zip(COLUMNS, row), supheli=label), REFERENCE[name])

    def test_scale_comes_from_all_training_rows(self):
        first = make_data(rows=1).training.rows[0]
        for index, name in enumerate(COLUMNS):
            mean = REFERENCE["column_means"][name]
            deviation = REFERENCE["column_deviations"][name]
            found = mean_and_deviation([s.row[index] for s in self.training])
            self.assertAlmostEqual(found[0], mean, places=13)
            self.assertAlmostEqual(found[1], deviation, places=13)
            raw = REFERENCE["first_row_after_shuffle"][name]
            self.assertAlmostEqual(first[index], (raw - mean) / deviation, places=13)

    def test_split_is_a_partition(self):
        for seed in SEEDS:
            size = len(subscribers(seed))
            parts = split(range(size), seed)
            self.assertEqual([len(part) for part in parts], [756, 252, size - 1008])
            self.assertEqual(sorted(i for part in parts for i in part), list(range(size)))

    def test_training_columns_are_standard(self):
        for seed in SEEDS[:3]:
            for column in zip(*make_data(seed, 756).training.rows):
                self.assertAlmostEqual(statistics.fmean(column), 0)
                self.assertAlmostEqual(statistics.pstdev(column), 1)

    def test_rows_out_of_range(self):
        for rows in (0, -1, 757):
            self.assertRaisesRegex(ValueError, "1 to 756", make_data, rows=rows)
