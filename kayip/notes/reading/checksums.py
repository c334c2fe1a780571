"""The short checksum by which kayip knows its own writing. Notes store it."""

from binascii import crc32
from collections.abc import Iterable

CHECKSUM_PATTERN = "[0-9a-f]{8}"


def checksum_of(pieces: Iterable[str]) -> str:
    """It guards against a slip, not against forgery, so CRC-32 is enough.

    >>> checksum_of(["123456789"])  # the check value of CRC-32
    'cbf43926'
    """
    text = "\0".join(pieces)
    return f"{crc32(text.encode(errors='surrogateescape')):08x}"
