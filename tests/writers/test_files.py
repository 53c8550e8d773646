"""Files are written together or not at all, and nobody's own work is replaced."""

import io
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import docx
import pypdf
import pytest
from PIL import Image

import frogviz
from frogviz.files import Destination, write_all
from frogviz.files.atomic import as_bytes
from frogviz.files.signatures import has_signature
from tests.support.commands import tree
from tests.support.decoding import frames


def archive(text):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as file:
        file.writestr("text", text)
    return stream.getvalue()


def sample(suffix, title):
    if suffix == "docx":
        return archive(title)
    return as_bytes(frogviz.diagram("swap 1", view="start", title=title).content(suffix))


def png_title(path):
    Image.open(path).verify()
    return Image.open(path).text["Title"]


TITLE_OF = {
    "svg": lambda path: ElementTree.parse(path).find("{*}title").text,
    "png": png_title,
    "pdf": lambda path: pypdf.PdfReader(path, strict=True).metadata.title,
    "docx": lambda path: zipfile.ZipFile(path).read("text").decode(),
}


@pytest.mark.parametrize("suffix", TITLE_OF)
def test_a_name_of_ours_replaces_only_our_own_unchanged_file(here, suffix):
    path = here / f"f-key.{suffix}"
    for title in "First", "Second":
        write_all([(Destination(path), sample(suffix, title))])
        assert TITLE_OF[suffix](path) == title
    ours = path.read_bytes()
    for theirs in b"", sample(suffix, "Theirs"), ours.replace(b"e", b"a", 1), ours + b"note":
        path.write_bytes(theirs)
        with pytest.raises(frogviz.CannotWrite, match=r"f-key.* is in the way"):
            write_all(
                [
                    (Destination(here / "f.txt", True), b"sheet"),
                    (Destination(path), sample(suffix, "Third")),
                ]
            )
        assert tree(here) == {path.name: theirs}


@pytest.mark.parametrize("suffix", ["gif", "webp", "apng"])
def test_a_signed_animation_plays_the_same(suffix):
    moving = frogviz.animation("swap 1", upto=1, width=200)
    plain, signed = as_bytes(moving.content(suffix)), moving.to_bytes(suffix)
    assert has_signature(signed) and not has_signature(plain)
    for (one, _), (other, _) in zip(frames(signed), frames(plain), strict=True):
        assert (one == other).all()


@pytest.mark.parametrize("suffix", ["html", "svg", "po", "json", "csv", "md"])
@pytest.mark.parametrize(("written", "copied"), [(b"\n", b"\r\n"), (b"\r\n", b"\n")])
def test_other_line_ends_are_no_edit(here, suffix, written, copied):
    path = here / f"f.{suffix}"
    end = written if suffix == "csv" else b"\n"
    write_all([(Destination(path), b'{%b"a": 1%b}' % (end, end))])
    ours = path.read_bytes().replace(end, copied)
    path.write_bytes(ours.replace(b"1", b"2", 1))
    with pytest.raises(frogviz.CannotWrite):
        write_all([(Destination(path), b'{"b": 3}')])
    path.write_bytes(ours)
    write_all([(Destination(path), b'{"b": 3}')])
    assert path.read_bytes().startswith(b'{"b": 3')


def test_a_format_with_no_room_keeps_its_signature_beside_it(here):
    path = here / "f.csv"
    for content in b"a,", b"b,":
        write_all([(Destination(path), content)])
        assert path.read_bytes() == content
    path.write_bytes(b"corrected,")
    with pytest.raises(frogviz.CannotWrite):
        write_all([(Destination(path), b"b,")])
    assert path.read_bytes() == b"corrected,"


CHOSEN_NAMES = {
    "draw swap 1": "swap-1.svg",
    "animate swap 1": "swap-1.gif",
    "compare swap 1..2 -o ./": "comparison.svg",
    "worksheet swap 2 --parts rules": "swap-2-rules.pdf",
    "slides swap 1": "swap-1.pptx",
    "embed swap 1 -o . --view start": "swap-1-start.png",
    "mark swap 1 --answers form.csv -o ./": "form-marks.csv",
    "translate nl": "nl.po",
}


@pytest.mark.slow
@pytest.mark.parametrize(("line", "name"), CHOSEN_NAMES.items())
def test_every_command_keeps_somebodys_work_unless_forced(cli, here, line, name):
    (here / "form.csv").write_text("Name,Answer\nPupil A,G R G\n")
    assert cli(line).code == cli(line).code == 0
    ours = (here / name).read_bytes()
    (here / name).write_bytes(ours[:-60] + b"a teacher's change" + ours[-60:])
    before = tree(here)
    assert re.search(f"{name}.*--force", cli(line).refusal())
    assert tree(here) == before
    assert cli(f"{line} --force").code == 0
    assert (here / name).read_bytes() == ours


def test_an_edited_document_is_kept_even_under_the_users_own_name(cli, here):
    line = "worksheet swap 2 --parts rules -o mine.docx"
    assert cli(line).code == cli(f"{line} --title Again").code == 0
    document = docx.Document(here / "mine.docx")
    document.add_paragraph("Homework")
    document.save(here / "mine.docx")
    before = tree(here)
    assert "--force" in cli(line).refusal()
    assert tree(here) == before
    assert cli(f"{line} --force").code == 0 and tree(here) != before


def test_two_levels_of_one_lesson_get_two_names(cli, here):
    for level in "junior", "middle":
        cli(f"slides swap 1 --level {level}")
    assert sorted(tree(here)) == ["swap-1-junior.pptx", "swap-1.pptx"]


def test_steps_leave_a_photograph_alone(cli, here):
    Image.new("RGB", (4, 4)).save(here / "photo-01.png")
    before = tree(here)
    assert "photo-01.png" in cli("draw swap 1 --view steps -o photo.png").refusal()
    assert tree(here) == before


def test_a_shorter_run_of_steps_removes_only_the_rest_of_the_longer(cli, here):
    cli("draw swap 2 --view steps -o [f].svg")
    cli("draw swap 2 -o [f]-20.svg")
    edited = here / "[f]-07.svg"
    edited.write_bytes(edited.read_bytes().replace(b"<title>", b"<title>My "))
    assert cli("draw swap 1 --view steps -o [f].svg").code == 0
    assert sorted(tree(here)) == [f"[f]-{number:02}.svg" for number in (0, 1, 2, 3, 7, 20)]


@pytest.mark.parametrize("fault", [PermissionError(13, "In use"), KeyboardInterrupt()])
def test_all_are_old_when_the_last_cannot_be_replaced(here, monkeypatch, fault):
    write_all(
        [(Destination(here / "sheet", True), b"old"), (Destination(here / "key", True), b"old")]
    )
    replace = Path.replace

    def held_open(draft, target):
        if target.name == "key":
            raise fault
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises((frogviz.CannotWrite, KeyboardInterrupt)):
        write_all((Destination(here / name, True), b"new") for name in ("sheet", "mat", "key"))
    assert tree(here) == {"sheet": b"old", "key": b"old"}


@pytest.mark.parametrize("folder", ["new/", "week.2/"])
def test_a_folder_gets_the_default_name(cli, here, folder):
    for command in "draw", "animate":
        assert cli(f"{command} swap 1 -o {folder}").code == 0
    assert sorted(tree(here)) == [f"{folder}swap-1.gif", f"{folder}swap-1.svg"]
