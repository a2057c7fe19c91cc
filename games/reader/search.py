"""Finding the cheapest ways to read a text from end to end, clause by clause."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.reader.clause_effects import finish
from games.reader.clauses import Clause
from games.reader.drafts import Draft
from games.reader.step_budget import Budget

_WIDTH = 14
_NARROWS_BELOW = 0.7
_FAR_BEHIND = 2.5

Take = Callable[[Draft, Clause], Iterable[Draft]]
Skip = Callable[[Draft, int], Draft]


class Found(NamedTuple):
    drafts: list[Draft]
    """The cheapest first, and no two with the same meaning."""
    is_exhaustive: bool
    """No draft that cost nothing was dropped for want of room."""


def search(
    first: Draft, clauses: list[Clause], length: int, budget: Budget, take: Take, skip: Skip | None = None
) -> Found:
    """Without `skip`, every word must belong to a clause."""
    beginning_at = defaultdict(list)
    for clause in clauses:
        beginning_at[clause.start].append(clause)
    reached: dict[int, list[Draft]] = defaultdict(list, {0: [first]})
    is_exhaustive = True
    for at in range(length):
        drafts = _cheapest(reached.pop(at, []), lambda draft: draft.state)
        # The search narrows as the budget runs out, so that it still comes to the end of a hard text.
        width = max(1, round(_WIDTH * min(1, budget.share_left / _NARROWS_BELOW) ** 3))
        is_exhaustive = is_exhaustive and all(draft.cost for draft in drafts[width:])
        for draft in drafts[:width]:
            if draft.cost > drafts[0].cost + _FAR_BEHIND:
                break
            for clause in beginning_at[at]:
                budget.spend(1 + len(draft.turn.entries) // 10)
                reached[clause.end] += take(draft, clause)
            if skip:
                reached[at + 1].append(skip(draft, at))
    finished = [each for draft in reached[length] for each in finish(draft)]
    return Found(_cheapest(finished, lambda draft: draft.meaning), is_exhaustive)


def _cheapest(drafts: list[Draft], key: Callable[[Draft], object]) -> list[Draft]:
    best: dict[object, Draft] = {}
    for draft in sorted(drafts, key=lambda draft: (round(draft.cost, 3), draft.is_refused_for_no_cause)):
        best.setdefault(key(draft), draft)
    return list(best.values())
