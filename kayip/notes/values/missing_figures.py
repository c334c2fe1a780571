"""How a teacher can say where a figure is, if kayip has not found it."""

from ...command.messages import UsageError
from ..reading.latex_pictures import Picture
from ..reading.named_files import MissingFile
from ..reading.pages import Page, is_latex
from ..reading.surroundings import Missing, Surroundings
from ..reading.text import as_in_text

NAME_ITS_SOURCE = "name the value's source with an id"


class MissingPictureError(UsageError):
    """A page gives only the first, since one cure usually mends them all."""


def error_about(missing: Missing, message: str) -> UsageError:
    if isinstance(missing, MissingFile):
        return UsageError(message)
    return MissingPictureError(message)


def id_of(missing: Missing) -> str:
    return as_in_text(missing.name())


def is_a_files_id(source_id: str) -> bool:
    return source_id.lower().endswith(".svg")


def advice_for_a_value_that_is_held_back(
    page: Page, surroundings: Surroundings, missing: Missing
) -> str:
    if isinstance(missing, MissingFile):
        return advice_for_a_file(page, surroundings, missing)
    return advice_for_a_picture(page, missing.picture, NAME_ITS_SOURCE)


def advice_for_a_value_with_no_source(
    page: Page, surroundings: Surroundings, missing: Missing
) -> str:
    if not isinstance(missing, MissingFile):
        return advice_for_a_picture(page, missing.picture)
    if missing.in_comment:  # that figure has been asked already, so its id would not help
        return missing.advice
    return advice_for_a_file(page, surroundings, missing)


def advice_for_a_file(
    page: Page, surroundings: Surroundings, missing: MissingFile
) -> str:
    advice = f"{missing.advice}, or {NAME_ITS_SOURCE}"
    if not missing.in_comment:
        comment = as_comment(page, f"FOLDER/{missing.name()}")
        return (
            f"{advice}. For id={id_of(missing)}, add the comment `{comment}`. "
            "Replace FOLDER with the file's folder"
        )
    if any(figure.path == missing.in_comment for figure in surroundings.figures):
        return f"{advice}: id={id_of(missing)} means {missing.in_comment}"
    return advice  # the comment's file has no record, and so no id


def advice_for_a_picture(page: Page, picture: Picture, *last_cures: str) -> str:
    """Only the cures that can work for this picture's name."""
    if not picture.name():
        return f"{NAME_ITS_SOURCE}. {advice_for_an_unknown_figure(page)}"
    cures = [f"add the comment `{as_comment(page, 'PATH')}`", *last_cures]
    if picture.is_readable():
        cures.insert(0, r"repeat the \graphicspath line on this page")
    return f"{', or '.join(cures)}. Replace PATH with the path of the picture's file"


def advice_for_an_unknown_figure(page: Page) -> str:
    return (
        "If the value is about a figure or another page, "
        f"add the comment `{as_comment(page, 'PATH')}`. "
        "Replace PATH with the path of that SVG file or page"
    )


def as_comment(page: Page, words: str) -> str:
    return f"% {words}" if is_latex(page.path) else f"<!-- {words} -->"
