"""`code -o model.py`: the handout as it is given out, and as a student edits it."""

import io
import re
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from functools import cache

from kayip.subscribers import make_data

from ..manual import TEXT, examples
from ..support import MODEL_SOURCES, SEED, CommandTest, kayip
from .handout import COMPARE, HandoutTest, edited_handout

YOURS = '# Add a line for yours: "name": Loss(value, gradient),'
SLOPES = re.compile(r"differ for '(.*)'\..* measures (\S+), but backward gives (\S+)\.")
RIGHT = {
    "mutlak": ("abs(a - y)", "(1 - 2 * y) * a * (1 - a)"),
    "pahali": ("(1 + 2 * y) * cross_entropy(a, y)", "(1 + 2 * y) * (a - y)"),
    "hinge": (
        "max(0, 1 - (2 * y - 1) * log(a / (1 - a)))",
        "(1 - 2 * y) * ((2 * y - 1) * log(a / (1 - a)) < 1)",
    ),
    "huber": (
        "(a - y) ** 2 / 2 if abs(a - y) < 0.5 else (abs(a - y) - 0.25) / 2",
        "max(-0.5, min(a - y, 0.5)) * a * (1 - a)",
    ),
    "sabit": ("1", "0"),
}
WRONG = {
    "no sigmoid": ("abs(a - y)", "absolute_residual_gradient(a, y)"),
    "sign": ("cross_entropy(a, y)", "y - a"),
    "half": ("(a - y) ** 2", "(a - y) * a * (1 - a)"),
    "no weight": ("(1 + 2 * y) * cross_entropy(a, y)", "a - y"),
    "off by 1%": ("cross_entropy(a, y)", "1.01 * (a - y)"),
    "zero": ("cross_entropy(a, y)", "0"),
}
shared_data = cache(make_data)


def run_edited(edits):
    """That handout, in this process."""
    space, out, err, status = {}, io.StringIO(), io.StringIO(), 0
    exec(edited_handout(edits), space)
    if space["TRAINING_ROWS"] == 756:
        space["make_data"] = shared_data
    with redirect_stdout(out), redirect_stderr(err):
        try:
            space["compare_losses"]()
        except SystemExit as stop:
            print(stop.code, file=err)
            status = 1
    return subprocess.CompletedProcess(edits, status, out.getvalue(), err.getvalue())


def with_losses(losses):
    """The edit that adds these, each given as the code of its value and gradient."""
    lines = (
        f"{name!r}: Loss(lambda a, y: {value}, lambda a, y: {gradient}),"
        for name, (value, gradient) in losses.items()
    )
    return {YOURS: "\n".join(lines)}


class AsGivenOut(HandoutTest):
    def test_the_losses_come_first_and_the_data_after_the_training(self):
        defined = re.findall(r"(?m)^(?:def|class) (\w+)", self.text)
        order = ["Loss", "backward", "descend", "generator", "make_data", "print_run"]
        self.assertEqual(defined[0], "Loss")
        self.assertEqual([name for name in defined if name in order], order)

    def test_an_import_prints_nothing(self):
        self.assertEqual(self.python("-c", "import model"), [])

    def test_the_readmes_homework_runs_beside_it(self):
        first_line = re.search("`(from model import .*?)`", TEXT)[1]
        homework = re.sub("from kayip .*", first_line, examples("python")[0])
        lines = self.python("-c", f"{homework}print(round(PAHALI.value(0.5, 1), 4))")
        self.assertEqual(lines, ["2.0794"])  # three times ln 2

    def test_it_has_every_line_of_the_model(self):
        lines = set(self.text.splitlines())
        lines |= {line.removeprefix("# ") for line in lines}  # a file's docstring
        model = "".join(source[source.index('"""') :] for source in MODEL_SOURCES)
        for line in re.sub(r"(?m)^from .*?(\([^)]*\))?$", "", model).split("\n"):
            self.assertTrue({line, line.strip('"')} & lines, line)


class Constants(CommandTest):
    def test_one_that_cannot_mean_what_it_says_gets_one_line(self):
        sizes = "the first size must be the number of columns, 12, and the last must be 1"
        rows = "ROWS_TO_TRAIN_ON must be a whole number from 1 to 756"
        step = "LEARNING_STEP must be one number: 0.5, not 0,5"
        epochs = "PRINTED_EPOCHS must list whole numbers from 1, in brackets: [25, 1000]"
        for old, new, words in [
            ("= (12, 8, 1)", "= (6, 8, 1)", sizes),
            ("= (12, 8, 1)", "= (12, 8, 2)", sizes),
            ("= (12, 8, 1)", "= (24, 16, 1)", sizes),
            ("= (12, 8, 1)", "= (12,)", sizes),
            ("= (12, 8, 1)", "= ()", "LAYER_SIZES must list whole numbers from 1"),
            ("= (12, 8, 1)", "= (12, 8, 0, 1)", "LAYER_SIZES must list whole numbers"),
            ("= (12, 8, 1)", "= (12, 1.000, 1)", "LAYER_SIZES must list whole numbers"),
            ("= (12, 8, 1)", "= 8", "as in (12, 8, 1)"),
            *(("ON = 300", f"ON = {n}", rows) for n in ("757", "0", "1.000", "1,000")),
            ("ROWS = 756", "ROWS = 200", rows.replace("756", "200")),
            *(("STEP = 0.3", f"STEP = {x}", step) for x in ("0,5", "'0,5'")),
            *(
                ("EPOCHS = [1]", f"EPOCHS = {typed}", epochs)
                for typed in ("[0, 1]", "[]", "[25, 1.000]", "[1.500]", "10", "'25'")
            ),
        ]:
            done = run_edited({old: new})
            self.assert_fails(done, 1, words)
            self.assertEqual(done.stdout, "")

    def test_any_kind_of_list_will_do_even_one_with_no_truth_value_like_numpys(self):
        array = "type('Array', (list,), {'__bool__': None})"
        expected = self.output("", {}, run=run_edited)
        for edits in (
            {
                "EPOCHS = [1]": f"EPOCHS = {array}([1])",
                "(12, 8, 1)  #": f"{array}([12, 8, 1]) #",
            },
            {"EPOCHS = [1]": "EPOCHS = range(1, 2)"},
        ):
            self.assertEqual(self.output("", edits, run=run_edited), expected)

    def test_rows_and_hidden_layers_do_what_the_options_do(self):
        for edits, options in [
            ({"ON = 300": "ON = 756"}, "--rows 756"),
            ({"ON = 300": "ON = 1"}, "--rows 1"),
            ({"= (12, 8, 1)": "= (12, 16, 8, 1)"}, "--hidden 16,8"),
        ]:
            rows = self.output("", edits, run=run_edited).splitlines()
            table = self.output(f"compare --epochs 1 --bare {options}").splitlines()
            self.assertEqual([r.split()[:-2] for r in rows], [r.split() for r in table])

    def test_an_overflow_suggests_a_smaller_step(self):
        done = run_edited({"STEP = 0.3": "STEP = 1e300"})
        self.assert_fails(done, 1, "capraz", "too large", "smaller LEARNING_STEP")

    def test_training_rows_names_the_constant_that_a_student_wants(self):
        self.assertIn("change ROWS_TO_TRAIN_ON", self.output("code TRAINING_ROWS"))


class Shapes(CommandTest):
    def setUp(self):
        self.model = {}
        exec(self.output("code"), self.model)
        self.network = self.model["make_network"]([12, 8, 1], 1)
        self.test = shared_data(SEED, 300).test

    def test_score_needs_a_label_for_each_row(self):
        with self.assertRaisesRegex(ValueError, "252 outputs, for 20 labels"):
            self.model["score"](self.network, self.test._replace(labels=[0] * 20))

    def test_a_unit_needs_a_weight_for_each_unit_before_it(self):
        hidden, (output,) = self.network
        short = output._replace(weights=output.weights[:5])
        for network, words in [
            ([hidden, [short]], "layer 2 has 5 weights, for 8 inputs"),
            ([[*hidden[:7], short], [output]], "layer 1 has 5 weights, for 12 inputs"),
            ([hidden], "8 units in the last layer"),
        ]:
            with self.assertRaisesRegex(ValueError, words):
                self.model["predict"](network, self.test.rows)

    def test_a_pruned_network_trains(self):
        line = "        network = update(network, gradient, step / len(y))\n"
        pruning = """\
        hidden, (output,) = network
        network = [hidden[:7], [Unit(output.weights[:7], output.bias)]]
"""
        done = run_edited({line: line + pruning, "EPOCHS = [1]": "EPOCHS = [2]"})
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(len(done.stdout.splitlines()), 1 + 4)


class HandedIn(HandoutTest):
    def noted(self, line, *more):
        """What the command prints, which must succeed with only the handout's note."""
        done = kayip(*line.split(), *more)
        self.assert_fails(done, 0, "note: only the loss is taken from", self.path.name)
        return done.stdout

    def test_the_command_checks_an_added_loss_as_it_is(self):
        added = with_losses({"mutlak hata": RIGHT["mutlak"], "yarım": WRONG["half"]})
        self.path.write_text(self.text.replace(YOURS, added[YOURS]), "utf-8")
        line = "gradients --loss"
        self.assertIn("mutlak hata egim", self.noted(line, f"{self.path}:mutlak hata"))
        done = kayip(*line.split(), f"{self.path}:yarım")
        self.assert_fails(done, 2, "yarım: at output", "multiply the gradient by 2")

    def test_its_step_is_not_taken_and_a_note_says_so(self):
        self.path.write_text(self.text.replace("STEP = 0.3", "STEP = 1.0"), "utf-8")
        rows = self.noted("compare --epochs 25 --bare --loss", f"{self.path}:kare hata")
        self.assertEqual(rows.splitlines()[1:], [COMPARE[5], COMPARE[7]])
        explained = " ".join(self.output("--help").split())
        self.assertIn("the network and the settings are kayip's", explained)

    def test_each_handout_gets_one_note_and_plain_homework_gets_none(self):
        other = self.save(self.text, "diger.py")
        plain = self.save("from model import SQUARED_ERROR", "odev.py", self.path.parent)
        done = kayip(
            "gradients",
            *("--loss", f"{self.path}:kare hata"),
            *("--loss", f"{self.path.parent}/./model.py:CROSS_ENTROPY"),
            *("--loss", f"{plain}:SQUARED_ERROR"),
            *("--loss", f"{other}:kare hata"),
        )
        files = [re.search(r"\w+\.py", line)[0] for line in done.stderr.splitlines()]
        self.assertEqual((done.returncode, files), (0, ["model.py", "diger.py"]))

    def test_its_squared_error_is_told_from_the_built_in_one(self):
        line = "compare --epochs 25 --bare --loss squared-error --loss"
        rows = self.noted(line, f"{self.path}:kare hata").splitlines()[1:]
        self.assertEqual(len({row.rsplit(maxsplit=5)[0] for row in rows}), 2)
        self.assertEqual([row.split()[-3] for row in rows], ["0.1556", "0.1536"] * 2)

    def test_its_cross_entropy_is_told_apart_where_turkish_letters_are_not(self):
        own = f"{self.path}:capraz duzensizlik"
        line = "compare --epochs 1 --bare --loss cross-entropy"
        rows = self.noted(line, "--loss", own).splitlines()[1::2]
        names = [row.rsplit(maxsplit=5)[0] for row in rows]
        self.assertEqual(names, ["capraz duzensizlik", own])
        rows = self.noted(line, "--loss", own, "--format", "csv").splitlines()[1::2]
        names = [row.split(",")[0] for row in rows]
        self.assertEqual(names, ["çapraz düzensizlik", "capraz duzensizlik"])


class GradientCheck(CommandTest):
    def test_right_gradients_pass_in_any_network(self):
        for sizes in "(12, 1)", "(12, 8, 1)", "(12, 2, 2, 1)":
            done = run_edited({**with_losses(RIGHT), "= (12, 8, 1)": f"= {sizes}"})
            self.assertEqual((done.returncode, done.stderr), (0, ""), sizes)
            self.assertEqual(len(done.stdout.splitlines()), 1 + 2 * 7)

    def test_a_wrong_one_gets_a_warning_before_each_run_and_trains_on(self):
        done = run_edited(with_losses(WRONG))
        self.assertEqual((done.returncode, len(done.stdout.splitlines())), (0, 1 + 2 * 8))
        warnings = SLOPES.findall(done.stderr)
        self.assertEqual([name for name, *_ in warnings[::2]], list(WRONG))
        self.assertEqual(len(warnings), len(done.stderr.splitlines()))
        self.assertEqual(len(warnings), 2 * len(WRONG))
        factors = {"sign": -1, "half": 0.5, "off by 1%": 1.01, "zero": 0}
        for name, measured, claimed in warnings:
            if name in factors:
                self.assertAlmostEqual(float(claimed) / float(measured), factors[name], 3)

    def test_a_new_relu_needs_a_new_slope(self):
        relu = "return z if z > 0.0 else 0.0"
        leaky = "return z if z > 0.0 else 0.1 * z"
        for changed in "return sigmoid(z)", "return z", leaky:
            self.assertEqual(len(SLOPES.findall(run_edited({relu: changed}).stderr)), 4)
        mended = {relu: leaky, "s if a > 0.0 else 0.0": "s if a > 0.0 else 0.1 * s"}
        self.assertEqual(run_edited(mended).stderr, "")

    def test_the_warning_does_not_blame_a_gradient_that_is_right(self):
        for edits in [
            {"size = sqrt(2 / inputs)": "size = 2"},  # so an output passes FLOOR
            {"return z if z > 0.0 else 0.0": "return z if z > 0.0 else z / 10"},
        ]:
            warning = run_edited(edits).stderr.splitlines()[0]
            self.assertIn("the two slopes differ for 'capraz duzensizlik'", warning)
            self.assertIn(
                "loss's gradient, and at relu's slope in hidden_deltas", warning
            )
            self.assertNotIn("wrong", warning)

    def test_large_weights_warn_only_because_of_the_floor(self):
        """So the comment in `compare_slopes` gives the true cause."""
        large = {"size = sqrt(2 / inputs)": "size = 2"}
        warned = {name for name, *_ in SLOPES.findall(run_edited(large).stderr)}
        self.assertEqual(warned, {"capraz duzensizlik"})  # squared error has no floor
        self.assertIn("past FLOOR", self.output("code --bare compare_slopes"))

    def test_a_fault_in_the_weights_gradient_passes_as_the_readme_says(self):
        doubled = "return Unit([2 * w for w in weights], bias)"
        self.assertEqual(run_edited({"return Unit(weights, bias)": doubled}).stderr, "")
