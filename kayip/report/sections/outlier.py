"""One misread meter pulls the squared fit, and leaves the absolute fit alone."""

from math import fsum

from ...experiments import Results
from ...losses import Loss
from ...settings import REGRESSION
from ...subscribers import split, subscribers
from ..drawing.figure import Figure, Line, Note, Panel
from ..drawing.pens import BLACK, GREY, WHITE, Pen, pens_for, polygon
from ..section import Section
from ..table import Column, Table
from ..words import Number, Phrase

READING_COUNT, FACTORS = 9, (1, 2, 5, 10, 100)
SHOWN_FACTOR = 10  # the one whose readings are drawn
READING = Pen(BLACK, mark=polygon([6] * 12), fill=BLACK)


def fit(loss: Loss, readings: list[float]) -> float:
    """The number at which the gradients sum to zero, by halving the interval."""
    low, high = min(readings), max(readings)
    while low < (middle := (low + high) / 2) < high:
        if fsum(loss.gradient(middle, y) for y in readings) < 0:
            low = middle
        else:
            high = middle
    return middle


def true_readings(seed: int) -> list[float]:
    """In rising order."""
    training = split(subscribers(seed), seed)[0]
    return sorted(subscriber.row[0] for subscriber in training[:READING_COUNT])


def misread(readings: list[float], factor: int) -> list[float]:
    return [*readings[:-1], factor * readings[-1]]


def tables(results: Results[None]) -> list[Table]:
    true, rows = true_readings(results.settings.seed), []
    for factor in FACTORS:
        read = misread(true, factor)
        rows.append([factor, read[-1], *(fit(named.loss, read) for named in REGRESSION)])
    above = Phrase(
        "ilk {okuma_sayisi} eğitim abonesinin ortalama tüketimi, "
        "en büyüğü yanlış okunursa:",
        {"okuma_sayisi": Number(READING_COUNT)},
    )
    fits = [Column(f"{named.short} uydurma", 15, 2) for named in REGRESSION]
    columns = [Column("çarpan", 7), Column("okuma", 9, 2), *fits]
    return [Table("uydurmalar", columns, rows, [above])]


def readings_panel(true: list[float]) -> Panel:
    """The readings in a row, and a level line for each fit."""
    read, lines = misread(true, SHOWN_FACTOR), []
    for named, pen in pens_for(REGRESSION).items():
        level = fit(named.loss, read)
        label = Phrase("{name} {level}", {"name": named.name, "level": Number(level, 2)})
        lines.append(Line(label, pen, [(0.5, level), (READING_COUNT + 0.5, level)]))
    was, became = (READING_COUNT, true[-1]), (READING_COUNT, read[-1])
    lines += [
        Line("", Pen(GREY, 1.5, (2, 4)), [was, became]),
        Line("", READING, [], list(enumerate(read, 1))),
        Line("", READING._replace(fill=WHITE), [], [was]),
    ]
    numbers = {"true": Number(true[-1], 2), "read": Number(read[-1], 2)}
    note = Note(became, Phrase("{true} yerine {read}", numbers))
    ticks = {float(n): str(n) for n in range(1, READING_COUNT + 1)}
    title = f"okumalar ve kestirimler, çarpan {SHOWN_FACTOR}"
    return Panel(title, "abone", ticks, lines, [note], reaches=[0])


def pull_panel(true: list[float]) -> Panel:
    lines, notes = [], []
    for named, pen in pens_for(REGRESSION).items():
        points = [(factor, fit(named.loss, misread(true, factor))) for factor in FACTORS]
        lines.append(Line(named.name, pen, points, points))
        notes.append(Note(points[-1], Number(points[-1][1], 2)))
    ticks = {float(n): str(n) for n in (1, 100, 10, 50)}
    return Panel("kestirilen tüketim", "çarpan", ticks, lines, notes, reaches=[0])


def figure(results: Results[None]) -> Figure:
    true = true_readings(results.settings.seed)
    panels = [readings_panel(true), pull_panel(true)]
    return Figure(
        f"{READING_COUNT} okumanın en büyüğü yanlış okunursa", panels, columns=2
    )


SECTION = Section(
    "what one misread meter does to a fit", tables, figure, losses=(), epochs="none"
)
