import pytest
from django.core.management import CommandError, call_command
from django.db.models import F, Value
from msgspec.structs import replace

from games.models import Game, Submission, Turn
from tests.support.games import play_on, start_game

DAMAGE = {
    "another position": lambda game: game.update(position=replace(game.get().position, actions=9)),
    "cannot be read": lambda game: game.update(position=Value('{"map": 7}')),
    "count of rolls": lambda game: game.update(rolls=F("rolls") + 1),
    "its log has": lambda game: Submission.objects.filter(game__in=game, number=3).delete(),
    "turn is missing": lambda game: Turn.objects.filter(game__in=game, number=1).delete(),
    "format 99": lambda game: game.update(format_version=99),
}


def test_it_names_just_the_games_that_differ(ann, bob, capsys):
    games = [play_on(start_game(ann, bob), ann, bob, until=lambda game: game["turn"] > 1)["id"] for _ in DAMAGE]
    sound = [start_game(ann, bob), ann.ok("POST", "/games", {"map": "alpha-sector"})["id"]]
    assert call_command("audit").startswith("Games checked: 8.")
    for game_id, damage in zip(games, DAMAGE.values(), strict=True):
        damage(Game.objects.filter(pk=game_id))
    capsys.readouterr()
    with pytest.raises(CommandError, match="6 of 8"):
        call_command("audit")
    faults = dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines())
    assert faults.keys() == set(games)
    assert all(words in faults[game_id] for game_id, words in zip(games, DAMAGE, strict=True)), faults
    assert call_command("audit", *sound).startswith("Games checked: 2.")
