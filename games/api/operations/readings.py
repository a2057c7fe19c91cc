from typing import Annotated

from msgspec import Meta, Struct

from games.answers import answers_in
from games.api.framework import rate_limits
from games.api.framework.operation import Call, operation
from games.api.operations.analysis import load_or_refuse, scene_of
from games.api.schemas.log import SeatNames
from games.reader import read_message
from games.services.gameplay.typed_orders import offer_for
from games.words.scripts import script_in_words
from rules.notation.scripts import Fault, count_orders
from rules.validation import WrittenPosition


class NewReading(Struct, frozen=True, forbid_unknown_fields=True):
    """Words from whoever the position is waiting on."""

    position: WrittenPosition
    text: Annotated[str, Meta(max_length=20_000, description="As in a mailed reply, greetings and sign-offs included.")]
    names: SeatNames = SeatNames()


class ReadingView(Struct, frozen=True):
    """What some words were taken to mean. Nothing has been played. The English may be reworded."""

    exact: Annotated[bool, Meta(description="A mailed reply with these words would be played with no question.")]
    readings: Annotated[list[str], Meta(description="Up to three, in the notation, with the best first.")]
    in_words: Annotated[list[str], Meta(description="`readings` in English, in the same order.")]
    question: Annotated[str | None, Meta(description="All that the writer would be asked, with `doubts`.")]
    doubts: Annotated[list[str], Meta(description="What is missing, or was assumed, in English.")]
    unread: Annotated[list[str], Meta(description="The words that were not understood.")]
    answers: Annotated[list[str], Meta(description="To any questions about the rules or this position, in English.")]
    error: Annotated[Fault | None, Meta(description="Why the rules would refuse the orders that the words give.")]


@operation("POST", "readings", scope=None, tag="analysis", errors=("orders_refused",), idempotency_key=False)
def read_words(call: Call, body: NewReading) -> ReadingView:
    """Read orders in a player's own words.

    It gives what a mailed reply with this text would get, and plays nothing. Words that give no order, such as a
    question or a command, have no readings and are not `exact`. Nor are orders that the rules would refuse.
    """
    rate_limits.ANALYSED_ORDERS.spend(rate_limits.caller(call), count_orders(body.text))
    position = load_or_refuse(body.position)
    scene = scene_of(position, body.names)
    reading = read_message(body.text, scene)
    offer = offer_for(reading, scene, position)
    return ReadingView(
        exact=offer.is_exact,
        readings=list(offer.readings),
        in_words=[script_in_words(each, position) for each in offer.readings],
        question=offer.question or None,
        doubts=list(offer.doubts),
        unread=list(reading.unread),
        answers=[str(each) for each in answers_in(reading, scene)],
        error=offer.refusal,
    )
