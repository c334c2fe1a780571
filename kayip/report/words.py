"""Words that hold numbers. A decimal comma changes the numbers, and never a name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Optional, Union


class Number(NamedTuple):
    """The exact value, and how many decimals of it are shown."""

    value: float
    digits: Optional[int] = 0  # or None, for as many as it has
    is_share: bool = False  # whether it always lies between 0 and 1


def share(value: float) -> Number:
    """Such as an accuracy. Course notes may quote it as a percentage."""
    return Number(value, 4, is_share=True)


Fact = Union[Number, str]
Facts = Mapping[str, Fact]


class Phrase(NamedTuple):
    """A template for `str.format`, and its facts. Notes can quote a fact by its name."""

    template: str
    facts: Facts


Words = Union[Phrase, Number, str]


class Notation(NamedTuple):
    """How numbers are written.

    >>> phrase = Phrase("{loss}: {gap}", {"loss": "odev-1.2", "gap": Number(-0.5, 2)})
    >>> Notation(comma=True, minus="−").write(phrase)
    'odev-1.2: −0,50'
    """

    comma: bool = False
    minus: str = "-"

    def write(self, item: Words) -> str:
        if isinstance(item, Phrase):
            facts = {name: self.write(fact) for name, fact in item.facts.items()}
            return item.template.format(**facts)
        if isinstance(item, Number):
            return self.rewrite(numeral(item))
        return item

    def rewrite(self, number: str) -> str:
        """A number that is written as Python writes it."""
        return number.replace(".", "," if self.comma else ".").replace("-", self.minus)


def numeral(number: Number) -> str:
    """Never a negative zero.

    >>> numeral(Number(0.78, 4)), numeral(Number(-0.001, 2)), numeral(Number(6.0, None))
    ('0.7800', '0.00', '6')
    """
    if number.digits is None:
        return str(number.value).removesuffix(".0")
    return f"{round(number.value, number.digits) + 0.0:.{number.digits}f}"


def abridged(items: Sequence[object], most: int) -> list[str]:
    """All of them, or if they are more, the first three and the last."""
    shown = items if len(items) <= most else [*items[:3], "...", items[-1]]
    return list(map(str, shown))
