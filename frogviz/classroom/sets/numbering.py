"""Which sheet of a class set is whose. A doubt is refused, and a Sheet column settles it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import count, product
from pathlib import Path

from frogviz.classroom.rosters.class_list import Pupil
from frogviz.classroom.rosters.roster import name_key
from frogviz.classroom.sets.record import Assignment
from frogviz.errors import BadInput, CannotWrite, translatable

# Of two pupils with one name, each is known first by spelling and difficulty.
_KEYS: tuple[Callable[[Pupil | Assignment], Hashable], ...] = (
    lambda who: (who.name, who.difficulty),
    lambda who: (name_key(who.name), who.difficulty),
    lambda who: name_key(who.name),
)


def would_change(record: Path, why: str, **fields: object) -> CannotWrite:
    """The error for a run that would change printed sheets. `fields` fill in the message `why`."""
    return CannotWrite(
        "{file!r} records sheets that may have been printed, and {why}. Nothing was written.",
        "Make a second set under another name with {--output}, or add {--force} to move this set"
        " and its answers into a folder of their own.",
        option="names",
        file=str(record),
        why=why,
        **fields,
    )


def sheet_numbers(record: Path, pupils: Sequence[Pupil], old: Sequence[Assignment]) -> list[int]:
    """Each pupil's sheet: the one that the list gives, or that has their name, or a new one."""
    taken = _numbered(pupils)
    _check_nobody_moves(record, taken, old)
    numbers = [pupil.sheet for pupil in pupils]
    for key, has_left in product(_KEYS, (False, True)):
        free, wanting = defaultdict(list), defaultdict(list)
        for sheet in old:
            if sheet.has_left == has_left and sheet.number not in numbers:
                free[key(sheet)].append(sheet.number)
        for at, pupil in enumerate(pupils):
            if not numbers[at]:
                wanting[key(pupil)].append(at)
        for name, namesakes in wanting.items():
            if len(free[name]) > len(namesakes):
                raise _which_namesake(record, pupils[namesakes[0]], free[name])
            for at, number in zip(namesakes, free[name], strict=False):
                numbers[at] = number
    # Where the list numbers all who stay, a pupil with no number is new.
    if not taken or numbers != [pupil.sheet for pupil in pupils]:
        _check_same_class(record, pupils, numbers, old)
    new = count(max([len(old), *taken]) + 1)
    return [number or next(new) for number in numbers]


def _numbered(pupils: Sequence[Pupil]) -> dict[int, Pupil]:
    """The pupil of each sheet that the list gives."""
    taken: dict[int, Pupil] = {}
    for pupil in pupils:
        if pupil.sheet in taken:
            raise BadInput(
                "The list gives sheet {number} to both {name!r} and {other!r}.",
                "Give each pupil their own number, or none if they are new.",
                option="names",
                number=pupil.sheet,
                name=taken[pupil.sheet].name,
                other=pupil.name,
            )
        if pupil.sheet:
            taken[pupil.sheet] = pupil
    return taken


def _check_nobody_moves(record: Path, taken: dict[int, Pupil], old: Sequence[Assignment]) -> None:
    """Refuse a list that was numbered afresh, and so gives a pupil somebody else's sheet."""
    was = {sheet.number: name_key(sheet.name) for sheet in old if not sheet.has_left}
    now = {number: name_key(pupil.name) for number, pupil in taken.items()}
    displaced = {name: number for number, name in was.items() if now.get(number) != name}
    for number, name in now.items():
        if name in displaced and was.get(number, name) != name:
            why = translatable("the list gives {name!r} sheet {number} in place of {old}")
            raise would_change(
                record, why, name=taken[number].name, number=number, old=displaced[name]
            )


def _which_namesake(record: Path, pupil: Pupil, sheets: list[int]) -> CannotWrite:
    why = translatable(
        "{name!r} could be the pupil of any of the sheets {numbers}. Give the right number in a"
        " column of the list that is headed Sheet"
    )
    return would_change(record, why, name=pupil.name, numbers=", ".join(map(str, sheets)))


def _check_same_class(
    record: Path, pupils: Sequence[Pupil], numbers: list[int | None], old: Sequence[Assignment]
) -> None:
    """Refuse a list in which a name goes as another comes: one pupil might lose their sheet."""
    gone = [sheet for sheet in old if sheet.number not in numbers and not sheet.has_left]
    if gone and None in numbers:
        why = translatable(
            "the list has {name!r} in place of {old!r}. In a column headed Sheet, give {name!r}"
            " the number {number} if that is one pupil, or {new} if not"
        )
        raise would_change(
            record,
            why,
            name=pupils[numbers.index(None)].name,
            old=gone[0].name,
            number=gone[0].number,
            new=max([len(old), *filter(None, numbers)]) + 1,
        )
