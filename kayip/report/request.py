"""A request for some sections in one format: the experiments that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..experiments import Experiment
from ..library.ranges import Range
from ..settings import LOSSES, NamedLoss, Settings, flag, typed
from .drawing.svg import svg
from .drawing.tikz import tikz
from .sections import SECTIONS

DRAWINGS = {"svg": svg, "tikz": tikz}
MOST_LOSSES = 8  # that a figure can tell apart
NAME = Range(
    "one line of text",
    lambda n: isinstance(n, str) and n.strip() > "" and n.isprintable(),
)


@dataclass(frozen=True)
class Request:
    """One that cannot be met raises `ValueError`."""

    sections: Sequence[str]
    changes: tuple[tuple[str, Any], ...] = ()  # to the settings, as (name, value)
    losses: Sequence[NamedLoss] = ()  # in place of each section's own
    format: str = "text"
    comma: bool = False

    def __post_init__(self) -> None:
        for name in self.sections:
            if name not in list(SECTIONS):
                raise ValueError(
                    f"no section {name!r}: choose from {', '.join(SECTIONS)}"
                )
            if SECTIONS[name].paired and len(self.experiment(name).losses) != 2:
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
        if self.format in DRAWINGS and list(self.sections) not in [[n] for n in drawn]:
            names = ", ".join(drawn)
            raise ValueError(
                f"--format {self.format} draws one section: name one of {names}"
            )

    def draws(self) -> bool:
        return self.format == "html" or self.format in DRAWINGS

    def experiments(self) -> list[Experiment]:
        return [self.experiment(name) for name in self.sections]

    def experiment(self, name: str) -> Experiment:
        section = SECTIONS[name]
        settings = Settings(**{**section.defaults, **dict(self.changes)})
        epochs = () if section.epochs == "none" else settings.epochs
        if section.epochs == "all" or (section.epochs == "drawn" and self.draws()):
            epochs = range(1, epochs[-1] + 1)
        return Experiment(settings, self.losses or section.losses, epochs)

    def differences(self, name: str) -> dict[str, Any]:
        """The settings that are not the section's own."""
        usual = vars(Settings(**SECTIONS[name].defaults))
        given = vars(self.experiment(name).settings)
        return {key: given[key] for key in usual if given[key] != usual[key]}

    def arguments(self, name: str) -> str:
        """Those that make this section again; none if it takes a loss from a file."""
        options = {named: option for option, named in LOSSES.items()}
        losses = () if self.losses == SECTIONS[name].losses else self.losses
        if not options.keys() >= set(losses):
            return ""
        words = [f"{flag(key)} {typed(v)}" for key, v in self.differences(name).items()]
        words += [f"--loss {options[named]}" for named in losses]
        return " ".join([name, *words, *["--decimal-comma"] * self.comma])
