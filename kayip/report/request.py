"""A request for some sections in one format, and the document that answers it."""

from collections.abc import Iterator, Sequence
from typing import Any, Callable, NamedTuple, Union

from ..experiments import Experiment, Results
from ..settings import Settings
from . import formats
from .plot import Figure, svg
from .sections import SECTIONS
from .table import Table

Part = Union[Table, Figure]
WRITERS = {
    "text": formats.text,
    "markdown": formats.markdown,
    "latex": formats.latex,
    "html": formats.html,
    "csv": formats.csv,
}
FORMATS = (*WRITERS, "svg")


class Request(NamedTuple):
    sections: Sequence[str]
    changes: tuple[tuple[str, Any], ...]  # to the settings, as (name, value)
    format: str = "text"
    comma: bool = False

    def draws(self) -> bool:
        return self.format in ("html", "svg")

    def experiment(self, name: str) -> Experiment:
        section = SECTIONS[name]
        settings = Settings(**section.defaults | dict(self.changes))
        epochs = settings.epochs
        if section.lists_every_epoch or (section.draws_every_epoch and self.draws()):
            epochs = range(1, epochs[-1] + 1)
        return Experiment(settings, section.losses, epochs)

    def parts(self, train: Callable[[Experiment], Results]) -> Iterator[Part]:
        """The tables and figures. A section is trained only when its turn comes."""
        for name in self.sections:
            section, experiment = SECTIONS[name], self.experiment(name)
            results = train(experiment)
            if self.format != "svg":
                yield from section.tables(experiment.settings, results)
            if section.figure and self.draws():
                yield section.figure(experiment.settings, results)

    def document(self, parts: Iterator[Part]) -> Iterator[str]:
        """Text comes a table at a time. Other formats come whole or not at all."""
        pieces = (
            WRITERS[self.format](part, self.comma)
            if isinstance(part, Table)
            else svg(part, self.comma)
            for part in parts
        )
        if self.format == "text":
            yield from pieces
        elif self.format == "html":
            yield formats.PAGE + "".join(pieces) + "</body>\n</html>\n"
        elif self.format == "csv" and self.comma:
            yield "\ufeff" + "\n".join(pieces)  # the BOM tells a spreadsheet it is UTF-8
        else:
            yield "\n".join(pieces)
