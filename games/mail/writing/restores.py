"""What players are told after a backup is restored."""

from urllib.parse import urlsplit

from django.conf import settings

from games.mail.writing.letters import Letter
from games.models import Account, Game, Restore
from games.outgoing.parts import AnyPart, Code, Heading, Lines, Link, Paragraph
from games.services.accounts import aliases
from games.words import moment
from rules.record import Record

GAME_WENT_BACK = Paragraph(
    "The server was restored from a backup, so this game may have gone back. If you had already answered, please "
    "answer again. There is fresh time, and the dice are new.",
    "warning",
)
_MOST_GAMES_LISTED = 20


def restore_letter(restore_id: int, account: Account) -> Letter:
    restore = Restore.objects.get(pk=restore_id)
    since = moment(restore.backup_made_at, account.time_zone)
    parts: list[AnyPart] = [
        Paragraph(
            f"The server has gone back to how it was on {since}. We are sorry: any move, game, mail or change of "
            "settings from then until now is lost. That time counts against nobody's clock, and unfinished games go "
            "on with new dice. Browsers and connected apps must sign in again, replay links must be shared again, "
            "and earlier mails can no longer be played from."
        ),
        *_games_waiting(account),
        Heading("Check what can use your account"),
        Paragraph("These work now. If you had removed one since then, remove it again."),
        Lines(_ways_in(account)),
        Paragraph("If you had deleted your account, blocked someone or begun a vacation, you may need to do it again."),
        Link("Your settings", f"{settings.QUANTUM_URL}/settings"),
    ]
    if account.is_staff:
        parts.append(Paragraph("As an admin, check that any account that was banned since then still is.", "notable"))
    return Letter("The server was restored from a backup", parts)


def new_seeds(record: Record) -> list[AnyPart]:
    parts: list[AnyPart] = []
    for new in record.new_seeds:
        parts += [Paragraph(f"After {new.first_roll} rolls a backup was restored, and this seed took over:")]
        parts += [Code(new.seed or "")]
    return parts


def _games_waiting(account: Account) -> list[AnyPart]:
    """A player who has turned mail off gets no other word of these."""
    games = list(Game.objects.waiting_on(account).order_by("deadline", "pk")[: _MOST_GAMES_LISTED + 1])
    links = [Link(str(game), game.url, str(game)) for game in games[:_MOST_GAMES_LISTED]]
    if len(games) > _MOST_GAMES_LISTED:
        links.append(Link("Your other games", settings.QUANTUM_URL, 'Reply "games" for more.'))
    return [Heading("It is your move, even if you had made it"), *links] if links else []


def _ways_in(account: Account) -> list[str]:
    zone = account.time_zone
    return [
        *(f"The address {address.email}" for address in account.addresses.order_by("pk")),
        *(f"Replies from {alias.email}" for alias in aliases.of_account(account).order_by("pk")),
        *(
            f'The API token "{token.label}", made on {moment(token.created_at, zone)}'
            for token in account.tokens.order_by("pk")
        ),
        # Only the host, since the rest of a chat address is its password.
        *(f"A webhook at {urlsplit(hook.url).hostname}" for hook in account.webhooks.filter(enabled=True)),
    ]
