"""Answers about fights: how the latest ones were reckoned, and what the next would do to dominance."""

from collections.abc import Sequence

from games.answers.counters import way_to_a_cube
from games.answers.manual import Told
from games.reader.mentions import Mentions
from games.words.phrases import Names, called, whose
from rules.cards import INFAMY, dominance_for_a_kill, dominance_for_a_loss
from rules.decisions import Combatant
from rules.events import CombatEnded, Event
from rules.names import Color
from rules.position import Player, Position

_MOST_FIGHTS = 3
_HOW_IT_IS_DECIDED = "Each total is a ship's number plus its roll. The lower wins, and the attacker wins a tie."


def about_totals(happened: Sequence[Event], asker: Color, names: Names, mentions: Mentions) -> Told | None:
    """Those on a square that was named come first, then those of the players who were, and then the latest."""
    fights = [each for each in reversed(happened) if isinstance(each, CombatEnded) and each.outcome != "dangerous"]
    if not fights:
        return None

    def closeness(fight: CombatEnded) -> tuple[bool, bool]:
        attacker, defender = fight.combat.attacker, fight.combat.defender
        return defender.at in mentions.every_square, {attacker.player, defender.player}.issuperset(mentions.players)

    told = [_reckoning(each, asker, names) for each in sorted(fights, key=closeness, reverse=True)[:_MOST_FIGHTS]]
    return Told("How the fight was reckoned", " ".join([_HOW_IT_IS_DECIDED, *told]))


def _reckoning(fight: CombatEnded, asker: Color, names: Names) -> str:
    def total_of(side: Combatant) -> str:
        bonus = f" − {side.bonus} for cards" if side.bonus else ""
        return f"{whose(side.player, asker, names)} {side.ship} ({side.number} + {side.roll}{bonus} = {side.total})"

    attacker, defender = fight.combat.attacker, fight.combat.defender
    verb = "beat" if fight.outcome == "won" else "lost to"
    return f"On {defender.at}, {total_of(attacker)} attacked and {verb} {total_of(defender)}."


def about_a_kill(position: Position, asker: Color, names: Names, mentions: Mentions) -> Told:
    player = position.player(asker)
    on_squares = [found[0].color for square in mentions.every_square if (found := position.ship_at(square))]
    rivals = [each for each in position.players if each is not player]
    named = [each for each in rivals if each.color in (*mentions.players, *on_squares)]
    after = min(INFAMY, player.dominance + dominance_for_a_kill(player.cards))
    told = [
        f"It would take yours from {player.dominance} to {after}. {way_to_a_cube(after, player.cards)}",
        *(f"{called(each.color, names)}'s {_after_a_loss(each)}." for each in named or rivals),
        f"If you lose a ship, yours {_after_a_loss(player)}. A failed attack changes nobody's.",
    ]
    return Told("What a kill does to dominance", " ".join(told))


def _after_a_loss(player: Player) -> str:
    after = max(1, player.dominance - dominance_for_a_loss(player.cards))
    if after < player.dominance:
        return f"would fall from {player.dominance} to {after}"
    return f"would stay at {after}{', with Righteous' if after > 1 else ''}"
