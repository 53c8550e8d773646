"""Languages from gettext catalogues: the ones that we ship, or a teacher's own."""

import io
import re
from collections.abc import Callable
from functools import lru_cache, partial
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po
from babel.numbers import format_decimal

from frogviz.errors import BadInput
from frogviz.words.language import ENGLISH, Language, is_catalogue_path

FOLDER = Path(__file__).parent / "locales"
TEMPLATE = FOLDER / "messages.pot"


def shipped_catalogues() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


def find_language(typed: str) -> Language:
    """The language with a code such as `fr-CA`, or a name, or in the .po file at a path."""
    if is_catalogue_path(typed):
        try:
            return _own_language(typed, Path(typed).read_bytes())
        except OSError as error:
            raise BadInput(
                "Cannot read {file!r}. {why}.", "Check the path.", file=typed, why=error.strerror
            ) from None
    name, *region = re.split("[-_]", re.split("[.@]", typed.strip())[0])
    language = _shipped_language(name.casefold())
    # Regions share their words, but not their numbers: Mexico writes 0.5, and Spain 0,5.
    if locale := region and _locale(f"{language.code}-{region[0]}"):
        source, number = f"{locale.language}-{region[0].upper()}", _number_writer(locale)
        return language._replace(source=source, number=number)
    return language


def _number_writer(locale: Locale) -> Callable[[float], str]:
    return partial(format_decimal, locale=locale)


@lru_cache
def _shipped_language(name: str) -> Language:
    if name == "en":
        return ENGLISH
    if path := shipped_catalogues().get(name):
        return _compile(name, _parse(name, path.read_bytes()))
    known = {code: Locale(code) for code in ("en", *shipped_catalogues())}
    for code, locale in known.items():
        if name in (str(locale.english_name).casefold(), str(locale.display_name).casefold()):
            return _shipped_language(code)
    listed = ", ".join(f"{code} ({locale.english_name})" for code, locale in known.items())
    raise BadInput(
        "Unknown language {given!r}.",
        "Choose from: {listed}; or start your own with: frogviz translate CODE.",
        given=name[:40],
        listed=listed,
    )


@lru_cache(maxsize=8)
def _own_language(path: str, content: bytes) -> Language:
    """Check and compile a teacher's own catalogue. What it lacks is said in English."""
    catalogue = _parse(path, content)
    wanted = [message for message in _template() if message.id]
    for english in wanted:
        if translation := catalogue.get(english.id):
            translation.id = english.id
            _check_fields(path, translation)
    untranslated = [english for english in wanted if not is_translated(catalogue.get(english.id))]
    for english in untranslated:
        del catalogue[english.id]
    return _compile(path, catalogue)._replace(untranslated=len(untranslated))


def _template() -> Catalog:
    return _parse(str(TEMPLATE), TEMPLATE.read_bytes())


def _parse(path: str, content: bytes) -> Catalog:
    try:
        return read_po(io.StringIO(content.decode("utf-8-sig"), newline=None), abort_invalid=True)
    except UnicodeDecodeError:
        raise BadInput("{file!r} is not UTF-8 text.", "Save it as UTF-8.", file=path) from None
    except (PoFileError, ValueError) as error:
        why = " ".join(str(error).split())
        raise BadInput(
            "{file!r} is not a valid catalogue: {why}.", "Correct it.", file=path, why=why
        ) from None


def _compile(source: str, catalogue: Catalog) -> Language:
    compiled = io.BytesIO()
    catalogue.charset = "utf-8"
    write_mo(compiled, catalogue)
    try:
        messages = GNUTranslations(io.BytesIO(compiled.getvalue()))
    except ValueError:
        raise BadInput(
            "The Plural-Forms line of {file!r} is not valid.", "Correct it.", file=source
        ) from None
    locale = catalogue.locale or _locale(Path(source).stem)
    if not locale:
        return ENGLISH._replace(source=source, code="und", messages=messages)
    code = "-".join(filter(None, (locale.language, locale.script, locale.territory)))
    return Language(source, code, str(locale.text_direction), messages, _number_writer(locale))


def _locale(code: str) -> Locale | None:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's one form, or its plural forms."""
    return [text] if isinstance(text, str) else list(text or [""])


def is_translated(message: Message | None) -> bool:
    return message is not None and not message.fuzzy and all(forms(message.string))


def _fields(text: str) -> set[str]:
    """The fields in a message, without capitals. A conversion or format is kept, to be refused."""
    return {
        ":".join(filter(None, (name[:1].lower() + name[1:], conversion, spec)))
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _check_fields(path: str, message: Message) -> None:
    """Refuse a translation whose fields are not those of its English."""
    english = forms(message.id)
    wanted = set().union(*map(_fields, english))
    # A form that is for one number alone may spell it out.
    optional = {"count"} if message.pluralizable else set()
    where = f"In {path!r}, the translation of {english[0][:60]!r}"
    for form in filter(None, [] if message.fuzzy else forms(message.string)):
        try:
            used = _fields(form)
        except ValueError:
            raise BadInput(
                "{where} has a lone brace.", "Write a brace as two.", where=where
            ) from None
        if unknown := used - wanted - optional:
            known = ", ".join(f"{{{name}}}" for name in sorted(wanted | optional)) or "no field"
            raise BadInput(
                "{where} has the unknown field {{{field}}}.",
                "It can use {known}.",
                where=where,
                field=min(unknown),
                known=known,
            )
        if lacking := wanted - used - optional:
            raise BadInput(
                "{where} lacks the field {{{field}}}.",
                "Put it back.",
                where=where,
                field=min(lacking),
            )


def start_catalogue(code: str) -> bytes:
    """A catalogue to fill in, with the language's own plurals; for one that we ship, a copy."""
    if code.lower() in shipped_catalogues():
        return shipped_catalogues()[code.lower()].read_bytes()
    locale = _locale(code)
    if not locale:
        raise BadInput(
            "Unknown language {given!r}.",
            "Give its code, such as nl, cy or pt-BR.",
            given=code[:40],
        )
    catalogue = blank_catalogue(locale)
    catalogue.update(_template(), no_fuzzy_matching=True)
    return as_po(catalogue)


def blank_catalogue(locale: Locale | None) -> Catalog:
    return Catalog(
        locale,
        header_comment="# frogviz. Keep each {field} as it is; {Field} gives it a capital.",
        project="frogviz",
        version="messages",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def as_po(catalogue: Catalog) -> bytes:
    """A catalogue as a .po file. It has no dates, so that the same messages give the same file."""
    written = io.BytesIO()
    write_po(written, catalogue, width=100, no_location=True, ignore_obsolete=True)
    return re.sub(rb'"POT?-[A-Za-z]+-Date: .*\n|"Generated-By: .*\n', b"", written.getvalue())
