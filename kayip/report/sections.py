"""The sections that can be asked for, what each needs, and a request for some."""

from collections.abc import Iterator, Sequence
from typing import Any, Callable, NamedTuple

from ..experiments import Experiment, Results
from ..losses import CROSS_ENTROPY, SQUARED_ERROR, Loss
from ..settings import Settings
from . import extras, formats, lesson
from .table import Table


class Section(NamedTuple):
    tables: Callable[[Settings, Results], list[Table]]
    losses: Sequence[Loss]
    defaults: dict[str, Any]  # where they are not those of `Settings`


BOTH = (CROSS_ENTROPY, SQUARED_ERROR)
SECTIONS = {
    "gradients": Section(lesson.gradients, (), {}),
    "compare": Section(lesson.compare, BOTH, {"epochs": (25, 100)}),
    "trace": Section(lesson.trace, (CROSS_ENTROPY,), {}),
    "repeat": Section(extras.repeat, BOTH, {"epochs": (25, 100), "runs": 30}),
    "history": Section(extras.history, BOTH, {}),
    "data": Section(extras.data, (), {}),
}
LESSON = ("gradients", "compare", "trace")
Trainer = Callable[[Experiment], Results]


class Request(NamedTuple):
    sections: Sequence[str]
    changes: tuple[tuple[str, Any], ...]  # to the settings, as (name, value)

    def experiment(self, name: str) -> Experiment:
        section = SECTIONS[name]
        settings = Settings(**section.defaults | dict(self.changes))
        epochs = settings.epochs
        if name == "history":
            epochs = range(1, epochs[-1] + 1)
        return Experiment(settings, section.losses, epochs)

    def render(self, train: Trainer) -> Iterator[tuple[str, bool]]:
        """The output in pieces, each with whether the floor lowered a loss in it."""
        for name in self.sections:
            experiment = self.experiment(name)
            for table in SECTIONS[name].tables(experiment.settings, train(experiment)):
                yield formats.text(table, False), table.floored
