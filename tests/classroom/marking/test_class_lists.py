"""Class lists as teachers and registers save them."""

import zipfile
from itertools import chain

import openpyxl
import pytest
from odf import opendocument, table, text

from frogviz import limits
from frogviz.classroom.rosters.class_list import Pupil, read_class
from frogviz.errors import BadInput

CLASS = [Pupil("Pupil Ä", "easy"), Pupil("Pupil B"), Pupil("Pupil O’C", "hard")]
NAMES = [Pupil(pupil.name) for pupil in CLASS]
ROWS = [["Name", "Difficulty"], *(list(pupil[:2]) for pupil in CLASS)]
CLEAN = "Name,Difficulty\nPupil Ä,easy\nPupil B,\nPupil O’C,hard\n"


def listed(tmp_path, content, name="class.csv", **options):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return [pupil._replace(ids={}) for pupil in read_class(path, **options).pupils]


def save_workbook(path, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
        for cell in chain(*tab.rows):
            cell.data_type = cell.data_type.replace("f", "s")  # Text, and not a formula.
    book.save(path)
    return path


def save_ods(path, rows):
    book, tab = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Class")
    for row in rows:
        line = table.TableRow(parent=tab)
        for value in row:
            table.TableCell(valuetype="string", parent=line).addElement(text.P(text=value or ""))
    book.spreadsheet.addElement(tab)
    book.save(str(path))
    return path


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace("Ä", "A\u0308").replace("\n", "\r"),
        f"```csv\n{CLEAN}```\n",
        f"Pupils\nTeacher name:,Teacher A\n\n{CLEAN}\n,\n".replace("easy\n", "easy\n\n"),
        'No., STUDENT\'S NAME ,Level\n1,Pupil  Ä,Easy\n2,Pupil B,\n3,"Pupil\nO’C",HARD',
        "Surname,First name,Class,Difficulty\nÄ,Pupil,7,1\nB,Pupil,7,\nO’C,Pupil,7,h\n",
        "Nom;Prénom;Difficulté\nÄ;Pupil;facile\nB;Pupil;\nO’C;Pupil;difficile\n",
        "Nombre;Apellidos;Nivel\nPupil;Ä;fácil\nPupil;B;\nPupil;O’C;difícil\n",
        CLEAN.partition("\n")[2],
        "Name,Level\nPupil Ä,E\nPupil B,\nPupil O’C,H\n",
        "Name,Level\nPupil Ä,junior\nPupil B,\nPupil O’C,senior\n",
        "Pupil Ä (easy)\nPupil B\nPupil O’C - hard\n",
    ],
)
def test_one_class_however_it_is_saved(tmp_path, content):
    assert listed(tmp_path, content) == CLASS


@pytest.mark.parametrize(
    "content",
    [
        "Pupil Ä\nPupil B\n\nPupil O’C",
        "Class 7:\n1. Pupil Ä\n2. Pupil B\n3. Pupil O’C\n",
        "Names\nPupil Ä\nPupil B\nPupil O’C\n",
        "1\tPupil Ä\n2\tPupil B\n3\tPupil O’C\n",
    ],
)
def test_a_plain_list(tmp_path, content):
    assert listed(tmp_path, content, "class.txt") == NAMES


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_comma_in_a_name_and_a_name_twice(tmp_path, heading):
    found = listed(tmp_path, heading + '"Family, Given"\n' * 2, "class.txt")
    assert found == [Pupil("Family, Given")] * 2


def test_a_schools_own_levels_and_remarks_are_no_difficulty(tmp_path):
    content = "Name,Level,Year,Sex\nPupil A (twin),3,Senior,M\nPupil B-Hard,2,Junior,M\n"
    assert listed(tmp_path, content) == [Pupil("Pupil A"), Pupil("Pupil B-Hard")]


def test_text_with_a_workbooks_name(tmp_path):
    assert listed(tmp_path, CLEAN.replace(",", "\t").encode("utf-16"), "class.xls") == CLASS


def test_workbooks(tmp_path):
    tabs = {"About": [["Autumn term"]], "Empty": [], "Class": [["Class 7"], [], *ROWS]}
    assert read_class(save_workbook(tmp_path / "class.xlsx", **tabs)).pupils == CLASS
    assert read_class(save_ods(tmp_path / "class.ods", ROWS)).pupils == CLASS
    with pytest.raises(BadInput, match="several tabs of pupils: 'Seven', 'Eight'"):
        read_class(save_workbook(tmp_path / "year.xlsx", Seven=ROWS, Eight=ROWS))


def test_a_huge_workbook_is_refused_before_its_rows_are_read(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "class.xlsx"
    book.active["A1"], book.active["B1048576"] = "Name", "stray"
    book.save(path)
    with pytest.raises(BadInput, match="reaches row 1,048,576 and column 2"):
        read_class(path)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/worksheets/sheet2.xml", bytes(limits.TABLE_BYTES))
    with pytest.raises(BadInput, match="bytes of cells"):
        read_class(path)


def test_a_heading_that_we_do_not_know(tmp_path):
    content = "Grupa,Uczeń,Wiek\nA1,Pupil A,9\n"
    with pytest.raises(BadInput, match=r"'Grupa', 'Uczeń', 'Wiek'\. Pick one with `name_column`"):
        listed(tmp_path, content)
    assert listed(tmp_path, content, name_columns=["uczen"]) == [Pupil("Pupil A")]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("", "class.csv", "no pupils"),
        ("Name,Difficulty\n", "class.csv", "no pupils"),
        ("Name,Difficulty\nPupil A,tough\n", "class.csv", "Row 2 .* difficulty 'tough'"),
        ("Name,Difficulty\nPupil A,\n,easy\n", "class.csv", "Row 3 .* has no name"),
        ("Class,Difficulty\nSeven,easy\n", "class.csv", "headed Name"),
        ("Name\n" + "Pupil\n" * 501, "class.csv", "from 1 to 500, not 501"),
        (b"PK\3\4 locked", "class.xlsx", "not a workbook"),
        ("<html><table><tr><td>Pupil A", "class.xls", "not a workbook"),
        ("Name,Sheet\nPupil A,first\n", "class.csv", "Row 2 .* sheet 'first'"),
        ("Name,Role\nPupil A,scribe\nPupil B,reader\n", "class.csv", "whether row 2 "),
        ("Name,Role\nPupil A,student\nPupil B,\n", "class.csv", "whether row 3 "),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "class.csv", "not text"),
    ],
    ids=range(12),
)
def test_bad_lists(tmp_path, content, name, message):
    with pytest.raises(BadInput, match=message):
        listed(tmp_path, content, name)


def test_a_missing_file(tmp_path):
    with pytest.raises(BadInput, match=r"Cannot read .*nobody\.csv"):
        read_class(tmp_path / "nobody.csv")


@pytest.mark.parametrize(
    "content",
    [
        "Mother's first name,Pupil,Mother's surname\nParent,Pupil A,One\nParent,Pupil B,Two\n",
        "Nom;Prénom(s);Nom du responsable\nA;Pupil;Parent\nB;Pupil;Parent\n",
        "name\tlongName\tforeName\nAPup\tA\tPupil\nBPup\tB\tPupil\n",
        "Last,First,Notes\nA,Pupil,needs help\nB,Pupil,\n",
        "Name,First name\nPupil A,Pupil\nPupil B,Pupil\n",
        "Student,ID,Quiz\n,,Muted\n  Points Possible,,5\nPupil A,1,4\nPupil B,,\nTest Student,3,\n",
        "Surname,First name,Email,Quiz\nPoints,,,9\nA,Pupil,a@example.org,8\nB,Pupil,,7\n",
        "Student,ID,Quiz\nPupil A,,4\nPupil B,2,3\n",
        "Name,Quiz\nPupil A (needs help),3\nPupil B - new,4\nClass average,3.5\n",
        "Class 7, autumn\nSecond, title\nName;Notes\nPupil A;x, y\nPupil B;x, y\n",
        "Name,Role\nAdult A,Teacher\nPupil A,Student\nPupil B,Student\n",
        "role,givenName,familyName\nstudent,Pupil,A\nguardian,Adult,A\naide,Adult,B\nStudent,Pupil,B",
        "Nom;Rôle\nPupil A;Élève\nAdult A;AESH\nPupil B;Étudiant(e)\nTotal : 3;\n",
        'Q1,Q2\nYour name,Your class\n"{""ImportId"":""QID1""}",x\nPupil A,7\nPupil B,7\n',
        "Teacher: Adult A\nAdult B (teaching assistant)\nPupil A\nPupil B\n",
        "Nr.;Name;Vorname\n1;A;Pupil\n2;B;Pupil\n;Klassenlehrerin: Adult A;\n",
        "Name\nTable 1\nPupil A\nTable 2\nPupil B\nOverall average\n",
        'Surname Forename,Contact Name\n"Pupil A, needs help",Parent\nPupil B,Parent\n',
        'First name,Surname\nPupil - new,A\n"Pupil\nneeds help",B\n',
        "sep=;\nName;Notes\nPupil A;\nPupil B;\n",
        'Name,Address\nPupil A,"1 High Street\nTown, County"\nPupil B,\n',
    ],
)
def test_only_the_pupils_own_names_are_read(tmp_path, content):
    assert listed(tmp_path, content) == [Pupil("Pupil A"), Pupil("Pupil B")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Pupil A,needs help\nPupil B,\n", "first row such as Name,Notes"),
        ("Pupil A, Red Table\nPupil B, Blue Table\n", "first row such as Name,Notes"),
        ("Alpha,Weak\nBeta,Strong\n", "Surname,First name"),
        ("Name\nPupil A,needs help\n", "some cells have no heading"),
        ("Name,Class\nAlpha, Pupil,7\nPupil B,7\n", "Row 2 .* more cells"),
        ("Parent name,Phone,Class\nParent A,1,7\n", "name_column"),
        ('Name,Class\nPupil A,7\n"Pupil B,7\nPupil C,7\n', "Line 3 .* opens a quote"),
        ('Name,Notes\nPupil A,"\nPupil B,"\nPupil C,\n', "Row 2 .* other rows inside"),
        ("Name\n" + "Pupil\n" * 100_000, "limit of 5,000 rows"),
    ],
    ids=range(9),
)
def test_a_doubt_is_refused(tmp_path, content, message):
    with pytest.raises(BadInput, match=message):
        listed(tmp_path, content)


def test_a_row_that_is_left_out_goes_by_its_name(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("ID,Name,Role\n1,Pupil A,student\n2,Adult B,guardian\n")
    assert read_class(path).notes[-1] == "Row 3, “Adult B”, was left out."


def test_the_notes_say_what_was_read(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("Autumn\nB,A,Level\nOne,Pupil (new),easy\nTotal,,\n")
    pupils, notes = read_class(path, ["a", "b"])
    assert pupils == [Pupil("Pupil One", "easy")]
    assert notes == [
        "Names were read from “A” and “B”.",
        "Difficulties were read from “Level”.",
        "Row 1, “Autumn”, was left out.",
        "Row 4, “Total”, was left out.",
        "The remark beside “Pupil One” was left out.",
    ]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("mac-roman", ["Élève Première", "Élève Deuxième", "Schüler Fünf"]),
        ("cp1250", ["Uczeń Piąty", "Uczeń Dziewiąty", "Uczennica Siódma Młodsza"]),
        ("cp1251", ["Ученик Первый", "Ученица Вторая", "Ученик Третий"]),
    ],
)
def test_older_encodings_are_read_and_shown(tmp_path, encoding, names):
    path = tmp_path / "class.csv"
    path.write_bytes("\r".join(["Name", *names]).encode(encoding))
    pupils, notes = read_class(path)
    assert pupils == list(map(Pupil, names))
    assert ", ".join(names) in notes[-1] and "CSV UTF-8" in notes[-1]
    path.write_text("\n".join(["Name", *names]), encoding="utf-8")
    assert len(read_class(path).notes) == 1
