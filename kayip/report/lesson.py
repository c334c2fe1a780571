"""The lesson's three blocks, with every figure and every claim computed."""

from ..experiments import History, Results, shared_data
from ..losses import (
    CROSS_ENTROPY,
    SQUARED_ERROR,
    absolute_residual,
    absolute_residual_gradient,
    squared_residual,
    squared_residual_gradient,
)
from ..settings import Settings
from .table import Column, Table

NAMES = {CROSS_ENTROPY: "çapraz düzensizlik", SQUARED_ERROR: "kare hata"}
LOSS = Column("kayıp", 20, None)
EPOCH = Column("tur", 5)
RUN = Column("koşum", 6)
TRAINING_LOSS = Column("eğitim kaybı", 10, 4, "egt_kayip")
ON_TRAINING = Column("eğitimde", 9, 4)
ON_TEST = Column("sınamada", 9, 4)
CAUGHT = Column("yakalanan", 10)


def baseline(settings: Settings) -> float:
    """The test accuracy of flagging nobody (`TABAN`)."""
    labels = shared_data(settings.seed, settings.rows).test.labels
    return labels.count(0) / len(labels)


def gradients(settings: Settings, results: Results) -> list[Table]:
    """What each loss sends back for the same error."""
    data = shared_data(settings.seed, settings.rows)
    sizes = "eğitim {}, doğrulama {}, sınama {}".format(*(len(s.rows) for s in data))
    squared = [Column("kare kayıp", 11, 4), Column("kare eğim", 10, 4)]
    cross = [Column("çapraz kayıp", 13, 4), Column("çapraz eğim", 12, 4)]
    absolute = [Column("mutlak kayıp", 13, 4), Column("mutlak eğim", 12, 4)]
    ratio = Column("oran", 7, 1)

    def classification(a: float) -> list[float]:
        one, other = CROSS_ENTROPY.gradient(a, 0), SQUARED_ERROR.gradient(a, 0)
        costs = CROSS_ENTROPY.value(a, 0), SQUARED_ERROR.value(a, 0)
        return [a, costs[0], one, costs[1], other, one / other]

    def regression(r: float) -> list[float]:
        one, other = squared_residual_gradient(r), absolute_residual_gradient(r)
        return [r, squared_residual(r), one, absolute_residual(r), other, one / other]

    opening = f"{sizes}, taban çizgisi {baseline(settings):.4f}"
    return [
        Table(
            [opening, "", "sınıflandırma, gerçek etiket 0:"],
            [Column("çıktı", 7, 2), *cross, *squared, ratio],
            [classification(a) for a in (0.01, 0.10, 0.50, 0.90, 0.99)],
        ),
        Table(
            ["", "bağlanım, artık r:"],
            [Column("r", 7, 1), *squared, *absolute, ratio],
            [regression(r) for r in (0.5, 1.0, 2.0, 5.0, 10.0)],
        ),
    ]


def compare(settings: Settings, results: Results) -> list[Table]:
    """Both losses from the same starts, and the candidate that validation chooses."""
    shown = [
        (NAMES[loss], run, history[epoch])
        for loss in results
        for run, history in enumerate(results[loss], 1)
        for epoch in settings.epochs
    ]
    accuracies = [Column("doğrulama", 10, 4), Column("sınama", 8, 4)]
    rows = [
        (name, r.epoch, run, r.training_loss, r.validation.accuracy, r.test.accuracy)
        for name, run, r in shown
    ]
    columns = [LOSS, EPOCH, RUN, TRAINING_LOSS, *accuracies]
    floored = any(r.training_floored for _, _, r in shown)
    return [Table([], columns, rows, ["", *choice(settings, results)], floored)]


def choice(settings: Settings, results: Results) -> list[str]:
    candidates = {
        f"{NAMES[loss]}, {epoch} tur": [history[epoch] for history in results[loss]]
        for loss in results
        for epoch in settings.epochs
    }
    # Whole counts tie exactly, and then `max` keeps the first in the table.
    chosen = max(
        candidates, key=lambda c: sum(r.validation.correct for r in candidates[c])
    )
    first, second = (r.test for r in candidates[chosen][:2])
    best = [max(r.test for r in records) for records in candidates.values()]
    low, high = min(best), max(best)  # scores order by accuracy
    return [
        f"denenen aday {len(candidates)}, doğrulamadan seçilen: {chosen}",
        f"taban çizgisi {baseline(settings):.4f}, ağın sayısı {first.accuracy:.4f}, "
        f"ikinci koşum {second.accuracy:.4f}, "
        f"fark {abs(first.correct - second.correct)} abone",
        f"kayıp seçimi (her adayın iyi koşumu) {low.accuracy:.4f}–{high.accuracy:.4f} "
        f"= {high.correct - low.correct} abone",
    ]


def trace(settings: Settings, results: Results) -> list[Table]:
    """Cross-entropy along the way: the loss beside what it does not measure."""
    labels = shared_data(settings.seed, settings.rows).test.labels
    runs = list(enumerate(results[CROSS_ENTROPY], 1))
    shown = [(run, history[epoch]) for run, history in runs for epoch in settings.epochs]
    rows = [
        (
            run,
            r.epoch,
            r.training_loss,
            r.training.accuracy,
            r.test.accuracy,
            r.test.caught,
        )
        for run, r in shown
    ]
    return [
        Table(
            [f"sınama kümesindeki şüpheli sayısı {labels.count(1)}"],
            [RUN, EPOCH, TRAINING_LOSS, ON_TRAINING, ON_TEST, CAUGHT],
            rows,
            [line for run, history in runs for line in course(settings, run, history)],
            any(r.training_floored for _, r in shown),
        )
    ]


def course(settings: Settings, run: int, history: History) -> list[str]:
    records = [history[epoch] for epoch in settings.epochs]
    first, last = records[0], records[-1]
    opening = f"koşum {run}: kayıp {first.training_loss:.4f}"
    ending = f"{last.epoch}. turda {last.test.accuracy:.4f}"
    caught = f"         yakalanan şüpheli {first.test.caught}"
    if len(records) == 1:  # one epoch shows no trend
        return [f"{opening}, sınama {ending}", caught]
    trend = "hep düşüyor" if last.falling_since <= first.epoch else "hep düşmüyor"
    peak = max(records, key=lambda r: r.test.correct)
    return [
        f"{opening} → {last.training_loss:.4f} ({trend}), "
        f"sınama en yüksek {peak.epoch}. turda {peak.test.accuracy:.4f}, {ending}",
        f"{caught} → {last.test.caught}, en yüksek {max(r.test.caught for r in records)}",
    ]
