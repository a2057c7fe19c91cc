import re
from io import BytesIO
from itertools import combinations
from string import ascii_lowercase, digits
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat
from resvg_py import svg_to_bytes

from games.picture import SEAT_COLORS, board_png, board_svg, map_svg, png, seat_mark_svg
from games.picture.glyphs import lettering
from games.picture.marks import MOST_MARKS, trails
from games.picture.pieces import ship_figure
from games.picture.png import LONGEST_SIDE
from games.picture.svg import NAMESPACE, centre
from rules.chance import ScriptedChance
from rules.engine import new_game
from rules.events import ShipMoved
from rules.maps import MAPS
from rules.names import COLORS, FACES, LETTERS
from rules.position import Ship
from rules.squares import squares_of
from tests.games.picture.positions import LARGEST, events_of, played, position, random_games

DUEL = ([(3, "b1"), (5, "d5")], [(4, "e1")])


def having(svg, attribute):
    return [node.attrib for node in ElementTree.fromstring(svg).iter() if attribute in node.attrib]


def marks(table):
    return sorted(node["data-mark"] for node in having(board_svg(table.position, events_of(table)), "data-mark"))


def rendered(markup):
    """The 40 units around the centre of a1."""
    svg = f'<svg xmlns="{NAMESPACE}" viewBox="0 0 40 40" stroke-linecap="round">{markup}</svg>'
    return Image.open(BytesIO(svg_to_bytes(svg_string=svg, width=120, skip_system_fonts=True)))


def colors_near(state, point, reach):
    """How many pixels of each colour the PNG has around a point of the drawing."""
    image = Image.open(BytesIO(board_png(state))).convert("RGBA").convert("RGB")
    left, top, width, _ = map(float, ElementTree.fromstring(board_svg(state)).get("viewBox").split())
    x, y, scale = point.real - left, point.imag - top, image.width / width
    crop = image.crop([round(edge * scale) for edge in (x - reach, y - reach, x + reach, y + reach)])
    return {color: count for count, color in crop.getcolors(10_000)}


def test_ships_and_cubes_are_drawn_where_they_stand_all_through_a_game():
    for table in random_games():
        for index in range(0, len(table.moments), 40):
            state = table.moments[index].position
            svg = board_svg(state, [event for moment in table.moments[: index + 1] for event in moment.step.events])
            drawn = having(svg, "data-ship")
            assert [(s["data-player"], s["data-ship"], s["data-at"], int(s["data-number"])) for s in drawn] == [
                (each.color, ship.id, ship.at, ship.number) for each in state.players for ship in each.ships if ship.at
            ]
            assert sorted(cube["data-cube"] for cube in having(svg, "data-cube")) == sorted(
                each.color for each in state.players for _ in each.cubes
            )


def test_the_top_layer_has_one_target_for_each_square_and_none_for_gaps():
    state = position([], [], rows="8* 0 8/9 . 10/8 7 8*")
    targets = [node.attrib for node in ElementTree.fromstring(board_svg(state))[-1]]
    assert sorted(each["data-square"] for each in targets) == sorted(
        [*squares_of(state.board.open), *state.board.planets]
    )
    assert {each["data-planet"] for each in targets if "data-planet" in each} == set(state.board.planets)
    assert {"data-square": "c1", "x": "80", "y": "0", "width": "40", "height": "40"} in targets


def test_nothing_needs_a_style_a_font_or_an_id():
    table = played(position(*DUEL), "attack A e1 from d1", dice=[1, 6, 2])
    for svg in (board_svg(table.position, events_of(table)), map_svg(LARGEST), seat_mark_svg("green")):
        for node in ElementTree.fromstring(svg).iter():
            assert node.tag.removeprefix(f"{{{NAMESPACE}}}") in {"svg", "title", "g", "path", "rect", "circle"}
            assert not {"style", "id", "class", "href"} & set(node.attrib)


@pytest.mark.parametrize("name", MAPS)
def test_a_map_marks_a_starting_planet_for_each_player(name):
    assert len(having(map_svg(MAPS[name].rows), "data-home")) == MAPS[name].players


def test_starting_planets_are_marked_until_they_are_taken():
    start, _ = new_game(MAPS["alpha-sector"].rows, 5, ScriptedChance([1, 1, 1, 2, 2, 2]))
    moments = played(start, "keep; keep; home b2; home h8").moments
    assert [len(having(board_svg(moment.position), "data-home")) for moment in moments] == [2, 2, 1, 0]


def test_a_won_attack_leaves_one_arrow_a_clash_and_a_wreck():
    table = played(position(*DUEL), "attack A e1 from d1; advance", dice=[1, 6, 2])
    assert marks(table) == ["combat", "destroyed", "move"]


def test_an_open_combat_is_marked_with_no_recent_events():
    state = played(position(*DUEL, cards=((), ("dangerous",))), "attack A e1 from d1").position
    assert [node["data-mark"] for node in having(board_svg(state), "data-mark")] == ["fighting", "fighting", "combat"]


def test_a_new_cube_is_marked():
    assert marks(played(position([(3, "e4"), (5, "d5")], []), "construct e5")) == ["cube"]


def test_undone_orders_leave_no_mark_and_those_before_a_roll_keep_theirs():
    table = played(position(*DUEL), "move A c1; reconfigure A; move B d6; undo", dice=[1])
    assert marks(table) == ["move"]


def test_a_long_absence_does_not_bury_the_board_in_arrows():
    recent = [ShipMoved("red", "A", "a1", "b1", "move")] * 500
    assert len(having(board_svg(position(*DUEL), recent), "data-mark")) == MOST_MARKS


def test_every_glyph_is_drawn_and_no_two_are_alike():
    glyphs = [*ascii_lowercase[:24], *LETTERS, *digits]
    images = [rendered(lettering(glyph, 20 + 20j, 20, "#000")) for glyph in glyphs]
    assert all(image.getbbox()[3] - image.getbbox()[1] >= 42 for image in images)
    assert len({image.tobytes() for image in images}) == len(glyphs)


def test_every_ship_looks_different_from_every_other():
    ships = [(color, Ship(letter, number, "a1")) for color in COLORS for letter in LETTERS for number in FACES]
    assert len({rendered(ship_figure(color, ship, "a1").svg()).tobytes() for color, ship in ships}) == len(ships)


def test_seats_differ_in_outline_alone():
    outlines = [
        rendered(ship_figure(color, Ship("A", 1, "a1"), "a1").svg()).getchannel("A").tobytes() for color in COLORS
    ]
    for one, other in combinations(outlines, 2):
        assert sum(abs(a - b) > 128 for a, b in zip(one, other, strict=True)) > 400


@pytest.mark.parametrize(
    ("point", "reach", "color"),
    [
        pytest.param(centre("e5"), 7, "#0b1020", id="a planet's number"),
        pytest.param(centre("b1") + 13 - 12.5j, 4, "#0b1020", id="a ship's letter"),
        pytest.param(centre("b1"), 8, "#ffffff", id="pips"),
        pytest.param(centre("b1"), 8, SEAT_COLORS["red"], id="a hull"),
        pytest.param(20 - 12j, 8, "#b4c0e4", id="a column's letter"),
        pytest.param(-12 + 60j, 8, "#b4c0e4", id="a row's number"),
    ],
)
def test_the_png_shows(point, reach, color):
    assert colors_near(position(*DUEL), point, reach).get(ImageColor.getrgb(color), 0) >= 20


@pytest.mark.parametrize("to", ["i4", "i9", "f9", "a9", "a4", "a1", "f1", "i1"])
def test_an_arrow_points_where_the_ship_went(to):
    """The head ends 17 units short of the square's centre."""
    scene = position(*DUEL)
    plain, marked = (
        Image.open(BytesIO(board_png(scene, moves))) for moves in ([], [ShipMoved("red", "A", "f4", to, "move")])
    )
    zoom, margin = png._scale_of(scene.board)
    changed = ImageChops.difference(plain.convert("RGBA"), marked.convert("RGBA")).convert("RGB")
    for square, reach in (("f4", 4), (to, 22)):
        middle, side = centre(square) * zoom + margin * (1 + 1j), reach * zoom
        assert changed.crop((middle.real - side, middle.imag - side, middle.real + side, middle.imag + side)).getbbox()


@pytest.mark.parametrize("to", ["b1", "c1", "d1", "u1", "b2", "b3", "b9", "d2", "i4", "u9", "b21"])
def test_no_arrow_is_cut_off_at_its_reach(to):
    (arrow,) = trails(position(*DUEL), [ShipMoved("red", "A", "a1", to, "move")])
    as_it_is, with_room = (png._sprite(arrow.shape._replace(reach=arrow.shape.reach + more), 1) for more in (0, 10))
    assert (as_it_is.size, as_it_is.left, as_it_is.top) == (with_room.size, with_room.left, with_room.top)


def test_the_png_is_sharp_on_a_small_map_and_bounded_on_the_largest():
    small, large = (board_png(position(*DUEL, rows=rows)) for rows in (MAPS["alpha-sector"].rows, LARGEST))
    assert Image.open(BytesIO(small)).width >= 720
    assert max(Image.open(BytesIO(large)).size) <= LONGEST_SIDE
    assert len(small) < 100_000
    assert len(large) < 400_000


@pytest.mark.parametrize("game", range(5))
def test_the_png_is_the_svg_but_for_its_palette(game):
    """A turned arrow's edge is smoothed a little differently. A figure that is a pixel out differs by about 200."""
    for last in (1, 90, 180):
        moments = random_games()[game].moments[: last + 1]
        scene = moments[-1].position, [event for moment in moments for event in moment.step.events]
        image = Image.open(BytesIO(board_png(*scene))).convert("RGBA")
        layers = re.sub(r"^<svg[^>]*>|</svg>$", "", board_svg(*scene))
        truth = png._whole(scene[0].board, layers)
        on_grey = [Image.alpha_composite(Image.new("RGBA", each.size, "grey"), each) for each in (image, truth)]
        difference = ImageStat.Stat(ImageChops.difference(*on_grey))
        assert max(difference.rms) < 3
        assert max(most for _, most in difference.extrema) < 80


def test_the_caches_stay_within_their_bytes_however_many_maps_are_drawn():
    for tile in "789":
        board_png(position(*DUEL, rows=LARGEST.replace("0 7", f"0 {tile}")))
    assert 0 < sum(len(each.tobytes()) for each in png._empty_map.cache.values()) <= png.BYTES_OF_MAPS
