"""Tables written out: one small function for each format."""

from .table import Column, Table, cells, decimals

ASCII = str.maketrans("çğıöşü–−", "cgiosu--") | {ord("→"): "->"}


def aligned(table: Table, grid: list[list[str]], least: list[int]) -> list[list[str]]:
    """The grid with each column padded to one width: words left, numbers right."""
    widths = [max(n, *map(len, column)) for n, column in zip(least, zip(*grid))]

    def pad(cell: str, column: Column, width: int) -> str:
        return cell.ljust(width) if column.digits is None else cell.rjust(width)

    return [list(map(pad, row, table.columns, widths)) for row in grid]


def text(table: Table, comma: bool) -> str:
    """The lesson's own layout, in ASCII."""
    grid = [[c.short or c.title for c in table.columns], *cells(table, comma)]
    rows = aligned(table, grid, [column.width for column in table.columns])
    lines = [*table.above, *(" ".join(row).rstrip() for row in rows), *table.below]
    return decimals("\n".join(lines), comma).translate(ASCII) + "\n"
