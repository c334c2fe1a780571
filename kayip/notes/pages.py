"""A file of notes as it is, and as it should be."""

from contextlib import suppress
from typing import Callable, NamedTuple

from ..command import files
from ..command.errors import UsageError, located
from ..library.errors import DivergenceError
from ..report.drawing.svg import RECORD
from ..report.request import Request
from .blocks import filling, refuse_prose, seen
from .markers import Block, Mark, marks
from .values import Above, Sheets


class Page(NamedTuple):
    path: str
    bom: str
    text: str
    marks: list[Mark]
    marked: bool  # even if only by a block that is commented out

    def whole(self) -> str:
        return self.bom + self.text

    def content(self, mark: Mark) -> str:
        return self.text[mark.start : mark.end]

    def blocks(self) -> list[Block]:
        return [mark for mark in self.marks if isinstance(mark, Block)]


def parsed(path: str, whole: str) -> Page:
    text = whole.removeprefix("\ufeff")
    found = marks(path, text)
    bom = whole[: len(whole) - len(text)]
    return Page(path, bom, text, list(filter(None, found)), bool(found))


def load(path: str) -> Page:
    content = files.read(path)
    # Someone else's SVG may be of any size and encoding. The zeros are those of UTF-16.
    recorded = RECORD.encode() in content.replace(b"\0", b"")
    if path.lower().endswith(".svg") and not recorded:
        content = b""
    if len(content) > files.LIMIT:
        raise UsageError(f"{path}: the file is {files.OVER_LIMIT}")
    try:
        if b"\0" in content[:2]:
            raise UnicodeError  # UTF-16 with no BOM can pass for UTF-8
        return parsed(path, content.decode())
    except UnicodeError:
        raise UsageError(f"{path}: the file is not UTF-8: save it as UTF-8") from None


def refilled(page: Page, block: Block, output: str) -> str:
    old, before = page.content(block), page.text[max(block.start - 2, 0) : block.start]
    new = filling(block, output, "\r\n" if before == "\r\n" else before[-1:] or "\n")
    if old == new or seen(block, old) == seen(block, new):
        return old
    if block.style != "svg":
        refuse_prose(page.path, block, old)
    return new


def refreshed(page: Page, render: Callable[[Request], tuple[str, Sheets]]) -> Page:
    above, done, size = Above(), 0, len(page.whole().encode())
    pieces: list[str] = []
    errors: list[str] = []
    for mark in page.marks:
        where, old = f"{page.path}:{mark.line}", page.content(mark)
        new = old
        try:
            if isinstance(mark, Block):
                output, sheets = render(mark.request)
                above.add(mark.request, sheets)
                new = refilled(page, mark, output)
            else:
                with located(where):
                    new = above.number(mark.name, old)
        except UsageError as error:
            errors += error.args
        except DivergenceError as error:
            raise UsageError(*errors, f"{where}: {error}") from None
        size += len(new.encode()) - len(old.encode())
        if size > files.LIMIT:
            raise UsageError(*errors, f"{where}: this takes the file {files.OVER_LIMIT}")
        pieces += [page.text[done : mark.start], new]
        done = mark.end
    if errors:
        raise UsageError(*errors)
    text = "".join([*pieces, page.text[done:]])
    with suppress(UsageError):
        fresh = page if text == page.text else parsed(page.path, page.bom + text)
        if len(fresh.marks) == len(page.marks):
            return fresh
    raise UsageError(  # as when a block's empty lines end the raw HTML around it
        f"{page.path}:{page.marks[0].line}: filling the blocks would change "
        "which parts of the page are code: put empty lines around them"
    )
