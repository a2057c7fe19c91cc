"""A competition's letters: the invitation, the start, rulings, the weekly summary and the end."""

from collections.abc import Iterable
from datetime import datetime
from typing import assert_never

from games.mail.writing import game_state, standings
from games.mail.writing.game_list import game_line
from games.mail.writing.invitations import ABOUT_QUANTUM, replies_to_an_invitation
from games.mail.writing.letters import Letter
from games.models import Account, Competition, CompetitionIncident, Entrant, Game
from games.outgoing import competitions as mails
from games.outgoing.parts import AnyPart, Choices, Heading, Lines, Link, Paragraph
from games.services.competitions import sentences, tables
from games.words import moment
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
    match content:
        case mails.CompetitionInvited():
            invited = competition.entrants.filter(pk=content.entrant, status="invited").first()
            letter = _invitation(competition, invited, account) if invited else None
        case mails.CompetitionSummary():
            letter = _summary(competition, account, content.since) if account else None
        case mails.CompetitionNotice():
            incident = competition.incidents.get(pk=content.incident)
            letter = _notice(competition, incident, account) if account else None
        case _:
            assert_never(content)
    if letter:
        letter.parts.append(link_to(competition))
    return letter


def link_to(competition: Competition) -> Link:
    return Link("This competition on the web", competition.url)


def terms(competition: Competition, zone: str) -> list[AnyPart]:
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
        Lines(tables.rules_in_words(competition)),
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
    running = competition.matches.filter(status="playing").exclude(game=None).order_by("pk")
    field = tables.field_around(competition, list(running[:MOST_LISTED]))
    games = [f"{match.game_id}: {series(field.entrants[pk].name for pk in match.seating)}" for match in field.matches]
    return parts + ([Heading("Being played"), Lines(games)] if games else [])


def _invitee(invited: Entrant) -> str:
    address = invited.invited_address
    return f"{address.email}{' (its mail is refused)' * bool(address.paused_at)}" if address else invited.name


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
    parts += [*how_to_join(account), *terms(competition, account.time_zone if account else "UTC")]
    if account is None:
        parts.append(Paragraph('If you want no invitations from this server, reply "stop".', "quiet"))
    return Letter(f"{competition.organiser.name} invites you to {role} {competition}", parts)


def _notice(competition: Competition, incident: CompetitionIncident, account: Account) -> Letter:
    told = Paragraph(sentences.incident(incident, account.time_zone))
    match incident.what:
        case "started":
            parts = [*_what_happens_next(competition, account), *standings.table(competition, account)]
            return Letter(f"{competition} has begun", [*parts, *terms(competition, account.time_zone)])
        case "finished":
            won = "You have" if incident.player == account else f"{incident.player} has"
            headline = f"{won} won {competition}" if incident.player else f"{competition} is over"
            return Letter(headline, standings.table(competition, account))
        case "cancelled":
            return Letter(f"{competition} was called off", [Paragraph("It will not be played.")])
    return Letter(f"News of {competition}", [told, *_what_can_be_done(competition, incident, account)])


def _what_happens_next(competition: Competition, account: Account) -> list[AnyPart]:
    if competition.format == "ladder" or tables.entry_of(competition, account) is None:
        return []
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
    if competition.status != "running" or account.pk in competition.unsummarised:
        return None
    entry = tables.entry_of(competition, account)
    decided = competition.matches.filter(decided_at__gt=since, **({"division": entry.division} if entry else {}))
    field = tables.field_around(competition, list(decided.order_by("-decided_at", "-pk")[:MOST_RESULTS]))
    results = [sentences.result(field, match) for match in reversed(field.matches) if match.entrants]
    if len(field.matches) == MOST_RESULTS and (more := decided.count() - MOST_RESULTS):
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
