"""Which games an organiser may rule on, and what a ruling would do. Offers, questions and refusals all use it."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from games.models import Competition
from games.models.competitions import Ranks
from games.problems import Problem
from games.services.competitions import sentences
from games.services.competitions.fixtures import Fixture, Player
from games.services.competitions.formats import FORMATS, knockout
from games.services.competitions.locking import require_status
from games.words import duration

CORRECTIONS_FOR = timedelta(days=14)


class Ruling(NamedTuple):
    """A settlement, or with no ranking a voiding."""

    ranking: tuple[Player, ...] | None
    """Best first. Those who are left out share the last rank, so naming nobody is a tie."""
    replay: bool = False

    @property
    def label(self) -> str:
        if self.ranking is None:
            return "Void, and play it again" if self.replay else "Void"
        return f"A win for {self.ranking[0].name}" if self.ranking else "A tie"

    def ranks_in(self, fixture: Fixture) -> Ranks:
        if self.ranking is None:
            return ()
        named = {player.entrant.pk: rank for rank, player in enumerate(self.ranking, 1)}
        ranks = {pk: named.get(pk, len(named) + 1) for pk in fixture.match.seating}
        return tuple(map(ranks.get, fixture.match.entrants))


class RulingOptions:
    def __init__(self, competition: Competition, fixtures: Sequence[Fixture]) -> None:
        self._competition = competition
        self._next_season = competition.next_season
        self._built_upon = knockout.built_upon(competition, [each.match for each in fixtures])
        self.can_begin_games = self._can_begin_games()

    def _can_begin_games(self) -> bool:
        """A competition that ended by itself can open again for a replay. One that was cut short cannot."""
        competition = self._competition
        if competition.finished_at is None:
            return True
        has_time = competition.rules.ends_at is None or competition.rules.ends_at > timezone.now()
        return has_time and not self._next_season and FORMATS[competition.format].is_played_out(competition)

    def check(self, fixture: Fixture, ruling: Ruling) -> None:
        require_status(self._competition, "running", "finished")
        if objection := self._objection(fixture) or (ruling.replay and self._objection_to_a_replay()):
            raise Problem("result_stands", objection)

    def _objection(self, fixture: Fixture) -> str:
        competition = self._competition
        if competition.finished_at and competition.finished_at + CORRECTIONS_FOR < timezone.now():
            return f"{competition} ended over {duration(CORRECTIONS_FOR.total_seconds())} ago, so its results stand."
        if self._next_season and self._next_season.started_at:
            return "The next season has begun on these results."
        if fixture.match.is_replayed:
            return "That game is void, and another is played in its place."
        if fixture.match in self._built_upon:
            return "The next round has begun on that game's result."
        if self._cost_the_organiser(fixture):
            return "That game lowered your own rating, so you cannot rule on it."
        return ""

    def _cost_the_organiser(self, fixture: Fixture) -> bool:
        """Their own games are unrated now, but a stored one may have been rated."""
        game = fixture.game
        if game is None or not game.options.rated:
            return False
        rows = [*game.seating, *(game.former_players.all() if any(seat.replaced_id for seat in game.seating) else ())]
        return any(row.account_id == self._competition.organiser_id and (row.rating_change or 0) < 0 for row in rows)

    def _objection_to_a_replay(self) -> str:
        if self._competition.format == "ladder":
            return "A ladder's game is not played again. Void it, and they can challenge again."
        if not self.can_begin_games:
            return f"{self._competition} begins no more games, so settle that one."
        return ""

    def offers(self, fixture: Fixture) -> list[Ruling]:
        if fixture.game is None or self._objection(fixture):
            return []
        rulings = [*(Ruling((player,)) for player in fixture.seated), Ruling(())]
        if not self._objection_to_a_replay():
            rulings.append(Ruling(None, replay=True))
        # A knock-out needs a winner.
        if self._competition.format != "knockout" and fixture.match.status != "void":
            rulings.append(Ruling(None))
        return rulings

    def effect(self, fixture: Fixture, ruling: Ruling) -> str:
        match, ranks = fixture.match, ruling.ranks_in(fixture)
        outcome = sentences.outcome(fixture.players, ranks, is_replayed=ruling.replay)
        if self._competition.format == "knockout" and not ruling.replay and ranks.count(1) != 1:
            favourite = knockout.favourite(player.entrant for player in fixture.seated)
            outcome += f" The match goes to {favourite}, as the higher seed."
        if not match.is_decided:
            return f"{outcome} The game ends now, and that cannot be undone. No rating changes."
        if ranks == match.ranks and not ruling.replay:
            return f"{outcome} That is its result already, so nothing changes."
        return " ".join([outcome, *self._effects_of_a_correction(fixture, ruling)])

    def _effects_of_a_correction(self, fixture: Fixture, ruling: Ruling) -> list[str]:
        effects = ["This replaces its result."]
        if fixture.game and any(seat.rating_change is not None for seat in fixture.game.seating):
            effects.append("The changes of rating that it made are taken back.")
        if self._competition.format == "ladder":
            effects.append("The ladder's order is worked out again.")
        if self._competition.finished_at and ruling.replay:
            effects.append(f"{self._competition} goes on until that game has ended, and everyone is told.")
        elif self._competition.finished_at:
            effects.append("The final table is corrected. If the winner changes, everyone is told.")
        return effects
