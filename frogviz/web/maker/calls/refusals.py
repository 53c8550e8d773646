"""Errors in the page's terms: in its language, by its labels, and beside the field at fault."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from frogviz.errors import FrogvizError, OutOfReach
from frogviz.style import Style


class Refused(FrogvizError):
    """An error, and the field of the page that was being read when it came."""

    def __init__(self, error: FrogvizError, field: str) -> None:
        super().__init__(error.cause, error.remedy, option=error.option, **error.fields)
        self.field = field


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Have the page show an error beside this field, unless it is about another of its fields."""
    try:
        yield
    except Refused:
        raise
    except FrogvizError as error:
        raise Refused(error, field) from error


def refusal(error: FrogvizError, request: dict[str, Any]) -> dict[str, str | None]:
    """The reply to a request that failed.

    The request's `labels` has, for each field on show, its `label` and those of its `values`.
    """
    words = Style(lang=request.get("site", {}).get("lang", "en")).words
    labels = request.get("labels", {})

    def as_label(option: str, value: str) -> str:
        if option not in labels:
            raise OutOfReach
        field = labels[option]
        return words.say("“{text}”", text=field["values"].get(value, field["label"]))

    try:
        line = words.error(error, as_label)
    except OutOfReach:
        # A remedy can be left out, but a cause cannot.
        line = words.error(error, lambda option, _: option.replace("_", " "))
    blamed = error.field if isinstance(error, Refused) else None
    return {"error": line, "field": error.option if error.option in request else blamed}
