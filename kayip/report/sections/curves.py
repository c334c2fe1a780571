"""One measure of every run, epoch by epoch, as a panel."""

from collections.abc import Iterable, Iterator
from math import fsum
from operator import attrgetter

from ...experiments import Results
from ..drawing.figure import DASHES, LEVEL, WHITE, Line, Panel, Pen, pen
from ..drawing.layout import round_ticks
from ..section import baseline

RUNS = ((4, ""), (2.2, WHITE), (1.2, "#bbbbbb"))  # each one's width, and its marks' fill
MOST_LINES = 10  # more than these are summed up


def curves(results: Results, field: str, title: str) -> Panel:
    """From the first printed epoch on: the ones before it would set the scale."""
    printed = results.settings.epochs
    first, last = printed[0] if len(printed) > 1 else 0, printed[-1]
    rounded = (n for n in round_ticks([first, last], most=5) if first < n < last)
    ticks = {tick: f"{tick:.0f}" for tick in (last, first, *printed, *rounded)}
    drawn = lines(results, field, range(max(first, 1), last + 1))
    return Panel(title, "tur", ticks, list(drawn))


def lines(results: Results, field: str, epochs: range) -> Iterator[Line]:
    """A dash for each loss and a width for each run, or with one loss a dash for each."""
    value, count, alone = attrgetter(field), results.settings.runs, len(results.runs) == 1

    def line(label: str, own: Pen, values: Iterable[float]) -> Line:
        points = dict(zip(epochs, values))
        marked = [(n, points[n]) for n in results.settings.epochs if own.mark]
        return Line(label, own, list(points.items()), marked)

    for named, histories in results.runs.items():
        own, series = pen(named), [[value(h[n]) for n in epochs] for h in histories]
        if count <= len(RUNS) and count * len(results.runs) <= MOST_LINES:
            for run, (values, (width, fill)) in enumerate(zip(series, RUNS)):
                apart = (
                    own._replace(dash=DASHES[run]) if alone else own._replace(width=width)
                )
                label = f"{named.name}, koşum {run + 1}"
                yield line(label, apart._replace(fill=fill or own.fill), values)
        else:
            columns = list(zip(*series))
            means = (fsum(column) / count for column in columns)
            yield line(f"{named.name}, {count} koşum: ortalama ve uçlar", own, means)
            for edge in map(min, columns), map(max, columns):
                yield line("", Pen(own.colour, 1.2, own.dash), edge)


def accuracy(results: Results) -> Panel:
    panel = curves(results, "test.accuracy", "sınama doğruluğu")
    y = baseline(results.settings)
    ends = [(min(panel.ticks), y), (max(panel.ticks), y)]
    return panel._replace(
        lines=[*panel.lines, Line(f"taban çizgisi {y:.4f}", LEVEL, ends)]
    )
