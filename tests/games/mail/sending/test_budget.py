"""The order in which mail goes out, and each player's share of the host's limit."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.mail.receiving.store import store
from games.models import Game, Mail
from games.outgoing import kinds
from games.outgoing.answers import Answer
from games.services import fair_share
from games.services.notifications.outbox import queue_mail
from rules.cards import COMMANDS as CARDS
from tests.games.mail.days import readiness
from tests.games.mail.post import fresh, headline, reply, reply_address, text
from tests.support.competitions import start_competition
from tests.support.games import start_game
from tests.support.staging import account_of, hours_left, pass_time, red_to_act, timeouts_of

pytestmark = pytest.mark.usefixtures("clock")


def sent_kinds(post):
    keys = [mail["Message-ID"][1:33] for mail in post.collect()]
    return [Mail.objects.get(message_key=key).kind for key in keys]


def test_a_code_goes_before_a_backlog_of_turn_mails(post, staged, ann):
    staged(), staged()
    ann.ok("POST", "/sign-ins", {"email": ann.email})
    assert sent_kinds(post) == ["sign_in", "your_turn", "your_turn"]


def test_each_priority_leaves_room_for_those_above_it(post, settings, staged, ann, add_player):
    settings.QUANTUM_MAIL_PER_DAY = 8
    for number in range(9):
        queue_mail(kinds.WebhookDisabled("example.org"), account=account_of(add_player(f"p{number}")))
    assert sent_kinds(post) == ["webhook_disabled"] * 6
    staged(), staged()
    assert sent_kinds(post) == ["your_turn"]
    ann.ok("POST", "/sign-ins", {"email": ann.email})
    assert sent_kinds(post) == ["sign_in"]


def test_codes_cannot_use_it_all(post, settings, staged, anyone, add_player):
    settings.QUANTUM_MAIL_PER_HOUR = 8
    for number in range(9):
        anyone.ok("POST", "/sign-ins", {"email": add_player(f"p{number}").email})
    assert sent_kinds(post) == ["sign_in"] * 4
    staged()
    assert sent_kinds(post) == ["your_turn"]


def test_a_brisk_game_may_use_much_of_the_days_mail_in_an_hour(post, settings, game, ann, bob):
    settings.QUANTUM_MAIL_PER_DAY = 500
    for mover, other in [(ann, bob), (bob, ann)] * 8:
        assert other.email in [mail["To"] for mail in post.send(reply(post.latest(mover.email), "end"))]
    assert len(post.sink.received) > 500 // 24


@pytest.mark.parametrize(("limit", "most"), [("QUANTUM_MAIL_PER_HOUR", 20), ("QUANTUM_MAIL_PER_DAY", 24)])
def test_asking_for_cards_stops_no_clock_and_nobody_elses_mail(
    days, post, settings, game, turn, ann, cat, dan, limit, most
):
    setattr(settings, limit, most)
    for card in CARDS[:20]:
        post.send(reply(turn, f"card {card}"))
    assert Mail.objects.filter(fate="waits_for_share").count() >= 7
    assert "Your clock is running as usual" in text(post.latest(ann.email))
    assert readiness()[1] == ["sweep"]
    start_game(cat, dan)
    assert cat.email in [mail["To"] for mail in post.collect()]
    days.go_by(hours=30, step=timedelta(hours=1))
    assert not Mail.objects.filter(kind="answer", status="pending").exists()
    assert hours_left(ann, game) == 72 - 30


def test_a_player_who_has_had_their_share_of_answers_still_moves_and_is_answered(post, settings, turn, ann, bob):
    settings.QUANTUM_MAIL_PER_DAY = 24
    for card in CARDS[:20]:
        post.send(reply(turn, f"card {card}"))
    assert {mail["To"] for mail in post.send(reply(turn, "end"))} == {ann.email, bob.email}


def test_twenty_strangers_have_one_share_between_them(post, settings, staged, ann):
    settings.QUANTUM_MAIL_PER_HOUR = 20
    assert sum(len(post.send(fresh(f"stranger{number}@example.org", "help"))) for number in range(20)) == 3
    assert len(post.send(fresh(ann.email, "help"))) == 1
    staged(), staged(), staged()
    assert sent_kinds(post) == ["your_turn"] * 3


def test_a_ladders_notices_take_turns_with_an_outsiders_mail(post, staged, ann, cat, add_player):
    start_competition(cat, [add_player(f"p{number}") for number in range(12)], format="ladder")
    staged()
    told = [mail["To"] for mail in post.collect()]
    assert len(told) > 12
    assert ann.email in told[:2]


def test_a_spent_day_is_told_to_the_host_and_the_player_and_holds_the_clock(days, post, settings, game, ann, bob):
    settings.QUANTUM_MAIL_PER_DAY, settings.QUANTUM_HOST_ADDRESS = 100, "host@example.org"
    Mail.objects.bulk_create(
        Mail(kind="review", status="sent", due_at=None, sent_at=timezone.now(), payer=f"account-{900 + number}")
        for number in range(92)
    )
    days.work()
    told = {mail["To"]: text(mail) for mail in days.arrived}
    assert "QUANTUM_MAIL_PER_DAY" in told["host@example.org"]
    assert "your clock stands still" in told[ann.email]
    assert readiness() == (503, ["limit"])
    days.go_by(hours=24, step=timedelta(hours=4))
    assert Mail.objects.get(kind="your_turn").status == "sent"
    assert (hours_left(ann, game), readiness()[0]) == (72, 200)
    assert len(days.mail_to(ann)) == 2


def test_one_players_unread_mail_holds_up_only_their_own_timeouts(clock, post, turn, ann, cat, dan):
    red_to_act(cat, dan)
    store(reply(turn, "research").as_bytes(), sender=ann.email, recipient=reply_address(turn))
    pass_time(clock, hours=73)
    assert (timeouts_of(ann), timeouts_of(cat)) == ([], [("red", "autopilot")])


def test_a_players_news_of_one_game_keeps_its_order_whoever_pays(post, game, ann, bob):
    post.collect()
    for payer, player in (("account-901", bob), ("account-901", ann), ("account-902", ann)):
        with fair_share.charged(payer, "requests"):
            queue_mail(Answer(payer), account=account_of(player), game=Game.find(game))
    assert [headline(mail) for mail in post.collect() if mail["To"] == ann.email] == ["account-901", "account-902"]


def test_games_against_bots_delay_nobody_else(clock, post, settings, staged, ann, cat):
    # The word to cat that their mail is delayed takes one.
    settings.QUANTUM_MAIL_PER_HOUR = 5
    for _ in range(8):
        start_game(cat, bots=["cadet"])
    for _ in range(2):
        post.collect()
        staged()
        assert ann.email in [mail["To"] for mail in post.collect()]
        clock.shift(timedelta(hours=1))


def test_players_take_turns(post, settings, staged, ann, cat, dan):
    settings.QUANTUM_MAIL_PER_HOUR = 3
    for _ in range(5):
        staged()
    red_to_act(cat, dan)
    Mail.objects.exclude(kind="your_turn").delete()
    assert [mail["To"] for mail in post.collect()] == [ann.email, cat.email]


def test_nobody_times_out_while_their_mail_waits_for_the_limit(days, settings, staged, ann):
    settings.QUANTUM_MAIL_PER_HOUR = 1
    for _ in range(4):
        staged(terms={"clock": {"start": 3600}})
    days.go_by(hours=3, step=timedelta(minutes=20))
    told = Mail.objects.filter(kind="your_turn", status="sent").count()
    assert len(timeouts_of(ann)) == told - 1
