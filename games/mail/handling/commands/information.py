"""Commands that change no game or account."""

from difflib import get_close_matches
from itertools import groupby

from django.db.models import Case, F, Q, When

from games.mail.handling.commands.registry import handles
from games.mail.handling.exchange import Exchange
from games.mail.writing import game_state, help
from games.mail.writing.game_list import game_line
from games.mail.writing.reviews import HEADLINE, review_parts
from games.models import Game
from games.outgoing.parts import Attachment, Board, Cards, Choices, Heading, Lines
from games.problems import Problem
from games.reader import commands
from games.services.gameplay import history, reviews
from games.services.notifications import mail_log
from games.words import CardLine, moment
from games.words.phrases import counted
from rules.cards import EFFECTS, deck_of
from rules.engine import legal_orders
from rules.maps import MAPS
from rules.names import PLAYER_COUNTS
from rules.notation.writing import write_order

MOST_GAMES = 50
MOST_MAILS = 20


@handles(commands.Help)
def show_help(exchange: Exchange, command: commands.Help) -> None:
    exchange.answer.with_board, exchange.answer.choices = exchange.answer.played, list(exchange.choices)
    if command.subject == "orders":
        exchange.tell(*help.every_order(), headline="The orders")
    elif command.subject == "commands":
        exchange.tell("Send one in each mail.", help.examples("commands"), headline="The commands")
    elif exchange.competition_id:
        more = Choices([("help commands", "Every other command."), ("learn", "Short lessons in the game.")])
        exchange.tell(help.examples("competitions"), more, headline="Commands for competitions")
    elif exchange.account is None and exchange.game_id is None:
        welcome(exchange)
    else:
        exchange.tell(*help.one_screen(), headline="How to play")


def welcome(exchange: Exchange) -> None:
    exchange.tell(*help.for_a_newcomer(may_play=exchange.address.is_welcome), headline="Welcome to Quantum by Mail")


@handles(commands.Rules)
def send_rules(exchange: Exchange, _: commands.Rules) -> None:
    exchange.tell("So is the guide to playing by email.", Attachment("rules"), headline="The rules are attached")


@handles(commands.Board)
def show_board(exchange: Exchange, _: commands.Board) -> None:
    """A seated player needs nothing added, since every answer to them ends with the board."""
    if exchange.invitation():
        game = Game.objects.with_seats().get(pk=exchange.this_game())
        exchange.tell(
            *game_state.options(game), Board(history.board_of(game)), headline="The game that you are invited to"
        )
    elif exchange.game_id is None:
        list_games(exchange, commands.Games())
    else:
        exchange.game_and_seat()


@handles(commands.Legal)
def list_legal(exchange: Exchange, _: commands.Legal) -> None:
    game = exchange.game_and_seat()[0]
    if not game.waits_on(exchange.account):
        raise Problem("not_your_turn", "The game is not waiting on you, so no order is legal.")
    legal = [write_order(order) for order in legal_orders(game.require_position())]
    alike = groupby(sorted(legal), key=lambda order: order.split()[:2])
    lines = Lines(["; ".join(orders) for _, orders in alike], typed=True)
    exchange.tell(lines, headline=f"You have {counted(len(legal), 'legal order')}")


@handles(commands.Cards)
def show_card(exchange: Exchange, command: commands.Cards) -> None:
    name = command.name
    cards = [CardLine(card, card.title(), deck_of(card), EFFECTS[card]) for card in EFFECTS]
    chosen = [card for card in cards if name.casefold() in (card.card, "")]
    if not chosen:
        hint = "".join(f" Did you mean {near}?" for near in get_close_matches(name.casefold(), EFFECTS, n=1))
        raise Problem("not_found", f'There is no card called "{name}".{hint}')
    exchange.tell(Cards(chosen), headline=f"The card {chosen[0].name}" if name else "The cards")


@handles(commands.Maps)
def list_maps(exchange: Exchange, _: commands.Maps) -> None:
    exchange.answer.with_board = False
    exchange.tell(headline="The maps")
    for players in PLAYER_COUNTS:
        names = ", ".join(name for name, each in MAPS.items() if each.players == players)
        exchange.tell(Heading(f"For {players} players"), Lines([names], typed=True))


@handles(commands.Games)
def list_games(exchange: Exchange, _: commands.Games) -> None:
    account = exchange.account
    mine = Game.objects.involving(account) if account else Game.objects.filter(seats__invited_address=exchange.address)
    mine_first = Case(When(Q(waiting_account=account, autopilot=False, status="playing"), then=0), default=1)
    unfinished = mine.unfinished().order_by(mine_first, F("deadline").asc(nulls_last=True), "pk")
    exchange.answer.with_board = False
    if not exchange.answer.played:
        # A reply to the list could be about any of them.
        exchange.turn_to()
    exchange.tell(headline=f"You have {counted(unfinished.count(), 'unfinished game')}")
    if lines := [game_line(game, account) for game in unfinished.with_seats()[:MOST_GAMES]]:
        exchange.tell('Each has an address of its own. Send it "board" for a mail to play from.', *lines)


@handles(commands.Review)
def show_review(exchange: Exchange, _: commands.Review) -> None:
    account = exchange.player()
    game = Game.objects.get_visible(exchange.this_game(), account)
    review = reviews.request(game, asker=f"account-{account.pk}", mail_to=account)
    exchange.answer.with_board = False
    if review.is_made:
        exchange.tell(*review_parts(game, review, account), headline=HEADLINE)
    else:
        exchange.tell("It will follow in another mail, usually within a minute.", headline="The review is being made")


@handles(commands.MailLog)
def show_log(exchange: Exchange, _: commands.MailLog) -> None:
    account = exchange.player()
    sent = [
        f"{moment(mail.logged_at, account.time_zone)}, {mail.kind.replace('_', ' ')}{_in_game(mail.game)}: "
        f"{mail.fate_in_words}"
        for mail in mail_log.sent_to(account).order_by("-ready_at", "-pk")[:MOST_MAILS]
    ]
    received = [
        f"{moment(mail.received_at, account.time_zone)}, from {mail.sender}{_in_game(mail.game)}: {mail.fate}"
        for mail in mail_log.received_from(account).order_by("-pk")[:MOST_MAILS]
    ]
    exchange.answer.with_board = False
    exchange.tell(Heading("To you"), Lines(sent), Heading("From you"), Lines(received), headline="Your latest mail")


def _in_game(game: Game | None) -> str:
    return f", in {game}" if game else ""
