"""When to stop: the epoch that each rule chooses, by the validation set alone."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Callable, NamedTuple

from ...experiments import Results
from ...library.guards import guarded
from ...records import Moment, data_for, is_floored
from ...settings import CLASSIFICATION, NamedLoss, Settings
from ...training import Score, mean_loss, predict, tally
from .. import section
from ..drawing import curves
from ..drawing.figure import Figure, Line, Note, Panel, on_one_scale
from ..drawing.pens import RING, pens_for
from ..table import Cell, Column, Table
from ..words import Number, Phrase

COLUMNS = [
    *(section.LOSS, section.RUN, Column("kural", 10, None), section.EPOCH),
    *(section.ON_TEST, section.CAUGHT, section.FALSE_ALARMS),
]


class HeldOut(NamedTuple):
    """An epoch on the rows that did not train it."""

    validation_loss: float
    floored: bool  # whether the floor on probabilities lowered that loss
    validation: Score
    missed: int  # suspects in the validation set
    test: Score


def measure(moment: Moment) -> HeldOut:
    settings, loss, epoch, _ = moment
    _, validation, test = data_for(settings)
    outputs = predict(epoch.network, validation.rows)
    score = tally(outputs, validation.labels, settings.threshold)
    return HeldOut(
        validation_loss=mean_loss(guarded(loss), outputs, validation.labels),
        floored=is_floored(loss, outputs, validation.labels),
        validation=score,
        missed=validation.labels.count(1) - score.caught,
        test=tally(predict(epoch.network, test.rows), test.labels, settings.threshold),
    )


class Rule(NamedTuple):
    name: str
    title: str  # of its panel
    height: Callable[[HeldOut], float]
    wants_least: bool

    def choose(self, history: Mapping[int, HeldOut]) -> int:
        """Of epochs that tie, `min` and `max` both keep the earliest."""
        best = min if self.wants_least else max
        return best(history, key=lambda epoch: self.height(history[epoch]))


def rules(settings: Settings) -> list[Rule]:
    miss_cost = Fraction(str(float(settings.miss_cost)))  # so ten at 0.1 tie with 1

    def cost(held_out: HeldOut) -> float:
        return float(held_out.validation.false_alarms + miss_cost * held_out.missed)

    return [
        Rule("kayıp", "en düşük kayıp", lambda h: h.validation_loss, True),
        Rule("doğruluk", "en yüksek doğruluk", lambda h: h.validation.accuracy, False),
        Rule("yakalanan", "en çok yakalanan", lambda h: h.validation.caught, False),
        Rule("bedel", "en düşük bedel", cost, True),
    ]


def was_floored(results: Results[HeldOut], named: NamedLoss) -> bool:
    return any(
        held_out.floored for run in results.runs[named] for held_out in run.values()
    )


def tables(results: Results[HeldOut]) -> list[Table]:
    last = results.settings.epochs[-1]
    rows: list[list[Cell]] = []
    for named, run, history in results.numbered_runs():
        chosen = {rule.name: rule.choose(history) for rule in rules(results.settings)}
        for rule, epoch in {**chosen, "son tur": last}.items():
            accuracy, _, caught, false_alarms = history[epoch].test
            rows.append([named.name, run, rule, epoch, accuracy, caught, false_alarms])
    above = "her kural turu doğrulama kümesinden seçer; sayılar sınama kümesindendir:"
    below = Phrase(
        "bedel = yanlış alarm + kaçan her şüpheli için {kacirma_bedeli}",
        {"kacirma_bedeli": Number(results.settings.miss_cost, digits=None)},
    )
    floored = any(was_floored(results, named) for named in results.runs)
    return [Table("kurallar", COLUMNS, rows, [above], [below], floored)]


def panel(results: Results[HeldOut], named: NamedLoss, rule: Rule) -> Panel:
    """What the rule looks at in each run, with a ring around its choice."""
    last, pen = results.settings.epochs[-1], pens_for(results.runs)[named]
    histories, epochs = results.runs[named], range(1, last + 1)
    runs = [{n: rule.height(history[n]) for n in epochs} for history in histories]
    chosen = [rule.choose(history) for history in histories]
    points = [(epoch, curve[epoch]) for epoch, curve in zip(chosen, runs)]
    lines, notes = [], []
    if len(runs) > curves.MOST_RUNS:
        lines = curves.mean_and_extremes("ortalama", pen, runs, [last])
    else:
        for run, (curve, point) in enumerate(zip(runs, points), 1):
            own = curves.run_pen(pen, run)._replace(width=2)
            lines.append(curves.epoch_line(f"koşum {run}", own, curve, [point[0], last]))
            notes.append(Note(point, f"{point[0]}. tur"))
    lines.append(Line("kuralın seçtiği tur", RING, [], points))
    heading = "doğrulama kümesinde, " + curves.loss_heading(named.name, len(runs))
    return Panel(
        rule.title, "tur", curves.epoch_ticks(1, last, []), lines, notes, heading
    )


def figure(results: Results[HeldOut]) -> Figure:
    """A panel for each rule and loss. Only the loss itself has a scale of its own."""
    by_loss, *by_counts = rules(results.settings)
    by_rule = [
        [
            panel(results, named, by_loss)._replace(floored=was_floored(results, named))
            for named in results.runs
        ]
    ]
    for rule in by_counts:
        by_rule.append(on_one_scale([panel(results, n, rule) for n in results.runs]))
    panels = [panel for of_a_loss in zip(*by_rule) for panel in of_a_loss]
    return Figure("Hangi turda durmalı?", panels, 2 if len(results.runs) == 1 else 4)


SECTION = section.Section(
    "the epoch that each stopping rule chooses, and its test scores",
    tables,
    figure,
    losses=CLASSIFICATION[:1],
    epochs="all",
    measure=measure,
)
