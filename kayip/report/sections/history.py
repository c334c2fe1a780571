"""Every epoch of every run."""

from ...experiments import Results
from ...records import Record
from .. import section
from ..table import Cell, Column, Table

COLUMNS = [
    *(section.LOSS, section.RUN, section.EPOCH, section.TRAINING_LOSS),
    Column("sınama kaybı", 10, 4, "sin_kayip"),
    section.ON_TRAINING,
    Column("doğrulamada", 12, 4, is_share=True),
    section.ON_TEST,
    *(section.CAUGHT, section.FALSE_ALARMS),
]


def tables(results: Results[Record]) -> list[Table]:
    rows: list[list[Cell]] = []
    floored = False
    for named, run, history in results.numbered_runs():
        for epoch, r in history.items():
            accuracies = [s.accuracy for s in (r.training, r.validation, r.test)]
            numbers = [r.training_loss, r.test_loss, *accuracies, r.test.caught]
            rows.append([named.name, run, epoch, *numbers, r.test.false_alarms])
            floored |= r.training_floored or r.test_floored
    return [Table("turlar", COLUMNS, rows, floored=floored)]


SECTION = section.Section("every epoch of every run", tables, epochs="all")
