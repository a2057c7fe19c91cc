"""Seasons of random results, rulings, removals and substitutions, with real games, checked after every step.

The test keeps its own account of what stands. From that it plays a fresh competition, in which each result is given
once and nothing is ever overruled.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from games.competition_options import NewCompetition
from games.models import Account, Competition, Entrant, Game, Match, Rating
from games.problems import Problem
from games.services.competitions import challenges, entries, fixtures, organising, rulings, tables
from games.services.competitions.formats import ladder
from games.services.competitions.match_games import run_competitions
from games.services.competitions.ruling_options import Ruling, RulingOptions
from games.services.gameplay import play
from games.services.gameplay.locking import lock_game
from rules.maps import BASIC_MAPS
from tests.games.services.competitions.drawn import Drawn
from tests.support.rated_games import construct_cubes, play_empty_turns

STEPS = 18
# For a step that comes too late, or picks the wrong person.
REFUSALS = {"competition_not_open", "competition_not_running", "seat_not_vacant", "already_entered", "not_an_entrant"}


@dataclass
class Played:
    """One game, with places in the competition for its players."""

    match: Match
    has_ended: bool = False
    own_ranks: tuple = ()
    ranks: tuple = ()
    """Those that stand."""
    is_replayed: bool = False
    may_be_rated: bool = True
    forfeited: list = field(default_factory=list)


class Season:
    def __init__(self, format, seats, size, seed):
        self.chance, self.numbers = Random(f"{format} {seats} {seed}"), count()
        self.organiser = self.newcomer()
        terms = {"map": BASIC_MAPS[seats], "rated": True, "quick": True, "public": True, "at_once": 2}
        wanted = NewCompetition(name="Club", format=format, play=seed % 2 == 0, **terms)
        self.id = organising.create(organiser=self.organiser, wanted=wanted)
        self.as_organiser = {"competition_id": self.id, "account": self.organiser}
        for _ in range(size - wanted.play):
            entries.join(competition_id=self.id, account=self.newcomer())
        organising.start(**self.as_organiser)
        self.format, self.seats = format, seats
        self.seeded = [each.pk for each in sorted(self.places(), key=lambda each: each.seed)]
        self.games, self.history = {}, []
        self.look()

    def newcomer(self):
        name = f"player{next(self.numbers)}"
        return Account.objects.create(name=name, handle=name)

    def competition(self):
        return Competition.objects.get(pk=self.id)

    def places(self):
        return list(Entrant.objects.filter(competition=self.id).holding_a_place().order_by("pk"))

    def running(self):
        return [each for each in self.games.values() if not each.has_ended]

    def look(self):
        """Note the games that have ended or begun since the last look."""
        run_competitions()
        ended = Game.objects.filter(pk__in=[each.match.game_id for each in self.running()], status="finished")
        for game in ended.with_seats().order_by("finished_at"):
            self.note_end(self.games[game.pk], game)
        for match in Match.objects.exclude(game=None).exclude(game__in=self.games).order_by("pk"):
            is_impartial = not match.game.seat_of(self.organiser) and not match.is_replay
            self.games[match.game_id] = Played(match, may_be_rated=is_impartial)
            self.history.append(("began", self.games[match.game_id]))

    def note_end(self, played, game):
        seats = dict(zip(played.match.seating, game.seating, strict=True))
        played.has_ended = True
        played.ranks = played.own_ranks = tuple(seats[pk].rank if pk in seats else None for pk in played.match.entrants)
        played.forfeited = [pk for pk, seat in seats.items() if seat.retired == "forfeited"]
        self.history.append(("ended", played))

    def step(self):
        steps = [self.play_a_game] * 6 + [self.rule] * 7 + [self.remove, self.substitute]
        if self.format == "ladder":
            steps += [self.challenge] * 9 + [self.leave, self.join, self.join]
        try:
            self.chance.choice(steps)()
        except Problem as problem:
            if problem.code not in REFUSALS:
                raise
        self.look()

    def has_overruled(self):
        return any(each.own_ranks and each.ranks != each.own_ranks for each in self.games.values())

    def play_a_rated_game(self):
        while self.format == "ladder" and not any(each.may_be_rated for each in self.running()):
            self.challenge()
            self.look()
        self.play(next(each for each in self.running() if each.may_be_rated))
        self.look()

    def play_a_game(self):
        if self.running():
            self.play(self.chance.choice(self.running()))

    def play(self, played):
        game_id = played.match.game_id
        if not any(seat.retired for seat in Game.find(game_id).seating):
            play_empty_turns(game_id)
            construct_cubes(game_id, 2)
        with lock_game(game_id) as locked:
            while locked.game.status == "playing":
                seat = self.chance.choice([seat for seat in locked.seats if not seat.retired])
                play.retire(locked, seat, self.chance.choice(("resigned", "resigned", "forfeited")))

    def rule(self):
        """Mostly on a result that is still open to it. A ruling is taken just when it is offered."""
        competition = self.competition()
        listed = fixtures.of(competition, competition.matches.exclude(game=None).order_by("pk"))
        options = RulingOptions(competition, listed)
        correctable = [each for each in listed if each.match.ranks and options.offers(each)]
        fixture = self.chance.choice(self.chance.choice((correctable, correctable, listed)) or listed)
        played, game = self.games[fixture.match.game_id], {"game_id": fixture.match.game_id}
        named = self.chance.sample(fixture.seated, self.chance.choice((0, 1, 1, 1)))
        ruling = self.chance.choice([Ruling(tuple(named))] * 4 + [Ruling(None), Ruling(None, replay=True)])
        is_offered = ruling in options.offers(fixture)
        try:
            if ruling.ranking is None:
                rulings.void(**self.as_organiser, **game, replay=ruling.replay)
            else:
                rulings.settle(**self.as_organiser, **game, ranking=[each.name for each in named])
        except Problem:
            assert not is_offered
            return
        assert is_offered or ruling == Ruling(None)
        self.note_ruling(played, ruling, [each.entrant.pk for each in named])

    def note_ruling(self, played, ruling, winners):
        ranks = {pk: 1 if pk in winners or not winners else 2 for pk in played.match.seating}
        played.ranks = () if ruling.ranking is None else tuple(map(ranks.get, played.match.entrants))
        played.may_be_rated &= played.has_ended and played.ranks == played.own_ranks
        if not played.has_ended:
            played.has_ended = True
            self.history.append(("ended", played))
        if ruling.replay:
            played.is_replayed = True
            self.history.append(("replayed", played))

    def note_status(self, place, status, *, by_a_ruling=False):
        self.history.append((status, place.pk))
        for played in self.running():
            played.may_be_rated &= not (by_a_ruling and place.pk in played.match.seating)

    def remove(self):
        place = self.chance.choice(self.places())
        if place.status != "removed":
            entries.remove(**self.as_organiser, player=place.name)
            self.note_status(place, "removed", by_a_ruling=True)

    def substitute(self):
        place = self.chance.choice(self.places())
        substitute = self.chance.choice((self.organiser, self.newcomer()))
        entries.offer_place(**self.as_organiser, player=place.name, substitute=substitute.name)
        entries.join(competition_id=self.id, account=substitute)
        self.note_status(place, "entered", by_a_ruling=True)

    def challenge(self):
        challenger = self.chance.choice(self.places())
        if reachable := challenges.open_to_challenge(self.competition(), challenger):
            defender = self.chance.choice(reachable)
            challenges.challenge(competition_id=self.id, account=challenger.account, player=defender.name)

    def leave(self):
        place = self.chance.choice(self.places())
        entries.leave(competition_id=self.id, who=place.account)
        self.note_status(place, "left")

    def join(self):
        gone = [each.account for each in self.places() if each.status in ("left", "forfeited")]
        account = self.chance.choice(gone) if gone else self.newcomer()
        entries.join(competition_id=self.id, account=account)
        self.note_status(tables.entry_of(self.competition(), account), "entered")


class Fresh(Drawn):
    """The same season, with only the results that stand."""

    def __init__(self, season):
        super().__init__(season.format, len(season.seeded), season.seats, at_once=31)
        self.ids = {place: each.pk for place, each in zip(season.seeded, self.entrants, strict=True)}
        self.begun = {}
        for what, subject in season.history:
            if isinstance(subject, Played):
                getattr(self, what)(subject)
            else:
                self.come_or_go(subject, what)

    def began(self, played):
        entrants = tuple(self.ids[pk] for pk in played.match.entrants)
        if self.competition.format == "ladder":
            self.schedule.add([Match(entrants=entrants, seating=entrants, status="playing")])
        self.begun[played.match.pk] = next(each for each in self.not_begun() if each.entrants == entrants)

    def not_begun(self):
        return [each for each in self.running() if each not in self.begun.values()]

    def ended(self, played):
        if played.is_replayed:
            return
        match = self.begun[played.match.pk]
        for place in played.forfeited if self.competition.format == "ladder" else ():
            entrant = Entrant.objects.get(pk=self.ids[place])
            has_lost = dict(zip(match.entrants, played.ranks, strict=False)).get(entrant.pk) == 2
            if has_lost and entrant.is_in:
                ladder.note_forfeit(match, entrant)
        self.decide(match, played.ranks)

    def replayed(self, played):
        self.wait_again(self.begun.pop(played.match.pk))

    def wait_again(self, match):
        self.schedule.put_back(match, match.entrants)
        self.format.follow_match(self.schedule, match)

    def come_or_go(self, place, status):
        if place not in self.ids:
            self.ids[place] = self.competition.entrants.create(status="entered").pk
        self.set_status(Entrant.objects.get(pk=self.ids[place]), status)
        for match in self.not_begun():
            if self.ids[place] in match.entrants:
                self.wait_again(match)


def figures(row):
    return row.place, row.entrant.status, row.played, row.won, row.points, row.tie_breaks, row.round, row.is_beaten


def check_the_table(season):
    fresh = Fresh(season)
    table = [(fresh.ids[row.entrant.pk], *figures(row)) for row in tables.whole(season.competition()).rows]
    assert table == [(row.entrant.pk, *figures(row)) for row in fresh.table()]
    fresh.competition.delete()


def check_the_ratings(season):
    """Each rating is the sum of its player's games that stand as they were played, and that no ruling touched."""
    changes = defaultdict(list)
    for game in Game.objects.with_seats():
        for seat in game.seating:
            if seat.rating_change is not None:
                assert season.games[game.pk].may_be_rated
                changes[seat.account_id].append(seat.rating_change)
    assert season.organiser.pk not in changes
    ratings = {each.pk: (each.games, each.ordinal, each.mu - 3 * each.sigma) for each in Rating.objects.all()}
    sums = {pk: (len(each), sum(each), sum(each)) for pk, each in changes.items()}
    assert ratings == {pk: pytest.approx(each, abs=1e-9) for pk, each in sums.items()}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("format", "seats", "size"),
    [("league", 2, 5), ("league", 3, 7), ("knockout", 2, 14), ("knockout", 3, 16), ("ladder", 2, 5)],
)
def test_the_table_and_the_ratings_hold_only_what_stands(anyone, format, seats, size, seed):
    season = Season(format, seats, size, seed)
    season.play_a_rated_game()
    assert Rating.objects.exists()
    for number in range(3 * STEPS):
        season.step()
        check_the_table(season)
        check_the_ratings(season)
        # A ladder spends many of its steps on challenges.
        if number >= STEPS and format != "ladder" and season.has_overruled():
            break
    assert season.has_overruled()
