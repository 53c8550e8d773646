"""What a column's heading or a row's label means, in the languages that we ship.

Each pattern is matched against the whole of a `plain` heading.
"""

import re

from frogviz.text import unaccented

_LONGEST = 500
_PUPIL = (
    "(pupil|student|learner|child|children|participant|eleve|etudiante?|enfant|alumn[oa]( a)?"
    "|estudiante|schuler( ?in(nen)?)?|kind)s?"
)
_WHOSE = f"(({_PUPIL}( s)?|(what is |what s )?your|legal|preferred|ton|votre|tu|dein) )*"
_OF_PUPIL = f"( (of( the)?|de l|del?|des|der) {_PUPIL}s?)?"

NAME = re.compile(
    f"{_PUPIL}|{_WHOSE}((full |display )?(name[sn]?|noms?|nombres?)( complet| completo)?"
    "|nom (et )?prenom( s)?|prenom (et )?nom|nombre y apellidos?|apellidos? (y )?nombre"
    "|vor und nachname|(nach)?name vorname|schulername|first and last name"
    f"|surname (and )?forename|forename (and )?surname){_OF_PUPIL}"
)
GIVEN_NAME = re.compile(
    f"{_WHOSE}((first|given) ?name|forename|prenom|vorname|rufname)( ?s)?{_OF_PUPIL}"
)
FAMILY_NAME = re.compile(
    f"{_WHOSE}((last|family|long) ?name|surname|nom de famille|(primer |segundo )?apellido"
    f"|nachname|familienname)s?( [12])?{_OF_PUPIL}"
)
SOMEBODY_ELSE = re.compile(
    r".*\b(parent|guardian|carer|mother|father|contact|teacher|tutor|partner|friend|user|class"
    r"|school|team|group|house|file|tuteur|responsable|pere|mere|professeur|utilisateur|padre"
    r"|madre|profesor|usuario|eltern|mutter|vater|lehrer)s?\b.*"
)
ASKS_FOR_NAME = re.compile(
    r"(name|nom|nombre) ([0-9]+|first.*|last.*)"
    r"|.*\b(your (\w+ ){0,3}name|(ton|votre) (pre)?nom|tu nombre|deine?n? (vor)?namen?"
    r"|appelles|llamas|heisst|who are you)\b.*"
)
"""A form's question. It counts only if it is not about `SOMEBODY_ELSE`."""

_OWN = f"({_PUPIL}( s)?|your|my|final|ta|votre|tes|vos|tus?|deine|meine) "
ANSWER = re.compile(
    f"(({_OWN})*((answer|move|sequence|response|reponse|coup|respuesta|movimiento)s?"
    "|antwort(en)?|zuge|zugfolge)"
    f"|({_OWN})+(solution|solucion|losung|attempt)){_OF_PUPIL}( [0-9]+)?"
)
"""A pupil's answer. A bare "Solution" may be the teacher's, and a bare "Attempt" a number."""
NOT_THE_ANSWER = re.compile(
    r"(.* )?((correct|right|model|expected|sample|example|teacher( s)?) (answer|move|solution)s?"
    r"|key|working( out|s)?|corrige|correction|bonne reponse|reponse (correcte|attendue)|brouillon"
    r"|respuesta (correcta|modelo)|borrador|musterlosung|richtige \w+|rechenweg)( [0-9]+)?"
)
"""The teacher's own answer, and a pupil's rough work."""
OVERRIDE = re.compile(r"(override|note imposee|nota manual|eigene wertung)( [0-9]+)?")
SHEET = re.compile(
    r"(sheet|worksheet|fiche|feuille|hoja|ficha|blatt|arbeitsblatt|bogen)( ?(n[or]?|num\w*))?"
)
DIFFICULTY = re.compile("difficulty|difficulte|dificultad|schwierigkeit(sgrad)?")
LEVEL = re.compile("level|ability|niveau|nivel|stufe")
"""A column that may hold difficulties, or may hold levels of the school's own."""
ID = re.compile(
    f"({_PUPIL}( s)? |your |sis )?((user ?|login |sourced ?)?id( number)?|user ?name|login"
    f"|(adresse )?e ?mail( ad+ress?e?)?)|{_PUPIL} (number|no)"
    "|matricule|identifiant|courriel|(direccion de )?correo( electronico)?|benutzername"
)
"""What a gradebook knows a pupil by."""
DETAIL = re.compile(
    r"(.* )?(id|number|username|login|e ?mail( ad+ress?e?)?)|no|n|nr|matricule|correo.*"
    r"|section|class|classe|clase|klasse|group|form|year"
)
"""What a register knows about every pupil."""
BOOKKEEPING = re.compile(
    r"|date|time|timestamp|horodateur|marca temporal|zeitstempel|comments?|notes?"
    r"|(start|completion|last modified) time|(total )?(score|points|marks?)( .*)?"
    r"|(quiz )?feedback( .*)?|.+ (score|feedback)"
)
"""What forms and mark books add, and an empty heading."""

NOT_A_PUPIL = re.compile(
    r"points( possible)?|(max|maximum) (points|marks?|score)|out of|(due )?date|student test"
    r"|test student|(class |overall |group )?(average|mean|median)"
    r"|(model|correct) answer|answer key|example"
    r"|moyenne( de la classe| globale| generale)?|bareme|points possibles|promedio( general)?"
    r"|fecha|puntos( posibles)?|(gesamt)?durchschnitt|mittelwert|datum|(mogliche )?punkte"
    r"|musterlosung|absent(s|ees)?|ausentes?|abwesend"
    r"|((grand |sub ?)?totals?|summe|gesamt|effectif|anzahl)( .*)?|(sum|count)( [0-9]+)?"
    r"|(class|classe|clase|klasse|year|grade|group|groupe|grupo|gruppe|table|mesa|tisch|period"
    r"|room|page|seite) [0-9].*"
    r"|(exported|generated|printed|source|end of) .*"
)
"""What stands in the column of names, in a row that is no pupil's."""
ROLE = re.compile("(user )?roles?( name)?|(user|member|account) ?type|rol|rollen?|fonction|profil")
PUPIL_ROLE = re.compile(f"{_PUPIL}( ?enrollment| e)?|teilnehmer( ?in)?")
STAFF = re.compile(
    r"((class|form|non editing|head) )?(teacher|tutor|instructor)|teaching assistant"
    r"|(professeure?|enseignante?)( principale?)?|profesora?|tutora|docente"
    r"|(klassen)?(lehrer(in)?|lehrkraft|leitung)|trainer( ?in)?"
)
"""What a list with no column of roles puts beside a teacher's name."""


def plain(heading: str) -> str:
    """A heading as lower-case words and numbers, without accents: "Tâche_1" is "tache 1"."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", unaccented(heading)))


def plain_row(cells: list[str]) -> list[str]:
    """A row of `plain` headings. "First" and "Last" mean names only side by side."""
    labels = [plain(cell[:_LONGEST]) for cell in cells]
    if {"first", "last"} <= set(labels):
        return [f"{label} name" if label in ("first", "last") else label for label in labels]
    return labels
