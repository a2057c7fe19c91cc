"""A competition's letters: the invitation, the start, rulings, the weekly summary and the end."""

from collections.abc import Iterable
from datetime import datetime
from typing import assert_never

from games.mail.writing import competition_talk, game_state, standings
from games.mail.writing.game_list import game_line
from games.mail.writing.invitations import ABOUT_QUANTUM, replies_to_an_invitation
from games.mail.writing.letters import Letter
from games.models import Account, Competition, CompetitionIncident, Entrant, Game
from games.outgoing import competitions as mails
from games.outgoing.parts import AnyPart, Choices, Heading, Lines, Link, Paragraph
from games.services.competitions import fixtures, sentences, tables
from games.services.competitions.ruling_options import CORRECTIONS_FOR
from games.words import duration, moment
from games.words.phrases import series
from games.words.times import short_moment

MOST_RESULTS = 12
MOST_GAMES = 20
MOST_LISTED = 100
RULINGS = (
    "left",
    "removed",
    "substituted",
    "time_given",
    "settled",
    "voided",
    "replayed",
    "end_date_set",
    "end_date_put_off",
)
FORMAT_NAMES = {"league": "league", "knockout": "knock-out", "ladder": "ladder"}


def competition_letter(
    content: mails.AnyCompetitionMail, competition: Competition, account: Account | None
) -> Letter | None:
    """None if it is no longer true."""
    if isinstance(content, mails.CompetitionInvited):
        invited = competition.entrants.filter(pk=content.entrant, status="invited").first()
        letter = _invitation(competition, invited, account) if invited else None
    else:
        letter = _letter_to_a_member(content, competition, account) if account else None
    if letter:
        letter.parts.append(link_to(competition))
    return letter


def _letter_to_a_member(content: mails.MailToAMember, competition: Competition, account: Account) -> Letter | None:
    if isinstance(content, mails.RoutineMail) and account.pk in competition.unsummarised:
        return None
    match content:
        case mails.CompetitionSummary():
            return _summary(competition, account, content.since)
        case mails.CompetitionNotice():
            return _notice(competition, competition.incidents.get(pk=content.incident), account)
        case mails.CompetitionAnnouncement():
            return competition_talk.announcement_letter(competition, content)
        case mails.CompetitionTalk():
            return competition_talk.talk_letter(competition, content, account)
        case _:
            assert_never(content)


def link_to(competition: Competition) -> Link:
    return Link("This competition on the web", competition.url)


def terms(competition: Competition, zone: str, *, in_full: bool = True) -> list[AnyPart]:
    """All that someone agrees to by joining."""
    options, end = competition.options, competition.rules.ends_at
    kind = f"{'public' if competition.public else 'private'}, {'rated' if options.rated else 'unrated'}"
    watchers = "Anyone" if competition.public else f"The entrants and the organiser, {competition.organiser.name},"
    what = (
        f"It is a {kind} {FORMAT_NAMES[competition.format]}, for {competition.table_size} at a table on "
        f"{options.map.name}. {watchers} can watch its games, but not read their talk."
    )
    ending = f" It ends on {moment(end, zone)}." if end else ""
    return [
        Heading("How it is played"),
        Paragraph(what + ending),
        Lines(tables.rules_in_words(competition, in_full=in_full)),
        Paragraph(game_state.clock_in_words(options)),
    ]


def organisers_desk(competition: Competition, mailbox: str) -> list[AnyPart]:
    """What only the organiser needs: the ways in, who has not answered, and the ids of the running games."""
    parts: list[AnyPart] = []
    if competition.takes_entries:
        parts += [
            Heading("To pass round"),
            Paragraph(f'Anyone can join by sending "join {competition.join_code}" to {mailbox}.'),
            Link("Or with this link", competition.join_url),
        ]
    invited = competition.entrants.filter(status="invited").select_related("account", "invited_address")
    if names := [_invitee(each) for each in invited.order_by("pk")[:MOST_LISTED]]:
        parts += [Heading("Not answered yet"), Lines([", ".join(names)])]
    # A match that is due may be about to end, as it is when one of its entrants has just been removed.
    running = competition.matches.filter(status="playing", due_at=None).exclude(game=None).order_by("pk")[:MOST_LISTED]
    if games := [f"{each.match.game_id}: {series(_names(each))}" for each in fixtures.of(competition, running)]:
        parts += [Heading("The running games' ids"), Lines(games)]
    return parts


def _names(fixture: fixtures.Fixture) -> list[str]:
    return [player.name for player in fixture.seated]


def _invitee(invited: Entrant) -> str:
    address = invited.invited_address
    if address is None:
        return invited.name
    return f"{address.email} (its mail is refused)" if address.paused_at else address.email


def log_lines(incidents: Iterable[CompetitionIncident], zone: str) -> list[str]:
    return [f"{short_moment(each.at, zone)}: {sentences.incident(each, zone)}" for each in incidents]


def how_to_join(account: Account | None) -> list[AnyPart]:
    naming = "" if account else ' To choose what the others call you, add "as" and a name.'
    choices = [("join", f"Take part. Your games then begin by themselves.{naming}"), ("decline", "Turn it down.")]
    return replies_to_an_invitation(choices)


def _invitation(competition: Competition, invited: Entrant, account: Account | None) -> Letter:
    role = f"take over the place of {invited.place_of.name} in" if invited.place_of else "play in"
    parts: list[AnyPart] = [] if account else [Paragraph(ABOUT_QUANTUM)]
    if invited.place_of:
        parts.append(Paragraph("The place comes with its results so far, and its running games."))
    has_divisions = competition.entrants.all()[competition.rules.division_size :].exists()
    parts += how_to_join(account)
    parts += terms(competition, account.time_zone if account else "UTC", in_full=has_divisions)
    if account is None:
        parts.append(Paragraph('If you want no invitations from this server, reply "stop".', "quiet"))
    return Letter(f"{competition.organiser.name} invites you to {role} {competition}", parts)


def _notice(competition: Competition, incident: CompetitionIncident, account: Account) -> Letter:
    told = Paragraph(sentences.incident(incident, account.time_zone, shows_address=True))
    match incident.what:
        case "started":
            parts = [*_what_happens_next(competition, account), *standings.table(competition, account)]
            return Letter(f"{competition} has begun", [*parts, *terms(competition, account.time_zone)])
        case "finished":
            return Letter(_who_won(competition, incident, account), _final_table(competition, account))
        case "winner_changed":
            headline = f"Correction: {_who_won(competition, incident, account)}"
            return Letter(headline, [told, *standings.table(competition, account)])
        case "reopened":
            return Letter(f"{competition} goes on", [told, *standings.table(competition, account)])
        case "cancelled":
            return Letter(f"{competition} was called off", [Paragraph("It will not be played.")])
        case "declined":
            return Letter(f"An invitation to {competition} was declined", [told])
        case "removed":
            return _removal(competition, incident)
        case "substituted" if incident.other == account:
            what_it_means = Paragraph("They have its results and its running games, so you play no more in it.")
            return Letter(f"Your place in {competition} has gone to a substitute", [told, what_it_means])
    return Letter(
        f"News of {competition}",
        [told, *_game_ruled_on(competition, incident, account), *_what_can_be_done(competition, incident, account)],
    )


def _who_won(competition: Competition, incident: CompetitionIncident, account: Account) -> str:
    if incident.player is None:
        return f"{competition} is over"
    return f"You have won {competition}" if incident.player == account else f"{incident.player} has won {competition}"


def _final_table(competition: Competition, account: Account) -> list[AnyPart]:
    parts = standings.table(competition, account)
    if competition.is_organised_by(account):
        period = duration(CORRECTIONS_FOR.total_seconds())
        parts.append(Paragraph(f'You can correct a result for {period}. "fixtures" lists the games.', "quiet"))
    return parts


def _removal(competition: Competition, incident: CompetitionIncident) -> Letter:
    parts: list[AnyPart] = [
        Paragraph(f"{competition.organiser}, who organises {competition}, has removed you from it.")
    ]
    if incident.reason:
        parts.append(Paragraph(f"The reason given: {incident.reason}"))
    if competition.started_at and competition.started_at <= incident.at:
        told = "Your results so far stand. Any game that you had running there is resigned, with no change of rating."
        parts.append(Paragraph(told))
    parts.append(Paragraph("Your account and your other games are not affected. There is nothing that you need do."))
    return Letter(f"You have been removed from {competition}", parts)


def _game_ruled_on(competition: Competition, incident: CompetitionIncident, account: Account) -> list[AnyPart]:
    """An id alone does not tell a player which game is meant."""
    if incident.what not in ("settled", "voided", "replayed"):
        return []
    [fixture] = fixtures.of(competition, competition.matches.filter(game=incident.game_id))
    parts: list[AnyPart] = [Paragraph(f"That is the game of {series(_names(fixture))}.")]
    if competition.options.rated and fixture.game and not fixture.game.options.rated:
        parts.append(Paragraph("It counts for nobody's rating."))
    return parts + standings.table(competition, account)


def _what_happens_next(competition: Competition, account: Account) -> list[AnyPart]:
    if competition.is_organised_by(account) and tables.entry_of(competition, account) is None:
        return [Paragraph('It runs by itself. To write to everyone, reply "announce" and your words.')]
    if competition.format == "ladder":
        return []
    if competition.format == "league" and account.away_until:
        return [Paragraph("You are on vacation, so your games begin when you are back.", "notable")]
    return [Paragraph("There is nothing to do here: each game sends its own mail when it is your move.")]


def _what_can_be_done(competition: Competition, incident: CompetitionIncident, account: Account) -> list[AnyPart]:
    if competition.status != "running" or incident.player is None:
        return []
    if incident.what == "forfeited" and incident.player == account and competition.format == "ladder":
        return [Paragraph("So you take no more challenges, until you reply:"), Choices([("join", "Come back.")])]
    if incident.what not in ("forfeited", "left") or not competition.is_organised_by(account):
        return []
    choices = [(f"substitute friend@example.org for {incident.player}", "Invite someone to take their place.")]
    if incident.what == "forfeited":
        choices.append((f"remove {incident.player}", "Give their other opponents the win now."))
    return [Paragraph("It goes on by itself. You can also reply:"), Choices(choices, ready=False)]


def _summary(competition: Competition, account: Account, since: datetime) -> Letter | None:
    if competition.status != "running":
        return None
    entry = tables.entry_of(competition, account)
    decided = competition.matches.filter(decided_at__gt=since, **({"division": entry.division} if entry else {}))
    latest = fixtures.of(competition, decided.order_by("-decided_at", "-pk")[:MOST_RESULTS])
    results = [sentences.result(each) for each in reversed(latest) if each.players]
    if len(latest) == MOST_RESULTS and (more := decided.count() - MOST_RESULTS):
        results.append(f"And {more} more.")
    games = Game.objects.filter(competition=competition, status="playing", seats__account=account, seats__retired="")
    own = [game_line(game, account) for game in games.with_seats().order_by("deadline")[:MOST_GAMES]]
    parts: list[AnyPart] = [Heading("Your games"), *own] if own else []
    parts += [Heading("Results"), Lines(results)] if results else [Paragraph("No game has ended this week.")]
    parts += standings.table(competition, account)
    if rulings := competition.incidents.filter(at__gt=since, what__in=RULINGS).order_by("pk")[:MOST_RESULTS]:
        parts += [Heading("From the log"), Lines(log_lines(rulings, account.time_zone))]
    parts.append(Paragraph('For no more of these summaries, reply "summary off".', "quiet"))
    return Letter(f"The week in {competition}", parts)
