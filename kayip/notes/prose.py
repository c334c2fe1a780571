"""Whether the words after "kayıp" in a comment are a marker's arguments, or Turkish.

One word of prose makes it prose, and so does any doubt.
"""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from ..command.options import FORMATS, option_names
from ..report.definitions import read_model
from ..report.sections import SECTIONS
from ..settings import LOSSES

# "trase" is this much like "trace". The Turkish "hata" is less like "data".
LIKENESS = 0.8
DASHES = "-–—"  # a word processor turns two hyphens into one of the others
OPTION = re.compile("--[a-z][a-z-]*|-o")
NUMBERS_OR_FILE = re.compile(r"[-+.,]*\d[-+.,\de]*|\S+\.\w\S*")


def could_be_arguments(words: Sequence[str]) -> bool:
    """Whether "% kayip" and these words are a marker, even if nothing closes it."""
    has_option = any(OPTION.match(word) for word in words)
    return read_as_arguments(words, slips_allowed=1 if has_option else 0)


def read_as_arguments(words: Sequence[str], slips_allowed: int) -> bool:
    """Whether every word is an argument, or is one of so many slips for one.

    >>> read_as_arguments(["trce", "--step", "3"], slips_allowed=1)
    True
    >>> read_as_arguments(["trace", "çıktısı"], slips_allowed=1)
    False
    """
    names = read_model().definitions if "code" in words else SECTIONS
    anywhere = ["code", *names, *option_names(), "-o"]
    after_an_option = [*anywhere, *FORMATS, *LOSSES]
    slips = 0
    for previous, word in zip(["", *words], words):
        follows_option = previous.startswith(tuple(DASHES))
        known = after_an_option if follows_option else anywhere
        word = word.strip("\"'")
        if word.startswith(tuple(DASHES)):
            word = word.partition("=")[0]
        if word in known or (follows_option and NUMBERS_OR_FILE.fullmatch(word)):
            continue
        slips += 1
        if slips > slips_allowed or not is_slip(word, known):
            return False
    return True


def is_slip(word: str, known: Sequence[str]) -> bool:
    if OPTION.fullmatch(word):  # kayip has no such option, but nor is it Turkish
        return True
    word = re.sub(f"^[{DASHES}]+", "--", word.lower())
    return any(is_near_miss(word, name.lower()) for name in known)


def is_near_miss(word: str, name: str) -> bool:
    stem = name.removesuffix("s")
    if word.startswith(stem) and word not in (stem, name):
        return False  # a Turkish suffix, as in "gradienti" or "datası"
    has_its_letters = sorted(word) == sorted(name)
    return has_its_letters or bool(get_close_matches(word, [name], cutoff=LIKENESS))
