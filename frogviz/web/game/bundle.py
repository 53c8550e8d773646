"""The game's modules as one classic script, because a page on disk cannot import modules."""

import json
import re
from functools import cache
from pathlib import Path

_SCRIPTS = Path(__file__).parent / "scripts"
_IMPORT = re.compile(r'^import \{.*\} from "\./(.+)";\n', re.MULTILINE)
_EXPORT_COMMENT_OR_INDENT = re.compile(r"^export |^ *(//.*|/\*\*(?s:.*?)\*/)?\n|^ +", re.MULTILINE)


def join_modules(entry: str) -> str:
    """Join a module and all that it imports. They share one scope, so their names must differ."""
    bodies: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in bodies:
            source = (_SCRIPTS / name).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add(imported)
            bodies[name] = _EXPORT_COMMENT_OR_INDENT.sub("", _IMPORT.sub("", source))

    add(entry)
    return '"use strict";\n' + "".join(bodies.values())


@cache
def script() -> str:
    """The whole game. It carries the text of its worker as `WORKER_SOURCE`."""
    main, worker = join_modules("main.js"), join_modules("worker.js")
    return f"((WORKER_SOURCE) => {{\n{main}}})({json.dumps(worker)});\n"
