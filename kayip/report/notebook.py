"""A report for a notebook or a script: the command's text, and its HTML."""

import warnings
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from html import escape
from typing import Any, Optional

from ..library.gradient_check import check_gradient
from ..library.guards import call_homework
from ..library.ranges import ANY_LOSS
from ..library.upside_down import upside_down_notes
from ..losses import Loss
from ..runs import train_experiments
from ..settings import LOSSES, SETTINGS, NamedLoss
from .document import html_body, make_exhibits, write_document
from .drawing.figure import Figure
from .drawing.svg import svg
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
    for name in settings:
        if name not in SETTINGS:
            raise ValueError(f"no setting {name!r}: choose from {', '.join(SETTINGS)}")
    if not isinstance(losses, (Mapping, type(None))):
        raise ValueError("losses must be a dict, from each name to its Loss")
    chosen = tuple(named_loss(name, loss) for name, loss in (losses or {}).items())
    request = Request(sections or LESSON, tuple(settings.items()), chosen, "html")
    for named in chosen:
        for note in upside_down_notes(named.name, named.loss):
            warnings.warn(note, stacklevel=2)
    results = train_experiments(request.experiments())
    exhibits = list(make_exhibits(request, results, warnings.warn))
    tables = [exhibit for exhibit in exhibits if isinstance(exhibit, Table)]
    text = "".join(write_document(replace(request, format="text"), tables))
    return Report(text, html_body(request, exhibits, image))


def named_loss(name: str, loss: Loss) -> NamedLoss:
    """A built-in loss as it is, and any other once its gradient has been checked."""
    for option, known in LOSSES.items():
        if loss == known.loss:
            return known if name == option else NamedLoss(name, name, known.loss)
    ANY_LOSS.require(repr(name), loss)
    value = partial(call_homework, f"{name}'s value", loss.value)
    gradient = partial(call_homework, f"{name}'s gradient", loss.gradient)
    try:
        check_gradient(Loss(value, gradient))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error.__cause__
    return NamedLoss(name, name, Loss(value, gradient))


def image(figure: Figure, comma: bool) -> str:
    """JupyterLab removes an inline SVG from a notebook that is not yet trusted."""
    source = (
        "data:image/svg+xml;base64," + b64encode(svg(figure, comma).encode()).decode()
    )
    alt = escape(figure.description())
    return f'<p><img alt="{alt}" src="{source}" style="max-width:100%"></p>\n'
