"""A request for some sections in one format: the experiments that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Optional

from ..experiments import Experiment
from ..library.ranges import Range
from ..settings import NamedLoss, Settings
from .drawing.svg import svg
from .drawing.tikz import tikz
from .sections import SECTIONS

DRAWINGS = {"svg": svg, "tikz": tikz}
MOST_LOSSES = 8  # that a figure can tell apart
NAME = Range(
    "one line of text",
    lambda n: isinstance(n, str) and n.strip() != "" and n.isprintable(),
)


@dataclass(frozen=True)
class Request:
    """One that cannot be met raises `ValueError`."""

    sections: Sequence[str]
    changes: tuple[tuple[str, Any], ...] = ()  # to the settings, as (name, value)
    losses: Sequence[NamedLoss] = ()  # in place of each section's own
    format: str = "text"
    comma: bool = False
    part: Optional[int] = None  # the one table or panel to give, from 1
    bare: bool = False  # with no sentences and no title

    def __post_init__(self) -> None:
        for name in self.sections:
            if not isinstance(name, str) or name not in SECTIONS:
                raise ValueError(
                    f"no section {name!r}: choose from {', '.join(SECTIONS)}"
                )
            if SECTIONS[name].needs_two_losses and len(self.experiment(name).losses) != 2:
                raise ValueError(
                    f"{name} needs exactly two losses, not {len(self.losses)}"
                )
        if self.losses and not any(SECTIONS[name].losses for name in self.sections):
            raise ValueError(f"no loss can be chosen for {' or '.join(self.sections)}")
        if len(self.losses) > MOST_LOSSES:
            raise ValueError(f"the limit is {MOST_LOSSES} losses, not {len(self.losses)}")
        for named in self.losses:
            NAME.require("a loss's name", named.name)
        drawn = [name for name in SECTIONS if SECTIONS[name].figure]
        several = len(self.sections) > 1
        if self.format in DRAWINGS and (several or self.sections[0] not in drawn):
            names = ", ".join(drawn)
            raise ValueError(
                f"--format {self.format} draws one section: name one of {names}"
            )
        if self.part is not None and several:
            raise ValueError("--part chooses within one section: name just one")

    def has_figures(self) -> bool:
        return self.format in DRAWINGS or (self.format == "html" and self.part is None)

    def experiments(self) -> list[Experiment]:
        """What must be trained and measured for each section, in their order."""
        return [self.experiment(name) for name in self.sections]

    def experiment(self, name: str) -> Experiment:
        section = SECTIONS[name]
        settings = Settings(**{**section.defaults, **dict(self.changes)})
        epochs = () if section.epochs == "none" else settings.epochs
        if section.epochs == "all" or (section.epochs == "drawn" and self.has_figures()):
            epochs = range(1, epochs[-1] + 1)
        losses = self.losses or section.losses
        return Experiment(settings, tuple(losses), epochs, section.measure)

    def differences(self, name: str) -> dict[str, Any]:
        """The settings that are not the section's own."""
        usual = vars(Settings(**SECTIONS[name].defaults))
        given = vars(self.experiment(name).settings)
        return {key: given[key] for key in usual if given[key] != usual[key]}
