"""A page's one error about its missing figures, and how to say where a figure is."""

from collections.abc import Sequence

from ...command.messages import UsageError
from ..outside.figure_search import MissingFigure
from ..reading.pages import Page, is_latex

MOST_NAMED = 10


class WaitingError(UsageError):
    """A value may be about a missing figure. This is why it cannot be filled without."""


class HeldBackError(WaitingError):
    """The page's other sources would change it."""


def error_for_a_page(
    page: Page, missing: Sequence[MissingFigure], errors: Sequence[WaitingError]
) -> str:
    """It gives only the first value's trouble, since one cure usually mends them all."""
    sentences = [f"{described(missing)} cannot be found, and {errors[0]}"]
    if len(errors) > 1:
        sentences.append(f"In all, {len(errors)} values wait")
    sentences.append(
        "If a picture's path is wrong, mend it. "
        f"If not, add the comment `{as_comment(page, 'PATH')}`. "
        "Replace PATH with the path of the picture's file"
    )
    if isinstance(errors[0], HeldBackError):
        sentences.append(
            "If a value still waits, name its source with an id (a file's id is its "
            "name), or run `update --accept`"
        )
    return ". ".join(sentences)


def described(missing: Sequence[MissingFigure]) -> str:
    """A picture that one file shows again and again is named once."""
    names: dict[tuple[str, str], str] = {}
    for place, typed, above in missing:
        name = f"'{printable(typed)}' on {place}"
        if above:
            name += f" (there is only {above})"
        names.setdefault((place.path, typed), name)
    listed = list(names.values())[:MOST_NAMED]
    if len(names) > MOST_NAMED:
        listed.append(f"{len(names) - MOST_NAMED} more")
    *others, last = listed
    if not others:
        return f"the picture {last}"
    return f"the pictures {', '.join(others)} and {last}"


def printable(name: str) -> str:
    """Unlike `repr`, it leaves a macro's backslash single."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in name)


def advice_for_an_unknown_figure(page: Page) -> str:
    return (
        "If the value is about a figure or another page, "
        f"add the comment `{as_comment(page, 'PATH')}`. "
        "Replace PATH with the path of that SVG file or page"
    )


def as_comment(page: Page, words: str) -> str:
    return f"% {words}" if is_latex(page.path) else f"<!-- {words} -->"
