"""Each choice of mail, and each control that makes one, against the mail that a real SMTP server is handed."""

from datetime import timedelta
from itertools import product

import pytest
from django.test import Client as Browser

from games.models import Mail
from tests.games.mail.post import fresh, headline, text
from tests.support.games import start_game
from tests.support.staging import timeouts_of

HOUR = timedelta(hours=1)
# The account's choice, then the game's: the turn mails and the digests that one turn brings in three mornings.
TURN_MAIL = {
    ("every_turn", None): (1, 0),
    ("digest", None): (0, 3),
    ("none", None): (0, 0),
    **{(account, "every_turn"): (1, 0) for account in ("every_turn", "digest", "none")},
    **{(account, "digest"): (0, 3) for account in ("every_turn", "digest", "none")},
    **{(account, "none"): (0, 0) for account in ("every_turn", "digest", "none")},
}


def sort_of(mail):
    if "digest" in mail["Subject"]:
        return "digest"
    return {"It is your move": "turn", "bob invites you to play Quantum": "invitation"}.get(headline(mail)) or (
        "reminder" if "running out" in headline(mail) else headline(mail)
    )


def sorts(days, player):
    return sorted(map(sort_of, days.mail_to(player)))


def invite(maker, who):
    return maker.ok("POST", "/games", {"map": "alpha-sector", "invite": [who]})["id"]


def one_click(mail, **form):
    """As a mail provider posts it: no cookie, and no CSRF token."""
    link = mail["List-Unsubscribe"][1:-1]
    answer = Browser(enforce_csrf_checks=True).post(link, form or {"List-Unsubscribe": "One-Click"})
    assert answer.status_code == 200
    return answer


def choices_of(player, *games):
    me = player.ok("GET", "/me")
    own = [player.ok("GET", f"/games/{game}/seats/me")["mail"] for game in games]
    return me["mail"], me["mail_reminders"], me["mail_invitations"], *own


@pytest.mark.parametrize(("reminders", "invitations"), list(product([True, False], repeat=2)))
@pytest.mark.parametrize(("for_account", "for_game"), TURN_MAIL)
def test_every_combination_brings_just_its_mail(days, game, ann, bob, for_account, for_game, reminders, invitations):
    ann.ok("PATCH", "/me", {"mail": for_account, "mail_reminders": reminders, "mail_invitations": invitations})
    ann.ok("PATCH", f"/games/{game}/seats/me", {"mail": for_game})
    offered = invite(bob, ann.email)
    # From noon to 07:00, and on to the third morning, five hours before the deadline.
    days.go_by(hours=19, step=19 * HOUR)
    days.go_by(days=2, step=24 * HOUR)
    turns, digests = TURN_MAIL[for_account, for_game]
    is_reminded = reminders and for_game != "none"
    expected = ["digest"] * digests + ["invitation"] * invitations + ["reminder"] * is_reminded + ["turn"] * turns
    assert sorts(days, ann) == expected
    assert [mail["Date"].datetime.hour for mail in days.mail_to(ann) if sort_of(mail) == "digest"] == [7] * digests
    assert ann.game(offered)["invited_as"] == "blue"


@pytest.mark.parametrize(("for_account", "for_game"), [each for each, mail in TURN_MAIL.items() if any(mail)])
def test_one_click_stops_all_mail(days, game, staged, ann, bob, for_account, for_game):
    ann.ok("PATCH", "/me", {"mail": for_account})
    ann.ok("PATCH", f"/games/{game}/seats/me", {"mail": for_game})
    days.go_by(hours=19, step=19 * HOUR)
    (mail,) = days.mail_to(ann)
    one_click(mail)
    staged(), invite(bob, ann.name), invite(bob, ann.email)
    days.go_by(days=3, step=12 * HOUR)
    assert days.mail_to(ann) == [mail]
    assert choices_of(ann, game) == ("none", False, False, None)


def test_one_click_on_an_invitation_stops_only_invitations_and_declines_nothing(days, game, ann, bob):
    offered = invite(bob, ann.email)
    days.work()
    one_click(next(mail for mail in days.mail_to(ann) if sort_of(mail) == "invitation"))
    assert choices_of(ann) == ("every_turn", True, False)
    assert ann.game(offered)["invited_as"] == "blue"


# From ("every_turn", True, False), with no choice for this game and "digest" for another.
@pytest.mark.parametrize(
    ("button", "command", "after"),
    [
        ("digest", "mail digest", ("digest", True, False, None, "digest")),
        ("every_turn", "mail every turn", ("every_turn", True, False, None, "digest")),
        ("game", "mail none for this game", ("every_turn", True, False, "none", "digest")),
        ("reminders", "mail reminders off", ("every_turn", False, False, None, "digest")),
        ("invitations", "mail invitations off", ("every_turn", True, False, None, "digest")),
        ("all", "mail on", ("every_turn", True, True, None, "digest")),
        ("none", "stop", ("none", False, False, None, None)),
        (None, "mail none", ("none", False, False, None, None)),
        (None, "mail invitations on", ("every_turn", True, True, None, "digest")),
        (None, "mail digest for all games", ("digest", True, False, None, None)),
    ],
)
def test_each_control_changes_only_what_it_names(post, turn, game, staged, ann, button, command, after):
    other = staged()
    for use in [lambda: post.ask(turn, command), *[lambda: one_click(turn, choice=button)] * bool(button)]:
        ann.ok("PATCH", "/me", {"mail": "every_turn", "mail_reminders": True, "mail_invitations": False})
        ann.ok("PATCH", f"/games/{game}/seats/me", {"mail": None})
        ann.ok("PATCH", f"/games/{other}/seats/me", {"mail": "digest"})
        use()
        assert choices_of(ann, game, other) == after


def test_asking_for_reminders_by_mail_has_them_mailed(post, turn, ann):
    assert "Reminders: not mailed." in text(post.ask(turn, "stop"))
    post.ask(turn, "remind 2 hours")
    assert choices_of(ann) == ("none", True, False)


def test_a_digest_lists_every_game_that_waits_and_the_most_urgent_first(days, staged, ann):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    urgent = staged()
    days.go_by(days=1)
    later, muted = staged(), staged()
    ann.ok("PATCH", f"/games/{muted}/seats/me", {"mail": "none"})
    days.go_by(days=1)
    first, second = days.mail_to(ann)
    assert (headline(first), headline(second)) == ("It is your move in 1 game", "It is your move in 2 games")
    assert text(second).index(urgent) < text(second).index(later)
    assert muted not in text(second)


def test_digests_end_when_nothing_waits(days, game, ann):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    days.go_by(days=1)
    ann.play(game, "end")
    days.go_by(days=2)
    assert sorts(days, ann) == ["digest"]
    assert not Mail.objects.unsent().filter(kind="digest").exists()


def test_a_turn_that_cannot_wait_for_the_digest_is_mailed_at_once(days, staged, ann):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    staged(terms={"clock": {"start": 20 * 3600, "increment": 3600, "cap": 20 * 3600}})
    days.work()
    assert sorts(days, ann) == ["turn"]


def test_no_clock_runs_out_on_a_turn_that_still_waits_for_its_digest(days, staged, ann):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    ann.ok("POST", "/me/vacation", {"seconds": 5 * 86400})
    staged(terms={"clock": {"start": 2 * 3600, "increment": 3600, "cap": 2 * 3600}})
    days.work()
    ann.ok("DELETE", "/me/vacation")
    days.go_by(hours=3, step=HOUR)
    assert (sorts(days, ann), timeouts_of(ann)) == (["turn"], [])
    days.go_by(hours=2, step=HOUR)
    assert timeouts_of(ann) == [("red", "autopilot")]


@pytest.mark.parametrize(
    ("before", "after", "sent"),
    [("none", "every_turn", "turn"), ("none", "digest", "digest"), ("digest", "every_turn", "turn")],
)
def test_a_new_choice_covers_the_game_that_already_waits(days, game, ann, before, after, sent):
    ann.ok("PATCH", "/me", {"mail": before})
    days.work()
    ann.ok("PATCH", "/me", {"mail": after})
    days.go_by(days=1)
    assert sorts(days, ann) == [sent]


def test_a_planned_digest_follows_a_change_of_zone(days, game, ann):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    days.work()
    ann.ok("PATCH", "/me", {"time_zone": "Asia/Tokyo"})
    days.go_by(hours=20, step=2 * HOUR)
    assert [mail["Date"].datetime.hour for mail in days.mail_to(ann)] == [22]


def test_digests_that_were_held_up_for_days_come_as_one(days, game, staged, ann):
    ann.ok("PATCH", "/me", {"mail": "digest", "reminders": []})
    days.work()
    days.post.sink.refuse_recipient = lambda recipient: "451 4.3.0 Try later"
    days.go_by(days=2, step=24 * HOUR)
    staged()
    days.go_by(days=3, step=24 * HOUR)
    days.post.sink.refuse_recipient = {}.get
    days.go_by(hours=12)
    assert [headline(mail) for mail in days.mail_to(ann)] == ["It is your move in 2 games"]
    assert timeouts_of(ann) == []


def test_the_mail_log_names_each_lines_game(post, turn, game, ann):
    post.ask(turn, "board")
    name = f"Alpha Sector ({game})"
    assert text(post.ask(turn, "log")).count(name) == 3
    for log in ("sent", "received"):
        assert {line["game_name"] for line in ann.ok("GET", f"/me/mail/{log}")["results"]} == {name}


def test_the_mail_log_names_a_game_by_its_title(post, staged, ann):
    game = staged(terms={"title": "Friday night"})
    assert f"Friday night ({game})" in text(post.ask(post.latest(ann.email), "log"))
    assert {line["game_name"] for line in ann.ok("GET", "/me/mail/sent")["results"]} == {f"Friday night ({game})"}


def test_the_mail_log_dates_a_digest_by_when_it_goes(days, game, ann):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    days.work()
    days.post.answer_to(fresh(ann.email, "help"))

    def log():
        return [(line["kind"], line["at"], line["status"]) for line in ann.ok("GET", "/me/mail/sent")["results"]]

    assert log()[0] == ("digest", "2027-02-02T07:00:00Z", "pending")
    days.go_by(hours=20, step=20 * HOUR)
    assert ("digest", "2027-02-02T08:00:00Z", "sent") in log()
    assert "08:00 UTC, digest" in text(days.post.answer_to(fresh(ann.email, "log")))


@pytest.mark.parametrize("of_the_game", [False, True])
def test_the_mail_log_promises_no_digest_once_mail_is_off(days, game, ann, of_the_game):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    days.work()
    ann.ok("PATCH", f"/games/{game}/seats/me" if of_the_game else "/me", {"mail": "none"})
    days.work()
    log = ann.ok("GET", "/me/mail/sent")["results"]
    assert [(line["kind"], line["fate"]) for line in log] == [("your_turn", "You have turned this mail off.")]


def test_the_account_names_the_games_that_are_mailed_though_its_mail_is_off(game, staged, ann):
    for each, choice in ((game, "digest"), (staged(), "none"), (staged(), None)):
        ann.ok("PATCH", f"/games/{each}/seats/me", {"mail": choice})
    assert ann.ok("GET", "/me")["games_mailed_anyway"] == []
    assert ann.ok("PATCH", "/me", {"mail": "none"})["games_mailed_anyway"] == [game]


@pytest.mark.parametrize(
    ("before", "command", "deadline"),
    [
        ({}, "sleep 10:00-15:00", "15:00 UTC"),
        ({"sleeping_hours": {"start": "20:00", "end": "23:00"}}, "timezone Tokyo", "23:00 JST"),
    ],
)
def test_an_answer_shows_the_deadline_that_its_command_has_moved(days, game, ann, before, command, deadline):
    ann.ok("PATCH", "/me", before)
    days.work()
    assert f"4 February 2027 at {deadline}" in text(days.post.ask(days.mail_to(ann)[0], command))


def test_a_called_off_invitation_is_not_mailed_to_one_who_has_since_refused_them(days, ann, bob):
    offered = start_game(bob, map="alpha-sector", invite=[ann.name])
    days.work()
    ann.ok("PUT", "/me/mail/invitations", {"refused": True})
    bob.ok("POST", f"/games/{offered}/cancellation")
    days.work()
    assert sorts(days, ann) == ["invitation"]
