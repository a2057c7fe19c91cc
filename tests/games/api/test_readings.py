"""Model-written orders in a player's own words, wherever the API takes them."""

import pytest
from django.db import connection

from games.models import Game, Submission
from games.services.gameplay import typed_orders
from tests.games.mail.post import Post, headline
from tests.rules.support import written
from tests.support.games import start_game
from tests.support.staging import red_to_act

FLEETS = {"red": {"ships": "A3@c4 B4@b1 C6@a2"}, "blue": {"ships": "A4@d4 B5@h7"}}
POSITION = written(**FLEETS)
NAMES = {"red": "ann", "blue": "bob"}
EITHER_ROLL = ["reconfigure C", "reconfigure C free"]

EXACT = {
    "research\nend": "research\nend",
    "Research and end my turn. Thanks, Bob": "research\nend",
    "Hi Bob,\n\nMove the frigate to c1, then I'm done.\n\nCheers,\nAnn": "move B c1\nend",
    "research\nend\n\nSent from my iPhone": "research\nend",
    "Move B to c1 instead of a1": "move B c1",
}
ASKED = {
    "reroll my scout": EITHER_ROLL,
    "research; mvoe B c1": ["research\nmove B c1"],
    "Move B to c1. Typo, a1.": ["move B a1"],
    "Research and then frobnicate and end my turn": ["research\nend"],
    "move my frigate": [],
}
NO_ORDERS = ["Am I done", "Shall I attack d4 with A", "That was cruel, Bob", "yes"]
ILLEGAL = {"move B i9": "out_of_range", "Send the frigate to i9": "out_of_range", "build on e5": "wrong_sum"}


@pytest.fixture
def game(ann, bob):
    return red_to_act(ann, bob, **FLEETS)


def read(client, text, position=POSITION):
    return client.ok("POST", "/readings", {"position": position, "text": text, "names": NAMES})


def orders_since(version):
    later = Submission.objects.filter(number__gt=version).order_by("number")
    return [step.order for each in later for step in each.steps if not step.automatic]


def refusal(player, game_id, orders):
    """The 422, which must leave the game as it was."""
    version = player.game(game_id)["version"]
    response = player.submit(game_id, orders)
    assert (response.status_code, player.game(game_id)["version"]) == (422, version), response.text
    return response.json()


def test_exact_words_have_one_reading_and_no_question(anyone):
    for text, orders in EXACT.items():
        answer = read(anyone, text)
        assert (answer["exact"], answer["readings"], answer["question"]) == (True, [orders], None), text


def test_other_orders_are_asked_about_with_each_reading_in_english(anyone):
    for text, readings in ASKED.items():
        answer = read(anyone, text)
        assert (answer["exact"], answer["readings"], len(answer["in_words"])) == (False, readings, len(readings)), text
        assert "?" in answer["question"]
        assert all(each in answer["question"] for each in answer["in_words"] + answer["doubts"])
    assert read(anyone, "move my frigate")["question"] == "Move frigate B where?"
    assert read(anyone, "Research and then frobnicate and end my turn")["unread"] == ["frobnicate"]


@pytest.mark.parametrize("text", [*NO_ORDERS, "", "resign"])
def test_words_that_give_no_order_have_no_reading(anyone, text):
    answer = read(anyone, text)
    assert (answer["exact"], answer["readings"], answer["question"]) == (False, [], None)


def test_orders_that_the_rules_refuse_are_not_exact_and_have_the_cause(anyone):
    for text, code in ILLEGAL.items():
        answer = read(anyone, text)
        assert (answer["exact"], answer["readings"], answer["error"]["code"]) == (False, [], code), text


def test_set_up_can_be_answered_ahead_but_a_turn_cannot(anyone, ann, bob):
    position = ann.game(start_game(ann, bob))["position"]
    home = anyone.ok("POST", "/analysis", {"position": position, "orders": "keep; keep"})["legal"][0]
    assert read(anyone, home, position)["readings"] == [home]
    assert read(anyone, "end", position)["error"]["code"] == "wrong_decision"


def test_a_reading_plays_nothing_even_for_the_player_whose_turn_it_is(ann, game):
    before = ann.game(game)
    assert read(ann, "research and end my turn", before["position"])["exact"]
    assert (ann.game(game)["version"], ann.game(game)["position"]) == (before["version"], before["position"])


@pytest.mark.parametrize("text", [*EXACT, *ASKED, *NO_ORDERS, *ILLEGAL, "reconfigure C"])
def test_a_reading_is_what_a_mailed_reply_gets(smtp, settings, anyone, ann, game, text):
    settings.EMAIL_URL = smtp.url
    post, before = Post(smtp), ann.game(game)
    answer = read(anyone, text, before["position"])
    mailed = post.ask(post.latest(ann.email), text)
    assert orders_since(before["version"]) == (answer["readings"][0].splitlines() if answer["exact"] else [])
    assert headline(mailed).endswith("?") == bool(answer["question"])


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ({"position": POSITION}, "invalid_request", "text"),
        ({"text": "end"}, "invalid_request", "position"),
        ({"position": POSITION, "text": ["end"]}, "invalid_request", "text"),
        ({"position": POSITION, "text": "x" * 20_001}, "invalid_request", "20"),
        ({"position": POSITION, "text": "end", "names": {"pink": "ann"}}, "invalid_request", "pink"),
        ({"position": POSITION, "text": "end", "orders": "end"}, "invalid_request", "orders"),
        ({"position": written(red={"ships": "A3@c4 B4@c4"}), "text": "end"}, "invalid_position", "c4"),
    ],
)
def test_a_bad_request_is_told_its_fault(anyone, body, code, words):
    response = anyone.post("/readings", json=body)
    assert (response.status_code, response.json()["code"]) == (422, code)
    assert words in response.json()["detail"]


def test_a_text_that_is_too_long_to_read_says_so(anyone, ann, game):
    text = "then move the frigate about a bit\n" * 150
    answer = read(anyone, text)
    assert (answer["exact"], answer["readings"]) == (False, [])
    assert "too long" in answer["doubts"][0]
    assert "too long" in refusal(ann, game, text)["detail"]


def test_readings_count_as_analysed_orders(anyone, settings, clock):
    settings.QUANTUM_RATE_FACTOR = 0.001
    assert not read(anyone, "end\n" * 200)["question"]
    response = anyone.post("/readings", json={"position": POSITION, "text": "end"})
    assert (response.status_code, "Retry-After" in response.headers) == (429, True)
    assert "analysed orders" in response.json()["detail"]


def test_the_time_spent_reading_counts_against_its_caller(anyone, monkeypatch, clock):
    times = iter([0, 21])
    monkeypatch.setattr("games.api.framework.rate_limits.time.thread_time", lambda: next(times))
    read(anyone, "Research, please")
    assert anyone.refused("POST", "/readings", {"position": POSITION, "text": "end"}) == (429, "rate_limited")


@pytest.mark.parametrize(("text", "orders"), EXACT.items())
def test_exact_words_are_previewed_and_played(ann, game, text, orders):
    assert ann.ok("POST", f"/games/{game}/previews", {"orders": text})["played"] == orders.splitlines()
    assert ann.play(game, text)["played"] == orders.splitlines()


@pytest.mark.parametrize(
    "text", [*ASKED, *NO_ORDERS, "Well done!", "resign", "research; say Good luck", "preview research"]
)
def test_nothing_else_is_played_even_in_part(ann, game, text):
    problem = refusal(ann, game, text)
    assert problem["played"] == []
    assert text not in ASKED or problem.get("readings", []) == ASKED[text]


def test_ambiguity_has_its_own_code_and_a_reading_can_be_sent_back(ann, game):
    problem = refusal(ann, game, "reroll my scout")
    assert (problem["code"], problem["readings"]) == ("ambiguous_orders", EITHER_ROLL)
    assert problem["error"]["readings"] == EITHER_ROLL
    assert ann.ok("POST", f"/games/{game}/previews", {"orders": "reroll my scout"})["error"] == problem["error"]
    assert ann.play(game, problem["readings"][1])["played"] == ["reconfigure C free"]


@pytest.mark.parametrize(
    ("text", "code", "blamed"),
    [
        ("Research and then frobnicate and end my turn", "unknown_word", '"frobnicate"'),
        ("Please frobnicate", "unknown_word", '"frobnicate"'),
        ("research; mvoe B c1", "unknown_word", '"mvoe" is not an order; did you mean move?'),
        ("modify A 7", "malformed_order", '"7"'),
        ("if won advance", "malformed_condition", "colon"),
        ("move my frigate", "ambiguous_orders", "Move frigate B where?"),
        ("attack d4 with b1", "out_of_range", "B's range is 4"),
        ("attack with my frigate", "nothing_fits", "attack with my frigate"),
        ("resign", "unknown_word", "Only orders"),
    ],
)
def test_a_refusal_blames_the_right_word(ann, game, text, code, blamed):
    problem = refusal(ann, game, text)
    assert (problem["code"], blamed in problem["detail"]) == (code, True), problem["detail"]


def test_the_notation_is_taken_as_it_stands_and_given_back_as_it_was_typed(ann, game):
    problem = refusal(ann, game, "Research.; MOVE b to i9")
    assert (problem["code"], problem["error"]["order"]) == ("out_of_range", "MOVE b to i9")
    assert refusal(ann, game, "research; mvoe B c1; end")["not_played"] == ["research", "mvoe B c1", "end"]
    assert ann.play(game, "Reconfigure ship C")["played"] == ["reconfigure C"]


@pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "one"}], ids=["plain", "with a key"])
def test_words_are_read_before_any_transaction(ann, game, monkeypatch, headers):
    in_a_transaction, unwatched = [], typed_orders.read

    def watched(text, scene):
        in_a_transaction.append(connection.in_atomic_block)
        return unwatched(text, scene)

    monkeypatch.setattr(typed_orders, "read", watched)
    assert ann.submit(game, "Research and end my turn", headers=headers).status_code == 201
    assert in_a_transaction == [False]


def test_a_repeat_of_own_words_gets_the_first_answer(ann, game):
    body = {"version": ann.game(game)["version"], "orders": "Research, please"}
    first, again = (ann.post(f"/games/{game}/submissions", json=body, headers={"Idempotency-Key": "one"}) for _ in "12")
    assert (again.status_code, again.json(), again.headers["Idempotent-Replayed"]) == (201, first.json(), "true")
    assert orders_since(body["version"]) == ["research"]


def test_words_are_not_played_in_a_game_that_moved_on_while_they_were_read(ann, game, monkeypatch):
    version, unwatched = ann.game(game)["version"], typed_orders.read

    def overtaken(text, scene):
        Game.objects.filter(pk=game).update(version=version + 1)
        return unwatched(text, scene)

    monkeypatch.setattr(typed_orders, "read", overtaken)
    body = {"version": version, "orders": "Research, please"}
    assert ann.refused("POST", f"/games/{game}/submissions", body) == (409, "stale_version")


def test_own_words_tell_a_stranger_nothing_of_a_private_game(ann, bob, cat, game):
    body = {"version": ann.game(game)["version"], "orders": "move my frigate"}
    assert cat.refused("POST", f"/games/{game}/submissions", body) == (404, "not_found")
    assert bob.refused("POST", f"/games/{game}/submissions", body) == (409, "not_your_turn")


def test_a_trial_takes_own_words_and_tries_nothing_that_is_not_exact(anyone):
    def tried(orders):
        return anyone.ok("POST", "/analysis/trials", {"position": POSITION, "orders": orders, "names": NAMES})

    assert tried("Research and end my turn. Thanks, Bob")["played"] == ["research", "end"]
    assert tried("Attack Bob's frigate with my destroyer")["played"] == ["attack A d4 from c4"]
    # The notation is played for each player in turn.
    assert tried("end turn; move A to d5")["played"] == ["end", "move A d5"]
    for text, readings in ASKED.items():
        answer = tried(text)
        assert (answer["played"], answer["error"].get("readings", [])) == ([], readings), text
        assert answer["position"] == tried("")["position"]


def test_a_lesson_takes_own_words_and_gives_the_readings_of_others(anyone):
    def tried(orders):
        return anyone.ok("POST", "/lessons/construct/attempts", {"orders": orders})

    exact, misspelt = tried("Hello! Please move B to e1. Thanks"), tried("mvoe B to e1")
    assert (exact["played"], exact["error"]) == (["move B e1"], None)
    assert (misspelt["verdict"], misspelt["played"], misspelt["error"]["readings"]) == ("refused", [], ["move B e1"])


def test_a_question_is_answered_as_by_mail(anyone, ann, game):
    assert "gain 2 research" in read(anyone, "What does Brilliant do?")["answers"][0]
    response = ann.post(
        f"/games/{game}/submissions", json={"version": ann.game(game)["version"], "orders": "Can B reach c1?"}
    )
    assert (response.status_code, "Yes, B can reach c1" in response.text) == (422, True)
