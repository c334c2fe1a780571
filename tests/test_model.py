"""Losses, network and trainer, against PyTorch's figures and finite differences."""

import copy
import math
import random
import unittest
from decimal import Decimal
from fractions import Fraction

from kayip import (
    CROSS_ENTROPY,
    SQUARED_ERROR,
    DivergenceError,
    Examples,
    Loss,
    Settings,
    descend,
    losses,
    make_data,
    make_network,
    predict,
    score,
    train,
    train_runs,
)
from kayip.network import Unit, backward, forward, sigmoid
from kayip.training import mean_loss

from .support import REFERENCE, SEED, XOR, shared_descent


def slope(function, x=0.0, h=1e-6):
    return (function(x + h) - function(x - h)) / (2 * h)


class Losses(unittest.TestCase):
    def test_sigmoid(self):
        self.assertEqual([sigmoid(z) for z in (-1000, 0, 1000)], [0, 0.5, 1])
        for z in (-1, 1):
            self.assertAlmostEqual(sigmoid(z), (1 + math.tanh(z / 2)) / 2, places=15)

    def test_values_and_gradients_at_the_ends(self):
        for z, y, error in [(-1000, 0, 0), (1000, 1, 0), (-1000, 1, -1), (1000, 0, 1)]:
            a = sigmoid(z)
            cost = abs(error) * 12 * math.log(10)
            self.assertAlmostEqual(CROSS_ENTROPY.value(a, y), cost)
            self.assertEqual(CROSS_ENTROPY.gradient(a, y), error)
            self.assertEqual(SQUARED_ERROR.value(a, y), abs(error))
            self.assertEqual(SQUARED_ERROR.gradient(a, y), 0)

    def test_residuals_of_either_sign(self):
        for r, sign in [(-1000, -1), (-1, -1), (0, 0), (1, 1), (1000, 1)]:
            squared, absolute = losses.SQUARED_RESIDUAL, losses.ABSOLUTE_RESIDUAL
            self.assertEqual([f(r + 7, 7) for f in squared], [r**2, 2 * r])
            self.assertEqual([f(r + 7, 7) for f in absolute], [sign * r, sign])


class Gradients(unittest.TestCase):
    def test_every_parameter_against_finite_differences(self):
        for loss in (CROSS_ENTROPY, SQUARED_ERROR):
            for hidden in ([], [8], [6, 4], [3, 5, 2, 4]):
                with self.subTest(loss=loss.value.__name__, hidden=hidden):
                    self.check(loss, [12, *hidden, 1])

    def check(self, loss, sizes):
        chance = random.Random(len(sizes))
        rows = [[chance.gauss(0, 1) for _ in range(12)] for _ in range(10)]
        labels = [0, 1] * 4 + [0.25, 0.5]
        network = [  # biases off zero keep the ReLUs off their corner
            [Unit(unit.weights, chance.uniform(0.1, 0.5)) for unit in layer]
            for layer in make_network(sizes, seed=7)
        ]
        activations = forward(network, list(zip(*rows)))
        delta = list(map(loss.gradient, activations[-1][0], labels))
        gradient = backward(network, activations, delta)

        def expected(depth, unit, index):
            def total(change):
                moved = [list(layer) for layer in network]
                numbers = [*network[depth][unit].weights, network[depth][unit].bias]
                numbers[index] += change
                moved[depth][unit] = Unit(numbers[:-1], numbers[-1])
                return sum(map(loss.value, predict(moved, rows), labels))

            return slope(total)

        for depth, (inputs, units) in enumerate(zip(sizes, sizes[1:])):
            for unit in range(units):
                found = [*gradient[depth][unit].weights, gradient[depth][unit].bias]
                for index in range(inputs + 1):
                    self.assertAlmostEqual(found[index], expected(depth, unit, index), 6)


class Shapes(unittest.TestCase):
    def test_forward_takes_a_vector_for_each_input(self):
        network = make_network([2, 8, 1], seed=1)
        for x in [], [[0, 1]], XOR.rows:
            message = rf"2 weights, for {len(x)} inputs.* x = transposed\(rows\)"
            self.assertRaisesRegex(ValueError, message, forward, network, x)

    def test_a_mean_loss_takes_a_label_for_each_output(self):
        for y in [], [0], [0, 1, 1]:
            with self.assertRaisesRegex(ValueError, f"2 outputs, for {len(y)} labels"):
                mean_loss(SQUARED_ERROR, [0, 1], y)


class Training(unittest.TestCase):
    network = make_network([2, 8, 1], seed=1)

    def test_initial_weights(self):
        hidden, output = make_network([12, 8, 1], SEED + 1)
        self.assertEqual(hidden[0], (REFERENCE["run_1_first_hidden_unit"], 0))
        self.assertEqual(output, [(REFERENCE["run_1_output_unit"], 0)])

    def test_against_pytorch(self):
        data, runs = make_data(), {}
        for record in REFERENCE["pytorch"]["records"]:
            runs.setdefault((record["loss"], int(record["run"])), []).append(record)
        self.assertEqual(len(runs), 4)
        for (name, run), records in runs.items():
            loss = {"bce": CROSS_ENTROPY, "mse": SQUARED_ERROR}[name]
            start = make_network([12, 8, 1], SEED + run)
            epochs = list(
                shared_descent(start, data.training, loss, 0.3, records[-1]["epoch"])
            )
            for record in records:
                epoch = epochs[record["epoch"] - 1]
                outputs = predict(epoch.network, data.training.rows)
                after = mean_loss(loss, outputs, data.training.labels)
                self.assertAlmostEqual(epoch.loss, record["loss_before"], delta=1e-12)
                self.assertAlmostEqual(after, record["loss_after"], delta=1e-12)
                for part, examples in zip(("train", "validation", "test"), data):
                    accuracy = score(epoch.network, examples).accuracy
                    self.assertEqual(accuracy, record[f"{part}_accuracy"])
                self.assertEqual(score(epoch.network, data.test).caught, record["caught"])

    def test_learns_own_lists_and_leaves_them_unchanged(self):
        before = copy.deepcopy((self.network, XOR))
        last = train(self.network, XOR, CROSS_ENTROPY, step=0.5, epochs=500)
        self.assertEqual((self.network, XOR), before)
        self.assertEqual(last.number, 500)
        self.assertEqual(score(last.network, XOR), (1.0, 4, 2, 0))

    def test_results_show_in_a_line_or_two(self):
        data = make_data()
        last = train(
            make_network([12, 8, 1], SEED + 1), data.training, CROSS_ENTROPY, 0.3, 10
        )
        self.assertRegex(repr(data), r"^.{,30}300 rows.{,30}252 rows.{,30}252 rows..$")
        self.assertRegex(repr(last), r"^Epoch.number=10, loss=0.4861.{,50}$")

    def test_numbers_of_other_types(self):
        class Array(list):  # like NumPy's, it is neither true nor false
            def __bool__(self):
                raise ValueError("ambiguous")

        rows = Array(Array(map(Decimal, row)) for row in XOR.rows)
        indexed = CROSS_ENTROPY._replace(gradient=lambda a, y: (a, a - 1)[y])
        expected = train(self.network, XOR, CROSS_ENTROPY, 0.5, 3)
        for kind, loss in (Fraction, CROSS_ENTROPY), (bool, indexed), (int, indexed):
            examples = Examples(rows, Array(map(kind, XOR.labels)))
            self.assertEqual(train(self.network, examples, loss, 0.5, 3), expected)

    def test_an_output_at_the_threshold_is_not_flagged(self):
        undecided = [[Unit([0.0, 0.0], 0.0)]]
        self.assertEqual(score(undecided, XOR), (0.5, 2, 0, 0))
        self.assertEqual(score(undecided, XOR, threshold=0.4), (0.5, 2, 2, 2))

    def test_bad_data_is_named(self):
        for cause, rows, labels in [
            ("empty", [], []),
            ("row 1 has width 3", [[0, 0], [0, 0, 0]], [0, 1]),
            ("row 0 has width 1", [[0]], [0]),
            ("2 rows, 1 labels", [[0, 0], [0, 1]], [0]),
            ("row 0 .* not finite", [[0, math.nan]], [0]),
            ("row 0 .* not finite", [[-math.inf, 0]], [0]),
            ("row 0 must be a list of numbers, not 0", [0, 1], [0, 1]),
            ("row 0 must be a list of numbers, not '01'", ["01"], [0]),
            ("row 0 must be numbers .* '1'", [[0, "1"]], [0]),
            ("row 0 must be numbers .* None", [[0, None]], [0]),
            ("row 0 must be numbers that fit a float", [[0, 10**400]], [0]),
            ("too large for a float", [[1.7e308, -1.7e308], [1.7e308] * 2], [0, 1]),
            ("two lists", iter([[0, 0]]), [0]),
            ("two lists", [[0, 0]], 0),
            (r"label 0 .* one number .* not \[0\]", [[0, 0], [0, 1]], [[0], [1]]),
            ("label 1 .* one number .* not '1'", [[0, 0], [0, 1]], [0, "1"]),
            ("label 0 must be finite", [[0, 0]], [math.nan]),
            ("label 0 .* from 0 to 1", [[0, 0]], [-1]),
        ]:
            with self.assertRaisesRegex(ValueError, cause):
                train(self.network, Examples(rows, labels), CROSS_ENTROPY, 0.3, 1)
            with self.assertRaisesRegex(ValueError, cause):  # before any epoch is taken
                descend(self.network, Examples(rows, labels), CROSS_ENTROPY, 0.3, 1)
            with self.assertRaisesRegex(ValueError, cause):
                score(self.network, Examples(rows, labels))

    def test_descend_checks_its_arguments_when_it_is_called(self):
        with self.assertRaisesRegex(ValueError, "step must be"):
            descend(self.network, XOR, CROSS_ENTROPY, step=-1, epochs=1)

    def test_bad_arguments_are_named(self):
        start = (self.network, XOR, CROSS_ENTROPY)
        for cause, function, *arguments in [
            ("step", train, *start, 0, 1),
            ("step", train, *start, math.nan, 1),
            ("step", train, *start, math.inf, 1),
            ("step .* '0.3'", train, *start, "0.3", 1),
            ("step", train, *start, 10**400, 1),
            ("epochs", train, *start, 0.3, 0),
            ("epochs must be a whole number .* 1000.0", train, *start, 0.3, 1e3),
            ("loss must be a Loss", train, self.network, XOR, abs, 0.3, 1),
            ("loss must be a Loss", train, self.network, XOR, Loss(max, 1), 0.3, 1),
            ("Examples", train, self.network, tuple(XOR), CROSS_ENTROPY, 0.3, 1),
            ("list of rows", predict, self.network, 5),
            ("threshold", score, self.network, XOR, "0.5"),
            ("seed", make_data, 1.5),
            ("rows", make_data, 1, 3e2),
            ("seed", make_network, [2, 1], "1"),
            ("sizes", make_network, [2.0, 1], 1),
            ("threshold", score, self.network, XOR, 1),
            ("sizes", make_network, [1], 1),
            ("sizes", make_network, {2, 1}, 1),
            ("settings must be a Settings", train_runs, {"step": 1}, CROSS_ENTROPY),
            ("sizes", make_network, [2, 0, 1], 1),
            ("sizes", make_network, [2, 2], 1),
            ("output_bias", make_network, [2, 1], 1, math.inf),
            ("layer 1 .* width", predict, [self.network[0], [Unit([1], 0)]], XOR.rows),
            ("layer 0 .* width", predict, [[Unit([1, 1], 0), Unit([1], 0)]], XOR.rows),
            ("layer 0 .* not finite", predict, [[Unit([1, math.nan], 0)]], XOR.rows),
        ]:
            self.assertRaisesRegex(ValueError, cause, function, *arguments)

    def test_what_is_no_network_is_told_what_one_is(self):
        last = train(self.network, XOR, CROSS_ENTROPY, 0.5, 1)
        others = [2, 8, 1], [], [[]], None, self.network[0], [[([1, 1], 0)]]
        others += [[Unit([1, 1], 0), 5]], [self.network[0], []]
        for wrong, cause in [
            (last, r"not an Epoch: pass its \.network"),
            *(
                (other, "network must be a list of layers .* make_network")
                for other in others
            ),
        ]:
            for function, *arguments in [
                (predict, XOR.rows),
                (score, XOR),
                (train, XOR, CROSS_ENTROPY, 0.5, 1),
            ]:
                self.assertRaisesRegex(ValueError, cause, function, wrong, *arguments)

    def test_an_integer_like_numpys_gives_what_an_int_gives(self):
        class Narrow(int):
            def __add__(self, other):
                raise OverflowError("out of bounds for int32")

            __radd__ = __rshift__ = __mul__ = __rmul__ = __add__

        first_weights = make_network([12, 8, 1], SEED + 1)
        self.assertEqual(
            make_network([12, Narrow(8), 1], Narrow(SEED + 1)), first_weights
        )
        self.assertEqual(make_data(Narrow(SEED), Narrow(300)), make_data())
        settings = Settings(Narrow(SEED), epochs=[Narrow(10)], runs=Narrow(2))
        first, _ = train_runs(settings, CROSS_ENTROPY)
        self.assertAlmostEqual(first[10].training_loss, 0.4861, places=4)

    def test_a_step_or_a_loss_in_decimals(self):
        expected = train(self.network, XOR, CROSS_ENTROPY, 0.5, 3)
        decimal = CROSS_ENTROPY._replace(gradient=lambda a, y: Decimal(a - y))
        self.assertEqual(train(self.network, XOR, decimal, Decimal("0.5"), 3), expected)

    def test_too_large_an_input_is_not_divergence(self):
        with self.assertRaises(ValueError) as caught:
            train([[Unit([2.0], 0.0)]], Examples([[1e308]], [1]), CROSS_ENTROPY, 0.3, 1)
        self.assertRegex(
            str(caught.exception), "too large for a float: scale the inputs$"
        )

    def test_divergence_names_the_epoch(self):
        with self.assertRaisesRegex(DivergenceError, "at epoch 1: try a smaller step"):
            train(self.network, XOR, CROSS_ENTROPY, 1e300, 5)

    def test_a_loss_that_gives_no_number_is_named(self):
        for wrong in math.nan, math.inf, None, "0.5", [0.5], 1j, 10**400:
            for part in Loss._fields:
                loss = CROSS_ENTROPY._replace(**{part: lambda a, y, x=wrong: x})
                words = f"loss's {part} at output 0.5 and label 0 must be a finite number"
                with self.assertRaisesRegex(ValueError, words) as caught:
                    train(self.network, XOR, loss, 0.3, 5)
                self.assertNotRegex(str(caught.exception), "step|diverged")
                self.assertNotIsInstance(caught.exception, DivergenceError)

    def test_one_bad_row_is_enough_and_is_the_one_named(self):
        loss = CROSS_ENTROPY._replace(gradient=lambda a, y: math.nan if y else a)
        with self.assertRaisesRegex(ValueError, "gradient at .* label 1 .* not nan"):
            train(self.network, XOR, loss, 0.3, 1)

    def test_divergence_in_the_last_update(self):
        # The bias grows by 0.5e308 an epoch, and floats end at 1.8e308.
        push = Loss(lambda a, y: 0, lambda a, y: -1)
        with self.assertRaisesRegex(DivergenceError, "at epoch 4:"):
            train([[Unit([0.0], 0.0)]], Examples([[0]], [1]), push, 0.5e308, 4)
