"""Getting into and out of a competition: invitations, joining, leaving, removal and substitutes."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction
from django.db.models import Q, QuerySet

from games.competition_options import MOST_ENTRANTS
from games.models import Account, Address, Competition, CompetitionIncident, Entrant, Mail
from games.models.competitions import PUT_OUT, EntrantStatus, no_such_competition
from games.problems import Problem
from games.services import journal, quotas
from games.services.accounts import addresses, blocks, display_names, invitees
from games.services.competitions import tables
from games.services.competitions.locking import LockedCompetition, lock_competition, lock_row
from games.services.competitions.match_games import changing


def invitations_of(competition: Competition, who: Account | Address) -> QuerySet[Entrant]:
    whose = Q(account=who) if isinstance(who, Account) else Q(invited_address=who)
    return competition.entrants.filter(whose, status="invited")


def invitations_naming(competition: Competition, who: str) -> QuerySet[Entrant]:
    """Those that the organiser made with this name or address."""
    by_name = Q(account__in=Account.objects.filter(display_names.matching(who)), invited_address=None)
    whose = Q(invited_address__email=addresses.clean(who)) if "@" in who else by_name
    return competition.entrants.filter(whose, status="invited")


def _held_by(competition: Competition, account: Account) -> Entrant | None:
    """The account's row other than an invitation, also if it was put out or replaced."""
    return competition.entrants.filter(account=account).exclude(status="invited").first()


def require_taking_entries(locked: LockedCompetition) -> None:
    locked.require(*(("open", "running") if locked.competition.format == "ladder" else ("open",)))


def invite_all(locked: LockedCompetition, players: Sequence[str]) -> None:
    for who in players:
        _invite(locked, who.strip(), None)
    _require_room(locked.competition.entrants.filter(status="invited").count())


def _invite(locked: LockedCompetition, who: str, place: Entrant | None) -> None:
    """Inviting someone again does nothing, so a club's list can be sent again with more names on it."""
    competition = locked.competition
    invitee = invitees.find(who, by=competition.organiser)
    account, address = invitee.account, invitee.address
    held = _held_by(competition, account) if account else None
    cannot_come = held is not None and (held.is_in or held.status == "replaced" or place is not None)
    if cannot_come and not address:
        if place:
            raise Problem("already_entered", f"{account} has had a place here, so cannot be a substitute.")
        return
    whose = Q(invited_address=address) if address else Q(account=account, invited_address=None)
    if competition.entrants.filter(whose, status="invited", place_of=place).exists():
        return
    invitees.spend_quota(invitee, by=competition.organiser)
    # An invitation to an entrant's address is made but not sent, so that the answer does not show whose it is.
    is_silent = invitee.is_unwilling or cannot_come
    invited = competition.entrants.create(
        status="invited", account=None if is_silent else account, invited_address=address, place_of=place
    )
    if not is_silent:
        locked.announce.invitation(invited)


def invite_again(competition_id: str) -> None:
    """Repeat the mailed invitations after a restore, since an invitee may have joined in the time that was lost."""
    with lock_competition(competition_id) as locked:
        sent = Mail.objects.filter(competition=competition_id, kind="competition_invited", status="sent")
        mailed = [data["entrant"] for data in sent.values_list("data", flat=True)]
        for invited in locked.competition.entrants.filter(status="invited", pk__in=mailed):
            locked.announce.invitation(invited)


def _require_room(count: int) -> None:
    if count > MOST_ENTRANTS:
        raise Problem("limit_reached", f"A competition has {MOST_ENTRANTS} entrants at most, and as many invitations.")


def join(*, competition_id: str, account: Account, join_code: str = "") -> None:
    """Joining is consent to all of its games. Someone who is in already stays in."""
    with changing(competition_id) as locked:
        competition = locked.competition
        invitations = list(invitations_of(competition, account).order_by("-pk"))
        held = _held_by(competition, account)
        if not (competition.is_visible_to(account) or competition.has_join_code(join_code)):
            raise no_such_competition()
        if held and held.is_in and not competition.finished_at:
            return
        if held and (held.status == "replaced" or (held.status in PUT_OUT and not invitations)):
            raise Problem("removed_from_competition")
        if blocks.blocked_between(account, [competition.organiser]):
            raise Problem("blocked", "You cannot join this competition.")
        if place := next((each.place_of for each in invitations if each.place_of and not held), None):
            _take_over(locked, place, account)
        else:
            require_taking_entries(locked)
            enter(locked, account, held)
        invitations_of(competition, account).delete()


def enter(locked: LockedCompetition, account: Account, held: Entrant | None = None) -> None:
    competition = locked.competition
    _require_room(1 + competition.entrants.filter(status="entered").count())
    quotas.JOININGS.spend(f"{competition.pk} {account.pk}")
    if held is None:
        held = competition.entrants.create(status="entered", account=account)
        held.note_stored()
    locked.set_status(held, "entered")
    locked.announce.record(CompetitionIncident(what="joined", player=account))


def leave(*, competition_id: str, who: Account | Address) -> None:
    """Decline an invitation, or withdraw. In a league or a knock-out that runs, that resigns the entrant's games."""
    with changing(competition_id) as locked:
        competition = locked.competition
        declined = list(invitations_of(competition, who))
        for invited in declined:
            locked.announce.decline(invited)
            invited.delete()
        entrant = tables.entry_of(competition, who) if isinstance(who, Account) else None
        if entrant and entrant.status in ("entered", "forfeited"):
            locked.require("open", "running")
            incident = CompetitionIncident(what="left", player=entrant.account)
            is_news = competition.status == "running" and competition.format != "ladder"
            told = competition.organiser if is_news and who != competition.organiser else None
            locked.announce.record(incident, mail_to=[told])
            _withdraw(locked, entrant, "left")
        elif not declined:
            is_visible = isinstance(who, Address) or competition.is_visible_to(who)
            raise Problem("not_an_entrant") if is_visible else no_such_competition()
        journal.note_refusal("competition_left", who, competition_id)


def remove(*, competition_id: str, account: Account, player: str, reason: str = "") -> None:
    """Take an entrant out, or an invitation back."""
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        locked.require("open", "running")
        competition = locked.competition
        if withdrawn := list(invitations_naming(competition, player)):
            for invited in withdrawn:
                journal.note_refusal("invitation_withdrawn", account, competition_id, invited.pk)
                invited.delete()
            return
        if "@" in player:
            raise Problem("unknown_player", "That address has no open invitation. Give an entrant by their name.")
        entrant = tables.entrant_named(competition, player)
        if entrant.status != "removed":
            incident = CompetitionIncident(what="removed", player=entrant.account, reason=reason)
            locked.announce.record(incident, mail_to=[entrant.account])
            _withdraw(locked, entrant, "refused" if competition.status == "open" else "removed")
            journal.note_refusal("entrant_removed", account, competition_id, entrant.account_id or 0)


def _withdraw(locked: LockedCompetition, entrant: Entrant, status: EntrantStatus) -> None:
    if locked.competition.status == "open" and status == "left":
        entrant.delete()
    else:
        locked.set_status(entrant, status)


def offer_place(*, competition_id: str, account: Account, player: str, substitute: str) -> None:
    """Invite a substitute. Nothing changes until they accept."""
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        locked.require("running")
        place = tables.entrant_named(locked.competition, player)
        _require_worth_taking(locked, place)
        _invite(locked, substitute.strip(), place)


def _require_worth_taking(locked: LockedCompetition, place: Entrant) -> None:
    if not locked.format.has_a_place(place):
        raise Problem("seat_not_vacant", f"{place.name} is out of {locked.competition}, so there is no place to take.")


def _take_over(locked: LockedCompetition, place: Entrant, account: Account) -> None:
    """The place keeps its results."""
    locked.require("running")
    _require_worth_taking(locked, place)
    competition, leaver, was_in = locked.competition, place.account, place.is_in
    place.account = account
    locked.set_status(place, "entered")
    competition.entrants.filter(status="invited", place_of=place).delete()
    competition.entrants.create(status="replaced", account=leaver, place_of=place)
    incident = CompetitionIncident(what="substituted", player=account, other=leaver)
    locked.announce.record(incident, mail_to=[leaver if was_in else None, competition.organiser])


def leave_all(account: Account) -> None:
    """For an account that is closed."""
    for competition_id in list(Competition.objects.involving(account).unfinished().values_list("pk", flat=True)):
        with suppress(Problem):
            leave(competition_id=competition_id, who=account)


@transaction.atomic
def choose_summaries(*, competition_id: str, account: Account, wanted: bool) -> None:
    """The choice covers the mail that carries the entrants' talk too."""
    competition = lock_row(Competition.objects.get_visible(competition_id, account).pk)
    if not (competition.is_organised_by(account) or tables.entry_of(competition, account)):
        raise Problem("not_an_entrant")
    others = tuple(each for each in competition.unsummarised if each != account.pk)
    competition.unsummarised = others if wanted else (*others, account.pk)
    competition.version += 1
    competition.save_changes()
    journal.note_refusal("summaries_chosen", account, competition_id, int(wanted))
