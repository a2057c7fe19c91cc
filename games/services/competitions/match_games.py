"""Bringing games into line with their matches: beginning them, and carrying out what the competition has decided.

Each game has a commit of its own. Two in one would take their players' locks in an order that could deadlock.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from games.models import Account, Competition, Entrant, Game, Match, Seat
from games.news import Notice
from games.options import GameOptions, NewGame
from games.services import fair_share
from games.services.competitions.formats.bracket import Bracket
from games.services.competitions.locking import HAS_A_RESULT, LockedCompetition, due_matches, lock_competition, lock_row
from games.services.gameplay import endings, lobby, new_games, play, time_banks
from games.services.gameplay.locking import LockedGame, lock_game
from rules.maps import BASIC_MAPS

logger = logging.getLogger(__name__)

# The most games to update before a request is answered, and before a worker goes on to the next competition.
GAMES_AT_A_TIME, GAMES_IN_A_TURN = 32, 8
LOOKS_AT_A_TIME = 2
RETRY_AFTER = timedelta(seconds=30)


def run_competitions() -> None:
    """See to every competition that is due. Any number of workers may do so at once."""
    for competition_id in fair_share.in_turn("competitions", _due_competitions):
        catch_up(competition_id, GAMES_IN_A_TURN)


def _due_competitions() -> list[tuple[str, str]]:
    """Each with its organiser, who is charged for the work."""
    now = timezone.now()
    by_match = Match.objects.filter(due_at__lte=now).values_list("competition__organiser", "competition")
    by_itself = Competition.objects.filter(due_at__lte=now).values_list("organiser", "pk")
    return [(fair_share.player(organiser), pk) for organiser, pk in sorted({*by_match.distinct(), *by_itself})]


@contextmanager
def changing(competition_id: str) -> Iterator[LockedCompetition]:
    """Lock a competition for someone who is waiting, and will expect to find the first games begun or ended."""
    with lock_competition(competition_id) as locked:
        yield locked
        if locked.competition.started_at:
            transaction.on_commit(partial(catch_up, competition_id, GAMES_AT_A_TIME), robust=True)


def catch_up(competition_id: str, most_games: int) -> None:
    for _ in range(LOOKS_AT_A_TIME):
        if not _look(competition_id):
            break
    out_of_line = due_matches(competition_id).exclude(HAS_A_RESULT).order_by("due_at", "pk")
    for match_id in out_of_line.values_list("pk", flat=True)[:most_games]:
        try:
            _bring_into_line(competition_id, match_id)
        except Exception:
            logger.exception("The game of match %s could not be seen to", match_id)
            Match.objects.filter(pk=match_id).update(due_at=timezone.now() + RETRY_AFTER)
    _look(competition_id)


def _look(competition_id: str) -> bool:
    """Take results, and do a piece of stored work. Gives whether there was any."""
    to_look_at = Competition.objects.filter(pk=competition_id, due_at__lte=timezone.now())
    ended = due_matches(competition_id).filter(HAS_A_RESULT)
    try:
        if ended.exists() or to_look_at.exists():
            with lock_competition(competition_id) as locked:
                locked.do_what_is_due()
            return True
    except Exception:
        logger.exception("Competition %s could not be brought up to date", competition_id)
        for rows in (to_look_at, ended):
            rows.update(due_at=timezone.now() + RETRY_AFTER)
    return False


@transaction.atomic
def _bring_into_line(competition_id: str, match_id: int) -> None:
    competition = lock_row(competition_id)
    match = Match.objects.filter(pk=match_id, due_at__isnull=False).first()
    if match is None:
        return
    entrants = Entrant.objects.select_related("account").in_bulk(match.seating)
    seated = [entrants[pk] for pk in match.seating]
    if match.game_id:
        _change_game(match.game_id, competition, match, seated)
    elif competition.finished_at is None and all(entrant.is_in for entrant in seated):
        begin_game(competition, match, seated)
    else:
        # Things have changed since the game was asked for, so the format decides again.
        with lock_competition(competition_id) as locked:
            locked.schedule.put_back(match, match.entrants)
            locked.format.follow_match(locked.schedule, match)
        return
    competition.version += 1
    competition.save_changes()


def begin_game(competition: Competition, match: Match, seated: list[Entrant]) -> str:
    players = [entrant.account for entrant in seated if entrant.account]
    match.game_id = lobby.start_game(_options(competition, match, players), players, competition=competition)
    match.due_at = match.due_at if match.gifts else None
    match.save()
    return match.game_id


def _options(competition: Competition, match: Match, players: list[Account]) -> GameOptions:
    options, title = competition.options, competition.title
    if competition.format == "knockout":
        title = f"{title}, {Bracket.of(competition).round_name(match.round)}"
    if len(match.seating) < competition.table_size:
        options = replace(options, map=new_games.options_for(NewGame(BASIC_MAPS[len(match.seating)])).map)
    # Anyone can organise, so their powers must be worth no rating: not in their own games, nor by a second try.
    is_impartial = not (match.is_replay or any(map(competition.is_organised_by, players)))
    return replace(options, title=title, rated=options.rated and is_impartial)


def _change_game(game_id: str, competition: Competition, match: Match, seated: list[Entrant]) -> None:
    with lock_game(game_id) as locked:
        game = locked.game
        is_overruled = match.is_decided and (match.status == "void" or match.ranks != match.ranks_in(game))
        if is_overruled:
            endings.make_unrated(locked)
        if game.status == "playing":
            _carry_out(locked, competition, match, seated)
        # Under the game's lock, since its ending marks the match too.
        has_result = game.status == "finished" and not match.is_decided
        match.due_at, match.gifts = locked.now if has_result else None, ()
        match.save(update_fields=["due_at", "gifts"])


def _carry_out(locked: LockedGame, competition: Competition, match: Match, seated: list[Entrant]) -> None:
    game = locked.game
    if match.status == "void":
        endings.finish(locked, "voided")
    elif match.status == "settled":
        ranks = match.ranks_by_entrant
        endings.finish(locked, "settled", [ranks[pk] or len(ranks) for pk in match.seating])
    if any(_is_changed_by_a_ruling(game, *pair) for pair in zip(locked.seats, seated, strict=True)):
        endings.make_unrated(locked)
    for seat, entrant in zip(locked.seats, seated, strict=True):
        if game.status == "playing":
            _follow_entrant(locked, match, seat, entrant)
    if game.status == "playing" and competition.finished_at:
        endings.cut_short(locked)


def _is_changed_by_a_ruling(game: Game, seat: Seat, entrant: Entrant) -> bool:
    return (entrant.status == "removed" and not seat.retired) or _is_taken_over(game, seat, entrant)


def _is_taken_over(game: Game, seat: Seat, entrant: Entrant) -> bool:
    if game.seat_of(entrant.account):
        return False
    return Entrant.objects.filter(place_of=entrant, status="replaced", account=seat.account).exists()


def _follow_entrant(locked: LockedGame, match: Match, seat: Seat, entrant: Entrant) -> None:
    game = locked.game
    if _is_taken_over(game, seat, entrant):
        lobby.hand_over(locked, seat, "handed_over", account=entrant.account)
    # A ladder's games go on when their players leave it.
    is_out = entrant.status == "removed" or (entrant.status == "left" and match.competition.format != "ladder")
    if is_out and not seat.retired:
        play.resign_seat(locked, seat)
    elif seat.is_active_person and (seconds := sum(gift for pk, gift in match.gifts if pk == entrant.pk)):
        time_banks.add_time(game, seat, timedelta(seconds=seconds))
        locked.record(Notice(game=game.pk, what="time_granted", player=seat.color, seconds=seconds), mail_to=[seat])
