"""Whether a file has the outline of a person's page. What kayip writes has none."""

import re

from ...report.formats import PAGE_START
from .scan_latex import visible_latex
from .scan_markdown import scan_markdown
from .syntax import PATTERN_FLAGS
from .text import clean_lines

IN_LATEX = r"""
    \\ (?: documentclass | frame | maketitle | titlepage ) \b
  | \\ (?:frame)? (?:sub)? title \b
  | \\ (?: part | chapter | (?:sub)* section | (?:sub)? paragraph ) \b
  | \\ (?: addpart | addchap | addsec | minisec ) \b  # KOMA-Script's headings
  | \\begin [ ]* \{ (?: document | frame | titlepage ) \}
"""
IN_MARKDOWN = r"""
    \A \s* (?: --- | \+\+\+ ) [ \t]* $           # a header in YAML, or in Hugo's TOML
  | \A \s* % (?! [ ] needs [ ] \\usepackage )    # pandoc's % Title, but not kayip's note
  | ^ [ \t>]* \#                                 # a heading
  | \S [ \t]* \n [ ]{,3} (?: =+ | -+ ) [ \t]* $  # an underlined one
  | < [hH][1-6] [\s>]                            # or one in HTML
"""


def has_outline(path: str, text: str, form: str) -> bool:
    """Outside its code and comments. The form is "markdown" or "latex"."""
    text = "\n".join(clean_lines(text)).removeprefix(PAGE_START)  # its <h1> is kayip's
    if form == "markdown":  # in which LaTeX may stand too
        visible = scan_markdown(path, text).visible
        return bool(re.search(f"{IN_MARKDOWN}|{IN_LATEX}", visible, PATTERN_FLAGS))
    return bool(re.search(IN_LATEX, visible_latex(path, text), PATTERN_FLAGS))
