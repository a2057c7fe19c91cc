"""Answers about the numbered turns that the coach has suggested."""

from games.answers.facets import Facets, words_in_common
from games.answers.manual import Told
from games.answers.shown import shown_in
from games.reader import Scene
from games.reader.mentions import Mentions
from games.words.coaching import Offer

_HOW_RANKED = "The coach ranks them by where the whole turn is likely to leave you, and not by one roll's odds."


def about_suggestions(mentions: Mentions, scene: Scene) -> Told | None:
    """What was asked of a choice comes first. Then a "why" gets the reason, and any other question the plan."""
    shown = shown_in(scene)
    asked = [offer for offer in shown if offer.number in mentions.choices] or _that_name(mentions, shown) or shown
    if not asked:
        return None
    best, asks_why = asked[0], "why" in mentions.angles
    if len(asked) == 1:
        facets = Facets(best, scene.names)
        first = [*facets.asked_about(mentions.angles), *facets.steps_named(mentions)]
        rest = [best.reason, best.plan, facets.outline()] if asks_why else [best.plan, facets.outline(), best.reason]
        return Told(f"Choice {best.number}: {best.title}", " ".join([*first, *rest]))
    outlines = " ".join(_in_brief(offer, mentions, scene) for offer in asked)
    if asks_why or "rank" in mentions.angles:
        return Told("The choices", f"{_HOW_RANKED} Choice {best.number}: {best.reason} {outlines}")
    return Told("The choices", f'{outlines} Ask "why 1?" for a reason.')


def _in_brief(offer: Offer, mentions: Mentions, scene: Scene) -> str:
    """Its title has its odds already."""
    facets = Facets(offer, scene.names)
    compared = facets.asked_about(mentions.angles - {"chance", "safety"})[:1]
    if "difference" in mentions.words:
        compared.append(offer.brief)
    return " ".join([f"{offer.number}: {offer.title}.", *(compared or [facets.outline()])])


def about_winning_now(scene: Scene) -> Told | None:
    """None unless the coach has found a way. Its best try is always its first choice."""
    best = next((offer for offer in shown_in(scene)[:1] if offer.turn.wins), None)
    if best is None:
        return None
    return Told("You could win in this turn", f"Choice {best.number}: {best.plan} {best.reason}", shows_board=True)


def _that_name(mentions: Mentions, shown: list[Offer]) -> list[Offer]:
    """Those whose title and plan have the most of the question's telling words."""

    def in_common(offer: Offer) -> int:
        return len(words_in_common(mentions, f"{offer.title} {offer.plan}"))

    most = max(map(in_common, shown), default=0)
    return [offer for offer in shown if most and in_common(offer) == most]
