"""Why a value's sources disagree: the settings in which they differ."""

from collections.abc import Sequence
from functools import lru_cache

from ...report.request import Request
from ...settings import LOSSES, option_name, option_value
from .names import ValueName
from .sources import BASELINE, Answer, Source, Sources

Options = dict[str, str]  # under each option's name, as typed: "--seed": "--seed 42"


class Cause:
    """It gives the parts of a message. They hold even if no setting differs."""

    def __init__(self, answers: Sequence[Answer], name: ValueName, sources: Sources):
        self.options = {
            answer.source: options_behind(answer.source, name, sources)
            for answer in answers
        }
        first, *others = self.options.values()
        self.differing = [
            option
            for option in first
            if any(other[option] != first[option] for other in others)
        ]

    def sources_differ(self) -> str:
        if not self.differing:
            return "sources differ"
        return f"sources differ in {' and '.join(self.differing)}"

    def with_its_settings(self, source: Source, offer: str) -> str:
        typed = " ".join(self.options[source][option] for option in self.differing)
        return f"with {typed}, {offer}" if typed else offer

    def advice(self, how_to_choose: str) -> str:
        """Choosing comes last, since it would keep a figure that was forgotten."""
        choose = f"To choose one, {how_to_choose}"
        if not self.differing:
            return choose
        places = dict.fromkeys(
            f"in the first line of {source.path}" if source.path else "in a marker"
            for source in self.options
        )
        return f"If that is a slip, mend the settings {' or '.join(places)}. {choose}"


def options_behind(source: Source, name: ValueName, sources: Sources) -> Options:
    """Those of the section that has the value. The baseline depends only on the seed."""
    request = source.request
    if name.headings() == [BASELINE]:
        return {"--seed": options_of(request, request.sections[0])["--seed"]}
    return options_of(request, sources.sections_with_headings(source, name)[0])


@lru_cache(maxsize=1000)
def options_of(request: Request, section: str) -> Options:
    """All of them, even those that are left at their defaults."""
    settings, losses, _, _ = request.experiment(section)
    options = {
        option_name(setting): f"{option_name(setting)} {option_value(value)}"
        for setting, value in vars(settings).items()
    }
    loss_names = {named: name for name, named in LOSSES.items()}
    options["--loss"] = " ".join(f"--loss {loss_names[named]}" for named in losses)
    return options
