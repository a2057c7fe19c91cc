"""Leaving a question open in every way that mail can, and answering them all."""

from tests.games.mail.post import headline, text
from tests.running.replies import answer_to, kept, reply_to, turn_mail
from tests.support.clients import Client
from tests.support.games import play_on, start_game
from tests.support.servers import eventually

GUESS = "research\nzzyzx\nend"
SIGNATURE = "Eve\nAcme Widgets Limited"
# Each has a game of its own: the replies to its turn mail before the server stops, and those after.
IN_A_TURN = {
    "guess, yes": ([GUESS], ["yes"]),
    "guess, no": ([GUESS], ["no", "yes"]),
    "guess, say": ([GUESS], ["say"]),
    "guess, asked twice": ([GUESS, "Hmm"], ["yes"]),
    "guess, withdrawn": ([GUESS, "no"], ["yes"]),
    "readings, a number": (["reconfigure"], ["2"]),
    "readings, yes and a number": (["reconfigure"], ["yes", "3"]),
    "guess, its other reading": (["reconfigure A\nqwyjibo"], ["2"]),
    "no order, a number": (["attack"], ["1"]),
    "played in part": (["research and end zzyzx"], ["yes"]),
    "with talk": ([f"{GUESS}\nsay Good luck!"], ["yes"]),
    "with a command": ([f"{GUESS}\ngive 2 days"], ["yes"]),
    "with a signature": ([f"reconfigure A\n\n{SIGNATURE}"], [f"yes\n\n{SIGNATURE}", f"end\n\n{SIGNATURE}"]),
    "resign, yes": (["resign"], ["yes"]),
    "resign, no": (["resign"], ["no", "yes"]),
    "resign, again": (["resign"], ["resign"]),
    "command with talk": (["pause 2 days\nzzyzx\nsay Back on Monday"], ["yes"]),
}
# The same, from a mail with no reply address.
WITH_NO_TOKEN = {
    "no token, orders": ("research\nend", ["yes"]),
    "no token, standing": ("standing dangerous never", ["yes"]),
    "no token, no": ("resign", ["no"]),
}
OWN_FIELDS = ("name", "time_zone", "reminders", "mail")
GAME_FIELDS = ("version", "status", "position", "map", "clock", "on_timeout", "quick")
SEAT_FIELDS = ("name", "bot", "status", "wants_pause", "standing_orders")


def fresh(address, subject="Hello"):
    return {"To": address, "Reply-To": "quantum@localhost", "Subject": subject, "Message-ID": "<new@example.org>"}


def at_a_turn(site, eve, fay, **terms):
    """A game that has just come to eve's first turn. Gives its id, and her turn mail."""

    def is_her_turn(game):
        return (game["waiting"]["player"], game["waiting"]["decision"]) == ("red", "action")

    game_id = play_on(start_game(eve, fay, **terms), eve, fay, until=is_her_turn)["id"]
    mail = eventually(lambda: turn_mail(site.mail_to(eve.email), game_id), "a turn mail")
    return game_id, answer_to(site, mail, "board")


def ask(site):
    eve, fay, gus = players = [site.add_player(name) for name in ("eve", "fay", "gus")]
    questions = {}

    def leave_open(name, mail, before, after, game_id=None, reader="eve"):
        for words in before:
            asking, mail = mail, answer_to(site, mail, words)
        mail = asking if before[-1] == "no" else mail
        questions[name] = {"mail": kept(mail), "said": text(mail), "replies": after, "game": game_id, "reader": reader}

    for name, (before, after) in IN_A_TURN.items():
        game_id, mail = at_a_turn(site, eve, fay)
        leave_open(name, mail, before, after, game_id)
    for name, (words, after) in WITH_NO_TOKEN.items():
        game_id, _ = at_a_turn(site, eve, fay)
        leave_open(name, fresh(eve.email, f"[{game_id}]"), [words], after, game_id)
    leave_open("no token, a setting", fresh(gus.email), ["timezone new york"], ["yes"], reader="gus")
    leave_open("no token, a game", fresh(gus.email), ["new game with fay, clock 3/1/7, quick"], ["yes"], reader="gus")
    league = 'new league "Spring League" with fay and eve, I play, twice, 2 cubes'
    leave_open("no token, a league", fresh(gus.email), [league], ["yes"], reader="gus")

    game_id = fay.ok("POST", "/games", {"map": "beta-sector", "invite": ["gus", "hal@example.org"]})["id"]
    invitation = eventually(lambda: [each for each in site.mail_to(gus.email) if game_id in each["Subject"]])[0]
    leave_open("declining", invitation, ["leave\nzzyzx\nsay Too fast for me"], ["yes"], game_id, "fay")
    leave_open("a newcomer", fresh("hal@example.org"), ["accept as hal"], ["yes"], game_id, "fay")

    game_id = start_game(eve, fay)
    mail = eventually(lambda: turn_mail(site.mail_to(eve.email), game_id), "a turn mail")
    leave_open("set-up", mail, ["keep zzyzx\nhome b2"], ["yes"], game_id)

    game_id, mail = at_a_turn(site, eve, fay)
    reply_to(kept(mail) | {"To": "eve@example.net"}, "end", site.smtp_port)
    warning = eventually(lambda: [each for each in site.mail_to(eve.email) if "not yours" in headline(each)])[0]
    questions["unknown address"] = {"mail": kept(warning), "replies": ["yes"], "game": game_id, "reader": "eve"}
    questions["the address, once allowed"] = questions["unknown address"] | {
        "mail": kept(mail) | {"To": "eve@example.net"},
        "replies": ["end"],
    }

    games = {}
    games["unsent"], unsent = at_a_turn(site, eve, fay)
    for name, seconds in (("deadline", 25), ("timed out", 5)):
        clock = dict.fromkeys(("start", "increment", "cap"), seconds)
        games[name], mail = at_a_turn(site, eve if name == "deadline" else gus, fay, clock=clock, on_timeout="forfeit")
        if name == "deadline":
            answer_to(site, mail, GUESS)
    tokens = {player.name: player.token for player in players}
    return {"tokens": tokens, "questions": questions, "games": games, "unsent": kept(unsent)}


def clients(site, asked):
    return {name: Client(site.url, token, name, f"{name}@example.org") for name, token in asked["tokens"].items()}


def leave_mail_unsent(site, asked):
    """The server's hourly limit is used up. Gives the events and logs that the players have seen."""
    players = clients(site, asked)
    reply_to(asked["unsent"], GUESS, site.smtp_port)
    eventually(lambda: players["gus"].game(asked["games"]["timed out"])["winner"], "the timeout")
    return told(players, asked)


def told(players, asked):
    game_ids = {asked["games"]["timed out"], asked["questions"]["played in part"]["game"]}
    paths = [f"/games/{game_id}/{log}" for game_id in sorted(game_ids) for log in ("incidents", "submissions")]
    return {
        "events": players["gus"].ok("GET", "/events?limit=200")["results"],
        "logs": {path: players["fay"].ok("GET", path)["results"] for path in paths},
    }


def answer_all(site, asked):
    """Gives the headlines of the answers to each question's replies, and how things then stand."""
    players, effects = clients(site, asked), {}
    for name, question in asked["questions"].items():
        mail, headlines = question["mail"], []
        for words in question["replies"]:
            answer = answer_to(site, mail, words)
            headlines.append(headline(answer))
            mail = answer if headline(answer).startswith("Your orders were played") else mail
        effects[name] = {"headlines": headlines, **state_of(players[question["reader"]], question["game"])}
    return effects


def state_of(player, game_id):
    me, games = player.ok("GET", "/me"), player.ok("GET", "/games")["results"]
    game = player.game(game_id) if game_id else max(games, key=lambda each: each["created_at"])
    return {
        "me": {field: me[field] for field in OWN_FIELDS},
        "game": {field: game[field] for field in GAME_FIELDS},
        "seats": [{field: seat.get(field) for field in SEAT_FIELDS} for seat in game["seats"]],
        "talk": [each["text"] for each in player.ok("GET", f"/games/{game['id']}/messages")["results"]],
        "incidents": [each["story"] for each in player.ok("GET", f"/games/{game['id']}/incidents")["results"]],
    }
