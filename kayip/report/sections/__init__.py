"""The sections that can be asked for: each is one file, which is listed here."""

from . import (
    compare,
    data,
    errors,
    gradients,
    history,
    outlier,
    repeat,
    stop,
    trace,
)

SECTIONS = {
    "gradients": gradients.SECTION,
    "compare": compare.SECTION,
    "trace": trace.SECTION,
    "repeat": repeat.SECTION,
    "history": history.SECTION,
    "outlier": outlier.SECTION,
    "data": data.SECTION,
    "errors": errors.SECTION,
    "stop": stop.SECTION,
}
LESSON = ("gradients", "compare", "trace")
