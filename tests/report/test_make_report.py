"""`make_report`: the command's tables and figures, in a script or a notebook."""

import base64
import sys
import warnings

from kayip import CROSS_ENTROPY, SQUARED_ERROR, DivergenceError, Loss, make_report

from ..documents import Page
from ..drawings import Drawing
from ..support import CommandTest, sharing


class Notebook(CommandTest):
    double = Loss(lambda a, y: 2 * CROSS_ENTROPY.value(a, y), lambda a, y: 2 * (a - y))

    def test_losses_and_settings(self):
        losses = {"<b>": self.double, "squared-error": SQUARED_ERROR, "ce": CROSS_ENTROPY}
        with sharing():
            report = make_report("trace", losses=losses, step=0.15, epochs=[10])
        self.assertRegex(repr(report), r"\n<b> +1 +10 +0.9723 +0.7800 +0.7619 +1\n")
        self.assertRegex(repr(report), r"(?s)\nkare hata .*\nce ")
        page = Page(report._repr_html_())
        self.assertIn(["<b>", "1", "10", "0.9723", "0.7800", "0.7619", "1"], page.rows)
        self.assertEqual(page.words[0], "dersten farklı: adım 0.15; tur 10")
        self.assertEqual((len(page.all("table")), len(page.all("svg"))), (3, 0))
        (image,) = page.all("img")
        self.assertTrue(image["alt"].startswith("Tur tur eğitim. <b>: eğitim kaybı; "))
        encoded = image["src"].removeprefix("data:image/svg+xml;base64,")
        self.assertIn("<b>", Drawing(base64.b64decode(encoded)).headings)
        self.assertFalse(
            {"style", "script", "html", "body", "b"} & dict(page.tags).keys()
        )
        self.assertNotIn("IPython", sys.modules)

    def test_mistakes(self):
        for words, sections, keywords in [
            ("no section 'trce'", ["trce"], {}),
            ("no section", [["trace"]], {}),
            ("no setting 'steps'", [], {"steps": 1}),
            ("step must be", [], {"step": "1"}),
            ("must be a dict", [], {"losses": [self.double]}),
            ("'mine' must be a Loss", [], {"losses": {"mine": abs}}),
            ("name must be one line", [], {"losses": {"a\nb": self.double}}),
            ("name must be one line", [], {"losses": {" ": self.double}}),
            ("name must be one line", [], {"losses": {1: self.double}}),
            (
                "mine: at output",
                [],
                {"losses": {"mine": self.double._replace(gradient=max)}},
            ),
            ("exactly two", ["repeat"], {"losses": {"mine": self.double}}),
        ]:
            self.assertRaisesRegex(ValueError, words, make_report, *sections, **keywords)
        self.assertRaises(DivergenceError, make_report, "trace", step=1e300)

    def test_the_floor_is_a_warning(self):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            make_report("trace", output_bias=40, epochs=[1])
        self.assertIn("1e-12 floor", str(caught[0].message))

    def test_an_upside_down_loss_is_a_warning(self):
        wrong = Loss(lambda a, y: -CROSS_ENTROPY.value(a, y), lambda a, y: y - a)
        with self.assertWarnsRegex(UserWarning, "^ters costs more for the right answer"):
            make_report("gradients", losses={"ters": wrong})
