"""Whether a comment that starts with "kayip", and that nothing closes, is a marker.

"Kayıp" is an everyday Turkish word, so it is one only if it is valid as it stands.
"""

from ...command.messages import UsageError
from .arguments import read_arguments


def is_marker(style: str, rest: str) -> bool:
    """The rest is what follows the word "kayip" on its line.

    >>> is_marker("latex", "trace --bare"), is_marker("latex", "trace --bare ile alındı")
    (True, False)
    """
    if style == "markdown":
        rest, end, _ = rest.partition("-->")
        if not end:
            return False
    if any(word == "--" or word.startswith("--jobs") for word in rest.split()):
        return False  # a dash, or a command that someone has noted down
    try:
        read_arguments(style, rest.strip())
    except UsageError:
        return False
    return True
