"""Answers that need more of a game than its position: its seats, its clock and its history."""

from collections.abc import Callable

from django.utils import timezone
from django.utils.text import Truncator

from games import words
from games.answers import Told, fights, manual
from games.answers.causes import Causes
from games.mail.writing import game_state
from games.models import Game, Message, Rating, Seat
from games.reader.mentions import Mentions
from games.services.accounts.preferences import time_zones
from games.services.gameplay import history, story, talk
from games.words import coaching, duration, moment, who
from games.words.phrases import counted, series
from rules.events import Event

_MOST_SENTENCES = 8
_MOST_MESSAGES = 4
_LONGEST_QUOTE = 200
_HOW_TO_SAY = 'To write to the others, begin a line with "say".'
_OF_THE_RESULT = ("cause", "closeness", "score", "goal")


class Facts:
    def __init__(self, mentions: Mentions, game: Game, seat: Seat | None, zone: str) -> None:
        """`seat` is None for someone who is only invited."""
        self.mentions, self.game, self.seat, self.zone = mentions, game, seat, zone
        self.is_waited_on = seat is not None and game.waits_on(seat.account)

    def told_of(self, topic: str) -> Told | None:
        answers: dict[str, Callable[[], Told | None]] = {
            "whose_turn": self.whose_turn,
            "deadline": self.deadline,
            "turn_order": self.turn_order,
            "seats": self.seats,
            "record": self.record,
            "terms": self.terms,
            "last_moves": self.last_moves,
            "totals": self.totals,
            "cause": self.cause,
            "said": self.said,
            "what_now": self.what_now,
            "advice": self.advice,
        }
        if topic in _OF_THE_RESULT and (ending := self.ending()):
            return ending
        return answers[topic]() if topic in answers else None

    def ending(self) -> Told | None:
        """None unless the game was won by a last cube, and the question is about nothing more particular."""
        game, mentions = self.game, self.mentions
        if self.seat is None or game.position is None or game.position.winner is None:
            return None
        if mentions.ships or mentions.cards or mentions.every_square or mentions.angles & {"number", "research"}:
            return None
        told = Causes(game.position, self.seat.color, game.names).of_the_win(self._history())
        return Told(game_state.headline(game, self.seat), told, shows_board=True)

    def whose_turn(self) -> Told:
        game = self.game
        if game.status == "open":
            return self.seats()
        if self.is_waited_on:
            text = f"{words.wanted(game.require_position())} {self._deadline()}"
        elif game.status == "playing":
            text = f"You get a mail when it is your move. {self._deadline()}"
        else:
            text = 'Nobody has a move to make. Reply "rematch" to play again.'
        return Told(game_state.headline(game, self.seat), text.strip())

    def _deadline(self) -> str:
        """It is told in the time of a place that the question names."""
        game, now = self.game, timezone.now()
        zone = next((each for each in self.mentions.zones if each in time_zones()), self.zone)
        if game.paused_until and game.paused_until > now:
            return f"The clocks are paused until {moment(game.paused_until, zone)}."
        if game.deadline is None or not game.waiting_color:
            return ""
        whose = "Your deadline" if self.is_waited_on else f"The deadline of {who(game.waiting_color, game.names)}"
        if game.deadline <= now:
            return f"{whose} passed on {moment(game.deadline, zone)}."
        return f"{whose} is {moment(game.deadline, zone)}, in {duration((game.deadline - now).total_seconds())}."

    def deadline(self) -> Told:
        told = [self._deadline() or "No clock is running."]
        if self.seat and self.game.status == "playing" and not self.is_waited_on:
            told.append(f"You have {duration(self.seat.bank.total_seconds())} in hand for your next move.")
        return Told("The deadline", " ".join([*told, game_state.clock_in_words(self.game.options)]))

    def turn_order(self) -> Told | None:
        position = self.game.position
        if position is None or not position.market or self.game.status != "playing":
            return None
        seats = [self.game.seat(each.color) for each in position.players_from(position.turn)]
        order = ", then ".join("you" if each == self.seat else str(each.name) for each in seats)
        told = f"This is turn {self.game.turn}, counting everyone's. From it on, the order is {order}."
        return Told("The order of play", f"{told} {manual.entries()['turn_order'].text}")

    def record(self) -> Told | None:
        """Only the asker's own, since the others' private games are not theirs to count."""
        if self.seat is None or set(self.mentions.players) - {self.seat.color}:
            return None
        finished = Seat.objects.filter(account=self.seat.account, game__status="finished", rank__isnull=False)
        told = f"You have won {finished.filter(rank=1).count()} of {counted(finished.count(), 'finished game')}"
        rating = Rating.objects.filter(account=self.seat.account).first()
        told += f", and your rating is {rating.ordinal:.1f}." if rating else ", and have no rating yet."
        return Told("Your record", f"{told} {manual.entries()['record'].text}")

    def seats(self) -> Told:
        game = self.game
        joined = [
            f"{'you' if each == self.seat else each.name} ({each.color})" for each in game.seating if each.is_taken
        ]
        told = [f"At the table: {series(joined) or 'nobody yet'}."]
        for each in game.seating:
            if each.is_offered and not each.is_taken:
                invitee = each.named_invitee.name if each.named_invitee else "Whoever was invited by mail"
                told.append(f"{invitee} has not yet accepted {each.color}.")
            elif each.is_open:
                told.append(f"The {each.color} seat is open{', since it was declined' if each.declined else ''}.")
        if bots := [each.color for each in game.seating if each.bot]:
            told.append(f"The server's bot plays {series(bots)}.")
        elif game.position:
            told.append("None is a bot of this server's.")
        heading = "Who is playing" if game.position else game_state.headline(game, self.seat)
        return Told(heading, " ".join(told))

    def terms(self) -> Told:
        options = self.game.options
        kind = f"{'public' if options.public else 'private'} and {'rated' if options.rated else 'unrated'}"
        told = f"The map is {options.map.name}, for {options.map.seats} players with {options.map.cubes} cubes each."
        return Told("This game", f"{told} It is {kind}. {game_state.clock_in_words(options)}")

    def last_moves(self) -> Told | None:
        """It begins with the player who is asked about, if there is one."""
        if self.seat is None or self.game.position is None:
            return None
        reader, names = self.seat.color, self.game.names
        # The asker may want to know what became of their own last orders.
        spells = self._spells_since(max(0, history.last_move_of(self.seat) - 1))
        sentences = [each for spell in spells for each in words.recap(spell.events, spell.names, reader)]
        asked_about = tuple(names[each] for each in self.mentions.players if each != reader)
        latest = sentences[-_MOST_SENTENCES:]
        first = next((at for at, each in enumerate(latest) if each.startswith(asked_about)), 0)
        state = f"{game_state.headline(self.game, self.seat).rstrip('!')}."
        return Told("What has happened", " ".join([*latest[first:], state]), shows_board=True)

    def totals(self) -> Told | None:
        if self.seat is None or self.game.position is None:
            return None
        return fights.about_totals(self._history(), self.seat.color, self.game.names, self.mentions)

    def cause(self) -> Told | None:
        if self.seat is None or self.game.position is None:
            return None
        return Causes(self.game.position, self.seat.color, self.game.names).asked_about(self._history(), self.mentions)

    def said(self) -> Told | None:
        if self.seat is None:
            return None
        messages = talk.messages_for(self.seat).order_by("-pk")
        if self.mentions.words & {"my", "mine"} or self.mentions.angles >= {"why", "denial"}:
            return _about_own_words(messages.filter(author=self.seat.account).first())
        told = [
            f"{'You' if each.author == self.seat.account else each.author.name} said: {_quoted(each)}"
            for each in messages[:_MOST_MESSAGES]
        ]
        if not told:
            return Told("Nothing has been said yet", _HOW_TO_SAY)
        told.append('The others get your words in their next mail. If some were not passed on, put "say" before them.')
        return Told("The table talk, with the latest first", " ".join(told))

    def _history(self) -> list[Event]:
        return [event for spell in self._spells_since(0) for event in spell.events]

    def _spells_since(self, version: int) -> list[story.Spell]:
        return [each for each in story.since(self.game, version).passages if isinstance(each, story.Spell)]

    def what_now(self) -> Told | None:
        if self.seat is None:
            return Told("You are invited to a game", 'Reply "yes" to take your seat, or "no" to turn it down.')
        if not self.is_waited_on:
            return self.whose_turn()
        position = self.game.require_position()
        example = words.suggestions(position)[0].order
        return Told("It is your move", f'Reply with your orders, such as "{example}". {words.question(position)}')

    def advice(self) -> Told | None:
        """Opponents can see who is coached, so nobody else gets the coach's choice."""
        if not (self.seat and self.is_waited_on and self.game.is_coached(self.seat)):
            return None
        best = coaching.offers(self.game.require_position())[0]
        return Told(f"The coach's choice: {best.title}", f"{best.plan} {best.reason}", (best.script,), shows_board=True)


def _about_own_words(latest: Message | None) -> Told:
    """Whether it was read is not told, since that would show who has muted whom."""
    if latest is None:
        return Told("No message of yours has been passed on", _HOW_TO_SAY)
    when = manual.entries()["talk_time"].text
    told = f'It was {_quoted(latest)} If you meant other words, send them again after "say". {when}'
    return Told("Your latest message was passed on", told)


def _quoted(message: Message) -> str:
    return f"“{Truncator(' '.join(message.text.split())).chars(_LONGEST_QUOTE)}”"
