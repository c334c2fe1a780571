r"""Where a \graphicspath or an \svgpath tells LaTeX to look for pictures."""

import re
from itertools import chain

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


def prefixes_in(uncommented: str, command: str) -> Prefixes:
    r"""Of all the lists that this command gives. With no last slash, both ways count.

    >>> prefixes_in(r"\graphicspath{ {img/} {sekil} }", "graphicspath")
    ('img/', 'sekil', 'sekil/')
    """
    prefixes = []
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


def in_force(of_each_file: list[Prefixes]) -> list[Prefixes]:
    """For a page, which comes first, and for each file that it includes.

    In LaTeX, a list replaces the one before it. So a chapter that has a list does not
    get those of the other chapters. Any other file gets them all.

    >>> in_force([("a/",), ("b/",), ("c/",), ()])
    [('a/', 'b/', 'c/'), ('b/', 'a/'), ('c/', 'a/'), ('a/', 'b/', 'c/')]
    """
    of_the_page, *of_included = of_each_file
    of_all = tuple(dict.fromkeys(chain(*of_each_file)))
    return [of_all, *(own + of_the_page if own else of_all for own in of_included)]
