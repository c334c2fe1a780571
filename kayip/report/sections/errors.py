"""How wrong the training rows are, beside where the losses' gradients differ."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ...experiments import Results
from ...records import Moment, data_for
from ...training import predict
from ..drawing.figure import Band, Figure, Line, Note, Panel, on_one_scale
from ..drawing.pens import RULER, pens_for
from ..section import EPOCH, LOSS, RUN, Section
from ..table import Cell, Column, Table
from ..words import Number, Phrase
from . import gradients

BANDS = (0, 0.1, 0.5, 0.9, 0.99, 1)  # the edges of the table's columns
BINS = tuple(n / 10 for n in range(11))  # and of the figure's steps
TICKS = {edge: f"{edge:g}" for edge in (0, 0.5, 0.9, 0.1, 1)}
CONFIDENT = Band(
    0.9,
    1,
    Phrase("ağın emin yanıldığı bölge: hata {edge} ve üstü", {"edge": Number(0.9, 1)}),
)
X_LABEL = "hata |a − y|"


class Errors(NamedTuple):
    in_bands: list[int]
    in_bins: list[int]
    largest: float


def counts(errors: Sequence[float], edges: Sequence[float]) -> list[int]:
    """Between each edge and the next. An error on an inner edge counts above it.

    >>> counts([0, 0.1, 0.4, 1], edges=[0, 0.1, 0.5, 1])
    [1, 2, 1]
    """
    places = [bisect_right(edges[1:-1], error) for error in errors]
    return [places.count(place) for place in range(len(edges) - 1)]


def measure(moment: Moment) -> Errors:
    rows, labels = data_for(moment.settings).training
    errors = [abs(a - y) for a, y in zip(predict(moment.epoch.network, rows), labels)]
    return Errors(counts(errors, BANDS), counts(errors, BINS), max(errors))


def tables(results: Results[Errors]) -> list[Table]:
    columns = [LOSS, RUN, EPOCH]
    for low, high in zip(BANDS, BANDS[1:]):
        edges = {"low": Number(low, digits=None), "high": Number(high, digits=None)}
        title, short = Phrase("{low} – {high}", edges), Phrase("{low}–{high}", edges)
        columns.append(Column(title, 8, short=short))
    columns.append(Column("en büyük", 9, 4, "en_buyuk", is_share=True))
    rows: list[list[Cell]] = [
        [named.name, run, epoch, *errors.in_bands, errors.largest]
        for named, run, history in results.numbered_runs()
        for epoch, errors in history.items()
    ]
    above = "hatası |a − y| her aralıkta olan eğitim satırları, güncellemeden sonra:"
    return [Table("hatalar", columns, rows, [above])]


def both_labels_panel(results: Results[Errors]) -> Panel:
    """With label 0 the output is the error. Label 1 is added where it differs."""
    panel = gradients.gradient_panel(gradients.LABEL_0, list(results.runs))
    lines = list(panel.lines)
    for named, pen in pens_for(results.runs).items():
        if not gradients.treats_labels_alike(named.loss):
            errors = (n / 100 for n in range(1, 100))
            points = [(error, -named.loss.gradient(1 - error, 1.0)) for error in errors]
            lines.append(Line(f"{named.name}, etiket 1", pen._replace(width=1.2), points))

    return Panel("eğimin büyüklüğü", X_LABEL, TICKS, lines, panel.notes, band=CONFIDENT)


def histogram(results: Results[Errors], epoch: int) -> Panel:
    """The rows in each tenth of the error, as a mean over the runs."""
    lines = []
    for named, pen in pens_for(results.runs).items():
        runs = [history[epoch].in_bins for history in results.runs[named]]
        means = [sum(rows) / len(rows) for rows in zip(*runs)]
        steps = zip(BINS, BINS[1:], means)
        outline = [(x, mean) for low, high, mean in steps for x in (low, high)]
        lines.append(Line(named.name, pen, outline, marked=outline[-1:]))
    title = f"{epoch}. turda satır sayısı, koşumların ortalaması"
    return Panel(title, X_LABEL, TICKS, lines, band=CONFIDENT)


def with_largest_error(panel: Panel, results: Results[Errors], epoch: int) -> Panel:
    largest = max(history[epoch].largest for _, _, history in results.numbered_runs())
    tallest = max(panel.reaches)
    foot, head = (largest, 0), (largest, tallest)
    note = Note(head, Phrase("en büyük {error}", {"error": Number(largest, 4)}))
    return panel._replace(
        lines=[Line("", RULER, [foot, head]), *panel.lines],
        notes=[note],
        reaches=(0, 1.15 * tallest),  # room for the note, above every step
    )


def figure(results: Results[Errors]) -> Figure:
    """The gradients, and then the first, the middle and the last printed epoch."""
    printed = results.settings.epochs
    shown = sorted({printed[0], printed[len(printed) // 2], printed[-1]})
    panels = [both_labels_panel(results)]
    for epoch, panel in zip(shown, on_one_scale([histogram(results, n) for n in shown])):
        panels.append(with_largest_error(panel, results, epoch))
    return Figure("Eğimlerin ayrıştığı yerde kaç eğitim satırı var?", panels, columns=2)


SECTION = Section(
    "how wrong the training rows are, where the gradients differ",
    tables,
    figure,
    measure=measure,
    defaults={"epochs": (1, 25, 100)},
)
