"""Whether a file has the outline of a person's page. What kayip writes has none."""

import re

from .scan_latex import visible_latex
from .scan_markdown import visible_markdown
from .syntax import PATTERN_FLAGS
from .text import one_line_end

IN_LATEX = r"""
    \\ (?: documentclass | chapter | (?:sub)*section | frame ) \b
  | \\begin [ ]* \{frame\}
"""
IN_MARKDOWN = r"""
    \A \s* --- [ \t]* $                          # a YAML header
  | ^ [ \t>]* \#                                 # a heading
  | \S [ \t]* \n [ ]{,3} (?: =+ | -+ ) [ \t]* $  # or an underlined one
"""


def has_outline(path: str, text: str, form: str) -> bool:
    """Outside its code and comments. The form is "markdown" or "latex"."""
    if form == "markdown":  # in which LaTeX may stand too
        visible = visible_markdown(path, one_line_end(text))
        return bool(re.search(f"{IN_MARKDOWN}|{IN_LATEX}", visible, PATTERN_FLAGS))
    visible = visible_latex(path, one_line_end(text))
    return bool(re.search(IN_LATEX, visible, PATTERN_FLAGS))
