"""Options that respell, reorder or cut the lesson's tables, and change no number."""

from .homework import QUICK, HomeworkTest
from .support import CommandTest, golden


class Options(CommandTest):
    def test_decimal_commas_and_epochs_in_any_order(self):
        line = "compare --step 0,3 --threshold=0,5 --epochs 100,25,25"
        self.assertEqual(golden("compare"), self.output(line))

    def test_bare_tables_have_no_sentences_and_stay_apart(self):
        compare = golden("compare").splitlines(keepends=True)[:9]
        gradients = golden("gradients").splitlines(keepends=True)
        expected = [*gradients[3:9], "\n", *gradients[11:], "\n", *compare]
        self.assertEqual(self.output("gradients compare --bare"), "".join(expected))


class Losses(HomeworkTest):
    def test_naming_the_defaults_changes_no_byte(self):
        both = self.losses("cross-entropy", "squared-error", "cross-entropy")
        self.assertEqual(
            self.output("gradients compare", *both), golden("gradients", "compare")
        )
        self.assertEqual(self.output("trace", *both[:2]), golden("trace"))
        for line in f"repeat history {QUICK}", f"compare --format tikz {QUICK}":
            self.assertEqual(self.output(line, *both), self.output(line))

    def test_the_order_given_is_kept(self):
        turned = self.losses("squared-error", "cross-entropy")
        rows = golden("compare").split("\n")
        expected = [rows[0], *rows[5:9], *rows[1:5], *rows[9:]]
        self.assertEqual(self.output("compare", *turned).split("\n"), expected)
        self.assertRegex(
            self.output("gradients", *turned), r"0.2500 +0.6931 +0.5000 +0.5\n"
        )
        printed = self.output("repeat --runs 2 --epochs 25", *turned)
        self.assertIn("fark = kare hata - capraz duzensizlik", printed)
        self.assertRegex(printed, r"dogru +195.50 +196.00 +-0.50 ")

    def test_one_loss_is_no_choice_of_loss(self):
        one = self.losses("squared-error")
        last = self.output("compare", *one).splitlines()[-1]
        self.assertEqual(
            last, "tur secimi (her adayin iyi kosumu) 0.7857-0.7897 = 1 abone"
        )
        self.assertNotIn("secimi", self.output("compare --epochs 25", *one))
