"""The losses from the same starts, and the candidate that validation chooses."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from ...experiments import Results
from ...records import Record
from ..drawing.curves import (
    MOST_RUNS,
    epoch_line,
    epoch_ticks,
    mean_and_extremes,
    summary_heading,
)
from ..drawing.figure import Figure, Line, Note, Panel, on_one_scale
from ..drawing.pens import RULER, pens_for
from ..section import EPOCH, LOSS, RUN, TRAINING_LOSS, Section, baseline, with_baseline
from ..table import Cell, Column, Table
from ..words import Fact, Number, Phrase, share

ACCURACIES = [
    Column("doğrulama", 10, 4, is_share=True),
    Column("sınama", 8, 4, is_share=True),
]
COLUMNS = [LOSS, EPOCH, RUN, TRAINING_LOSS, *ACCURACIES]
COUNTS = ("tek", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz")


def tables(results: Results[Record]) -> list[Table]:
    """One, with a row for each loss, run and printed epoch."""
    rows: list[list[Cell]] = []
    floored = False
    for named, run, history in results.numbered_runs():
        for epoch, r in history.items():
            accuracies = r.validation.accuracy, r.test.accuracy
            rows.append([named.name, epoch, run, r.training_loss, *accuracies])
            floored |= r.training_floored
    below = list(choice(results))
    return [Table("adaylar", COLUMNS, rows, below=["", *below], floored=floored)]


def choice(results: Results[Record]) -> Iterator[Phrase]:
    """The sentences under the table. A candidate is a loss and a number of epochs."""
    candidates = {
        (named.name, epoch): [history[epoch] for history in histories]
        for named, histories in results.runs.items()
        for epoch in results.settings.epochs
    }
    # Whole counts tie exactly, and then `max` keeps the first in the table.
    name, epoch = max(
        candidates, key=lambda c: sum(r.validation.correct for r in candidates[c])
    )
    first, second = (r.test for r in candidates[name, epoch][:2])
    best = [max(r.test for r in records) for records in candidates.values()]
    low, high = min(best), max(best)  # scores order by accuracy
    facts: dict[str, Fact] = {
        "aday_sayisi": Number(len(candidates)),
        "secilen_kayip": name,
        "secilen_tur": Number(epoch),
        "taban_cizgisi": baseline(results.settings),
        "agin_sayisi": share(first.accuracy),
        "ikinci_kosum": share(second.accuracy),
        "kosum_farki": Number(abs(first.correct - second.correct)),
        "secim_en_dusuk": share(low.accuracy),
        "secim_en_yuksek": share(high.accuracy),
        "secim_farki": Number(high.correct - low.correct),
    }
    yield Phrase(
        "denenen aday {aday_sayisi}, "
        "doğrulamadan seçilen: {secilen_kayip}, {secilen_tur} tur",
        facts,
    )
    yield Phrase(
        "taban çizgisi {taban_cizgisi}, ağın sayısı {agin_sayisi}, "
        "ikinci koşum {ikinci_kosum}, fark {kosum_farki} abone",
        facts,
    )
    if len(candidates) > 1:
        chosen_among = "kayıp" if len(results.runs) > 1 else "tur"
        yield Phrase(
            chosen_among + " seçimi (her adayın iyi koşumu) "
            "{secim_en_dusuk}–{secim_en_yuksek} = {secim_farki} abone",
            facts,
        )


def panel(results: Results[Record], runs: Sequence[int], field: str, title: str) -> Panel:
    """Every loss from epoch 1: in one run, or as the mean of several."""
    height, printed = attrgetter(field), results.settings.epochs
    epochs, lines = range(1, printed[-1] + 1), []
    for named, pen in pens_for(results.runs).items():
        histories = [results.runs[named][run - 1] for run in runs]
        curves = [{n: height(history[n]) for n in epochs} for history in histories]
        if len(runs) == 1:
            lines.append(epoch_line(named.name, pen, curves[0], printed))
        else:
            lines += mean_and_extremes(named.name, pen, curves, printed)
    heading = f"koşum {runs[0]}" if len(runs) == 1 else summary_heading(len(runs))
    ticks = epoch_ticks(1, printed[-1], [*printed, halfway(printed[-1])])
    return Panel(title, "tur", ticks, lines, heading=heading)


def halfway(last: int) -> int:
    return (last + 1) // 2


def with_halfway_gap(panel: Panel) -> Panel:
    """A ruler from the lowest loss to the highest, with the counts that it meets."""
    curves = [dict(line.joined) for line in panel.lines if line.label]
    epoch = halfway(len(curves[0]))
    heights = sorted({curve[epoch] for curve in curves})
    if len(heights) == 1:
        return panel
    ruler = Line("", RULER, [(epoch, heights[0]), (epoch, heights[-1])])
    shown = heights if len(heights) <= 3 else [heights[0], heights[-1]]
    notes = [Note((epoch, y), Number(round(y, 1), digits=None)) for y in shown]
    return panel._replace(lines=[*panel.lines, ruler], notes=notes)


def figure(results: Results[Record]) -> Figure:
    """A row for each start."""
    runs = list(range(1, results.settings.runs + 1))
    rows = [[run] for run in runs] if len(runs) <= MOST_RUNS else [runs]
    caught, accuracy = [], []
    for row in rows:
        counts = panel(results, row, "test.caught", "sınamada yakalanan şüpheli")
        caught.append(with_halfway_gap(counts))
        shares = panel(results, row, "test.accuracy", "sınama doğruluğu")
        accuracy.append(with_baseline(shares, results.settings))
    pairs = zip(on_one_scale(caught), on_one_scale(accuracy))
    title = f"Aynı ağ, {COUNTS[len(results.runs) - 1]} kayıp"
    return Figure(title, [panel for pair in pairs for panel in pair], columns=2)


SECTION = Section(
    "the same network under each loss",
    tables,
    figure,
    epochs="drawn",
    defaults={"epochs": (25, 100)},
)
