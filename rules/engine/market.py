"""Spending a pick: the market, the decks and the gambits."""

from typing import cast

from rules import events
from rules.agenda import Ask, CheckInfamy, RollShip
from rules.cards import GAMBITS, HAND_LIMIT, Card, Command, Deck, Gambit, deck_of
from rules.decisions import DiscardDecision, PlaceDecision, RelocateDecision, ReorganizeDecision
from rules.engine.cubes import relocations
from rules.engine.play import Play
from rules.engine.turns import begin_turn
from rules.names import LETTERS
from rules.orders import Reorganize, Take
from rules.refusal import Refusal, listed

_MARKET: tuple[Deck, ...] = ("command",) * 3 + ("gambit",) * 3


def fill_market(play: Play) -> None:
    position = play.position
    position.discards, position.market = position.discards + position.market, ()
    for deck in _MARKET:
        position.market += (_draw(play, deck),)


def refresh(play: Play) -> None:
    play.player.picks -= 1
    play.events.append(events.MarketRefreshed(play.player.color))
    fill_market(play)


def take(play: Play, order: Take) -> None:
    position, player, card = play.position, play.player, order.card
    _check_take(play, order)
    player.picks -= 1
    play.events.append(events.CardTaken(player.color, card))
    index = position.market.index(card)
    position.market = (*position.market[:index], _draw(play, deck_of(card)), *position.market[index + 1 :])
    if card in GAMBITS:
        position.discards += (card,)
        _resolve_gambit(play, cast(Gambit, card))
        return
    if order.drop:
        discard(play, order.drop)
    player.cards += (cast(Command, card),)
    position.dormant += (cast(Command, card),)


def _check_take(play: Play, order: Take) -> None:
    player, market = play.player, play.position.market
    if order.card not in market:
        offered = listed(dict.fromkeys(market), "and")
        raise Refusal("not_in_market", f"{order.card.title()} is not in the market, which has {offered}")
    if order.card == "expansion" and len(player.ships) == len(LETTERS):
        raise Refusal("fleet_full", "you already have five ships")
    must_drop = order.card not in GAMBITS and len(player.cards) == HAND_LIMIT
    if order.drop and not must_drop:
        raise Refusal("cannot_drop", f'a card is dropped only for a fourth command card; send "take {order.card}"')
    if must_drop and order.drop not in player.cards:
        choices = listed(f'"drop {card}"' for card in player.cards)
        raise Refusal("must_drop", f"you hold three command cards, so one of them must go: add {choices}")


def discard(play: Play, card: Command) -> None:
    player, position = play.player, play.position
    if card not in player.cards:
        raise Refusal("card_not_held", f"you do not hold {card.title()}; discard {listed(player.cards)}")
    player.cards = tuple(held for held in player.cards if held != card)
    position.dormant = tuple(held for held in position.dormant if held != card)
    position.discards += (card,)
    play.events.append(events.CardDiscarded(player.color, card))


def reorganize(play: Play, order: Reorganize) -> None:
    player = play.player
    if len(set(order.ships)) < len(order.ships):
        raise Refusal("wrong_ship", "name each ship only once")
    for letter in order.ships:
        play.remove_ship(player, player.ship(letter), "reorganization")
    _roll_and_place(play, order.ships)


def _draw(play: Play, kind: Deck) -> Card:
    position = play.position
    if not position.deck(kind):
        position.discards = tuple(card for card in position.discards if deck_of(card) != kind)
        play.events.append(events.DeckRemade(kind))
    card = play.chance.draw(position.deck(kind))
    play.events.append(events.CardDrawn(card))
    return card


def _resolve_gambit(play: Play, gambit: Gambit) -> None:
    position, player = play.position, play.player
    match gambit:
        case "aggression":
            play.change_dominance(player, 2, "aggression")
            play.then(CheckInfamy(player.color))
        case "expansion":
            _roll_and_place(play, (min(set(LETTERS) - {ship.id for ship in player.ships}),))
        case "momentum":
            begin_turn(play, player, momentum=True)
        case "relocation":
            if relocations(position, player):
                position.asking = RelocateDecision(player.color)
        case "reorganization":
            position.asking = ReorganizeDecision(player.color)
        case "sabotage":
            play.then(*(Ask(DiscardDecision(other.color)) for other in position.players_from(player.color)[1:]))


def _roll_and_place(play: Play, letters: tuple[str, ...]) -> None:
    color = play.player.color
    play.then(*(RollShip(color, letter) for letter in letters), Ask(PlaceDecision(color, letters, home=None)))
