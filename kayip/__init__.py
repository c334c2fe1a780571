"""The Turkish lesson on loss functions, exactly, from code meant to be read."""

from .library.checked_model import descend, make_data, make_network, predict, score, train
from .library.exceptions import DivergenceError
from .library.gradient_check import check_gradient
from .losses import CROSS_ENTROPY, SQUARED_ERROR, Loss
from .report.notebook import make_report
from .runs import train_runs
from .settings import Settings
from .training import Examples

__version__ = "1.14.0"
__all__ = [
    "CROSS_ENTROPY",
    "SQUARED_ERROR",
    "DivergenceError",
    "Examples",
    "Loss",
    "Settings",
    "check_gradient",
    "descend",
    "make_data",
    "make_network",
    "make_report",
    "predict",
    "score",
    "train",
    "train_runs",
]
