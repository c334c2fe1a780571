"""Arguments as people type them, right and wrong."""

from ..course_notes import CLOSE, NotesTest
from ..support import CommandTest, kayip


class Options(CommandTest):
    def test_help_and_version(self):
        self.assertRegex(self.output("--help"), r"examples:\n  .* -m kayip\n")
        self.assertRegex(self.output("--version"), r"^kayip \d+\.\d+\.\d+\n$")

    def test_negative_bias(self):
        spellings = ("-0.5", "-0,5", "-5e-1", "0.5")
        outputs = [self.output("trace --epochs 1 --output-bias", x) for x in spellings]
        self.assertEqual([outputs.index(output) for output in outputs], [0, 0, 0, 3])

    def test_a_bad_value_gets_its_option_and_range(self):
        cases = [
            ("--seed", "-1", "0 to 4294967295"),
            ("--step", "nan", "above 0"),
            ("--step", "fast", "above 0"),
            ("--epochs", "5,,6", "1 to 100000"),
            ("--runs", "1", "2 to 1000"),
            ("--hidden", "513", "1 to 512"),
            ("--rows", "757", "1 to 756"),
            ("--threshold", "1", "between 0 and 1"),
            ("--output-bias", "-inf", "finite"),
            ("--miss-cost", "-1", "0 to 1000000"),
            ("--part", "two", "a whole number"),
            ("--jobs", "0", "from 1"),
        ]
        for option, value, words in cases:
            done = kayip(option, value)
            self.assert_fails(done, 2, option, words, value)
            self.assertEqual(done.stdout, "")

    def test_a_misspelt_section_gets_the_names(self):
        done = kayip("gradients", "trce")
        self.assert_fails(done, 2, "trce", "gradients, compare, trace, repeat")
        self.assertEqual(done.stdout, "")

    def test_two_dashes_are_no_value(self):
        for words in (
            "--step --",
            "--epochs=--",
            "--format=--",
            "--loss=--",
            "-o--",
            "--jobs --",
        ):
            self.assert_fails(kayip(*words.split()), 2, "expected")

    def test_a_list_with_a_space_or_one_that_powershell_has_split(self):
        done = kayip("trace", "--epochs", 10, 50)
        self.assert_fails(
            done, 2, "'50'", "no space, as in 10,50. In PowerShell", "in quotes"
        )

    def test_a_number_with_no_setting_is_only_an_unknown_section(self):
        done = kayip("trace", 50)
        self.assert_fails(done, 2, "no section '50'")
        self.assertNotIn("comma", done.stderr)

    def test_an_earlier_fault_comes_before_the_advice_on_commas(self):
        for line, word in ("trace step 3", "step"), ("trce --epochs 25 100", "trce"):
            self.assert_fails(kayip(*line.split()), 2, f"no section '{word}': choose")

    def test_help_gives_each_sections_defaults(self):
        text = " ".join(self.output("--help").split())
        self.assertIn(
            "(10,25,50,100,200; compare: 25,100; repeat: 25,100; errors: 1,25,100)", text
        )
        self.assertIn("(2; repeat: 30)", text)
        self.assertIn("history every epoch of every run", text)

    def test_an_unknown_option(self):
        self.assert_fails(kayip("--steps", "3"), 2, "--steps")

    def test_divergence_is_never_a_table(self):
        for jobs in 1, 2:
            done = kayip("compare", "--step", "1e300", "--jobs", jobs)
            self.assert_fails(done, 1, "epoch 1", "smaller step")
            self.assertEqual(done.stdout, "")

    def test_the_floor_is_noted_once(self):
        done = kayip("compare", "trace", "history", "--output-bias", 40, "--epochs", 1)
        self.assert_fails(done, 0, "1e-12")
        self.assertNotRegex(done.stdout, r"\bnan\b|\binf\b|-0\.0000")

    def test_the_floor_is_noted_for_what_each_section_shows(self):
        for line, noted in {
            "compare": True,
            "trace": True,
            "history": True,
            "trace --format svg": True,
            "compare --format svg": False,
            "trace --loss squared-error": False,
            "trace --format svg --part 2": False,
            "trace --loss cross-entropy --loss squared-error --part 2": False,
            "stop": True,
            "stop --format svg": True,
            "stop --format svg --part 2": False,
            "errors": False,
        }.items():
            done = kayip(*line.split(), "--output-bias", 40, "--epochs", 1)
            self.assertEqual((done.returncode, "1e-12" in done.stderr), (0, noted), line)

    def test_stop_notes_a_floor_that_only_some_epochs_or_losses_meet(self):
        """The floor is at z = 27.6, and a few epochs bring this bias below that."""
        line = "stop --output-bias 28 --epochs 8 --rows 30"
        for options in "", "--format svg", "--loss squared-error --loss cross-entropy":
            self.assert_fails(kayip(*f"{line} {options}".split()), 0, "1e-12")

    def test_a_trace_figure_notes_a_floor_that_only_its_first_epochs_meet(self):
        line = "trace --output-bias 28 --rows 30 --format svg --epochs"
        self.assert_fails(kayip(*line.split(), "1,25"), 0, "1e-12")
        self.assertIn("<svg", self.output(line, "20,25"))

    def test_no_note_where_no_printed_loss_was_floored(self):
        self.assertIn("dogru", self.output("repeat --output-bias 40 --epochs 1 --runs 2"))


class PastedDashes(NotesTest):
    def test_on_the_command_line(self):
        for line, words in {
            "trace –step 3": ["'–step' has an en dash", "two hyphens"],
            "trace —step=3": ["'—step=3' has an em dash", "two hyphens"],
            "−−output−bias -0,5": ["'−−output−bias' has a minus sign", "two hyphens"],
            "code relu -–bare": ["'-–bare' has an en dash", "two hyphens"],
            "trace –steps 3": ["'–steps' has an en dash"],
            "check –strict ders.md": ["'–strict' has an en dash"],
            "code –o model.py": ["'–o' has an en dash", "a hyphen"],
            "--output-bias –0.5": ["'–0.5' has an en dash", "a hyphen"],
        }.items():
            done = kayip(*line.split())
            self.assert_fails(done, 2, *words)
            self.assertEqual(done.stdout, "")

    def test_in_a_marker(self):
        message = "1: '–step' has an en dash"
        self.assert_refused(f"<!-- kayip trace –step 3 -->\n{CLOSE}", message)
        self.assert_refused("% kayip trace –step 3\n% /kayip\n", message, "a.tex")
