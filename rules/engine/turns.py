"""The shape of a turn: its start, research, the end of the action phase, and whose pick or turn is next."""

from rules import events
from rules.agenda import NextPick
from rules.cards import breakthrough_at
from rules.decisions import CardDecision
from rules.engine.play import Play
from rules.orders import End, Research
from rules.position import Player, Position
from rules.refusal import Refusal


def begin_turn(play: Play, player: Player, *, momentum: bool = False) -> None:
    position = play.position
    position.regular_turn = (position.regular_turn or position.turn) if momentum else None
    position.turn = player.color
    position.actions = 2 if momentum else 3
    position.moved = position.used_ability = position.used_cards = position.dormant = position.agenda = ()
    position.attacked = False
    play.events.append(events.TurnBegan(player.color, position.actions, momentum))

    if "brilliant" in player.cards:
        play.change_research(player, 2, "brilliant")
    if "arrogant" in player.cards and has_the_most_ships(position, player):
        play.gain_action(player, "arrogant")
    if "conformist" in player.cards and has_two_alike(player):
        play.gain_action(player, "conformist")
    if in_the_void := player.squares() & position.board.void:
        play.change_research(player, in_the_void.bit_count(), "void")


def has_the_most_ships(position: Position, player: Player) -> bool:
    on_the_map = player.squares().bit_count()
    return all(on_the_map > other.squares().bit_count() for other in position.players if other is not player)


def has_two_alike(player: Player) -> bool:
    numbers = [ship.number for ship in player.ships if ship.at]
    return len(set(numbers)) < len(numbers)


def research(play: Play, _: Research) -> None:
    if play.player.research == 6:
        raise Refusal("research_full", "your research is already 6, which earns a card when you end the turn")
    play.spend_actions(1)
    play.change_research(play.player, 1, "research")


def end(play: Play, _: End) -> None:
    player = play.player
    play.events.append(events.ActionsEnded(player.color, play.position.actions))
    play.position.actions = 0
    if player.research >= breakthrough_at(player.cards):
        play.change_research(player, -5, "breakthrough")
        player.picks += 1
        play.events.append(events.PickEarned(player.color, "breakthrough"))
    play.then(NextPick())


def next_pick(play: Play) -> None:
    position = play.position
    for player in position.players_from(position.turn):
        if player.picks:
            position.asking = CardDecision(player.color)
            play.then(NextPick())
            return
    begin_turn(play, position.players_from(position.regular_turn or position.turn)[1])
