"""The letter that answers a player's mail, by itself or as the opening of the next."""

from games.mail.writing import game_state, reply_options
from games.mail.writing.letters import Letter
from games.models import Account, Game, Mail, Seat
from games.outgoing.answers import Answer
from games.outgoing.parts import AnyPart, Board, Choices, Heading, Lines, Paragraph
from rules.position import Position


def answer_letter(mail: Mail, answer: Answer, game: Game | None, account: Account | None) -> Letter:
    letter = Letter(answer.headline, answer.all_parts, game, answer.version, answer.choices)
    letter.in_reply_to, letter.subject = answer.in_reply_to, answer.subject
    seat = game.seat_of(account) if game else None
    if game and account and seat and (answer.with_board or _needs_board(mail, answer, game, account)):
        state = game_state.headline(game, seat)
        if answer.played and game_state.is_left_open(game, account):
            _say_what_is_left(letter, answer, game.require_position())
        elif _has_ended_a_turn(answer, game, seat):
            letter.parts.append(Heading(f"Your turn is over. {state}"))
        elif letter.headline:
            letter.parts.append(Heading(state))
        letter.headline = letter.headline or state
        game_state.add_position(letter, game, account, since=answer.played_from)
        letter.add_last(*_footnote(answer))
        if answer.all_parts and not answer.played:
            # Its reader may still want a choice of the turn mail, so none gives way to the explanation.
            del letter.endings[1:]
    elif game and account and mail.confirmation_id and game.waits_on(account):
        # The clock runs while a question waits. The deadline goes with the question, above any details.
        place = _place_after_the_question(letter.parts)
        letter.parts[place:place] = game_state.deadline(game, account)
    letter.headline = letter.headline or "You have no seat in this game"
    return letter


def _say_what_is_left(letter: Letter, answer: Answer, position: Position) -> None:
    if reply_options.is_a_pick(position) or reply_options.cards_to_end_with(position):
        letter.headline += ", and you have a card to pick"
    elif answer.ends_by_itself and position.asking is None and not position.actions:
        letter.headline += ", and nothing more is needed"
        letter.needs_no_reply = True
    else:
        letter.headline += ", but your turn is not over"


def _has_ended_a_turn(answer: Answer, game: Game, seat: Seat) -> bool:
    has_passed_on = game.status == "playing" and game.require_position().turn != seat.color
    return answer.played and "end" in answer.orders and has_passed_on


def _place_after_the_question(parts: list[AnyPart]) -> int:
    asked_at = next((place for place, part in enumerate(parts) if isinstance(part, Choices)), 0)
    details = (place for place in range(asked_at, len(parts)) if isinstance(parts[place], Heading | Board))
    return next(details, len(parts))


def add_receipt(letter: Letter, answer: Answer) -> None:
    """Open a turn mail or a result with the answer to the reader's own mail, and thread it as that answer."""
    parts = answer.all_parts
    letter.add_last(*_footnote(answer))
    # Anything besides what was played is news that needs its own headline, but a result outranks routine news.
    is_a_result = letter.game is not None and letter.game.status == "finished"
    is_routine = all(map(_is_routine, parts))
    if answer.played and is_a_result and is_routine:
        boards = (place for place, part in enumerate(letter.parts) if isinstance(part, Board))
        after_the_result = next(boards, len(letter.parts))
        letter.parts[after_the_result:after_the_result] = parts
    elif (answer.played and not parts) or not answer.headline:
        letter.parts[:0] = parts
    else:
        letter.parts[:0] = [*parts, Heading(letter.headline)]
        letter.headline = answer.headline
    letter.in_reply_to = answer.in_reply_to


def _is_routine(part: AnyPart) -> bool:
    return isinstance(part, Lines) or (isinstance(part, Paragraph) and part.tone != "warning")


def _footnote(answer: Answer) -> list[Paragraph]:
    return [Paragraph(f"Orders played: {'; '.join(answer.orders)}", "quiet")] if answer.played and answer.orders else []


def _needs_board(mail: Mail, answer: Answer, game: Game, account: Account) -> bool:
    """Whether to add the board, so that a reply can play. Orders that await a yes or a number keep their version."""
    holds_orders = bool(answer.choices) or (mail.confirmation is not None and mail.confirmation.holds_orders)
    return game.waits_on(account) and answer.version != game.version and not holds_orders
