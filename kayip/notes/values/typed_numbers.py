"""The typed numbers that claim nothing against their source, and so may be replaced."""

from ...report.words import Number, numeral
from .forms import amount
from .names import with_points

HALF = 0.500001  # of the last digit. A teacher may round an exact half either way


def is_placeholder(typed: str, number: Number) -> bool:
    """In a count, even 60 may be another run's number.

    >>> is_placeholder("80,0", Number(0.75, 4)), is_placeholder("60", Number(61))
    (True, False)
    """
    other_than_zero = [sign for sign in typed if sign.isdecimal() and int(sign) != 0]
    is_count = not number.digits
    return len(other_than_zero) <= (0 if is_count else 1)


def is_rounded(typed: str, number: Number) -> bool:
    """From the exact number or from the table's, as a fraction or as a percentage.

    >>> baseline = Number(191 / 252, 4, is_share=True)
    >>> [is_rounded(typed, baseline) for typed in ("0,76", "75,8", "0,75", "0,7578")]
    [True, True, False, False]
    """
    originals = [number.value, float(numeral(number))]
    if number.is_share:
        originals += [100 * original for original in originals]
    _, _, decimals = with_points(typed).partition(".")
    tolerance = HALF * 0.1 ** len(decimals)
    return any(abs(amount(typed) - original) <= tolerance for original in originals)
