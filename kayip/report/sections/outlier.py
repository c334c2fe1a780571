"""One misread meter pulls the squared fit, and leaves the absolute fit alone."""

from math import fsum, log10

from ...experiments import Results
from ...losses import Loss
from ...settings import REGRESSION
from ...subscribers import split, subscribers
from ..drawing.figure import Figure, Line, Panel, pen
from ..section import Section
from ..table import Column, Table

COUNT, FACTORS = 9, (1, 2, 5, 10, 100)


def fit(loss: Loss, readings: list[float]) -> float:
    """The number at which the gradients sum to zero, by halving the interval."""
    low, high = min(readings), max(readings)
    while low < (middle := (low + high) / 2) < high:
        if fsum(loss.gradient(middle, y) for y in readings) < 0:
            low = middle
        else:
            high = middle
    return middle


def rows(seed: int) -> list[list[float]]:
    training = split(subscribers(seed), seed)[0]
    *others, largest = sorted(s.row[0] for s in training[:COUNT])
    return [
        [k, k * largest, *(fit(n.loss, [*others, k * largest]) for n in REGRESSION)]
        for k in FACTORS
    ]


def tables(results: Results) -> list[Table]:
    above = f"ilk {COUNT} eğitim abonesinin ortalama tüketimi, en büyüğü yanlış okunursa:"
    fits = [Column(f"{named.short} uydurma", 15, 2) for named in REGRESSION]
    columns = [Column("çarpan", 7), Column("okuma", 9, 2), *fits]
    return [Table([above], columns, rows(results.settings.seed))]


def figure(results: Results) -> Figure:
    lines, table = [], rows(results.settings.seed)
    for column, named in enumerate(REGRESSION, 2):
        points = [(log10(row[0]), row[column]) for row in table]
        lines.append(Line(named.name, pen(named), points, points))
    notes = [(line.joined[-1], f"{line.joined[-1][1]:.2f}") for line in lines]
    ticks = {log10(k): str(k) for k in FACTORS}
    panel = Panel("uydurulan tüketim", "çarpan (logaritmik ölçek)", ticks, lines, notes)
    return Figure(f"{COUNT} okumanın en büyüğü yanlış okunursa", [[panel]])


SECTION = Section("what one misread meter does to a fit", tables, figure)
