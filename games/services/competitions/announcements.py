"""Who is told what of a competition. It is all written with the commit that it tells of."""

from collections.abc import Iterable

from games.models import Account, Address, Competition, CompetitionIncident, Entrant, Mail, Match
from games.models.batch import Batch
from games.news import CompetitionInvited, CompetitionNotice, CompetitionResult, News, Placing
from games.outgoing import competitions as mails
from games.services.competitions import sentences
from games.services.competitions.formats import Field
from games.services.gameplay.new_games import clean_title
from games.services.notifications import feed
from games.services.notifications.outbox import new_mail
from games.services.workers import wake

# In a larger field or division, each result in every feed would be noise, and would cost the square of its size.
MOST_FOLLOWERS = 64


class Announcements:
    def __init__(self, competition: Competition) -> None:
        self._competition = competition
        self._news: list[tuple[int, News]] = []
        self._mail: list[Mail] = []
        self._followers: dict[int | None, list[Account]] = {}

    def everyone(self) -> list[Account]:
        """The organiser, and the entrants who have not withdrawn: each once, and no closed account."""
        return _active([self._competition.organiser, *self._entered(None, None)])

    def record(self, incident: CompetitionIncident, *, mail_to: Iterable[Account | None] = ()) -> None:
        """Add to the public log, tell the feeds, and mail some."""
        competition = incident.competition = self._competition
        incident.reason = clean_title(incident.reason)
        incident.save()
        mailed = _active(mail_to)
        news = CompetitionNotice(
            competition=competition.pk,
            name=competition.title,
            game=incident.game_id or "",
            what=incident.what,
            text=sentences.incident(incident),
        )
        self._tell(news, [*mailed, incident.player, *self._following(None)])
        for account in mailed:
            self.mail(mails.CompetitionNotice(incident.pk), account)

    def result(self, field: Field, match: Match) -> None:
        entrants = [field.entrants[pk] for pk in match.entrants]
        ranks = match.ranks or [None] * len(entrants)
        news = CompetitionResult(
            competition=self._competition.pk,
            name=self._competition.title,
            game=match.game_id or "",
            players=[Placing(entrant.name, rank) for entrant, rank in zip(entrants, ranks, strict=True)],
            text=sentences.result(field, match),
        )
        self._tell(news, [*(each.account for each in entrants if each.is_in), *self._following(match.division)])

    def invitation(self, invited: Entrant) -> None:
        competition = self._competition
        news = CompetitionInvited(competition=competition.pk, name=competition.title, by=competition.organiser.name)
        self._tell(news, [invited.account])
        self.mail(mails.CompetitionInvited(invited.pk), invited.account, invited.invited_address)

    def mail(self, content: mails.AnyCompetitionMail, account: Account | None, address: Address | None = None) -> None:
        mail = new_mail(content, account=account, address=address)
        mail.competition = self._competition
        self._mail.append(mail)

    def write(self) -> None:
        """Last in the commit, since it takes the feeds' locks."""
        Mail.objects.bulk_create(self._mail)
        batch = Batch()
        feed.publish(self._news, batch)
        batch.run()
        if self._mail:
            wake("send_mail")

    def _tell(self, news: News, accounts: Iterable[Account | None]) -> None:
        self._news += [(account.pk, news) for account in _active(accounts)]

    def _following(self, division: int | None) -> list[Account]:
        if division not in self._followers:
            entered = self._entered(division, MOST_FOLLOWERS + 1)
            self._followers[division] = entered if len(entered) <= MOST_FOLLOWERS else []
        return [self._competition.organiser, *self._followers[division]]

    def _entered(self, division: int | None, most: int | None) -> list[Account]:
        entrants = self._competition.entrants.filter(status="entered", **({"division": division} if division else {}))
        return [entrant.account for entrant in entrants.select_related("account")[:most] if entrant.account]


def _active(accounts: Iterable[Account | None]) -> list[Account]:
    return list(dict.fromkeys(account for account in accounts if account and account.is_active))
