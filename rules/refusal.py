"""Why an order, a position or a map is turned down."""

from collections.abc import Iterable
from typing import Literal

RefusalCode = Literal[
    "unknown_word",
    "malformed_order",
    "malformed_condition",
    "no_orders",
    "too_many_orders",
    "ambiguous_orders",
    "nothing_fits",
    "game_over",
    "wrong_decision",
    "no_such_ship",
    "ship_not_on_map",
    "ship_not_in_scrapyard",
    "not_enough_actions",
    "already_moved",
    "ability_used",
    "wrong_ship",
    "off_map",
    "square_taken",
    "out_of_range",
    "no_enemy",
    "bad_approach",
    "ambiguous_approach",
    "bad_passenger",
    "bad_drop",
    "bad_number",
    "cannot_deploy_there",
    "no_such_planet",
    "planet_full",
    "already_has_cube",
    "no_cube_there",
    "wrong_sum",
    "not_in_orbit",
    "not_a_home",
    "research_full",
    "not_enough_research",
    "not_enough_dominance",
    "card_not_held",
    "card_used",
    "curious_forbids_attack",
    "cannot_reroll",
    "not_in_market",
    "must_drop",
    "cannot_drop",
    "fleet_full",
    "not_an_opponent",
    "nothing_to_undo",
    "no_combat",
    "needs_die",
    "needs_draw",
    "not_in_deck",
    "invalid_map",
    "invalid_position",
    "invalid_request",
]


class Refusal(Exception):
    """A stable code for programs, and a cause in a player's words."""

    def __init__(self, code: RefusalCode, cause: str) -> None:
        super().__init__(code, cause)
        self.code: RefusalCode = code
        self.cause = cause

    def __str__(self) -> str:
        return self.cause


def listed(items: Iterable[object], joiner: str = "or", most: int = 12) -> str:
    """Join as "a, b or c", cutting a long list short."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves later capitals, such as ships' letters, as they are."""
    return text[:1].upper() + text[1:]
