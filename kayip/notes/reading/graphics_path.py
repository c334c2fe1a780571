r"""Where a \graphicspath or an \svgpath tells LaTeX to look for pictures."""

import re

ESCAPE_OR_COMMENT = re.compile(
    r"""
    (?P<escape> \\ . )      # \% starts no comment, but the % of \\% does
  | % .* \n? [ \t]*         # LaTeX skips the next line's indent too
    """,
    re.VERBOSE,
)
LIST_OF_FOLDERS = re.compile(
    r"""
    \\ (?P<command> graphicspath | svgpath ) \s* \{ (?P<folders>
        (?: [^{}]
          | \{ (?: [^{}] | \{ [^{}]* \} ){,500} \}  # {sekil/} or {\subfix{sekil/}}
        ){,5000}
    ) \}
    """,
    re.VERBOSE,
)
FOLDER = re.compile(r"\{([^{}]*)\}")

Prefixes = tuple[str, ...]  # each of which LaTeX puts before a picture's name


def prefixes_in(text: str, command: str) -> Prefixes:
    r"""Of all the lists that this command gives. With no last slash, both ways count.

    >>> prefixes_in(r"\graphicspath{ {img/} {sekil} }", "graphicspath")
    ('img/', 'sekil', 'sekil/')
    """
    prefixes = []
    uncommented = ESCAPE_OR_COMMENT.sub(r"\g<escape>", text)
    for found in LIST_OF_FOLDERS.finditer(uncommented):
        if found["command"] == command:
            for folder in folders_in(found):
                prefixes += [folder] if folder.endswith("/") else [folder, f"{folder}/"]
    return tuple(dict.fromkeys(prefixes))


def folders_in(found: re.Match[str]) -> list[str]:
    folders = found["folders"].replace('"', "")  # as in {"Hafta 3/"}
    if found["command"] == "svgpath" and "{" not in folders:  # \svgpath{sekil/}
        return [folders.strip()]
    return FOLDER.findall(folders)
