"""The sections that can be asked for, and what each needs."""

from collections.abc import Sequence
from typing import Any, Callable, NamedTuple, Optional

from ..experiments import Results
from ..losses import CROSS_ENTROPY, SQUARED_ERROR, Loss
from ..settings import Settings
from . import extras, figures, lesson
from .plot import Figure
from .table import Table


class Section(NamedTuple):
    tables: Callable[[Settings, Results], list[Table]]
    figure: Optional[Callable[[Settings, Results], Figure]]
    losses: Sequence[Loss]
    defaults: dict[str, Any]  # where they are not those of `Settings`
    lists_every_epoch: bool = False
    draws_every_epoch: bool = False


BOTH, TWO_BUDGETS = (CROSS_ENTROPY, SQUARED_ERROR), {"epochs": (25, 100)}
SECTIONS = {
    "gradients": Section(lesson.gradients, figures.gradients, (), {}),
    "compare": Section(
        lesson.compare, figures.compare, BOTH, TWO_BUDGETS, draws_every_epoch=True
    ),
    "trace": Section(
        lesson.trace, figures.trace, (CROSS_ENTROPY,), {}, draws_every_epoch=True
    ),
    "repeat": Section(extras.repeat, figures.repeat, BOTH, {**TWO_BUDGETS, "runs": 30}),
    "history": Section(extras.history, None, BOTH, {}, lists_every_epoch=True),
    "data": Section(extras.data, None, (), {}),
}
LESSON = ("gradients", "compare", "trace")
