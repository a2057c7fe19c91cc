"""A competition's table for one reader, and what they can reply."""

from itertools import groupby

from games.models import Account, Competition, Entrant
from games.outgoing.parts import AnyPart, Choices, Heading, Lines, Paragraph
from games.services.competitions import organising, tables
from games.services.competitions.formats import Field, Standing, ladder
from games.words.phrases import counted, series

# A longer table shows its top, and the rows round the reader's own.
LONGEST_TABLE, TOP, NEAR = 32, 10, 4
MOST_DIVISIONS = 8
MOST_CHALLENGES = 10
_GONE = {"left": "has left", "removed": "was removed", "forfeited": "is away"}


def table(competition: Competition, reader: Account | None) -> list[AnyPart]:
    """An entrant is shown their own division, and anyone else the first few."""
    entry = tables.entry_of(competition, reader)
    field = tables.field_of(competition, divisions_near=entry.division if entry else None)
    rows, rounds = tables.standings(field), tables.rounds_in(competition)
    divisions = {number: list(each) for number, each in groupby(rows, lambda row: row.entrant.division)}
    parts: list[AnyPart] = []
    for number in [entry.division] if entry and entry.division in divisions else list(divisions)[:MOST_DIVISIONS]:
        title = f"Division {number}" if len(divisions) > 1 else "The table" if competition.started_at else "Entrants"
        lines = [_line(competition, row, entry, rounds) if row else "…" for row in _cut(divisions[number], entry)]
        parts += [Heading(title), Lines(lines)]
    if not rows:
        parts.append(Paragraph("Nobody is in it." if competition.started_at else "Nobody has joined yet."))
    if competition.format == "knockout" and competition.status == "running":
        parts += _bracket(field, entry, rounds)
    return parts + _what_can_be_done(field, reader, field.entrants.get(entry.pk) if entry else None)


def _cut(rows: list[Standing], own: Entrant | None) -> list[Standing | None]:
    """None stands for rows that are left out."""
    if len(rows) <= LONGEST_TABLE:
        return list(rows)
    at = next((row.place for row in rows if row.entrant == own), 0)
    kept = (row if row.place <= TOP or abs(row.place - at) <= NEAR else None for row in rows)
    return [row for row, _ in groupby(kept)]


def _line(competition: Competition, row: Standing, own: Entrant | None, rounds: int) -> str:
    entrant, is_over = row.entrant, competition.status == "finished"
    facts = []
    if competition.format == "league" and row.played:
        facts.append(f"{points(row.points)} from {counted(row.played, 'game')}")
    if competition.format == "ladder" and row.played:
        facts.append(f"won {row.won} of {row.played}")
    if row.round:
        stage = tables.round_name(competition, row.round, rounds)
        stage = stage if stage.startswith("round") else f"the {stage}"
        has_won = is_over and row.round == rounds and not row.is_beaten and row.played
        facts.append(f"{'out in' if row.is_beaten else 'won' if has_won else 'reached' if is_over else 'in'} {stage}")
    if row.moves and is_over:
        facts.append(f"goes {row.moves}")
    if entrant.status in _GONE:
        facts.append(_GONE[entrant.status])
    return f"{row.place}. {entrant.name}{' (you)' * (entrant == own)}{': ' * bool(facts)}{', '.join(facts)}"


def points(score: float) -> str:
    return f"{int(score) if score != 0.5 else ''}{'½' * (score % 1 > 0)} point{'s' * (not 0 < score <= 1)}"


def _bracket(field: Field, own: Entrant | None, rounds: int) -> list[AnyPart]:
    """The matches that are being played or wait for one, the reader's first."""
    matches = [match for match in field.matches if match.entrants and not match.is_decided]
    matches.sort(key=lambda match: (own is None or own.pk not in match.entrants, match.round))
    lines = [
        f"{tables.round_name(field.competition, match.round, rounds).capitalize()}: "
        + series(field.entrants[pk].name for pk in match.entrants)
        + ", waiting for the round before" * (match.status == "waiting")
        for match in matches[: LONGEST_TABLE // 2]
    ]
    return [Heading("Matches"), Lines(lines)]


def _what_can_be_done(field: Field, reader: Account | None, entry: Entrant | None) -> list[AnyPart]:
    competition = field.competition
    choices = []
    if entry and competition.format == "ladder":
        reachable = ladder.open_to_challenge(field, entry)[-MOST_CHALLENGES:]
        choices += [(f"challenge {each.name}", f"Play for place {each.seed}.") for each in reachable]
    if reader and organising.can_renew(competition, reader):
        choices.append(("next season", "Invite everyone back."))
    if competition.status == "open" and competition.is_organised_by(reader) and len(field.entrants) > 1:
        choices.append(("start", "Begin with those who have joined."))
    return [Paragraph("You can reply with:"), Choices(choices)] if choices else []
