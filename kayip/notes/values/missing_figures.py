"""How a teacher can say where a figure is, if kayip has not found it."""

from ..reading.named_files import MissingFile
from ..reading.pages import Page, is_latex
from ..reading.surroundings import Surroundings
from ..reading.text import as_in_text


def id_of(missing: MissingFile) -> str:
    return as_in_text(missing.name())


def is_a_files_id(source_id: str) -> bool:
    return source_id.lower().endswith(".svg")


def advice_for_a_missing_file(
    page: Page, surroundings: Surroundings, missing: MissingFile
) -> str:
    advice = f"{missing.advice}, or name the value's source with an id"
    if not missing.in_comment:
        comment = as_comment(page, f"FOLDER/{missing.name()}")
        return (
            f"{advice}. For id={id_of(missing)}, add the comment `{comment}`. "
            "Replace FOLDER with the file's folder"
        )
    if any(figure.path == missing.in_comment for figure in surroundings.figures):
        return f"{advice}: id={id_of(missing)} means {missing.in_comment}"
    return advice  # the comment's file has no record, and so no id


def advice_for_a_value_with_no_source(
    page: Page, surroundings: Surroundings, missing: MissingFile
) -> str:
    """A figure that a comment names has been asked already, so its id would not help."""
    if missing.in_comment:
        return missing.advice
    return advice_for_a_missing_file(page, surroundings, missing)


def advice_for_an_unknown_figure(page: Page) -> str:
    return (
        f"If the value is about a figure, add the comment `{as_comment(page, 'PATH')}`. "
        "Replace PATH with the path of its SVG file"
    )


def as_comment(page: Page, words: str) -> str:
    return f"% {words}" if is_latex(page.path) else f"<!-- {words} -->"
