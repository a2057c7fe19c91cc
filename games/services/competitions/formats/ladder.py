"""A ladder. Its order follows from its steps: who came and went, and the results that stand.

An entrant's seed is their rung. A new step moves the rungs in place, and a ruling on an old one works them out again.
"""

from django.db.models import F, QuerySet

from games.models import Competition, Entrant, LadderStep, Match
from games.services.competitions.formats.competition_state import NEAR, TOP, CompetitionState, Standing
from games.services.competitions.formats.schedule import Schedule
from games.words.phrases import counted


def draw(schedule: Schedule, seeded: list[Entrant]) -> None:
    competition = schedule.competition
    LadderStep.objects.bulk_create(LadderStep(competition=competition, what="joined", entrant=each) for each in seeded)


def follow_match(schedule: Schedule, match: Match) -> None:
    competition = schedule.competition
    if match.ladder_steps.filter(what="result").exists():
        _work_out_again(competition)
        return
    competition.ladder_steps.create(what="result", match=match)
    if match.sole_winner:
        winner, loser = (Entrant.objects.get(pk=pk) for pk in _winner_and_loser(match))
        _climb(competition, winner, loser)
    for pk in match.entrants:
        _drop_if_gone(competition, Entrant.objects.get(pk=pk))


def follow_entrant(schedule: Schedule, entrant: Entrant) -> None:
    competition = schedule.competition
    if not entrant.is_in:
        competition.ladder_steps.create(what="left", entrant=entrant)
        _drop_if_gone(competition, entrant)
    elif entrant.seed:
        competition.ladder_steps.create(what="returned", entrant=entrant)
    else:
        competition.ladder_steps.create(what="joined", entrant=entrant)
        entrant.seed = 1 + (_rungs(competition).values_list("seed", flat=True).last() or 0)
        entrant.save_changes()


def note_forfeit(match: Match, entrant: Entrant) -> None:
    """Whoever forfeits on time may be gone for good, so they take no more challenges."""
    LadderStep.objects.create(competition_id=match.competition_id, what="forfeited", entrant=entrant, match=match)
    entrant.status = "forfeited"
    entrant.save_changes()


def _rungs(competition: Competition) -> QuerySet[Entrant]:
    return competition.entrants.filter(seed__gt=0).order_by("seed")


def _winner_and_loser(match: Match) -> tuple[int, int]:
    challenger, defender = match.entrants
    return (challenger, defender) if match.sole_winner == challenger else (defender, challenger)


def _climb(competition: Competition, winner: Entrant, loser: Entrant) -> None:
    if winner.seed and loser.seed and winner.seed > loser.seed:
        competition.entrants.filter(seed__gte=loser.seed, seed__lt=winner.seed).update(seed=F("seed") + 1)
        winner.seed = loser.seed
        winner.save_changes()


def _drop_if_gone(competition: Competition, entrant: Entrant) -> None:
    """Someone who has gone keeps their rung while they have a game, so that its winner has a place to take."""
    if entrant.seed and not (entrant.is_in or entrant.matches.undecided().exists()):
        competition.entrants.filter(seed__gt=entrant.seed).update(seed=F("seed") - 1)
        entrant.seed = None
        entrant.save_changes()


def _work_out_again(competition: Competition) -> None:
    state = CompetitionState.whole(competition)
    order, away = _replay(state)
    running, rung = state.games_running(), 0
    for entrant in (state.entrants[pk] for pk in order):
        if entrant.status in ("entered", "forfeited"):
            entrant.status = "forfeited" if entrant.pk in away else "entered"
        if entrant.is_in or running[entrant.pk]:
            entrant.seed = rung = rung + 1
        else:
            entrant.seed = None
    Entrant.objects.save_places([each for each in state.entrants.values() if each.changes()])


def _replay(state: CompetitionState) -> tuple[list[int], set[int]]:
    """Everyone's order, and who is away. Those who are away stay in it, since a forfeit of theirs may be overruled."""
    matches = {match.pk: match for match in state.matches}
    order: list[int] = []
    away = set(state.entrants)
    steps = state.competition.ladder_steps.order_by("pk").values_list("what", "entrant", "match")
    for what, entrant, match_id in steps:
        has_another_winner = match_id is not None and matches[match_id].sole_winner not in (None, entrant)
        if what == "result" and has_another_winner:
            _move_up(order, *_winner_and_loser(matches[match_id]))
        elif what == "left" or (what == "forfeited" and has_another_winner):
            away.add(entrant)
        elif what == "joined" and entrant in away:
            _move_to_the_bottom(order, entrant)
        if what in ("joined", "returned"):
            away.discard(entrant)
    return order, away


def _move_up(order: list[int], winner: int, loser: int) -> None:
    low, high = order.index(winner), order.index(loser)
    if low > high:
        order.insert(high, order.pop(low))


def _move_to_the_bottom(order: list[int], entrant: int) -> None:
    if entrant in order:
        order.remove(entrant)
    order.append(entrant)


def is_played_out(competition: Competition) -> bool:
    return False


def has_a_place(entrant: Entrant) -> bool:
    return entrant.seed is not None


def standings(state: CompetitionState) -> list[Standing]:
    rows = [row for row in state.totals().values() if row.entrant.seed]
    for row in rows:
        row.place = row.entrant.seed or 0
    return sorted(rows, key=lambda row: row.place)


def excerpt(competition: Competition, entrant: Entrant | None) -> list[Standing]:
    """The top, and the rungs round the entrant's own."""
    own = (entrant and entrant.seed) or 1
    shown = {*range(1, TOP + 1), *range(own - NEAR, own + NEAR + 1)}
    entrants = competition.entrants.filter(seed__in=shown).select_related("account")
    return standings(CompetitionState.of_entrants(competition, entrants))


def leader(competition: Competition) -> Entrant | None:
    return _rungs(competition).first()


def hold_ups(competition: Competition, waiting: list[Match], zone: str) -> dict[Match, str]:
    """A challenge begins at once."""
    return {}


def in_words(competition: Competition) -> list[str]:
    rules = competition.rules
    return [
        f"Challenge one of the {counted(rules.reach, 'player')} above you, and the game begins at once. You can have "
        f"{counted(rules.challenges, 'challenge')} running each way. Newcomers join at the bottom.",
        "Results count in the order in which games end. A winner who is then below the loser takes the loser's place, "
        "and the loser and those between move down one. Otherwise nobody moves.",
        "Whoever leaves, or forfeits a game on time, takes no more challenges until they join again. Their running "
        "games still count, and when those are over they drop off the ladder.",
    ]


def fine_print(competition: Competition) -> list[str]:
    return []
