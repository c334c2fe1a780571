"""A disagreement names its cause. With seed 42 the listing's baseline is 0.7578."""

from ...course_notes import block, numbers_in, span
from ...support import kayip
from ..site_and_book import LESSONS_SEED, OTHER_SEED, SiteTest, drawn, md_baseline


class InAnError(SiteTest):
    def assert_cause(self, first, second, name, message):
        page = f"{span(name, '0,8')}\n\n{block(first)}{block(second)}"
        self.assert_refused(page, f"1: `{name}`: this value's sources differ{message}")

    def test_a_seed_that_was_forgotten_in_an_svg_file(self):
        path = self.page_with(f"{block(OTHER_SEED)}![](b.svg)\n\n{md_baseline('0,7579')}")
        figure = self.save(drawn(LESSONS_SEED), "b.svg", path.parent)
        self.assert_stops(
            path,
            ":6: `taban_cizgisi`: this value's sources differ in --seed: "
            "with --seed 42, the `outlier` block on line 1 gives 0,7578; "
            "with --seed 20260218, b.svg on line 4 (id=b.svg) gives 0,7579. "
            "If that is a slip, mend the settings in a marker "
            "or in the first line of b.svg. To choose one, ",
        )
        first_line, rest = drawn(LESSONS_SEED).split("\n", 1)
        mended = first_line.replace('arguments="outlier', 'arguments="outlier --seed 42')
        self.save(f"{mended}\n{rest}", figure.name, figure.parent)
        self.output("update", figure, path)
        self.assert_becomes(path, "0,7578")

    def test_a_forgotten_seed_stops_no_value_that_has_an_id(self):
        value = md_baseline(more="id=b.svg")
        path = self.page_with(f"{block(OTHER_SEED)}![](b.svg)\n\n{value}")
        self.save(drawn(LESSONS_SEED), "b.svg", path.parent)
        self.assert_becomes(path, "0,7579")

    def test_each_value_on_a_line_is_named_and_an_id_mends_it(self):
        names = "taban_cizgisi", "okuma carpan=1", "okuma carpan=2"
        values = " ".join(span(name) for name in names)
        path = self.page_with(f"{block(LESSONS_SEED)}![](b.svg) {values}", "hafta/b.svg")
        errors = kayip("update", path).stderr.splitlines()
        self.assertEqual(
            [error.split(" sources differ in --seed: ")[0] for error in errors],
            [f"kayip: {path}:4: `{name}`: this value's" for name in names],
        )
        self.edit(path, "kayip outlier", "kayip outlier --id a")
        self.edit(path, '"></span>', ' id=a"></span>')
        self.output("update", path)
        self.assertEqual(
            numbers_in(path.read_text("utf-8")), ["0.7579", "26.90", "53.80"]
        )
        self.assertEqual(self.output("check --strict", path), "")

    def test_every_setting_that_differs_is_named_and_no_other(self):
        self.assert_cause(
            "trace --epochs 3 --rows 50 --hidden 4,2",
            "trace --epochs 3 --rows 50 --output-bias 1",
            "egt_kayip kosum=1 tur=3",
            " in --hidden and --output-bias: with --hidden 4,2 --output-bias 0.0, "
            "the .*; with --hidden 8 --output-bias 1.0, the ",
        )

    def test_a_loss_that_differs_is_named(self):
        self.assert_cause(
            "trace --epochs 3",
            "trace --epochs 3 --loss squared-error",
            "egt_kayip kosum=1 tur=3",
            " in --loss: with --loss cross-entropy, .*; with --loss squared-error, ",
        )

    def test_of_several_sections_the_one_with_the_value_counts(self):
        self.assert_cause(
            "compare trace --epochs 25",
            "trace --epochs 25 --step 3",
            "sinamada kosum=1 tur=25",
            " in --step: ",
        )

    def test_only_the_seed_changes_the_baseline(self):
        first, second = "trace --epochs 1 --step 3", OTHER_SEED
        self.assert_cause(first, second, "taban_cizgisi", " in --seed: ")

    def test_with_the_same_settings_no_cause_is_claimed(self):
        first, second = "gradients --part 1", "gradients --part 2"
        message = ": the .* gives 0,2500; the .* gives 1,0000. To choose one, "
        self.assert_cause(first, second, "kare_kayip oran=2", message)


class ForAValueThatIsLeft(SiteTest):
    def test_each_cause_has_one_line_with_its_values_and_its_cure(self):
        blocks = self.written(block("gradients --bare"))
        values = [md_baseline("0,7579") * 2, span("kare_kayip oran=2", "0,2500")] * 2
        text = "\n".join([*values, "", "![](b.png)", "", blocks])
        path = self.page_with(text, "hafta/b.svg")
        self.assert_is_left(path)
        self.assertEqual(
            kayip("check", path).stderr.splitlines()[:-1],
            [
                f"kayip: {path}: passed over because its sources differ in --seed: "
                "`taban_cizgisi` on line 1, `taban_cizgisi` on line 3. "
                "If that is a slip, mend the "
                "settings in a marker or in the first line of b.svg. To choose one, "
                "add --id NAME to its marker, and id=NAME to the value's name",
                f"kayip: {path}: passed over because its sources differ: "
                "`kare_kayip oran=2` on line 2, `kare_kayip oran=2` on line 4. "
                "To choose one, name one more column",
            ],
        )
