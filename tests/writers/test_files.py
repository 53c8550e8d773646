"""Files are written together or not at all, and nobody's own work is replaced."""

import io
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
from PIL import Image

import frogviz
from frogviz.files import Unnamed, write_all
from frogviz.writers.signatures import has_signature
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
    return frogviz.diagram("swap 1", title=title).to_bytes(suffix)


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
def test_an_unnamed_file_replaces_only_our_own_unchanged_file(here, suffix):
    path = here / f"f-key.{suffix}"
    for title in "First", "Second":
        write_all([Unnamed(path, sample(suffix, title))])
        assert TITLE_OF[suffix](path) == title
    ours = path.read_bytes()
    for theirs in b"", sample(suffix, "Theirs"), ours.replace(b"e", b"a", 1), ours + b"note" * 20:
        path.write_bytes(theirs)
        with pytest.raises(frogviz.CannotWrite, match=r"f-key.* is in the way"):
            write_all([(here / "f.txt", b"sheet"), Unnamed(path, sample(suffix, "Third"))])
        assert tree(here) == {path.name: theirs}


def test_a_marked_gif_plays_the_same(here):
    gif = frogviz.animation("swap 1", upto=1, width=200).to_bytes("gif")
    write_all([Unnamed(here / "f.gif", gif)])
    ours = (here / "f.gif").read_bytes()
    assert has_signature(ours) and not has_signature(gif)
    for (one, _), (other, _) in zip(frames(ours), frames(gif), strict=True):
        assert (one == other).all()


def test_a_format_without_a_mark_brings_its_own_test(here):
    path = here / "f.csv"
    for _ in range(2):
        write_all([Unnamed(path, b"a,")])
    with pytest.raises(frogviz.CannotWrite):
        write_all([Unnamed(path, b"b,")])
    write_all([Unnamed(path, b"b,", lambda data: data.endswith(b","))])
    assert tree(here) == {"f.csv": b"b,"}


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
    write_all([(here / "sheet", b"old"), (here / "key", b"old")])
    replace = Path.replace

    def held_open(draft, target):
        if target.name == "key":
            raise fault
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises((frogviz.CannotWrite, KeyboardInterrupt)):
        write_all((here / name, b"new") for name in ("sheet", "mat", "key"))
    assert tree(here) == {"sheet": b"old", "key": b"old"}


@pytest.mark.parametrize("folder", ["new/", "week.2/"])
def test_a_folder_gets_the_default_name(cli, here, folder):
    for command in "draw", "animate":
        assert cli(f"{command} swap 1 -o {folder}").code == 0
    assert sorted(tree(here)) == [f"{folder}swap-1.gif", f"{folder}swap-1.svg"]
