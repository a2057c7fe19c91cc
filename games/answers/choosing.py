"""Which answer a question gets: one from the game where there is one, and otherwise the manual's."""

from collections.abc import Callable

from games.answers import cards, cubes, fights, holdings, manual, percentages, rival_wins, suggestions, threats, trials
from games.answers.holdings import Holdings
from games.answers.manual import Told
from games.answers.narrowing import narrowed
from games.answers.prospects import Prospects, plain_odds
from games.answers.shown import shown_in
from games.reader import Reading, Scene
from games.reader.mentions import Mentions
from games.reader.results import Inquiry
from games.reader.topics import A_GUESS, NOT_UNDERSTOOD
from rules.names import Color
from rules.position import Position

# When no order can be made of a question, one of these rules may be what it is about.
_RULES_OF_ORDERS = ("deploy", "reconfigure", "research", "ability", "card", "cards", "advance", "end_turn")
_NOT_UNDERSTOOD = Told(
    "A question was not understood", "Please ask it in a short sentence that names what it is about."
)


def answers_in(reading: Reading, scene: Scene) -> list[Told]:
    """For a caller that has only the position."""
    return list(filter(None, (answer_to(each, each.topics[0], scene) for each in reading.inquiries)))


def answer_to(
    inquiry: Inquiry, topic: str, scene: Scene, facts: Callable[[str], Told | None] = lambda _: None
) -> Told | None:
    """`facts` answers the topics that need more of a game than its position."""
    if topic == NOT_UNDERSTOOD:
        return _NOT_UNDERSTOOD
    if topic == A_GUESS:
        told = answer_to(inquiry, inquiry.topics[1], scene, facts)
        return told and told._replace(heading="This is only a guess at your question", text=str(told), offers=())
    broader = _broader(topic, inquiry)
    for each in dict.fromkeys((narrowed(topic, inquiry.mentions, scene), topic, broader)):
        if told := facts(each) or _worked_out(each, inquiry, scene):
            return told
    return manual.entries().get(broader)


def _broader(topic: str, inquiry: Inquiry) -> str:
    """What is told when nothing can be made of the topic itself."""
    if topic == "try_order":
        return next((each for each in inquiry.topics if each in _RULES_OF_ORDERS), topic)
    return "last_moves" if topic == "cause" else topic


def _worked_out(topic: str, inquiry: Inquiry, scene: Scene) -> Told | None:
    mentions = inquiry.mentions
    numbers = [ship.number for ship in mentions.ships if ship.number]
    match topic:
        case "try_order":
            return trials.about_an_order(inquiry.words, scene)
        case "card":
            return cards.about_cards(mentions, scene)
        case "card_choice":
            return cards.about_choosing(scene)
        case "option":
            return suggestions.about_suggestions(mentions, scene)
        case "odds":
            return percentages.about_percentages(mentions, scene)
        case "roll":
            return percentages.about_a_roll(mentions, scene)
        case "ability":
            fleet = scene.position.player(scene.color).ships if scene.position else []
            return holdings.about_abilities(mentions, fleet)
        case "combat" | "attack" if len(numbers) == 2 and not (mentions.players or mentions.squares):
            return Told("The odds", f"{plain_odds(*numbers)} {manual.entries()['combat'].text}")
    return _from_the_position(topic, mentions, scene)


def _from_the_position(topic: str, mentions: Mentions, scene: Scene) -> Told | None:
    position = scene.position
    if position is None:
        return None
    held = Holdings(position, scene.color, scene.names, mentions)
    facts = {
        "score": held.score,
        "fleets": held.fleets,
        "tracks": held.tracks,
        "held_cards": held.held_cards,
        "market": held.market,
        "actions_left": held.actions_left,
        "square": held.square,
    }
    if topic in facts:
        return facts[topic]()
    # The market opens when set-up ends.
    if not position.market or position.winner:
        return None
    return _from_the_engine(topic, mentions, position, scene)


def _from_the_engine(topic: str, mentions: Mentions, position: Position, scene: Scene) -> Told | None:
    def prospects_of(color: Color) -> Prospects:
        return Prospects(position, color, scene.names, mentions)

    def warned_of(colors: list[Color]) -> Told | None:
        return rival_wins.about_the_warning(position, colors, scene.names, shown_in(scene))

    rivals = [each.color for each in position.players if each.color != scene.color and not each.retired]
    named = [each for each in rivals if each in mentions.players]
    match topic:
        case "reach":
            owner = mentions.ships[0].owner if mentions.ships else ""
            if rival := next((each for each in rivals if each == owner), None):
                return prospects_of(rival).ranges()
            own = prospects_of(scene.color)
            return (own.deploying() if mentions.ships else None) or own.reach()
        case "attack":
            return prospects_of(scene.color).attack()
        case "deploy" | "destroyed":
            return prospects_of(scene.color).deploying()
        case "kill":
            return fights.about_a_kill(position, scene.color, scene.names, mentions)
        case "build":
            return cubes.about_building(prospects_of(scene.color), shown_in(scene))
        case "rival_cube" | "free_planets" if named:
            return cubes.about_a_rivals_cube([prospects_of(each) for each in named], prospects_of(scene.color))
        case "free_planets":
            return cubes.free_planets(prospects_of(scene.color))
        case "closeness" if mentions.players == (scene.color,):
            return _closeness(prospects_of(scene.color), scene)
        case "closeness":
            nearest = min(named or [scene.color, *rivals], key=lambda each: position.player(each).cubes_left)
            return warned_of(named or rivals) or _closeness(prospects_of(nearest), scene)
        case "stopping":
            return warned_of(named or rivals) or threats.about_spoiling(prospects_of(scene.color), named or rivals)
        case "threats":
            plain = threats.about_threats(position, scene.color, scene.names, mentions)
            warning = None if mentions.ships or mentions.squares else warned_of(rivals)
            return warning._replace(text=f"{warning.text} {plain.text}") if warning else plain
    return None


def _closeness(ahead: Prospects, scene: Scene) -> Told:
    """The coach has searched for a win, so a coached player can be told that there is none."""
    is_the_asker = ahead.player.color == scene.color
    if is_the_asker and (way_to_win := suggestions.about_winning_now(scene)):
        return way_to_win
    when = "you in this turn" if is_the_asker else "them in their next turn"
    verdict = f"The coach sees no likely win for {when}." if shown_in(scene) else ""
    so_far = holdings.not_yet(scene.position, scene.color, scene.names, ahead.mentions) if scene.position else ""
    return cubes.closeness(ahead, scene.color, f"{so_far} {verdict}".strip())
