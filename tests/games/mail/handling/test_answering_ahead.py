"""Set-up answered ahead, by mail."""

import pytest

from games.models import Game, Mail, Seat
from rules.early_answers import EarlyAnswers
from tests.games.mail.post import NOT_PLAYED, fresh, headline, reply, text
from tests.support.games import play_on, start_game

EVERYTHING = "Keep them. Home b2, or else {others}.\nA north, B east, C south"


def started(post, *players, **terms):
    """A new game, and each player's first mail of it."""
    game_id = start_game(*players, **terms)
    mails = post.collect()
    assert sorted(mail["To"] for mail in mails) == sorted(player.email for player in players)
    return game_id, *(next(mail for mail in mails if mail["To"] == player.email) for player in players)


def seen(player, game_id, color):
    return next(each for each in player.game(game_id)["position"]["players"] if each["color"] == color)


def early(player, game_id):
    return player.ok("GET", f"/games/{game_id}/seats/me/early-answers")


def play(player, game_id, orders):
    body = {"version": player.game(game_id)["version"], "orders": orders}
    return player.ok("POST", f"/games/{game_id}/submissions", body)


def rounds_of_set_up(post, players, words):
    """In a round, everyone answers the latest mail that asks something of them, the first seat last."""
    game_id = start_game(*players)
    mails, rounds = post.collect(), 0
    while Game.objects.get(pk=game_id).turn == 0:
        rounds += 1
        latest = {mail["To"]: mail for mail in mails}
        replies = [(mail, words(game_id, mail)) for _, mail in sorted(latest.items(), reverse=True)]
        mails = [answer for mail, said in replies if said for answer in post.send(reply(mail, said))]
        assert rounds < 20
    return rounds


@pytest.mark.parametrize(("count", "one_by_one"), [(3, 8), (4, 11)])
def test_set_up_takes_one_round_when_everyone_answers_their_first_mail(post, ann, bob, cat, dan, count, one_by_one):
    players = [ann, bob, cat, dan][:count]

    def only_what_is_asked(game_id, mail):
        player = next(each for each in players if each.email == mail["To"])
        game, legal = player.game(game_id), player.ok("GET", f"/games/{game_id}/legal")
        if legal["player"] != game["you"]:
            return ""
        return "A north, B east, C south" if game["waiting"]["decision"] == "place" else legal["orders"][0]

    assert rounds_of_set_up(post, players, only_what_is_asked) == one_by_one
    everything = EVERYTHING.format(others="h2, e8" if count == 3 else "h2, b8, h8")
    assert rounds_of_set_up(post, players, lambda *_: everything) == 1


def test_a_first_turn_mail_tells_the_turn_before_it_though_set_up_does_not_fit(post, ann, bob, cat):
    players = {"red": ann, "blue": bob, "green": cat}
    rounds_of_set_up(post, [*players.values()], lambda *_: EVERYTHING.format(others="h2, e8"))
    game = Game.objects.get()
    first = players[game.waiting_color]
    for order in ("research", "research", "end"):
        play(first, game.pk, order)
    told = " ".join(text(post.latest(players[Game.objects.get().waiting_color].email)).replace("|", "").split())
    assert "researched to 3 and ended the turn with 1 action unused." in told
    assert "rolled a fleet" not in told


def test_the_coachs_numbers_finish_set_up_in_two_rounds_at_most(post, ann, bob, cat):
    assert rounds_of_set_up(post, [ann, bob, cat], lambda _, mail: "1" * ("[1]" in text(mail))) <= 2


def test_everyone_is_shown_their_fleet_and_invited(post, ann, bob, cat):
    cat.ok("PATCH", "/me", {"coach": False})
    game_id, *mails = started(post, ann, bob, cat)
    assert [headline(mail) for mail in mails] == [
        "It is your move",
        *["The game has begun, and you can answer ahead"] * 2,
    ]
    for color, mail in zip(("red", "blue", "green"), mails, strict=True):
        assert all(f"{ship['id']} is a {ship['number']}" in text(mail) for ship in seen(ann, game_id, color)["ships"])
        assert "home b2, h2, e8" in text(mail)
    assert ["[1]" in text(mail) for mail in mails] == [True, True, False]


def test_whoever_starts_the_game_by_accepting_gets_one_mail(post, ann, bob):
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["bob"]})
    mails = post.send(reply(post.latest(bob.email), "accept"))
    [to_bob] = [mail for mail in mails if mail["To"] == bob.email]
    assert "Your fleet: A is" in text(to_bob)


def test_a_player_among_bots_gets_only_their_turn_mail(post, ann):
    for _ in range(3):
        start_game(ann, bots=["cadet", "cadet"], quick=True)
    assert {headline(mail) for mail in post.collect()} <= {"It is your move"}
    assert Mail.objects.filter(kind="game_started", status="dropped").exists()


def test_a_reply_to_the_first_mail_counts_after_others_have_moved(post, ann, bob, cat):
    game_id, _, to_bob, to_cat = started(post, ann, bob, cat)
    play(ann, game_id, "keep")
    assert (
        headline(post.ask(to_cat, "I'll keep them, and I'd like e8"))
        == "Your answers are kept until they are asked for"
    )
    post.send(reply(to_bob, "keep"))
    assert ann.game(game_id)["waiting"]["decision"] == "home"


def test_answers_can_be_changed_added_to_and_withdrawn(post, ann, bob, cat):
    game_id, _, _, to_cat = started(post, ann, bob, cat)
    post.ask(to_cat, "keep\nhome e8, b2\nA on e7, B on d8")
    answer = post.ask(to_cat, "home h2 or e8\nC on d8")
    assert "Fleet: keep it. Home: h2, or else e8. At e8: A on e7, C on d8; for B you will be asked." in text(answer)
    assert headline(post.ask(answer, "Please withdraw my answers")) == "Your early answers are withdrawn"
    play(ann, game_id, "keep")
    play(bob, game_id, "keep")
    assert ann.game(game_id)["waiting"]["player"] == "green"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("keep; home e5", "is not a starting planet; choose b2, h2 or e8"),
        ("home b2; place A e4", "A cannot start on e4; ships start directly above, below, left or right of b2"),
        ("place A b1; place B b1", "A on b1 and B on b1 cannot both be"),
        ("keep; reroll", "either kept or re-rolled"),
        ("place D b1", "no ship D"),
    ],
)
def test_answers_that_could_never_be_played_are_refused_at_once(post, ann, bob, cat, words, cause):
    game_id, _, to_bob, _ = started(post, ann, bob, cat)
    assert cause in text(post.ask(to_bob, words))
    assert Seat.objects.get(game=game_id, number=1).early_answers == EarlyAnswers()


def test_unclear_words_are_asked_about_and_the_yes_counts_after_others_have_moved(post, ann, bob, cat):
    game_id, _, _, to_cat = started(post, ann, bob, cat)
    question = post.ask(to_cat, "keep, home e8. Or maybe not, hmm")
    assert "Home: e8" in text(question)
    assert "in place of a timeout" not in text(question)
    assert early(cat, game_id)["fleet"] is None
    play(ann, game_id, "keep")
    post.ask(question, "yes")
    assert (early(cat, game_id)["fleet"], early(cat, game_id)["homes"]) == ("keep", ["e8"])


def test_a_preview_and_a_mail_with_no_reply_address_keep_nothing(post, ann, bob, cat):
    game_id, _, to_bob, _ = started(post, ann, bob, cat)
    assert "Home: h2" in text(post.ask(to_bob, "preview\nhome h2"))
    post.send(fresh(bob.email, "keep", subject=to_bob["Subject"]))
    assert (early(bob, game_id)["fleet"], early(bob, game_id)["homes"]) == (None, [])


def test_table_talk_goes_with_early_answers(post, ann, bob, cat):
    game_id, _, to_bob, _ = started(post, ann, bob, cat)
    post.ask(to_bob, "keep\nsay Good luck!")
    assert [each["text"] for each in ann.ok("GET", f"/games/{game_id}/messages")["results"]] == ["Good luck!"]


def test_a_taken_home_with_no_further_choice_is_an_ordinary_wait_that_says_why(post, ann, bob, cat):
    game_id, *mails = started(post, ann, bob, cat)
    for mail in reversed(mails):
        sent = post.send(reply(mail, "keep, home b2, A on b1, B on a2, C on c2"))
    game = ann.game(game_id)
    assert game["waiting"]["decision"] == "home"
    player = {"red": ann, "blue": bob, "green": cat}[game["waiting"]["player"]]
    [turn] = [mail for mail in sent if mail["To"] == player.email]
    assert "You chose b2 for your home, but it is taken, and you named no further choice." in text(turn)
    [turn] = [mail for mail in post.send(reply(turn, "h2")) if mail["To"] == player.email]
    assert "Your places were for a home on b2, and yours is h2, so they are not played." in text(turn)
    assert ann.game(game_id)["waiting"]["player"] == game["waiting"]["player"]
    assert [ship["at"] for ship in seen(ann, game_id, game["waiting"]["player"])["ships"]] == [None] * 3


def test_places_are_not_played_for_a_fleet_that_their_author_has_not_seen(post, ann, bob, cat):
    game_id, _, to_bob, _ = started(post, ann, bob, cat)
    before = seen(bob, game_id, "blue")["ships"]
    post.ask(to_bob, "reroll; home h2; A north, B east, C south")
    play(ann, game_id, "keep")
    assert seen(bob, game_id, "blue")["ships"] != before
    rerolled = post.latest(bob.email)
    assert headline(rerolled) == "Your fleet is re-rolled, and you can answer ahead"
    assert "Your places were for a fleet of" in text(rerolled)
    assert "re-rolled after you saw it" in text(post.ask(to_bob, "A on h1"))
    assert early(bob, game_id)["places"] == []
    post.ask(rerolled, "A on h1")
    assert early(bob, game_id)["places"] == [{"ship": "A", "at": "h1"}]


def test_an_answer_to_what_is_settled_is_told_so_and_the_rest_counts(post, ann, bob, cat):
    game_id, to_ann, _, _ = started(post, ann, bob, cat)
    play(ann, game_id, "keep")
    assert "Your fleet has already been kept" in text(post.ask(to_ann, "reroll, home e8"))
    assert early(ann, game_id)["homes"] == ["e8"]


def test_a_reply_to_the_first_mail_plays_nothing_once_set_up_is_over(post, ann, bob):
    game_id, to_ann, _ = started(post, ann, bob)
    version = play_on(game_id, ann, bob, until=lambda game: game["turn"])["version"]
    assert headline(post.ask(to_ann, "keep; home b2; end")) == NOT_PLAYED
    assert ann.game(game_id)["version"] == version
