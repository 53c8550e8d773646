"""An error is a cause and a remedy, which the command, Python and the maker each word."""

import ast
import pickle
import re

import pytest

import frogviz
from frogviz.errors import BadInput, OutOfReach, Voice, as_flag, translatable
from frogviz.style import Style
from tests.support.messages import PACKAGE, error_messages

ERROR = BadInput(
    "{given!r} has {count} {things}.",
    "Add {--name-column Name}, or {--force}.",
    option="names",
    given="{odd} {--text}",
    count=1200,
    things=translatable("moves"),
)
CAUSE = "'{odd} {--text}' has 1,200 moves."


def out_of_reach(option, value):
    raise OutOfReach


def test_each_front_end_words_the_remedy_in_its_own_terms():
    assert ERROR.worded(Voice(as_flag)) == f"{CAUSE} Add --name-column Name, or --force."
    assert str(ERROR) == f'{CAUSE} Add `name_column="Name"`, or `force`.'
    assert ERROR.worded(Voice(out_of_reach)) == CAUSE


def test_an_error_crosses_from_a_worker_whole():
    copy = pickle.loads(pickle.dumps(ERROR))
    assert (str(copy), copy.option) == (str(ERROR), "names")


@pytest.mark.parametrize(
    "name", ["swop 3", "swap", "swap 0", "swap 3 ovr 2", "ring 2", "graph 1-", "row 1 10", "RR?_GG"]
)
def test_a_mistyped_puzzle_is_refused_in_the_pages_language(name):
    with pytest.raises(BadInput) as refusal:
        frogviz.puzzle(name)
    spanish = Style(lang="es").words.error(refusal.value)
    assert not re.search(r"\b(the|is|must|Write|Give|Choose|Unknown|needs)\b", spanish), spanish


def test_no_error_is_put_together_as_text():
    """A user's braces would be taken for fields, and nothing could translate it."""
    built = [
        f"{path.relative_to(PACKAGE)}:{text.lineno}"
        for path in PACKAGE.rglob("*.py")
        for text in error_messages(path)
        if isinstance(text, ast.JoinedStr | ast.BinOp)
    ]
    assert built == []


def test_every_field_of_an_error_is_given():
    checked = 0
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if getattr(getattr(call, "func", None), "id", "") in ("BadInput", "CannotWrite"):
                given = {keyword.arg for keyword in call.keywords}
                texts = (node for argument in call.args for node in ast.walk(argument))
                wanted = " ".join(str(t.value) for t in texts if isinstance(t, ast.Constant))
                fields = {name.lower() for name in re.findall(r"(?<!\{)\{(\w+)[!}]", wanted)}
                assert None in given or fields <= given, (path, call.lineno)
                checked += 1
    assert checked > 100
