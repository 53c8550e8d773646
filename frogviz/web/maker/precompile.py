"""Run by Pyodide during a build: compiles the standard modules that every visit imports.

Pyodide has only their source, and compiling it took half of the time to a first picture.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile

_SOURCE, _TARGET = "/lib/python314.zip", "/compiled.zip"
_FOR_A_PICTURE = "gettext", "hashlib", "html", "shlex", "urllib.request", "xml.etree.ElementTree"
_UNUSED = "_pyrepl/", "unittest/", "pdb.py", "doctest.py"
"""No page runs these, so leaving them out pays for the larger, compiled modules."""

if __name__ == "__main__":
    for name in _FOR_A_PICTURE:
        import_module(name)
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with ZipFile(_SOURCE) as source, ZipFile(_TARGET, "w") as target:
        for entry in source.infolist():
            path, content = f"{_SOURCE}/{entry.filename}", source.read(entry)
            if path in imported:
                code = compile(content, path, "exec", optimize=2)
                entry.filename += "c"
                content = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            if not entry.filename.startswith(_UNUSED):
                target.writestr(entry, content, ZIP_DEFLATED, 9)
