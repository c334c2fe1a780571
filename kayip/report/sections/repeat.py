"""One loss against another over many starts: enough to tell the loss from luck."""

from math import sqrt

from ...experiments import Results
from ...settings import CLASSIFICATION
from ..drawing.figure import GREY, LEVEL, Figure, Line, Panel, Pen, polygon
from ..section import EPOCH, Section
from ..table import Cell, Column, Table

MEASURES = {"correct": "doğru", "caught": "yakalanan", "false_alarms": "yanlış alarm"}


def paired(results: Results, epoch: int, measure: str) -> list[list[int]]:
    """Run by run: the first loss's test count, the second's, and their difference."""
    first, second = (
        [getattr(history[epoch].test, measure) for history in histories]
        for histories in results.runs.values()
    )
    return [first, second, [a - b for a, b in zip(first, second)]]


def difference(results: Results) -> str:
    return "fark = " + " − ".join(named.name for named in results.runs)


def standard_error(counts: list[int]) -> float:
    """The sample deviation over the root of n, in whole numbers up to the division."""
    n, total = len(counts), sum(counts)
    return sqrt((n * sum(c * c for c in counts) - total * total) / (n * n * (n - 1)))


def tables(results: Results) -> list[Table]:
    rows: list[list[Cell]] = []
    for epoch in results.settings.epochs:
        for measure, name in MEASURES.items():
            first, second, gaps = paired(results, epoch, measure)
            means = [sum(counts) / len(counts) for counts in (first, second, gaps)]
            signs = [sum(g > 0 for g in gaps), gaps.count(0), sum(g < 0 for g in gaps)]
            rows.append([epoch, name, *means, standard_error(gaps), *signs])
    columns = [
        EPOCH,
        Column("ölçüt", 13, None),
        *(Column(named.name, 8, 2, named.short) for named in results.runs),
        Column("fark", 8, 2),
        Column("standart hata", 9, 2, "std_hata"),
        *(Column(sign, 6) for sign in ("artı", "sıfır", "eksi")),
    ]
    above = f"{results.settings.runs} koşumun sınama ortalaması, {difference(results)}"
    below = "standart hata yalnız ilklendirmeyi kapsar; sınama kümesi tektir"
    return [Table([above], columns, rows, [below])]


def panel(results: Results, measure: str) -> Panel:
    """A band for each printed epoch, with its runs from left to right."""
    epochs = results.settings.epochs
    lines = [Line("sıfır", LEVEL, [(-0.5, 0), (len(epochs) - 0.5, 0)])]
    dot = Pen(GREY, mark=polygon([4] * 4), fill=GREY)
    for band, epoch in enumerate(epochs):
        gaps = paired(results, epoch, measure)[2]
        xs = [band - 0.35 + 0.7 * run / (len(gaps) - 1) for run in range(len(gaps))]
        mean = [(band + side, sum(gaps) / len(gaps)) for side in (-0.42, 0.42)]
        lines.append(Line("bir koşum", dot, [], list(zip(xs, gaps))))
        lines.append(Line("ortalama", Pen(width=4), mean))
    ticks = {float(band): str(epoch) for band, epoch in enumerate(epochs)}
    return Panel(f"{MEASURES[measure]}: fark (abone)", "tur", ticks, lines)


def figure(results: Results) -> Figure:
    columns = [[panel(results, measure)] for measure in MEASURES]
    return Figure(f"Her koşumda sınama sayıları: {difference(results)}", columns)


SECTION = Section(
    "one loss against another, over many initialisations",
    tables,
    figure,
    CLASSIFICATION,
    epochs="printed",
    defaults={"epochs": (25, 100), "runs": 30},
    paired=True,
)
