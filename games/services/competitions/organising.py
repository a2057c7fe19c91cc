"""Making a competition, inviting to it, starting and ending it, and its next season."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from games.competition_options import CompetitionRules, NewCompetition
from games.models import Account, Competition, CompetitionIncident, Entrant
from games.options import NewGame
from games.problems import Problem
from games.services import journal, quotas
from games.services.accounts import blocks
from games.services.competitions import entries, tables
from games.services.competitions.formats import league
from games.services.competitions.locking import LockedCompetition, lock_competition, lock_row
from games.services.competitions.match_games import changing
from games.services.gameplay import new_games

LATEST_END = timedelta(days=3650)


def unsaved(wanted: NewCompetition) -> Competition:
    """Settle the options, or raise a `Problem` if no such competition can be made."""
    shared = set(NewGame.__struct_fields__) & set(NewCompetition.__struct_fields__) - {"invite", "play"}
    options = new_games.options_for(NewGame(**{name: getattr(wanted, name) for name in shared}))
    if not any(map(str.isalnum, name := new_games.clean_title(wanted.name))):
        raise Problem("invalid_request", "A competition's name needs a letter or a digit.")
    if wanted.format == "ladder" and options.map.seats != 2:
        raise Problem("invalid_map", f"A ladder is played in twos, and {options.map.name} seats {options.map.seats}.")
    _check_end(wanted.ends_at)
    rules = CompetitionRules(**{name: getattr(wanted, name) for name in CompetitionRules.__struct_fields__})
    return Competition(name=name, format=wanted.format, options=options, rules=rules, public=wanted.public)


@transaction.atomic
def create(*, organiser: Account, wanted: NewCompetition) -> str:
    """Gives its id."""
    competition = _save(unsaved(wanted), organiser)
    with lock_competition(competition.pk) as locked:
        if wanted.play:
            entries.enter(locked, organiser)
        entries.invite_all(locked, wanted.invite)
    return competition.pk


def _save(competition: Competition, organiser: Account) -> Competition:
    quotas.COMPETITIONS.spend(organiser.pk)
    competition.organiser = organiser
    competition.save(force_insert=True)
    return competition


def invite(*, competition_id: str, account: Account, players: Sequence[str]) -> None:
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        entries.require_taking_entries(locked)
        entries.invite_all(locked, players)


def start(*, competition_id: str, account: Account) -> None:
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        locked.require("open")
        competition = locked.competition
        entrants = list(competition.entrants.filter(status="entered").order_by("pk"))
        require_startable(competition, len(entrants))
        competition.status, competition.started_at, competition.summarised_at = "running", locked.now, locked.now
        seeded = _seeded(competition, entrants)
        for seed, entrant in enumerate(seeded, 1):
            entrant.seed = seed
        locked.format.draw(locked.schedule, seeded)
        Entrant.objects.save_places(seeded)
        if not competition.takes_entries:
            competition.entrants.filter(status="invited").delete()
        locked.announce.proclaim(CompetitionIncident(what="started"))


def require_startable(competition: Competition, entered: int) -> None:
    if entered < 2 and competition.format != "ladder":
        raise Problem("too_few_entrants", f"It takes two entrants to start, and {competition} has {entered}.")
    if competition.rules.ends_at and competition.rules.ends_at <= timezone.now():
        raise Problem("invalid_request", "Its end date has passed. Set another, or none, and then start it.")


def _seeded(competition: Competition, entrants: list[Entrant]) -> list[Entrant]:
    """By rating, but those who played the last season of a league or a ladder come first, by where they finished."""
    seeded, last = tables.by_strength(entrants), competition.previous
    if last is None or last.format == "knockout":
        return seeded
    final = tables.whole(last).rows
    order = {entrant.account_id: index for index, entrant in enumerate(league.order_for_next_season(final))}
    return sorted(seeded, key=lambda entrant: order.get(entrant.account_id, len(order)))


def set_end_date(*, competition_id: str, account: Account, ends_at: datetime | None) -> None:
    with lock_competition(competition_id) as locked:
        locked.require_organiser(account)
        locked.require("open", "running")
        _check_end(ends_at)
        if ends_at != locked.competition.rules.ends_at:
            locked.competition.rules = replace(locked.competition.rules, ends_at=ends_at)
            incident = CompetitionIncident(what="end_date_set", seconds=int(ends_at.timestamp()) if ends_at else None)
            quotas.END_DATES.spend(competition_id)
            locked.announce.proclaim(incident, by=account)


def _check_end(ends_at: datetime | None) -> None:
    if ends_at and not timezone.now() < ends_at < timezone.now() + LATEST_END:
        raise Problem("invalid_request", "An end date lies in the coming ten years.")


def end(*, competition_id: str, account: Account) -> None:
    """End it now, as at an end date. One that has not started is called off."""
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        locked.require("open", "running")
        if locked.competition.status == "open":
            _call_off(locked)
        else:
            locked.close()
        journal.note_refusal("competition_ended", account, competition_id)


def _call_off(locked: LockedCompetition) -> None:
    competition = locked.competition
    competition.status, competition.finished_at = "cancelled", locked.now
    competition.entrants.filter(status="invited").delete()
    locked.announce.proclaim(CompetitionIncident(what="cancelled"), by=competition.organiser)


def call_off_unstarted(organiser: Account) -> None:
    """For an organiser who is gone, since nobody else could start them. Those that run go on by themselves."""
    for competition_id in organiser.organised.filter(status="open").values_list("pk", flat=True):
        with lock_competition(competition_id) as locked:
            if locked.competition.status == "open":
                _call_off(locked)


def make_private(competition_id: str) -> None:
    """For the host, to take one off the public lists. Games that have begun stay as their players agreed."""
    with lock_competition(competition_id) as locked:
        competition = locked.competition
        competition.public, competition.options = False, replace(competition.options, public=False)


def can_renew(competition: Competition, account: Account) -> bool:
    return competition.status == "finished" and _may_renew(competition, account) and not competition.next_season


def _may_renew(competition: Competition, account: Account) -> bool:
    """If the organiser is gone, any entrant may take the competition on."""
    entry = None if competition.organiser.is_active else tables.entry_of(competition, account)
    return competition.is_organised_by(account) or bool(entry and entry.is_in)


@transaction.atomic
def next_season(*, competition_id: str, account: Account) -> str:
    """Make it with the same options, and invite back all who stayed to the end. Gives its id, also if it was made."""
    last = lock_row(Competition.objects.get_visible(competition_id, account).pk)
    if not _may_renew(last, account):
        raise Problem("not_the_organiser")
    if last.status != "finished":
        raise Problem("competition_not_finished", f"{last} has not ended.")
    if made := last.next_season:
        return made.pk
    same = {name: getattr(last, name) for name in ("name", "format", "options", "public")}
    season = Competition(**same, rules=replace(last.rules, ends_at=None), season=last.season + 1, previous=last)
    with lock_competition(_save(season, account).pk) as locked:
        stayed = list(Account.objects.filter(entries__in=last.entrants.filter(status="entered"), is_active=True))
        if account in stayed:
            entries.enter(locked, account)
        uninvited = {account.pk, *blocks.kept_apart_from(account)}
        for invited in Entrant.objects.bulk_create(
            Entrant(competition=season, status="invited", account=each) for each in stayed if each.pk not in uninvited
        ):
            locked.announce.invitation(invited)
    return season.pk
