"""Commands for a competition's entrants."""

from django.conf import settings
from django.db.models import Q

from games.mail.handling.commands import newcomers
from games.mail.handling.commands.registry import Caution, handles
from games.mail.handling.exchange import Exchange
from games.mail.writing import competition_fixtures, competitions, standings
from games.models import Competition, Game
from games.outgoing.parts import Choices, Heading, Lines
from games.problems import Problem
from games.reader import commands
from games.reader import help as grammar_help
from games.services.competitions import challenges, entries, tables
from games.words.phrases import series

MOST_LISTED = 20


def choose(exchange: Exchange, among: Q | None = None, what: str = "competition") -> Competition:
    """The competition that the mail is about: that of the mail which it answers, or else the sender's only one."""
    about = exchange.competition_id
    if about is None and exchange.answered and exchange.game_id:
        about = Game.objects.filter(pk=exchange.game_id).values_list("competition", flat=True).first()
    if about is None:
        own = Competition.objects.involving(exchange.player()).filter(among or Q(status__in=("open", "running")))
        found = list(own.distinct()[:2])
        if len(found) != 1:
            several = f'You have more than one {what}, so send this in reply to a mail of the one you mean, or "table".'
            raise Problem("invalid_request", several if found else f"You have no {what}.")
        about = found[0].pk
    exchange.turn_to(competition_id=about)
    if exchange.account is None and (invited := exchange.competition_invitation()):
        return invited.competition
    return Competition.objects.get_visible(about, exchange.player())


def show(exchange: Exchange, competition_id: str) -> None:
    """Add the table as it now is."""
    competition = Competition.objects.get(pk=competition_id)
    exchange.turn_to(competition_id=competition_id)
    exchange.tell(*standings.table(competition, exchange.account))
    if competition.is_organised_by(exchange.account):
        exchange.tell(*competitions.organisers_desk(competition, settings.QUANTUM_MAIL_ADDRESS))
    exchange.tell(competitions.link_to(competition))


def offer_replies(exchange: Exchange) -> None:
    """What the sender most likely wants, for a reply that was not understood."""
    competition = Competition.objects.get(pk=exchange.competition_id or "")
    entry = tables.entry_of(competition, exchange.account)
    kinds: list[type[commands.Command]] = [commands.Table, commands.Fixtures, commands.Messages]
    if entry and entry.is_in and not competition.finished_at:
        if competition.format == "ladder":
            kinds.append(commands.Challenge)
        kinds.append(commands.DropOut)
    if competition.is_organised_by(exchange.account) and competition.status == "open":
        kinds += [commands.Announce, commands.AddEntrants, commands.Start]
    elif competition.is_organised_by(exchange.account) and not competition.finished_at:
        kinds += [commands.Announce, commands.Grant, commands.Substitute, commands.Remove]
    choices = [grammar_help.entry_of(kind) for kind in kinds]
    exchange.tell("You can reply, for example:", Choices(choices, ready=False))


def _to_show(exchange: Exchange, code: str) -> Competition | None:
    """None if the mail does not say which. The answer then lists the sender's."""
    if code:
        return Competition.objects.get_visible(code, exchange.account)
    try:
        return choose(exchange)
    except Problem:
        if exchange.competition_id:
            raise
    list_competitions(exchange, commands.Competitions())
    return None


@handles(commands.Fixtures)
def show_fixtures(exchange: Exchange, command: commands.Fixtures) -> None:
    if competition := _to_show(exchange, command.code):
        exchange.turn_to(competition_id=competition.pk)
        parts = competition_fixtures.fixture_list(competition, exchange.account)
        exchange.tell(*parts, competitions.link_to(competition), headline=f"The fixtures of {competition}")


@handles(commands.Table)
def show_table(exchange: Exchange, command: commands.Table) -> None:
    if (competition := _to_show(exchange, command.code)) is None:
        return
    exchange.tell(headline=competition.title)
    show(exchange, competition.pk)
    if incidents := competition.incidents.filter(what__in=(*competitions.RULINGS, "forfeited")).order_by("-pk")[:5]:
        exchange.tell(Heading("From the log"), Lines(competitions.log_lines(incidents, exchange.zone)))


@handles(commands.Competitions)
def list_competitions(exchange: Exchange, _: commands.Competitions) -> None:
    own = Competition.objects.involving(exchange.account) if exchange.account else Competition.objects.none()
    own = own.exclude(status="cancelled").order_by("-created_at")
    exchange.turn_to()
    choices = [(f"table {each.pk}", f"{each}, {each.status}.") for each in own[:MOST_LISTED]]
    exchange.tell(Choices(choices), headline="Your competitions" if choices else "You are in no competition")
    others = [
        ("open", "See what anyone can join."),
        ("new league Spring League", 'Organise one. Or "knockout", or "ladder".'),
    ]
    exchange.tell("You can also reply:", Choices(others, ready=False))


def enter(exchange: Exchange, competition: Competition, name: str, join_code: str = "") -> None:
    knew_the_terms = exchange.answered is not None and exchange.answered.kind == "competition_invited"
    entries.join(competition_id=competition.pk, account=newcomers.account_for(exchange, name), join_code=join_code)
    exchange.tell(headline=f"You are in {competition}")
    if competition.status == "open":
        exchange.tell('You are mailed when it begins. To take this back, reply "leave".')
    show(exchange, competition.pk)
    if not knew_the_terms:
        exchange.tell(*competitions.terms(competition, exchange.zone))


def _ask_to_withdraw(exchange: Exchange, _: commands.DropOut) -> Caution | None:
    competition = choose(exchange)
    entry = tables.entry_of(competition, exchange.account)
    if competition.status != "running" or not (entry and entry.is_in):
        return None
    if competition.format == "ladder":
        return Caution(f"Do you want to leave {competition}?", "Give up your place. Your running games go on.")
    return Caution(
        f"Do you want to leave {competition}?", "Resign your games in it, and lose the rest. It cannot be undone."
    )


@handles(commands.DropOut, asks_first=_ask_to_withdraw, needs_its_own_mail=True)
def withdraw(exchange: Exchange, _: commands.DropOut) -> None:
    invited = exchange.competition_invitation() is not None
    if exchange.account is None and not invited:
        raise Problem("not_found", "That invitation is no longer open.")
    competition = choose(exchange)
    entries.leave(competition_id=competition.pk, who=exchange.account or exchange.address)
    exchange.tell(headline="You have declined the invitation" if invited else f"You have left {competition}")


def _ladder(exchange: Exchange, _: commands.Challenge) -> Competition:
    return choose(exchange, Q(format="ladder", status="running"), "running ladder")


@handles(commands.Challenge, check=_ladder, needs_its_own_mail=True)
def challenge(exchange: Exchange, command: commands.Challenge) -> None:
    ladder, player = _ladder(exchange, command), command.person
    if not player:
        exchange.tell(headline="Say whom you challenge")
        show(exchange, ladder.pk)
        return
    exchange.turn_to(challenges.challenge(competition_id=ladder.pk, account=exchange.player(), player=player))
    game, seat = exchange.game_and_seat()
    exchange.tell(headline=f"You have challenged {series(each.name for each in game.other_people(seat))}")


@handles(commands.Summaries, check=lambda exchange, _: choose(exchange))
def choose_summaries(exchange: Exchange, command: commands.Summaries) -> None:
    competition, wanted = choose(exchange), command.on
    entries.choose_summaries(competition_id=competition.pk, account=exchange.player(), wanted=wanted)
    if wanted:
        exchange.tell("Its talk is mailed to you too.", headline=f"You get weekly summaries of {competition}")
    else:
        told = 'Nor is its talk mailed to you; "messages" shows it. Announcements still come.'
        exchange.tell(told, headline=f"You get no more summaries of {competition}")
