"""Clauses that a form matches, but that the words around them do not support. The scorer does not try them."""

import re

from games.reader.clauses import Clause, is_lacking
from games.reader.meanings import Change, Pick, Place, Ship, Wish
from games.reader.prose import Prose
from games.reader.slots import NUMBER_WORDS
from games.reader.word_lists import TELLING, listed, weight_of
from games.reader.words import ENDS_A_SENTENCE
from rules.cards import COPIES
from rules.names import LETTERS
from rules.squares import BIT

_NAMING_ROLES = ("ship", "other", "target", "to")
_TIME_OF_DAY = re.compile(r"\d[:.]\d\d")
_MAY_BE_TOLD_OF_OTHERS = ("end", "attack", "research", "construct")


def without_strays(clauses: list[Clause], prose: Prose, *, holds_orders: bool) -> list[Clause]:
    plain = [each for each in clauses if _is_plain(each, prose)]
    whole = [each for each in plain if isinstance(each.meaning, Wish) and not is_lacking(each.meaning)]
    return [
        each
        for each in clauses
        if not (
            _has_a_quantity(each, prose)
            or _is_a_stray_pick(each, whole, prose)
            or _is_cut_short(each, whole)
            or _passes_over_a_name(each, whole, prose)
            or _is_a_lone_verb(each, whole, prose, holds_orders=holds_orders)
            or _is_a_lone_card(each, plain, prose)
            or _is_told_of_another(each, prose)
            or _attacks_a_bare_letter(each)
        )
    ]


def _is_plain(clause: Clause, prose: Prose) -> bool:
    is_an_order = isinstance(clause.meaning, Wish | Change) and not getattr(clause.meaning, "is_negated", False)
    return is_an_order and not (clause.doubt or clause.skipped) and prose.has_no_gap(clause)


def _has_a_quantity(clause: Clause, prose: Prose) -> bool:
    """A time or a quantity is no choice and no ship: "2 o'clock it is", "kill 2 more"."""
    meaning = clause.meaning
    if not (isinstance(meaning, Pick) or (isinstance(meaning, Wish) and meaning.target)):
        return False
    places = [prose.kept[at] for at in range(clause.start, clause.end) if at not in clause.skipped]
    return any(_is_a_quantity(at, prose) for at in places)


def _is_a_quantity(at: int, prose: Prose) -> bool:
    if not (prose.words[at].isdigit() or prose.words[at] in NUMBER_WORDS):
        return False
    is_a_time = _TIME_OF_DAY.match(prose.whole.source, prose.whole.words[at].start) is not None
    return is_a_time or not listed("units").isdisjoint(prose.words[at + 1 : at + 2])


def _is_a_stray_pick(clause: Clause, whole: list[Clause], prose: Prose) -> bool:
    """Among other words, a number by itself is not worth offering a whole turn of the coach's for."""
    words, at = prose.words, prose.kept[clause.start]
    if not isinstance(clause.meaning, Pick) or clause.end - clause.start > 1:
        return False
    if words[at].isdigit() and not any(map(str.isalnum, words[:at])):
        return False
    before, after = prose.words_beside(clause)
    # One word after a number may be "please" in another language.
    leads_into_chat = (
        at > 0 and at + 1 in prose.dropped and len(after) > 1 and all(weight_of(word) < TELLING for word in after)
    )
    if leads_into_chat or (after and _orders_elsewhere(clause, whole, prose)):
        return True
    if not listed("before_a_time").isdisjoint(before[:1]):
        return True
    return words[at].isdigit() and words[at - 1].isalnum() and any(map(str.isalnum, words[at + 1 :]))


def _is_cut_short(clause: Clause, whole: list[Clause]) -> bool:
    """If "move C to f5" cannot be played, its "move" and "to f5" are no order for some other ship."""
    wish = clause.meaning
    if not isinstance(wish, Wish) or wish.is_negated:
        return False
    around = [each for each in whole if each.start <= clause.start and clause.end <= each.end]
    around = [each for each in around if clause.skipped or (each.start, each.end) != (clause.start, clause.end)]
    return any(_names_more(each, wish) and not _may_be_shared(each, clause, whole) for each in around)


def _passes_over_a_name(clause: Clause, whole: list[Clause], prose: Prose) -> bool:
    """In "make it a 5, then walk B to e1", it is not the 5 that walks."""
    words = prose.text.words
    names = [at for at in clause.skipped if words[at].text in BIT or words[at].text.upper() in LETTERS[1:]]
    within = [each for each in whole if clause.start <= each.start and each.end <= clause.end]
    with_a_verb = [each for each in within if isinstance(each.meaning, Wish) and not each.meaning.has_no_verb]
    return any(each.start <= at < each.end for each in with_a_verb for at in names)


def _names_more(longer: Clause, wish: Wish) -> bool:
    fuller = longer.meaning
    if not isinstance(fuller, Wish) or fuller.has_no_verb or set(fuller.kinds).isdisjoint(wish.kinds):
        return False
    return any(_is_named(getattr(fuller, role)) and not getattr(wish, role) for role in _NAMING_ROLES)


def _is_named(value: Ship | Place | None) -> bool:
    if isinstance(value, Ship):
        return bool(value.letter or value.at or value.number)
    return value is not None and bool(value.square)


def names_outright(wish: Wish) -> bool:
    """Whether it has a ship and where that is to go, or what it is to attack."""
    return _is_named(wish.ship) and (_is_named(wish.to) or _is_named(wish.target))


def _may_be_shared(longer: Clause, clause: Clause, whole: list[Clause]) -> bool:
    """In "C to b3 attack d4", the b3 that seems to attack belongs to the order before."""
    return any(
        each.start < longer.start < each.end <= clause.start or clause.end <= each.start < longer.end < each.end
        for each in whole
    )


def _is_a_lone_verb(clause: Clause, whole: list[Clause], prose: Prose, *, holds_orders: bool) -> bool:
    """As in "Clobber means attack", when the orders are in another sentence or in the question that is answered."""
    wish = clause.meaning
    if not isinstance(wish, Wish) or wish.is_negated or not is_lacking(wish) or wish.target or wish.to or wish.other:
        return False
    if not (clause.skipped or any(prose.words_beside(clause))):
        return False
    given = _orders_elsewhere(clause, whole, prose)
    if wish.ship:
        return any(each.ship == wish.ship and each.kinds[0] == wish.kinds[0] for each in given)
    return holds_orders or bool(given)


def _orders_elsewhere(clause: Clause, whole: list[Clause], prose: Prose) -> list[Wish]:
    elsewhere = [each.meaning for each in whole if _is_in_another_sentence(each, clause, prose)]
    return [each for each in elsewhere if isinstance(each, Wish) and names_outright(each)]


def _is_in_another_sentence(one: Clause, other: Clause, prose: Prose) -> bool:
    between = prose.text.words[min(one.end, other.end) : max(one.start, other.start)]
    return any(word.text in ENDS_A_SENTENCE for word in between)


def _is_a_lone_card(clause: Clause, plain: list[Clause], prose: Prose) -> bool:
    """After "with Momentum for my card", the Stubborn of "you keep pushing that Stubborn on me" is not asked for."""
    card = _card_of(clause)
    if not card or _asks_for_its_card(clause, prose) or not any(prose.words_beside(clause)):
        return False
    return any(_card_of(each) not in ("", card) and _asks_for_its_card(each, prose) for each in plain)


def _card_of(clause: Clause) -> str:
    match clause.meaning:
        case Change(str(card)) if card in COPIES:
            return card
        case Wish(kinds=("take", *_), is_negated=False) as wish:
            return wish.card
    return ""


def _asks_for_its_card(clause: Clause, prose: Prose) -> bool:
    """Whether it has more than the card's name."""
    words = {word.text for word in prose.text.words[clause.start : clause.end]}
    return not getattr(clause.meaning, "has_no_verb", False) and bool(words - {_card_of(clause), "the", "a", "my"})


def _is_told_of_another(clause: Clause, prose: Prose) -> bool:
    """As in "he's done it again". With a ship or a square, "he" may be the writer's own ship."""
    wish = clause.meaning
    if not isinstance(wish, Wish) or wish.kinds[0] not in _MAY_BE_TOLD_OF_OTHERS or wish.ship or wish.target or wish.to:
        return False
    before, _ = prose.words_beside(clause)
    return not listed("other_people").isdisjoint(before[:1])


def _attacks_a_bare_letter(clause: Clause) -> bool:
    """With no verb of attack and no owner, the C of "A goes up, C goes left" is the writer's own."""
    wish = clause.meaning
    if not (isinstance(wish, Wish) and wish.has_no_verb and wish.target):
        return False
    return bool(wish.target.letter) and wish.target == Ship(letter=wish.target.letter)
