"""Bringing a game of the in-process database, quickly, to where it counts for ratings."""

from msgspec.structs import replace

from games.models import Game
from games.services.gameplay import play
from rules.engine import legal_orders
from rules.notation.scripts import read_script
from rules.notation.writing import write_order


def play_empty_turns(game_id):
    """Each player ends one turn and does nothing else, after a quick set-up."""
    while (game := Game.find(game_id)).turn <= len(game.seating):
        script = read_script("end" if game.turn else write_order(legal_orders(game.position)[0]), 1)
        play.submit(game_id=game_id, player=game.waiting_account, version=game.version, script=script, source="api")


def construct_cubes(game_id, count):
    """Make the game look as if red had constructed just so many, and nobody else any."""
    game = Game.objects.get(pk=game_id)
    left = game.options.map.cubes - 1
    red, *others = game.position.players
    players = [replace(red, cubes_left=left - count), *(replace(each, cubes_left=left) for each in others)]
    Game.objects.filter(pk=game_id).update(position=replace(game.position, players=players))
