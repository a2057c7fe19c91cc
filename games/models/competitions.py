from datetime import datetime
from hmac import compare_digest
from typing import Literal, Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.competition_options import CompetitionRules, Format
from games.models.accounts import Account, Address
from games.models.base import Tracked, choice_field, struct_field
from games.models.games import Game, new_code
from games.options import LONGEST_TITLE, GameOptions
from games.problems import Problem

CompetitionStatus = Literal["open", "running", "finished", "cancelled"]
# `forfeited` is only for a ladder, and `refused` is removed before the start. A `replaced` row keeps the account whose
# place went to a substitute.
EntrantStatus = Literal["invited", "entered", "left", "removed", "refused", "forfeited", "replaced"]
PUT_OUT: tuple[EntrantStatus, ...] = ("removed", "refused")
MatchStatus = Literal["waiting", "playing", "played", "walkover", "settled", "void"]
# Whoever has `joined` goes to the bottom, and whoever has `returned` still had their rung.
LadderStepKind = Literal["joined", "returned", "left", "forfeited", "result"]
# None is for an entrant who had withdrawn before the game.
Ranks = tuple[int | None, ...]


def no_such_competition() -> Problem:
    """A private competition gets the same answer as one that does not exist."""
    return Problem("not_found", "There is no such competition, or it is private.")


class CompetitionQuerySet(models.QuerySet["Competition"]):
    def unfinished(self) -> Self:
        return self.filter(status__in=("open", "running"))

    def taking_entries(self) -> Self:
        """The query form of `Competition.takes_entries`."""
        return self.filter(Q(status="open") | Q(status="running", format="ladder"))

    def involving(self, account: Account) -> Self:
        """Those that the account organises, is invited to, or has entered."""
        return self.filter(pk__in=account.entries.values("competition").union(account.organised.values("pk")))

    def get_visible(self, competition_id: str, viewer: Account | None, join_code: str = "") -> "Competition":
        """The competition, or `not_found`. The join code shows it only while it can be joined."""
        found = self.select_related("organiser").filter(pk=competition_id).first()
        if found and (found.is_visible_to(viewer) or (found.takes_entries and found.has_join_code(join_code))):
            return found
        raise no_such_competition()


class Competition(Tracked):
    """Change a stored one only through `games.services.competitions.locking.lock_competition`."""

    id = models.CharField(primary_key=True, max_length=10, default=new_code)
    name = models.CharField(max_length=LONGEST_TITLE)
    format: Format = choice_field(Format, max_length=8)
    status: CompetitionStatus = choice_field(CompetitionStatus, max_length=9, default="open")
    organiser = models.ForeignKey(Account, models.PROTECT, related_name="organised")
    options: GameOptions = struct_field(GameOptions, help_text="Its games'.")
    rules: CompetitionRules = struct_field(CompetitionRules)
    public = models.BooleanField(default=False)
    join_code = models.CharField(max_length=10, default=new_code, unique=True)
    season = models.PositiveSmallIntegerField(default=1)
    previous = models.ForeignKey("self", models.SET_NULL, null=True, related_name="later_seasons")
    version = models.PositiveIntegerField(default=0, help_text="Rises with each change.")
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True, help_text="Set already while its last games are being ended.")
    summarised_at = models.DateTimeField(null=True, help_text="When the latest weekly summary was due.")
    unsummarised: tuple[int, ...] = struct_field(tuple[int, ...], default=(), help_text="Accounts that want none.")
    talk_mailed_at = models.DateTimeField(null=True, help_text="When the latest mail of talk was or will be due.")
    due_at = models.DateTimeField(null=True, db_index=True, help_text="When a worker should next look at it.")

    objects = CompetitionQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["status", "-created_at"], condition=Q(public=True), name="competition_public")]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.name if self.season == 1 else f"{self.name}, season {self.season}"

    @property
    def url(self) -> str:
        return f"{settings.QUANTUM_URL}/competitions/{self.id}"

    @property
    def join_url(self) -> str:
        return f"{self.url}?join_code={self.join_code}"

    @property
    def table_size(self) -> int:
        return self.options.map.seats

    @property
    def takes_entries(self) -> bool:
        return self.status == "open" or (self.status == "running" and self.format == "ladder")

    @property
    def next_season(self) -> "Competition | None":
        return self.later_seasons.exclude(status="cancelled").first()

    def is_organised_by(self, account: Account | None) -> bool:
        return account is not None and account.pk == self.organiser_id

    def is_visible_to(self, viewer: Account | None) -> bool:
        """A competition is private to its organiser, its invitees and its entrants, past and present."""
        if self.public or viewer is None:
            return self.public
        return self.is_organised_by(viewer) or self.entrants.filter(account=viewer).exists()

    def shows_games_to(self, viewer: Account | None) -> bool:
        if self.public or viewer is None:
            return self.public
        return self.is_organised_by(viewer) or self.entrants.watching().filter(account=viewer).exists()

    def has_join_code(self, typed: str) -> bool:
        return compare_digest(typed.strip().casefold().encode(), self.join_code.encode())


class EntrantQuerySet(models.QuerySet["Entrant"]):
    def watching(self) -> Self:
        """Those who may see the competition's private games."""
        return self.exclude(status__in=("invited", *PUT_OUT))

    def holding_a_place(self) -> Self:
        """Whether or not they have withdrawn."""
        return self.exclude(status__in=("invited", "refused", "replaced")).select_related("account")

    def save_places(self, entrants: list["Entrant"]) -> None:
        """Write stored entrants' seeds, divisions and statuses. An upsert is many times quicker than `bulk_update`."""
        fields = ["seed", "division", "status"]
        self.bulk_create(entrants, update_conflicts=True, unique_fields=["id"], update_fields=fields)


class Entrant(Tracked):
    """A place in a competition, or an invitation to one. A substitute takes over the row, with its results."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="entrants")
    status: EntrantStatus = choice_field(EntrantStatus, max_length=9)
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="entries")
    # An invitation by address hides its invitee, who may not have an account yet.
    invited_address = models.ForeignKey(Address, models.PROTECT, null=True, related_name="entries")
    place_of = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="+", help_text="The place that is offered, or was held."
    )
    seed = models.PositiveIntegerField(null=True, help_text="From 1, once it runs. In a ladder, the rung.")
    division = models.PositiveSmallIntegerField(default=1)

    objects = EntrantQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["competition", "account"], condition=~Q(status="invited"), name="one_entry_a_player"
            )
        ]
        indexes = [
            models.Index(fields=["competition", "account"], name="entrant_by_account"),
            models.Index(fields=["competition", "division"], name="entrant_by_division"),
            models.Index(fields=["competition", "seed"], name="entrant_by_seed"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.account.name if self.account and not self.invited_address_id else "invited"

    @property
    def is_in(self) -> bool:
        return self.status == "entered"

    @property
    def away_until(self) -> datetime | None:
        return self.account.away_until if self.account and self.is_in else None

    def running_matches(self) -> list["Match"]:
        return [match for match in self.matches.filter(status="playing") if self.pk in match.seating]


class MatchQuerySet(models.QuerySet["Match"]):
    def undecided(self) -> Self:
        return self.filter(status__in=("waiting", "playing"))


class Match(Tracked):
    """One table of a competition: who sits at it, its game once that has begun, and the result that counts."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="matches", db_index=False)
    status: MatchStatus = choice_field(MatchStatus, max_length=8, default="waiting")
    division = models.PositiveSmallIntegerField(default=1)
    round = models.PositiveSmallIntegerField(default=1)
    slot = models.PositiveIntegerField(default=0, help_text="Its place in a knock-out's round.")
    entrants: tuple[int, ...] = struct_field(tuple[int, ...], default=(), help_text="Ids. A challenger is first.")
    entered = models.ManyToManyField(Entrant, related_name="matches", help_text="The same, to find matches by.")
    seating: tuple[int, ...] = struct_field(tuple[int, ...], default=(), help_text="Those in the game, by seat.")
    ranks: Ranks = struct_field(Ranks, default=(), help_text="In the order of `entrants`.")
    game = models.OneToOneField("games.Game", models.PROTECT, null=True, related_name="match")
    is_replayed = models.BooleanField(default=False, help_text="It is void, and a later match stands in for it.")
    is_replay = models.BooleanField(default=False, help_text="It stands in for a void match.")
    gifts: tuple[tuple[int, int], ...] = struct_field(
        tuple[tuple[int, int], ...], default=(), help_text="Entrants and seconds that its game has yet to be given."
    )
    decided_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, help_text="Set while it and its game may disagree.")

    objects = MatchQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["competition", "status"], name="match_by_status"),
            models.Index(fields=["competition", "division", "round", "slot"], name="match_by_place"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="match_due"),
            models.Index(fields=["competition", "due_at"], condition=Q(due_at__isnull=False), name="match_due_within"),
        ]

    @property
    def is_decided(self) -> bool:
        return self.status not in ("waiting", "playing")

    @property
    def place(self) -> tuple[int, int]:
        """Its round and slot in a knock-out's bracket."""
        return self.round, self.slot

    @property
    def ranks_by_entrant(self) -> dict[int, int | None]:
        """Empty while there is no result."""
        return dict(zip(self.entrants, self.ranks, strict=False))

    @property
    def sole_winner(self) -> int | None:
        """The entrant's id. A tie has none."""
        return self.entrants[self.ranks.index(1)] if self.ranks.count(1) == 1 else None

    def ranks_in(self, game: Game) -> Ranks:
        """The result that its game has by itself, if any."""
        by_seat = {pk: seat.rank for pk, seat in zip(self.seating, game.seating, strict=True)}
        return tuple(map(by_seat.get, self.entrants)) if any(by_seat.values()) else ()


class DueDivision(models.Model):
    """A league's division that a worker should look at: to draw it, or to see whether someone is back from vacation."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="due_divisions")
    number = models.PositiveSmallIntegerField()
    due_at = models.DateTimeField()


class LadderStep(models.Model):
    """One thing that bears on a ladder's order. They count in the order of their ids.

    A `result` names an entrant only if it is older than the ladder's steps, whose first order then holds that win.
    """

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="ladder_steps")
    what: LadderStepKind = choice_field(LadderStepKind, max_length=9)
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="ladder_steps")
