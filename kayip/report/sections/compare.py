"""The losses from the same starts, and the candidate that validation chooses."""

from collections.abc import Iterator

from ...experiments import Results
from ...settings import CLASSIFICATION
from ..drawing.figure import Figure
from ..section import EPOCH, LOSS, RUN, TRAINING_LOSS, Section, baseline
from ..table import Column, Table
from .curves import accuracy

COUNTS = ("tek", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz")


def tables(results: Results) -> list[Table]:
    accuracies = [Column("doğrulama", 10, 4), Column("sınama", 8, 4)]
    rows = [
        (n.name, r.epoch, run, r.training_loss, r.validation.accuracy, r.test.accuracy)
        for n, histories in results.runs.items()
        for run, history in enumerate(histories, 1)
        for r in (history[epoch] for epoch in results.settings.epochs)
    ]
    columns = [LOSS, EPOCH, RUN, TRAINING_LOSS, *accuracies]
    return [Table([], columns, rows, ["", *choice(results)])]


def choice(results: Results) -> Iterator[str]:
    candidates = {
        f"{named.name}, {epoch} tur": [history[epoch] for history in histories]
        for named, histories in results.runs.items()
        for epoch in results.settings.epochs
    }
    # Whole counts tie exactly, and then `max` keeps the first in the table.
    chosen = max(
        candidates, key=lambda c: sum(r.validation.correct for r in candidates[c])
    )
    yield f"denenen aday {len(candidates)}, doğrulamadan seçilen: {chosen}"
    first, second = (r.test for r in candidates[chosen][:2])
    yield (
        f"taban çizgisi {baseline(results.settings):.4f}, "
        f"ağın sayısı {first.accuracy:.4f}, ikinci koşum {second.accuracy:.4f}, "
        f"fark {abs(first.correct - second.correct)} abone"
    )
    best = [max(r.test for r in records) for records in candidates.values()]
    low, high = min(best), max(best)  # scores order by accuracy
    if len(candidates) > 1:
        yield (
            f"{'kayıp' if len(results.runs) > 1 else 'tur'} seçimi "
            f"(her adayın iyi koşumu) {low.accuracy:.4f}–{high.accuracy:.4f} "
            f"= {high.correct - low.correct} abone"
        )


def figure(results: Results) -> Figure:
    count = COUNTS[len(results.runs) - 1]
    return Figure(f"Aynı ağ, {count} kayıp", [[accuracy(results)]])


SECTION = Section(
    "the same network under each loss",
    tables,
    figure,
    CLASSIFICATION,
    epochs="drawn",
    defaults={"epochs": (25, 100)},
)
