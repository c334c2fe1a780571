"""What a section is, and the columns and figures that several of them print."""

from collections.abc import Mapping, Sequence
from typing import Any, Callable, Literal, NamedTuple, Optional

from ..experiments import Results, shared_data
from ..settings import NamedLoss, Settings
from .drawing.figure import Figure
from .table import Column, Table

LOSS = Column("kayıp", 20, None)
EPOCH = Column("tur", 5)
RUN = Column("koşum", 6)
TRAINING_LOSS = Column("eğitim kaybı", 10, 4, "egt_kayip")
ON_TRAINING = Column("eğitimde", 9, 4)
ON_TEST = Column("sınamada", 9, 4)
CAUGHT = Column("yakalanan", 10)


class Section(NamedTuple):
    help: str
    tables: Callable[[Results], list[Table]]
    figure: Optional[Callable[[Results], Figure]] = None
    losses: Sequence[NamedLoss] = ()  # by default
    # The epochs that it needs. "drawn" is the printed ones, and all for the figure.
    epochs: Literal["none", "printed", "drawn", "all"] = "none"
    defaults: Mapping[str, Any] = {}  # where they are not those of `Settings`
    paired: bool = False  # whether it sets one loss against one other


def baseline(settings: Settings) -> float:
    """The test accuracy of flagging nobody (`TABAN`)."""
    labels = shared_data(settings.seed, settings.rows).test.labels
    return labels.count(0) / len(labels)
