"""The definitions of a page's macros. What stands in one may never be shown."""

import re

from ..reading.text import with_blots
from .latex_groups import Groups

BEFORE_A_BODY = re.compile(
    r"""
    \\ (?: new | renew | provide ) command [\s*]*
    (?: \{ [^{}]{1,200} \}                          # \newcommand{\imza}
      | \\ [\w@]+                                   # \newcommand\imza
    )
  | \\def \s* \\ [^{}]{1,200}                       # \def\imza#1, with its parameters
    """,
    re.VERBOSE,
)


def without_macro_bodies(groups: Groups) -> str:
    """Their text, with the body of each definition blotted out."""
    bodies: list[range] = []
    for definition in BEFORE_A_BODY.finditer(groups.latex):
        is_inside_another = bodies and definition.start() < bodies[-1].stop
        if not is_inside_another and (body := groups.argument_after(definition.end())):
            bodies.append(body)
    return with_blots(groups.latex, bodies)
