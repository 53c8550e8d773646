"""Why an answer cannot be marked."""

from frogviz.errors import BadInput, translatable
from frogviz.words.language import Words


class Unmarkable(Exception):
    """A gettext message and its fields."""

    def __init__(self, message: str, **fields: object) -> None:
        self._message, self._fields = message, fields

    def said(self, words: Words) -> str:
        return words.say(self._message, **self._fields)


class NotMoves(Unmarkable):
    """The readers of moves say exactly what is wrong, but only in English."""

    def __init__(self, refusal: BadInput, answer: str) -> None:
        super().__init__(translatable("“{answer}” cannot be read as moves."), answer=answer[:80])
        self._refusal = refusal

    def said(self, words: Words) -> str:
        return str(self._refusal) if words.is_english else super().said(words)
