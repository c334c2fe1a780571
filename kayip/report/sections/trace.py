"""Training along the way: the loss beside what it does not measure."""

from collections.abc import Iterator

from ...experiments import History, Record, Results, shared_data
from ...settings import CLASSIFICATION
from ..drawing.figure import Figure, Line, Pen, polygon
from ..section import (
    CAUGHT,
    EPOCH,
    LOSS,
    ON_TEST,
    ON_TRAINING,
    RUN,
    TRAINING_LOSS,
    Section,
)
from ..table import Cell, Table
from .curves import accuracy, curves


def printed(results: Results, history: History) -> list[Record]:
    return [history[epoch] for epoch in results.settings.epochs]


def peak(records: list[Record]) -> Record:
    return max(records, key=lambda r: r.test.correct)


def tables(results: Results) -> list[Table]:
    labels = shared_data(results.settings.seed, results.settings.rows).test.labels
    above, found = f"sınama kümesindeki şüpheli sayısı {labels.count(1)}", []
    columns = [LOSS, RUN, EPOCH, TRAINING_LOSS, ON_TRAINING, ON_TEST, CAUGHT]
    start = 1 if tuple(results.runs) == SECTION.losses else 0  # the lesson names no loss
    for named, histories in results.runs.items():
        rows: list[list[Cell]] = []
        below: list[str] = []
        for run, history in enumerate(histories, 1):
            for r in printed(results, history):
                figures = [r.training_loss, r.training.accuracy, r.test.accuracy]
                rows.append([named.name, run, r.epoch, *figures, r.test.caught])
            below += course(run, printed(results, history))
        found.append(Table([above], columns[start:], [r[start:] for r in rows], below))
        above = ""
    return found


def course(run: int, records: list[Record]) -> Iterator[str]:
    first, last, top = records[0], records[-1], peak(records)
    opening = f"koşum {run}: kayıp {first.training_loss:.4f}"
    ending = f"{last.epoch}. turda {last.test.accuracy:.4f}"
    caught = f"         yakalanan şüpheli {first.test.caught}"
    if len(records) == 1:  # one epoch shows no trend
        yield from (f"{opening}, sınama {ending}", caught)
        return
    trend = "hep düşüyor" if last.falling_since <= first.epoch else "hep düşmüyor"
    yield (
        f"{opening} → {last.training_loss:.4f} ({trend}), "
        f"sınama en yüksek {top.epoch}. turda {top.test.accuracy:.4f}, {ending}"
    )
    most = max(r.test.caught for r in records)
    yield f"{caught} → {last.test.caught}, en yüksek {most}"


def figure(results: Results) -> Figure:
    main = accuracy(results)
    runs = [printed(results, h) for histories in results.runs.values() for h in histories]
    if len(results.settings.epochs) > 1:
        peaks = [(r.epoch, r.test.accuracy) for r in map(peak, runs)]
        quoted = "; ".join(f"{y:.4f}" for _, y in peaks)
        label = "tablodaki en yüksek" + (f": {quoted}" if len(peaks) <= 3 else "")
        ring = Line(label, Pen(mark=polygon([14] * 16)), [], peaks)
        main = main._replace(lines=[*main.lines, ring])
    others = [
        curves(results, "training_loss", "eğitim kaybı"),
        curves(results, "test.caught", "sınamada yakalanan şüpheli"),
        curves(results, "test.false_alarms", "sınamada yanlış alarm"),
    ]
    return Figure("Tur tur eğitim", [others, [main]])


SECTION = Section(
    "loss, accuracy and caught suspects along the way",
    tables,
    figure,
    CLASSIFICATION[:1],
    epochs="drawn",
)
