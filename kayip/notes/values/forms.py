"""A value keeps the form that the teacher typed: 0,79 or 0.79, a fraction or 79,37."""

from typing import Optional

from ...command.messages import UsageError
from ...report.words import Number, numeral
from ..reading.marks import Value
from ..reading.percent_signs import Sign
from ..reading.syntax import NUMBER
from .names import DIGITS, ValueName, with_points


def in_its_form(
    number: Number, value: Value, name: ValueName, old: str, comma: bool
) -> str:
    """What the value should hold in place of `old`. Raise if that cannot be told."""
    plain = written(with_digits(number, name.digits), old, comma)
    if not number.is_share:
        if value.sign is Sign.BESIDE:
            raise UsageError(
                f"{name.column} is no share between 0 and 1, and cannot be a percentage: "
                "take away the % or the word yüzde beside it"
            )
        return plain
    percentage = written(as_percentage(number, name.digits), old, comma)
    if value.sign is Sign.BESIDE or amount(old) > 1 or old == percentage:
        return percentage
    if value.sign is Sign.NEARBY:
        refuse_a_placeholder(number, old, plain)
    return plain


def refuse_a_placeholder(share: Number, old: str, fraction: str) -> None:
    """Near a percent sign, 0 or nothing could stand for either form."""
    is_truly_zero = amount(numeral(share)) == 0
    if amount(old) == 0 and not (is_truly_zero and old == fraction):
        raise UsageError(
            "this value's paragraph or table has a % or the word yüzde, so its form is "
            "not clear: type 50 in it for a percentage, or 0,5 for a fraction"
        )
    if amount(fraction) == 0 and not is_truly_zero:  # the next run would have to ask
        raise UsageError(
            f"as a fraction this value is {fraction}, which reads as a placeholder: "
            f"raise its {DIGITS}, or type 50 in it for a percentage"
        )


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
