"""Which answer a question gets: one from the position where there is one, and otherwise the manual's."""

from games.answers import cards, cubes, fights, holdings, manual, rival_wins, suggestions, threats, trials
from games.answers.holdings import Holdings
from games.answers.manual import Told
from games.answers.prospects import Prospects, plain_odds
from games.reader import Reading, Scene
from games.reader.mentions import Mentions
from games.reader.results import Inquiry
from rules.names import Color
from rules.position import Position

# When no order can be made of a question, one of these rules may be what it is about.
_RULES_OF_ORDERS = ("deploy", "reconfigure", "research", "ability", "card", "cards", "advance", "end_turn")


def answers_in(reading: Reading, scene: Scene) -> list[Told]:
    """For a caller that has only the position."""
    return list(filter(None, (answer_to(each, each.topics[0], scene) for each in reading.inquiries)))


def answer_to(inquiry: Inquiry, topic: str, scene: Scene) -> Told | None:
    if topic == "try_order":
        if told := trials.about_an_order(inquiry.words, scene):
            return told
        topic = next((each for each in inquiry.topics if each in _RULES_OF_ORDERS), topic)
    mentions = inquiry.mentions
    return _worked_out(_narrowed(topic, mentions, scene), mentions, scene) or manual.entries().get(topic)


def _narrowed(topic: str, mentions: Mentions, scene: Scene) -> str:
    """A question that names a card, a choice or a square is about that one, and not about the rule."""
    names_a_rival = not scene.others.keys().isdisjoint(mentions.players)
    if topic in ("cards", "card_kinds"):
        return "card"
    if mentions.choices and topic in ("coach", "planned_rest", "odds", "actions_left"):
        return "option"
    if mentions.every_square and (topic in ("planets", "orbit") or (topic == "build" and names_a_rival)):
        return "square"
    return topic


def _worked_out(topic: str, mentions: Mentions, scene: Scene) -> Told | None:
    numbers = [ship.number for ship in mentions.ships if ship.number]
    match topic:
        case "card":
            return cards.about_cards(mentions, scene.position, scene.color, scene.names)
        case "option":
            return suggestions.about_suggestions(mentions, scene)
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
        return rival_wins.about_the_warning(position, colors, scene.names, suggestions.shown_in(scene))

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
            return cubes.about_building(prospects_of(scene.color))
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
    told = cubes.closeness(ahead, is_the_asker=is_the_asker)
    if not suggestions.shown_in(scene):
        return told
    when = "you in this turn" if is_the_asker else "them in their next turn"
    return told._replace(text=f"The coach sees no likely win for {when}. {told.text}")
