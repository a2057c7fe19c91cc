"""Why the server turns a request down. Each adapter words a `Problem` in its own way."""

from typing import Any

from rules.notation.scripts import Fault

# Each code's HTTP status and meaning.
PROBLEMS: dict[str, tuple[int, str]] = {
    "malformed_json": (400, "The body is not JSON."),
    "bad_request": (400, "The request cannot be read as HTTP for this server."),
    "not_authenticated": (401, "There is no token, or it is unknown or revoked."),
    "missing_scope": (403, "The token lacks the scope that the operation needs."),
    "csrf_failed": (403, "A request signed by the session cookie lacks its `X-CSRFToken`."),
    "banned": (403, "The host has closed this account."),
    "not_a_player": (403, "You do not play in this game."),
    "not_the_maker": (403, "Only the game's maker can do this."),
    "not_the_organiser": (403, "Only the competition's organiser can do this."),
    "not_an_entrant": (403, "You have no place in this competition."),
    "removed_from_competition": (403, "The organiser has removed you, or given your place to a substitute."),
    "not_coached": (403, "Only a coached seat gets hints."),
    "blocked": (403, "One of the players has blocked the other."),
    "not_found": (404, "There is no such thing, or it is not yours to see."),
    "method_not_allowed": (405, "The path does not take this method."),
    "stale_version": (409, "The game has moved on from the version that you named."),
    "not_your_turn": (409, "The game is waiting on someone else."),
    "game_not_open": (409, "The game has already started or ended."),
    "game_not_playing": (409, "The game has not started, or has ended."),
    "game_not_started": (409, "The game has no position yet."),
    "game_not_finished": (409, "The game has not ended."),
    "set_up_over": (409, "Set-up has nothing more to ask you."),
    "seat_retired": (409, "You have resigned or forfeited this game."),
    "already_seated": (409, "That player already has a seat or an invitation."),
    "no_open_seat": (409, "Every seat is taken or reserved."),
    "seat_not_vacant": (409, "Only a seat that resigned or forfeited takes a substitute."),
    "nothing_to_claim": (409, "No opponent is out of time in a game where forfeits are claimed."),
    "no_agreements": (409, "This game has no pauses, gifts of time or abandoning."),
    "competition_not_open": (409, "The competition has already started or ended."),
    "competition_not_running": (409, "The competition has not started, or has ended."),
    "competition_not_finished": (409, "The competition has not ended."),
    "too_few_entrants": (409, "It takes two entrants to start."),
    "already_entered": (409, "That player has, or has had, a place in the competition."),
    "cannot_challenge": (409, "That player is out of reach, or one of you has all the challenges allowed."),
    "result_stands": (409, "This result cannot be ruled on: later games depend on it, or it is too late."),
    "no_time_left": (409, "The vacation, pause or gift asked for is more than what is left."),
    "already_away": (409, "A vacation or pause is already running."),
    "name_taken": (409, "Another player has this name or one that looks like it, or has lately given it up."),
    "address_taken": (409, "Another account has this address."),
    "last_address": (409, "An account's main address cannot be removed."),
    "limit_reached": (409, "There are as many games, tokens, addresses, webhooks or entrants as there may be."),
    "too_large": (413, "The body is over the size limit."),
    "unsupported_media_type": (415, "The body is not `application/json`."),
    "invalid_request": (422, "A field or parameter is missing, unknown or out of range."),
    "idempotency_key_reused": (422, "The `Idempotency-Key` was used for a different request."),
    "wrong_code": (422, "The mailed code or link is wrong, used, expired, or was guessed at too often."),
    "name_required": (422, "The code is right, and a new account needs a name."),
    "invalid_name": (422, "The name is empty, too long, reserved, or holds a character that it may not."),
    "invalid_address": (422, "That is not an email address."),
    "unknown_player": (422, "No player has this name."),
    "unknown_map": (422, "No map has this id."),
    "invalid_map": (422, "The map breaks the map rules."),
    "too_many_players": (422, "There are more invitations and bots than seats."),
    "invalid_clock": (422, "The clock's cap is below its start."),
    "cannot_be_rated": (422, "A rated game needs a start and an increment of 12 hours or more, and no bot seat."),
    "invalid_webhook_url": (422, "The server will not call this address."),
    "orders_refused": (422, "Nothing was played. The answer's `code` is the refusal's own."),
    "rate_limited": (429, "Too many requests; `Retry-After` says when to try again."),
    "server_error": (500, "A fault in the server. Repeat the request with the same `Idempotency-Key`."),
    "unavailable": (503, "The database cannot be reached. Repeat the request with the same `Idempotency-Key`."),
}


class Problem(Exception):
    """`detail` is a sentence for a person; `extra` adds fields to the API's problem document."""

    def __init__(self, code: str, detail: str = "", **extra: Any) -> None:
        self.status, meaning = PROBLEMS[code]
        self.code = code
        self.detail = detail or meaning
        self.extra = extra
        super().__init__(self.detail)


def no_such_game() -> Problem:
    """A private game gets the same answer as one that does not exist."""
    return Problem("not_found", "There is no such game, or it is private.")


class OrdersRefused(Problem):
    """Nothing of a submission stands."""

    def __init__(self, error: Fault, not_played: list[str]) -> None:
        super().__init__("orders_refused", error.message, error=error, played=[], not_played=not_played)
        if error.readings:
            self.extra["readings"] = error.readings
        self.code = error.code
        self.error = error
        self.not_played = not_played
