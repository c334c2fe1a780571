"""A student's first exercises on the handout: done right, and with a slip in a shape."""

import re
import sys
from textwrap import indent

from ..support import CommandTest, process
from .handout import COMPARE, HandoutTest, edited_handout

LOOP = "    for number in range(1, epochs + 1):\n"
UPDATE = "        network = update(network, gradient, step / len(y))\n"
WHOLE_BATCH = f"""\
        a = activations[-1][0]  # the output, for each row
        cost = mean_loss(loss, a, y)
        delta = list(map(loss.gradient, a, y))  # δ = ∂L/∂z
        gradient = backward(network, activations, delta)
{UPDATE}"""
WHAT_X_HOLDS = "x must have a vector for each input", "x = transposed(rows)"


def mini_batches(x, y="y[i:i+32]"):
    batch = f"""\
for i in range(0, len(y), 32):
    activations, labels = forward(network, {x}), {y}
    a = activations[-1][0]
    cost = mean_loss(loss, a, labels)
    delta = list(map(loss.gradient, a, labels))
    gradient = backward(network, activations, delta)
    network = update(network, gradient, step / len(labels))
"""
    return {WHOLE_BATCH: indent(batch, " " * 8)}


def before_each_epoch(line):
    return {LOOP: f"{LOOP}        {line}\n        activations = forward(network, x)\n"}


def momentum(start):
    """With this as the first velocity. `update` at rate -0.9 adds 0.9 times it."""
    velocity = "        velocity = update(gradient, velocity, -0.9)\n"
    return {
        LOOP: f"    velocity = {start}\n{LOOP}",
        UPDATE: velocity + UPDATE.replace("gradient", "velocity"),
    }


def weight_decay(layers="network", weights="u.weights"):
    unit = f"Unit([0.99 * w for w in {weights}], u.bias)"
    line = f"network = [[{unit} for u in layer] for layer in {layers}]"
    return {UPDATE: f"{UPDATE}        {line}\n"}


def second_layer(width):
    """Added by hand, before an output unit that has 8 weights."""
    output = "    network.append([random_unit(draw, sizes[-2]"
    layer = f"[random_unit(draw, 8, 0.0) for _ in range({width})]"
    return {output: f"    network.append({layer})\n{output}"}


class BeforeAnyEdit(HandoutTest):
    def test_it_prints_the_lessons_rows_without_kayip(self):
        lines = self.python("model.py")
        rows = [line.split() for line in lines]
        self.assertEqual([row[:-2] for row in rows], [row.split() for row in COMPARE])
        self.assertEqual(rows[0][-2:], ["yakalanan", "yanlis_alarm"])
        self.assertEqual(rows[2][2:4] + rows[2][-2:], ["100", "1", "21", "14"])
        self.assertEqual(set(map(len, lines)), {80})
        for *_, accuracy, caught, false_alarms in rows[1:]:  # of 252, 191 are innocent
            correct = int(caught) + 191 - int(false_alarms)
            self.assertEqual(f"{correct / 252:.4f}", accuracy)


class ExerciseTest(CommandTest):
    def run_handout(self, edits):
        path = self.save(edited_handout(edits), "model.py")
        return process(path, command=[sys.executable])

    def assert_trains(self, edits):
        """Its rows, without the headings."""
        rows = self.output("", edits, run=self.run_handout).splitlines()[1:]
        self.assertEqual(len(rows), 4)
        return rows

    def assert_stops(self, edits, *words):
        """Before any row, and with these words in its last line."""
        done = self.run_handout(edits)
        self.assertEqual((done.returncode, done.stdout.splitlines()[1:]), (1, []))
        for word in words:
            self.assertIn(word, done.stderr.splitlines()[-1])


class Constants(HandoutTest):
    def test_one_epoch_can_be_left_with_no_comma(self):
        self.path.write_text(self.text.replace("25, 100", "25"), "utf-8")
        rows = [line.split()[:-2] for line in self.python("model.py")[1:]]
        self.assertEqual(rows, [row.split() for row in COMPARE if " 25 " in row])

    def test_one_line_changes_the_step_and_one_adds_a_loss(self):
        """Twice the loss at half the step takes the lesson's own path."""
        double = "Loss(lambda a, y: 2 * cross_entropy(a, y), lambda a, y: 2 * (a - y))"
        text = self.text.replace("STEP = 0.3", "STEP = 0.15").replace("[25, 100]", "[25]")
        text = re.sub("# Add a line for yours.*", f'"iki kat": {double},', text)
        self.path.write_text(text, "utf-8")
        *_, run, loss, validation, test, _, _ = self.python("model.py")[-2].split()
        self.assertEqual([run, validation, test], ["1", "0.8135", "0.7778"])
        self.assertAlmostEqual(float(loss), 2 * 0.4341, delta=0.0002)


class Rows(ExerciseTest):
    def test_mini_batches_as_the_message_advises(self):
        advised = mini_batches("transposed(examples.rows[i:i+32])")
        by_columns = mini_batches("[column[i:i+32] for column in x]")
        self.assertEqual(self.assert_trains(advised), self.assert_trains(by_columns))

    def test_mini_batches_that_take_x_for_rows(self):
        for x in "x[i:i+32]", "examples.rows[i:i+32]":
            self.assert_stops(mini_batches(x), *WHAT_X_HOLDS)

    def test_mini_batches_of_only_the_rows_or_only_the_labels(self):
        only_rows = mini_batches("transposed(examples.rows[i:i+32])", y="y")
        self.assert_stops(only_rows, "32 outputs, for 300 labels", "the same rows")
        self.assert_stops(mini_batches("x"), "300 outputs, for 32 labels")

    def test_shuffling_changes_no_digit_of_a_whole_batch(self):
        line = "x, y = transposed(shuffled(examples.rows, 1)), shuffled(y, 1)"
        rows = self.assert_trains(before_each_epoch(line))
        self.assertEqual(rows, self.assert_trains({}))

    def test_shuffled_rows_that_are_not_transposed(self):
        line = "x, y = shuffled(examples.rows, 1), shuffled(y, 1)"
        self.assert_stops(before_each_epoch(line), "for 300 inputs", *WHAT_X_HOLDS)

    def test_shuffled_pairs_that_take_x_for_rows(self):
        line = "x, y = zip(*shuffled(list(zip(x, y)), 1))"
        self.assert_stops(before_each_epoch(line), "for 12 labels", *WHAT_X_HOLDS)


class DroppedColumn(ExerciseTest):
    def test_from_the_table_and_the_sizes(self):
        self.assert_trains({"        home.people,\n": "", "= (12, 8, 1)": "= (11, 8, 1)"})

    def test_only_from_the_table(self):
        self.assert_stops({"        home.people,\n": ""}, "number of columns, 11")

    def test_only_in_descend(self):
        self.assert_stops({LOOP: f"    x = x[1:]\n{LOOP}"}, "12 weights, for 11 inputs")


class Momentum(ExerciseTest):
    ZEROS = "[[Unit([0.0] * len(u.weights), 0.0) for u in layer] for layer in network]"

    def test_its_first_step_is_that_of_plain_descent(self):
        self.assertEqual(self.assert_trains(momentum(self.ZEROS)), self.assert_trains({}))

    def test_a_velocity_with_too_few_weights(self):
        short = self.ZEROS.replace("len(u.weights)", "len(layer)")
        self.assert_stops(momentum(short), "layer 1 has 8 weights, for 12 inputs")

    def test_a_velocity_with_too_few_layers(self):
        self.assert_stops(momentum(f"{self.ZEROS}[:1]"), "8 units in the last layer")


class WeightDecay(ExerciseTest):
    def test_of_every_weight(self):
        self.assert_trains(weight_decay())

    def test_that_takes_the_last_weight_for_the_bias(self):
        edits = weight_decay(weights="u.weights[:-1]")
        self.assert_stops(edits, "11 weights, for 12 inputs")

    def test_that_leaves_out_the_output_layer(self):
        edits = weight_decay(layers="network[:-1]")
        self.assert_stops(edits, "8 units in the last layer")


class SecondHiddenLayer(ExerciseTest):
    def test_that_fits(self):
        self.assert_trains(second_layer(width=8))

    def test_that_is_wider_than_the_output_unit_reads(self):
        edits = second_layer(width=16)
        self.assert_stops(edits, "layer 3 has 8 weights, for 16 inputs", "must fit")
