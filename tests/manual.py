"""The manual's text and its examples, for the tests that follow them."""

import re

from .support import ROOT

README = ROOT / "README.md"
TEXT = README.read_text(encoding="utf-8")


def fenced(text):
    """The language and the text of each example."""
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", text)


def examples(language):
    return [example for its_language, example in fenced(TEXT) if its_language == language]
