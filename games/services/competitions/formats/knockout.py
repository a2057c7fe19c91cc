"""A knock-out: each table's winner goes on, and a match begins as soon as its players are known."""

from collections.abc import Iterable

from games.models import Competition, Entrant, Match
from games.services.competitions.formats.bracket import Bracket, Place
from games.services.competitions.formats.competition_state import LONGEST_TABLE, CompetitionState, Standing, placed
from games.services.competitions.formats.schedule import Schedule
from games.words.phrases import series


def draw(schedule: Schedule, seeded: list[Entrant]) -> None:
    bracket = Bracket.for_entrants(len(seeded), schedule.competition.table_size)
    first_round = bracket.first_round(len(seeded))
    matches = [
        Match(round=1, slot=slot, entrants=_seated([seeded[seed].pk for seed in seeds], slot))
        for slot, seeds in first_round.items()
    ]
    for round in range(2, bracket.rounds + 1):
        for slot in range(bracket.slots_in(round)):
            before = bracket.leading_to((round, slot))
            byes = [seeded[seed].pk for _, seed in before if round == 2 and seed not in first_round]
            matches.append(Match(round=round, slot=slot, entrants=_seated(byes, round + slot)))
    for match in matches:
        if match.round == 1 or len(match.entrants) == bracket.seats:
            schedule.begin(match, match.entrants)
    schedule.add(matches)


def _seated(ids: list[int], turn: int) -> tuple[int, ...]:
    """The order of the seats is varied, so that the best seed does not always have the same one."""
    first = turn % len(ids) if ids else 0
    return (*ids[first:], *ids[:first])


def _matches_at(competition: Competition, places: Iterable[Place]) -> dict[Place, Match]:
    """A match that is played again stands in for the void one."""
    wanted = set(places)
    rounds, slots = {round for round, _ in wanted}, {slot for _, slot in wanted}
    found = competition.matches.filter(division=1, round__in=rounds, slot__in=slots, is_replayed=False)
    return {match.place: match for match in found if match.place in wanted}


def follow_match(schedule: Schedule, match: Match) -> None:
    """A walkover further on is given again, since a corrected result may send someone else to it."""
    competition = schedule.competition
    bracket = Bracket.of(competition)
    path = bracket.path_after(match.place)
    matches = _matches_at(competition, [match.place, *path])
    if (own := matches[match.place]).status == "waiting":
        schedule.begin(own, CompetitionState.of_matches(competition, [own]).present(own))
    for later in (matches[place] for place in path):
        was_decided = later.is_decided
        _fill(schedule, bracket, later)
        if not (was_decided or later.is_decided):
            return


def _fill(schedule: Schedule, bracket: Bracket, match: Match) -> None:
    """Seat those who have come through to a match that has no game, and begin it if nobody is still to come."""
    competition, places = schedule.competition, bracket.leading_to(match.place)
    before = _matches_at(competition, places)
    state = CompetitionState.of_matches(competition, before.values())
    byes = competition.entrants.filter(seed__in=[slot + 1 for round, slot in places if (round, slot) not in before])
    state.entrants |= {each.pk: each for each in byes}
    through = {(each.seed or 0) - 1: each.pk for each in byes}
    through |= {each.slot: winner for each in state.matches if (winner := winner_of(state, each))}
    entrants = _seated([through[slot] for slot in sorted(through)], match.round + match.slot)
    is_complete = all(each.is_decided for each in state.matches)
    if match.is_decided and is_complete and entrants == match.entrants:
        return
    schedule.put_back(match, entrants)
    if is_complete:
        schedule.begin(match, state.present(match))


def follow_entrant(schedule: Schedule, entrant: Entrant) -> None:
    """Someone who has gone loses their next match when it comes."""


def winner_of(state: CompetitionState, match: Match) -> int | None:
    """Who goes on. A tie, or a game with no result, goes to the higher seed."""
    if not match.is_decided or match.is_replayed:
        return None
    ranks = match.ranks_by_entrant or dict.fromkeys(match.entrants, 1)
    best = favourite(state.entrants[pk] for pk, rank in ranks.items() if rank == 1)
    return best.pk if best else None


def favourite(level: Iterable[Entrant]) -> Entrant | None:
    return min(level, key=lambda entrant: (not entrant.is_in, entrant.seed), default=None)


def built_upon(competition: Competition, matches: list[Match]) -> set[Match]:
    """The matches whose results can no longer change, since a later game has begun on them."""
    bracket = Bracket.of(competition)
    paths = {match: bracket.path_after(match.place) for match in matches}
    later = _matches_at(competition, (place for path in paths.values() for place in path))
    begun = {place for place, match in later.items() if match.seating or match.is_replay}
    return {match for match, path in paths.items() if begun.intersection(path)}


def hold_ups(competition: Competition, waiting: list[Match], zone: str) -> dict[Match, str]:
    bracket = Bracket.of(competition)
    before = _matches_at(competition, (place for match in waiting for place in bracket.leading_to(match.place)))
    state = CompetitionState.of_matches(competition, before.values())
    causes = {}
    for match in waiting:
        awaited = [each for each in map(before.get, bracket.leading_to(match.place)) if each and not each.is_decided]
        games = [" v ".join(state.entrants[pk].name for pk in each.entrants) for each in awaited]
        are_all_running = awaited and all(each.status == "playing" for each in awaited)
        causes[match] = f"It waits for {series(games) if are_all_running else 'the round before'}."
    return causes


def _final(competition: Competition) -> Match:
    place = (Bracket.of(competition).rounds, 0)
    return _matches_at(competition, [place])[place]


def is_played_out(competition: Competition) -> bool:
    return _final(competition).is_decided


def leader(competition: Competition) -> Entrant | None:
    """Nobody, until the final is decided."""
    final = _final(competition)
    state = CompetitionState.of_matches(competition, [final])
    return state.entrants.get(winner_of(state, final) or 0)


def has_a_place(entrant: Entrant) -> bool:
    return entrant.matches.undecided().exists()


def standings(state: CompetitionState) -> list[Standing]:
    totals, last_rank = state.totals(), dict.fromkeys(state.entrants, 0)
    matches = sorted((match for match in state.matches if not match.is_replayed), key=lambda match: match.round)
    for match in matches:
        for row in (totals[pk] for pk in match.entrants if pk in totals):
            entrant = row.entrant
            # Any winner but the final's is met again in the next round.
            row.is_beaten = match.is_decided
            if entrant.is_in or entrant.pk in match.seating or row.round is None:
                row.round, last_rank[entrant.pk] = match.round, match.ranks_by_entrant.get(entrant.pk) or 0
    if matches and matches[-1].round == Bracket.of(state.competition).rounds:
        _crown(state, matches[-1], totals)

    def order(row: Standing) -> tuple[int, ...]:
        entrant = row.entrant
        return not entrant.is_in, -(row.round or 0), row.is_beaten, last_rank[entrant.pk], entrant.seed or 0

    return placed(sorted(totals.values(), key=order))


def _crown(state: CompetitionState, final: Match, totals: dict[int, Standing]) -> None:
    if winner := winner_of(state, final):
        totals[winner].is_beaten = False
        totals[winner].ahead_on = None if final.sole_winner else "seed"


def excerpt(competition: Competition, entrant: Entrant | None) -> list[Standing]:
    """The top of the table: those who have reached the last few rounds."""
    bracket = Bracket.of(competition)
    rounds = [each for each in range(1, bracket.rounds + 1) if bracket.slots_in(each - 1) <= LONGEST_TABLE]
    latest = CompetitionState.of_matches(competition, competition.matches.filter(division=1, round__in=rounds))
    rows = standings(CompetitionState.of_entrants(competition, latest.entrants.values()))
    # In the whole table, those who have withdrawn come last, so they are not among these leading rows.
    return [row for row in rows if row.entrant.is_in]


def in_words(competition: Competition) -> list[str]:
    return [
        f"The winner of each table of {competition.table_size} goes on, and a match begins as soon as its players are "
        "known. Seeds are by rating, and the best have the byes.",
        "A tie, or a game with no result, goes to the higher seed. Whoever withdraws loses their next match, and is "
        "listed last.",
        "Places are by the round reached, then by the rank in that game, then by seed. If it ends before the final, "
        "nobody wins.",
    ]


def fine_print(competition: Competition) -> list[str]:
    return []
