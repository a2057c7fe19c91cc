"""Table talk. Only a game's players read it, in a public game too."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from games.models import Account, Block, FormerPlayer, Game, Message, Seat
from games.news import Said
from games.outgoing import kinds
from games.problems import Problem
from games.services import quotas
from games.services.gameplay.locking import LockedGame, lock_game
from games.services.notifications.outbox import queue_for_later

LONGEST_MESSAGE = 2000
# What is said within this time goes in one mail to the player who is on move.
BATCHED_FOR = timedelta(minutes=10)


def clean_message(typed: str) -> str:
    text = typed.replace("\0", "").strip()
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise Problem("invalid_request", f"A message is 1 to {LONGEST_MESSAGE} characters, and this is {len(text)}.")
    return text


def say(*, game_id: str, account: Account, text: str) -> Message:
    text = clean_message(text)
    with lock_game(game_id) as locked:
        game, speaker = locked.game, locked.game.require_seat(account)
        is_over = game.status == "finished"
        (quotas.MESSAGES_AFTER_THE_END if is_over else quotas.MESSAGES).spend(speaker.pk)
        blockers = set(Block.objects.filter(blocked=account).values_list("account_id", flat=True))
        listeners = [
            seat for seat in locked.seats if speaker.color not in seat.muted and seat.account_id not in blockers
        ]
        # After the end, talk is mailed by itself, since no turn mail is left to carry it.
        mail_to = [seat for seat in listeners if is_over and seat is not speaker]
        message = game.messages.create(player=speaker.color, author=account, text=text, version=game.version)
        said = Said(game=game_id, player=speaker.color, text=text, message=message.pk, name=account.name)
        locked.tell(said, listeners, mail_to=mail_to)
        if (on_move := game.waiting_seat) and on_move in listeners and on_move is not speaker:
            _mail_in_a_batch(locked, on_move)
        return message


def _mail_in_a_batch(locked: LockedGame, seat: Seat) -> None:
    game, account = locked.game, seat.account
    if not (account and game.waits_on(account)) or game.mail_choice_of(account) != "every_turn":
        return
    if not game.mail_sent.filter(account=account, kind__in=("talk", "your_turn"), status="pending").exists():
        queue_for_later(kinds.Talk(), account=account, game=game, due_at=locked.now + BATCHED_FOR)


def messages_for(seat: Seat) -> QuerySet[Message]:
    """What was said since the seat's player sat down, by those whom they have not muted or blocked."""
    blocked = Block.objects.filter(account__seats=seat).values("blocked")
    messages = Message.objects.filter(game_id=seat.game_id).exclude(player__in=seat.muted).exclude(author__in=blocked)
    return messages.exclude(_said_to_an_earlier_player(seat.number)).select_related("author")


def _said_to_an_earlier_player(seat_number: int | OuterRef) -> Exists:
    """Seating a substitute raises the game's version, so that parts their talk from the earlier player's."""
    was_still_seated = Q(game=OuterRef("game"), seat=seat_number, until_version__gte=OuterRef("version"))
    return Exists(FormerPlayer.objects.filter(was_still_seated))


def unread_counts(games: Iterable[Game], account: Account) -> dict[str, int]:
    """For each game where they have a seat, how many of `messages_for` are others' and unread. It is one query."""
    seats = {game.pk: seat for game in games if (seat := game.seat_of(account))}
    unread = Message.objects.filter(game__seats__in=seats.values(), pk__gt=F("game__seats__talk_read"))
    unread = unread.alias(own_seat=F("game__seats__number")).exclude(_said_to_an_earlier_player(OuterRef("own_seat")))
    unread = unread.exclude(author=account).exclude(author__in=Block.objects.filter(account=account).values("blocked"))
    counts = dict.fromkeys(seats, 0)
    for game_id, player, count in unread.values_list("game", "player").annotate(Count("pk")):
        counts[game_id] += 0 if player in seats[game_id].muted else count
    return counts
