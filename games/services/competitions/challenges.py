"""Challenging someone on a ladder."""

from collections import Counter

from django.db.models import QuerySet

from games.models import Account, Competition, Entrant, Match
from games.problems import Problem
from games.services import quotas
from games.services.competitions import match_games, tables
from games.services.competitions.locking import lock_competition
from games.words.phrases import counted, series

MOST_SUGGESTED = 10


def challenge(*, competition_id: str, account: Account, player: str) -> str:
    """Begin the game, and give its id."""
    competition = Competition.objects.get_visible(competition_id, account)
    if competition.format != "ladder":
        raise Problem("cannot_challenge", f"{competition} is not a ladder: its games begin by themselves.")
    # Results that are waiting go out in a commit of their own, so that the game's holds only its players' feeds.
    match_games.catch_up(competition_id, match_games.GAMES_IN_A_TURN)
    with lock_competition(competition_id) as locked:
        locked.require("running")
        challenger = tables.entry_of(competition, account)
        if not (challenger and challenger.is_in):
            raise Problem("not_an_entrant", f"Join {competition} first.")
        defender = tables.entrant_named(competition, player)
        _require_no_objection(locked.competition, challenger, defender)
        quotas.CHALLENGES.spend(challenger.pk)
        match = Match(entrants=(challenger.pk, defender.pk))
        locked.schedule.begin(match, match.entrants)
        locked.schedule.add([match])
        return match_games.begin_game(locked.competition, match, [challenger, defender])


def open_to_challenge(competition: Competition, challenger: Entrant | None, most: int | None = None) -> list[Entrant]:
    """The nearest last. With `most`, only so many of the nearest are looked at."""
    is_running = competition.format == "ladder" and competition.status == "running" and not competition.finished_at
    if not (is_running and challenger and challenger.is_in):
        return []
    reach = competition.rules.reach
    within = list(_above(competition, challenger).select_related("account")[: min(most or reach, reach)])[::-1]
    objections = _objections(competition, challenger, within)
    return [each for each in within if not objections[each]]


def _above(competition: Competition, challenger: Entrant) -> QuerySet[Entrant]:
    return competition.entrants.filter(status="entered", seed__lt=challenger.seed).order_by("-seed")


def _require_no_objection(competition: Competition, challenger: Entrant, defender: Entrant) -> None:
    reach = competition.rules.reach
    if not defender.is_in:
        objection = f"{defender.name} has left the ladder, and takes no more challenges."
    elif defender.pk not in _above(competition, challenger).values_list("pk", flat=True)[:reach]:
        objection = f"{defender.name} is not among the {counted(reach, 'player')} above you."
    else:
        objection = _objections(competition, challenger, [defender])[defender]
    if objection:
        others = series(open_to_challenge(competition, challenger, MOST_SUGGESTED), "or")
        raise Problem("cannot_challenge", f"{objection} You can challenge {others}." if others else objection)


def _objections(competition: Competition, challenger: Entrant, defenders: list[Entrant]) -> dict[Entrant, str]:
    """Why each cannot be challenged now, or nothing."""
    running = {match.entrants for match in Match.objects.filter(entered__in=[challenger, *defenders], status="playing")}
    given, taken = Counter(pair[0] for pair in running), Counter(pair[1] for pair in running)
    most = competition.rules.challenges

    def objection(defender: Entrant) -> str:
        if (challenger.pk, defender.pk) in running or (defender.pk, challenger.pk) in running:
            return f"You are already playing {defender.name} here."
        if given[challenger.pk] >= most:
            return f"You have made {counted(most, 'challenge')}, which is the most at once. Finish one first."
        if taken[defender.pk] >= most:
            return f"{defender.name} is answering {counted(most, 'challenge')}, which is the most at once."
        return ""

    return {defender: objection(defender) for defender in defenders}
