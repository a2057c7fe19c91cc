"""Playing a game by mail against a real server process. `smtp` is wherever the players' mail arrives."""

from tests.games.mail.post import MAILBOX, fresh, headline, reply, text
from tests.support.games import sensible_orders
from tests.support.servers import eventually

FRIEND = "friend@example.org"


def exchange(smtp, deliver, message):
    deliver(message)
    sent = message["Message-ID"]
    return eventually(
        lambda: next((mail for _, mail in smtp.received if mail["In-Reply-To"] == sent), None), "an answer"
    )


def play_to_the_end(site, smtp, deliver, terms):
    """Only mail moves the game. The API is read for the position, from which a bot picks the orders."""
    ann = site.add_player("ann")
    mailbox = site.environment.get("QUANTUM_MAIL_ADDRESS", MAILBOX)
    question = exchange(smtp, deliver, fresh(ann.email, f"new alpha-sector with {FRIEND}, {terms}", mailbox))
    exchange(smtp, deliver, reply(question, "confirm"))
    (invitation,) = eventually(lambda: smtp.mail_to(FRIEND), "the invitation")
    exchange(smtp, deliver, reply(invitation, "Sounds fun!\naccept as Robin"))
    game_id, answer, read = ann.ok("GET", "/games")["results"][0]["id"], None, {ann.email: 0, FRIEND: 0}
    while (game := ann.game(game_id))["waiting"]:
        player = ann.email if game["waiting"]["player"] == "red" else FRIEND
        if answer is None or answer["To"] != player:
            eventually(lambda: len(turn_mails(smtp, player)) > read[player], "a turn mail")  # noqa: B023
            answer, read[player] = turn_mails(smtp, player)[-1], read[player] + 1
        answer = exchange(smtp, deliver, reply(answer, f"Hi,\n\n{sensible_orders(game)}\n\nSent from my phone"))
        # The last receipt rides in the mail with the result.
        assert ("were played" if ann.game(game_id)["waiting"] else "won") in headline(answer), text(answer)
    assert (game["ending"], [seat["name"] for seat in game["seats"]]) == ("cubes", ["ann", "Robin"])
    for player in read:
        eventually(lambda: any("won" in headline(mail) for mail in smtp.mail_to(player)), "the result")  # noqa: B023
    assert "Traceback" not in site.log()
    return ann


def turn_mails(smtp, address):
    """The first rides under the welcome, if whoever accepts is also the first to move."""
    moves = [mail for mail in smtp.mail_to(address) if "It is your move" in text(mail)]
    return [mail for mail in moves if headline(mail) in ("It is your move", "You have your seat")]
