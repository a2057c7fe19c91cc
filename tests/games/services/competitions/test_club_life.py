"""Announcements, talk, declines, what holds a game up, and telling a large field a piece at a time."""

from games.models import Broadcast, Mail
from games.services.competitions import announcements
from games.services.competitions.match_games import run_competitions
from tests.support.competitions import make_competition
from tests.support.staging import mail_kinds, news_of, pass_time


def heard(club, name):
    return [each["text"] for each in club[name].ok("GET", f"{club.path}/messages")["results"]]


def readers_of(kind):
    return sorted(Mail.objects.filter(kind=kind).values_list("account__name", flat=True))


def test_an_announcement_reaches_everyone_once_however_many_commits_it_takes(club, monkeypatch):
    club.start("bob cat dan eve fay", format="ladder")
    club.do("removals", {"player": "dan"})
    club["cat"].ok("PATCH", f"{club.path}/entrants/me", {"summaries": False})
    monkeypatch.setattr(announcements, "TOLD_AT_A_TIME", 2)
    club.do("announcements", {"text": "The final is on Friday."})
    assert readers_of("competition_message") == ["bob", "cat"]
    run_competitions()
    assert readers_of("competition_message") == ["bob", "cat", "eve", "fay"]
    assert [len(news_of(club[name], "competition_said")) for name in ("ann", "dan", "fay")] == [1, 0, 1]
    assert not Broadcast.objects.exists()


def test_only_the_organiser_announces_and_only_five_times_a_day(club):
    club.start("bob cat", format="ladder")
    assert club.refusal("announcements", {"text": "Hello"}, by="bob")[0] == "not_the_organiser"
    for _ in range(5):
        club.do("announcements", {"text": "Hello"})
    assert club.refusal("announcements", {"text": "Hello"})[0] == "rate_limited"


def test_talk_is_for_those_who_are_in_it_and_a_block_hides_it(club, anyone):
    club.start("bob cat dan", format="ladder", public=True)
    club.do("removals", {"player": "dan"})
    club["cat"].ok("POST", "/me/blocks", {"name": "bob"})
    club.do("messages", {"text": "Anyone for a game?"}, by="bob")
    assert (heard(club, "ann"), heard(club, "cat")) == (["Anyone for a game?"], [])
    assert [len(news_of(club[name], "competition_said")) for name in ("ann", "cat", "dan")] == [1, 0, 0]
    for name in ("dan", "eve"):
        assert club[name].refused("GET", f"{club.path}/messages") == (403, "not_an_entrant")
        assert club.refusal("messages", {"text": "Hello"}, by=name)[0] == "not_an_entrant"
    assert anyone.request("GET", f"{club.path}/messages").status_code == 401


def test_talk_that_goes_on_for_days_is_mailed_once_a_day_to_those_who_want_it(club, clock):
    club.start("bob cat dan", format="ladder")
    club["dan"].ok("PATCH", f"{club.path}/entrants/me", {"summaries": False})
    for _ in range(12):
        club.do("messages", {"text": "Hello"}, by="bob")
        pass_time(clock, hours=4)
        run_competitions()
    assert [mail_kinds(club[name]).count("competition_talk") for name in ("cat", "dan")] == [2, 0]


def test_only_the_organiser_learns_who_declined(club):
    club.id = make_competition(club.ann, [club["bob"]], invite=[club["cat"].name, club["dan"].email], public=True)
    club.path = f"/competitions/{club.id}"
    for name in ("cat", "dan"):
        club[name].ok("DELETE", f"{club.path}/entrants/me")
    assert club.log()[-2:] == ["cat declined your invitation.", "dan@example.org declined your invitation."]
    assert mail_kinds(club.ann) == ["competition_notice"] * 2
    assert "dan" not in repr([each.text for each in news_of(club.ann, "competition_declined")])
    assert [each["what"] for each in club["bob"].ok("GET", f"{club.path}/incidents")["results"]] == ["joined"]


def waits(club, viewer="bob"):
    matches = club[viewer].ok("GET", f"{club.path}/matches")["results"]
    return {" ".join(sorted(player["name"] for player in each["players"])): each["waits_for"] for each in matches}


def test_the_fixtures_say_what_holds_each_game_up(club, clock):
    club["eve"].ok("POST", "/me/vacation", {"seconds": 86400})
    club.start("bob cat dan eve", at_once=1)
    shown = waits(club)
    assert shown["bob cat"] == "bob is to move, by Thu 4 Feb 12:00 UTC."
    assert shown["bob dan"] == "It waits for bob to finish another game."
    assert shown["dan eve"] == "eve is on vacation until Tue 2 Feb 12:00 UTC."
    assert dict(club.table("vacation_until"))["eve"] == "2027-02-02T12:00:00Z"


def test_a_knockouts_next_round_names_the_game_that_it_waits_for(club):
    club.start("bob cat dan", format="knockout")
    assert waits(club)["bob"] == "It waits for dan v cat."


def test_a_setting_is_answered_with_part_of_a_long_table(club, monkeypatch):
    monkeypatch.setattr("games.api.schemas.competitions.LONGEST_TABLE_AFTER_A_SETTING", 4)
    club.start("bob cat dan eve fay gus", division_size=4)
    view = club["gus"].ok("PATCH", f"{club.path}/entrants/me", {"summaries": False})
    assert (view["places"], view["standings"]) == (6, club.view("gus")["standings"][3:])
