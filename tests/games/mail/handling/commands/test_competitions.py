"""Organising, joining and following a competition by mail."""

from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from games.mail.handling.commands.terms import competition_wanted
from games.models import Competition, Game
from games.problems import Problem
from games.reader import Scene, read
from games.services.competitions.match_games import run_competitions
from games.services.upkeep.backups.recovery import recover
from tests.games.mail.post import PLAYED, fresh, headline, text
from tests.support.competitions import game_between, games_of, make_competition, start_competition, table_of
from tests.support.staging import pass_time


def mail_of(post, player, opening):
    post.collect()
    return [each for each in post.sink.mail_to(player.email) if headline(each).startswith(opening)][-1]


def league_wanted(typed, zone):
    found = read(f"new league {typed}", Scene(settings=frozenset()))
    assert found.is_exact, found
    return competition_wanted(found.command, zone)


def write(post, sender, words):
    """A fresh mail, and a yes to the question about it."""
    question = post.answer_to(fresh(sender, words))
    return post.ask(question, "yes") if headline(question) == "Was this you?" else question


@pytest.fixture
def league(ann, bob, cat, dan):
    return start_competition(ann, [bob, cat, dan])


@pytest.fixture
def desk(post, league, ann):
    """The organiser's mail of the start."""
    return mail_of(post, ann, "Club League has begun")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Spring League", {"name": "Spring League", "invite": (), "map": "alpha-sector"}),
        ('called "Fun with Dice" with Bob and cat@x.org', {"name": "Fun with Dice", "invite": ("Bob", "cat@x.org")}),
        ("Cup on Beta Sector, twice, I play", {"name": "Cup", "map": "beta-sector", "meetings": 2, "play": True}),
        ("Cup, tables of 4, 2 at once, divisions of 8", {"map": "gamma-sector", "at_once": 2, "division_size": 8}),
        (
            'Cup, "Lee, A." <a@x.org>; b@x.org, public, with Cat',
            {"invite": ("a@x.org", "b@x.org", "Cat"), "public": True},
        ),
        ("Public Quick Cup, allow pauses", {"name": "Public Quick Cup", "public": False, "agreements": True}),
        ("Cup, until 30 June", {"ends_at": datetime(2027, 6, 30, 21, 59, 30, tzinfo=UTC)}),
    ],
)
def test_a_new_competition_is_read_as_people_write_it(clock, typed, expected):
    wanted = league_wanted(typed, "Europe/Paris")
    assert {name: getattr(wanted, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Give it a name"), ("Cup, divisions of 2", "4 to 32 players")],
)
def test_what_cannot_be_read_is_named(typed, cause):
    with pytest.raises(Problem, match=cause):
        league_wanted(typed, "UTC")


def test_what_is_no_option_is_named_in_the_question(post, desk):
    assert "not understood: swiss" in text(post.ask(desk, "new league Cup, swiss"))


def test_nothing_is_made_or_mailed_until_the_organiser_has_seen_how_it_was_read(post, ann, bob):
    words = "Hi,\n\nnew knockout Club Cup with\nbob@example.org,\nNew Person <new@example.org>\nrated\n\nThanks,\nann"
    question = post.answer_to(fresh(ann.email, words))
    assert 'Make "Club Cup", on Alpha Sector. Invite bob@example.org and new@example.org.' in text(question)
    assert not Competition.objects.exists()
    made = post.ask(question, "yes")
    assert f'"join {Competition.objects.get().join_code}"' in text(made)
    assert "private, rated knock-out" in text(mail_of(post, bob, "ann invites you to play in Club Cup"))
    assert headline(post.ask(question, "yes")) != "Club Cup is made"
    assert Competition.objects.count() == 1


@pytest.mark.parametrize(
    "words", ["join", "Yes please!", "I accept", "Count me in!", "I'd love to join the league, thanks"]
)
@pytest.mark.parametrize("invitee", ["bob@example.org", "new@example.org"])
def test_an_invitee_joins_in_their_own_words_whatever_game_waits_on_them(post, ann, bob, invitee, words):
    bob.ok("POST", "/games", {"map": "alpha-sector", "bots": ["cadet"]})
    competition = make_competition(ann, [], invite=[invitee])
    post.collect()
    [invitation] = [each for each in post.sink.mail_to(invitee) if "invites you" in headline(each)]
    assert headline(post.ask(invitation, words)) == "You are in Club League"
    assert headline(post.ask(invitation, "join")) == "You are in Club League"
    assert len(table_of(ann, competition)) == 1


@pytest.mark.parametrize("words", ["decline", "No thanks", "leave"])
@pytest.mark.parametrize("invitee", ["bob@example.org", "new@example.org"])
def test_an_invitee_declines(post, ann, bob, invitee, words):
    competition = make_competition(ann, [], invite=[invitee])
    assert headline(post.ask(post.latest(invitee), words)) == "You have declined the invitation"
    assert ann.ok("GET", f"/competitions/{competition}")["invitations"] == []


def test_someone_who_answers_too_late_or_unclearly_is_told_so(post, ann, bob, cat):
    competition = make_competition(ann, [bob, cat], invite=["new@example.org"])
    invitation = post.latest("new@example.org")
    assert "Your invitation is open" in text(post.ask(invitation, "When does it start?"))
    ann.ok("POST", f"/competitions/{competition}/start")
    assert "no longer open" in text(post.ask(invitation, "join"))


def test_a_code_lets_a_stranger_in_where_sign_up_is_by_invitation(post, ann, settings):
    settings.QUANTUM_SIGNUP = "invite"
    competition = make_competition(ann, [])
    link = ann.ok("GET", f"/competitions/{competition}")["join_url"]
    assert "Nothing that is open" in text(write(post, "new@example.org", f"join {competition}"))
    assert "How it is played" in text(write(post, "new@example.org", f"join {link} as Robin"))
    assert table_of(ann, competition) == ["Robin"]


@pytest.mark.parametrize("words", ["{link}", "Hello, Sue gave me this code: {code}. Can I join the league?"])
def test_a_code_or_link_is_found_among_a_strangers_own_words(post, ann, words):
    made = ann.ok("POST", "/competitions", {"name": "Cup", "format": "knockout"})
    answer = write(post, "new@example.org", words.format(link=made["join_url"], code=made["join_code"]))
    assert headline(answer) == "You are in Cup"


def test_a_strangers_misspelt_first_mail_is_asked_about(post):
    assert 'Make "Typo League"' in text(post.answer_to(fresh("new@example.org", "new leage Typo League")))


def test_the_second_word_of_any_command_may_be_misspelt(post, desk):
    question = text(post.ask(desk, "remove adress old@example.org"))
    assert '"adress" was taken to mean "address"' in question


def test_every_yes_to_a_different_question_is_answered(post, league, desk, ann):
    game = game_between(ann, league, "bob", "cat")
    for number in range(7):
        question = post.ask(desk, f"settle {game} for bob because of reason {number}")
        assert headline(post.ask(question, "yes")) == "The game is settled"


def test_what_is_not_understood_gets_the_likely_replies_and_names(post, desk, league, bob):
    assert "substitute friend@example.org for Robin" in text(post.ask(desk, "Bob has dropped out, Eve takes over"))
    assert "Did you mean dan?" in text(post.ask(desk, "give Danny 1 day"))
    assert "leave" in text(post.ask(mail_of(post, bob, "Club League has begun"), "Sorry, I have to drop out"))


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("grant bob twodays", 'Write it like "give Robin 2 days"'),
        ("grant bob 1234567 minutes", 'Write it like "give Robin 2 days"'),
        ("end date 9999-12-31", "Give a time that lies a little ahead"),
        ("new league Forever, until 9999-12-31", "Give a time that lies a little ahead"),
    ],
)
def test_a_time_that_cannot_be_used_is_explained(post, desk, ann, words, answer):
    ann.ok("PATCH", "/me", {"time_zone": "America/New_York"})
    assert answer in text(post.ask(desk, words))


def test_a_fresh_mail_renews_a_competition_whose_next_season_was_called_off(post, league, ann):
    ann.ok("POST", f"/competitions/{league}/end")
    called_off = ann.ok("POST", f"/competitions/{league}/next-season")["id"]
    ann.ok("POST", f"/competitions/{called_off}/end")
    assert headline(write(post, ann.email, "next season")) == "The next season is made"
    assert ann.ok("GET", f"/competitions/{league}")["next_season"] not in (None, called_off)
    assert "You have no finished competition" in text(write(post, ann.email, "next season please"))


def test_joining_by_last_seasons_mail_joins_this_one(post, league, ann, bob):
    begun = mail_of(post, bob, "Club League has begun")
    ann.ok("POST", f"/competitions/{league}/end")
    assert "is over" in text(post.ask(begun, "join"))
    ann.ok("POST", f"/competitions/{league}/next-season")
    assert headline(post.ask(begun, "join")) == "You are in Club League, season 2"


def test_public_competitions_are_listed_and_joined(post, ann, bob):
    competition = start_competition(ann, [], format="ladder", public=True, name="Open Ladder")
    make_competition(ann, [], name="Secret")
    listing = post.answer_to(fresh(bob.email, "open"))
    assert f"join {competition} Open Ladder: a ladder on Alpha Sector, organised by ann." in text(listing)
    assert "Secret" not in text(listing)
    assert "1. bob (you)" in text(post.ask(listing, f"join {competition}"))


def test_the_table_is_had_from_a_games_mail_a_fresh_one_or_a_list(post, league, ann, bob, cat):
    turn = mail_of(post, bob, "It is your move")
    assert "Club League" in turn["Subject"]
    cat.ok("POST", f"/games/{game_between(ann, league, 'cat', 'dan')}/resignation")
    run_competitions()
    table = "1. dan: 1 point from 1 game 2. bob (you) 3. cat: 0 points from 1 game"
    assert table in text(post.ask(turn, "Show me the table please"))
    assert table in text(post.answer_to(fresh(bob.email, "standings")))
    make_competition(cat, [bob], name="Other")
    listing = post.answer_to(fresh(bob.email, "table"))
    assert table in text(post.ask(listing, f"table {league}"))
    assert "no such competition" in text(post.answer_to(fresh("new@example.org", f"table {league}")))


def test_an_organisers_words_are_no_commands_in_a_reply_to_a_game(post, ann, bob):
    competition = start_competition(ann, [ann, bob])
    assert "End Club League" not in text(post.ask(mail_of(post, ann, "It is your move"), "finish"))
    assert ann.ok("GET", f"/competitions/{competition}")["status"] == "running"


def test_leaving_a_running_league_is_asked_about_first(post, league, ann, bob):
    question = post.ask(mail_of(post, bob, "Club League has begun"), "leave")
    assert len(games_of(ann, league)) == 3
    assert headline(post.ask(question, "yes")) == "You have left Club League"
    assert len(games_of(ann, league)) == 1
    assert "substitute friend@example.org for bob" in text(mail_of(post, ann, "News of Club League"))


def test_a_challenge_begins_its_game(post, ann, bob, cat):
    start_competition(ann, [bob, cat], format="ladder", name="Club Ladder")
    begun = mail_of(post, cat, "Club Ladder has begun")
    assert "challenge bob Play for place 1." in text(begun)
    post.send(fresh(cat.email, "challenge Bob"))
    assert not Game.objects.exists()
    answer = post.ask(begun, "I challenge Bob!")
    assert headline(answer) == "You have challenged bob"
    assert "already playing" in text(post.ask(begun, "challenge bob"))
    assert headline(post.ask(answer, "keep")) == PLAYED


def test_an_organiser_rules_by_mail(post, league, desk, ann, bob, add_player):
    first, second, _ = (each["id"] for each in games_of(ann, league))
    assert f"{first}: bob and cat" in text(post.ask(desk, "table"))
    assert headline(post.ask(desk, "give bob 2 days because he is ill")) == "You have given bob 2 days more"
    settled = post.ask(post.ask(desk, f"settle {first.upper()} for cat"), "yes")
    assert "1. cat: 1 point from 1 game" in text(settled)
    post.ask(post.ask(settled, f"replay {second}, because the server was down"), "yes")
    post.ask(desk, f"substitute {add_player('eve').email} for dan")
    assert "1. cat" in text(post.ask(post.latest("eve@example.org"), "join"))
    post.ask(post.ask(desk, "remove bob"), "yes")
    post.ask(desk, "end date 30 June")
    assert "Only ann" in text(post.ask(mail_of(post, bob, "You have been removed"), "finish"))
    post.ask(post.ask(desk, "finish"), "yes")
    log = ann.ok("GET", f"/competitions/{league}/incidents")["results"][::-1]
    assert [each["what"] for each in log[4:]] == [
        *("time_given", "settled", "replayed", "substituted", "removed", "end_date_set", "finished")
    ]
    assert log[6]["text"].endswith("The reason given: the server was down")
    assert "next season" in text(mail_of(post, ann, "cat has won"))


def test_the_weekly_summary_is_short_and_can_be_turned_off(post, clock, ann, bob, cat, dan):
    league = start_competition(ann, [bob, cat, dan], clock={"start": 90 * 86400})
    cat.ok("POST", f"/games/{game_between(ann, league, 'bob', 'cat')}/resignation")
    pass_time(clock, days=1)
    run_competitions()
    pass_time(clock, days=6)
    run_competitions()
    summary = mail_of(post, bob, "The week in Club League")
    assert all(words in text(summary) for words in ("bob beat cat.", "1. bob (you): 1 point", "with dan"))
    assert len(text(summary).split()) < 130
    post.ask(summary, "summary off")
    pass_time(clock, days=7)
    run_competitions()
    assert {each["To"] for each in post.collect()} == {ann.email, cat.email, dan.email}


def test_unsubscribing_from_a_summary_stops_nothing_else(post, clock, anyone, ann, bob, cat):
    league = start_competition(ann, [bob, cat], clock={"start": 90 * 86400})
    pass_time(clock, days=7)
    run_competitions()
    link = mail_of(post, bob, "The week in")["List-Unsubscribe"].strip("<>")
    assert Client().post(urlsplit(link).path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert (bob.ok("GET", f"/competitions/{league}")["summaries"], bob.ok("GET", "/me")["mail"]) == (
        False,
        "every_turn",
    )


def test_a_restore_mails_the_open_invitations_again(post, ann):
    competition = make_competition(ann, [], invite=["new@example.org"])
    post.collect()
    recover(backup_made_at=timezone.now())
    assert headline(post.ask(post.latest("new@example.org"), "join as Robin")) == "You are in Club League"
    assert table_of(ann, competition) == ["Robin"]


def test_a_game_between_others_is_made_by_mail(post, ann, bob, cat):
    question = post.answer_to(fresh(ann.email, "new alpha-sector between bob and cat@example.org, titled Club final"))
    assert headline(post.ask(question, "yes")) == "Your game is made"
    invitation = mail_of(post, bob, "ann invites you to play Quantum: Club final")
    assert "ann, who made it, can watch" in text(invitation)
    for player in (bob, cat):
        post.ask(mail_of(post, player, "ann invites you"), "accept")
    bob.ok("POST", f"/games/{Game.objects.get().pk}/resignation")
    assert "rematch" not in text(mail_of(post, ann, "cat (blue) has won"))
