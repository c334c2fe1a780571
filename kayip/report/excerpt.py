"""`code`: some of the model's definitions, in a format for notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from .definitions import handout, read_model, script, with_needs
from .formats import PAGE_END, PAGE_START

CODE_FORMATS = ("text", "markdown", "latex", "html")
# pdfLaTeX has none of these in code, and pandoc makes a PDF of Markdown through it.
# They stand only in comments and docstrings.
SPELLINGS = str.maketrans(
    {"δ": "delta", "∂": "d", "Σ": "sum", "·": ".", "×": "*", "−": "-", "←": "<-"}
)
# Stored markers may name a definition whose work another one now does.
SUCCESSORS = {"stop_at_lost_weights": "check_inputs"}


@dataclass(frozen=True)
class Excerpt:
    """One that cannot be made raises `ValueError`."""

    names: Sequence[str]  # with none, it is the whole model
    format: str = "text"
    bare: bool = False  # without what the named definitions need

    def __post_init__(self) -> None:
        known = read_model().definitions
        for name in self.current_names():
            if name not in known:
                raise ValueError(
                    f"no definition {name!r}: choose from {', '.join(known)}"
                )
        if self.bare and not self.names:
            raise ValueError("--bare leaves out what is not named: name a definition")
        if self.format not in CODE_FORMATS:
            raise ValueError(f"the format of code must be {' or '.join(CODE_FORMATS)}")

    def current_names(self) -> list[str]:
        return [SUCCESSORS.get(name, name) for name in self.names]


def write_excerpt(excerpt: Excerpt) -> str:
    if names := excerpt.current_names():
        code = script(names if excerpt.bare else with_needs(names))
    else:
        code = handout()
    if excerpt.format == "markdown":
        return f"```python\n{code.translate(SPELLINGS)}```\n"
    if excerpt.format == "html":
        return f"{PAGE_START}<pre><code>{escape(code)}</code></pre>\n{PAGE_END}"
    return latex_verbatim(code) if excerpt.format == "latex" else code


def latex_verbatim(code: str) -> str:
    """At 9 pt, the model's 72 columns fit an A4 article."""
    return (
        "\\begin{flushleft}\\fontsize{9}{10.5}\\selectfont\n"
        f"\\begin{{verbatim}}\n{code.translate(SPELLINGS)}\\end{{verbatim}}\n"
        "\\end{flushleft}\n"
    )
