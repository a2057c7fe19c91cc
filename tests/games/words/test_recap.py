import pytest

from games.words import recap
from games.words.quiet_cards import with_quiet_cards
from games.words.story import tell_events
from rules import events
from rules.cards import COMMANDS
from rules.notation.reading import read_order
from rules.review.turns import replayed
from tests.rules.support import table


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (events.CubePlaced("red", "e2", "construct", 2), "You placed a cube on e2."),
        (
            events.CubePlaced("red", "e2", "infamy", 2),
            "You placed a cube on e2 (the reward for dominance 6, which needs no ship there).",
        ),
        (events.TieRolled("red", 2), "You rolled 2 to break the tie for first player."),
        (events.CardTaken("red", "sabotage"), "You took Sabotage (which makes each rival discard a card)."),
    ],
)
def test_a_recap_gives_a_cause_that_the_board_does_not_show(event, told):
    assert recap([event], {}, "red") == [told]


@pytest.mark.parametrize(
    ("taken", "ending"),
    [
        ([events.CardTaken("red", "cruel")], "discarded Agile."),
        ([events.CardTaken("blue", "sabotage")], "discarded Agile (forced by Sabotage)."),
        ([], "discarded Agile (forced by Sabotage)."),
    ],
)
def test_a_discard_that_makes_room_for_no_card_is_put_down_to_sabotage(taken, ending):
    happened = [*taken, events.CardDiscarded("red", "agile")]
    assert recap(happened, {}, "red")[-1].endswith(ending)
    assert tell_events(happened, {})[-1].endswith(ending)


FIGHT = "attack A d4"
# For each card: who holds it, red's ships, the orders, the dice, and what a recap then says.
AT_WORK = {
    "agile": ("red", "A1@a1", "move A c1", [], "moved A to c1 (using Agile)"),
    "arrogant": ("blue", "A1@-", "end", [], "Blue gained an action from Arrogant"),
    "brilliant": ("blue", "A1@a1", "end", [], "Blue raised research to 3 with Brilliant"),
    "cerebral": ("red", "A1@a1", "cerebral", [], "used Cerebral"),
    "clever": ("red", "A1@a1", "reconfigure A; choose 4", [], "made A a 4 (using Clever)"),
    "conformist": ("blue", "A1@a1", "end", [], "Blue gained an action from Conformist"),
    "cruel": ("red", "A3@d3", f"{FIGHT}; use cruel", [3, 1, 6, 1], "(6 to 10; using Cruel)"),
    "cunning": ("red", "A3@a1 B1@c1", "warp A B; warp A B", [], "and swapped A with B (using Cunning)"),
    "curious": ("red", "A1@a1", "move A b1 using curious", [], "moved A to b1 (using Curious)"),
    "dangerous": ("blue", "A3@d3", f"{FIGHT}; use dangerous", [1, 1], "(Dangerous scrapped both)."),
    "eager": ("red", "A1@-", "deploy A b1", [], "deployed A on b1 (using Eager)"),
    "energetic": ("red", "A1@a1", "move A b1; move A c1", [], "to b1 and moved A to c1 (using Energetic)"),
    "ferocious": ("blue", "A3@d3", FIGHT, [2, 1], "but lost (5 to 4; against Ferocious)"),
    "flexible": ("red", "A1@a1", "flexible A 2", [], "made A a 2 (using Flexible)"),
    "ingenious": ("red", "A4@e4 B4@f4", "construct e5", [], "placed a cube on e5 (using Ingenious)"),
    "intelligent": ("red", "A4@e4 B5@f5", "construct e5", [], "placed a cube on e5 (using Intelligent)"),
    "nomadic": ("red", "A1@b1", "nomadic A e1", [], "moved A to e1 (using Nomadic)"),
    "plundering": ("red", "A3@d3", FIGHT, [1, 6, 1], "raised research to 6 with Plundering"),
    "precocious": ("red", "A1@a1", "end; take nomadic", [], "took Nomadic (using Precocious)"),
    "rational": ("blue", "A3@d3", FIGHT, [6], "(9 to 7; against Rational)"),
    "ravenous": ("red", "A3@d3", FIGHT, [1, 6, 1], "(4 to 10; using Ravenous)"),
    "relentless": ("red", "A3@d3", f"{FIGHT}; use relentless", [6, 1, 1, 1], "(4 to 5; using Relentless)"),
    "resourceful": ("red", "A1@a1", "resourceful A", [2], "to the scrapyard (using Resourceful), gained an action"),
    "righteous": ("blue", "A3@d3", FIGHT, [1, 6, 1], "(4 to 10; against Righteous)"),
    "scrappy": ("red", "A1@a1", "reconfigure A; use scrappy", [2, 3], "rolled a 3 for A (using Scrappy)"),
    "stealthy": ("red", "A1@-", "deploy A a9", [], "deployed A on a9 (using Stealthy)"),
    "strategic": ("red", "A3@d3 B1@e3", FIGHT, [3, 1, 1], "(4 to 5; using Strategic)"),
    "stubborn": ("blue", "A3@d3", FIGHT, [6, 1, 1], "but lost (9 to 5) and had A destroyed by Stubborn"),
    "tactical": ("red", "A1@a1", "move A b1 using tactical", [], "moved A to b1 (using Tactical)"),
    "tyrannical": ("red", "A1@a1", "tyrannical", [], "used Tyrannical"),
    "warlike": ("red", "A3@d3", FIGHT, [1, 6, 1], "gained an action from Warlike"),
}


def recap_of(cards, holder, ships, orders, dice, **brevity):
    players = {"red": {"ships": ships, "research": 4}, "blue": {"ships": "A4@d4 B4@i9"}}
    players[holder] |= {"cards": cards, "dominance": 2}
    market = (
        "nomadic ingenious intelligent"
        if "precocious" in cards
        else " ".join(sorted({*COMMANDS} - {*cards.split()})[:3])
    )
    at = table(dice, ["agile"], market=f"{market} aggression expansion momentum", **players)
    start = at.position
    steps = [at.play(read_order(order)) for order in orders.split("; ")]
    happened = [event for each in replayed(start, steps) for event in with_quiet_cards(each)]
    return " ".join(recap(happened, {}, **brevity))


@pytest.mark.parametrize("card", COMMANDS)
def test_a_recap_names_every_card_that_was_at_work(card):
    *case, told = AT_WORK[card]
    assert told in recap_of(card, *case)


def test_a_card_that_made_no_difference_is_not_named():
    told = recap_of("agile stealthy energetic", "red", "A1@a1 B1@-", "move A a2; deploy B b1", [])
    assert told == "Red moved A to a2 and deployed B on b1."


def test_of_two_cards_that_would_each_have_done_one_is_named():
    told = recap_of("ingenious intelligent", "red", "A4@e4 B3@f5 C1@f4", "construct e5", [])
    assert told == "Red placed a cube on e5 (using Intelligent)."


def test_a_terse_recap_keeps_what_a_card_made_possible_unless_it_is_to_name_none():
    case = ("stealthy", "red", "A1@- B1@a1", "move B b1; deploy A a9", [])
    assert recap_of(*case, terse=True) == "Red deployed A on a9 (using Stealthy)."
    assert recap_of(*case, terse=True, with_cards=False) == ""
