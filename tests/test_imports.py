"""Imports point one way, so that each part can be read without those that use it."""

import ast
import unittest
from importlib.util import resolve_name

from .support import MODEL_FILES, ROOT


def imports_in(package):
    """Each pair of its parts in which the first imports the second."""
    pairs = set()
    for path in ROOT.joinpath(*package.split(".")).rglob("*.py"):
        *folders, name = path.relative_to(ROOT).with_suffix("").parts
        user = part_of(package, ".".join([*folders, name]))
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                source = resolve_name(relative, ".".join(folders))
                used = (part_of(package, f"{source}.{each.name}") for each in node.names)
                pairs |= {(user, part) for part in used if part not in (None, user)}
    return pairs


def part_of(package, module):
    """The file or folder of the package that holds it, if any."""
    if module.startswith(f"{package}."):
        return module.removeprefix(f"{package}.").split(".")[0]
    return None


class Direction(unittest.TestCase):
    def assert_only_earlier_layers(self, package, layers):
        """Two parts of one layer may not import each other either."""
        depth = {part: n for n, layer in enumerate(layers) for part in layer.split()}
        pairs = imports_in(package)
        self.assertEqual({part for pair in pairs for part in pair}, set(depth))
        wrong = [(user, used) for user, used in pairs if depth[used] >= depth[user]]
        self.assertEqual(wrong, [])

    def test_in_the_package(self):
        model = ["generator losses", "network", "training", "slopes subscribers", "demo"]
        self.assertCountEqual(" ".join(model).split(), MODEL_FILES)
        training = ["library", "settings", "records", "experiments", "runs"]
        command = ["report", "command", "notes", "cli"]
        layers = ["__version__", *model, *training, *command, "__init__ __main__"]
        self.assert_only_earlier_layers("kayip", layers)

    def test_no_test_file_is_imported(self):
        """What two of them share belongs in a support file."""
        for path in (ROOT / "tests").rglob("*.py"):
            self.assertNotRegex(
                path.read_text("utf-8"), r"from \.\S*\b(test_|slow)", path
            )

    def test_in_notes(self):
        folders = ["reading", "outside", "blocks values"]
        helpers = ["course renderer overwriting", "staleness"]
        steps = ["refresh", "changes", "check_and_update"]
        self.assert_only_earlier_layers("kayip.notes", [*folders, *helpers, *steps])
