"""Reading a competition: its standings, its entrants and its rules."""

from typing import NamedTuple

from rapidfuzz import process, utils

from games.models import Account, Competition, Entrant, Match
from games.problems import Problem
from games.services.accounts import display_names
from games.services.competitions.formats import FORMATS, CompetitionState, Standing
from games.services.competitions.formats.competition_state import LONGEST_TABLE
from games.services.gameplay import ratings
from games.words.phrases import series


class Table(NamedTuple):
    rows: list[Standing]
    """Best first. Before the start, in the order of joining."""
    size: int
    """How many rows the whole table has."""


def whole(competition: Competition) -> Table:
    state = CompetitionState.whole(competition)
    if competition.started_at is None:
        rows = [Standing(entrant, place) for place, entrant in enumerate(state.entrants.values(), 1)]
    else:
        rows = FORMATS[competition.format].standings(state)
    return Table(_with_former_holders(competition, rows), len(rows))


def for_reader(competition: Competition, entry: Entrant | None, longest: int = LONGEST_TABLE) -> Table:
    """The whole of a short table. Of a longer one, only the rows that matter most to the reader are worked out."""
    places = competition.entrants.holding_a_place()
    size = (competition.entrants.filter(seed__gt=0) if competition.started_at else places).count()
    if size <= longest:
        return whole(competition)
    if competition.started_at is None:
        rows = [Standing(entrant, place) for place, entrant in enumerate(places.order_by("pk")[:LONGEST_TABLE], 1)]
    else:
        rows = FORMATS[competition.format].excerpt(competition, entry)
    return Table(_with_former_holders(competition, rows), size)


def _with_former_holders(competition: Competition, rows: list[Standing]) -> list[Standing]:
    replaced = Entrant.objects.filter(place_of__in=[row.entrant for row in rows], status="replaced")
    names = dict(replaced.order_by("pk").values_list("place_of", "account__name"))
    for row in rows:
        row.took_over_from = names.get(row.entrant.pk)
    return rows


def winner(competition: Competition) -> Entrant | None:
    """Nobody has won while it runs, or if it ended before anyone had won a match."""
    if competition.status != "finished":
        return None
    results = competition.matches.filter(status__in=("played", "settled", "walkover"))
    if not any(match.sole_winner for match in results.iterator(chunk_size=10)):
        return None
    leader = FORMATS[competition.format].leader(competition)
    return leader if leader and leader.is_in else None


def by_strength(entrants: list[Entrant]) -> list[Entrant]:
    """The strongest first, and equals in the order given."""
    strengths = ratings.strengths(entrant.account_id or 0 for entrant in entrants)
    return sorted(entrants, key=lambda entrant: -strengths[entrant.account_id or 0])


def entry_of(competition: Competition, account: Account | None) -> Entrant | None:
    """The account's place, whether or not it has withdrawn."""
    return competition.entrants.holding_a_place().filter(account=account).first() if account else None


def entrant_named(competition: Competition, name: str) -> Entrant:
    """Deleted accounts all have one name, so they are told apart by their ids."""
    named = Account.objects.filter(display_names.matching(name))
    if entrant := competition.entrants.holding_a_place().filter(account__in=named).first():
        return entrant
    typed = name[: display_names.LONGEST_NAME]
    names = competition.entrants.holding_a_place().values_list("account__name", flat=True)
    near = process.extract(typed, list(names), processor=utils.default_process, score_cutoff=60, limit=3)
    hint = f" Did you mean {series((each[0] for each in near), 'or')}?" if near else ""
    raise Problem("unknown_player", f'Nobody in {competition} is called "{typed}".{hint}')


def match_of(competition: Competition, game_id: str) -> Match:
    if match := competition.matches.filter(game=game_id).first():
        return match
    raise Problem("not_found", f"{competition} has no such game.")


def rules_in_words(competition: Competition, *, in_full: bool = True) -> list[str]:
    sentences = FORMATS[competition.format].in_words(competition)
    if in_full:
        sentences += FORMATS[competition.format].fine_print(competition)
    seats = "Seats are shared out, and in each game the dice decide who moves and picks a home first."
    if competition.table_size > 2:
        seats += " A table that is short of players uses the basic map for its size."
    sentences.append(seats)
    if competition.options.rated:
        sentences.append(
            "The organiser's own games are unrated. So is a game that a ruling ends, overrules, hands to a substitute "
            "or has played again."
        )
    if not competition.options.agreements:
        sentences.append(
            "Players cannot pause or abandon a game, or give each other time. The organiser can give time."
        )
    if competition.rules.ends_at:
        sentences.append(
            "At the end date, running games are ranked by cubes left, or tied if not everyone has had a turn."
        )
    return sentences
