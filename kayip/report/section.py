"""What a section is, and the columns and the baseline that several sections show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Callable, Literal, Optional

from ..experiments import Results
from ..records import Moment, data_for, record
from ..settings import CLASSIFICATION, NamedLoss, Settings
from .drawing.figure import Figure, Line, Panel
from .drawing.pens import LEVEL
from .table import Column, Table
from .words import Number, Phrase, share

LOSS = Column("kayıp", 20, None)
EPOCH = Column("tur", 5)
RUN = Column("koşum", 6)
TRAINING_LOSS = Column("eğitim kaybı", 10, 4, "egt_kayip")
ON_TRAINING = Column("eğitimde", 9, 4, is_share=True)
ON_TEST = Column("sınamada", 9, 4, is_share=True)
CAUGHT = Column("yakalanan", 10)
FALSE_ALARMS = Column("yanlış alarm", 13, 0, "yanlis_alarm")


@dataclass(frozen=True)
class Section:
    """One word of the command, such as `compare`: what it needs, and what it shows.

    Unless it says otherwise, it gets both losses' records at the printed epochs.
    """

    help: str  # its line in `--help`
    tables: Callable[[Results[Any]], list[Table]]
    figure: Optional[Callable[[Results[Any]], Figure]] = None
    losses: Sequence[NamedLoss] = CLASSIFICATION  # by default; with none, it takes none
    # The epochs that it needs: none, those in `settings.epochs`, or all up to the last
    # of those. "drawn" means "all" for its figure, and "printed" for its tables.
    epochs: Literal["none", "printed", "drawn", "all"] = "printed"
    # What it needs of each of them. This is sent to other processes by its name, so it
    # must be a function at the top level of a file. It cannot be a lambda.
    measure: Callable[[Moment], Any] = record
    defaults: Mapping[str, Any] = field(default_factory=dict)  # unlike `Settings`'
    needs_two_losses: bool = False

    def __post_init__(self) -> None:
        if not self.losses and self.epochs != "none":
            raise ValueError(f'{self.help!r} has no loss to train: give it epochs="none"')

    def make_tables(self, results: Results[Any]) -> list[Table]:
        """The same ones, whether or not the figure is wanted too."""
        if self.epochs == "drawn":
            results = results.at_printed_epochs()
        return self.tables(results)


def baseline(settings: Settings) -> Number:
    """The test accuracy of flagging nobody (`TABAN`)."""
    labels = data_for(settings).test.labels
    return share(labels.count(0) / len(labels))


def with_baseline(panel: Panel, settings: Settings) -> Panel:
    level = baseline(settings)
    ends = [(min(panel.ticks), level.value), (max(panel.ticks), level.value)]
    line = Line(Phrase("taban çizgisi {level}", {"level": level}), LEVEL, ends)
    return panel._replace(lines=[*panel.lines, line])
