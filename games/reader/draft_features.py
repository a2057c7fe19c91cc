"""What `ranking.py` weighs in a draft. Each feature is named by a phrase, such as "attack after SQUARE"."""

from collections.abc import Iterator
from itertools import pairwise

from games.reader.drafts import Draft
from games.reader.possible_positions import kind_of
from games.reader.slots import NUMBER_WORDS, players_in
from games.reader.word_lists import TELLING, weight_of
from games.reader.words import Text
from rules.cards import COPIES
from rules.names import SHIP_NAMES
from rules.orders import End, Reorganize
from rules.position import Ship
from rules.squares import BIT

_FARTHEST = 3.0
_SORTS = {
    **dict.fromkeys(BIT, "SQUARE"),
    **dict.fromkeys(COPIES, "CARD"),
    **dict.fromkeys((*SHIP_NAMES.values(), *"bcde"), "SHIP"),
}

Features = dict[str, float]


def features_of(candidates: list[Draft], drafts: list[Draft], text: Text) -> Iterator[Features]:
    players = players_in(drafts[0].scene.names).values
    words = [_sort_of(word.text, is_a_player=word.text in players) for word in text.words]
    cost_of_none = next((each.cost for each in drafts if not each.turn.entries), _FARTHEST + drafts[0].cost)
    for draft in candidates:
        named = [*_of_its_orders(draft, text), *_of_its_ships(draft, text)]
        named += [*_of_its_clauses(draft, words), *_of_the_rest(draft, text, words)]
        yield dict.fromkeys(named, 1.0) | {
            "COST over the cheapest": draft.cost - drafts[0].cost,
            "COST under no order": min(_FARTHEST, cost_of_none - draft.cost),
        }


def _of_its_orders(draft: Draft, text: Text) -> Iterator[str]:
    turn = draft.turn
    kinds = [f"{'if ' if entry.condition else ''}{kind_of(entry.order)}" for entry in turn.entries]
    yield "always"
    if waiting := draft.scene.position and draft.scene.position.waiting:
        yield from (f"{kind} at {waiting.name}" for kind in kinds)
    yield from (f"orders {one}, {two}" for one, two in pairwise(["START", *kinds, "END"]))
    yield from (f"assumed {each[-30:]}" for each in draft.assumed)
    yield from (f"signal {each}" for each in draft.signals)
    actions_left = min((each.position.actions for each in turn.live if each.is_asked), default=0)
    yield f"ends {End() in turn.orders}, early {turn.ends_early}, with {actions_left} left"
    wishes = sum(each.split()[0].islower() and not each.startswith("not-") for each in draft.read_as)
    yield f"wishes with no order {min(2, max(0, wishes - len(turn.entries)))}"
    yield f"unclear {draft.unclear and draft.unclear.role}"
    yield f"refused {draft.refusal and draft.refusal.code}"
    yield f"picked {bool(draft.picked)}, a choice {turn.script in draft.scene.choices}"
    in_orders, in_text = set(turn.script.replace(";", "").split()), {word.text for word in text.words}
    for sort in ("SQUARE", "CARD"):
        named = {word for word in in_text if _SORTS.get(word) == sort}
        yield f"{sort} named in vain {min(3, len(named - in_orders))}"
        if not draft.picked:
            yield f"{sort} not named {min(3, sum(_SORTS.get(word) == sort for word in in_orders - named))}"


def _of_its_ships(draft: Draft, text: Text) -> Iterator[str]:
    """Whether the text speaks of each ship that acts or is attacked, anywhere."""
    said = {word.text for word in text.words}
    said |= {color for name, color in players_in(draft.scene.names).values.items() if name in said}
    for entry in draft.turn.entries[draft.picked :]:
        for possible in entry.before[:1]:
            kind, position = kind_of(entry.order), possible.position
            for ship in position.player(possible.color).ships:
                if ship.id == getattr(entry.order, "ship", ""):
                    yield f"{kind} by a ship that is named {not said.isdisjoint([ship.id.lower(), *_names_of(ship)])}"
            if enemy := position.ship_at(getattr(entry.order, "target", "")):
                yield f"target named {not said.isdisjoint(_names_of(enemy[1]))}, its owner {enemy[0].color in said}"
            if owner := getattr(entry.order, "owner", ""):
                yield f"owner named {owner in said}"


def _names_of(ship: Ship) -> list[str]:
    return [str(ship.number), NUMBER_WORDS[ship.number - 1], SHIP_NAMES[ship.number], ship.at or ""]


def _of_its_clauses(draft: Draft, words: list[str]) -> Iterator[str]:
    padded, used = ["START", "START", *words, "END", "END"], words_used(draft)
    for clause, read_as in zip(draft.used, draft.read_as, strict=True):
        kind = read_as.split()[0]
        yield f"clause {read_as}"
        yield from (f"{kind} {'has' if at in used else 'skips'} {words[at]}" for at in clause)
        before, after = padded[clause.start : clause.start + 2], padded[clause.stop + 2 : clause.stop + 4]
        for name in (kind, "any"):
            yield f"{name} after {before[1]}"
            yield f"{name} before {after[0]}"
        yield f"any after {' '.join(before)}"
        yield f"any before {' '.join(after)}"


def _of_the_rest(draft: Draft, text: Text, words: list[str]) -> Iterator[str]:
    used, near = words_used(draft), lines_with_orders(draft, text)
    others, padded = [words[at] for at in near if at not in used], ["START", *words, "END"]
    yield f"share used {5 * len(used) // len(near)}"
    yield from (f"other {word}" for word in others)
    for at in near:
        if at not in used and weight_of(text.words[at].text) >= TELLING:
            yield f"left {words[at]} after {padded[at]}"
            yield f"left {words[at]} before {padded[at + 2]}"
    first = draft.turn.entries[0]
    if any(each.position.asking for each in first.before) and not draft.picked:
        is_none = first.order == Reorganize(())
        yield from (f"answer {kind_of(first.order)} {is_none} with {words[at]}" for at in near)


def _sort_of(word: str, *, is_a_player: bool) -> str:
    if is_a_player:
        return "PLAYER"
    return "NUMBER" if word.isdigit() else _SORTS.get(word, word)


def lines_with_orders(draft: Draft, text: Text) -> list[int]:
    """Only these count, so that a long letter around them does not drown them."""
    spanned = draft.places_used
    return [at for line in text.lines() if not spanned.isdisjoint(line) for at in line] or list(range(len(text.words)))


def words_used(draft: Draft) -> set[int]:
    return draft.places_used - set(draft.unread)
