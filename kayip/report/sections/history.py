"""Every epoch of every run."""

from ... import settings
from ...experiments import Results
from .. import section
from ..table import Cell, Column, Table

COLUMNS = [
    *(section.LOSS, section.RUN, section.EPOCH, section.TRAINING_LOSS),
    Column("sınama kaybı", 10, 4, "sin_kayip"),
    *(section.ON_TRAINING, Column("doğrulamada", 12, 4), section.ON_TEST),
    *(section.CAUGHT, Column("yanlış alarm", 13, 0, "yanlis_alarm")),
]


def tables(results: Results) -> list[Table]:
    rows: list[list[Cell]] = []
    for named, histories in results.runs.items():
        for run, history in enumerate(histories, 1):
            for epoch in range(1, results.settings.epochs[-1] + 1):
                r = history[epoch]
                accuracies = [s.accuracy for s in (r.training, r.validation, r.test)]
                figures = [r.training_loss, r.test_loss, *accuracies, r.test.caught]
                rows.append([named.name, run, epoch, *figures, r.test.false_alarms])
    return [Table([], COLUMNS, rows)]


SECTION = section.Section(
    "every epoch of every run", tables, losses=settings.CLASSIFICATION, epochs="all"
)
