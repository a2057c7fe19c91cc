"""Orders that are typed into the API or the page. They are read as a mail's are, and played only if they are exact."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from games.answers import answers_in
from games.models import Account, Game
from games.reader import Reading, Scene, notation, read, read_message
from games.reader.likely_mistakes import PAID_ROLL
from games.reader.phrase_chart import known_words
from games.reader.questions import about_readings
from rules.early_answers import is_setting_up
from rules.notation.scripts import Fault, Script, read_script
from rules.position import Position
from rules.preview import preview
from rules.refusal import RefusalCode
from rules.submission import MOST_ORDERS

_ONLY_ORDERS = "Only orders can be sent here. Table talk, previews and commands each have a request of their own."
_NO_ORDERS = "No order was found in these words."
_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class Offer:
    """What the writer of some words gets: their orders played, a question, a refusal, or none of these."""

    is_exact: bool = False
    readings: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    question: str = ""
    refusal: Fault | None = None


def offer_for(reading: Reading, scene: Scene, position: Position) -> Offer:
    """As by mail, a reading is offered only if it is legal as far as its first roll."""
    if reading.refusal:
        return Offer(refusal=reading.refusal)
    refusals = {each: _refusal_of(each, scene, position) for each in reading.orders}
    readings = tuple(each for each, refusal in refusals.items() if not refusal)
    if refusals and not readings:
        return Offer(refusal=refusals[reading.orders[0]])
    doubts = tuple(filter(None, (reading.missing, *reading.assumed)))
    if reading.cheaper and len(readings) == 1:
        readings, doubts = (*readings, reading.cheaper), (*doubts, PAID_ROLL)
    if reading.preview:
        return Offer(False, readings, doubts)
    if reading.is_exact and readings and not doubts:
        return Offer(True, readings)
    asked = [*doubts, about_readings(readings, position)] if readings else doubts if reading.missing else ()
    return Offer(False, readings, doubts, " ".join(asked))


def _refusal_of(orders: str, scene: Scene, position: Position) -> Fault | None:
    error = preview(position, scene.color, read_script(orders, MOST_ORDERS), scene.undo_point).error
    # Set-up can be answered ahead, so a home or a place is not illegal for coming early.
    is_early = error and error.code == "wrong_decision" and str(error.order).startswith(("home ", "place "))
    return None if is_early and is_setting_up(position) else error


def read_typed(text: str, *, game_id: str, account: Account, version: int | None) -> Script:
    """It refuses nobody: whoever may not play is told so when the script is submitted."""

    def scene() -> Scene | None:
        game = Game.find(game_id)
        seat = game and game.seat_of(account)
        if not (game and seat and game.status == "playing" and version in (None, game.version)):
            return None
        return Scene(game.position, seat.color, game.undo_point, game.names)

    return read_in_scene(text, scene)


def read_in_scene(text: str, scene: Callable[[], Scene | None]) -> Script:
    """`scene` is not asked for if the orders are canonical. With no scene, only the notation is read."""
    script = read_script(text, MOST_ORDERS)
    is_past_a_limit = script.fault is not None and script.fault.order is None
    is_canonical = script.fault is None and notation.is_canonical(script)
    if is_past_a_limit or is_canonical or (against := scene()) is None or (position := against.position) is None:
        return script
    # Programs rely on the notation's own codes, and on getting their orders back as they typed them.
    is_in_the_notation = notation.script_in(text) is not None
    if is_in_the_notation and (is_setting_up(position) or notation.stands_as_written(script, against)):
        return script
    reading = read(text, against)
    offer = offer_for(reading, against, position)
    if offer.is_exact and not (reading.command or reading.talk):
        return read_script(offer.readings[0], MOST_ORDERS)
    if is_in_the_notation and not _misreads_a_ship(script, against, position, offer):
        return script
    as_typed = (*(line.text for line in script.lines), *script.unread)
    fault = _fault(text, script.fault, reading, offer)
    if (
        "?" in text
        and not (offer.readings or offer.refusal)
        and (told := answers_in(read_message(text, against), against))
    ):
        fault = replace(fault, message=f"Nothing was played. {told[0]}")
    return Script((), fault, as_typed)


def _misreads_a_ship(script: Script, scene: Scene, position: Position, offer: Offer) -> bool:
    """In "attack d4 with d3" the notation takes the target for the attacker, so it would blame the wrong square."""
    error = preview(position, scene.color, script, scene.undo_point).error
    return bool(error and error.code == "no_such_ship" and (offer.refusal or offer.question))


def _fault(text: str, in_notation: Fault | None, reading: Reading, offer: Offer) -> Fault:
    whole = text.strip()[:_LONGEST_QUOTE]
    if reading.preview:
        return Fault(whole, "unknown_word", _ONLY_ORDERS, offer.readings)
    if reading.is_exact and (reading.command or reading.talk):
        return Fault(reading.command_words[:_LONGEST_QUOTE] or whole, "unknown_word", _ONLY_ORDERS)
    if reading.stray:
        return _about_unread_words(whole, in_notation, reading, offer)
    if offer.question:
        return Fault(whole, "ambiguous_orders", offer.question, offer.readings)
    return offer.refusal or Fault(whole, "no_orders", " ".join(offer.doubts) or _NO_ORDERS)


def _about_unread_words(whole: str, in_notation: Fault | None, reading: Reading, offer: Offer) -> Fault:
    """The notation's refusal says more, such as what is spelt like the word, but it may blame a word that is sound."""
    unread = next(iter(reading.unread), whole)[:_LONGEST_QUOTE]
    is_unknown = reading.stray.casefold() not in known_words()
    if in_notation and in_notation.order:
        names_the_word = f'"{reading.stray.casefold()}"' in in_notation.message.casefold()
        is_a_botched_order = in_notation.code != "unknown_word" and in_notation.order.startswith(unread)
        if (is_unknown and names_the_word) or (not is_unknown and is_a_botched_order):
            return replace(in_notation, readings=offer.readings)
    blamed = reading.stray if is_unknown or not reading.unread else unread
    code: RefusalCode = "ambiguous_orders" if offer.question and not is_unknown else "unknown_word"
    return Fault(unread, code, f'"{blamed[:60]}" was not understood. {offer.question}'.strip(), offer.readings)
