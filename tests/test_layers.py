"""Imports point only back along the flow of data, and each library stays in its place."""

import ast
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter

from tests.support.commands import ROOT

PACKAGE = ROOT / "frogviz"
LAYERS = [
    {"arguments", "errors", "limits", "text", "version"},
    {"puzzles"},
    {"notation"},
    {"words"},
    {"scene"},
    {"style"},
    {"writers"},
    {"files"},
    {"figures"},
    {"families"},
    {"api"},
    {"classroom"},
    {"web"},
    {"__init__"},
    {"cli", "__main__"},
]
HOMES = {
    "svgwrite": "writers/",
    "matplotlib": ("writers/mpl/", "api/"),  # The second only for the type of `plot`.
    "imageio": "writers/",
    "ortools": "puzzles/stacking/constraints.py",
    "babel": "words/catalogues.py",
    "typer": "cli/",
    "typst": "classroom/",
    "pptx": "classroom/",
    "docx": "classroom/",
    "jinja2": "web/",
}
KINDS = {"stacking": "stacking", "graphs": "stacking", "swapping": "swapping"}


@cache
def sources():
    return [
        (path.relative_to(PACKAGE).as_posix(), ast.parse(path.read_text(encoding="utf-8")))
        for path in PACKAGE.rglob("*.py")
    ]


def imports():
    """Those inside functions and under TYPE_CHECKING too."""
    for file, tree in sources():
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((file, (prefix + alias.name).split(".")) for alias in node.names)


def file_of(parts):
    """The module that a name, dotted from inside the package, comes from."""
    for file in "/".join(parts) + ".py", "/".join([*parts, "__init__.py"]):
        if (PACKAGE / file).is_file():
            return file
    return file_of(parts[:-1])


@cache
def our_imports():
    found = {(file, file_of(name[1:])) for file, name in imports() if name[0] == "frogviz"}
    assert len(found) > 500
    return sorted(found)


def layer(file):
    name = file.split("/")[0].removesuffix(".py")
    return next(depth for depth, names in enumerate(LAYERS) if name in names)


def test_layers():
    assert [pair for pair in our_imports() if layer(pair[1]) > layer(pair[0])] == []


def test_there_are_no_circles():
    order = TopologicalSorter()
    for file, used in our_imports():
        order.add(file, used)
    order.prepare()  # Raises CycleError, naming the circle.
    assert order.get_ready()


def test_scenes_and_writers_know_no_frogs():
    used = {used for file, used in our_imports() if file.startswith(("scene/", "writers/"))}
    assert [
        file for file in used if "/" in file and file.split("/")[0] not in ("scene", "writers")
    ] == []


def test_only_a_kind_and_its_tables_know_the_kind():
    tables = {"families/__init__.py", "notation/names/__init__.py", "api/puzzles.py"}

    def of_a_kind(file):
        return {KINDS[part] for part in file.removesuffix(".py").split("/") if part in KINDS}

    askers = {file for file, used in our_imports() if of_a_kind(used) - of_a_kind(file)}
    assert askers == tables


def test_a_class_name_has_one_home():
    """The API wraps the rules' own values under the same names, and that is the only exception."""
    homes = defaultdict(list)
    for file, tree in sources():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and file != "api/puzzles.py":
                homes[node.name.lstrip("_")].append(file)
    assert len(homes) > 100
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_libraries():
    found = {(name[0], file) for file, name in imports() if name[0] in HOMES}
    assert {library for library, _ in found} == HOMES.keys()
    assert [(library, file) for library, file in found if not file.startswith(HOMES[library])] == []
