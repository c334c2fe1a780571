"""One loss against another over many starts: enough to tell the loss from luck."""

from math import sqrt

from ...experiments import Results
from ...records import Record
from ..drawing.figure import Figure, Line, Panel, on_one_scale
from ..drawing.pens import GREY, Pen, polygon
from ..section import EPOCH, Section
from ..table import Cell, Column, Table
from ..words import Number, Phrase

COUNT_NAMES = {"correct": "doğru", "caught": "yakalanan", "false_alarms": "yanlış alarm"}
TITLES = {
    "correct": "doğru bilinen abone farkı",
    "caught": "yakalanan şüpheli farkı",
    "false_alarms": "yanlış alarm farkı",
}
ZERO, MEAN = Pen(width=2.5), Pen("#b00020", 4)
DOT = Pen(GREY, mark=polygon([3.5] * 4), fill=GREY)


def paired_counts(results: Results[Record], epoch: int, field: str) -> list[list[int]]:
    """Run by run: the first loss's test count, the second's, and their difference."""
    first, second = (
        [getattr(history[epoch].test, field) for history in histories]
        for histories in results.runs.values()
    )
    return [first, second, [a - b for a, b in zip(first, second)]]


def subtraction(results: Results[Record]) -> str:
    return " − ".join(named.name for named in results.runs)


def standard_error(counts: list[int]) -> float:
    """The sample deviation over the root of n, in whole numbers up to the division."""
    n, total = len(counts), sum(counts)
    return sqrt((n * sum(c * c for c in counts) - total * total) / (n * n * (n - 1)))


def tables(results: Results[Record]) -> list[Table]:
    rows: list[list[Cell]] = []
    for epoch in results.settings.epochs:
        for field, name in COUNT_NAMES.items():
            first, second, gaps = paired_counts(results, epoch, field)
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
    above = Phrase(
        "{kosum_sayisi} koşumun sınama ortalaması, fark = {cikarma}",
        {"kosum_sayisi": Number(results.settings.runs), "cikarma": subtraction(results)},
    )
    below = "standart hata yalnız ilklendirmeyi kapsar; sınama kümesi tektir"
    return [Table("farklar", columns, rows, [above], [below])]


def panel(results: Results[Record], field: str) -> Panel:
    """A band for each printed epoch, with its runs from left to right."""
    epochs = results.settings.epochs
    lines = [Line("fark yok", ZERO, [(-0.5, 0), (len(epochs) - 0.5, 0)])]
    for band, epoch in enumerate(epochs):
        _, _, gaps = paired_counts(results, epoch, field)
        xs = [band - 0.35 + 0.7 * run / (len(gaps) - 1) for run in range(len(gaps))]
        mean = sum(gaps) / len(gaps)
        lines.append(Line("bir koşum", DOT, [], list(zip(xs, gaps))))
        lines.append(Line("ortalama", MEAN, [(band - 0.42, mean), (band + 0.42, mean)]))
    ticks = {float(band): str(epoch) for band, epoch in enumerate(epochs)}
    heading = f"fark = {subtraction(results)}"
    return Panel(TITLES[field], "tur", ticks, lines, heading=heading)


def figure(results: Results[Record]) -> Figure:
    panels = on_one_scale([panel(results, field) for field in COUNT_NAMES])
    title = f"Sınama kümesinde, aynı {results.settings.runs} başlangıçtan iki kayıp"
    return Figure(title, panels, columns=len(panels))


SECTION = Section(
    "one loss against another, over many initialisations",
    tables,
    figure,
    defaults={"epochs": (25, 100), "runs": 30},
    needs_two_losses=True,
)
