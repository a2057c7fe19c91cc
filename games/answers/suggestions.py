"""Answers about the numbered turns that the coach has suggested."""

from games.answers.facets import Facets, words_in_common
from games.answers.manual import Told
from games.answers.shown import shown_in
from games.reader import Scene
from games.reader.mentions import Mentions
from games.words.coaching import Offer

_HOW_RANKED = "The coach ranks them by where the whole turn is likely to leave you, and not by one roll's odds."


def about_suggestions(mentions: Mentions, scene: Scene) -> Told | None:
    shown = shown_in(scene)
    asked = [offer for offer in shown if offer.number in mentions.choices] or _that_name(mentions, shown) or shown
    if not asked:
        return None
    if len(asked) == 1:
        return _about_one(asked[0], shown[0], mentions, scene)
    if mentions.angles >= {"cube", "chance"}:
        lucks = (f"{offer.number}: {Facets(offer, scene.names).luck_of_its_cube()}" for offer in asked)
        return Told("The choices", " ".join([*lucks, *(f"{offer.number}: {offer.brief}" for offer in asked)]))
    if not mentions.angles.isdisjoint({"why", "rank"}):
        gists = " ".join(f"{offer.number}: {Facets(offer, scene.names).gist()}" for offer in asked)
        return Told("The choices", f"{gists} {_HOW_RANKED} It prefers {asked[0].number}: {asked[0].reason}")
    outlines = " ".join(_in_brief(offer, mentions, scene) for offer in asked)
    return Told("The choices", f'{outlines} Ask "why 1?" for a reason.')


def _about_one(offer: Offer, best: Offer, mentions: Mentions, scene: Scene) -> Told:
    """What was asked of it comes first. Then a "why" gets the reason, and any other question the plan."""
    facets, angles = Facets(offer, scene.names), mentions.angles
    steps = facets.steps_named(mentions)
    if angles >= {"chance", "rank"}:
        # Its odds are named as a ground for doubt, and are not in question themselves.
        told = [_HOW_RANKED, offer.reason, offer.plan]
    elif "why" in angles:
        sides = facets.asked_about(angles)
        rank = [] if offer is best or steps or sides else [f"The coach rates it below choice {best.number}."]
        told = [
            *(steps + sides if mentions.ships else sides + steps),
            *rank,
            offer.reason,
            offer.plan,
            facets.outline(),
        ]
    else:
        is_its_pick = offer is best and "rank" in angles
        pick = [f'It is the coach\'s pick, and replying "{offer.number}" plays it.'] if is_its_pick else []
        told = [*pick, *facets.asked_about(angles), *steps, offer.plan, facets.outline(), offer.reason]
    return Told(f"Choice {offer.number}: {offer.title}", " ".join(told))


def _in_brief(offer: Offer, mentions: Mentions, scene: Scene) -> str:
    """Its title has its odds already."""
    facets = Facets(offer, scene.names)
    told = (
        [offer.brief] if "difference" in mentions.angles else facets.asked_about(mentions.angles - {"chance", "safety"})
    )
    return f"{offer.number}: {offer.title}. {told[0] if told else facets.outline()}"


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
    found = [offer for offer in shown if most and in_common(offer) == most]
    # A step that several share is explained once.
    return found[:1] if any(ship.letter for ship in mentions.ships) and "why" in mentions.angles else found
