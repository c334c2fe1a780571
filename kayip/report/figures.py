"""What each of the four figures shows."""

from collections.abc import Iterator
from math import fsum
from operator import attrgetter
from typing import Callable

from ..experiments import History, Results
from ..losses import (
    CROSS_ENTROPY,
    SQUARED_ERROR,
    absolute_residual_gradient,
    squared_residual_gradient,
)
from ..settings import Settings
from .extras import DIFFERENCE, MEASURES, paired
from .lesson import NAMES, baseline
from .plot import Figure, Line, Panel, Pen

BLUE = Pen("#0060a8", "m-5,0a5,5 0 1 0 10,0a5,5 0 1 0 -10,0")  # circles
RED = Pen("#c84c00", "m-5,-5h10v10h-10z")  # squares
GREEN = Pen("#007a5a", "m0,-7l6,11h-12z")  # triangles
ALARM = GREEN._replace(colour=RED.colour)
PENS = {CROSS_ENTROPY: BLUE, SQUARED_ERROR: RED}
DASHES = ("none", "9 5", "12 4 2 4")
DOTTED = Pen(dash="2 4", width=2)


def curve(label: str, pen: Pen, f: Callable[[float], float], xs: list[float]) -> Line:
    return Line(label, pen, [(x, f(x)) for x in xs])


def gradients(settings: Settings, results: Results) -> Figure:
    outputs = [n / 100 for n in range(101)]
    # The absolute error's gradient jumps at 0, so each side is drawn on its own.
    sides = [[sign * n / 10 for n in range(1, 101)] for sign in (-1, 1)]
    cross, squared = NAMES[CROSS_ENTROPY], NAMES[SQUARED_ERROR]
    dashed, residuals = RED._replace(dash=DASHES[1]), sorted(sides[0] + sides[1])
    classification = [
        curve(cross, BLUE, lambda a: CROSS_ENTROPY.gradient(a, 0), outputs),
        curve(squared, dashed, lambda a: SQUARED_ERROR.gradient(a, 0), outputs),
    ]
    regression = [
        curve(squared, dashed, squared_residual_gradient, residuals),
        *(curve("mutlak hata", GREEN, absolute_residual_gradient, s) for s in sides),
    ]
    panels = [
        Panel("sınıflandırma, gerçek etiket 0", "çıktı", "eğim", classification),
        Panel("bağlanım", "artık r", "eğim", regression),
    ]
    return Figure("Kayıpların eğimleri", [panels])


def runs(
    name: str, pen: Pen, histories: list[History], field: str, end: int
) -> Iterator[Line]:
    """A line for each run; where they are too many to name, thin ones and their mean."""
    epochs, value = range(1, end + 1), attrgetter(field)
    series = [[value(history[epoch]) for epoch in epochs] for history in histories]
    prefix, solid = f"{name}, " if name else "", pen._replace(fill=pen.colour)
    if len(series) <= len(DASHES):
        for run, (values, dash) in enumerate(zip(series, DASHES), 1):
            own = pen._replace(dash=dash, fill=(pen.colour, "white", "#bbb")[run - 1])
            yield Line(f"{prefix}koşum {run}", own, list(zip(epochs, values)))
        return
    thin = Pen(pen.colour, dash="none" if pen == BLUE else "4 3", width=0.6)
    if end == 1:  # a line of one point would not show
        thin = pen._replace(width=0)
    for values in series:
        yield Line(f"{prefix}{len(series)} koşum", thin, list(zip(epochs, values)))
    means = [fsum(values) / len(values) for values in zip(*series)]
    yield Line(f"{prefix}ortalama", solid._replace(width=3.5), list(zip(epochs, means)))


def accuracy(settings: Settings, x_label: str, lines: list[Line]) -> Panel:
    level = baseline(settings)
    levels = [(f"taban çizgisi {level:.4f}", DOTTED, level)]
    return Panel("", x_label, "sınama doğruluğu", lines, levels)


def compare(settings: Settings, results: Results) -> Figure:
    end = settings.epochs[-1]
    lines = [
        line
        for loss in results
        for line in runs(NAMES[loss], PENS[loss], results[loss], "test.accuracy", end)
    ]
    return Figure("Aynı ağ, iki kayıp", [[accuracy(settings, "tur", lines)]])


def trace(settings: Settings, results: Results) -> Figure:
    histories, end = results[CROSS_ENTROPY], settings.epochs[-1]

    def lines(field: str, name: str = "", pen: Pen = BLUE) -> list[Line]:
        return list(runs(name, pen, histories, field, end))

    caught = lines("test.caught", MEASURES["caught"])
    false_alarms = lines("test.false_alarms", MEASURES["false_alarms"], ALARM)
    panels = [
        Panel("", "", "eğitim kaybı", lines("training_loss")),
        accuracy(settings, "", lines("test.accuracy")),
        Panel("", "tur", "sınamada abone", caught + false_alarms),
    ]
    floored = any(h[n].training_floored for h in histories for n in range(1, end + 1))
    title = f"Tur tur eğitim: {NAMES[CROSS_ENTROPY]}"
    return Figure(title, [[panel] for panel in panels], floored)


def repeat(settings: Settings, results: Results) -> Figure:
    def panel(epoch: int, measure: str) -> Panel:
        gaps = paired(results, epoch, measure)[2]
        dots = Line("bir koşum", BLUE._replace(width=0), list(enumerate(gaps, 1)))
        mean = Pen(RED.colour, dash=DASHES[1]), sum(gaps) / len(gaps)
        levels = [("sıfır", Pen(width=2), 0), ("ortalama", *mean)]
        title = f"{epoch}. tur, {MEASURES[measure]}"
        return Panel(title, "koşum", "fark (abone)", [dots], levels)

    rows = [[panel(epoch, measure) for measure in MEASURES] for epoch in settings.epochs]
    return Figure(f"Her koşumda sınama sayıları: {DIFFERENCE}", rows)
