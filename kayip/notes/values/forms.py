"""A value keeps the form that the teacher typed: 0,79 or 0.79, a fraction or 79,37."""

from typing import Optional

from ...command.messages import UsageError
from ...report.words import Number, numeral
from ..reading.marks import Value
from ..reading.percent_signs import Sign
from ..reading.syntax import NUMBER
from .names import ValueName, with_points

# One number, or a fraction and a percentage between which the teacher must choose.
Forms = tuple[str, ...]


def in_its_form(
    number: Number, value: Value, name: ValueName, old: str, comma: bool
) -> Forms:
    """What the value should hold in place of `old`."""
    plain = written(with_digits(number, name.digits), old, comma)
    if not number.is_share:
        if value.sign is Sign.BESIDE:
            raise UsageError(
                f"{name.column} is no share between 0 and 1, and cannot be a percentage: "
                "take away the % or the word yüzde beside it"
            )
        return (plain,)
    percentage = written(as_percentage(number, name.digits), old, comma)
    if value.sign is Sign.BESIDE or amount(old) > 1 or old == percentage:
        return (percentage,)
    is_unclear = value.sign is Sign.ELSEWHERE and could_be_either_form(old)
    if is_unclear and plain not in (old, percentage):
        return plain, percentage
    return (plain,)


def could_be_either_form(typed: str) -> bool:
    return amount(typed) == 0 or with_points(typed) == "0.5"


def with_digits(number: Number, digits: Optional[int]) -> Number:
    return number if digits is None else number._replace(digits=digits)


def as_percentage(share: Number, digits: Optional[int]) -> Number:
    """With two decimals fewer than its table, unless the name asks for others."""
    if digits is None:
        assert share.digits is not None
        digits = share.digits - 2
    # Rounding comes first, so that the digits are those of the table.
    return Number(100 * round(share.value, digits + 2), digits)


def written(number: Number, old: str, comma: bool) -> str:
    """With the old number's decimal mark and minus sign, or else the blocks'."""
    was = NUMBER.fullmatch(old)
    assert was
    point = was["point"] or ("," if comma else ".")
    return numeral(number).replace(".", point).replace("-", was["minus"] or "-")


def amount(typed: str) -> float:
    """What a value holds, as a number.

    >>> amount("79{,}5"), amount("$-$3"), amount("")
    (79.5, -3.0, 0.0)
    """
    return float(with_points(typed).replace("−", "-").replace("$", "") or 0)
