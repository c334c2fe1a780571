"""A number in a sentence. It is filled in only if all its sources give the same one."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from ...command.messages import UsageError
from ...report.words import Facts, Number
from ..reading.lookalikes import Resembles
from ..reading.marks import Value
from ..reading.pages import Page
from .forms import in_its_form
from .names import ValueName, read_name, spelling
from .sources import Answer, Source, Sources

ADD_AN_ID = "add --id NAME to its marker, and id=NAME to the value's name"


class Choice(NamedTuple):
    number: str
    source: Optional[Source]  # None if they differ, and the old number is left


def choose_number(value: Value, old: str, sources: Sources) -> Choice:
    name = read_name(value.name)
    answers = sources.answers(name)
    if not any(answer.row for answer in answers):
        raise UsageError("; ".join(answer.problem for answer in answers))
    comma = any(answer.source.request.comma for answer in answers)
    numbers = [
        in_its_form(number_in(answer.row, name), value, name, old, comma)
        if answer.row
        else None
        for answer in answers
    ]
    if numbers[0] and len(set(numbers)) == 1:
        return Choice(numbers[0], answers[0].source)
    any_stale = any(answer.source.is_stale_table for answer in answers)
    if name.id is None and old in numbers and not any_stale:
        return Choice(old, None)
    raise UsageError(disagreement(answers, numbers, sources))


def number_in(row: Facts, name: ValueName) -> Number:
    fact = row[name.column]
    if isinstance(fact, str):
        raise UsageError(f"this value is {spelling(fact)!r}: name a column of numbers")
    return fact


def disagreement(
    answers: Sequence[Answer], numbers: Sequence[Optional[str]], sources: Sources
) -> str:
    """What each source gives, and how to choose one."""
    if len({answer.source for answer in answers}) == 1:
        return disagreement_in_a_block(answers, numbers)
    offers = []
    for (source, _, problem, _), number in zip(answers, numbers):
        its_id = sources.working_id(source)
        label = f"{source} (id={its_id})" if its_id else source
        offers.append(f"{label} gives {number}" if number else problem)
    unnamed = [each.source for each in answers if not sources.working_id(each.source)]
    if not unnamed:
        advice = "add its id= to the value's name"
    elif any(source.is_file() for source in unnamed):
        advice = "give each file a name of its own, and add id=NAME to the value's name"
    else:
        advice = ADD_AN_ID
    return f"this value's sources differ: {'; '.join(offers)}. To choose one, {advice}"


def disagreement_in_a_block(
    answers: Sequence[Answer], numbers: Sequence[Optional[str]]
) -> str:
    rows = [answer.row for answer in answers if answer.row]
    offers = [
        f"{own_cell(row, rows)} gives {number}" if row else problem
        for (_, row, problem, _), number in zip(answers, numbers)
    ]
    return (
        f"several tables of {answers[0].source} have this row, "
        f"so the name needs one more column: {'; '.join(offers)}"
    )


def own_cell(row: Facts, rows: Sequence[Facts]) -> str:
    """The first under a heading that the other rows lack, as in `cikti=0.50`."""
    for heading, fact in row.items():
        if not any(heading in other for other in rows if other is not row):
            return f"{heading}={spelling(fact)}"
    return "one table"


def refuse_if_a_source_is_lost(page: Page, source: Source, number: str) -> None:
    """A value may be a dead block's or a missing file's, and then it must not change."""
    dead = [found for found in page.passed_over if found.is_dead_marker()]
    if dead:
        verb = "ends" if dead[-1].kind is Resembles.CLOSING else "starts"
        raise UsageError(
            f"the block that {verb} on line {dead[-1].line} is commented out or "
            f"mistyped, and {source} would make this value {number}: restore that "
            "block, remove it, or name the value's source with an id"
        )
    if page.missing_files:
        raise UsageError(
            f"{page.missing_files[0]}, and {source} would make this value {number}: "
            "mend that file's path, or name the value's source with an id"
        )
