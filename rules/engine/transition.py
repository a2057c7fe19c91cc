"""From one position to the next: find the rule for an order, then work through the agenda to the next decision."""

from collections.abc import Callable
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from rules import agenda, decisions, events, orders
from rules.board import board_of
from rules.chance import Chance, ScriptedChance
from rules.engine import abilities, combat, commands, cubes, deployment, market, movement, rolls, setup, turns
from rules.engine.legal import answers
from rules.engine.play import Play
from rules.maps import count_seats
from rules.names import COLORS, Color
from rules.notation.writing import write_order
from rules.orders import Order
from rules.position import Player, Position
from rules.refusal import Refusal, listed

# A rule returns an order only when it has filled in something that the player left out.
_ACTIONS: dict[type[Order], Callable[[Play, Any], Order | None]] = {
    orders.Move: movement.move,
    orders.Attack: movement.attack,
    orders.Transport: movement.transport,
    orders.Reconfigure: rolls.reconfigure,
    orders.Deploy: deployment.deploy,
    orders.Construct: cubes.construct,
    orders.Research: turns.research,
    orders.End: turns.end,
    orders.Strike: abilities.strike,
    orders.Warp: abilities.warp,
    orders.Modify: abilities.modify,
    orders.Cerebral: commands.cerebral,
    orders.Tyrannical: commands.tyrannical,
    orders.Flexible: commands.flexible,
    orders.Resourceful: commands.resourceful,
    orders.Nomadic: commands.nomadic,
}
_SHIP_FIELDS = {
    kind: [field for field in kind.__struct_fields__ if field in ("ship", "passenger", "other")]
    for kind in get_args(Order)
}


class Applied(Struct, frozen=True):
    position: Position
    order: Order
    """As it was played: ships by letter, and an attack with its approach."""
    events: list[events.Event]


def new_game(rows: str, cubes_each: int, chance: Chance) -> tuple[Position, list[events.Event]]:
    """Roll the fleets of a new game."""
    players = [Player(color, (), cubes_each, 1, 1, (), []) for color in COLORS[: count_seats(rows, cubes_each)]]
    play = Play(Position(board_of(rows).rows, "red", players, (), (), actions=0), players[0], chance, [])
    setup.roll_fleets(play)
    _settle(play)
    return play.position, play.events


def apply(position: Position, order: Order, chance: Chance) -> Applied:
    """Play an order for whoever the game is waiting on, or raise a `Refusal`. `position` is never changed."""
    decision = position.waiting
    if decision is None:
        raise Refusal("game_over", f"the game is over: {position.winner} has won")
    after = position.copy()
    after.asking = None
    play = Play(after, after.player(decision.player), chance, [])
    order = _with_letters(play.player, order)
    if position.asking is None and (rule := _ACTIONS.get(type(order))):
        order = rule(play, order) or order
    else:
        _answer(play, decision, order)
    if after.agenda:
        _settle(play)
    return Applied(after, order, play.events)


def start_turn(position: Position) -> tuple[Position, list[events.Event]]:
    """Give a hand-written position its turn's start step."""
    play = _play_without_chance(position, position.turn)
    turns.begin_turn(play, play.player)
    return play.position, play.events


def set_retired(position: Position, color: Color, retired: bool) -> tuple[Position, list[events.Event]]:
    """Mark a seat as having stopped playing, or as taken up again."""
    play = _play_without_chance(position, color)
    play.player.retired = retired
    if position.asking == decisions.InfamyDecision(color):
        play.position.asking = None
        play.then(agenda.CheckInfamy(color))
        _settle(play)
    return play.position, play.events


def _play_without_chance(position: Position, color: Color) -> Play:
    after = position.copy()
    return Play(after, after.player(color), ScriptedChance(), [])


def _with_letters(player: Player, order: Order) -> Order:
    """Name by letter the ships that the order names by square."""
    if isinstance(order, orders.Reorganize):
        return orders.Reorganize(tuple(sorted(player.ship(name).id for name in order.ships)))
    for field in _SHIP_FIELDS[type(order)]:
        if len(name := getattr(order, field)) > 1:
            order = replace(order, **{field: player.ship(name).id})
    return order


def _answer(play: Play, decision: decisions.Decision, order: Order) -> None:
    color = decision.player
    match decision, order:
        case decisions.CardDecision(), orders.Take() as take:
            market.take(play, take)
        case decisions.CardDecision(), orders.Refresh():
            market.refresh(play)
        case decisions.AdvanceDecision(combat=fought), orders.Advance():
            combat.advance(play, fought)
        case decisions.AdvanceDecision(), orders.Retreat():
            play.events.append(events.Declined(color, "advance"))
        case decisions.PlaceDecision() as asked, orders.Place() as place:
            deployment.place(play, asked, place)
        case decisions.DangerousDecision(combat=fight), orders.Use() as use:
            combat.use_dangerous(play, fight, use)
        case decisions.DangerousDecision(combat=fight), orders.Decline():
            combat.decline_dangerous(play, fight)
        case decisions.RerollDecision(combat=decisions.Combat() as fight), orders.Use() as use:
            combat.use_reroll(play, fight, use)
        case decisions.RerollDecision(combat=decisions.Combat() as fight), orders.Decline():
            combat.decline_reroll(play, fight)
        case decisions.RerollDecision() as reroll, orders.Use() as use:
            rolls.roll_again(play, reroll, use)
        case decisions.RerollDecision(), orders.Decline():
            play.events.append(events.Declined(color, "reroll"))
        case decisions.ChooseDecision() as choice, orders.Choose() as choose:
            rolls.choose(play, choice, choose)
        case decisions.InfamyDecision(), orders.Infamy() as infamy:
            cubes.infamy(play, infamy)
        case decisions.DiscardDecision(), orders.Discard(card):
            market.discard(play, card)
        case decisions.RelocateDecision(), orders.Relocate() as relocate:
            cubes.relocate(play, relocate)
        case decisions.ReorganizeDecision(), orders.Reorganize() as reorganize:
            market.reorganize(play, reorganize)
        case decisions.FleetDecision(), orders.Keep():
            play.events.append(events.FleetKept(color))
        case decisions.FleetDecision(), orders.Reroll():
            setup.roll_fleet(play, play.player)
        case decisions.HomeDecision(), orders.Home() as home:
            setup.take_home(play, home)
        case decisions.ActionDecision(), orders.Advance() | orders.Retreat():
            advice = 'to plan for both results, write "if won: advance" and "if lost: ..."'
            raise Refusal("wrong_decision", f"there is no won combat to advance or retreat from; {advice}")
        case _:
            raise _wrong_decision(play.position, decision)


def _wrong_decision(position: Position, decision: decisions.Decision) -> Refusal:
    if isinstance(decision, decisions.ActionDecision):
        cause = 'nothing is asking for that now; give an action, or send "end" to finish the turn'
    else:
        choices = listed((f'"{write_order(answer)}"' for answer in answers(position, decision)), most=7)
        cause = f"the game is waiting for {decision.player}'s {decision.name} decision first: {choices}"
    return Refusal("wrong_decision", cause)


def _settle(play: Play) -> None:
    position = play.position
    while position.agenda and position.asking is None:
        chore, position.agenda = position.agenda[0], position.agenda[1:]
        match chore:
            case agenda.NextPick():
                turns.next_pick(play)
            case agenda.RollShip():
                rolls.roll_ship(play, chore)
            case agenda.Ask(decision):
                if answers(position, decision):
                    position.asking = decision
            case agenda.CheckInfamy(color):
                cubes.check_infamy(play, position.player(color))
            case agenda.FindFirstPlayer():
                setup.find_first_player(play)
            case agenda.PlaceFleet(color):
                setup.place_fleet(play, position.player(color))
            case agenda.OpenMarket():
                market.fill_market(play)
                turns.begin_turn(play, position.player(position.turn))
