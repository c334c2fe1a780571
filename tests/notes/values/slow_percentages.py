"""Shares in many surroundings. The expected numbers are the listing's."""

import random
from decimal import Decimal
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
        prose, mark = self.prose, macro if self.is_latex else span
        for name in self.names:
            prose = prose.replace("@", mark(name, typed), 1)
        table = f"% kayip {TRACE}\n% /kayip\n\n" if self.is_latex else block(TRACE)
        return f"{table}{prose}\n", "a.tex" if self.is_latex else "a.md"

    def right_numbers(self):
        shares = [SHARES[name] for name in self.names]
        numbers = [share.scaleb(2) for share in shares] if self.is_percentage else shares
        return [str(number).replace(".", ",") for number in numbers]


def random_sample(pick):
    is_latex, is_percentage = pick.random() < 0.5, pick.random() < 0.5
    if pick.random() < 0.25:
        place = pick.choice(LATEX_TABLES if is_latex else MARKDOWN_TABLES)
        words = pick.choice(["Başarı (%)", "Yüzde"]) if is_percentage else "Başarı"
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
            forms = ["50", "70,0", "99,99"] if sample.is_percentage else ["0,5", "1,0"]
            page = self.written(*sample.page(pick.choice(forms)))
            self.assertEqual(numbers_in(page), sample.right_numbers(), page)

    def test_a_blank_one_is_right_or_the_page_stops_unchanged(self):
        outcomes = set()
        for sample, pick in self.samples():
            page, name = sample.page(pick.choice(["", "0", "0,0"]))
            path = self.save(page, name)
            done = kayip("update", path)
            fresh = path.read_bytes().decode()
            if done.returncode == 2:
                self.assertIn("type 50", done.stderr)
                self.assertEqual(fresh, page)
            else:
                self.assertEqual(numbers_in(fresh), sample.right_numbers(), fresh)
                self.assertEqual(self.written(fresh, name), fresh)
            outcomes.add((sample.is_percentage, done.returncode))
        self.assertEqual(outcomes, {(True, 0), (True, 2), (False, 0), (False, 2)})
