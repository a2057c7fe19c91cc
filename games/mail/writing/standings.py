"""A competition's table for one reader, and what they can reply."""

from itertools import groupby

from games.mail.writing import competition_fixtures
from games.models import Account, Competition, Entrant
from games.outgoing.parts import AnyPart, Choices, Heading, Lines, Paragraph
from games.services.competitions import challenges, organising, sentences, tables
from games.services.competitions.formats import Standing
from games.services.competitions.formats.bracket import Bracket
from games.words.phrases import counted
from games.words.times import short_moment

_GONE = {"left": "has left", "removed": "was removed", "forfeited": "is away"}


def table(competition: Competition, reader: Account | None) -> list[AnyPart]:
    """An entrant is shown their own division, and anyone else the first few."""
    entry = tables.entry_of(competition, reader)
    rows, size = tables.for_reader(competition, entry)
    has_divisions = competition.format == "league" and competition.entrants.filter(division=2).exists()
    own_division = entry.division if entry else None
    rows = [row for row in rows if own_division in (None, row.entrant.division)]
    writer = _RowWriter(competition, reader, entry)
    parts: list[AnyPart] = []
    for number, division in groupby(rows, lambda row: row.entrant.division):
        title = "The table" if competition.started_at else "Entrants"
        parts += [Heading(f"Division {number}" if has_divisions else title), Lines(writer.lines(list(division)))]
    if not size:
        parts.append(Paragraph("Nobody is in it." if competition.started_at else "Nobody has joined yet."))
    elif len(rows) < size:
        parts.append(Paragraph(f"There are {size} entrants in all.", "quiet"))
    if competition.format == "knockout" and competition.status == "running":
        parts += competition_fixtures.running_and_to_come(competition, reader, entry)
    return parts + _what_can_be_done(competition, reader, entry, size)


class _RowWriter:
    def __init__(self, competition: Competition, reader: Account | None, own: Entrant | None) -> None:
        self.competition, self.own, self.bracket = competition, own, Bracket.of(competition)
        self.is_over = competition.status == "finished"
        self.shows_vacations = competition.status == "running" and competition.shows_games_to(reader)
        self.zone = reader.time_zone if reader else "UTC"

    def lines(self, rows: list[Standing]) -> list[str]:
        lines, last_place = [], 0
        for row in rows:
            if row.place > last_place + 1:
                lines.append("…")
            name = f"{row.entrant.name} (you)" if row.entrant == self.own else row.entrant.name
            facts = ", ".join([*self._results(row), *self._circumstances(row)])
            lines.append(f"{row.place}. {name}: {facts}" if facts else f"{row.place}. {name}")
            last_place = row.place
        return lines

    def _results(self, row: Standing) -> list[str]:
        facts = []
        if self.competition.format == "league" and row.played:
            facts.append(f"{points(row.points)} from {counted(row.played, 'game')}")
        if self.competition.format == "ladder" and row.played:
            facts.append(f"won {row.won} of {row.played}")
        if row.round:
            facts.append(self._progress(row, row.round))
        if row.ahead_on:
            facts.append(sentences.tie_break(row.ahead_on))
        if row.moves and self.is_over:
            facts.append(f"goes {row.moves}")
        return facts

    def _progress(self, row: Standing, round: int) -> str:
        name = self.bracket.round_name(round)
        stage = name if name.startswith("round") else f"the {name}"
        if row.is_beaten:
            return f"out in {stage}"
        if not self.is_over:
            return f"in {stage}"
        has_won = row.place == 1 and tables.winner(self.competition) is not None
        return f"won {stage}" if has_won else f"reached {stage}"

    def _circumstances(self, row: Standing) -> list[str]:
        entrant, facts = row.entrant, []
        if row.took_over_from:
            facts.append(f"took over from {row.took_over_from}")
        if entrant.status in _GONE:
            facts.append(_GONE[entrant.status])
        if self.shows_vacations and entrant.away_until:
            facts.append(f"on vacation until {short_moment(entrant.away_until, self.zone)}")
        return facts


def points(score: float) -> str:
    whole, half = divmod(score, 1)
    if not half:
        return counted(int(whole), "point")
    return f"{int(whole)}½ points" if whole else "½ point"


def _what_can_be_done(
    competition: Competition, reader: Account | None, entry: Entrant | None, size: int
) -> list[AnyPart]:
    reachable = challenges.open_to_challenge(competition, entry, challenges.MOST_SUGGESTED)
    choices = [(f"challenge {each.name}", f"Play for place {each.seed}.") for each in reachable]
    if competition.status == "running":
        choices.append(("fixtures", "See the games, and what they wait for."))
    if reader and organising.can_renew(competition, reader):
        choices.append(("next season", "Invite everyone back."))
    if competition.status == "open" and competition.is_organised_by(reader) and size > 1:
        choices.append(("start", "Begin with those who have joined."))
    return [Paragraph("You can reply with:"), Choices(choices)] if choices else []
