"""Adding a wish to a draft: as the order that it fits, as a repetition, or as a refusal."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from games.reader import conditions, descriptions, doubtful_fits, doubts, refusals
from games.reader.clauses import Clause
from games.reader.descriptions import Known
from games.reader.drafts import ASSUMED, CHOSEN_AMONG_SEVERAL, REFUSED, Draft, Unclear
from games.reader.fitting import Fit, fits, roles_of
from games.reader.meanings import Ship, Wish
from games.reader.orders_so_far import Entry
from games.reader.set_up import SetUp
from games.reader.words import Text
from rules import orders
from rules.notation.scripts import Fault
from rules.refusal import Refusal
from rules.squares import BIT

MOST_TRIED = 6
_MOST_TIMES = 10
# Ships that go unnamed are taken in the order of their letters.
_TIE_BREAK = 0.002
_CANNOT_COME_TRUE = "One of your conditions cannot come true, so it is left out."
_NOT_IN_THE_CHOICE = "This may still have what you turned down. If so, say what you want in its place."


def take_wish(draft: Draft, wish: Wish, clause: Clause, text: Text) -> Iterator[Draft]:
    if wish.is_negated:
        # Nothing is to be done, unless the words take back an order, which only the scorer may guess.
        if not entries_that_fit(draft, wish):
            yield _turning_down(draft, wish)
        return
    if _has_words_to_spare(draft, wish) or _is_a_stray_verb(wish, clause, text) or _has_a_loose_but(draft, wish):
        return
    draft = doubts.about_its_words(draft, clause, text)
    if echoed := _echoed_by(wish, draft):
        yield doubts.about_an_echo(draft, wish, echoed, clause, text)
    if conditions.is_unfinished(draft.turn) and (draft.scope == "ended" or wish.anyway):
        return
    governed = conditions.before_an_order(draft, wish, follows_a_break=text.words[clause.start].follows_a_break)
    if governed and "reorganize" in wish.kinds and any("reorganize" in each.legal for each in governed.turn.live):
        wish = structs.replace(wish, kinds=("reorganize",))
    drafts = [doubts.about_its_place(governed, wish)] if governed and _is_in_its_place(governed, wish) else []
    for single in _one_by_one(wish):
        drafts = [longer for each in drafts[:MOST_TRIED] for longer in _with_one(each, single, clause, text)]
    for each in drafts:
        longer = replace(each, orders_in_sentence=each.orders_in_sentence + 1)
        longer = doubts.about_a_restatement(draft, longer, text)
        yield longer.signalling("not to end") if wish.is_for_now else longer


def _turning_down(draft: Draft, wish: Wish) -> Draft:
    if draft.scene.yes_means and not (draft.turn.entries or draft.says_yes):
        held = draft.picking(draft.scene.yes_means)
        # "Don't end my turn" is a no, if the question holds nothing else.
        if len(entries_that_fit(held, wish)) == len(held.turn.entries):
            draft = draft.signalling("no")
    if wish.kinds != ("end",):
        return draft.assuming(_NOT_IN_THE_CHOICE) if draft.picked else draft.signalling("turned down")
    if wish.follows_a_roll and not draft.turn.has_rolled:
        draft = draft.assuming("You may still be making up your mind.")
    draft = draft.signalling("not to end")
    return draft.signalling("no more orders") if draft.turn.entries and wish.is_for_now else draft


def _is_a_stray_verb(wish: Wish, clause: Clause, text: Text) -> bool:
    """By itself, "move" is asked about. Among other words, as in "I go near first", it is no order."""
    names_nothing = wish.kinds[0] == "move" and not (wish.ship or wish.to)
    is_by_itself = not clause.start and not any(word.text.isalnum() for word in text.words[clause.end :])
    return names_nothing and not is_by_itself


def _has_a_loose_but(draft: Draft, wish: Wish) -> bool:
    """After a numbered choice, "but" brings in a change to it, which `second_thoughts.py` reads."""
    follows_own_orders = bool(draft.turn.entries) and not draft.picked
    return wish.is_a_contrast and not (follows_own_orders and wish.instead_of is not None)


def _has_words_to_spare(draft: Draft, wish: Wish) -> bool:
    """Whether it names a square or ship beside its list of them, or one ship twice in the list."""
    if (wish.places and wish.to) or (wish.ships and wish.ship and wish.kinds != ("reorganize",)):
        return True
    known = draft.known
    named = [descriptions.own_ships(ship, known.start, known) for ship in wish.ships] if known else []
    plain = [min(letters) for letters in named if len(letters) == 1]
    return len(set(plain)) < len(plain)


def entries_that_fit(draft: Draft, wish: Wish) -> list[Entry]:
    if draft.known is None:
        return []
    known = replace(draft.known, it=frozenset(), ordered=frozenset(), rolled=frozenset())
    return [entry for entry in draft.turn.entries if _would_give(wish, entry, known)]


def _would_give(wish: Wish, entry: Entry, known: Known) -> bool:
    found = [order for fit in fits(wish, list(entry.before), known) for order in fit.orders]
    # Held orders may leave the square from which a ship attacks unsaid.
    from_anywhere = [structs.replace(order, approach=None) for order in found if isinstance(order, orders.Attack)]
    return entry.order in (*found, *from_anywhere)


def _echoed_by(wish: Wish, draft: Draft) -> list[Entry]:
    """People say an answer twice, and say what the choice that they picked does. It is empty for any other wish."""
    entries = draft.turn.entries
    if not entries or draft.turn.has_empty_branch or wish.replaces:
        return []
    last = entries[-1]
    was_an_answer = any(each.position.asking for each in last.before) and (not last.condition or draft.scope != "ended")
    # Naming the second home of a coach's choice is no repetition: the writer wants that home first.
    fallbacks = [entry for entry in entries[: draft.picked] if isinstance(entry.order, orders.Home)][1:]
    repeatable = [entry for entry in (*entries[: draft.picked], *[last] * was_an_answer) if entry not in fallbacks]
    fitting = entries_that_fit(draft, wish) if repeatable else []
    return fitting if any(entry in repeatable for entry in fitting) else []


def _is_in_its_place(draft: Draft, wish: Wish) -> bool:
    homes = sum(isinstance(entry.order, orders.Home) for entry in draft.turn.entries)
    if wish.nth_action == 1 and draft.turn.first_action is not None and not draft.turn.has_empty_branch:
        return False
    if wish.nth_action == 1 and homes and "home" in wish.kinds:
        return False
    if wish.rank > 0:
        return wish.rank == homes + 1
    if wish.is_fallback or wish.rank < 0:
        return homes > 0
    # With no actions left, the orders that "that's all" follows were in an earlier mail.
    has_only_its_end_left = any("end" in each.legal and not each.position.actions for each in draft.turn.live)
    return bool(draft.turn.entries) or has_only_its_end_left or not wish.follows_orders


def _one_by_one(wish: Wish) -> list[Wish]:
    """A wish for several ships, or for an order several times, is as many wishes."""
    if wish.kinds == ("reorganize",) or (wish.ships and not wish.places and "reconfigure" not in wish.kinds):
        return [wish]
    single = structs.replace(wish, ships=(), places=(), times=0)
    if wish.ships and wish.places:
        pairs = zip(wish.ships, wish.places, strict=False)
        is_paired = len(wish.ships) == len(wish.places)
        return [structs.replace(single, ship=ship, to=to) for ship, to in pairs] if is_paired else [wish]
    if wish.places:
        return [structs.replace(single, to=place) for place in wish.places]
    if wish.ships:
        return [structs.replace(single, ship=ship, kinds=("reconfigure",)) for ship in wish.ships]
    return [single] * min(wish.times or 1, _MOST_TIMES)


def _with_one(draft: Draft, wish: Wish, clause: Clause, text: Text) -> Iterator[Draft]:
    turn, known = draft.turn, draft.known
    if wish.ships and wish.places:
        return
    if known is None or draft.refusal or not (turn.live or turn.conditions):
        yield from _unchecked(draft, wish)
    elif not turn.live:
        # The branch is for a roll that seems unable to come, such as a loss at odds of 100%.
        yield draft if _CANNOT_COME_TRUE in draft.assumed else draft.assuming(_CANNOT_COME_TRUE)
    elif _is_after_a_pick(draft, wish):
        yield draft
    elif found := _fits(draft, wish, known):
        yield from _with_each(draft, wish, found, clause)
    elif _has_nothing_to_end(draft, wish):
        yield draft
    elif "take" in wish.kinds and (ended := _ended(draft)) and fits(wish, list(ended.turn.live), known):
        yield from _with_one(ended, wish, clause, text)
    elif not wish.has_no_verb:
        yield _refused(draft, wish, text.typed(clause.start, clause.end), known)


def _fits(draft: Draft, wish: Wish, known: Known) -> list[Fit]:
    """In "modify A to 5 and move to c3", the ship that goes unnamed is the one that has just acted."""
    live = list(draft.turn.live)
    found = fits(wish, live, known)
    has_a_ship = any(hasattr(fit.orders[0], "ship") for fit in found)
    if wish.ship or not (has_a_ship and known.actor):
        return found
    same_ship = fits(structs.replace(wish, ship=Ship(letter=known.actor)), live, known)
    if same_ship:
        return same_ship if draft.orders_in_sentence else found
    # In "Move C to d4. Attack e4.", C may be meant, though only another ship can still attack.
    any_ship_could = isinstance(found[0].orders[0], orders.Move | orders.Attack)
    if draft.orders_in_sentence or any_ship_could:
        return [Fit(fit.orders, "You did not say which ship.") for fit in found]
    return found


def _with_each(draft: Draft, wish: Wish, found: list[Fit], clause: Clause) -> Iterator[Draft]:
    if len(found) > 1:
        cost = CHOSEN_AMONG_SEVERAL if len(found) <= MOST_TRIED else ASSUMED
        draft = replace(draft, unclear=draft.unclear or _unclear(draft, found, clause)).costing(cost)
    draft = doubtful_fits.with_its_doubt(draft, wish, found[0].orders[0])
    for rank, fit in enumerate(found[:MOST_TRIED]):
        longer = (draft.assuming(fit.assumed) if fit.assumed else draft).costing(rank * _TIE_BREAK)
        if wish.uses_all_actions:
            yield _researching_to_the_end(longer)
            continue
        turn = longer.turn
        for order in fit.orders:
            turn = turn.adding(order)
        yield replace(longer, turn=turn)


def _unclear(draft: Draft, found: list[Fit], clause: Clause) -> Unclear:
    roles = [roles_of(fit.orders[0], draft.turn.live[0].position) for fit in found]
    differing = [role for role in roles[0] if any(each.get(role) != roles[0][role] for each in roles)]
    role = differing[0] if len(differing) == 1 else ""
    squares = sorted({each[role] for each in roles if each.get(role) in BIT})
    return Unclear(clause, len(draft.turn.entries), role, len(found), tuple(squares))


def _researching_to_the_end(draft: Draft) -> Draft:
    able = [each.position for each in draft.turn.live if "research" in each.legal]
    counts = {min(position.actions, 6 - position.player(position.turn).research) for position in able}
    turn = draft.turn
    for _ in range(min(counts)):
        turn = turn.adding(orders.Research())
    draft = replace(draft, turn=turn)
    return draft if len(counts) == 1 else draft.assuming("How many actions are left hangs on the dice.")


def _is_after_a_pick(draft: Draft, wish: Wish) -> bool:
    """In "take Momentum and end my turn", the turn that is over is not the extra one that the card gives."""
    entries = draft.turn.entries
    return wish.kinds == ("end",) and bool(entries) and isinstance(entries[-1].order, orders.Take)


def _has_nothing_to_end(draft: Draft, wish: Wish) -> bool:
    """People close with "done" when the turn is over, and name the card that a winning cube would have earned."""
    if not draft.turn.entries:
        return False
    if "take" in wish.kinds:
        return draft.turn.is_won
    return wish.kinds == ("end",) and all(each.is_past_actions for each in draft.turn.live)


def _ended(draft: Draft) -> Draft | None:
    """A card is taken after the turn, so naming one ends it."""
    able = [each for each in draft.turn.live if "end" in each.legal]
    if not able:
        return None
    ended = replace(draft, turn=draft.turn.adding(orders.End()))
    if any(each.position.actions for each in able):
        return ended.assuming("A card is taken after the turn, so this ends it with actions left.")
    return ended


def _unchecked(draft: Draft, wish: Wish) -> Iterator[Draft]:
    """With no position to try it in, a wish counts only if it names its order outright."""
    position = draft.start.position if draft.start else None
    written = [] if wish.has_no_verb else refusals.written_out(wish, position, draft.known)
    cost = 0 if draft.refusal else REFUSED
    if written:
        yield replace(draft, turn=draft.turn.adding(written[0])).costing(cost)
    elif draft.refusal:
        yield draft


def _refused(draft: Draft, wish: Wish, typed: str, known: Known) -> Draft:
    asked = [each for each in draft.turn.live if each.is_asked]
    # After an attack, an order is meant for when the questions of the combat are over.
    possible = min(asked or draft.turn.live, key=lambda each: each.position.asking is not None)
    if wish.ship is None and wish.kinds[0] in ("move", "attack") and draft.orders_in_sentence and known.actor:
        wish = structs.replace(wish, ship=Ship(letter=known.actor))
    if not asked and (refused := _refused_before_the_end(draft, wish, typed, known)):
        return refused
    order, fault = refusals.refuse(wish, typed, possible, known)
    if not asked and not isinstance(possible, SetUp):
        cause = "play has passed on by then" if draft.turn.entries else "the game is waiting on someone else"
        fault = Fault.of(typed, Refusal("wrong_decision", cause))
    turn = draft.turn.adding(order) if order else draft.turn
    return replace(draft, turn=turn, refusal=fault).costing(REFUSED)


def _refused_before_the_end(draft: Draft, wish: Wish, typed: str, known: Known) -> Draft | None:
    """An order that is added to held ones is meant for before their `end`. It may be illegal there too."""
    if "takes held orders" not in draft.signals or draft.turn.last_order != orders.End():
        return None
    before = list(draft.turn.entries[-1].before)
    if not before or fits(wish, before, known):
        return None
    order, fault = refusals.refuse(wish, typed, before[0], known)
    return replace(draft, turn=draft.turn.adding(order), refusal=fault).costing(REFUSED) if order else None
