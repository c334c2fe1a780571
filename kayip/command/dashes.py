"""The long dashes that a PDF or Word puts in a command, in place of its hyphens."""

import os
import re
from collections.abc import Sequence

from .messages import UsageError

LONG_DASHES = {"–": "an en dash", "—": "an em dash", "−": "a minus sign"}
DASHES = "".join(LONG_DASHES)
PASTED = re.compile(
    rf"""-? (?P<dash> [{DASHES}] ) [-{DASHES}]?
    (?: (?P<option> [a-zA-Z] [-{DASHES}a-zA-Z]* ) (?: = .* )?  # –step, —step=3 or –o
      | [\d.,]+                                                # –0,5
    )""",
    re.VERBOSE,
)


def refuse_pasted_dashes(arguments: Sequence[str]) -> None:
    """Raise at an option or a number that starts with one. A file's name may."""
    for previous, word in zip(["", *arguments], arguments):
        pasted = PASTED.fullmatch(word)
        if not pasted or previous in ("-o", "--output") or os.path.lexists(word):
            continue
        is_long_option = len(pasted["option"] or "") > 1
        hyphens = "two hyphens, --" if is_long_option else "a hyphen, -"
        raise UsageError(
            f"{word!r} has {LONG_DASHES[pasted['dash']]}, as text from a PDF or from "
            f"Word often does: start it with {hyphens}"
        )
