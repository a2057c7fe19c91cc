"""A league: everyone in a division meets, and games begin as their players come free."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import timedelta
from itertools import groupby, pairwise
from math import ceil
from typing import get_args

from games.models import Competition, DueDivision, Entrant, Match
from games.services.competitions.formats.competition_state import CompetitionState, Standing, TieBreak, placed, scores
from games.services.competitions.formats.round_robin import round_robin
from games.services.competitions.formats.schedule import Schedule
from games.words.phrases import series
from games.words.times import short_moment

# Nothing announces that a vacation has been cut short.
LOOK_FOR_RETURNS_EVERY = timedelta(hours=1)
MOST_DIVISIONS_SHOWN = 8


def draw(schedule: Schedule, seeded: list[Entrant]) -> None:
    """Each division's matches are made in a commit of their own, so that a large start holds nobody up."""
    competition = schedule.competition
    divisions = ceil(len(seeded) / competition.rules.division_size)
    for index, entrant in enumerate(seeded):
        entrant.division = 1 + index * divisions // len(seeded)
    DueDivision.objects.bulk_create(
        DueDivision(competition=competition, number=number, due_at=schedule.now) for number in range(1, divisions + 1)
    )


def follow_match(schedule: Schedule, match: Match) -> None:
    advance(schedule, match.division)


def follow_entrant(schedule: Schedule, entrant: Entrant) -> None:
    """The walkovers against a place are played after all, once a substitute has it."""
    if entrant.is_in:
        for match in entrant.matches.filter(status="walkover"):
            if match.ranks_by_entrant[entrant.pk] is None:
                schedule.put_back(match, match.entrants)
    advance(schedule, entrant.division)


def advance(schedule: Schedule, division: int) -> None:
    """Begin or walk over each of a division's matches that is ready."""
    competition = schedule.competition
    state = _state_of(competition, [division])
    if not state.matches:
        state.matches = _matches_of(state, division)
        schedule.add(state.matches)
    running, away = state.games_running(), _away(state)
    waits_for_a_return = False
    for match in state.matches:
        if match.status != "waiting":
            continue
        present = state.present(match)
        if len(present) < 2:
            schedule.begin(match, present)
        elif away.intersection(present):
            # A game with someone on vacation would only take up room in the others' lists.
            waits_for_a_return = True
        elif all(running[pk] < competition.rules.at_once for pk in present):
            schedule.begin(match, present)
            running.update(present)
    competition.due_divisions.filter(number=division).delete()
    if waits_for_a_return and not schedule.is_closing:
        competition.due_divisions.create(number=division, due_at=schedule.now + LOOK_FOR_RETURNS_EVERY)


def _state_of(competition: Competition, divisions: Collection[int]) -> CompetitionState:
    entrants = competition.entrants.holding_a_place().filter(division__in=divisions)
    return CompetitionState.of(competition, entrants, competition.matches.filter(division__in=divisions))


def _matches_of(state: CompetitionState, division: int) -> list[Match]:
    competition = state.competition
    ids = sorted(state.entrants, key=lambda pk: state.entrants[pk].seed or 0)
    tables = round_robin(len(ids), min(len(ids), competition.table_size), competition.rules.meetings)
    return [Match(entrants=tuple(ids[number] for number in table), division=division) for table in tables]


def _away(state: CompetitionState) -> set[int]:
    return {pk for pk, entrant in state.entrants.items() if entrant.away_until}


def hold_ups(competition: Competition, waiting: list[Match], zone: str) -> dict[Match, str]:
    state, most = CompetitionState.of_matches(competition, waiting), competition.rules.at_once
    links = Match.entered.through.objects.filter(entrant__in=state.entrants, match__status="playing")
    running = Counter(links.values_list("entrant", flat=True))
    causes = {}
    for match in waiting:
        present = [state.entrants[pk] for pk in state.present(match)]
        away = [
            f"{each} is on vacation until {short_moment(each.away_until, zone)}" for each in present if each.away_until
        ]
        if away:
            causes[match] = f"{series(away)}."
        elif busy := [each for each in present if running[each.pk] >= most]:
            causes[match] = f"It waits for {series(busy)} to finish another game."
        else:
            causes[match] = "It begins within the hour."
    return causes


def is_played_out(competition: Competition) -> bool:
    return not (competition.matches.undecided().exists() or competition.due_divisions.exists())


def has_a_place(entrant: Entrant) -> bool:
    return True


def standings(state: CompetitionState) -> list[Standing]:
    totals = state.totals()
    among_level: dict[int, float] = defaultdict(float)
    of_the_beaten: dict[int, float] = defaultdict(float)
    for match in state.matches:
        for pk, other, points in scores(match):
            if totals[pk].points == totals[other].points:
                among_level[pk] += points
            of_the_beaten[pk] += points * totals[other].points
    for pk, standing in totals.items():
        standing.tie_breaks = (among_level[pk], standing.won, of_the_beaten[pk])
    ordered = sorted(totals.values(), key=_order)
    for upper, lower in pairwise(ordered):
        upper.ahead_on = _tie_break_between(upper, lower)
    divisions = [placed(list(rows)) for _, rows in groupby(ordered, lambda standing: standing.entrant.division)]
    for higher_division, lower_division in pairwise(divisions):
        _promote_and_relegate(higher_division, lower_division, state.competition.rules.promoted)
    return ordered


def _order(standing: Standing) -> tuple[float, ...]:
    entrant = standing.entrant
    figures = (-figure for figure in (standing.points, *standing.tie_breaks))
    return entrant.division, not entrant.is_in, *figures, entrant.seed or 0


def _tie_break_between(upper: Standing, lower: Standing) -> TieBreak | None:
    are_level = _order(upper)[:3] == _order(lower)[:3]
    if not (are_level and upper.played and lower.played):
        return None
    figures = zip(get_args(TieBreak), _order(upper)[3:], _order(lower)[3:], strict=True)
    return next((name for name, own, other in figures if own != other), None)


def _promote_and_relegate(upper: list[Standing], lower: list[Standing], most: int) -> None:
    moving = min(most, len(upper) // 2, len(lower) // 2)
    for standing in upper[len(upper) - moving :]:
        standing.moves = "down"
    for standing in lower[:moving]:
        standing.moves = "up"


def excerpt(competition: Competition, entrant: Entrant | None) -> list[Standing]:
    """An entrant's own division, or else the first few."""
    shown = range(entrant.division, entrant.division + 1) if entrant else range(1, MOST_DIVISIONS_SHOWN + 1)
    state = _state_of(competition, shown)
    # The sizes of the divisions on either side say how many go up and down.
    neighbours = competition.entrants.holding_a_place().filter(division__in=(shown.start - 1, shown.stop))
    state.entrants |= {each.pk: each for each in neighbours}
    return [row for row in standings(state) if row.entrant.division in shown]


def leader(competition: Competition) -> Entrant | None:
    return standings(_state_of(competition, [1]))[0].entrant


def order_for_next_season(final: list[Standing]) -> list[Entrant]:
    """Who has the best claim to a high division. The promoted come first, in case the divisions have shrunk."""
    steps = {"up": -1, None: 0, "down": 1}
    ordered = sorted(final, key=lambda row: (row.entrant.division + steps[row.moves], row.moves != "up"))
    return [standing.entrant for standing in ordered]


def in_words(competition: Competition) -> list[str]:
    rules = competition.rules
    times = "once" if rules.meetings == 1 else "twice"
    if competition.table_size == 2:
        meeting, points = f"Everyone in a division meets {times}.", "A win scores 1, and a tie ½."
    else:
        meeting = f"At tables of {competition.table_size}, everyone in a division meets at least {times}."
        points = "You score 1 for each player who finishes below you, and ½ for each who ties with you."
    return [
        f"{meeting} Games begin as players come free, up to {rules.at_once} at once each.",
        f"{points} Whoever withdraws keeps their results, loses the rest, and is listed last.",
    ]


def fine_print(competition: Competition) -> list[str]:
    rules = competition.rules
    return [
        "Ties go to more points against those who are level (head-to-head), then to more wins, then to whoever scored "
        "against stronger opponents (Sonneborn-Berger), then to the higher seed.",
        f"More than {rules.division_size} entrants are split into divisions, by rating or by the last season. "
        f"After each season, up to {rules.promoted} will go up from each, and as many down.",
    ]
