from datetime import timedelta
from typing import get_args

import pytest
from django.utils import timezone

from games.models import Competition, Heartbeat, Mail, Match, Outage, Rating
from games.models.competitions import EntrantStatus
from games.services.competitions import announcements, match_games
from games.services.competitions.match_games import run_competitions
from games.services.upkeep import moderation
from tests.support.competitions import games_of, make_competition, names_in
from tests.support.games import play_on
from tests.support.staging import account_of, at_once, mail_kinds, news_of, pass_time


def test_a_league_runs_itself_to_a_winner_and_tells_everyone(club):
    club.start("bob cat dan eve", at_once=1)
    assert club.pairs() == ["bob cat", "dan eve"]
    club.play_out()
    assert club.table("points", "played") == [("bob", 3, 3), ("cat", 2, 3), ("dan", 1, 3), ("eve", 0, 3)]
    assert (club.view()["status"], club.view()["winner"]) == ("finished", "bob")
    for name in ("ann", "eve"):
        assert len(news_of(club[name], "competition_result")) == 6
        assert mail_kinds(club[name]).count("competition_notice") == 2
    assert news_of(club.ann, "competition_result")[0].text == "bob beat cat."
    assert club.log()[-2:] == ["Play began.", "It ended, and bob won."]


def test_one_slow_game_holds_up_nobody_else(club):
    club.start("bob cat dan eve fay gus", at_once=2)
    slow = club.game_of("bob cat")
    while others := [game for game in club.games() if game["id"] != slow]:
        club.beat(*names_in(others[0]))
    assert len(club.games("finished")) == 14


def test_no_game_begins_for_someone_on_vacation_until_they_are_back(club, clock):
    club["bob"].ok("POST", "/me/vacation", {"seconds": 86400})
    club.start("bob cat dan")
    assert club.pairs() == ["cat dan"]
    pass_time(clock, hours=25)
    run_competitions()
    assert club.pairs() == ["bob cat", "bob dan", "cat dan"]


def test_watchers_see_every_game_and_none_of_its_talk(club):
    club.start("bob cat dan", invite=["eve@example.org"])
    game = f"/games/{club.game_of('bob cat')}"
    club["bob"].ok("POST", f"{game}/messages", {"text": "Between us."})
    for name, sees in (("ann", 200), ("dan", 200), ("eve", 404)):
        assert club[name].request("GET", game).status_code == sees
        assert club[name].request("GET", f"{game}/messages").status_code in (403, 404)
        assert "Between us." not in repr(news_of(club[name])) + club[name].request("GET", "/me/export").text
    assert club["eve"].request("GET", f"/games?competition={club.id}").status_code == 404
    assert club.view("bob")["join_code"] is None


@pytest.mark.parametrize("status", get_args(EntrantStatus))
def test_a_list_shows_a_game_to_just_the_entrants_who_may_open_it(club, status):
    club.start("bob cat dan")
    game_id, dan = club.game_of("bob cat"), club["dan"]
    account_of(dan).entries.update(status=status)
    sees = status not in ("invited", "removed", "refused")
    assert dan.request("GET", f"/games/{game_id}").status_code == (200 if sees else 404)
    assert [game["id"] for game in dan.ok("GET", f"/games?ids={game_id}")["results"]] == [game_id] * sees


def test_a_public_competition_can_be_found_joined_and_watched_by_anyone(club, anyone):
    competition = make_competition(club.ann, [club["bob"]], public=True)
    assert [each["id"] for each in anyone.ok("GET", "/competitions?public=true")["results"]] == [competition]
    club["cat"].ok("POST", f"/competitions/{competition}/entrants")
    club.ann.ok("POST", f"/competitions/{competition}/start")
    [game] = games_of(club["dan"], competition)
    assert anyone.game(game["id"])["title"] == "Club League"
    assert club["dan"].request("POST", f"/competitions/{competition}/entrants").json()["code"] == "competition_not_open"


def test_players_cannot_stall_it_by_agreement_unless_the_organiser_allows_that(club):
    club.start("bob cat")
    game = f"/games/{club.game_of('bob cat')}"
    for what, body in (("pause", {"seconds": 60}), ("abandonment", None), ("time-gifts", {"seconds": 60})):
        assert club["bob"].request("POST", f"{game}/{what}", json=body).json()["code"] == "no_agreements"
    club.start("bob cat", agreements=True)
    for name in ("bob", "cat"):
        club[name].ok("POST", f"/games/{club.game_of('bob cat')}/abandonment")
    run_competitions()
    assert (club.view()["status"], club.view()["winner"]) == ("finished", None)


@pytest.mark.parametrize("how", ["leaves", "is removed", "is banned", "is deleted"])
def test_whoever_goes_robs_nobody(club, how):
    club.start("bob cat dan eve", at_once=1)
    club.beat("bob", "cat")
    club.beat("eve", "dan")
    playing = next(pair for pair in club.pairs() if "bob" in pair)
    if how == "leaves":
        club["bob"].ok("DELETE", f"{club.path}/entrants/me")
    elif how == "is removed":
        club.do("removals", {"player": "Bob"})
    elif how == "is banned":
        moderation.ban(account_of(club["bob"]))
    else:
        club["bob"].ok("POST", "/me/deletion", {"name": "bob"})
    run_competitions()
    assert playing not in club.pairs()
    club.play_out()
    leaver = "deleted player" if how == "is deleted" else "bob"
    assert club.table("points") == [("cat", 2), ("eve", 2), ("dan", 1), (leaver, 1)]


def test_only_the_organiser_sees_a_deleted_players_id_and_can_rule_with_it(club):
    club.start("bob cat dan")
    game = club.beat("cat", "bob")
    ids = {name: club[name].ok("GET", "/me")["id"] for name in ("bob", "cat", "dan")}
    club["bob"].ok("POST", "/me/deletion", {"name": "bob"})
    handle = club.view()["standings"][-1]["player_id"]
    assert handle not in (None, ids["bob"])
    for viewer, shown in (("cat", None), ("ann", handle)):
        matches = club[viewer].ok("GET", f"{club.path}/matches")["results"]
        for rows in (club.view(viewer)["standings"], [player for match in matches for player in match["players"]]):
            seen = {(row["name"], row["player_id"]) for row in rows}
            assert seen == {("deleted player", shown), ("cat", ids["cat"]), ("dan", ids["dan"])}
    club.do("settlements", {"game": game, "ranking": [handle]})
    assert club.log()[-1] == f"The organiser settled game {game} as a win for deleted player."


@pytest.mark.parametrize("how", ["banned", "deleted"])
def test_it_outlives_its_organiser_and_an_entrant_can_take_it_on(club, how):
    unstarted = make_competition(club.ann, [club["bob"]], invite=["new@example.org"])
    club.start("bob cat")
    moderation.ban(account_of(club.ann)) if how == "banned" else club.ann.ok("POST", "/me/deletion", {"name": "ann"})
    club.ann = club["bob"]
    assert club.ann.ok("GET", f"/competitions/{unstarted}")["status"] == "cancelled"
    club.play_out()
    season = club.do("next-season", by="cat")
    assert (season["organiser"], season["you"], season["season"]) == ("cat", "entered", 2)


def test_the_next_season_promotes_and_relegates(club):
    club.start("bob cat dan eve fay gus hal ida", division_size=4, promoted=1)
    club.play_out(max)
    assert club.table("division", "moves")[3:5] == [("bob", 1, "down"), ("ida", 2, "up")]
    last, season = club.id, club.do("next-season")
    assert club.do("next-season")["id"] == season["id"]
    assert (season["title"], season["last_season"], len(season["invitations"])) == ("Club League, season 2", last, 8)
    club.id, club.path = season["id"], f"/competitions/{season['id']}"
    club.do("entrants", {"join_code": season["join_code"]}, by="joe")
    for name in ("bob", "cat", "dan", "eve", "gus", "hal", "ida"):
        club.do("entrants", by=name)
    club.do("start")
    divisions = dict(club.table("division"))
    assert [name for name in sorted(divisions) if divisions[name] == 1] == ["cat", "dan", "eve", "ida"]
    assert [name for name in sorted(divisions) if divisions[name] == 2] == ["bob", "gus", "hal", "joe"]


def test_a_table_that_is_short_of_players_gets_a_map_of_its_size(club):
    club.start("bob cat dan eve", map="gamma-sector", at_once=1)
    club["eve"].ok("DELETE", f"{club.path}/entrants/me")
    club.play_out()
    assert [game["map"]["id"] for game in club.games("finished")] == ["gamma-sector", *["beta-sector"] * 3]
    assert club.table("won", "played") == [("bob", 4, 4), ("cat", 0, 4), ("dan", 0, 4), ("eve", 0, 1)]


def test_at_the_end_date_games_are_ranked_as_they_stand_and_no_more_begin(club, clock):
    end = timezone.now() + timedelta(days=2)
    club.start("bob cat dan eve", at_once=1, ends_at=end.isoformat(), rated=True)
    ahead = club.game_of("bob cat")

    def someone_leads(game):
        return game["turn"] > 2 and len({player["cubes_left"] for player in game["position"]["players"]}) > 1

    cubes = [
        each["cubes_left"]
        for each in play_on(ahead, club["bob"], club["cat"], until=someone_leads)["position"]["players"]
    ]
    pass_time(clock, days=2, seconds=1)
    run_competitions()
    leader = ["bob", "cat"][cubes.index(min(cubes))]
    assert (club.view()["status"], club.view()["winner"]) == ("finished", leader)
    assert sorted(points for _, points in club.table("points")) == [0, 0.5, 0.5, 1]
    assert [game["ending"] for game in club.games("finished")] == ["cut_short"] * 2
    assert not club.games()
    assert not Rating.objects.exists()


def test_an_outage_over_the_end_date_puts_it_off_by_as_long(club, clock):
    end = timezone.now() + timedelta(days=2)
    club.start("bob cat", ends_at=end.isoformat())
    pass_time(clock, days=1)
    clock.shift(timedelta(days=3))
    run_competitions()
    assert club.view()["status"] == "running"
    Outage.objects.create(start=timezone.now() - timedelta(days=3), end=timezone.now())
    Heartbeat.objects.filter(name="sweep").update(at=timezone.now(), steady_since=timezone.now())
    pass_time(clock, minutes=1)
    run_competitions()
    assert Competition.objects.get().rules.ends_at == end + timedelta(days=3)
    pass_time(clock, days=1)
    run_competitions()
    assert club.view()["status"] == "finished"


def test_a_result_counts_once_through_a_crash_and_a_second_worker(club, monkeypatch, clock):
    club.start("bob cat dan eve", at_once=1)
    games = [club.game_of("bob cat"), club.game_of("dan eve")]
    at_once(
        *(
            lambda each=each: club[each[0]].ok("POST", f"/games/{each[1]}/resignation")
            for each in zip(("cat", "eve"), games, strict=True)
        )
    )
    for module, name in ((announcements.Announcements, "write"), (match_games.lobby, "start_game")):
        with monkeypatch.context() as patch:
            patch.setattr(module, name, lambda *_, **__: 1 / 0)
            run_competitions()
        assert not club.games()
        pass_time(clock, seconds=31)
    at_once(run_competitions, run_competitions, run_competitions)
    assert dict(club.table("points")) == {"bob": 1, "cat": 0, "dan": 1, "eve": 0}
    assert len(news_of(club.ann, "competition_result")) == len(club.games()) == 2
    assert not Match.objects.exclude(due_at=None).exists()


def test_a_large_field_is_begun_by_the_worker_after_the_first_games(club, monkeypatch, woken):
    monkeypatch.setattr(match_games, "GAMES_AT_A_TIME", 2)
    club.start("bob cat dan eve")
    assert len(club.games()) == 2
    assert "run_competitions" in woken()
    club.do("removals", {"player": "eve"})
    run_competitions()
    assert club.pairs() == ["bob cat", "bob dan", "cat dan"]
    assert "run_competitions" not in woken()


def test_a_summary_comes_each_week_to_those_who_want_it(club, clock):
    club.start("bob cat dan", clock={"start": 90 * 86400})
    club["cat"].ok("PATCH", f"{club.path}/entrants/me", {"summaries": False})
    for _ in range(15):
        pass_time(clock, days=1)
        run_competitions()
    summaries = Mail.objects.filter(kind="competition_summary").values_list("account__name", flat=True)
    assert sorted(summaries) == ["ann", "ann", "bob", "bob", "dan", "dan"]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"name": " \u202e "}, "invalid_request"),
        ({"format": "ladder", "map": "gamma-sector"}, "invalid_map"),
        ({"ends_at": "2020-01-01T00:00:00Z"}, "invalid_request"),
        ({"invite": ["ann@example.org", "nobody"]}, "unknown_player"),
        ({"rated": True, "clock": {"start": 60}}, "cannot_be_rated"),
    ],
)
def test_a_competition_that_cannot_be_is_refused_whole(club, options, code):
    body = {"name": "Cup", "format": "league"} | options
    assert club.ann.request("POST", "/competitions", json=body).json()["code"] == code
    assert not Competition.objects.exists()
    assert not Mail.objects.exists()


def test_whoever_is_removed_before_the_start_has_no_part_in_it(club):
    club.id = make_competition(club.ann, [club[name] for name in ("bob", "cat", "dan")], public=True)
    club.path = f"/competitions/{club.id}"
    club.do("removals", {"player": "cat"})
    assert club.refusal("entrants", by="cat")[0] == "removed_from_competition"
    club.do("start")
    assert club.table("played") == [("bob", 0), ("dan", 0)]


def test_an_invitation_by_address_shows_nothing_of_its_owner_and_is_mailed_once(club):
    club["cat"].ok("POST", "/me/blocks", {"name": "ann"})
    addresses = [club["bob"].email, club["cat"].email, "new@example.org"]
    club.id = make_competition(club.ann, [], invite=addresses)
    club.path = f"/competitions/{club.id}"
    shown = club.do("invitations", {"players": addresses})["invitations"]
    assert shown == [{"player": each, "undeliverable": False, "in_place_of": None} for each in addresses]
    assert sorted(Mail.objects.values_list("address__email", flat=True)) == ["bob@example.org", "new@example.org"]
    assert club["cat"].request("GET", club.path).status_code == 404
    assert club.view("new")["you"] == "invited"
    for _ in range(2):
        club.do("entrants", by="new")
    assert club.table() == ["new"]
    assert club.refusal("start")[0] == "too_few_entrants"
