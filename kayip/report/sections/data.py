"""The subscribers in their own order, unscaled, with the set that each is in."""

from ...experiments import Results
from ...subscribers import split, subscribers
from ..section import Section
from ..table import Cell, Column, Table

REGION_NAMES = ("kuzey", "güney", "doğu", "batı", "merkez")
COLUMNS = [
    Column("ortalama tüketim", 11, 2, "ort_tuketim"),
    Column("oynaklık", 8, 2),
    *(Column(title, 4) for title in ("hane", "memnuniyet", "dönem")),
    Column("sıfır okuma", 11, 0, "sifir_okuma"),
    Column("kişi başı", 9, 3, "kisi_basi"),
    *(Column(region, 6, 0, f"b_{region}") for region in REGION_NAMES),
    Column("şüpheli", 7),
    Column("küme", 9, None),
]


def tables(results: Results[None]) -> list[Table]:
    seed, used = results.settings.seed, results.settings.rows
    table = subscribers(seed)
    training, validation, test = split(range(len(table)), seed)
    sets = {
        "eğitim": training[:used],
        "yedek": training[used:],
        "doğrulama": validation,
        "sınama": test,
    }
    place = {index: name for name in sets for index in sets[name]}
    rows: list[list[Cell]] = [
        [*s.row, s.suspicious, place[i]] for i, s in enumerate(table)
    ]
    return [Table("aboneler", COLUMNS, rows)]


SECTION = Section("the subscriber table", tables, losses=(), epochs="none")
