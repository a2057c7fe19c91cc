"""Table talk. Only a game's players read it, in a public game too."""

from django.db.models import QuerySet

from games.models import Account, Block, Message, Seat
from games.news import Said
from games.problems import Problem
from games.services import allowances
from games.services.sittings import locked

LONGEST_MESSAGE = 2000


def say(*, game_id: str, account: Account, text: str) -> Message:
    text = text.replace("\0", "").strip()
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise Problem("invalid_request", f"A message is 1 to {LONGEST_MESSAGE} characters, and this is {len(text)}.")
    with locked(game_id) as sitting:
        game, speaker = sitting.game, sitting.seat_of(account)
        is_over = game.status == "finished"
        (allowances.LAST_WORDS if is_over else allowances.MESSAGES).spend(speaker.pk)
        blockers = set(Block.objects.filter(blocked=account).values_list("account_id", flat=True))
        listeners = [
            seat for seat in sitting.seats if speaker.color not in seat.muted and seat.account_id not in blockers
        ]
        # No turn mail is left to carry it.
        mail_to = [seat for seat in listeners if is_over and seat is not speaker]
        sitting.tell(Said(game=game_id, player=speaker.color, text=text), listeners, mail_to=mail_to)
        return game.messages.create(player=speaker.color, author=account, text=text, version=game.version)


def messages_for(seat: Seat) -> QuerySet[Message]:
    """What the seat's player has not muted or blocked."""
    blocked = Block.objects.filter(account__seats=seat).values("blocked")
    messages = Message.objects.filter(game_id=seat.game_id).exclude(player__in=seat.muted).exclude(author__in=blocked)
    return messages.select_related("author")
