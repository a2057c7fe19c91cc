"""Orders as a player would write them. It shares nothing with the server's own wording."""

from rules import orders

KINDS = {1: "battlestation", 2: "flagship", 3: "destroyer", 4: "frigate", 5: "interceptor", 6: "scout"}
OPENINGS = ("Hi {}! ", "", "Hello {},\n\n", "OK. ", "")
CLOSINGS = ("", "\n\nCheers,\n{}", " Thanks!")


def letter(planned, position, writer, reader, number):
    """`number` chooses among the wordings."""
    fleet = position.player(position.waiting.player).ships
    # Until a ship changes its number, its kind names it, if no other is of that kind.
    keeps_numbers = not any(isinstance(order, orders.Modify | orders.Flexible) for order in planned)
    numbers = [ship.number for ship in fleet]
    names = {
        ship.id: f"my {KINDS[ship.number]}" if keeps_numbers and numbers.count(ship.number) == 1 else f"ship {ship.id}"
        for ship in fleet
    }
    *first, last = [phrase(order, names, number) for order in planned]
    sentence = f"{', '.join(first)} and {last}" if first else last
    opening, closing = OPENINGS[number % len(OPENINGS)], CLOSINGS[number % len(CLOSINGS)]
    sentence = f"I'll {sentence}" if number % 4 == 3 else sentence[0].upper() + sentence[1:]
    return f"{opening.format(reader.title())}{sentence}.{closing.format(writer.title())}"


def phrase(order, names, number):
    def either(*wordings):
        return wordings[number % len(wordings)]

    ship = names.get(getattr(order, "ship", None))
    using = f" using {order.using.title()}" if getattr(order, "using", None) else ""
    match order:
        case orders.Keep():
            return "keep these ships"
        case orders.Reroll():
            return "reroll my fleet"
        case orders.Home(planet):
            return f"start at {planet}"
        case orders.Place(_, at):
            return f"put {ship} on {at}" if at else f"leave {ship} in the scrapyard"
        case orders.Move(_, to):
            return f"{either('move', 'fly', 'send')} {ship} to {to}{using}"
        case orders.Attack(_, target, approach):
            return f"attack {target} with {ship}{f' from {approach}' if approach else ''}{using}"
        case orders.Strike(_, target):
            return f"strike {target} with {ship}"
        case orders.Reconfigure(_, free):
            return f"{either('reconfigure', 'reroll')} {ship}{' for free' if free else ''}"
        case orders.Deploy(_, at):
            return f"deploy {ship} {either('to', 'on')} {at}"
        case orders.Construct(planet):
            return f"{either('build', 'construct a cube')} on {planet}"
        case orders.Research():
            return either("do some research", "research")
        case orders.End():
            return "end my turn"
        case orders.Transport(_, passenger, to, drop):
            return f"fly {ship} to {to} carrying {names[passenger]}{using} and drop it on {drop}"
        case orders.Warp(_, other):
            return f"swap {ship} with {names[other]}"
        case orders.Modify(_, face):
            return f"turn {ship} into a {face}"
        case orders.Flexible(_, face):
            return f"use Flexible to change {ship} to a {face}"
        case orders.Cerebral() | orders.Tyrannical():
            return f"use {type(order).__name__}"
        case orders.Resourceful():
            return f"sacrifice {ship} for an extra action"
        case orders.Nomadic(_, to):
            return f"use Nomadic to move {ship} to {to}"
        case orders.Use(card):
            return f"use {card.title()}"
        case orders.Decline():
            return "use no card"
        case orders.Choose(face):
            return f"make it a {face}"
        case orders.Advance():
            return either("move in", "take the square")
        case orders.Retreat():
            return "stay where I am"
        case orders.Infamy(planet):
            return f"put my cube on {planet}"
        case orders.Take(card, dropped):
            return f"take {card.title()}{f' and drop {dropped.title()}' if dropped else ''}"
        case orders.Refresh():
            return "refresh the market"
        case orders.Discard(card):
            return f"give up {card.title()}"
        case orders.Relocate(owner, origin, to):
            return f"move {owner}'s cube from {origin} to {to}"
        case orders.Reorganize(ships):
            return f"reroll {' and '.join(names[each] for each in ships)}" if ships else "leave my ships as they are"
