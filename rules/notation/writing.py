"""The canonical spelling of orders and conditions."""

from msgspec.structs import astuple

from rules import orders
from rules.instructions import Condition, Lost, Otherwise, ShipIs, Undo, Won
from rules.orders import Order


def write_order(order: Order | Undo) -> str:
    words: tuple[object, ...]
    match order:
        case orders.Move(ship, to, using):
            words = (ship, to, using and f"using {using}")
        case orders.Attack(ship, target, approach, using):
            words = (ship, target, approach and f"from {approach}", using and f"using {using}")
        case orders.Transport(ship, passenger, to, drop, using):
            words = (ship, passenger, "to", to, "drop", drop, using and f"using {using}")
        case orders.Reconfigure(ship, free):
            words = (ship, free and "free")
        case orders.Place(ship, at):
            words = (ship, at or "scrapyard")
        case orders.Take(card, dropped):
            words = (card, dropped and f"drop {dropped}")
        case orders.Reorganize(ships):
            words = ships or ("none",)
        case Undo(last):
            words = (last and "last",)
        case _:
            words = astuple(order)
    return " ".join([str(order.__struct_config__.tag), *(str(word) for word in words if word)])


def write_condition(condition: Condition) -> str:
    match condition:
        case Won():
            return "if won:"
        case Lost():
            return "if lost:"
        case ShipIs(ship, numbers):
            return f"if {ship} is {' or '.join(map(str, numbers))}:"
        case Otherwise():
            return "otherwise:"
