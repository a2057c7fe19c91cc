"""Taking in a position from outside. An impossible one is refused with the cause."""

from collections import Counter
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from rules import agenda, decisions
from rules.cards import COPIES, deck_of
from rules.engine import legal_orders, start_turn
from rules.engine.combat import combatant, with_roll
from rules.events import Event
from rules.names import COLORS, Color
from rules.position import Player, Position
from rules.refusal import Refusal, listed
from rules.squares import BIT


class WrittenPosition(Position):
    """A position from the server, or one written by hand. Without `actions` it gets the turn's start step."""

    actions: Annotated[int, Meta(ge=0, le=20)] | None = None  # type: ignore[assignment]


def load_position(written: WrittenPosition) -> tuple[Position, list[Event]]:
    position = Position(**asdict(written) | {"actions": written.actions or 0})
    if isinstance(position.asking, decisions.ActionDecision) and position.asking.player == position.turn:
        position.asking = None
    if written.actions is None:
        _require(not (position.asking or position.agenda or position.winner), "a position in mid-turn needs `actions`")
    check_position(position)
    return start_turn(position) if written.actions is None else (position, [])


def check_position(position: Position) -> None:
    colors = [player.color for player in position.players]
    _require(
        colors == list(COLORS[: len(colors)]), f"the seats must be {listed(COLORS[: len(colors)], 'and')}, in order"
    )
    for color in (position.turn, position.regular_turn, position.winner):
        _check_seat(position, color)
    _check_ships(position)
    _check_cubes(position)
    _check_cards(position)
    _check_unfinished_work(position)


def _require(condition: object, cause: str) -> None:
    if not condition:
        raise Refusal("invalid_position", cause)


def _check_seat(position: Position, color: Color | None) -> None:
    _require(color is None or COLORS.index(color) < len(position.players), f"{color} is not in this game")


def _check_ships(position: Position) -> None:
    taken = set()
    for player in position.players:
        _require(
            len({ship.id for ship in player.ships}) == len(player.ships),
            f"{player.color} has two ships with one letter",
        )
        for ship in player.ships:
            if ship.at is not None:
                where = f"{player.color}'s ship {ship.id} is on {ship.at}"
                _require(ship.at not in position.board.planets, f"{where}, which is a planet")
                _require(BIT.get(ship.at, 0) & position.board.open, f"{where}, which is not on the map")
                _require(ship.at not in taken, f"two ships are on {ship.at}")
                taken.add(ship.at)


def _check_cubes(position: Position) -> None:
    planets = position.board.planets
    for square, cubes in Counter(cube for player in position.players for cube in player.cubes).items():
        _require(square in planets, f"a cube is on {square}, which is not a planet")
        _require(
            cubes <= planets[square].slots,
            f"the planet {square} has {cubes} cubes, and room for {planets[square].slots}",
        )
    for player in position.players:
        won = position.winner == player.color
        _require((player.cubes_left == 0) == won, f"{player.color}'s cubes_left must be {'0' if won else '1 to 9'}")
        _require(player.dominance < 6 or _infamy_is_due(position, player), f"{player.color}'s dominance must be 1 to 5")


def _infamy_is_due(position: Position, player: Player) -> bool:
    asked = position.asking == decisions.InfamyDecision(player.color)
    return asked or agenda.CheckInfamy(player.color) in position.agenda


def _check_cards(position: Position) -> None:
    held = [card for player in position.players for card in player.cards]
    for card, count in Counter([*position.market, *position.discards, *held]).items():
        _require(count <= COPIES[card], f"{card.title()} appears {count} times, and the game has {COPIES[card]}")
    setting_up = agenda.OpenMarket() in position.agenda or agenda.FindFirstPlayer() in position.agenda
    _require(
        Counter(map(deck_of, position.market)) == {"command": 3, "gambit": 3} or (setting_up and not position.market),
        "the market must be three command cards and three gambits",
    )


def _check_unfinished_work(position: Position) -> None:
    asking = position.asking
    _require(asking or not position.agenda, "a position with an `agenda` must be `asking` something")
    _require(
        not isinstance(asking, decisions.ActionDecision), f"only {position.turn} can act in {position.turn}'s turn"
    )
    for index, chore in enumerate(position.agenda):
        if isinstance(chore, agenda.Ask):
            if isinstance(chore.decision, decisions.AdvanceDecision):
                _require(index == 0 and _is_about_a_ships_roll(asking), "an advance waits only for the loser's roll")
            _check_decision(position, chore.decision)
        else:
            _check_seat(position, getattr(chore, "player", None))
    if asking and not position.winner:
        _check_decision(position, asking)
        if isinstance(asking, decisions.PlaceDecision):
            fleet = {ship.id for ship in position.player(asking.player).ships}
            _require(fleet.issuperset(asking.ships), "a ship to place is not in its owner's fleet")
        _require(legal_orders(position), f"the {asking.name} decision has no possible answer")


def _is_about_a_ships_roll(decision: decisions.Decision | None) -> bool:
    return isinstance(decision, decisions.ChooseDecision) or (
        isinstance(decision, decisions.RerollDecision) and decision.combat is None
    )


def _check_decision(position: Position, decision: decisions.Decision) -> None:
    _check_seat(position, decision.player)
    player = position.player(decision.player)
    match decision:
        case decisions.PlaceDecision(ships=letters, home=home):
            _require(home is None or home in position.board.planets, f"the home {home} is not a planet")
            _require(not any(ship.at for ship in player.ships if ship.id in letters), "a ship to place is on the map")
        case decisions.CardDecision():
            _require(player.picks and position.market, f"{player.color} is asked for a card, and has none to pick")
        case decisions.HomeDecision():
            _require(player.cubes_left > 1, f"{player.color} has too few cubes to take a home")
        case decisions.AdvanceDecision(combat=combat):
            _require(combat.attacker.player == player.color, "only the attacker can advance")
            _check_combatant(position, combat.attacker)
            _require(BIT.get(combat.defender.at, 0) & position.empty(), "the square to advance into is not empty")
        case decisions.DangerousDecision(combat=combat) | decisions.RerollDecision(combat=decisions.Combat() as combat):
            sides = (combat.attacker, combat.defender)
            _require(combat.attacker.player == position.turn != combat.defender.player, "the wrong player attacks")
            _require(player.color in (side.player for side in sides), f"{player.color} is not in the combat")
            for side in sides:
                _require((side.roll is None) == (decision.name == "dangerous"), "the combat's rolls do not fit")
                _check_combatant(position, side)


def _check_combatant(position: Position, side: decisions.Combatant) -> None:
    _check_seat(position, side.player)
    player = position.player(side.player)
    cause = f"{side.player}'s ship {side.ship} is not as the combat describes it"
    ship = next((ship for ship in player.ships if ship.id == side.ship and ship.at == side.at), None)
    if ship is None:
        raise Refusal("invalid_position", cause)
    expected = combatant(player, ship, side.at)
    _require(side == (with_roll(expected, side.roll) if side.roll else expected), cause)
