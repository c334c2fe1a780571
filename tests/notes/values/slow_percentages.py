"""Shares in many surroundings. The expected numbers are the listing's."""

import random
import re
from decimal import Decimal
from itertools import repeat
from typing import NamedTuple

from ...course_notes import NotesTest, block, macro, numbers_in, span
from ...support import kayip, published

TRACE = "trace --epochs 10,25 --bare --decimal-comma"
SHARES = {
    f"{column} kosum={run} tur={epoch}": Decimal(share)
    for step, run, epoch, _, *accuracies, _ in published("steps")
    for column, share in zip(["egitimde", "sinamada"], accuracies)
    if step == "0.3" and epoch in ("10", "25")
}
QUESTION = r"`(.*)`: .* not clear: type (\S+) for a percentage, or (\S+) for a fraction"
# Each @ is a value. In LaTeX, each % gets its backslash.
OF_PERCENTAGES = [
    *("Doğruluk %@ oldu.", "Doğruluk @% oldu.", "Doğruluk yüzde @.", "Yüzde\n@ oldu."),
    *("%@–@ arası", "@–@% arası", "%@ ile @ arasında", "yüzde yaklaşık @", "%~@"),
    *("Başarı (%): @", "@ ve @, yüzde olarak", "Başarı yüzdesi\nşöyle: @", "%±@"),
]
OF_FRACTIONS = [
    *("Doğruluk @ oldu.", "@–@ arası", "Bu yüzden @ çıktı.", "(@)", "1. koşum: @"),
    *("Verinin %20'si ile @", "@, yani %80 kadar", "@ %80'in altında", "Yüzde 5 az: @"),
]
FAR_FROM_THE_SIGN = ["Doğruluk @ oldu.", "@–@ arası", "1. koşum: @"]
MARKDOWN_SIGNS = [  # each # is the sentence
    *("## Doğruluk (%)\n\n- #", "Sayılar yüzde olarak.\n\n## Sonuç\n\n#"),
    *("#\n\nHepsi % cinsinden.", "#\n\n![Başarı yüzdesi](a.png)"),
]
LATEX_SIGNS = [
    *("\\section{Doğruluk (\\%)}\n\n#", "#\n\nBirim: \\si{\\percent}"),
    "\\begin{figure}\\caption{Yüzde olarak}\\end{figure}\n\n#",
]
MARKDOWN_WRAPPERS = ["@", "**@**", "*@*", "<b>@</b>", "==@==", "<kbd>@</kbd>", "[@](#a)"]
LATEX_WRAPPERS = ["@", "$@$", r"\textbf{@}", r"\alert{@}", r"\num{@}", r"{\small @}"]
MARKDOWN_PLACES = [
    *("#", "- birim\n- #", "* birim: %\n* #", "## Yüzde\n#", "#[^1]\n\n[^1]: %5"),
    *("# {% cite a %}", "# %% not %%", "<p>#</p>", "::: not\n#\n:::"),
]
LATEX_PLACES = [
    *("#", "# % yüzde kaç?", "% yorum\n#", "\\section{Yüzde}\n#", r"\footnote{#}"),
    "\\begin{itemize}\n\\item birim\n\\item #\n\\end{itemize}",
]
MARKDOWN_TABLES = [  # each # is the heading
    "| # |\n|--:|\n| @ |\n| @ |",
    "| a | b |\n|---|---|\n| 1 | @ |\n\nTable: #",
    "<table>\n<tr><th>#</th></tr>\n\n<tr><td>@</td></tr>\n</table>",
]
LATEX_TABLES = [
    "\\begin{tabular}{r}\n# \\\\\n% yorum\n\n@ \\\\\n@\n\\end{tabular}",
    "\\begin{table}\n\\caption{#}\n\n\\begin{tabular}{r}@\\end{tabular}\n\\end{table}",
]


class Sample(NamedTuple):
    is_latex: bool
    is_percentage: bool  # as the teacher means it
    prose: str
    names: list

    def page(self, typed):
        """With one number to type for each value."""
        prose, mark = self.prose, macro if self.is_latex else span
        for name, number in zip(self.names, typed):
            prose = prose.replace("@", mark(name, number), 1)
        table = f"% kayip {TRACE}\n% /kayip\n\n" if self.is_latex else block(TRACE)
        return f"{table}{prose}\n", "a.tex" if self.is_latex else "a.md"

    def right_numbers(self):
        return [written(name, self.is_percentage) for name in self.names]


def written(name, is_percentage):
    return str(SHARES[name].scaleb(2 if is_percentage else 0)).replace(".", ",")


def random_sample(pick):
    is_latex, is_percentage = pick.random() < 0.5, pick.random() < 0.5
    if pick.random() < 0.25:
        place = pick.choice(LATEX_TABLES if is_latex else MARKDOWN_TABLES)
        words = pick.choice(["Başarı (%)", "Yüzde"]) if is_percentage else "Başarı"
    elif pick.random() < 0.3:
        place = pick.choice(LATEX_SIGNS if is_latex else MARKDOWN_SIGNS)
        words = pick.choice(FAR_FROM_THE_SIGN)
    else:
        place = pick.choice(LATEX_PLACES if is_latex else MARKDOWN_PLACES)
        words = pick.choice(OF_PERCENTAGES if is_percentage else OF_FRACTIONS)
    words = words.replace("%", "\\%") if is_latex else words
    before, _, after = place.rpartition("#")
    wrapper = pick.choice(LATEX_WRAPPERS if is_latex else MARKDOWN_WRAPPERS)
    prose = (before + words + after).replace("@", wrapper)
    names = pick.choices(list(SHARES), k=prose.count("@"))
    return Sample(is_latex, is_percentage, prose, names)


class RandomPercentages(NotesTest):
    def samples(self):
        pick = random.Random(40)
        return [(random_sample(pick), pick) for _ in range(400)]

    def test_a_typed_one_keeps_its_form(self):
        for sample, pick in self.samples():
            forms = ["50", "70,0", "99,99"] if sample.is_percentage else ["0,8", "1,0"]
            page = self.written(
                *sample.page(repeat(pick.choice(forms))), "update --accept"
            )
            self.assertEqual(numbers_in(page), sample.right_numbers(), page)

    def test_a_placeholder_is_right_or_the_page_stops_unchanged(self):
        outcomes = set()
        for sample, pick in self.samples():
            page, name = sample.page(repeat(pick.choice(["", "0", "0,0", "0,5"])))
            path = self.save(page, name)
            done = kayip("update", path)
            fresh = path.read_bytes().decode()
            if done.returncode == 2:
                self.assertEqual(fresh, page)
                self.assert_either_offer_passes(sample, done.stderr)
            else:
                self.assertEqual(numbers_in(fresh), sample.right_numbers(), fresh)
                self.assertEqual(self.written(fresh, name), fresh)
            outcomes.add((sample.is_percentage, done.returncode))
        self.assertEqual(outcomes, {(True, 0), (True, 2), (False, 0), (False, 2)})

    def assert_either_offer_passes(self, sample, errors):
        """A value that is not asked about has a sign beside it, and is a percentage."""
        questions = re.findall(QUESTION, errors)
        self.assertEqual(len(questions), errors.count("\n"), errors)
        for name, percentage, fraction in questions:
            self.assertEqual(
                (percentage, fraction), (written(name, True), written(name, False))
            )
        percentages = [written(name, True) for name in sample.names]
        self.assertEqual(numbers_in(self.written(*sample.page(percentages))), percentages)
        fractions = [written(name, False) for name in sample.names]
        fresh = numbers_in(self.written(*sample.page(fractions)))
        self.assertEqual(
            [number for number in fresh if number not in percentages],
            [fraction for _, _, fraction in questions],
        )
