"""The blocks, values and figures that are marked in the visible part of a page."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Optional, Union

from ...command.messages import UsageError, located
from .arguments import read_arguments
from .captions import Caption, last_caption
from .checksums import CHECKSUM_PATTERN
from .marks import Block, Mark, Value
from .percent_signs import Sign, signs_around, without_sign
from .svg_record import (
    RECORD_ATTRIBUTE,
    checksum_in,
    is_as_kayip_saves_it,
    record_in,
)
from .syntax import MARK, NUMBER
from .text import as_in_text, with_line_numbers

Match = re.Match[str]


class Findings(NamedTuple):
    live: list[Mark]
    any_commented_out: bool = False


class Pair(NamedTuple):
    opening: Match
    closing: Match
    caption: Optional[Caption]


def marks_in_page(path: str, text: str, visible: str) -> Findings:
    """In order. Each error gives its line."""
    live: list[Mark] = []
    errors: list[str] = []
    lines_by_id: dict[str, int] = {}
    any_commented_out = False
    for line, found in pairs_and_values(path, text, visible):
        try:
            if not isinstance(found, Pair):
                live += [] if is_teachers_macro(found) else [read_value(line, found)]
            elif is_commented_out(found, text):
                any_commented_out = True
            else:
                live.append(block := read_block(line, found))
                claim_id(block, lines_by_id)
        except UsageError as error:
            errors.append(f"{path}:{line}: {error}")
    if errors:
        raise UsageError(*errors)
    return Findings(with_signs(live, visible), any_commented_out)


def with_signs(marks: list[Mark], visible: str) -> list[Mark]:
    """The same marks, once each value has seen the percent signs around it."""
    places = [mark.extents[0] for mark in marks if isinstance(mark, Value)]
    blocks = [range(mark.start, mark.end) for mark in marks if isinstance(mark, Block)]
    signs = dict(zip(places, signs_around(places, blocks, visible))) if places else {}
    return [
        mark._replace(sign=signs[mark.extents[0]])
        if isinstance(mark, Value) and mark.sign is not Sign.BESIDE
        else mark
        for mark in marks
    ]


def marks_in_svg(path: str, text: str) -> Findings:
    """An SVG file is one block, if its outermost element has kayip's record."""
    record = record_in(text)
    if record is None:
        return Findings([])
    with located(f"{path}:1"):
        if not is_as_kayip_saves_it(text):  # it may hold their own work
            raise UsageError(
                "another program has saved it: draw it again, "
                f"or remove its {RECORD_ATTRIBUTE}"
            )
        request = read_arguments("svg", record).request
    extents, checksum = [range(len(text))], checksum_in(text)
    block = Block(1, 0, len(text), extents, request, "svg", checksum=checksum)
    return Findings([block])


def pairs_and_values(
    path: str, text: str, visible: str
) -> Iterator[tuple[int, Union[Pair, Match]]]:
    """Each pair of markers, and each value outside their block, with its first line."""
    marks = with_line_numbers(text, without_remarks(list(MARK.finditer(visible))))
    for line, mark in marks:
        if not mark["comment"]:
            yield line, mark
            continue
        with located(f"{path}:{line}"):
            check_marker(mark, opening=None)
        # Read on to the next marker, which must be this one's partner.
        values_inside, next_line, partner = [], line, None
        for number, later in marks:
            if later["comment"]:
                next_line, partner = number, later
                break
            values_inside.append((number, later))
        with located(f"{path}:{next_line}"):
            if partner is None:
                raise UsageError("this marker is never closed")
            check_marker(partner, opening=mark)
            if not partner["closes"]:
                raise UsageError(f"nested marker: line {line}'s is still open")
        caption = None
        if style_of(mark) == "markdown":
            caption = last_caption(visible, mark.end(), partner.start(), line + 1)
        yield line, Pair(mark, partner, caption)
        if caption:
            yield from ((n, v) for n, v in values_inside if v.start() >= caption.start)


def check_marker(marker: Match, opening: Optional[Match]) -> None:
    """Raise if it is ill-formed, or if it closes anything but this opening marker."""
    arguments = arguments_of(marker)
    if marker["closes"] and not (opening and style_of(opening) == style_of(marker)):
        raise UsageError(
            f"this closing marker has no '{marker['comment']} kayip' before it"
        )
    if marker["closes"] and arguments and not re.fullmatch(CHECKSUM_PATTERN, arguments):
        raise UsageError(
            "a closing marker holds nothing but the checksum that update writes"
        )


def without_remarks(marks: list[Match]) -> list[Match]:
    """`% kayip fonksiyonu ...`, with no closing marker of its own, is only Turkish."""
    kept = []
    closed_style = None  # of the closing marker below, while nothing has opened it
    for mark in reversed(marks):
        if mark["closes"]:
            closed_style = style_of(mark)
        elif mark["comment"]:
            is_closed = closed_style == style_of(mark)
            if not is_closed and not is_marker(style_of(mark), mark["rest"]):
                continue
            closed_style = None
        kept.append(mark)
    return kept[::-1]


def is_marker(style: str, rest: str) -> bool:
    """Whether a comment that starts with "kayip", and that nothing closes, is one.

    "Kayıp" is an everyday Turkish word, so the rest of its line must be valid as it is.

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


def style_of(marker: Match) -> str:
    return "markdown" if marker["comment"] == "<!--" else "latex"


def arguments_of(marker: Match) -> str:
    rest = marker["rest"]
    if style_of(marker) == "markdown":
        rest, end, after = rest.partition("-->")
        if not end or after.strip():
            raise UsageError("a marker must end with -->, and have its line to itself")
    return rest.strip()


def is_commented_out(pair: Pair, text: str) -> bool:
    """An editor puts a % before every line, and "%% kayip" is still a marker."""
    content = text[pair.opening.end() : pair.closing.start()]
    only_comments = content.strip() != "" and re.sub("%.*", "", content).strip() == ""
    return style_of(pair.opening) == "latex" and only_comments


def read_block(line: int, pair: Pair) -> Block:
    opening, closing, caption = pair
    style, extents = style_of(opening), [range(*opening.span()), range(*closing.span())]
    request, block_id = read_arguments(style, arguments_of(opening))
    start, end = opening.end(), caption.start if caption else closing.start()
    # To Markdown, only a plain space or a tab is an indent.
    indent = re.sub(r"[^\t>]", " ", opening["indent"])
    checksum = arguments_of(closing) or None
    return Block(
        line, start, end, extents, request, style, indent, caption, block_id, checksum
    )


def claim_id(block: Block, lines_by_id: dict[str, int]) -> None:
    if block.id is not None:
        first = lines_by_id.setdefault(as_in_text(block.id), block.line)
        if first != block.line:
            raise UsageError(f"the block on line {first} already has the id {block.id}")


def is_teachers_macro(mark: Match) -> bool:
    r"""As in \kayip{\theta}. Ours name a row, or have a word and then a number."""
    name, number = mark["latex_name"], mark["latex_number"]
    if name is None or re.search(r"=|^\s*taban", name):
        return False
    has_word = re.match(r"\s*([a-z]{4}|[^\W\d_]{4,}\\?_[^\W\d_]{3})", name)
    return not (has_word and holds_a_number(number))


def holds_a_number(content: Optional[str]) -> bool:
    """Or nothing yet, with or without a percent sign."""
    return content is not None and bool(NUMBER.fullmatch(without_sign(content)[1]))


def read_value(line: int, mark: Match) -> Value:
    kind = "html" if mark["latex_name"] is None else "latex"
    content = mark[f"{kind}_number"]
    if not holds_a_number(content):
        raise UsageError(fault_of(mark))
    offset, number = without_sign(content)
    start, extents = mark.start(f"{kind}_number") + offset, [range(*mark.span())]
    name = " ".join(mark[f"{kind}_name"].split())
    sign = Sign.BESIDE if "%" in content else Sign.NOWHERE
    return Value(line, start, start + len(number), extents, name, sign)


def fault_of(value: Match) -> str:
    """Why it cannot be read, and the form that it should have."""
    if value["latex_name"] is not None:
        return r"a value holds one number or nothing, as in \kayip{NAME}{0,8}"
    opens_a_quote = re.compile(r"""\s*=\s*["']""").match(value.string, value.end())
    if not re.match(r"(?i)<span\b", value[0]):
        fault = "only a <span> is read as a value"
    elif value["html_name"] is None and not opens_a_quote:
        fault = "a value's name stands in straight quotes"
    else:
        fault = "a value holds one number or nothing"
    return f'{fault}, as in <span data-kayip="NAME">0,8</span>'
