"""What a course's markers ask for, trained once and shared by all its pages."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Callable, Union

from ..command.supervisor import train_with_progress
from ..report.document import make_exhibits, write_document
from ..report.excerpt import Excerpt, write_excerpt
from ..report.request import DRAWINGS, Request
from ..report.sections import SECTIONS
from .outside.surroundings import Surroundings
from .reading.pages import Page
from .values.sheets import Sheets, sentence_sheets, table_sheets


class Renderer:
    """Trains all that some pages ask for, once, and gives each request's output."""

    def __init__(
        self,
        pages: Sequence[Page],
        surroundings: Collection[Surroundings],
        jobs: int,
        warn: Callable[[str], None],
    ):
        requests = [block.request for page in pages for block in page.blocks()]
        requests += [request for each in surroundings for request in each.requests()]
        experiments = [
            experiment
            for request in dict.fromkeys(requests)
            if isinstance(request, Request)
            for experiment in request.experiments()
        ]
        results = list(train_with_progress(experiments, jobs))
        self.results = dict(zip(experiments, results))
        self.warn = warn
        self.output = cache(self.make_output)
        self.sheets = cache(self.make_sheets)

    def make_output(self, request: Union[Request, Excerpt]) -> str:
        if isinstance(request, Excerpt):
            return write_excerpt(request)
        results = (self.results[experiment] for experiment in request.experiments())
        return "".join(
            write_document(request, make_exhibits(request, results, self.warn))
        )

    def make_sheets(self, request: Request, sections: Sequence[str]) -> list[Sheets]:
        """In the order in which a value tries them: what a block shows comes first."""
        tables = []
        for name in sections:
            results = self.results[request.experiment(name)]
            if results.error:
                raise results.error
            tables += SECTIONS[name].make_tables(results)
        sheets = [table_sheets(tables), sentence_sheets(tables)]
        if request.part is not None and request.format not in DRAWINGS:
            sheets.insert(0, table_sheets(tables[request.part - 1 : request.part]))
        return sheets
