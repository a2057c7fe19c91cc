"""How far a condition reaches, when it is written in prose.

It governs the rest of its sentence. What a later sentence orders is wanted whatever was rolled.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from games.reader import descriptions
from games.reader.clauses import Clause
from games.reader.drafts import Draft
from games.reader.meanings import ConditionalLine, When, Wish
from games.reader.orders_so_far import Turn, is_combat
from games.reader.words import NEW_LINE, Text
from rules import orders
from rules.instructions import Condition, Lost, Otherwise, ShipIs, Won
from rules.names import FACES

_FOR_EVERY_ROLL = "What follows your condition is played whichever way the dice fall."
_END_FOR_EVERY_ROLL = "The turn ends whichever way the dice fall."
_IN_BETWEEN = "What stands between your conditions is played whichever way the dice fall."
_FIRST_COMBAT = "Both of your conditions are about the first attack."
_PAST_THE_BRACKET = "Your condition governs what follows its bracket too."
_SEVERAL_LINES = "Your condition governs the lines below it."
_ONLY_THE_LAST = "Your condition governs only the order just before it."
_ONLY_THE_LAST_ANYWAY = "Only the last order of that sentence is played whichever way the dice fall."
_ONLY_IN_ITS_BRANCH = "The order that you want anyway is played only if its condition holds."
_NOT_THE_COMBATS_DIE = "Your condition is about the ship's number, and not about its roll in the combat."
_OUTCOMES: dict[str, Condition] = {"won": Won(), "lost": Lost(), "otherwise": Otherwise()}
_ROLLS = orders.Attack | orders.Strike | orders.Reconfigure | orders.Reorganize
_AFTER_A_WIN = orders.Advance | orders.Retreat | orders.Infamy


def take_condition(draft: Draft, when: When) -> Iterator[Draft]:
    turn = draft.turn
    for condition in _conditions(when, draft):
        follows_nothing = condition == Otherwise() and not turn.group
        if is_unfinished(turn) or follows_nothing:
            continue
        if isinstance(condition, ShipIs) and not turn.conditions and _has_fought_last(turn):
            draft = draft.assuming(_NOT_THE_COMBATS_DIE)
        if turn.continues_with(condition):
            yield _next_branch(draft, condition)
        elif not turn.conditions and _has_rolled(draft, condition):
            opened = _branch(draft, condition)
            yield opened.assuming(_IN_BETWEEN) if _had_conditions(turn) else opened


def minding_brackets(draft: Draft, text: Text, clause: Clause) -> Draft:
    """A bracket is read as a comma, so its closing does not end a condition as its writer meant."""
    before = text.source[: text.words[clause.start].start].rstrip()
    after = text.source[text.words[clause.start].start :].partition(")")[2]
    if before.endswith("(") and any(map(str.isalnum, re.split(r"[.!\n]", after)[0])):
        return draft.assuming(_PAST_THE_BRACKET)
    return draft


def _has_fought_last(turn: Turn) -> bool:
    rolls = [order for order in turn.orders if isinstance(order, _ROLLS)]
    return bool(rolls) and is_combat(rolls[-1])


def _had_conditions(turn: Turn) -> bool:
    """Whether the latest roll has had conditions already, and other orders since."""
    since_the_roll = takewhile(lambda entry: not isinstance(entry.order, _ROLLS), reversed(turn.entries))
    return any(entry.condition for entry in since_the_roll)


def _conditions(when: When, draft: Draft) -> list[Condition]:
    if draft.known is None:
        return [] if when.outcome == "rolled" else [_OUTCOMES[when.outcome]]
    given = draft.turn.orders
    named = descriptions.own_ships(when.roller, draft.known.start, draft.known) if when.roller else set()
    if when.outcome != "rolled":
        fighters = {getattr(order, "ship", "") for order in given if is_combat(order)}
        return [_OUTCOMES[when.outcome]] if when.roller is None or named & fighters else []
    rolled = [order.ship for order in given if isinstance(order, orders.Reconfigure)]
    lifted = [order.ships[0] for order in given if isinstance(order, orders.Reorganize) and len(order.ships) == 1]
    letters = named if when.roller and not when.roller.is_it else set((rolled or lifted)[-1:])
    numbers = tuple(face for face in FACES if face not in when.numbers) if when.is_negated else when.numbers
    return [ShipIs(letter, numbers) for letter in sorted(letters) if numbers]


def may_be_about_the_order_before(draft: Draft, text: Text, clause: Clause) -> bool:
    """In "research if I lose, move B", the condition is the research's. Without marks, only the orders can tell."""
    if not (draft.turn.entries and draft.used) or draft.used[-1].stop != clause.start:
        return False
    if isinstance(draft.turn.entries[-1].order, _ROLLS):
        return False
    runs_on = clause.end < len(text.words) and text.words[clause.end].text.isalnum()
    return not (runs_on and draft.turn.conditions)


def _has_rolled(draft: Draft, condition: Condition) -> bool:
    if draft.refusal:
        return True
    if isinstance(condition, ShipIs):
        given = draft.turn.orders
        return any(condition.ship in getattr(order, "ships", [getattr(order, "ship", "")]) for order in given)
    return any(each.won is not None for each in draft.turn.live)


def _branch(draft: Draft, condition: Condition) -> Draft:
    return replace(
        draft,
        turn=draft.turn.under(condition),
        scope="sentence",
        has_anyway=False,
        conditions_in_sentence=draft.conditions_in_sentence + 1,
    )


def _next_branch(draft: Draft, condition: Condition) -> Draft:
    """The notation's conditions are about the latest roll, so a branch that rolls again could set off the next."""
    if not any(_would_set_off(condition, entry.order) for entry in draft.turn.group):
        return _branch(draft, condition)
    if isinstance(condition, ShipIs):
        return _branch(draft, condition).assuming(
            "The second condition is about the ship as the first branch leaves it."
        )
    return _branch(draft, Otherwise()).assuming(_FIRST_COMBAT)


def _would_set_off(condition: Condition, order: object) -> bool:
    if isinstance(condition, ShipIs):
        return isinstance(order, orders.Reconfigure | orders.Modify | orders.Flexible) and order.ship == condition.ship
    return condition != Otherwise() and isinstance(order, orders.Attack | orders.Strike)


def take_conditional_line(draft: Draft, line: ConditionalLine) -> Iterator[Draft]:
    is_stray = line.line.condition == Otherwise() and not draft.turn.continues_with(Otherwise())
    if not is_stray and draft.scope in ("none", "notation", "ended"):
        yield replace(draft, turn=draft.turn.with_lines([line.line]), scope="notation")


def end_sentence(draft: Draft, text: Text, clause: Clause) -> Draft:
    """A condition that has a line to itself is the heading of the lines below."""
    scope = draft.scope
    is_a_new_line = text.words[clause.start].text == NEW_LINE
    if scope == "sentence" and draft.turn.has_empty_branch and is_a_new_line:
        scope = "block"
    elif scope == "sentence" or (scope == "block" and not is_a_new_line):
        scope = "ended"
    count = draft.conditions_in_sentence if scope == "block" else 0
    return replace(
        draft, scope=scope, has_anyway=False, conditions_in_sentence=count, orders_in_sentence=0, may_ask=False
    )


def take_anyway(draft: Draft, clause: Clause) -> Iterator[Draft]:
    """In "If I win, research. If I lose, research anyway and move B", the branch may go on after its "anyway"."""
    turn = draft.turn
    closes_an_order = draft.scope == "sentence" and not turn.has_empty_branch and draft.used[-1].stop == clause.start
    if closes_an_order:
        earlier = [each.order for each in turn.group if each.condition != turn.conditions[-1]]
        is_in_every_branch = turn.last_order in earlier and not turn.uncovered
        draft = draft if is_in_every_branch else draft.assuming(_ONLY_IN_ITS_BRANCH)
        yield draft
    yield replace(draft, has_anyway=True, scope="ended" if draft.scope != "none" else "none")


def as_the_first_branch(draft: Draft) -> Iterator[Draft]:
    """The draft with those orders of the first branch that the open one lacks, and can play."""
    turn = draft.turn
    if len(turn.conditions) < 2:
        return
    own = [each.order for each in turn.group if each.condition == turn.conditions[-1]]
    for entry in (each for each in turn.group if each.condition == turn.conditions[0]):
        if entry.order not in own and any(possible.after(entry.order) for possible in turn.live):
            turn = turn.adding(entry.order)
    yield replace(draft, turn=turn)


def before_an_order(draft: Draft, wish: Wish, *, follows_a_break: bool) -> Draft | None:
    """Put the turn under the condition that governs the wish, or under none."""
    if wish.outcome:
        return _under_its_own(draft, When(wish.outcome, wish.roller, wish.numbers))
    if _stays_either_way(draft, wish):
        return _under_its_own(draft, When("won"))
    if wish.anyway and draft.scope == "sentence" and draft.turn.uncovered and not _only_answers(draft.turn):
        draft = draft.assuming(_ONLY_THE_LAST_ANYWAY)
    if draft.scope in ("ended", "notation") or wish.anyway:
        return _after_the_group(replace(draft, has_anyway=draft.has_anyway or wish.anyway))
    if draft.scope == "none":
        return draft
    if wish.kinds == ("end",) and _only_this_branch_would_end(draft):
        return _outside(draft).assuming(_END_FOR_EVERY_ROLL)
    is_below = draft.scope == "block" or (follows_a_break and not draft.turn.has_empty_branch)
    return draft.assuming(_SEVERAL_LINES) if is_below else draft


def _stays_either_way(draft: Draft, wish: Wish) -> bool:
    """A loser stays unasked, so after a loss an order to stay would be refused, and would stop those that follow it."""
    follows_a_combat = draft.scope == "none" and draft.turn.ends_in_a_roll and _has_fought_last(draft.turn)
    return follows_a_combat and wish.kinds[0] in ("advance", "retreat") and (wish.anyway or draft.has_anyway)


def _under_its_own(draft: Draft, when: When) -> Draft | None:
    """A condition that follows an order governs only that one, and never stands within another's sentence."""
    if draft.scope in ("sentence", "block"):
        return None
    if draft.orders_in_sentence and not (draft.turn.conditions or draft.turn.ends_in_a_roll):
        draft = draft.assuming(_ONLY_THE_LAST)
    opened = next(take_condition(draft, when), None) or next(take_condition(_after_the_group(draft), when), None)
    return opened and replace(opened, scope="ended")


def _after_the_group(draft: Draft) -> Draft:
    turn = draft.turn
    if draft.scope == "notation" and not draft.has_anyway:
        return replace(draft, turn=turn.closed(for_every_roll=False), scope="none")
    # After "If I win, advance", a loss has nothing to make up for. After a longer branch, it may.
    if turn.uncovered and not (draft.has_anyway or _only_answers(turn)):
        return _outside(draft).assuming(_FOR_EVERY_ROLL)
    return _outside(draft)


def _only_answers(turn: Turn) -> bool:
    return all(isinstance(entry.order, _AFTER_A_WIN) for entry in turn.group)


def _outside(draft: Draft) -> Draft:
    return replace(draft, turn=draft.turn.closed(for_every_roll=True), scope="none")


def _only_this_branch_would_end(draft: Draft) -> bool:
    """In "if I win advance otherwise research and end", the `end` may be the second branch's, or everyone's."""
    turn = draft.turn
    if draft.conditions_in_sentence < 2 or turn.has_empty_branch:
        return False
    return not any(isinstance(entry.order, orders.End) or is_combat(entry.order) for entry in turn.group)


def is_unfinished(turn: Turn) -> bool:
    """Whether a condition that can hold is left with no orders."""
    return turn.has_empty_branch and bool(turn.live)
