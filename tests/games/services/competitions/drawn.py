"""A competition in the database whose results are given with no games."""

from itertools import count

from django.utils import timezone

from games.competition_options import NewCompetition
from games.models import Account, Entrant
from games.services.competitions import organising, tables
from games.services.competitions.formats import FORMATS, CompetitionState, Schedule, league
from rules.maps import BASIC_MAPS

_names = count()


class Drawn:
    def __init__(self, format, size, seats, **rules):
        competition = organising.unsaved(NewCompetition(name="Club", format=format, map=BASIC_MAPS[seats], **rules))
        competition.status, competition.started_at = "running", timezone.now()
        competition.organiser = Account.objects.create(name="ann", handle=next(_names))
        competition.save()
        self.competition, self.format, self.schedule = (
            competition,
            FORMATS[format],
            Schedule(competition, timezone.now()),
        )
        self.entrants = Entrant.objects.bulk_create(
            Entrant(competition=competition, seed=seed, status="entered") for seed in range(1, size + 1)
        )
        self.seeds = {each.pk: each.seed for each in self.entrants}
        self.format.draw(self.schedule, self.entrants)
        Entrant.objects.save_places(self.entrants)
        for division in list(competition.due_divisions.all()):
            league.advance(self.schedule, division.number)

    def state(self):
        return CompetitionState.whole(self.competition)

    def table(self):
        return tables.whole(self.competition).rows

    def running(self):
        return list(self.competition.matches.filter(status="playing").order_by("pk"))

    def decide(self, match, ranks):
        self.schedule.decide(match, "played" if ranks else "void", ranks)
        self.format.follow_match(self.schedule, match)

    def set_status(self, entrant, status):
        entrant.status = status
        entrant.save(update_fields=["status"])
        self.format.follow_entrant(self.schedule, entrant)

    def play_out(self, chance, check=lambda: None):
        """A competition that has not ended must have a game running."""
        while not self.format.is_played_out(self.competition):
            check()
            games = self.running()
            assert games, "it has stalled"
            assert all(len(set(match.seating)) == len(match.seating) > 1 for match in games)
            if chance.random() < 0.15:
                self.set_status(chance.choice(self.entrants), "left")
            for match in chance.sample(games, 1 + chance.randrange(len(games))):
                self.decide(match, self.random_ranks(match, chance))
        assert not self.competition.matches.undecided()

    def random_ranks(self, match, chance):
        """A win, a tie, or now and then no result. Whoever has withdrawn meanwhile comes last."""
        if chance.random() < 0.05:
            return ()
        cubes = {each.pk: (not each.is_in, chance.randrange(3)) for each in self.entrants if each.pk in match.seating}
        ranks = {pk: 1 + sum(other < own for other in cubes.values()) for pk, own in cubes.items()}
        return tuple(map(ranks.get, match.entrants))

    def let_favourites_win(self):
        while games := self.running():
            for match in games:
                self.decide(match, tuple(1 + sorted(match.entrants).index(pk) for pk in match.entrants))
