"""The organiser may give a competition a chat channel, or take it away. Its log tells of both."""

from games.models import Account, CompetitionIncident, Token
from games.models.webhooks import ChatFormat
from games.services.competitions.locking import lock_competition
from games.services.notifications import channels


def attach(*, competition_id: str, account: Account, by: Token | None, url: str, format: ChatFormat | None) -> None:
    with lock_competition(competition_id) as locked:
        locked.require_organiser(account)
        locked.require("open", "running")
        if channels.attach(locked.competition, account=account, by=by, url=url, format=format):
            locked.announce.record(CompetitionIncident(what="channel_added"))


def detach(*, competition_id: str, account: Account) -> None:
    with lock_competition(competition_id) as locked:
        locked.require_organiser(account)
        if channels.detach(locked.competition):
            locked.announce.record(CompetitionIncident(what="channel_removed"))
