"""`check_gradient` passes every right loss, refuses a wrong one, and says why."""

import math
import random
import struct
import unittest

from kayip import CROSS_ENTROPY, SQUARED_ERROR, Loss, check_gradient, make_network, train
from kayip.settings import LOSSES

from ..support import XOR


def single(x):
    return struct.unpack("f", struct.pack("f", x))[0]


def chance(a, y):
    return a if y else 1 - a


def hinge(margin, gradients_margin):
    return Loss(
        lambda a, y: max(0, margin - (2 * y - 1) * logit(a)),
        lambda a, y: (1 - 2 * y) * ((2 * y - 1) * logit(a) < gradients_margin),
    )


def focal(power):
    def gradient(a, y):
        p = chance(a, y)
        return (2 * y - 1) * (1 - p) ** power * (power * p * math.log(p) - (1 - p))

    return Loss(
        lambda a, y: (1 - chance(a, y)) ** power * CROSS_ENTROPY.value(a, y), gradient
    )


def clipped(edge):
    return Loss(
        lambda a, y: CROSS_ENTROPY.value(max(edge, min(a, 1 - edge)), y),
        lambda a, y: (a - y) * (edge < a < 1 - edge),
    )


def doubled_past(edge):
    """Its value jumps, and its gradient is right on both sides."""
    return Loss(
        lambda a, y: (1 + (abs(a - y) > edge)) * CROSS_ENTROPY.value(a, y),
        lambda a, y: (1 + (abs(a - y) > edge)) * (a - y),
    )


def in_single_precision(loss):
    return Loss(*(lambda a, y, f=f: single(f(single(a), y)) for f in loss))


def logit(a):
    return math.log(a / (1 - a))


def scaled(loss, value, gradient):
    return Loss(
        lambda *x: value * loss.value(*x), lambda *x: gradient * loss.gradient(*x)
    )


class CheckGradient(unittest.TestCase):
    huber = Loss(
        lambda a, y: min(abs(a - y), 0.5) * (abs(a - y) - min(abs(a - y), 0.5) / 2),
        lambda a, y: max(-0.5, min(0.5, a - y)) * a * (1 - a),
    )
    softened = Loss(
        lambda a, y: -math.log((a if y else 1 - a) + 1e-7), lambda a, y: a - y
    )
    flat = Loss(lambda a, y: 3, lambda a, y: 0)
    smoothed = Loss(
        lambda a, y: CROSS_ENTROPY.value(a, 0.05 + 0.9 * y),
        lambda a, y: a - 0.05 - 0.9 * y,
    )
    right = CROSS_ENTROPY, SQUARED_ERROR, hinge(1, 1), huber, softened, focal(2), smoothed

    def test_right_losses_pass_at_any_scale(self):
        for loss in *self.right, self.flat, *(named.loss for named in LOSSES.values()):
            for scale in 1, 1e-12, -1000:
                self.assertIsNone(check_gradient(scaled(loss, scale, scale)))

    def test_rounding_is_no_mismatch(self):
        # Where this loss is near 0, its value is all rounding error.
        rounded = Loss(
            lambda a, y: math.log(math.cosh((a - y) ** 2)),
            lambda a, y: math.tanh((a - y) ** 2) * SQUARED_ERROR.gradient(a, y),
        )
        self.assertIsNone(check_gradient(rounded))

    def test_kinks_and_jumps_pass_wherever_they_are(self):
        rng = random.Random(1)
        for _ in range(3):
            margin, edge = rng.uniform(-5, 5), rng.uniform(0.003, 0.3)
            for loss in hinge(margin, margin), clipped(edge), doubled_past(3 * edge):
                self.assertIsNone(check_gradient(loss), (margin, edge))

    def test_a_kink_in_the_wrong_place_fails_wherever_it_is(self):
        rng = random.Random(1)
        for gap in -0.2, 0.05, -0.01, 0.003:
            for margin in 1, rng.uniform(-5, 5):
                wrong = hinge(margin, margin + gap)
                self.assertRaisesRegex(ValueError, r"in z is \S+$", check_gradient, wrong)

    def test_single_precision_is_judged_as_such(self):
        seven_digits = CROSS_ENTROPY._replace(
            value=lambda a, y: float(f"{CROSS_ENTROPY.value(a, y):.7g}")
        )
        for loss in seven_digits, *map(in_single_precision, [*self.right, clipped(0.1)]):
            self.assertIsNone(check_gradient(loss))
        for wrong in scaled(CROSS_ENTROPY, 1, 0.97), hinge(1, 0.9):
            self.assertRaises(ValueError, check_gradient, in_single_precision(wrong))

    def test_a_constant_in_the_value_hides_no_mistake(self):
        raised = CROSS_ENTROPY._replace(value=lambda *x: 1e7 + CROSS_ENTROPY.value(*x))
        self.assertIsNone(check_gradient(raised))
        self.assertRaises(ValueError, check_gradient, scaled(raised, 1, 0.9))

    def test_a_wrong_factor_is_named_at_any_scale(self):
        hints = {
            0.5: ": multiply the gradient by 2",
            0.99: ": multiply the gradient by 1.01",
            -1: ": the sign is wrong, so multiply the gradient by -1",
            -4: ": the sign is wrong, so multiply the gradient by -0.25",
            0: "",
        }
        for loss, scale in zip(self.right, [1, 1000, 0.001] * 3):
            for factor, hint in hints.items():
                wrong = scaled(loss, scale, scale * factor)
                words = rf"in z is \S+{hint}$"
                self.assertRaisesRegex(ValueError, words, check_gradient, wrong)

    def test_the_sigmoids_slope_too_often_or_with_a_factor(self):
        for loss, gradient, hint in [
            (
                CROSS_ENTROPY,
                lambda a, y: (a - y) * a * (1 - a),
                "too many, so divide by it",
            ),
            (CROSS_ENTROPY, SQUARED_ERROR.gradient, "divide by it, then multiply by 0.5"),
            (SQUARED_ERROR, CROSS_ENTROPY.gradient, r"by a\(1 - a\), then multiply by 2"),
        ]:
            wrong = Loss(loss.value, gradient)
            self.assertRaisesRegex(ValueError, f"{hint}$", check_gradient, wrong)

    def test_the_error_gives_the_output_the_label_and_both_numbers(self):
        for label in 0, 1:
            wrong = CROSS_ENTROPY._replace(
                gradient=lambda a, y, at=(0.5, label): 7 if (a, y) == at else a - y
            )
            words = f"output 0.5 and label {label} .* is 7, .* is {0.5 - label}$"
            self.assertRaisesRegex(ValueError, words, check_gradient, wrong)

    def test_the_slope_in_a_is_recognised(self):
        for right in self.right:
            slip = Loss(right.value, lambda a, y, g=right.gradient: g(a, y) / a / (1 - a))
            self.assertRaisesRegex(ValueError, r"by a\(1 - a\)$", check_gradient, slip)
            self.assertEqual(train(make_network([2, 1], 1), XOR, slip, 0.1, 2).number, 2)

    def test_what_is_no_loss(self):
        for wrong in abs, Loss(max, lambda a, y: math.nan), Loss(lambda a, y: None, max):
            self.assertRaisesRegex(ValueError, "must be a", check_gradient, wrong)
