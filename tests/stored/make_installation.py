"""Save an installation in mid-use.

    DJANGO_SETTINGS_MODULE=tests.settings python -m tests.stored.make_installation NAME [FOLDER_OF_PROGRAMS]

It writes the data folder, a backup, and what the players then held: tokens, reply addresses and the API's answers.
It uses only the commands, the API and SMTP, so it runs against any release's `quantum`.
Once the files are written it answers the open questions, to note what that release did with each answer.
"""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import django

from tests.running.replies import answer_to, kept, turn_mail
from tests.support.games import play_on, start_game
from tests.support.servers import eventually
from tests.support.site import PROGRAMS, Site


def latest_turn_mail(site, players, game_id):
    game = players["ann"].game(game_id)
    name = next(seat["name"] for seat in game["seats"] if seat["color"] == game["waiting"]["player"])
    return eventually(lambda: turn_mail(site.mail_to(players[name].email), game_id), "the turn mail")


def use(site):
    players = {name: site.add_player(name) for name in ("ann", "bob", "cat")}
    ann, bob, cat = players.values()
    clock = {"start": 5 * 86400, "increment": 2 * 86400, "cap": 9 * 86400}
    options = {"clock": clock, "on_timeout": "claim", "public": True, "rated": True, "quick": True, "cubes": 2}
    games = {name: start_game(ann, bob) for name in ("waiting", "asked", "asked again")}
    games["confirmed"] = start_game(ann, bob, cat)
    games["won"] = play_on(start_game(ann, bob, **options), ann, bob)["id"]
    games["open"] = bob.ok("POST", "/games", {"map": "gamma-sector", "invite": ["ann", "dan@example.org"]})["id"]
    games["maker replaced"] = start_game(cat, ann, bob)
    cat.ok("POST", f"/games/{games['maker replaced']}/resignation")
    ann.ok("POST", f"/games/{games['maker replaced']}/invitations", {"bot": "cadet"})
    eventually(lambda: ann.game(games["maker replaced"])["waiting"]["player"] != "red", "the bot's move")

    mails = {"waiting": latest_turn_mail(site, players, games["waiting"])}
    for name in ("asked", "asked again", "confirmed"):
        mails[name] = answer_to(site, latest_turn_mail(site, players, games[name]), "resign")
    mails["asked first"], mails["asked again"] = mails["asked again"], answer_to(site, mails["asked again"], "Hmm")
    answer_to(site, mails["confirmed"], "confirm")
    fresh = {"To": cat.email, "Reply-To": "quantum@localhost", "Subject": "Hello", "Message-ID": "<new@example.org>"}
    mails["new"] = answer_to(site, fresh, "new alpha-sector with bob, quick")
    mails["invited"] = eventually(lambda: site.mail_to("dan@example.org"), "the invitation")[-1]
    return {
        "tokens": {name: player.token for name, player in players.items()},
        "games": {name: ann.game(game_id) for name, game_id in games.items()},
        "records": {name: ann.ok("GET", f"/games/{games[name]}/record") for name in ("won", "maker replaced")},
        "mails": {name: kept(mail) for name, mail in mails.items()},
    }


def stop(server):
    server.terminate()
    server.wait(60)


def main(name, programs=PROGRAMS):
    django.setup()
    from tests.stored import questions

    stem = Path(__file__).with_name(name)
    with TemporaryDirectory() as folder:
        site = Site(Path(folder), Path(programs))
        try:
            server = site.serve()
            contents = use(site)
            asked = questions.ask(site)
            stop(server)
            site.environment["QUANTUM_MAIL_PER_HOUR"] = "1"
            server = site.serve()
            asked |= questions.leave_mail_unsent(site, asked)
            stop(server)
            stopped_at = datetime.now(UTC).isoformat()
            site.quantum("backup", f"{stem}-backup.zip")
            with ZipFile(f"{stem}-folder.zip", "x", ZIP_DEFLATED) as archive:
                for file in filter(Path.is_file, Path(folder, "data").iterdir()):
                    archive.write(file, file.name)
            del site.environment["QUANTUM_MAIL_PER_HOUR"]
            site.serve()
            asked["effects"] = questions.answer_all(site, asked)
        finally:
            site.close()
    Path(f"{stem}-backup.zip").chmod(0o644)
    Path(f"{stem}.json").write_text(json.dumps({"stopped_at": stopped_at, **contents, "asked": asked}) + "\n")


main(*sys.argv[1:])
