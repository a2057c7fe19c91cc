"""A competition's fixture list for one reader: their own matches first, and then their division's."""

from django.db.models import Q

from games.models import Account, Competition, Entrant, Match
from games.outgoing.parts import AnyPart, Heading, Lines, Paragraph
from games.services.competitions import fixtures, sentences, tables
from games.services.competitions.fixtures import Fixture
from games.services.competitions.formats.bracket import Bracket

# An organiser needs the games' ids, to rule on them. A table only has room for a few.
MOST_FOR_THE_ORGANISER, MOST_LISTED, MOST_BESIDE_A_TABLE = 100, 20, 8
_RUNNING = Q(status="playing")
_TO_COME = Q(status="waiting") & ~Q(entrants=())
_PLAYED = Q(decided_at__isnull=False) & ~Q(entrants=())


def fixture_list(competition: Competition, reader: Account | None) -> list[AnyPart]:
    if competition.started_at is None:
        return [Paragraph("Who plays whom is decided when it starts.")]
    if competition.is_organised_by(reader):
        entry, most = None, MOST_FOR_THE_ORGANISER
    else:
        entry, most = tables.entry_of(competition, reader), MOST_LISTED
    sections = {
        "Being played": _chosen(competition, entry, _RUNNING, "pk", most),
        "Not played" if competition.finished_at else "To come": _chosen(competition, entry, _TO_COME, "pk", most),
        "Played": _chosen(competition, entry, _PLAYED, "-decided_at", most),
    }
    return _sections(competition, reader, sections, most) or [Paragraph("No game has begun yet.")]


def running_and_to_come(competition: Competition, reader: Account | None, entry: Entrant | None) -> list[AnyPart]:
    sections = {
        "Being played": _chosen(competition, entry, _RUNNING, "pk", MOST_BESIDE_A_TABLE),
        "To come": _chosen(competition, entry, _TO_COME, "pk", MOST_BESIDE_A_TABLE),
    }
    return _sections(competition, reader, sections, MOST_BESIDE_A_TABLE)


def _chosen(competition: Competition, entry: Entrant | None, which: Q, order: str, most: int) -> list[Match]:
    """The matches to list, the entrant's own first. There is one more than `most` if the list is cut."""
    own, others = Match.objects.none(), competition.matches.all()
    if entry:
        own, others = entry.matches.all(), others.filter(division=entry.division)
    found = [match for each in (own, others) for match in each.filter(which).order_by(order)[: most + 1]]
    return list(dict.fromkeys(found))[: most + 1]


def _sections(
    competition: Competition, reader: Account | None, sections: dict[str, list[Match]], most: int
) -> list[AnyPart]:
    bracket, parts = Bracket.of(competition), list[AnyPart]()
    for title, matches in sections.items():
        if not matches:
            continue
        listed = fixtures.of(competition, matches[:most])
        hold_ups = fixtures.hold_ups(competition, listed, reader)
        shows_ids = competition.is_organised_by(reader)
        lines = [_line(each, bracket, hold_ups.get(each.match, ""), shows_id=shows_ids) for each in listed]
        if len(matches) > most:
            lines.append("And more.")
        parts += [Heading(title), Lines(lines)]
    return parts


def _line(fixture: Fixture, bracket: Bracket, hold_up: str, *, shows_id: bool) -> str:
    match = fixture.match
    line = sentences.result(fixture) if match.is_decided else f"{fixture.versus}. {hold_up}".strip()
    if name := bracket.round_name(match.round):
        line = f"{name.capitalize()}: {line}"
    return f"{line} (Game {match.game_id})" if shows_id and match.game_id else line
