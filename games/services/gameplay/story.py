"""A game's history as every adapter tells it: its submissions and incidents, in order, under the names of the time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from django.db.models import QuerySet
from msgspec.structs import replace

from games import words
from games.models import Game, Incident, Submission, Turn
from games.models.compiled import compiled
from games.news import GameFinished
from games.services.gameplay import history, incident_sentences
from games.words.quiet_cards import QUIET_CARDS, with_quiet_cards
from rules.events import CardDiscarded, Event, PlayerRetired, PlayerReturned, TurnBegan
from rules.names import Color
from rules.record import steps_that_stand
from rules.review.turns import replayed
from rules.table import Step

MOST_RECENT_INCIDENTS = 100
# A recap has no room for turns before these.
_MOST_TURNS_REPLAYED = 6

LoggedStep = tuple[Submission, Step]


class Teller:
    """Knows who held each seat when, so that a substitute is not credited with earlier moves."""

    def __init__(self, game: Game) -> None:
        self.names_at = game.names_by_version()

    def names_in(self, submission: Submission) -> dict[Color, str]:
        return crediting_autopilot(self.names_at(submission.number), submission)

    def sentence(self, incident: Incident) -> str:
        return incident_sentences.sentence(incident.news, self.names_at(incident.version))


def crediting_autopilot(names: dict[Color, str], submission: Submission) -> dict[Color, str]:
    if submission.source == "autopilot" and (color := submission.player):
        return names | {color: f"The autopilot for {names[color]}"}
    return names


class Spell(NamedTuple):
    """Steps that were played one after another, under the same names."""

    steps: list[Step]
    names: words.Names

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]


class Aside(NamedTuple):
    """An incident, or a change of seats."""

    sentence: str
    is_result: bool = False


class Story(NamedTuple):
    passages: list[Spell | Aside]
    is_whole: bool

    @property
    def lines(self) -> list[str]:
        return [
            line
            for each in self.passages
            for line in (words.tell(each.steps, each.names) if isinstance(each, Spell) else [each.sentence])
        ]


def since(game: Game, version: int) -> Story:
    """What has happened since a version was made, less undone orders. Of a long stretch, only the end is read."""
    teller, log = Teller(game), history.recent_log(game, version)
    first = version if log.is_whole else log.entries[0].number
    found = _latest_incidents(game.pk, first, game.version)
    steps = [(entry, step) for entry in log.entries for step in entry.steps]
    passages = in_passages(steps, reversed(found[:MOST_RECENT_INCIDENTS]), teller)
    return Story(passages, log.is_whole and len(found) <= MOST_RECENT_INCIDENTS)


def in_passages(steps: Sequence[LoggedStep], among: Iterable[Incident], teller: Teller) -> list[Spell | Aside]:
    """The steps that stand, with the incidents in their places."""
    asides = [(each.version, Aside(teller.sentence(each), isinstance(each.news, GameFinished))) for each in among]
    # The sort is stable, so an incident follows the submission whose version it has.
    in_order = sorted([*_passages(steps, teller), *asides], key=lambda each: each[0])
    passages: list[Spell | Aside] = []
    for names, run in groupby((each for _, each in in_order), key=lambda each: isinstance(each, Spell) and each.names):
        parts = list(run)
        joined = [step for each in parts if isinstance(each, Spell) for step in each.steps]
        passages += [Spell(joined, names)] if names else parts
    return passages


def naming_quiet_cards(game: Game, passages: list[Spell | Aside]) -> list[Spell | Aside]:
    """The log does not say when such a card mattered, so the latest turns are played again, if anyone has held one.

    The passages must run up to the game's version.
    """
    happened = [event for each in passages if isinstance(each, Spell) for event in each.events]
    held = [card for player in game.require_position().players for card in player.cards]
    held += [event.card for event in happened if isinstance(event, CardDiscarded)]
    if not happened or QUIET_CARDS.isdisjoint(held):
        return passages
    turns = sum(isinstance(event, TurnBegan) for event in happened)
    played = list(_latest_orders(game, min(turns, _MOST_TURNS_REPLAYED)))

    def credited(step: Step) -> Step:
        # Both lists end with the latest order, unless a rule has changed since and the replay has stopped short.
        return replace(step, events=played.pop()[1]) if played and played[-1][0] == step else step

    latest_first = [
        Spell([credited(step) for step in reversed(each.steps)][::-1], each.names) if isinstance(each, Spell) else each
        for each in reversed(passages)
    ]
    return latest_first[::-1]


# A move's receipt and the next player's turn mail tell of the same turn.
@cached(LRUCache(2), key=lambda game, earlier_turns: (game.pk, game.version, earlier_turns), lock=Lock())
def _latest_orders(game: Game, earlier_turns: int) -> Sequence[tuple[Step, list[Event]]]:
    """Each with its events, in which the quiet cards are named."""
    (turn,) = _turn(game.pk, max(game.turn - earlier_turns, 0))
    log = history.placed_steps(history.read_log(game, turn.submission))
    played = replayed(turn.position, [step for place, step in log if place > turn.place])
    return [(each.step, with_quiet_cards(each)) for each in played]


@compiled
def _turn(game_id: str, number: int) -> QuerySet[Turn]:
    return Turn.objects.filter(game=game_id, number=number)


@compiled
def _latest_incidents(game_id: str, first: int, last: int) -> QuerySet[Incident]:
    latest = Incident.objects.filter(game=game_id, version__range=(first, last)).order_by("-version", "-pk")
    return latest[: MOST_RECENT_INCIDENTS + 1]


def _passages(steps: Sequence[LoggedStep], teller: Teller) -> Iterator[tuple[int, Spell | Aside]]:
    for place, step in steps_that_stand(step for _, step in steps):
        entry, _ = steps[place]
        names = teller.names_in(entry)
        if any(isinstance(event, PlayerRetired | PlayerReturned) for event in step.events):
            yield entry.number, Aside(" ".join(words.tell([step], names)))
        else:
            yield entry.number, Spell([step], names)
