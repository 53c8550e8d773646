"""Imports point only back along the flow of data, and each library stays in its place."""

import ast

from tests.support.commands import ROOT

LAYERS = [
    {"errors", "limits", "version", "wording"},
    {"puzzles"},
    {"scene"},
    {"figures"},
    {"writers"},
    {"files", "pictures"},
    {"publish"},
    {"classroom"},
    {"web"},
    {"__init__"},
    {"cli", "__main__"},
]
HOMES = {
    "svgwrite": "writers/svg.py",
    "matplotlib": "writers/mpl/",
    "imageio": "writers/",
    "ortools": "puzzles/constraints.py",
    "typer": "cli/",
    "typst": "classroom/typesetting.py",
    "pptx": "classroom/powerpoint.py",
}


def imports():
    for path in (ROOT / "frogviz").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    yield (
                        path.relative_to(ROOT / "frogviz").as_posix(),
                        (prefix + alias.name).split("."),
                    )


def layer(name):
    return next(depth for depth, names in enumerate(LAYERS) if name in names)


def test_layers():
    ours = [
        (file, (*module, "__init__")[1], module)
        for file, module in imports()
        if module[0] == "frogviz"
    ]
    assert len(ours) > 100
    for file, used, module in ours:
        assert layer(used) <= layer(file.split("/")[0].removesuffix(".py")), (file, module)
        if file.startswith("writers/") and used in ("puzzles", "figures"):
            assert module[2] in ("scene", "paths"), (file, module)


def test_libraries():
    found = {(module[0], file) for file, module in imports() if module[0] in HOMES}
    assert {library for library, _ in found} == HOMES.keys()
    assert all(file.startswith(HOMES[library]) for library, file in found)
