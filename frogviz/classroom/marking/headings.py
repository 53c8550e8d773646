"""What a column's heading says that it holds, in the languages that we ship."""

import re

from frogviz.text import unaccented

_FULL_NAME = (
    "name|names|full name|your name|pupil|pupils|student|students|learner|children"
    "|(pupil|student|learner|child)s?( s)? (full )?names?|names? of (pupil|student|child)s?"
    "|noms?|nom complet|eleves?|nom (et )?prenom|prenom (et )?nom|nom de l eleve"
    "|nombres?|nombre completo|alumn[oa]s?( a)?|estudiantes?|nombre y apellidos?"
    "|namen|schuler( ?in(nen)?)?|vor und nachname"
)
NAME = re.compile(_FULL_NAME)
GIVEN_NAME = re.compile(r"(.* )?((first|given) ?name|forename|prenom|vorname)s?")
FAMILY_NAME = re.compile(
    r"(.* )?((last|family) ?name|surname|nom de famille|apellido|nachname|familienname)s?( .*)?"
)
ASKS_FOR_NAME = re.compile(
    r"(?!.*\b(user|teacher|class|school|team|group|file|utilisateur|usuario)\b)"
    r".*\b(name|nom|nombre(?! d)|appelles|llamas|heisst|who are you)\b.*"
)
ANSWER = re.compile(
    r"((your|my|ta|votre|tu|deine|meine) )?"
    r"((answer|move|solution|sequence|response|attempt|reponse|coup|respuesta|movimiento)s?"
    r"|solucion|antwort(en)?|zuge|zugfolge|losung(en)?)"
)
SHEET = re.compile(r"(sheet|worksheet|fiche|feuille|hoja|ficha|blatt|arbeitsblatt|bogen)( n\w*)?")
DIFFICULTY = re.compile("difficulty|difficulte|dificultad|schwierigkeit(sgrad)?")
LEVEL = re.compile("level|ability|niveau|nivel|stufe")
"""A difficulty, or else something of the school's own."""
BOOKKEEPING = re.compile(
    r"|id|no|n|nr|class|classe|clase|klasse|group|form|year|date|time|timestamp|horodateur"
    r"|marca temporal|zeitstempel|(start|completion|last modified) time|(total )?(score|points)"
    r"|username|(adresse )?e ?mail( ad+ress?e?)?|correo.*|comments?|notes?|(quiz )?feedback"
)
"""What forms and registers add, and an empty heading."""


def plain(heading: str) -> str:
    """Lower-case words and numbers, without accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(heading)))
