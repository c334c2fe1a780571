"""A number in a sentence. It is filled in only if all its sources give the same one."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from ..command.messages import UsageError
from ..report.words import Facts, Number, numeral
from .markers import Value
from .names import ValueName, read_name, spelling
from .sources import Answer, Source, Sources
from .syntax import NUMBER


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
        written(number_in(answer.row, name, value.is_percentage), old, comma)
        if answer.row
        else None
        for answer in answers
    ]
    if numbers[0] and len(set(numbers)) == 1:
        return Choice(numbers[0], answers[0].source)
    any_stale = any(answer.source.is_stale_table for answer in answers)
    if name.id is None and old in numbers and not any_stale:
        return Choice(old, None)
    raise UsageError(disagreement(name, answers, numbers))


def number_in(row: Facts, name: ValueName, is_percentage: bool) -> Number:
    fact = row[name.column]
    if isinstance(fact, str):
        raise UsageError(f"this value is {spelling(fact)!r}: name a column of numbers")
    if not is_percentage:
        return fact if name.digits is None else fact._replace(digits=name.digits)
    if not fact.digits:
        raise UsageError(
            f"{name.column} is a count, and cannot be a percentage: "
            "take away the % or the word yüzde beside it"
        )
    digits = max(fact.digits - 2, 0) if name.digits is None else name.digits
    # Rounding comes first, so that the digits are those of the table.
    return Number(100 * round(fact.value, digits + 2), digits)


def written(number: Number, old: str, comma: bool) -> str:
    """With the old number's decimal mark and minus sign, or else the blocks'."""
    was = NUMBER.fullmatch(old)
    assert was
    point = was["point"] or ("," if comma else ".")
    return numeral(number).replace(".", point).replace("-", was["minus"] or "-")


def disagreement(
    name: ValueName, answers: Sequence[Answer], numbers: Sequence[Optional[str]]
) -> str:
    """What each source gives, and how to choose one."""
    if len({answer.source for answer in answers}) == 1:
        return disagreement_in_a_block(name, answers, numbers)
    offers = []
    for (source, _, problem), number in zip(answers, numbers):
        its_id = f" (id={source.id})" if source.id else ""
        offers.append(f"{source}{its_id} gives {number}" if number else problem)
    if all(answer.source.id for answer in answers):
        advice = "add its id= to the value's name"
    else:
        advice = "add --id NAME to its marker, and id=NAME to the value's name"
    return f"this value's sources differ: {'; '.join(offers)}. To choose one, {advice}"


def disagreement_in_a_block(
    name: ValueName, answers: Sequence[Answer], numbers: Sequence[Optional[str]]
) -> str:
    """Each row is offered by the first of its headings that the others lack."""
    rows = [answer.row for answer in answers if answer.row]
    shared = set(name.headings()) | {
        h for h in rows[0] if sum(h in row for row in rows) > 1
    }
    offers = []
    for (_, row, problem), number in zip(answers, numbers):
        cells = [
            f"{h}={spelling(fact)}" for h, fact in (row or {}).items() if h not in shared
        ]
        offers.append(
            f"{cells[0] if cells else 'one'} gives {number}" if row else problem
        )
    return (
        f"several tables of {answers[0].source} have this row, "
        f"so the name needs one more column: {'; '.join(offers)}"
    )
