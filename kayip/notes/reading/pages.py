"""A file of notes as it stands: its text, its marks, and what only looks like one."""

from contextlib import suppress
from typing import NamedTuple, Optional

from ...command import files
from ...command.endings import format_of
from ...command.messages import UsageError
from .lookalikes import Lookalike, Resembles, passed_over
from .markers import marks_in_page, marks_in_svg
from .marks import Block, Mark, Value
from .scan_latex import visible_latex
from .scan_markdown import scan_markdown
from .text import one_line_end


class Page(NamedTuple):
    path: str
    bom: str
    text: str
    visible: str  # the text with its code and comments blotted out
    latex: str  # the same, but for Markdown's raw LaTeX, which only looks like code
    marks: list[Mark]
    is_marked: bool  # even if only by a block that is commented out
    passed_over: list[Lookalike]

    def whole(self) -> str:
        return self.bom + self.text

    def content(self, mark: Mark) -> str:
        return self.text[mark.start : mark.end]

    def blocks(self) -> list[Block]:
        return [mark for mark in self.marks if isinstance(mark, Block)]

    def values(self) -> list[Value]:
        return [mark for mark in self.marks if isinstance(mark, Value)]


def is_latex(path: str) -> bool:
    return format_of(path) in ("latex", "tikz")


def parse_page(path: str, whole: str, as_latex: bool = False) -> Page:
    """Its ending tells how to read it, unless LaTeX includes it."""
    bom = "\ufeff" if whole.startswith("\ufeff") else ""
    text = whole.removeprefix(bom)
    lines = visible = latex = one_line_end(text)
    if format_of(path) == "svg":
        found = marks_in_svg(path, lines)
    else:
        if as_latex or is_latex(path):
            visible = latex = visible_latex(path, lines)
        else:
            visible, latex = scan_markdown(path, lines)
        found = marks_in_page(path, lines, visible)
    is_marked = bool(found.live) or found.any_commented_out
    left = passed_over(lines, visible, found.live)
    return Page(path, bom, text, visible, latex, found.live, is_marked, left)


def load_page(path: str) -> Page:
    """A file that is none of kayip's business may have any encoding."""
    content = files.read(path)
    if format_of(path) == "svg" and (page := page_without_marks(path, content)):
        return page  # someone else's, which may be of any size
    return decoded_page(path, content)


def load_included_page(path: str, real_path: str, as_latex: bool) -> Page:
    """With no marks, it may be of any size, as a plot's coordinates often are."""
    content = files.read(real_path)
    is_large = len(content) > files.LIMIT
    if is_large and (page := page_without_marks(path, content, as_latex)):
        return page
    return decoded_page(path, content, as_latex)


def decoded_page(path: str, content: bytes, as_latex: bool = False) -> Page:
    if len(content) > files.LIMIT:
        raise UsageError(f"{path}: the file is {files.OVER_LIMIT}")
    if b"\0" not in content[:2]:  # UTF-16 with no BOM can pass for UTF-8
        with suppress(UnicodeError):
            return parse_page(path, content.decode(), as_latex)
    if page := page_without_marks(path, content, as_latex):
        return page
    raise UsageError(f"{path}: the file is not UTF-8: save it as UTF-8")


def roughly_decoded(content: bytes) -> str:
    """Markup is ASCII, so it shows in any encoding once the zeros and a BOM are gone."""
    return content.replace(b"\0", b"").decode(errors="replace").lstrip("\ufeff\ufffd")


def page_without_marks(
    path: str, content: bytes, as_latex: bool = False
) -> Optional[Page]:
    """Roughly decoded, if the file has no mark and nothing like one but for comments."""
    try:
        page = parse_page(path, roughly_decoded(content), as_latex)
    except UsageError:  # a faulty mark
        return None
    only_comments = all(found.kind is Resembles.OPENING for found in page.passed_over)
    return page if only_comments and not page.is_marked else None
