"""Make turn mails for a writer to answer: `python -m benchmarks.replies.turn_mails SEED COUNT FOLDER`.

The positions come from games between bots who are dealt cards at random, so that rare decisions come up too.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import django
import msgspec

from benchmarks.replies.cases import Turn
from rules.bots import plan
from rules.cards import HAND_LIMIT, Command
from rules.chance import RandomChance
from rules.engine import apply, legal_orders, new_game
from rules.maps import MAPS
from rules.names import COLORS
from rules.orders import Take
from rules.position import Position

# How many of 100 mails ask each decision.
SHARES = {
    "action": 48,
    "card": 9,
    "advance": 7,
    "fleet": 6,
    "home": 5,
    "place": 7,
    "reroll": 3,
    "infamy": 3,
    "dangerous": 2,
    "choose": 2,
    "discard": 2,
    "relocate": 3,
    "reorganize": 3,
}
NAMES = ("Ann", "Bob", "Mei", "Tomas", "Priya", "Lars", "Noor", "Kofi")
GAMES = 60
_MAPS = ("alpha-sector", "alpha-sector", "alpha-sector", "beta-sector", "gamma-sector")
_ASKING_CARDS: tuple[Command, ...] = ("dangerous", "clever", "cruel", "relentless", "scrappy")


def positions_of_a_game(random: Random) -> Iterator[Position]:
    chosen, chance = MAPS[random.choice(_MAPS)], RandomChance(random)
    position = new_game(chosen.rows, chosen.cubes, chance)[0]
    while position.waiting:
        # A turn mail shows a turn at its start.
        if position.asking or not (position.moved or position.used_ability or position.actions < 3):
            yield position
        takes = [order for order in legal_orders(position) if isinstance(order, Take)]
        order = random.choice(takes) if takes else plan("cadet", position)[0]
        position = apply(position, order, chance).position
        if position.market and not position.asking and random.random() < 0.02:
            _deal_a_card(position, random)


def _deal_a_card(position: Position, random: Random) -> None:
    player, card = random.choice(position.players), random.choice(_ASKING_CARDS)
    if card in position.deck("command") and len(player.cards) < HAND_LIMIT:
        player.cards += (card,)


def sample(random: Random, count: int) -> list[Position]:
    by_decision = defaultdict(list)
    for _ in range(GAMES):
        for position in positions_of_a_game(random):
            assert position.waiting
            by_decision[position.waiting.name].append(position)
    chosen = []
    for decision, share in SHARES.items():
        chosen += random.sample(by_decision[decision], max(1, round(count * share / 100)))
    random.shuffle(chosen)
    return chosen


def turn_mail(turn_id: str, position: Position, random: Random) -> tuple[Turn, str]:
    from games.mail.writing import game_state
    from games.mail.writing.letters import Letter, Page
    from games.mail.writing.text import as_text
    from games.models import Account, Game
    from games.options import NewGame
    from games.outgoing.parts import Offers, PlanningLink
    from games.services.gameplay import lobby

    assert position.waiting
    people = [Account.objects.get(name=name) for name in random.sample(NAMES, len(position.players))]
    map_id = next(name for name in _MAPS if MAPS[name].rows == position.map)
    game_id = lobby.create_game(
        maker=people[0], wanted=NewGame(map=map_id, invite=tuple(each.name for each in people[1:]))
    )
    for person in people[1:]:
        lobby.take_seat(game_id=game_id, account=person)
    reader = people[COLORS.index(position.waiting.player)]
    Account.objects.filter(pk=reader.pk).update(coaching="on" if random.random() < 0.4 else "off")
    Game.objects.filter(pk=game_id).update(
        position=position, waiting_color=position.waiting.player, waiting_account=reader
    )
    game, letter = Game.objects.with_seats().get(pk=game_id), Letter("It is your move")
    game_state.add_position(letter, game, reader, since=game.version)
    offers = [item for part in letter.parts if isinstance(part, Offers) for item in part.items]
    titles = {letter.choices[int(number) - 1]: title for number, title, _ in offers}
    text = as_text(Page(letter.headline, [part for part in letter.parts if not isinstance(part, PlanningLink)]))
    turn = Turn(turn_id, position, dict(game.names), letter.choices, titles)
    return turn, f"To: {reader.name}, who plays {position.waiting.player}\n\n{text}"


def main(seed: str, count: int, folder: Path) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.core.management import call_command

    from games.services.accounts import addresses, sign_up

    call_command("migrate", verbosity=0)
    for name in NAMES:
        sign_up.create_account(name=name, address=addresses.get_or_create(f"{name.lower()}@example.org"))
    random, turns = Random(seed), []
    folder.mkdir(parents=True, exist_ok=True)
    for number, position in enumerate(sample(random, count), 1):
        turn, mail = turn_mail(f"{seed}-{number}", position, random)
        (folder / f"{turn.id}.txt").write_text(mail)
        turns.append(turn)
    (folder / "turns.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(turns))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
