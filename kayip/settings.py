"""Everything that a "what if?" can change, each declared once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from math import inf
from typing import Any, NamedTuple

from . import losses
from .library.ranges import (
    FINITE,
    STEP,
    THRESHOLD,
    Range,
    is_list,
    is_number,
    list_of,
    plain_number,
    whole,
)
from .subscribers import SEED, TRAINING_ROWS

EPOCHS = list_of(whole(1, 100_000), inf, "one or more epochs")
WIDTHS = list_of(whole(1, 512), 8, "1 to 8 layer widths")
COST = Range("a number from 0 to 1000000", lambda x: is_number(x) and 0 <= x <= 10**6)


def setting(default: Any, allowed: Range, turkish: str, help: str) -> Any:
    """A field of `Settings`, and so an option and a word in a figure's subtitle."""
    metadata = {"allowed": allowed, "turkish": turkish, "help": help}
    return field(default=default, metadata=metadata)


def plain(value: Any) -> Any:
    """In Python's own types, with a tuple for any list."""
    if is_list(value):
        return tuple(map(plain, value))
    return plain_number(value) if is_number(value) else value


@dataclass(frozen=True)
class Settings:
    """The lesson's, unless changed. A value out of range raises `ValueError`."""

    seed: int = setting(SEED, whole(0, 2**32 - 1), "tohum", "seed of data and weights")
    step: float = setting(0.3, STEP, "adım", "learning step")
    epochs: Sequence[int] = setting(
        (10, 25, 50, 100, 200), EPOCHS, "tur", "epochs to report"
    )
    runs: int = setting(2, whole(2, 1000), "koşum", "initialisations")
    hidden: Sequence[int] = setting((8,), WIDTHS, "ara katman", "hidden layers' widths")
    rows: int = setting(300, whole(1, TRAINING_ROWS), "satır", "training rows used")
    threshold: float = setting(0.5, THRESHOLD, "eşik", "outputs above it are flagged")
    output_bias: float = setting(0.0, FINITE, "çıkış yanması", "the output's first bias")
    miss_cost: float = setting(
        3.0, COST, "kaçırma bedeli", "false alarms that a missed suspect is worth"
    )

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            about(name)["allowed"].require(name, value)
            object.__setattr__(self, name, plain(value))
        # One spelling for each value, so that equal settings compare equal.
        object.__setattr__(self, "epochs", tuple(sorted(set(self.epochs))))


SETTINGS = {declared.name: declared for declared in fields(Settings)}


def about(name: str) -> Mapping[str, Any]:
    """What `setting` was told about this field: `allowed`, `turkish` and `help`."""
    if not SETTINGS[name].metadata:
        raise ValueError(
            f"the setting {name} is a plain field: "
            "declare it with setting(default, allowed, turkish, help)"
        )
    return SETTINGS[name].metadata


def option_name(setting_name: str) -> str:
    return "--" + setting_name.replace("_", "-")


def option_value(value: Any) -> str:
    """A setting's value as it is typed after its option."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


class NamedLoss(NamedTuple):
    name: str
    short: str  # in a heading
    loss: losses.Loss


LOSSES = {  # by the name that `--loss` takes
    "cross-entropy": NamedLoss("çapraz düzensizlik", "çapraz", losses.CROSS_ENTROPY),
    "squared-error": NamedLoss("kare hata", "kare", losses.SQUARED_ERROR),
}
CLASSIFICATION = (LOSSES["cross-entropy"], LOSSES["squared-error"])  # the lesson's
REGRESSION = (
    NamedLoss("kare hata", "kare", losses.SQUARED_RESIDUAL),
    NamedLoss("mutlak hata", "mutlak", losses.ABSOLUTE_RESIDUAL),
)
