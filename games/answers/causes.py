"""Answers about how something came to be: the latest events that a question touches, each with its rule."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from games.answers.manual import Told
from games.reader.angles import Angle
from games.reader.mentions import Mentions
from games.words.phrases import Names, whose, you_or_called
from games.words.story import sabotaged_in
from rules import events
from rules.cards import EFFECTS
from rules.events import Event
from rules.names import Color, Letter, Square
from rules.position import Position
from rules.refusal import capitalized

_MOST_CAUSES = 3
_HEADINGS: dict[Angle, str] = {
    "number": "How the number changed",
    "dominance": "How dominance changed",
    "research": "How research changed",
    "travel": "How the ship got there",
    "arrival": "How the ship got there",
    "cube": "How the cube got there",
}
_MOVES: dict[events.MoveKind, str] = {
    "move": "by its own move, of up to its number of squares",
    "approach": "on its way to an attack",
    "advance": "by advancing after a won attack, which is free",
    "transport": "as a 2 that carried another ship",
    "carried": "as the passenger of a 2",
    "warp": "by a 3's swap, which is free and has any range",
    "nomadic": "with the card Nomadic",
}
_TURNS = {"modify": "by a 4's free ability", "flexible": "with the card Flexible", "clever": "with the card Clever"}
_RESEARCH = {"research": "for an action", "void": "for ships in the Void", "breakthrough": "as it earned a card"}
_CUBES: dict[events.CubeCause, str] = {
    "home": "at set-up, as everyone's first does",
    "construct": "by constructing: the ships then beside it made its number, and were free to leave afterwards",
    "infamy": "for reaching dominance 6, which needs no ship there",
}
_WHAT_IS_FREE = "Everyone has three actions, but abilities and advancing are free, and cards can add more."
_BY_SABOTAGE = "because a rival took Sabotage, which makes everyone else give up a command card"


class _Cause(NamedTuple):
    angle: Angle
    players: set[Color]
    things: set[object]
    """Its ship's letter and numbers, its squares and its card."""
    told: str


def _rest_of_its_turn(happened: Sequence[Event], at: int) -> Iterator[Event]:
    later = (happened[place] for place in range(at + 1, len(happened)))
    return takewhile(lambda each: not isinstance(each, events.TurnBegan), later)


def _spends_a_move(event: Event) -> tuple[Color, Letter] | None:
    """The ship whose one move of the turn it is. An approach is a part of its attack."""
    match event:
        case events.ShipMoved(player, ship, by="move" | "transport"):
            return player, ship
        case events.CombatBegan(combat, False):
            return combat.attacker.player, combat.attacker.ship
    return None


class Causes:
    def __init__(self, position: Position, asker: Color, names: Names) -> None:
        self.position, self.asker, self.names = position, asker, names

    def asked_about(self, happened: Sequence[Event], mentions: Mentions) -> Told | None:
        described = (each for ship in mentions.ships for each in (ship.letter, ship.number))
        named: set[object] = {*mentions.every_square, *mentions.cards, *described}

        # A counter is named outright, while the cues of the other angles are loose.
        angles = mentions.angles & {"dominance", "research"} or mentions.angles
        if "cost" in angles:
            # "How could he attack twice?" is not about how the fights went.
            angles -= {"fight", "travel"}

        def fit(cause: _Cause) -> tuple[bool, int]:
            return cause.angle in angles, len(cause.things & named)

        theirs = [each for each in self._latest_first(happened) if each.players & {*(mentions.players or each.players)}]
        best = sorted((each for each in theirs if any(fit(each))), key=fit, reverse=True)[:_MOST_CAUSES]
        if not best:
            return None
        told = dict.fromkeys(f"{capitalized(each.told)}." for each in best if fit(each) == fit(best[0]))
        if best[0].angle == "cost":
            return Told("How so much fits in a turn", " ".join([_WHAT_IS_FREE, *told]), shows_board=True)
        heading = _HEADINGS.get(best[0].angle, "How that came about")
        return Told(f"{heading}, with the latest first" if len(told) > 1 else heading, " ".join(told), shows_board=True)

    def of_the_win(self, happened: Sequence[Event]) -> str:
        """Of a game that a last cube has ended."""
        last = next(each for each in reversed(happened) if isinstance(each, events.CubePlaced))
        owner = self._whose(last.player)
        return (
            f"{capitalized(owner)} last cube went on {last.planet} {_CUBES[last.by]}. That was in {owner} own turn. "
            "The first to place all their cubes wins at once, and nobody gets another turn."
        )

    def _latest_first(self, happened: Sequence[Event]) -> Iterator[_Cause]:
        """The cubes are taken back as it goes, since they say where a ship could be deployed at the time."""
        cubes = {player.color: set(player.cubes) for player in self.position.players}
        sabotaged = sabotaged_in(happened)
        for at, event in reversed(list(enumerate(happened))):
            match event:
                case events.CardDiscarded(player, card):
                    why = _BY_SABOTAGE if event in sabotaged else "to make room, since nobody may hold four commands"
                    yield _Cause("card", {player}, {card}, f"{self._who(player)} had to discard {card.title()} {why}")
                case events.ShipMoved():
                    yield from self._of_a_move(event, _rest_of_its_turn(happened, at))
                case events.CubePlaced(player, planet):
                    cubes[player].discard(planet)
                case events.CubeRelocated(_, owner, origin, to):
                    cubes[owner] = cubes[owner] - {to} | {origin}
            yield from self._of_a_ship(event, happened[max(0, at - 6) : at], cubes)
            yield from self._of_a_player(event)
            yield from self._of_a_second_move(event, _rest_of_its_turn(happened, at))

    def _whose(self, color: Color) -> str:
        return whose(color, self.asker, self.names)

    def _who(self, color: Color) -> str:
        return you_or_called(color, self.asker, self.names)

    def _of_a_move(self, move: events.ShipMoved, later: Iterable[Event]) -> Iterator[_Cause]:
        """It is a part of the ship's way to each square that it reached later in the turn."""
        moves = (each for each in later if isinstance(each, events.ShipMoved))
        onward = [each.to for each in moves if (each.player, each.ship) == (move.player, move.ship)]
        told = f"{self._whose(move.player)} {move.ship} went from {move.origin} to {move.to} {_MOVES[move.by]}"
        yield _Cause("travel", {move.player}, {move.ship, move.origin, move.to, *onward}, told)
        if move.by in ("advance", "warp"):
            yield _Cause("cost", {move.player}, {move.ship}, told)

    def _of_a_second_move(self, event: Event, later: Iterable[Event]) -> Iterator[_Cause]:
        """Energetic leaves no event of its own."""
        if (mover := _spends_a_move(event)) and mover in map(_spends_a_move, later):
            player, ship = mover
            if "energetic" in self.position.player(player).cards:
                told = (
                    f"{self._whose(player)} {ship} moved or attacked more than once in a turn with the card Energetic"
                )
                yield _Cause("cost", {player}, {ship, "energetic"}, f"{told}, for an action each time")

    def _of_a_ship(self, event: Event, before: Sequence[Event], cubes: dict[Color, set[Square]]) -> Iterator[_Cause]:
        match event:
            case events.ShipRolled(player, ship, None, _, number):
                told = f"{self._whose(player)} {ship} is a new ship, a {number}, from the card Expansion"
                yield _Cause("arrival", {player}, {ship, "expansion"}, told)
            case events.ShipRolled(player, ship, was, _, number):
                removals = (each for each in before if isinstance(each, events.ShipRemoved))
                gone = [each.at for each in removals if (each.player, each.ship) == (player, ship)]
                how = (
                    f"as it left the map on {gone[0]}: a destroyed ship is rolled again"
                    if gone
                    else "when it was rolled"
                )
                told = f"{self._whose(player)} {ship} went from a {was} to a {number} {how}"
                yield _Cause("number", {player}, {ship, was, number}, told)
            case events.ShipTurned(player, ship, _, number, way):
                told = f"{self._whose(player)} {ship} became a {number} {_TURNS[way]}"
                yield _Cause("number", {player}, {ship, event.was, number}, told)
                yield _Cause("cost", {player}, {ship}, told)
            case events.ShipPlaced(player, ship, number, str(square)):
                planet = self.position.board.planet_orbited(square)
                how = "with the card Stealthy, which allows any square that is not next to a ship, with no cube near"
                if planet and planet.square in cubes[player]:
                    how = f"beside {self._whose(player)} cube on {planet.square}, where a ship can always come in"
                told = f"{self._who(player)} put {ship} on {square} {how}"
                yield _Cause("arrival", {player}, {ship, number, square, planet and planet.square}, told)
            case events.CombatEnded(combat, "won"):
                ours, theirs = combat.attacker, combat.defender
                told = (
                    f"{self._whose(ours.player)} {ours.ship} destroyed {self._whose(theirs.player)} {theirs.ship} on "
                    f"{theirs.at}, by {ours.total} to {theirs.total}: the lower total wins, or the attacker in a tie"
                )
                yield _Cause("fight", {ours.player, theirs.player}, {theirs.ship, theirs.at}, told)

    def _of_a_player(self, event: Event) -> Iterator[_Cause]:
        match event:
            case events.DominanceChanged(player, was, now, reason):
                by_a_fight = "for destroying a ship" if now > was else "for losing a ship"
                how = {"combat": by_a_fight, "infamy": "as it placed a cube"}.get(reason, f"with {reason.title()}")
                told = f"{self._whose(player)} dominance went from {was} to {now} {how}"
                yield _Cause("dominance", {player}, {reason}, told)
            case events.ResearchChanged(player, was, now, source):
                how = _RESEARCH.get(source, f"with {source.title()}")
                yield _Cause(
                    "research", {player}, {source}, f"{self._whose(player)} research went from {was} to {now} {how}"
                )
            case events.CubePlaced(player, planet, by):
                yield _Cause("cube", {player}, {planet}, f"{self._whose(player)} cube went on {planet} {_CUBES[by]}")
            case events.CubeRelocated(player, owner, origin, to):
                told = f"{self._who(player)} moved {self._whose(owner)} cube from {origin} to {to}"
                yield _Cause(
                    "cube", {player, owner}, {origin, to, "relocation"}, f"{told} with Relocation. It still counts"
                )
            case events.CardTaken(player, card):
                told = f"{self._who(player)} took {card.title()} with a pick, which a cube or 6 research earns"
                yield _Cause("card", {player}, {card}, f"{told}. {EFFECTS[card].removesuffix('.')}")
            case events.ActionGained(player, giver):
                yield _Cause("cost", {player}, {giver}, f"{self._who(player)} gained an action from {giver.title()}")
            case events.TurnBegan(player, _, True):
                yield _Cause("cost", {player}, {"momentum"}, f"{self._who(player)} had an extra turn from Momentum")
            case events.CombatBegan(combat, True):
                side = combat.attacker
                told = (
                    f"{self._whose(side.player)} {side.ship}, a 1, struck {combat.defender.at}, which costs no action"
                )
                yield _Cause("cost", {side.player}, {side.ship}, told)
