"""Neighbouring topics are easily mistaken, so what a question names decides among them."""

from games.answers.cards import in_play
from games.answers.shown import shown_in
from games.reader import Scene
from games.reader.mentions import Mentions
from rules import orders

_OF_CARDS = {"cards", "card_kinds", "card_choice", "market", "deck"}
_OF_CHANGES = {"last_moves", "tracks", "kill", "fleets", "cube_loss"}
_OF_PLANETS = {"build", "construct", "planets", "orbit", "free_planets", "square", "threats", "closeness"}
_OF_FIGHTS = {"attack", "attack_path", "combat", "lost_attack", "advance", "kill", "totals", "reach", "stopping"}
_OF_ACTIONS = {"actions", "actions_left", "deploy", "reconfigure", "research", "tracks", "score", "cards"}
_OF_PLAY = _OF_PLANETS | _OF_FIGHTS | _OF_ACTIONS
_OF_A_TURN = _OF_PLAY | {"planned_rest", "rest_of_turn", "conditions", "end_turn", "try_order"}


def narrowed(topic: str, mentions: Mentions, scene: Scene) -> str:
    clues = (
        _by_a_roll,
        _by_a_choice,
        _by_a_card,
        _by_a_percentage,
        _by_a_counter,
        _by_a_change,
        _by_who_acts,
        _by_a_square,
    )
    return next(filter(None, (clue(topic, mentions, scene) for clue in clues)), topic)


def _by_a_roll(topic: str, mentions: Mentions, _: Scene) -> str:
    asks_its_odds = mentions.faces and "chance" in mentions.angles and not mentions.percentages
    is_of_more = not mentions.angles.isdisjoint({"fight", "cube", "choices"})
    return "roll" if asks_its_odds and not is_of_more and topic in _OF_PLAY | {"option", "odds", "try_order"} else ""


def _by_a_choice(topic: str, mentions: Mentions, scene: Scene) -> str:
    angles = mentions.angles
    if _is_of_an_odd_step(topic, mentions, scene):
        names_one = True
    elif topic in ("coach", "planned_rest"):
        names_one = bool(mentions.choices)
    elif topic == "odds":
        names_one = "rank" in angles
    elif topic == "card":
        # The outline of a choice says "It may take Agile".
        names_one = "choices" in angles and "may" in mentions.words
    elif topic == "attack" and "why" in angles and "denial" not in angles and "choices" not in angles:
        names_one = any(square in each.title.split() for square in mentions.every_square for each in shown_in(scene))
    else:
        names_one = "choices" in angles and topic in _OF_A_TURN
    return "option" if names_one else ""


def _is_of_an_odd_step(topic: str, mentions: Mentions, scene: Scene) -> bool:
    """The usual rules do not explain a choice that scraps one's own ship, or places a cube with no ship near."""
    asks_of_scrapping = "scrap" in mentions.words and topic in _OF_PLAY | {"destroyed", "report_words"}
    is_of_a_rival = not scene.others.keys().isdisjoint(mentions.players)
    asks_of_a_cube = "cube" in mentions.angles and topic in _OF_PLANETS | {"cause"} and not is_of_a_rival
    if not (asks_of_scrapping or (asks_of_a_cube and mentions.every_square)):
        return False
    steps = [order for offer in shown_in(scene) for _, way in offer.turn.ways for order in way]
    if asks_of_scrapping:
        return any(isinstance(each, orders.Resourceful) for each in steps)
    return any(orders.Infamy(square) in steps for square in mentions.every_square)


def _by_a_card(topic: str, mentions: Mentions, scene: Scene) -> str:
    """In a question about play, "dangerous" is a card only if that is in the market or held."""
    is_in_play = not in_play(scene.position).isdisjoint(mentions.cards)
    if (mentions.cards and topic in _OF_CARDS) or (is_in_play and topic in _OF_PLAY | {"coach", "more_choices"}):
        return "card"
    if is_in_play and topic == "option" and "worth" in mentions.angles and len(mentions.choices) < 2:
        return "card"
    is_in_general = not mentions.every_square and "own_act" not in mentions.angles
    names_an_ability = mentions.abilities and is_in_general and topic in ("attack", "coach", "more_choices", "writing")
    return "ability" if names_an_ability else ""


def _by_a_percentage(topic: str, mentions: Mentions, _: Scene) -> str:
    names_one = mentions.percentages and "chance" in mentions.angles
    return "odds" if names_one and topic in _OF_PLAY - {"attack"} else ""


def _by_a_counter(topic: str, mentions: Mentions, _: Scene) -> str:
    if "dominance" not in mentions.angles:
        return ""
    if topic in ("research", "dominance") and "research" in mentions.angles:
        return "tracks"
    if topic in ("cause", "tracks") and mentions.angles >= {"why", "denial"}:
        return "kill"
    return "closeness" if topic == "threats" else ""


def _by_a_change(topic: str, mentions: Mentions, _: Scene) -> str:
    """ "What happened to my dominance?" asks about one thing, and not for all that has happened."""
    names_one_thing = topic == "last_moves" and (mentions.cards or mentions.angles & {"dominance", "research"})
    return "cause" if names_one_thing or ("origin" in mentions.angles and topic in _OF_CHANGES) else ""


def _by_who_acts(topic: str, mentions: Mentions, scene: Scene) -> str:
    """The words of "Can Bob's 5 hit my 2?" are those of "Can my 2 hit Bob's 5?"."""
    angles, words = mentions.angles, mentions.words
    names_a_rival = not scene.others.keys().isdisjoint(mentions.players)
    if names_a_rival and "rivals" in angles and topic in _OF_PLANETS | _OF_FIGHTS:
        return "stopping"
    if "own_act" in angles:
        return "attack" if topic == "threats" else ""
    if topic == "reach" and names_a_rival and "i" in words and not (mentions.ships or mentions.squares):
        return "attack"
    a_rivals_ship_leads = any(ship.owner in scene.others for ship in mentions.ships[:1])
    if a_rivals_ship_leads and "fight" in angles and words & {"my", "me"} and topic in ("attack", "reach"):
        return "threats"
    a_rival_builds = names_a_rival and "cube" in angles and words.isdisjoint({"i", "im", "me", "mine"})
    return "rival_cube" if a_rival_builds and mentions.every_square and topic in _OF_PLANETS else ""


def _by_a_square(topic: str, mentions: Mentions, scene: Scene) -> str:
    squares, position = mentions.every_square, scene.position
    if not (squares and position):
        return "deploy" if topic == "try_order" and "where" in mentions.words and "arrival" in mentions.angles else ""
    are_enemies = all((found := position.ship_at(each)) and found[0].color != scene.color for each in squares)
    if are_enemies and topic in ("free_planets", "advice"):
        return "attack"
    return "square" if topic in ("planets", "orbit") else ""
