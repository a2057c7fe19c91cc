"""Who is told what of a competition. It is written with the commit that it tells of.

What goes to everyone is written for the first few entrants, and stored as a `Broadcast` for a worker to carry on.
"""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import QuerySet

from games.models import Account, Address, Broadcast, Competition, CompetitionIncident, Entrant, Mail, Match
from games.models.batch import Batch
from games.news import CompetitionDeclined, CompetitionInvited, CompetitionNotice, CompetitionResult, News, Placing
from games.outgoing import competitions as mails
from games.services.competitions import fixtures, sentences
from games.services.gameplay.new_games import clean_title
from games.services.notifications import feed
from games.services.notifications.outbox import new_mail
from games.services.workers import wake

# In a larger field or division, each result in every feed would be noise, and would cost the square of its size.
MOST_FOLLOWERS = 64
TOLD_AT_A_TIME = 64


class Announcements:
    def __init__(self, competition: Competition, now: datetime) -> None:
        self._competition, self._now = competition, now
        self._news: list[tuple[int, News]] = []
        self._mail: list[Mail] = []
        self._followers: dict[int | None, list[Account]] = {}

    def record(self, incident: CompetitionIncident, *, mail_to: Iterable[Account | None] = ()) -> None:
        """Add to the public log, tell the feeds, and mail some."""
        mailed = _active(mail_to)
        self.tell(self._log(incident), [*mailed, incident.player, *self.following(None)])
        for account in mailed:
            self.mail(mails.CompetitionNotice(incident.pk), account)

    def proclaim(self, incident: CompetitionIncident, *, by: Account | None = None) -> None:
        """Add to the public log, and tell everyone."""
        news = self._log(incident)
        self.tell_everyone(mails.CompetitionNotice(incident.pk), news, by=by)

    def _log(self, incident: CompetitionIncident) -> CompetitionNotice:
        competition = incident.competition = self._competition
        incident.reason = clean_title(incident.reason)
        incident.save()
        return CompetitionNotice(
            competition=competition.pk,
            name=competition.title,
            game=incident.game_id or "",
            what=incident.what,
            text=sentences.incident(incident),
        )

    def decline(self, invited: Entrant) -> None:
        """Only the organiser is told, and by the name or address that they gave."""
        competition, address = self._competition, invited.invited_address
        player = None if address else invited.account
        incident = competition.incidents.create(what="declined", player=player, address=address)
        news = CompetitionDeclined(
            competition=competition.pk, name=competition.title, text=sentences.incident(incident)
        )
        for organiser in _active([competition.organiser]):
            self.tell(news, [organiser])
            self.mail(mails.CompetitionNotice(incident.pk), organiser)

    def results(self, matches: list[Match]) -> None:
        for fixture in fixtures.of(self._competition, matches):
            match = fixture.match
            news = CompetitionResult(
                competition=self._competition.pk,
                name=self._competition.title,
                game=match.game_id or "",
                players=[Placing(player.name, player.rank) for player in fixture.players],
                text=sentences.result(fixture),
            )
            own = [player.entrant.account for player in fixture.players if player.entrant.is_in]
            self.tell(news, [*own, *self.following(match.division)])

    def invitation(self, invited: Entrant) -> None:
        competition = self._competition
        news = CompetitionInvited(competition=competition.pk, name=competition.title, by=competition.organiser.name)
        self.tell(news, [invited.account])
        self.mail(mails.CompetitionInvited(invited.pk), invited.account, invited.invited_address)

    def tell_everyone(
        self,
        content: mails.AnyCompetitionMail,
        news: News | None = None,
        *,
        by: Account | None = None,
        at: datetime | None = None,
    ) -> None:
        """The organiser, and the entrants who have not withdrawn. Whoever it is `by` gets no mail."""
        broadcast = Broadcast(
            competition=self._competition, kind=content.kind, data=content.as_data(), news=news, by=by
        )
        broadcast.due_at = at or self._now
        broadcast.save()
        if at is None:
            self.carry_on(broadcast)

    def carry_on(self, broadcast: Broadcast) -> None:
        """Tell the next few."""
        competition, content = self._competition, broadcast.content
        untold = self._entered().filter(pk__gt=broadcast.told_through).exclude(account=competition.organiser_id)
        entrants = list(untold.order_by("pk")[:TOLD_AT_A_TIME])
        first = None if broadcast.told_through else competition.organiser
        accounts = _active([first, *(entrant.account for entrant in entrants)])
        if broadcast.news:
            self.tell(broadcast.news, accounts)
        unwilling = {broadcast.by_id}
        if isinstance(content, mails.RoutineMail):
            unwilling.update(competition.unsummarised)
        for account in accounts:
            if account.pk not in unwilling:
                self.mail(content, account)
        if len(entrants) < TOLD_AT_A_TIME:
            broadcast.delete()
        else:
            broadcast.told_through = entrants[-1].pk
            broadcast.save(update_fields=["told_through"])

    def mail(self, content: mails.AnyCompetitionMail, account: Account | None, address: Address | None = None) -> None:
        mail = new_mail(content, account=account, address=address)
        mail.competition = self._competition
        self._mail.append(mail)

    def tell(self, news: News, accounts: Iterable[Account | None]) -> None:
        self._news += [(account.pk, news) for account in _active(accounts)]

    def following(self, division: int | None) -> list[Account]:
        """Whose feeds get the everyday news of a division, or of the whole."""
        if division not in self._followers:
            entered = self._entered().filter(division=division) if division else self._entered()
            is_large = entered[MOST_FOLLOWERS:].exists()
            self._followers[division] = [] if is_large else _active(entrant.account for entrant in entered)
        return [self._competition.organiser, *self._followers[division]]

    def write(self) -> None:
        """Store the news and the mail. Call it last in the commit, since it takes the feeds' locks."""
        Mail.objects.bulk_create(self._mail)
        batch = Batch()
        feed.publish(self._news, batch)
        batch.run()
        if self._mail:
            wake("send_mail")

    def _entered(self) -> QuerySet[Entrant]:
        return self._competition.entrants.filter(status="entered").select_related("account")


def _active(accounts: Iterable[Account | None]) -> list[Account]:
    return list(dict.fromkeys(account for account in accounts if account and account.is_active))
