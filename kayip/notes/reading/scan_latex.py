"""Which parts of a LaTeX page are code or comments."""

import re

from .syntax import INDENT, MARKER_LINE, NOT_AT_A_WORD, PATTERN_FLAGS
from .text import (
    CODE_BLOT,
    COMMENT_BLOT,
    VERBATIM_NAMES,
    Edit,
    blotted,
    edited,
    refuse_hidden_marks,
)

TOKEN = re.compile(
    NOT_AT_A_WORD
    + rf"""(?:
    (?P<comment> ^ {INDENT} (?: %.* | <!-- )             # % kayip trace
               | %.* )                                   # a % after words
    """
    + r"""
  | \\begin [ ]* \{ (?P<begins> [\w*]+ ) \} (?!\})       # \begin{kod}, not {\begin{kod}}
  | \\ (?: lstnewenvironment                             # \lstnewenvironment{kod}
         | DefineVerbatimEnvironment | newtcblisting | newminted
         | newenvironment (?= \S{,99}? (?i:\\verbatim) ) # \newenvironment{kod}{\verbatim}
       ) [ ]* [{\[] (?P<defines> \w+ )
  | \\ (?: verb\*? | url | href | lstinline (?: \[ [^\]\[]* \] )? | mintinline\{\w+\} )
    (?: \{ [^{}\n]* (?: \{ [^{}\n]* \} [^{}\n]* ){,100} \} # \url{a%20b}
      | (?P<edge> [^a-zA-Z\s{}] ) .*? (?: (?P=edge) | $ )  # \verb|%|
    )
  | \\ [\\%]                                             # \% starts no comment
    )""",
    PATTERN_FLAGS,
)
ESCAPE_OR_COMMENT = re.compile(
    r"""
    (?P<escape> \\ . )      # \% starts no comment, but the % of \\% does
  | % .* \n? [ \t]*         # LaTeX skips the next line's indent too
    """,
    re.VERBOSE,
)


def visible_latex(path: str, text: str) -> str:
    """The text at the same length, without its code or any comment but a marker."""
    edits, done = [], 0
    own_verbatim: set[str] = set()
    while token := TOKEN.search(text, done):
        start, end = token.span()
        if defined := token["defines"]:
            own_verbatim |= {defined, f"{defined}code"}  # minted adds "code"
        name = token["begins"] or ""
        stem = name.removesuffix("*")
        is_verbatim = stem in own_verbatim or re.fullmatch(VERBATIM_NAMES, stem)
        if is_verbatim:
            end = text.find(rf"\end{{{name}}}", start)
            if end < 0:
                refuse_hidden_marks(path, text, start)
                end = len(text)
        is_plain_text = token[0] == r"\%" or (name and not is_verbatim)
        if token["comment"]:
            if not MARKER_LINE.match(text, start):
                # A comment may break a value, where it counts as space.
                edits.append(Edit(start, end, " " * (end - start)))
        elif not is_plain_text:
            ink = COMMENT_BLOT if name == "comment" else CODE_BLOT
            edits.append(Edit(start, end, blotted(text[start:end], ink)))
        done = end
    return edited(text, edits)


def without_comments(latex: str) -> str:
    """With its code, and with the lines joined as LaTeX joins them. Positions move."""
    return ESCAPE_OR_COMMENT.sub(r"\g<escape>", latex)
