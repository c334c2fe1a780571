"""The model's definitions, read from its own source, and a script made of some."""

import ast
import inspect
from collections.abc import Collection, Iterator
from functools import cache
from textwrap import indent
from types import ModuleType
from typing import NamedTuple

from .. import demo, generator, losses, network, slopes, subscribers, training

# In the order of reading. A function may call into a later file, but whatever is needed
# to define it, such as the types in its first line, must come earlier.
MODEL = (losses, network, training, slopes, generator, subscribers, demo)
HANDOUT_OPENING = '''\
"""The lesson's model in one file. Run it to compare the losses.

It has seven parts: the losses, the network, training, a check of the
gradient, random numbers, the subscribers, and the comparison.

To change the step or to add a loss, edit LEARNING_STEP or
COMPARED_LOSSES, in the last part.
"""
'''


class Definition(NamedTuple):
    module: ModuleType
    text: str  # with its comments
    reads: set[str]  # the names that it takes from outside itself
    is_constant: bool


class Model(NamedTuple):
    definitions: dict[str, Definition]  # in an order that runs
    imports: dict[str, str]  # the standard module that each imported name is from


@cache
def read_model() -> Model:
    model = Model({}, {})
    for module in MODEL:
        source = inspect.getsource(module)
        for node in ast.parse(source).body:
            text = with_comments(source, node)
            if isinstance(node, ast.ImportFrom) and node.level == 0:
                model.imports.update({a.name: str(node.module) for a in node.names})
            elif isinstance(node, ast.Import):
                model.imports.update({alias.name: "" for alias in node.names})
            for name in names_defined(node):
                is_constant = not isinstance(node, (ast.FunctionDef, ast.ClassDef))
                reads = names_read(node)
                model.definitions[name] = Definition(module, text, reads, is_constant)
    return model


def with_comments(source: str, node: ast.stmt) -> str:
    """The statement's whole lines, and the comments and decorators right above them."""
    lines, start = source.split("\n"), node.lineno - 1
    while start > 0 and lines[start - 1].startswith(("#", "@")):
        start -= 1
    return "\n".join(lines[start : node.end_lineno])


def names_defined(node: ast.stmt) -> set[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return {node.name}
    return set(names_in(node, ast.Store))


def names_read(node: ast.stmt) -> set[str]:
    parameters = {part.arg for part in ast.walk(node) if isinstance(part, ast.arg)}
    return set(names_in(node, ast.Load)) - set(names_in(node, ast.Store)) - parameters


def names_in(node: ast.stmt, use: type[ast.expr_context]) -> Iterator[str]:
    for part in ast.walk(node):
        if isinstance(part, ast.Name) and isinstance(part.ctx, use):
            yield part.id


def with_needs(names: Collection[str]) -> set[str]:
    """The names, those that their definitions read, and so on."""
    definitions = read_model().definitions
    needed, waiting = set(), list(names)
    while waiting:
        name = waiting.pop()
        if name in definitions and name not in needed:
            waiting += definitions[name].reads
        needed.add(name)
    return needed


def import_lines(names: Collection[str]) -> list[str]:
    by_module: dict[str, list[str]] = {}
    for name, module in sorted(read_model().imports.items()):
        if name in names:
            by_module.setdefault(module, []).append(name)
    return [
        f"from {module} import {', '.join(own)}" if module else f"import {', '.join(own)}"
        for module, own in sorted(by_module.items())
    ]


def script(names: Collection[str], introduce_files: bool = False) -> str:
    """Those of the model's imports and definitions that have these names."""
    text = "\n".join(import_lines(names))
    previous = None
    for name, definition in read_model().definitions.items():
        if name not in names or definition == previous:  # one line may define two names
            continue
        is_new_file = not previous or previous.module is not definition.module
        if introduce_files and is_new_file:
            about = inspect.getdoc(definition.module) or ""
            text += "\n\n\n" + indent(about, "# ", lambda _: True).replace("# \n", "#\n")
            previous = None
        together = previous and previous.is_constant and definition.is_constant
        text += ("\n" if together else "\n\n\n") + definition.text
        previous = definition
    return text.lstrip("\n") + "\n"


def handout() -> str:
    """The whole model as one program. Only this has the demo's `__main__` guard."""
    source = inspect.getsource(demo)
    guard = with_comments(source, ast.parse(source).body[-1])
    model = script(with_needs(read_model().definitions), introduce_files=True)
    return f"{HANDOUT_OPENING}\n{model}\n\n{guard}\n"
