"""Commands that make a competition, start it and end it."""

from django.db.models import Q

from games.mail.handling.commands import newcomers
from games.mail.handling.commands.competitions import choose, show
from games.mail.handling.commands.periods import last_moment_of
from games.mail.handling.commands.registry import Caution, handles
from games.mail.handling.commands.terms import competition_wanted
from games.mail.handling.exchange import Exchange
from games.mail.writing import competitions
from games.models import Competition
from games.outgoing.parts import Paragraph
from games.problems import Problem
from games.reader import commands
from games.services.accounts import invitees
from games.services.competitions import organising
from games.words import moment
from games.words.phrases import counted, series

_NEEDS_A_NAME = 'The invitations need a name for you. To choose it, send this again with "as" and your name.'


def organised(exchange: Exchange, _: object = None) -> Competition:
    own = Q(organiser=exchange.player(), status__in=("open", "running"))
    competition = choose(exchange, own, "competition that you organise")
    if not competition.is_organised_by(exchange.account):
        raise Problem("not_the_organiser", f"Only {competition.organiser.name}, who organises it, can do that.")
    return competition


def _ask_to_make(exchange: Exchange, command: commands.NewCompetition) -> Caution:
    """It is always asked, since invitations cannot be unsent."""
    wanted, name = competition_wanted(command, exchange.zone), command.own_name
    newcomers.check(exchange, name)
    competition = organising.unsaved(wanted)
    try:
        invited = [invitees.check(who) for who in wanted.invite]
    except Problem as problem:
        advice = 'Invite someone new by their address. If "with" is part of the name, put the name in quotes.'
        raise Problem(problem.code, f"{problem.detail} {advice}") from None
    notes = []
    if exchange.account and exchange.account.organised.unfinished().filter(name__iexact=competition.name).exists():
        notes.append(Paragraph(f'You already organise one called "{competition}". This would be a second.', "warning"))
    if not (exchange.account or name):
        notes.append(Paragraph(_NEEDS_A_NAME))
    exchange.turn_to()
    end = f", until {moment(wanted.ends_at, exchange.zone)}" if wanted.ends_at else ""
    whom = f"Invite {series(invited)}" if len(invited) < 13 else f"Invite {len(invited)} people"
    effect = (
        f'Make "{competition}", on {competition.options.map.name}{end}. {whom if invited else "Invite nobody yet"}. '
        f"You {'play too' if wanted.play else 'do not play, unless you join it'}."
    )
    return Caution(f"Make this {competitions.FORMAT_NAMES[command.format]}?", effect, notes)


@handles(commands.NewCompetition, asks_first=_ask_to_make, needs_its_own_mail=True)
def make(exchange: Exchange, command: commands.NewCompetition) -> None:
    wanted, name = competition_wanted(command, exchange.zone), command.own_name
    made = organising.create(organiser=newcomers.account_for(exchange, name), wanted=wanted)
    competition = Competition.objects.get(pk=made)
    exchange.tell('When enough have joined, reply "start".', headline=f"{competition} is made")
    show(exchange, made)
    exchange.tell(*competitions.terms(competition, exchange.zone))


@handles(commands.AddEntrants, check=organised, needs_its_own_mail=True)
def invite(exchange: Exchange, command: commands.AddEntrants) -> None:
    competition = organised(exchange)
    organising.invite(competition_id=competition.pk, account=exchange.player(), players=command.people)
    exchange.tell(headline="They are invited")
    show(exchange, competition.pk)


def _ask_to_start(exchange: Exchange, _: commands.Start) -> Caution | None:
    competition = organised(exchange)
    waiting = competition.entrants.filter(status="invited").count()
    if competition.status != "open" or competition.format == "ladder" or not waiting:
        return None
    entered = competition.entrants.filter(status="entered").count()
    organising.require_startable(competition, entered)
    effect = f"Begin with {counted(entered, 'entrant')}. {counted(waiting, 'unanswered invitation')} will lapse."
    return Caution(f"Start {competition} without the others?", effect)


@handles(commands.Start, asks_first=_ask_to_start, check=organised, needs_its_own_mail=True)
def start(exchange: Exchange, _: commands.Start) -> None:
    competition = organised(exchange)
    organising.start(competition_id=competition.pk, account=exchange.player())
    exchange.tell("Everyone is being mailed, and it now runs by itself.", headline=f"You have started {competition}")


def _ended(exchange: Exchange, _: object = None) -> Competition:
    renewed = Q(later_seasons__status__in=("open", "running", "finished"))
    return choose(exchange, Q(organiser=exchange.player(), status="finished") & ~renewed, "finished competition")


@handles(commands.NextSeason, check=_ended, needs_its_own_mail=True)
def next_season(exchange: Exchange, _: commands.NextSeason) -> None:
    made = organising.next_season(competition_id=_ended(exchange).pk, account=exchange.player())
    exchange.tell(
        'Everyone who stayed is invited. When enough have joined, reply "start".', headline="The next season is made"
    )
    show(exchange, made)


@handles(commands.EndDate, check=organised, needs_its_own_mail=True)
def set_end_date(exchange: Exchange, command: commands.EndDate) -> None:
    end = last_moment_of(command.last_day, exchange.zone) if command.last_day else None
    organising.set_end_date(competition_id=organised(exchange).pk, account=exchange.player(), ends_at=end)
    exchange.tell(headline=f"It ends on {moment(end, exchange.zone)}" if end else "It has no end date")


def _ask_to_finish(exchange: Exchange, _: commands.Finish) -> Caution:
    competition = organised(exchange)
    if competition.status == "open":
        return Caution(f"Call {competition} off?", "Tell its entrants that it will not be played.")
    return Caution(
        f"End {competition} now?", "Rank its running games as they stand, and begin no more. It cannot be undone."
    )


@handles(commands.Finish, asks_first=_ask_to_finish, check=organised, needs_its_own_mail=True)
def finish(exchange: Exchange, _: commands.Finish) -> None:
    competition = organised(exchange)
    organising.end(competition_id=competition.pk, account=exchange.player())
    exchange.tell(headline=f"You have {'called off' if competition.status == 'open' else 'ended'} {competition}")
