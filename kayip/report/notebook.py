"""A report for a notebook or a script: the command's text, and its HTML."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Optional

from ..experiments import conduct
from ..library.gradient_check import check_gradient
from ..library.guards import call_homework
from ..library.ranges import LOSS
from ..losses import Loss
from ..settings import LOSSES, SETTINGS, NamedLoss, with_inks
from .document import document, html_body, parts
from .request import Request
from .sections import LESSON
from .table import Table


@dataclass(frozen=True, repr=False)
class Report:
    _text: str
    _html: str

    def __repr__(self) -> str:
        return self._text.removesuffix("\n")  # which `print` puts back

    def _repr_html_(self) -> str:
        return f'<div lang="tr">\n{self._html}</div>\n'


def make_report(
    *sections: str, losses: Optional[Mapping[str, Loss]] = None, **settings: Any
) -> Report:
    """The sections' tables and figures, under `Settings`' keywords and these losses."""
    for name in settings.keys() - SETTINGS.keys():
        raise ValueError(f"no setting {name!r}: choose from {', '.join(SETTINGS)}")
    if not isinstance(losses, (Mapping, type(None))):
        raise ValueError("losses must be a dict, from each name to its Loss")
    chosen = with_inks([checked(name, loss) for name, loss in (losses or {}).items()])
    request = Request(sections or LESSON, tuple(settings.items()), chosen, "html")
    made = list(parts(request, conduct(request.experiments())))
    tables = (part for part in made if isinstance(part, Table))
    text = "".join(document(replace(request, format="text"), tables))
    return Report(text, html_body(request, made))


def checked(name: str, loss: Loss) -> NamedLoss:
    for option, known in LOSSES.items():
        if loss == known.loss:  # it keeps its colour, and under its option's name its own
            return known if name == option else known._replace(name=name, short=name)
    LOSS.require(f"{name!r}", loss)
    value = partial(call_homework, f"{name}'s value", loss.value)
    gradient = partial(call_homework, f"{name}'s gradient", loss.gradient)
    try:
        check_gradient(Loss(value, gradient))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error.__cause__
    return NamedLoss(name, name, Loss(value, gradient))
