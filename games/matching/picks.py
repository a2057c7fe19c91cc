"""Which of a mail's numbered choices a text picks, by its number or by its title."""

import re
from collections import Counter

from games.matching.clauses import Clause, clauses_in
from games.matching.drafts import Draft
from games.matching.plain_clauses import SILENT, pick_in
from games.matching.scenes import Scene
from games.matching.vocabulary import Token
from rules import decisions, orders

_LONGEST_TITLE = 16


def picks_in(clauses: list[Clause], scene: Scene, *, yes: bool) -> tuple[dict[Clause, bool], list[Draft]]:
    """The clauses that give a number, each with whether that is all that it says, and a draft for each choice."""
    neighbours = zip(clauses, [None, *clauses], [*clauses[1:], None], strict=False)
    found = [(each, *pick) for each, before, after in neighbours if (pick := pick_in(each, before, after))]
    most = len(scene.choices)
    found = [(clause, number or most, alone) for clause, number, alone in found if most and number <= most]
    found = [pick for pick in found if pick[2]] or found
    picks = {clause: alone for clause, _, alone in found if alone or clause.has("pick")}
    numbers = {number: (clause.line, alone) for clause, number, alone in found}
    scripts = [(scene.choices[number - 1], *place) for number, place in numbers.items()]
    scripts = scripts or [(scene.yes_means, 0, True)] * bool(yes and scene.yes_means)
    drafts = [scene.picking(script, line, exact=alone) for script, line, alone in scripts]
    # Where a ship's number is asked for, a bare 3 may be that, or the third choice.
    chooses = scene.position and isinstance(scene.position.asking, decisions.ChooseDecision) and not scene.asked
    for clause, number, _ in found if chooses else ():
        if Token("name", str(number)) in clause.tokens and scene.choices[number - 1] != f"choose {number}":
            drafts.insert(0, scene.draft())
            drafts[0].add(orders.Choose(number), clause.line, exact=False)
    return picks, drafts or [scene.draft()]


def titled(text: str, clauses: list[Clause], scene: Scene) -> list[str]:
    """The choices whose title is all that the text says. The title's odds may be left out."""
    said, odds = _gist(clauses), odds_in(text)
    if not scene.choices or not 0 < said.total() <= _LONGEST_TITLE or any(each.tentative for each in clauses):
        return []
    titles = {script: title for script, title in scene.titles().items() if script in scene.choices}
    return [each for each, title in titles.items() if _gist(clauses_in(title, {})) == said and odds <= odds_in(title)]


def odds_in(text: str) -> set[str]:
    return set(re.findall(r"(?<!\d)(\d{1,3}) ?(?:%|per ?cent)", text))


def _gist(clauses: list[Clause]) -> Counter[Token]:
    tokens = (token for clause in clauses for token in clause.tokens)
    return Counter(token for token in tokens if token.kind not in SILENT and token != Token("verb", "choose"))
