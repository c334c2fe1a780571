r"""Where a page's \graphicspath tells LaTeX to look for pictures."""

import re
from collections.abc import Iterator

ESCAPE_OR_COMMENT = re.compile(
    r"""
    (?P<escape> \\ . )      # \% starts no comment, but the % of \\% does
  | % .* \n? [ \t]*         # LaTeX skips the next line's indent too
    """,
    re.VERBOSE,
)
GRAPHICS_PATH = re.compile(
    r"""
    \\graphicspath \s* \{ (?P<folders>
        (?: [^{}]
          | \{ (?: [^{}] | \{ [^{}]* \} ){,500} \}  # {sekil/} or {\subfix{sekil/}}
        ){,5000}
    ) \}
    """,
    re.VERBOSE,
)
FOLDER = re.compile(r"\{([^{}]*)\}")


def picture_prefixes(text: str) -> Iterator[str]:
    r"""What LaTeX puts before a picture's name. With no last slash, it tries both ways.

    >>> list(picture_prefixes(r"\graphicspath{ {img/} {sekil} }"))
    ['img/', 'sekil', 'sekil/']
    """
    uncommented = ESCAPE_OR_COMMENT.sub(r"\g<escape>", text)
    for graphics_path in GRAPHICS_PATH.finditer(uncommented):
        for typed in FOLDER.findall(graphics_path["folders"]):
            folder = typed.replace('"', "")  # as in {"Hafta 3/"}
            yield folder
            if not folder.endswith("/"):
                yield f"{folder}/"
