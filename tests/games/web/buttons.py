"""The buttons that give each order."""

import msgspec

from rules import orders

PLAIN_BUTTONS = {
    "keep": "Keep this fleet",
    "reroll": "Re-roll all three",
    "home": "Make {planet} your home",
    "move": "Move to {to}",
    "reconfigure": "Reconfigure",
    "deploy": "Deploy to {at}",
    "construct": "Construct a cube on {planet}",
    "research": "Research",
    "end": "End turn",
    "warp": "Warp|Swap with ship {other}",
    "modify": "Modify to {number}",
    "cerebral": "Use Cerebral",
    "tyrannical": "Use Tyrannical",
    "flexible": "Flexible: turn to {number}",
    "resourceful": "Resourceful",
    "nomadic": "Use Nomadic|Jump to {to}",
    "decline": "Decline",
    "choose": "{number}",
    "advance": "Advance",
    "retreat": "Stay",
    "infamy": "Place the cube on {planet}",
    "refresh": "Refresh the market|Refresh it",
    "relocate": "Move a cube from {origin}|Move it to {to}",
}


def buttons_for(order, position):
    """What a person who wanted this order would press."""
    using = [f"Use {order.using.title()}"] if getattr(order, "using", None) else []
    ship = [f"Ship {order.ship}", *using] if hasattr(order, "ship") else []
    match order:
        case orders.Place(at=at):
            return [*ship, f"Place on {at}" if at else "Leave in the scrapyard"]
        case orders.Attack(target=target) | orders.Strike(target=target):
            owner, enemy = position.ship_at(target)
            how = f"Attack from {order.approach}" if isinstance(order, orders.Attack) else "Strike"
            return [*ship, f"Attack {owner.color} ship {enemy.id}", how]
        case orders.Transport(_, passenger, to, drop):
            return [*ship, "Transport", f"Carry ship {passenger}", f"Fly to {to}", f"Drop on {drop}"]
        case orders.Reconfigure(free=True):
            return [*ship, "Free reconfigure"]
        case orders.End() if position.actions:
            return ["End turn", "End it anyway"]
        case orders.Take(card, drop):
            return [name.title() for name in (card, drop) if name] + [f"Take {card.title()}"]
        case orders.Use(card):
            return [f"Use {card.title()}"]
        case orders.Discard(card):
            return [card.title(), f"Discard {card.title()}"]
        case orders.Reorganize(ships):
            return [*(f"Lift ship {letter}" for letter in ships), "Lift and roll" if ships else "Lift none"]
    fields = msgspec.structs.asdict(order)
    return [*ship, *PLAIN_BUTTONS[order.__struct_config__.tag].format(**fields).split("|")]
