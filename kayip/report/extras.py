"""The three tables that the lesson does not have."""

from math import sqrt

from ..experiments import Results
from ..losses import CROSS_ENTROPY, SQUARED_ERROR
from ..settings import Settings
from ..subscribers import split, subscribers
from .lesson import CAUGHT, EPOCH, LOSS, NAMES, ON_TEST, ON_TRAINING, RUN, TRAINING_LOSS
from .table import Cell, Column, Table

MEASURES = {"correct": "doğru", "caught": "yakalanan", "false_alarms": "yanlış alarm"}
DIFFERENCE = f"fark = {NAMES[CROSS_ENTROPY]} − {NAMES[SQUARED_ERROR]}"


def paired(results: Results, epoch: int, measure: str) -> list[list[int]]:
    """Run by run: cross-entropy's test count, squared error's, and their difference."""
    cross, squared = (
        [getattr(history[epoch].test, measure) for history in results[loss]]
        for loss in (CROSS_ENTROPY, SQUARED_ERROR)
    )
    return [cross, squared, [c - s for c, s in zip(cross, squared)]]


def standard_error(counts: list[int]) -> float:
    """The sample deviation over the root of n, in whole numbers up to the division."""
    n, total = len(counts), sum(counts)
    return sqrt((n * sum(c * c for c in counts) - total * total) / (n * n * (n - 1)))


def repeat(settings: Settings, results: Results) -> list[Table]:
    """The two losses over many starts: enough to tell the loss from luck."""
    rows: list[list[Cell]] = []
    for epoch in settings.epochs:
        for measure, name in MEASURES.items():
            cross, squared, gaps = paired(results, epoch, measure)
            means = [sum(counts) / len(counts) for counts in (cross, squared, gaps)]
            signs = [sum(g > 0 for g in gaps), gaps.count(0), sum(g < 0 for g in gaps)]
            rows.append([epoch, name, *means, standard_error(gaps), *signs])
    columns = [
        EPOCH,
        Column("ölçüt", 13, None),
        Column(NAMES[CROSS_ENTROPY], 8, 2, "capraz"),
        Column(NAMES[SQUARED_ERROR], 8, 2, "kare"),
        Column("fark", 8, 2),
        Column("standart hata", 9, 2, "std_hata"),
        *(Column(sign, 6) for sign in ("artı", "sıfır", "eksi")),
    ]
    above = f"{settings.runs} koşumun sınama ortalaması, {DIFFERENCE}"
    below = "standart hata yalnız ilklendirmeyi kapsar; sınama kümesi tektir"
    return [Table([above], columns, rows, [below])]


def history(settings: Settings, results: Results) -> list[Table]:
    """Every epoch of every run."""
    rows: list[list[Cell]] = []
    floored = False
    for loss in results:
        for run, records in enumerate(results[loss], 1):
            for epoch in range(1, settings.epochs[-1] + 1):
                r = records[epoch]
                accuracies = [s.accuracy for s in (r.training, r.validation, r.test)]
                figures = [r.training_loss, r.test_loss, *accuracies, r.test.caught]
                rows.append([NAMES[loss], run, epoch, *figures, r.test.false_alarms])
                floored |= r.training_floored or r.test_floored
    columns = [
        *(LOSS, RUN, EPOCH, TRAINING_LOSS, Column("sınama kaybı", 10, 4, "sin_kayip")),
        *(ON_TRAINING, Column("doğrulamada", 12, 4), ON_TEST),
        *(CAUGHT, Column("yanlış alarm", 13, 0, "yanlis_alarm")),
    ]
    return [Table([], columns, rows, floored=floored)]


def data(settings: Settings, results: Results) -> list[Table]:
    """The subscribers in their own order, unscaled, with the set that each is in."""
    table = subscribers(settings.seed)
    training, validation, test = split(range(len(table)), settings.seed)
    sets = {
        "eğitim": training[: settings.rows],
        "yedek": training[settings.rows :],
        "doğrulama": validation,
        "sınama": test,
    }
    place = {index: name for name in sets for index in sets[name]}
    regions = ("kuzey", "güney", "doğu", "batı", "merkez")
    columns = [
        Column("ortalama tüketim", 11, 2, "ort_tuketim"),
        Column("oynaklık", 8, 2),
        *(Column(title, 4) for title in ("hane", "memnuniyet", "dönem")),
        Column("sıfır okuma", 11, 0, "sifir_okuma"),
        Column("kişi başı", 9, 3, "kisi_basi"),
        *(Column(region, 6, 0, f"b_{region}") for region in regions),
        Column("şüpheli", 7),
        Column("küme", 9, None),
    ]
    rows: list[list[Cell]] = [
        [*s.row, s.suspicious, place[i]] for i, s in enumerate(table)
    ]
    return [Table([], columns, rows)]
