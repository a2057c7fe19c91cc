from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.operations.analysis import load_or_refuse, scene_of
from games.api.schemas.log import SeatNames
from games.reader import read
from games.reader.slips import PAID_ROLL
from games.services.gameplay.typed_orders import question_about
from rules.notation.scripts import Fault
from rules.validation import WrittenPosition


class NewReading(Struct, frozen=True, forbid_unknown_fields=True):
    """Words from whoever the position is waiting on."""

    position: WrittenPosition
    text: Annotated[str, Meta(max_length=20_000, description="As in a mailed reply, greetings and sign-offs included.")]
    names: SeatNames = SeatNames()


class ReadingView(Struct, frozen=True):
    """What some words were taken to mean. Nothing has been played."""

    exact: Annotated[bool, Meta(description="A mailed reply with these words would be carried out with no question.")]
    readings: Annotated[list[str], Meta(description="Up to three, in the notation, with the best first.")]
    question: Annotated[str | None, Meta(description="What the writer would be asked. The wording may change.")]
    unread: Annotated[list[str], Meta(description="The words that were not understood.")]
    error: Annotated[Fault | None, Meta(description="Why the rules would refuse the orders that the words give.")]


@operation("POST", "readings", scope=None, tag="analysis", errors=("orders_refused",), idempotency_key=False)
def read_words(call: Call, body: NewReading) -> ReadingView:
    """Read orders in a player's own words.

    It gives what a mailed reply with this text would get, and plays nothing. Words that give no order, such as a
    question or a command, have no readings and are not `exact`.
    """
    scene = scene_of(load_or_refuse(body.position), body.names)
    reading = read(body.text, scene)
    readings, question = list(reading.orders), question_about(reading, scene)
    is_exact = reading.is_exact and bool(readings) and not (reading.cheaper or reading.preview)
    if reading.cheaper and len(readings) == 1:
        readings.append(reading.cheaper)
        question = f"{question} {PAID_ROLL}"
    asked = question if question and not is_exact else None
    return ReadingView(is_exact, readings, asked, list(reading.unread), reading.refusal)
