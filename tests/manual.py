"""The manual's pages and their examples, for the tests that follow them."""

import re

from .support import ROOT

README, DOCS = ROOT / "README.md", ROOT / "kayip" / "docs"
PAGES = {path: path.read_text("utf-8") for path in (README, *sorted(DOCS.glob("*.md")))}
TEXT = "".join(PAGES.values())
FENCE = re.compile(r"(?ms)^```(\w+)\n(.*?)^```$")


def fenced(text):
    """The language and the text of each example."""
    return FENCE.findall(text)


def examples(language):
    return [example for its_language, example in fenced(TEXT) if its_language == language]


def part(heading):
    """What stands under it, up to the next `##` heading or the end of its page."""
    pattern = re.compile(rf"(?ms)^##+ {heading}\n(.*?)(?=^## |\Z)")
    (text,) = (found for page in PAGES.values() for found in pattern.findall(page))
    return text
