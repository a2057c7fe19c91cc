"""Mail that was written for the play that a restore has lost."""

from datetime import datetime

from django.db.models import QuerySet

from games.mail.handling.exchange import Exchange
from games.models import Game, InboundMail, Restore
from games.models.compiled import compiled

NOT_CARRIED_OUT = "It came before the server was restored from a backup, so it was not carried out."


def came_before_a_restore(row: InboundMail) -> bool:
    """A restored database reads an IMAP mailbox again from where its backup stood."""
    return bool(_restores_after(row.received_at))


@compiled
def _restores_after(moment: datetime) -> QuerySet[Restore]:
    return Restore.objects.filter(at__gt=moment)


def turn_down(exchange: Exchange) -> bool:
    """Refuse a reply to an invalid address if its game was restored from a backup. Gives whether it was refused."""
    game = Game.objects.filter(pk=exchange.game_id, status="playing").only("resumptions").first()
    if not (game and game.resumptions and exchange.account):
        return False
    exchange.warn("The mail that you answered may show a position that no longer stands.", "Nothing was played")
    exchange.answer.with_board = True
    return True
