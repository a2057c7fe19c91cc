from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework import rate_limits
from games.api.framework.arguments import LARGEST_BODY
from games.api.framework.operation import Call, operation
from games.api.streams.hub import STREAMS
from games.services import quotas
from games.services.accounts import addresses, display_names, preferences, tokens
from games.services.clocks import agreements, vacations
from games.services.gameplay import lobby, ratings, talk
from games.services.notifications import channels, feed, webhooks
from rules.submission import MOST_ORDERS
from rules.table import MOST_UNDONE


class RateLimit(Struct, frozen=True):
    """At most so many in so many seconds."""

    what: str
    most: int
    seconds: int


class Limits(Struct, frozen=True):
    """This server's limits. Each is the most, but for `shortest_rated_clock_seconds`."""

    body_bytes: int
    orders_in_a_submission: int
    orders_undone_in_a_turn: int
    name_characters: int
    message_characters: int
    note_characters: int
    unfinished_games: int
    tokens: int
    addresses: int
    webhooks: int
    channels: Annotated[int, Meta(description="That one player has added, to what is unfinished.")]
    open_streams: int
    gift_seconds: int
    pause_seconds_in_a_game: int
    vacation_seconds_in_a_year: int
    feed_seconds: Annotated[int, Meta(description="How long your events are kept.")]
    shortest_rated_clock_seconds: Annotated[int, Meta(description="For both the start and the increment.")]
    rates: list[RateLimit]


@operation("GET", "limits", scope=None, tag="reference")
def get_limits(call: Call) -> Limits:
    """Get the limits.

    Sizes, counts and rates, as this host has set them.
    """
    rates = [each for each in vars(rate_limits).values() if isinstance(each, rate_limits.Rate)]
    counted = [each for each in (*vars(quotas).values(), webhooks.PINGS) if isinstance(each, quotas.Quota)]
    return Limits(
        body_bytes=LARGEST_BODY,
        orders_in_a_submission=MOST_ORDERS,
        orders_undone_in_a_turn=MOST_UNDONE,
        name_characters=display_names.LONGEST_NAME,
        message_characters=talk.LONGEST_MESSAGE,
        note_characters=preferences.LONGEST_NOTE,
        unfinished_games=lobby.MOST_GAMES,
        tokens=tokens.MOST_TOKENS,
        addresses=addresses.MOST_ADDRESSES,
        webhooks=webhooks.MOST_WEBHOOKS,
        channels=channels.MOST_CHANNELS,
        open_streams=rate_limits.scaled(STREAMS.most),
        gift_seconds=int(agreements.LONGEST_GIFT.total_seconds()),
        pause_seconds_in_a_game=int(agreements.PAUSE_BUDGET.total_seconds()),
        vacation_seconds_in_a_year=int(vacations.YEARLY_BUDGET.total_seconds()),
        feed_seconds=int(feed.KEPT.total_seconds()),
        shortest_rated_clock_seconds=int(ratings.SHORTEST_CLOCK.total_seconds()),
        rates=[RateLimit(each.what, rate_limits.scaled(each.most), each.seconds) for each in rates]
        + [RateLimit(each.what, each.most, int(each.period.total_seconds())) for each in counted],
    )
