"""Save a rated ladder and a league in mid-season.

    DJANGO_SETTINGS_MODULE=tests.settings python -m tests.stored.make_competitions NAME [FOLDER_OF_PROGRAMS]

It uses only the commands and the API, so it runs against any release's `quantum`.
"""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.competitions import game_between, names_in, start_competition
from tests.support.games import play_on
from tests.support.servers import eventually
from tests.support.site import PROGRAMS, Site


def use(site):
    players = {name: site.add_player(name) for name in ("ann", "bob", "cat", "dan", "eve")}
    ann, bob, cat, dan, eve = players.values()
    for player in players.values():
        # An older release's answers need not fit today's schema.
        player.event_hooks["response"].clear()
    ladder = start_competition(ann, [bob, cat, dan, eve, ann], format="ladder", rated=True, quick=True)

    def challenge(challenger, defender):
        game = challenger.ok("POST", f"/competitions/{ladder}/challenges", {"player": defender.name})
        play_on(game["id"], *map(players.get, names_in(game)), until=lambda game: game["turn"] > 2)
        return game["id"]

    def lose(competition, loser, game_id):
        loser.ok("POST", f"/games/{game_id}/resignation")
        matches = f"/competitions/{competition}/matches?status=played"
        eventually(lambda: any(each["game"] == game_id for each in ann.ok("GET", matches)["results"]), "the result")
        return game_id

    games = {
        "eve beat cat": lose(ladder, cat, challenge(eve, cat)),
        "dan beat ann": lose(ladder, ann, challenge(ann, dan)),
    }
    games |= {"dan v bob": challenge(dan, bob), "ann v cat": challenge(ann, cat)}
    eve.ok("POST", "/me/vacation", {"seconds": 600})
    league = start_competition(ann, [bob, cat, dan, eve])
    lose(league, cat, game_between(ann, league, "bob", "cat"))
    cup = start_competition(ann, [bob, cat, dan], format="knockout")
    return {
        "tokens": {name: player.token for name, player in players.items()},
        "games": games,
        "competitions": {
            name: ann.ok("GET", f"/competitions/{pk}")
            for name, pk in (("ladder", ladder), ("league", league), ("knockout", cup))
        },
        "leaderboard": ann.ok("GET", "/leaderboard")["results"],
    }


def main(name, programs=PROGRAMS):
    stem = Path(__file__).with_name(name)
    with TemporaryDirectory() as folder:
        site = Site(Path(folder), Path(programs))
        try:
            server = site.serve()
            contents = use(site)
            server.terminate()
            server.wait(60)
            site.quantum("backup", f"{stem}-backup.zip")
        finally:
            site.close()
    Path(f"{stem}-backup.zip").chmod(0o644)
    Path(f"{stem}.json").write_text(json.dumps({"stopped_at": datetime.now(UTC).isoformat(), **contents}) + "\n")


main(*sys.argv[1:])
