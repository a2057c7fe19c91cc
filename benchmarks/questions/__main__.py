"""Mail each of a file's questions to a game in play, and print how its answer opens, for a judge to read.

`python -m benchmarks.questions FILE` takes one question a line. With no file, it prints the turn mail.
"""

import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import django

OPENING_WORDS = 70


def game_in_play(seed: int, first_turn: int) -> str:
    """Ann's move in a game with Bob and Mei, a few turns in."""
    from games.models import Game
    from games.options import NewGame
    from games.services.accounts import addresses, sign_up
    from games.services.gameplay import lobby, play
    from rules.bots import plan
    from rules.notation.scripts import read_script
    from rules.notation.writing import write_order

    ann, *others = (
        sign_up.create_account(name=name, address=addresses.get_or_create(f"{name.lower()}@example.org"))
        for name in ("Ann", "Bob", "Mei")
    )
    game_id = lobby.create_game(maker=ann, wanted=NewGame(map="beta-sector", invite=("Bob", "Mei")))
    Game.objects.filter(pk=game_id).update(seed=f"{seed:064}")
    for other in others:
        lobby.take_seat(game_id=game_id, account=other)
    while (game := Game.objects.get(pk=game_id)).turn < first_turn or not game.waits_on(ann):
        assert game.waiting_account
        script = read_script(write_order(plan("cadet", game.require_position())[0]), 1)
        play.submit(game_id=game_id, player=game.waiting_account, version=game.version, script=script, source="api")
    return game_id


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="of the game's dice")
    parser.add_argument("--turn", type=int, default=7, help="the game is played at least this far")
    options = parser.parse_args()
    questions = options.file.read_text("utf-8").splitlines() if options.file else []
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.core.management import call_command

    from games.models import Account, Game, QuotaUse
    from tests.games.mail.post import Post, body, text
    from tests.support.servers import SmtpSink

    call_command("migrate", verbosity=0)
    sink = SmtpSink()
    settings.EMAIL_URL = sink.url
    post, game_id = Post(sink), game_in_play(options.seed, options.turn)
    turn = post.latest("ann@example.org")

    def state() -> Any:
        return list(Game.objects.filter(pk=game_id).values_list("version", "status")), list(Account.objects.values())

    if not questions:
        print(body(turn))
    for number, question in enumerate(questions, 1):
        QuotaUse.objects.all().delete()
        before, opening = state(), text(post.ask(turn, question)).split()[:OPENING_WORDS]
        print(f"{number}. {question}\n{'CHANGED SOMETHING: ' if state() != before else ''}{' '.join(opening)}\n")
    sink.stop()


if __name__ == "__main__":
    main()
