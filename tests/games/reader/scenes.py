"""A position at each kind of decision, and tables of wordings to read in them.

In a table, `/` is a line break and `||` stands between readings. After `=>` come the orders that are exact, after `?>`
those that are asked about, and after `!>` those that the rules refuse. `~>` is anything that plays nothing.
"""

import re

from benchmarks.replies.labels import means_the_same
from games.reader import Scene, read
from rules.chance import ScriptedChance
from rules.engine import apply, new_game
from rules.notation.reading import read_order
from tests.rules.support import MAP, position


def after(start, orders, dice=(), draws=()):
    chance = ScriptedChance(dice, draws)
    for order in orders.split("; "):
        start = apply(start, read_order(order), chance).position
    return start


def turn(card="flexible", **red):
    return position(
        red={"ships": "A3@d2 B5@f3 C6@b4", "cubes": "b2"} | red,
        blue={"ships": "A4@d4 B2@h7 C1@g2"},
        market=f"{card} agile rational aggression expansion momentum",
    )


FLEET = new_game(MAP, 5, ScriptedChance([1, 3, 5, 6, 6, 4] * 3))[0]
HOME = after(FLEET, "keep; keep")
PLACE = after(HOME, "home b2; home h8")
BUILT = "move B e3; construct e2; end"
SCENES = {
    "fleet": FLEET,
    "home": HOME,
    "place": PLACE,
    "action": turn(ships="A3@d2 B4@f3 C6@b4"),
    "fast": turn(),
    "twins": turn(ships="A5@d2 B5@f3 C6@-"),
    "carrier": turn("brilliant", ships="A2@a4 B1@b4 C1@d3", cards="flexible curious cerebral", dominance=2),
    "advance": after(turn(), "attack A d4 from d3", [1, 6, 2]),
    "reroll": after(turn(cards="cruel"), "attack A d4 from d3", [6, 1]),
    "choose": after(turn(cards="clever"), "reconfigure A"),
    "infamy": after(turn(dominance=5), "attack A d4 from d3; advance", [1, 6, 2]),
    "card": after(turn(ships="A3@d2 B4@f3"), BUILT),
    "full hand": after(turn(ships="A3@d2 B4@f3", cards="eager warlike stubborn"), BUILT),
    "dangerous": after(position(red={"ships": "A3@d3"}, blue={"ships": "A4@d4", "cards": "dangerous"}), "attack A d4"),
    **{
        card: after(
            position(
                red={"ships": "A3@d2 B4@f3 C6@b4"},
                blue={"cards": "agile cruel"},
                market=f"eager warlike stubborn {card} expansion momentum",
            ),
            f"{BUILT}; take {card}",
            draws=["aggression"],
        )
        for card in ("sabotage", "relocation", "reorganization")
    },
}
CHOICES = ("move B e3\nconstruct e2\nend", "attack A d4 from d3\nif won: advance\notherwise: research\nend", "research")
FIRST, SECOND = (choice.replace("\n", " / ") for choice in CHOICES[:2])


def scene_at(start, **more):
    start = SCENES[start] if isinstance(start, str) else start
    return Scene(start, start.waiting.player, names={"red": "Ann", "blue": "Bob"}, **more)


def cases(table):
    return [re.split(r" ([=?~!]>) ?", line.strip()) for line in table.strip().splitlines()]


def is_played(found):
    return found.is_exact and bool(found.orders) and not found.refusal


def check(scene, text, arrow, expected):
    found = read(text.replace(" / ", "\n"), scene)
    if arrow == "~>":
        assert not is_played(found), found
        return
    outcome = "!>" if found.refusal else "=>" if found.is_exact else "?>"
    wanted = expected.replace(" / ", "\n").split(" || ")
    assert (outcome, len(found.orders)) == (arrow, len(wanted)), found
    for one, other in zip(found.orders, wanted, strict=True):
        assert one == other or (arrow != "!>" and means_the_same(scene.position, one, other)), found
