"""Every kind of decision and of order, reached by tapping. Each tap is a double one, and must count once."""

import json
from random import Random
from typing import NamedTuple, get_args

import pytest
from playwright.sync_api import expect

from rules.decisions import Decision
from rules.engine import legal_orders
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from rules.odds import combat_for
from rules.orders import Attack, Order, Strike
from rules.preview import odds_of
from tests.games.web.browsing import orders_after
from tests.games.web.hands import DoubleTapper
from tests.rules.support import as_json, random_play, random_position
from tests.support.games import start_game

pytestmark = pytest.mark.services

A, B, C = "Your ship A", "Your ship B", "Your ship C"
END = ("End turn", "End it anyway")
GAMBITS = "nomadic ingenious eager relocation reorganization sabotage"


class Click(NamedTuple):
    """In a decision, these buttons give this order."""

    decision: str
    buttons: tuple[str, ...]
    order: str


def acting(order, *buttons):
    return Click("action", buttons, order)


SCENES = {
    "plain actions": (
        {"red": {"ships": "A3@d5 B5@f4 C4@-", "cards": "eager"}},
        acting("move B f5", B, "Move to f5"),
        acting("deploy C b1", "Ship C", "Deploy to b1"),
        acting("construct e5", "Construct a cube on e5"),
        acting("end", "End turn"),
        Click("card", ("Refresh the market", "Refresh it"), "refresh"),
    ),
    "abilities": (
        {"red": {"ships": "A2@d4 B3@c4 C4@a1 D6@i1"}},
        acting("transport A B to f4 drop g4", A, "Transport", "Carry ship B", "Fly to f4", "Drop on g4"),
        acting("warp B C", B, "Warp", "Swap with ship C"),
        acting("modify C 5", C, "Modify to 5"),
        acting("reconfigure D free", "Your ship D", "Free reconfigure"),
        acting("reconfigure A", A, "Reconfigure"),
        acting("research", "Research"),
    ),
    "cards that trade": (
        {"red": {"ships": "A3@d4", "cards": "cerebral tyrannical flexible", "dominance": 3}},
        acting("cerebral", "Use Cerebral"),
        acting("tyrannical", "Use Tyrannical"),
        acting("flexible A 4", A, "Flexible: turn to 4"),
    ),
    "cards that move": (
        {"red": {"ships": "A3@b1 B2@d4 C4@c4", "cards": "nomadic curious tactical"}},
        acting("nomadic A e1", A, "Use Nomadic", "Jump to e1"),
        acting("move A g1 using curious", A, "Use Curious", "Move to g1"),
        acting(
            "transport B C to e4 drop f4 using tactical",
            *(B, "Use Tactical", "Transport", "Carry ship C", "Fly to e4", "Drop on f4"),
        ),
    ),
    "clever": (
        {"red": {"ships": "A3@b1", "cards": "resourceful clever"}},
        acting("resourceful A", A, "Resourceful"),
        Click("choose", ("5",), "choose 5"),
    ),
    "a won attack": (
        {"red": {"ships": "A3@c3 B1@a1", "dominance": 5}, "blue": {"ships": "A6@d4 B6@a2"}, "dice": [1, 6, 2, 1, 6]},
        acting("attack A d4 from c4", A, "Attack blue ship A, a 6, on d4: 92%", "Attack from c4 · 92%"),
        Click("advance", ("Advance to d4",), "advance"),
        Click("infamy", ("Place the cube on e5",), "infamy e5"),
        acting("strike B a2", B, "Attack blue ship B", "Strike"),
        Click("advance", ("Stay on a1",), "retreat"),
    ),
    "a contested attack": (
        {
            "red": {"ships": "A3@c4", "cards": "tactical relentless"},
            "blue": {"ships": "A3@d4", "cards": "dangerous cruel"},
            "dice": [6, 1, 1],
        },
        acting("attack A d4 from c4 using tactical", A, "Use Tactical", "Attack blue", "Attack from c4"),
        Click("dangerous", ("Decline",), "decline"),
        Click("reroll", ("Use Relentless",), "use relentless"),
        Click("reroll", ("Use Cruel",), "use cruel"),
    ),
    "dangerous and scrappy": (
        {"red": {"ships": "A3@c4", "cards": "scrappy"}, "blue": {"ships": "A3@d4", "cards": "dangerous"}},
        acting("attack A d4 from c4", A, "Attack blue", "Attack from c4"),
        Click("dangerous", ("Use Dangerous",), "use dangerous"),
        Click("reroll", ("Use Scrappy",), "use scrappy"),
    ),
    "a full hand": (
        {"red": {"research": 6, "cards": "agile cruel warlike"}, "market": GAMBITS},
        acting("end", *END),
        Click("card", ("Eager", "Cruel", "Take Eager, drop Cruel"), "take eager drop cruel"),
    ),
    "sabotage": (
        {"red": {"research": 6}, "blue": {"cards": "agile cruel"}, "market": GAMBITS},
        acting("end", *END),
        Click("card", ("Sabotage", "Take Sabotage"), "take sabotage"),
        Click("discard", ("Cruel", "Discard Cruel"), "discard cruel"),
    ),
    "relocation": (
        {"red": {"research": 6}, "market": GAMBITS},
        acting("end", *END),
        Click("card", ("Relocation", "Take Relocation"), "take relocation"),
        Click("relocate", ("Move a cube from h8", "Move it to e5"), "relocate blue h8 e5"),
    ),
    "reorganization": (
        {"red": {"ships": "A3@c4 B2@d4 C1@-", "research": 6}, "market": GAMBITS},
        acting("end", *END),
        Click("card", ("Reorganization", "Take Reorganization"), "take reorganization"),
        Click("reorganize", ("Lift ship C", "Lift ship A", "Lift and roll A, C"), "reorganize A C"),
        Click("place", ("Ship C", "Place on a2"), "place C a2"),
        Click("place", ("Ship A", "Leave in the scrapyard"), "place A scrapyard"),
    ),
}
SET_UP = (
    Click("fleet", ("Re-roll all three",), "reroll"),
    Click("fleet", ("Keep this fleet",), "keep"),
    Click("home", ("Make h8 your home",), "home h8"),
)


def click_through(visit, game_id, clicks, **players):
    hand, pages = DoubleTapper(visit), {}
    for decision, buttons, order in clicks:
        game = players["red"].game(game_id)
        color = game["waiting"]["player"]
        assert game["waiting"]["decision"] == decision
        if color not in pages:
            pages[color] = hand.open(f"/games/{game_id}", players[color])
        expect(pages[color].locator("main")).to_have_attribute("data-version", str(game["version"]))
        for name in buttons:
            hand.tap(pages[color], name)
        assert orders_after(players["red"], game_id, game["version"]) == [order]


@pytest.mark.parametrize("name", SCENES)
def test_orders_are_given_by_clicking(name, visit, backstage, red, blue):
    case, *clicks = SCENES[name]
    for player in (red, blue):
        player.ok("PATCH", "/me", {"standing_orders": {"rerolls": "ask"}})
    game_id = start_game(red, blue)
    backstage.stage(game_id, **case)
    click_through(visit, game_id, clicks, red=red, blue=blue)


def test_the_set_up_is_played_by_clicking(visit, red, blue):
    click_through(visit, start_game(red, blue), SET_UP, red=red, blue=blue)


def test_the_scenes_hold_every_kind_of_decision_and_of_order():
    clicks = [*SET_UP, *(click for _, *clicks in SCENES.values() for click in clicks)]
    assert {click.decision for click in clicks} == {kind.__struct_config__.tag for kind in get_args(Decision)}
    assert {type(read_order(click.order)) for click in clicks} == set(get_args(Order))


# Walks every offer as the console would, and gives the orders that it reaches and the squares that are offered twice.
WALK = """async (scenes) => {
  const { follow, routesOf } = await import("/static/web/js/play/routes.js");
  return JSON.parse(scenes).map((scene) => {
    const reached = new Set(), clashes = [];
    const walk = (routes, taken) => {
      const { order, offered } = follow(routes, taken);
      if (order) return reached.add(order);
      const squares = offered.map((tap) => tap.square).filter(Boolean);
      clashes.push(...squares.filter((square, index) => squares.indexOf(square) !== index));
      for (const tap of offered) walk(routes.filter(({ taps }) => taps[taken.length].key === tap.key), [...taken, tap]);
    };
    walk(routesOf(scene), []);
    return { reached: [...reached].sort(), clashes };
  });
}"""


def test_every_legal_order_has_taps_of_its_own_in_random_games(visit):
    random = Random(6)
    scenes = [_scene(position) for _ in range(25) for position, _ in random_play(random_position(random), random, 20)]
    walked = visit("/").evaluate(WALK, json.dumps(scenes))
    assert walked == [{"reached": sorted(scene["orders"]), "clashes": []} for scene in scenes]


def _scene(position):
    actions = legal_orders(position)
    attacks = [
        {"order": write_order(order), "odds": odds_of(position, combat_for(position, order))}
        for order in actions
        if isinstance(order, Attack | Strike)
    ]
    legal = {"orders": [write_order(order) for order in actions], "actions": actions, "attacks": attacks}
    return as_json(legal | {"position": position, "waiting": position.waiting})
