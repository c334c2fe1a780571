"""A number in a sentence. It is filled in only if all its sources give the same one."""

from collections.abc import Sequence
from typing import NamedTuple, Union

from ...command.messages import UsageError
from ...report.words import Facts, Number
from ..reading.marks import Value
from ..reading.pages import Page
from .causes import Cause
from .doubts import Doubts
from .forms import in_its_form
from .names import ValueName, read_name, spelling
from .sources import Answer, Source, Sources


class Choice(NamedTuple):
    number: str
    source: Source


class Undecided(NamedTuple):
    """A value that is left as it is, because it holds one of its sources' numbers."""

    line: int
    name: str
    cause: str
    advice: str
    included: tuple[Source, ...]  # those of its sources that are hard to find


def choose_number(
    page: Page, value: Value, sources: Sources, doubts: Doubts
) -> Union[Choice, Undecided]:
    name, old = read_name(value.name), page.content(value)
    answers = sources.answers(name)
    if not any(answer.row for answer in answers):
        raise UsageError("; ".join(answer.problem for answer in answers))
    comma = any(answer.source.request.comma for answer in answers)
    offers = [
        in_its_form(number_in(each.row, name), value, name, old, comma)
        if each.row
        else ()
        for each in answers
    ]
    numbers = [" or ".join(forms) for forms in offers]
    if len(set(numbers)) > 1:
        stale_tables = (sources.is_stale_table(answer.source) for answer in answers)
        if (old,) in offers and not any(stale_tables):
            return undecided(value, answers, name, sources)
        raise UsageError(disagreement(answers, numbers, name, sources))
    source, forms, number = answers[0].source, offers[0], numbers[0]
    if name.id is None and number != old:
        exact = {each.source: number_in(each.row, name) for each in answers if each.row}
        doubts.examine(value, exact, number)
    if len(forms) > 1:  # asked last, since its numbers depend on the source
        fraction, percentage = forms
        raise UsageError(
            "this page has a % or the word yüzde, so this value's form is not "
            f"clear: type {percentage} for a percentage, or {fraction} for a fraction"
        )
    return Choice(number, source)


def undecided(
    value: Value, answers: Sequence[Answer], name: ValueName, sources: Sources
) -> Undecided:
    cause = Cause(answers, name, sources)
    advice = cause.advice(how_to_choose(answers, sources))
    its_sources = dict.fromkeys(answer.source for answer in answers)
    included = tuple(source for source in its_sources if source.is_hard_to_find())
    return Undecided(value.line, value.name, cause.sources_differ(), advice, included)


def number_in(row: Facts, name: ValueName) -> Number:
    fact = row[name.column]
    if isinstance(fact, str):
        raise UsageError(f"this value is {spelling(fact)!r}: name a column of numbers")
    return fact


def disagreement(
    answers: Sequence[Answer], numbers: list[str], name: ValueName, sources: Sources
) -> str:
    """Why they differ, what each source gives, and what to do."""
    if len({answer.source for answer in answers}) == 1:
        return disagreement_in_a_block(answers, numbers)
    cause, offers = Cause(answers, name, sources), []
    for answer, number in zip(answers, numbers):
        its_id = sources.working_id(answer.source)
        label = f"{answer.source} (id={its_id})" if its_id else answer.source
        offer = f"{label} gives {number}" if number else answer.problem
        offers.append(cause.with_its_settings(answer.source, offer))
    advice = cause.advice(how_to_choose(answers, sources))
    return f"this value's {cause.sources_differ()}: {'; '.join(offers)}. {advice}"


def how_to_choose(answers: Sequence[Answer], sources: Sources) -> str:
    if len({answer.source for answer in answers}) == 1:
        return "name one more column"
    unnamed = [each.source for each in answers if not sources.working_id(each.source)]
    if not unnamed:
        return "add its id= to the value's name"
    if paths := dict.fromkeys(source.path for source in unnamed if source.path):
        return (
            f"rename {' or '.join(paths)}, so that each file has an id of its own. "
            "Rename its PNG and PDF copies too, and change its name on each page that "
            "means that file. Then put the right file's id= in the value's name"
        )
    if shared_ids := [source.id for source in unnamed if source.id]:
        return (
            f"change the --id of one of the blocks that share the id {shared_ids[0]}, "
            "and put the right block's id= in the value's name"
        )
    return "add --id NAME to its marker, and id=NAME to the value's name"


def disagreement_in_a_block(answers: Sequence[Answer], numbers: list[str]) -> str:
    rows = [answer.row for answer in answers if answer.row]
    offers = [
        f"{own_cell(answer.row, rows)} gives {number}" if answer.row else answer.problem
        for answer, number in zip(answers, numbers)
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
