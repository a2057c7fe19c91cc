"""The part of a set-up mail that shows the reader's early answers, and invites them to give some."""

import logging

from games.mail.writing.letters import Ending, Letter
from games.mail.writing.reply_options import FEWEST_OFFERS, HOW_TO_PICK
from games.models import Account, Game, Mail, Seat
from games.outgoing.parts import AnyPart, Board, Choices, Lines, Offers, Paragraph
from games.words import early_answers as words
from games.words import question
from games.words.phrases import face, series
from rules.bots.whole_set_ups import whole_set_ups
from rules.decisions import FleetDecision
from rules.early_answers import EarlyAnswers, Questions, can_answer_ahead, questions_for
from rules.events import CubePlaced, Event, ShipPlaced
from rules.names import Color
from rules.notation.writing import write_order
from rules.position import Position

logger = logging.getLogger(__name__)

_SIDES: tuple[str, ...] = ("north", "east", "south")
# It is what newcomers ask first.
_GOAL = "The first to place all their cubes on planets wins. "


def is_worth_inviting(mail: Mail, game: Game, account: Account | None) -> bool:
    """Whether to mail an invitation to answer set-up early. Bots keep nobody waiting, and a turn mail invites too."""
    seat = game.seat_of(account)
    if not (seat and game.status == "playing" and can_answer_ahead(game.require_position(), seat.color)):
        return False
    is_overtaken = game.mail_sent.filter(account=account, kind="your_turn", pk__gt=mail.pk).exists()
    return bool(game.other_people(seat)) and not is_overtaken


def standing(game: Game, seat: Seat) -> list[AnyPart]:
    """The reader's fleet, why any early answer of theirs does not fit, and those that are kept."""
    position, answers = game.require_position(), seat.early_answers
    questions = questions_for(position, seat.color)
    if game.status != "playing" or not questions.ships:
        return []
    parts: list[AnyPart] = [Paragraph(cause, "warning") for cause in words.misfits(answers, position, seat.color)]
    fleet = series(f"{ship.id} is {face(ship.number)}" for ship in position.player(seat.color).ships)
    if position.asking != FleetDecision(seat.color):
        parts.append(Paragraph(f"Your fleet: {fleet}."))
    if words.has_any_to_play(answers, position, seat.color):
        parts += [
            Paragraph("Your early answers, which only you see:"),
            Lines(words.summary(answers, position, seat.color)),
        ]
    return parts


def add_invitation(letter: Letter, game: Game, seat: Seat) -> bool:
    """Add the ways to answer the rest of set-up at once. Says whether there is more to it than what is asked now."""
    position, answers = game.require_position(), seat.early_answers
    if game.status != "playing" or not can_answer_ahead(position, seat.color):
        return False
    questions, is_asked = questions_for(position, seat.color), game.waits_on(seat.account)
    has_any = words.has_any_to_play(answers, position, seat.color)
    if not is_asked and words.is_complete(answers, position, seat.color):
        letter.parts.append(Paragraph("To change an answer, send a new one."))
    else:
        goal = _GOAL if game.is_coached(seat) and questions.fleet else ""
        more = "the rest of set-up in the same reply" if is_asked else "set-up now, so that nobody waits for you"
        letter.parts.append(Paragraph(f"{goal}You can answer {more}. Answers are private until played."))
        # The coach's offers are for the whole of set-up, and would overturn the answers that were given.
        wants_offers = game.is_coached(seat) and not letter.choices and (is_asked or not has_any)
        if wants_offers and _add_offers(letter, position, seat.color):
            letter.add_last(Paragraph("Or write your own, such as:", "quiet"))
        else:
            letter.parts.append(Paragraph("Send any of these:"))
        letter.add_last(Choices(_examples(questions, explained=game.is_coached(seat) and not is_asked), ready=False))
        if is_asked and game.is_coached(seat):
            letter.add_last(Paragraph(question(position), "quiet"))
    if has_any:
        letter.add_last(Choices([("withdraw answers", "Be asked each question when its time comes.")]))
    return True


def _examples(questions: Questions, *, explained: bool) -> list[tuple[str, str]]:
    fleet = 'Or "reroll".' + " High numbers move further, and low ones fight better and go first." * explained
    homes = "In order of choice." + " Your first cube goes there, and your ships start beside it." * explained
    squares = questions.orbits[0].squares
    if questions.homes:
        places, where = _SIDES, f'Sides of whichever home you get, or squares: "A {squares[0]}".'
    else:
        places, where = squares, f"Each on {series(squares, 'or')}."
    placed = ", ".join(f"{ship} {place}" for ship, place in zip(questions.ships, places, strict=False))
    return [
        *[("keep", fleet)] * questions.fleet,
        *[(f"home {', '.join(questions.homes)}", homes)] * bool(questions.homes),
        (f"place {placed}", where),
    ]


def _add_offers(letter: Letter, position: Position, color: Color) -> bool:
    try:
        offered = whole_set_ups(position, color)
    except Exception:
        # The player must still get their mail.
        logger.exception("The coach failed in game %s at version %s", letter.game and letter.game.pk, letter.version)
        return False
    choices = ["\n".join(map(write_order, each.orders())) for each in offered]
    items = [(number, *words.offer(each, position)) for number, each in enumerate(offered, 1)]
    boards = [_as_wished(each, position, color) for each in offered]
    letter.endings = [
        Ending([HOW_TO_PICK, Offers(items[:count], boards[:count])], choices[:count])
        for count in (len(offered), FEWEST_OFFERS)
    ]
    return True


def _as_wished(answers: EarlyAnswers, position: Position, color: Color) -> Board:
    """The board if the player gets their first choice of home."""
    position = position.copy()
    player, places = position.player(color), list(answers.places)
    happened: list[Event] = []
    if answers.homes:
        home = answers.homes[0]
        player.cubes, places = (home,), answers.places_at(home, position)
        happened.append(CubePlaced(color, home, "home", player.cubes_left - 1))
    for each in places:
        ship = player.ship(each.ship)
        ship.at = each.at
        happened.append(ShipPlaced(color, ship.id, ship.number, each.at, "place"))
    return Board(position, happened)
