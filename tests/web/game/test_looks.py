"""What is on the screen: frogs, targets, the view, and both lights."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

import frogviz
from frogviz.style import Style
from frogviz.style.themes import DARK, POND, PRINT
from frogviz.web import game
from frogviz.web.game.playable import prepare_games
from tests.web.game.player import PHONE, Player, core, share_of

RED, GREEN = POND.left.body, POND.right.body


def teams_seen(player, places):
    return "".join(
        "R" if player.shows(at, RED) else "G" if player.shows(at, GREEN) else "_" for at in places
    )


@pytest.mark.parametrize(
    "motion", [pytest.param("reduce", marks=pytest.mark.essential), "no-preference"]
)
@pytest.mark.slow
def test_frogs_are_drawn_where_they_sit(play, motion):
    player = play("swap 2", device={"reduced_motion": motion})
    assert teams_seen(player, range(1, 6)) == "RR_GG"
    player.tap(4, 2)
    player.page.wait_for_function("!document.getAnimations().some((a) => a.playState == 'running')")
    assert teams_seen(player, range(1, 6)) == "R_GRG"


def test_a_stack_is_drawn_with_its_toad_and_queen(play):
    player = play("stack 4 target 2 top 3")
    player.tap(3, 2)
    pond = player.part(".board").screenshot()
    assert player.shows(2, POND.toad.body) and not player.shows(3, POND.queen.body)
    assert share_of(pond, POND.queen.body) > 0.003


def test_the_goal_is_pictured(play):
    goal = play("swap 3").part(".goal svg")
    box = goal.bounding_box()
    left = goal.page.screenshot(clip=box | {"width": box["width"] / 2})
    assert share_of(left, GREEN) > 0.02 and share_of(left, RED) == 0
    assert share_of(goal.screenshot(), RED) > 0.01


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_game_takes_the_styles_accent_and_carries_its_typeface(play, scheme):
    style = Style(accent="#7a1fa2")
    player = play("stack 2", "stack 3", style=style, device={"color_scheme": scheme})
    player.tap(1, 2)
    accent = style.coloured("dark" if scheme == "dark" else "pond").accent
    assert share_of(player.part(".next").screenshot(), accent) > 0.5
    loaded = "document.fonts.ready.then((all) => [...all].map((f) => [f.family, f.status]))"
    assert player.page.evaluate(loaded) == [["Lexend", "loaded"]]


def test_without_javascript_the_start_and_the_rules_show(play):
    player = play("swap 3", device={"java_script_enabled": False})
    pond = player.part(".board").screenshot()
    assert share_of(pond, RED) > 0.02 and share_of(pond, GREEN) > 0.02
    expect(player.root.get_by_text("A frog may slide")).to_be_visible()
    assert player.part("button:visible").count() == 0


@pytest.mark.parametrize(("theme", "seen"), [(None, DARK), ("pond", POND), ("print", PRINT)])
def test_dark_mode_is_followed_unless_a_theme_is_given(play, theme, seen):
    player = play("swap 2", style=Style(theme=theme), device={"color_scheme": "dark"})
    assert player.shows(1, seen.left.body)
    assert share_of(player.page.screenshot(), seen.panel) > 0.1


@pytest.mark.parametrize(
    "name", ["stack 20", "swap 10", "grid 5", "fore-and-aft", "swap 3", "ring 9"]
)
def test_every_target_on_a_phone_is_44_pixels(play, name):
    player = play(name, device=PHONE)
    sides = player.part("button:visible").evaluate_all(
        "(all) => all.map((button) => Math.min(button.offsetWidth, button.offsetHeight))"
    )
    assert len(sides) > 10 and min(sides) >= 44
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(("name", "side"), [("swap 3 gaps 2", 42), ("stack 9", 37)])
def test_a_board_that_nearly_fits_shrinks_and_does_not_scroll(play, name, side):
    player = play(name, device=PHONE)
    expect(player.part(".scrollers")).to_be_hidden()
    for pad in player.part("[data-place]").all():
        expect(pad).to_be_in_viewport(ratio=1)
        assert pad.bounding_box()["width"] == pytest.approx(side, abs=1)


@pytest.mark.parametrize("name", ["grid 5", "ring 9"])
def test_a_phone_on_its_side_shows_a_tall_board_whole(play, name):
    player = play(name, device=PHONE | {"viewport": {"width": 740, "height": 360}})
    for part in player.part("[data-place], .message, [data-do=undo]").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    for pad in player.part("[data-place]").all():
        pad.click(trial=True)
    assert player.page.evaluate("scrollY") == 0


def test_the_view_follows_the_play_and_shows_that_there_is_more(play):
    player = play("swap 10", device=PHONE)
    left, right = player.part(".more").all()
    for part in player.pad(11), left, right, player.part(".overview"):
        expect(part).to_be_in_viewport(ratio=1)
    player.unfold("solution")
    for move in frogviz.swap(10).solve().moves[:55]:
        player.part("[data-do=step]").dispatch_event("click")
        for place in move:
            assert 22 <= player.middle(place)[0] <= 360 - 22
    player.press("reset")
    right.click()
    right.click()
    expect(player.pad(21)).to_be_in_viewport(ratio=0.9)
    expect(right).to_be_hidden()


def test_on_a_tall_board_the_reason_and_the_keyboards_pad_stay_in_view(play):
    player = play("lattice 12x2", device=PHONE)
    player.tap(1, 4)
    expect(player.part("[data-tone=wrong] .message")).to_be_in_viewport(ratio=1)
    player.page.keyboard.press("End")
    expect(player.pad(24)).to_be_in_viewport(ratio=1)


def test_a_landing_out_of_view_lights_the_arrow_that_leads_to_it(play):
    player = play("row 9000000001", device=PHONE)
    player.tap(1)
    player.part(".more.beckons").click()
    expect(player.pad(10)).to_be_in_viewport(ratio=0.9)


@pytest.mark.essential
@pytest.mark.slow
def test_a_widget_plays_within_another_page(tab, tmp_path):
    for name, content in game.game_assets().items():
        (tmp_path / name).write_bytes(content)
    head = '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="game.css">'
    widget = game.game_widget(prepare_games([core("swap 2")], Style(), answers=True))
    html = f'{head}<script defer src="game.js"></script>{widget}'
    (tmp_path / "post.html").write_text(html, encoding="utf-8")
    player = Player(tab())
    player.page.goto((tmp_path / "post.html").as_uri())
    player.tap(2)
    assert teams_seen(player, range(1, 6)) == "R_RGG"
    assert player.hint() == "Try 4 to 2."


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_teams_keep_their_own_colours_names_and_letters(play, tmp_path, scheme):
    teams = '[left]\nname = "<i>Lions"\nletter = "L"\ncolour = "#1f5fbf"\n[right]\nname = "Owls"'
    (tmp_path / "style.toml").write_text(teams, encoding="utf-8")
    style = Style.load(tmp_path / "style.toml")
    player = play("swap 2", style=style, device={"color_scheme": scheme})
    assert player.shows(1, style.coloured("dark" if scheme == "dark" else "pond").left.body)
    player.tap(1)
    assert "<i>Lions" in player.message
    player.tap(2, 4)
    assert player.moves == "L O"
    assert frogviz.swap(2).play(player.moves, style=style).moves == ((2, 3), (4, 2))


def test_a_graphs_pads_keep_their_names(play):
    player = play("graph ash-elm elm-oak elm-yew")
    player.root.get_by_role("button", name="Place ash: 1 frog.").click()
    player.root.get_by_role("button", name="Place elm: 1 frog.").click()
    assert player.moves == "ash>elm"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_moon_is_out_only_at_night(play, scheme):
    pond = play("swap 2", device={"color_scheme": scheme}).part(".pond").screenshot()
    assert (share_of(pond, DARK.waterside.moon) > 0) == (scheme == "dark")


def test_the_school_and_its_logo_are_shown(play, tmp_path):
    Image.new("RGB", (600, 600), "#123456").save(tmp_path / "crest.png")
    style = Style(school="<b>Willow", logo=tmp_path / "crest.png")
    header = play("swap 2", style=style).page.locator(".school")
    assert header.inner_text() == "<b>Willow"
    assert share_of(header.screenshot(), "#123456") > 0.1


def test_the_game_speaks_the_styles_language_with_its_plurals(play):
    player = play("stack 2", "stack 3", style=Style(lang="de"))
    assert player.page.get_attribute("html", "lang") == "de"
    player.tap(1, 2)
    assert player.message == "Gelöst in 1 Zug!"
    player.part(".next").click()
    player.tap(1, 2, 3, 2)
    assert player.message == "Gelöst in 2 Zügen!"


@pytest.mark.parametrize("lang", ["de", "es", "fr"])
def test_the_buttons_keep_to_one_line_on_a_phone(play, lang):
    buttons = play("swap 3", style=Style(lang=lang), device=PHONE).part(".controls .button").all()
    assert len(buttons) == 3 and len({button.bounding_box()["y"] for button in buttons}) == 1


def test_a_title_stays_text(play):
    title = '</title><script>"{source}'
    assert play("stack 3", title=title).page.inner_text("h1") == title


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(play, scheme):
    player = play("stack 5", "stack 20", chosen=1, device=PHONE | {"color_scheme": scheme})
    player.tap(1, 2, 2, 3)
    player.unfold("moves")
    results = Axe().run(player.page)
    assert not results.violations_count, results.generate_report()
