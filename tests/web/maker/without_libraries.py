"""Run as a program: does every job with only what the browser has, and prints what was imported."""

import json
import subprocess
import sys
import sysconfig
import threading
from base64 import b64encode
from pathlib import Path

FOLDER, SERVED = Path(sys.argv[1]), sys.argv[2:]
"""The folder holds the copied libraries, a logo and a workbook."""
sys.modules["ortools"] = None  # So that find_spec does not find it either.
imported = set()


class OnlyServed:
    @staticmethod
    def find_spec(name, *_):
        top = name.partition(".")[0]
        if top not in {"tests", *SERVED, *sys.stdlib_module_names}:
            raise ModuleNotFoundError(name=name)
        if top in SERVED:
            imported.add(top)


def refuse(*_, **__):
    raise RuntimeError("A browser has no threads or processes.")


def main():
    from tests.web.maker.asking import ROWS, ask, upload

    def made(call, **fields):
        reply = ask(call, **fields)
        assert not {"error", "missing"} & reply.keys(), (call, fields.get("puzzle"), reply)
        return reply

    made("draw.picture", puzzle="swap 3")
    print(json.dumps(sorted(imported)))
    logo = {
        "base64": b64encode((FOLDER / "logo.png").read_bytes()).decode(),
        "width": 8,
        "height": 8,
    }
    look = {"logo": logo, "school": "בית ספר", "left": "purple", "site": {"lang": "de"}}
    for puzzle in (
        "swap 3",
        "swap 2 gaps 2 over 2 jump-any both-ways",
        "gapped 6",
        "grid 3",
        "star 4",
    ):
        for view in made("draw.offer", puzzle=puzzle)["views"]:
            reply = ask("draw.picture", puzzle=puzzle, view=view, **look)
            assert "missing" not in reply, (puzzle, view, reply)
        for call in "lessons.sheets", "lessons.slide_show":
            made(call, puzzle=puzzle, level="senior", **look)
        files = made("lessons.class_set", puzzle=puzzle, rows=ROWS, **look)["files"]
        record = upload(**files["record"])
        tasks = len(made("marking.scripts", record=record)["scripts"][0]["tasks"])
        answers = {"1": [["1>2", None]] * tasks}
        for file in "slips.pdf", "marks.xlsx", "marks.csv", "answers.csv":
            made("marking.report", record=record, answers=answers, file=file)
    made("classes.file_record", record=record)
    made("marking.read_answers", record=record, table=upload(**files["table"]))
    made("lists.read", list=upload("list.xlsx", (FOLDER / "list.xlsx").read_bytes()))
    made("lists.read", list=upload("list.csv", "Name\nÉlève A".encode("cp1252")))


if __name__ == "__main__":
    sys.path.insert(0, str(FOLDER))
    sysconfig.get_config_vars()  # Its data is a module that is not listed as standard.
    sys.meta_path.insert(0, OnlyServed)
    threading.Thread.start = subprocess.Popen.__init__ = refuse
    main()
