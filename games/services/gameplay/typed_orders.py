"""Orders that are typed into the API or the page. They are read as a mail's are, and played only if they are exact."""

from collections.abc import Callable

from games.models import Account, Game
from games.reader import Reading, Scene, notation, read
from games.reader.questions import about_readings
from rules.notation.scripts import Fault, Script, read_script
from rules.refusal import RefusalCode
from rules.submission import MOST_ORDERS

_ONLY_ORDERS = "Only orders can be sent here. Table talk, previews and commands each have a request of their own."


def read_typed(text: str, *, game_id: str, account: Account, version: int | None) -> Script:
    def scene() -> Scene | None:
        game = Game.objects.get_visible(game_id, account)
        seat = game.seat_of(account)
        if seat is None or game.status != "playing" or version not in (None, game.version):
            return None
        return Scene(game.position, seat.color, game.undo_point, game.names)

    return read_in_scene(text, scene)


def read_in_scene(text: str, scene: Callable[[], Scene | None]) -> Script:
    """`scene` is not asked for if the orders are canonical. With no scene, only the notation is read."""
    script = read_script(text, MOST_ORDERS)
    is_past_a_limit = script.fault is not None and script.fault.order is None
    is_canonical = script.fault is None and notation.is_canonical(script)
    if is_past_a_limit or is_canonical or (against := scene()) is None or against.position is None:
        return script
    reading = read(text, against)
    has_only_orders = not (reading.command or reading.talk or reading.preview)
    if reading.is_exact and reading.orders and has_only_orders and not reading.refusal:
        return read_script(reading.orders[0], MOST_ORDERS)
    is_in_the_notation = notation.script_in(text) is not None
    if is_in_the_notation and not reading.refusal:
        # The rules then refuse it, with a code of their own.
        return script
    return Script((), _fault(text, script.fault, reading, against), tuple(filter(None, text[:2000].splitlines())))


def question_about(reading: Reading, scene: Scene) -> str:
    """What its writer is asked, in English. It is empty if no order was found."""
    if reading.refusal or not (reading.orders or reading.missing) or scene.position is None:
        return ""
    readings = about_readings(reading.orders, scene.position) if reading.orders else ""
    return " ".join(filter(None, [reading.missing, readings, *reading.assumed]))


def _fault(text: str, in_notation: Fault | None, reading: Reading, scene: Scene) -> Fault:
    if reading.refusal and not reading.stray:
        return reading.refusal
    question, readings = question_about(reading, scene), () if reading.refusal else reading.orders
    if reading.command or reading.talk or reading.preview:
        return Fault(reading.command_words or text[:200], "unknown_word", _ONLY_ORDERS)
    if question and not reading.stray:
        return Fault(text[:200], "ambiguous_orders", question, readings)
    # The notation's refusal says more, such as what is spelt like the word, but it may blame a word that is sound.
    if in_notation and (not reading.stray or f'"{reading.stray.casefold()}"' in in_notation.message):
        return Fault(in_notation.order, in_notation.code, in_notation.message, readings)
    code: RefusalCode = "unknown_word" if reading.stray else "no_orders"
    cause = f'"{reading.stray[:40]}" was not understood.' if reading.stray else "There are no orders to play."
    return Fault(next(iter(reading.unread), text)[:200], code, f"{cause} {question}".strip(), readings)
