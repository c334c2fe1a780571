"""Training along the way: the loss beside what it does not measure."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from ...experiments import Results
from ...records import Record, data_for
from ...settings import CLASSIFICATION, NamedLoss
from .. import section
from ..drawing import curves
from ..drawing.figure import Figure, Line, Note, Panel, on_one_scale
from ..drawing.pens import RING, faint, pens_for
from ..table import Cell, Table
from ..words import Fact, Number, Phrase, Words, share

COLUMNS = [
    *(section.LOSS, section.RUN, section.EPOCH, section.TRAINING_LOSS),
    *(section.ON_TRAINING, section.ON_TEST, section.CAUGHT),
]


def peak(records: Iterable[Record]) -> Record:
    return max(records, key=lambda r: r.test.correct)


def tables(results: Results[Record]) -> list[Table]:
    """One for each loss, with a row for each run and printed epoch."""
    suspects = Number(data_for(results.settings).test.labels.count(1))
    above: Words = Phrase(
        "sınama kümesindeki şüpheli sayısı {supheli_sayisi}", {"supheli_sayisi": suspects}
    )
    start = 1 if tuple(results.runs) == SECTION.losses else 0  # the lesson names no loss
    found = []
    for named, histories in results.runs.items():
        rows: list[list[Cell]] = []
        below: list[Phrase] = []
        floored = False
        for run, history in enumerate(histories, 1):
            records = list(history.values())
            for r in records:
                numbers = [r.training_loss, r.training.accuracy, r.test.accuracy]
                row: list[Cell] = [named.name, run, r.epoch, *numbers, r.test.caught]
                rows.append(row[start:])
                floored |= r.training_floored
            below += run_summary(named, run, records)
        found.append(Table(named.name, COLUMNS[start:], rows, [above], below, floored))
        above = ""
    return found


def run_summary(named: NamedLoss, run: int, records: list[Record]) -> Iterator[Phrase]:
    """The two lines under the table that say how this run went."""
    first, last, top = records[0], records[-1], peak(records)
    facts: dict[str, Fact] = {
        "kayip": named.name,
        "kosum": Number(run),
        "ilk_kayip": Number(first.training_loss, 4),
        "son_kayip": Number(last.training_loss, 4),
        "tepe_turu": Number(top.epoch),
        "tepe_sinama": share(top.test.accuracy),
        "son_tur": Number(last.epoch),
        "son_sinama": share(last.test.accuracy),
        "ilk_yakalanan": Number(first.test.caught),
        "son_yakalanan": Number(last.test.caught),
        "tepe_yakalanan": Number(max(r.test.caught for r in records)),
    }
    loss = "koşum {kosum}: kayıp {ilk_kayip}"
    accuracy = "{son_tur}. turda {son_sinama}"
    caught = "         yakalanan şüpheli {ilk_yakalanan}"
    if len(records) > 1:  # one epoch shows no trend
        falls = last.falling_since <= first.epoch
        loss += " → {son_kayip} " + ("(hep düşüyor)" if falls else "(hep düşmüyor)")
        accuracy = "en yüksek {tepe_turu}. turda {tepe_sinama}, " + accuracy
        caught += " → {son_yakalanan}, en yüksek {tepe_yakalanan}"
    yield Phrase(f"{loss}, sınama {accuracy}", facts)
    yield Phrase(caught, facts)


def drawn_epochs(results: Results[Record]) -> range:
    """From the first printed one: those before it would set the scale."""
    printed = results.settings.epochs
    return range(printed[0] if len(printed) > 1 else 1, printed[-1] + 1)


def panel(results: Results[Record], named: NamedLoss, field: str, title: str) -> Panel:
    """The table's points in bold, over a faint line through every epoch."""
    height, pen = attrgetter(field), pens_for(results.runs)[named]
    printed, epochs = results.settings.epochs, drawn_epochs(results)
    runs = [{n: height(history[n]) for n in epochs} for history in results.runs[named]]
    if len(runs) > curves.MOST_RUNS:
        lines = curves.mean_and_extremes("ortalama", pen, runs, printed)
    else:
        lines = []
        for run, curve in enumerate(runs, 1):
            if len(printed) > 1:
                every = Line("her tur", faint(pen), list(curve.items()), in_legend=True)
                lines.insert(0, every)
                curve = {epoch: curve[epoch] for epoch in printed}
            own = curves.run_pen(pen, run)
            lines.append(curves.epoch_line(f"koşum {run}", own, curve, printed))
    ticks = curves.epoch_ticks(epochs[0], epochs[-1], printed)
    heading = curves.loss_heading(named.name, len(runs))
    return Panel(title, "tur", ticks, lines, heading=heading)


def loss_panel(results: Results[Record], named: NamedLoss) -> Panel:
    epochs = drawn_epochs(results)
    floored = any(h[n].training_floored for h in results.runs[named] for n in epochs)
    return panel(results, named, "training_loss", "eğitim kaybı")._replace(
        floored=floored
    )


def accuracy_panel(results: Results[Record], named: NamedLoss) -> Panel:
    """With a ring around each run's highest in the table."""
    plain = panel(results, named, "test.accuracy", "sınama doğruluğu")
    plain = section.with_baseline(plain, results.settings)
    if len(results.settings.epochs) == 1 or results.settings.runs > curves.MOST_RUNS:
        return plain
    in_the_table = results.at_printed_epochs().runs[named]
    highest = [peak(history.values()) for history in in_the_table]
    peaks = [(r.epoch, r.test.accuracy) for r in highest]
    rings = Line("tablonun en yükseği", RING, [], peaks)
    has_room = len(results.runs) == 1
    notes = [Note((x, y), Number(y, 4)) for x, y in peaks if has_room]
    return plain._replace(lines=[*plain.lines, rings], notes=notes)


def figure(results: Results[Record]) -> Figure:
    """Four panels for each loss. Only the loss itself has a scale of its own."""
    names = list(results.runs)
    by_measure = [
        [loss_panel(results, named) for named in names],
        on_one_scale([accuracy_panel(results, named) for named in names]),
    ]
    for field, title in ("caught", "yakalanan şüpheli"), ("false_alarms", "yanlış alarm"):
        counts = [panel(results, named, f"test.{field}", title) for named in names]
        by_measure.append(on_one_scale(counts))
    panels = [panel for of_a_loss in zip(*by_measure) for panel in of_a_loss]
    return Figure("Tur tur eğitim", panels, columns=2 if len(names) == 1 else 4)


SECTION = section.Section(
    "loss, accuracy and caught suspects along the way",
    tables,
    figure,
    losses=CLASSIFICATION[:1],
    epochs="drawn",
)
