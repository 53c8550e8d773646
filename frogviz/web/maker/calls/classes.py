"""Filing a set's record with its class, and opening the classes that 0.3 stored.

A class has an `id`, a `title`, its `pupils`' rows and its `sets`. A set has its `record`, its
number of `sheets`, the `choices` that dealt it, the `stem` that stands for those, a `label`, and
`answers` by sheet.
"""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl

from frogviz.classroom.order import Order
from frogviz.classroom.rosters.class_list import Pupil, read_class
from frogviz.classroom.rosters.roster import name_key
from frogviz.classroom.sets.record import Assignment, ClassSet, read_set
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.families.lesson import LEVELS, level_named
from frogviz.notation import names
from frogviz.puzzles.pieces import Team
from frogviz.text import clean_title
from frogviz.web.maker.calls.choices import Keywords, Reply, TeacherChoices, uploaded
from frogviz.web.maker.calls.lists import Row, StoredClass, most_alike, new_row, with_pupils
from frogviz.web.maker.calls.refusals import blaming
from frogviz.words.language import Words

_NAME_IN_0_3 = re.compile(
    rf"(?P<puzzle>.+?)(-(?P<level>{'|'.join(LEVELS)}))?-class(-(?P<seed>[0-9]+))?-set\b"
)


def set_stem(choices: TeacherChoices) -> str:
    """All that decides a set's tasks, as a file's name."""
    seed, mixed = choices.number("seed"), choices["impossible"] and "impossible"
    kind = (choices["task"],) if choices["task"] else (mixed, "class")
    parts = choices.puzzle.slug, choices["level"], *kind, None if seed == 1 else seed
    return "-".join(str(part) for part in parts if part is not None)


def read_record(record: Reply, rows: list[Row] | None = None) -> ClassSet:
    """A set's record, under the names that its pupils have now."""
    with blaming("record"):
        class_set = read_set(uploaded(record))
    now = {number: clean_title(row["name"]) for number, row in enumerate(rows or [], 1)}
    sheets = (s._replace(name=s.name and now.get(s.number, s.name)) for s in class_set.assignments)
    return replace(class_set, assignments=tuple(sheets))


def file_record(choices: TeacherChoices) -> Reply:
    """The one of the `classes` that a `record` belongs to, or a new one, with the set in it."""
    classes = choices["classes"] or []
    unplaced = {key: typed for each in classes for key, typed in each.get("unplaced", {}).items()}
    stored, at = _file(choices["record"], classes, unplaced, choices)
    return {"class": stored, "set": at}


def _file(
    record: Reply, classes: list[StoredClass], unplaced: Reply, choices: TeacherChoices
) -> tuple[StoredClass, int]:
    """Put a record into its class, which is added to `classes` if need be. Gives its place too."""
    class_set = read_record(record)
    sheets, new = class_set.assignments, _as_stored(record, class_set, choices)
    new |= {"record": record, "sheets": len(sheets)}
    if not (stored := next((each for each in classes if _is_of(each, sheets)), None)):
        title = _name_of(record).removesuffix(new["stem"]).replace("-", " ").strip()
        classes.append(stored := {"title": title, "pupils": [], "sets": []})
    usual = Order(level=new["choices"].get("level") or None).usual_difficulty
    for sheet in sheets[len(stored["pupils"]) :]:
        difficulty = "" if sheet.difficulty == usual else sheet.difficulty
        stored["pupils"].append(new_row("", has_left=sheet.has_left) | {"difficulty": difficulty})
    for row, sheet in zip(stored["pupils"], sheets, strict=False):
        row |= {"name": row["name"] or sheet.name, "ids": {**sheet.ids, **row["ids"]}}
    keys = {str(sheet.number): _key_in_0_3(sheet) for sheet in sheets}
    new["answers"] = {number: unplaced[key] for number, key in keys.items() if key in unplaced}

    for at, old in enumerate(stored["sets"]):
        old_sheets = read_record(old["record"]).assignments
        if all(a.tasks == b.tasks for a, b in zip(old_sheets, sheets, strict=False)):
            longer = new if len(sheets) >= len(old_sheets) else old
            stored["sets"][at] = longer | {"answers": new["answers"] | old["answers"]}
            return stored, at
    stored["sets"].append(new)
    return stored, len(stored["sets"]) - 1


def _is_of(stored: StoredClass, sheets: tuple[Assignment, ...]) -> bool:
    """Whether every sheet has a name that its number has had in this class."""
    known = {(number, name_key(row["name"])) for number, row in enumerate(stored["pupils"], 1)}
    for each in stored["sets"]:
        known |= {(s.number, name_key(s.name)) for s in read_record(each["record"]).assignments}
    # A set has no name for a pupil who left before it was dealt.
    shared = [s for s, row in zip(sheets, stored["pupils"], strict=False) if s.name and row["name"]]
    return bool(shared) and all((sheet.number, name_key(sheet.name)) in known for sheet in shared)


def _as_stored(record: Reply, class_set: ClassSet, page: TeacherChoices) -> Reply:
    """A set, with the choices that would print it again, if those are known."""
    in_name = _NAME_IN_0_3.match(record["name"])
    order = class_set.order or (in_name.groupdict() if in_name else {})
    with suppress(BadInput, KeyError):
        chosen = _deal_choices(order) | _look_choices(class_set, page)
        choices, words = TeacherChoices(chosen), page.style.words
        family = family_of(choices.puzzle)
        usual_title = family.lesson(class_set.style.words, choices["level"]).title()
        chosen["title"] = "" if class_set.title == usual_title else class_set.title
        number = words.say("Set {seed}", seed=chosen["seed"] or 1)
        label = f"{family.wording(words).heading()} · {number}"
        return {"choices": chosen, "stem": set_stem(choices), "label": label}
    return {"choices": {}, "stem": "", "label": _name_of(record)}


def _name_of(record: Reply) -> str:
    """What the set's files are called. A browser may have numbered a second download."""
    return re.sub(r"-set\W*[0-9]*\W*$", "", Path(record["name"]).stem)


def _deal_choices(order: Keywords) -> dict[str, str]:
    level, seed = level_named(order.get("level")), str(order.get("seed") or 1)
    return {
        "puzzle": names.puzzle(order["puzzle"]).name,
        "level": "" if level == level_named(None) else level,
        "seed": "" if seed == "1" else seed,
        "impossible": "1" if order.get("impossible") else "",
        "task": "",
    }


def _look_choices(class_set: ClassSet, page: TeacherChoices) -> dict[str, str]:
    style, site = class_set.style, page["site"] or {}
    ink = "pond" if style.theme == "pond" else ""
    chosen = {"paper": style.paper, "ink": ink, "school": style.school or ""}
    letters = class_set.naming(style.words).letters
    for side, team in ("left", Team.LEFT), ("right", Team.RIGHT):
        own = getattr(style, side)
        is_the_sites = own.colour == site.get(side, {}).get("colour")
        chosen[side] = "" if is_the_sites else own.colour or ""
        # In another language, a team would get another letter than the one on the sheets.
        is_translated = style.words.lang != page.style.words.lang
        chosen[f"{side}_letter"] = letters[team] if is_translated else own.letter or ""
    return chosen


def upgrade(choices: TeacherChoices) -> Reply:
    """The classes in one tab's `work`, as 0.3 stored it. The last is the one that was in hand.

    That release filed answers under a key for each sheet, and kept them when their record was
    closed. They stay with the class as `unplaced`, in case that record is opened again.
    """
    work, words = choices["work"], choices.style.words
    classes: list[StoredClass] = []
    for record in filter(None, [*work["printed"].values(), work.get("record")]):
        _file(record, classes, work["answers"], choices)
    if listed := _listed_in_0_3(work, words):
        stored = most_alike(listed, classes) or {"title": "", "pupils": [], "sets": []}
        stored["pupils"], unlisted = with_pupils(stored["pupils"], listed)
        for row in unlisted:
            row["hasLeft"] = True
        link = {name: value for name, value in parse_qsl(work["link"][1:]) if name != "job"}
        stored["title"] = work.get("title") or stored["title"]
        stored["choices"] = _deal_choices({"puzzle": "swap 3"}) | link | {"title": stored["title"]}
        classes = [*(each for each in classes if each is not stored), stored]
    return {"classes": [each | {"unplaced": work["answers"]} for each in classes]}


def _listed_in_0_3(work: Reply, words: Words) -> list[Pupil]:
    """The pupils in the box of names, which may have been typed in since it was last read."""
    if work["names"] == work["namesRead"]:
        return [Pupil(each["name"], each.get("difficulty")) for each in work["pupils"]]
    chosen = {each["name"]: each.get("difficulty") for each in work["pupils"]}
    (path := Path("class.txt")).write_text(work["names"], encoding="utf-8")
    try:
        pupils = read_class(path, words=words).pupils
    except BadInput:
        pupils = [Pupil(line.strip()) for line in work["names"].splitlines() if line.strip()]
    return [each._replace(difficulty=each.difficulty or chosen.get(each.name)) for each in pupils]


def _key_in_0_3(sheet: Assignment) -> str:
    tasks = [(task.puzzle.name, task.shown_moves) for task in sheet.tasks]
    return hashlib.sha256(repr((sheet.number, sheet.name, tasks)).encode()).hexdigest()[:16]
