"""The Turkish lesson on loss functions, exactly, from code meant to be read."""

from .checks import DivergenceError
from .experiments import train_runs
from .losses import CROSS_ENTROPY, SQUARED_ERROR, Loss, check_gradient
from .network import make_network
from .report.notebook import make_report
from .settings import Settings
from .subscribers import Examples, make_data
from .training import descend, predict, score, train

__version__ = "1.1.0"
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
