"""What each loss sends back for the same error."""

from collections.abc import Sequence
from math import inf, isclose, isfinite
from typing import NamedTuple

from ...experiments import Results
from ...losses import Loss
from ...records import data_for
from ...settings import REGRESSION, NamedLoss
from ..drawing.figure import Figure, Line, Note, Panel
from ..drawing.pens import RULER, pens_for
from ..section import Section, baseline
from ..table import Cell, Column, Table
from ..words import Number, Phrase


class Case(NamedTuple):
    """Outputs to try against one label, from the least error to the greatest."""

    name: str
    column: Column
    outputs: Sequence[float]
    label: float = 0.0


OUTPUT = Column("çıktı", 7, 2, is_share=True)
OUTPUTS = (0.01, 0.10, 0.50, 0.90, 0.99)
LABEL_0 = Case("sınıflandırma, gerçek etiket 0", OUTPUT, OUTPUTS)
LABEL_1 = Case("sınıflandırma, gerçek etiket 1", OUTPUT, OUTPUTS[::-1], label=1.0)
RESIDUALS = Case("bağlanım, artık r", Column("r", 7, 1), (0.5, 1.0, 2.0, 5.0, 10.0))


def ratio(one: float, other: float) -> Cell:
    quotient = one / other if other else inf
    return quotient if isfinite(quotient) else "–"


def table(case: Case, losses: Sequence[NamedLoss]) -> Table:
    titles = [f"{named.short} {word}" for named in losses for word in ("kayıp", "eğim")]
    columns = [case.column, *(Column(title, len(title) + 1, 4) for title in titles)]
    rows: list[list[Cell]] = [
        [a, *(function(a, case.label) for named in losses for function in named.loss)]
        for a in case.outputs
    ]
    if len(losses) == 2:
        columns.append(Column("oran", 7, 1))
        for row, a in zip(rows, case.outputs):
            row.append(ratio(*(named.loss.gradient(a, case.label) for named in losses)))
    return Table(case.name, columns, rows, above=["", f"{case.name}:"])


def tables(results: Results[None]) -> list[Table]:
    data = data_for(results.settings)
    sizes = Phrase(
        "eğitim {egitim_sayisi}, doğrulama {dogrulama_sayisi}, sınama {sinama_sayisi}, "
        "taban çizgisi {taban_cizgisi}",
        {
            "egitim_sayisi": Number(len(data.training.rows)),
            "dogrulama_sayisi": Number(len(data.validation.rows)),
            "sinama_sayisi": Number(len(data.test.rows)),
            "taban_cizgisi": baseline(results.settings),
            "gercek_etiket": Number(LABEL_0.label),
        },
    )
    first = table(LABEL_0, list(results.runs))
    return [first._replace(above=[sizes, *first.above]), table(RESIDUALS, REGRESSION)]


def treats_labels_alike(loss: Loss) -> bool:
    """Whether a missed 1 costs what a false 1 does. If so, the gradients mirror too."""
    mirrored = zip(LABEL_0.outputs, LABEL_1.outputs)
    return all(
        isclose(loss.value(a, 0.0), loss.value(b, 1.0), rel_tol=1e-3) for a, b in mirrored
    )


def panel(case: Case, losses: Sequence[NamedLoss], part: str) -> Panel:
    """The "value" or the "gradient" of each loss, marked at the table's rows."""
    first, last = (round(100 * end(case.outputs)) for end in (min, max))
    lines = []
    for named, pen in pens_for(losses).items():
        function = getattr(named.loss, part)
        points = [
            (n / 100, function(n / 100, case.label)) for n in range(first, last + 1)
        ]
        marked = [(x, y) for x, y in points if x in case.outputs]
        lines.append(Line(named.name, pen, points, marked))
    title = f"{'eğim' if part == 'gradient' else 'kayıp'}: {case.name}"
    ticks = {x: f"{x:g}" for x in (case.outputs[-1], *case.outputs)}
    return Panel(title, str(case.column.title), ticks, lines)


def gradient_panel(case: Case, losses: Sequence[NamedLoss]) -> Panel:
    """With the ratio of the strongest push to the weakest, at the greatest error."""
    plain, x = panel(case, losses, "gradient"), case.outputs[-1]
    pushes = sorted((named.loss.gradient(x, case.label) for named in losses), key=abs)
    weakest, strongest = pushes[0], pushes[-1]
    times = ratio(strongest, weakest)
    if isinstance(times, str) or not 1.05 <= times < 10**6:  # nothing to measure
        return plain
    ruler = Line("", RULER, [(x, weakest), (x, strongest)])
    words = Phrase("{times} kat", {"times": Number(times, 1)})
    note = Note((x, (weakest + strongest) / 2), words)
    return plain._replace(lines=[ruler, *plain.lines], notes=[note])


def figure(results: Results[None]) -> Figure:
    """Gradients above, and values below."""
    chosen = list(results.runs)
    cases: dict[Case, Sequence[NamedLoss]] = {LABEL_0: chosen}
    if not all(treats_labels_alike(named.loss) for named in chosen):
        cases[LABEL_1] = chosen
    cases[RESIDUALS] = REGRESSION
    panels = [gradient_panel(case, losses) for case, losses in cases.items()]
    panels += [panel(case, losses, "value") for case, losses in cases.items()]
    return Figure("Aynı hataya kayıpların tepkisi", panels, columns=len(cases))


SECTION = Section(
    "what each loss sends back for the same error", tables, figure, epochs="none"
)
