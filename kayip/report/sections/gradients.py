"""What each loss sends back for the same error."""

from collections.abc import Sequence
from math import inf, isfinite

from ...experiments import Results, shared_data
from ...settings import CLASSIFICATION, REGRESSION, NamedLoss
from ..drawing.figure import Figure, Line, Panel, pen
from ..section import Section, baseline
from ..table import Cell, Column, Table

OUTPUTS, RESIDUALS = (0.01, 0.10, 0.50, 0.90, 0.99), (0.5, 1.0, 2.0, 5.0, 10.0)
CLASSIFYING, REGRESSING = "sınıflandırma, gerçek etiket 0", "bağlanım, artık r"


def ratio(one: float, other: float) -> Cell:
    quotient = one / other if other else inf
    return quotient if isfinite(quotient) else "–"


def table(
    above: list[str], first: Column, outputs: Sequence[float], losses: Sequence[NamedLoss]
) -> Table:
    titles = [f"{named.short} {word}" for named in losses for word in ("kayıp", "eğim")]
    columns = [first, *(Column(title, len(title) + 1, 4) for title in titles)]
    rows: list[list[Cell]] = [
        [a, *(function(a, 0.0) for named in losses for function in named.loss)]
        for a in outputs
    ]
    if len(losses) == 2:
        columns.append(Column("oran", 7, 1))
        for row, a in zip(rows, outputs):
            row.append(ratio(*(named.loss.gradient(a, 0.0) for named in losses)))
    return Table(above, columns, rows)


def tables(results: Results) -> list[Table]:
    data = shared_data(results.settings.seed, results.settings.rows)
    sizes = "eğitim {}, doğrulama {}, sınama {}".format(*(len(s.rows) for s in data))
    above = [f"{sizes}, taban çizgisi {baseline(results.settings):.4f}", ""]
    return [
        table(
            [*above, f"{CLASSIFYING}:"], Column("çıktı", 7, 2), OUTPUTS, [*results.runs]
        ),
        table(["", f"{REGRESSING}:"], Column("r", 7, 1), RESIDUALS, REGRESSION),
    ]


def panel(
    title: str, x_label: str, ticks: Sequence[float], losses: Sequence[NamedLoss]
) -> Panel:
    xs = [n / 100 for n in range(round(100 * ticks[0]), round(100 * ticks[-1]) + 1)]
    lines = []
    for named in losses:
        points = [(x, named.loss.gradient(x, 0.0)) for x in xs]
        marked = [(x, y) for x, y in points if x in ticks]
        lines.append(Line(named.name, pen(named), points, marked))
    return Panel(f"eğim: {title}", x_label, {x: f"{x:g}" for x in ticks[::-1]}, lines)


def figure(results: Results) -> Figure:
    left = panel(CLASSIFYING, "çıktı", OUTPUTS, [*results.runs])
    right = panel(REGRESSING, "r", RESIDUALS, REGRESSION)
    return Figure("Kayıpların eğimleri", [[left], [right]])


SECTION = Section(
    "what each loss sends back for the same error", tables, figure, CLASSIFICATION
)
