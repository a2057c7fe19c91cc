import re
from datetime import timedelta

import pytest
from django.contrib import admin
from django.core.management import call_command
from django.test import Client as Browser

from games.models import Account, Competition, Game, InboundMail, Mail, MailedCode
from games.services.accounts import sign_in_codes
from games.services.gameplay import bots
from games.services.upkeep import audit
from tests.support.games import play_on, start_game
from tests.support.staging import account_of


@pytest.fixture
def host(add_player):
    account = account_of(add_player("host"))
    call_command("admin", "Host")
    browser = Browser()
    browser.force_login(account)
    return browser


def change(host, game_id, what, **form):
    return host.post(f"/admin/games/game/{game_id}/{what}/", form, follow=True).text


def act(host, model, action, rows, **more):
    form = {"action": action, "_selected_action": [row.pk for row in rows], **more}
    return host.post(f"/admin/games/{model}/", form, follow=True).text


def test_only_an_admin_gets_in_and_by_the_mailed_code(host, ann):
    browser = Browser()
    assert browser.get("/admin/login/?next=/admin/games/").url == "/sign-in?next=/admin/games/"
    ann.ok("POST", "/sign-ins", {"email": ann.email})
    code = {"email": ann.email, "code": sign_in_codes.digits_of(MailedCode.objects.get())}
    assert browser.post("/api/v1/session", code, "application/json").status_code == 201
    assert browser.get("/admin/", follow=True).status_code == 403
    call_command("admin", "ann")
    assert browser.get("/admin/").status_code == 200
    call_command("admin", "ann", "--revoke")
    game_id = start_game(ann, bots=["cadet"])
    refused = browser.post(f"/admin/games/game/{game_id}/extend/", {"color": "red", "hours": 1}, follow=True)
    assert refused.status_code == 403


def test_a_game_is_found_by_its_id_link_or_player(host, ann, bob, cat):
    game_id, other = start_game(ann, bob), start_game(cat, bots=["cadet"])
    for typed in (game_id.upper(), Game(pk=game_id).url, " BOB ", ann.email):
        page = host.get("/admin/games/game/", {"q": typed}).text
        assert f"/{game_id}/change/" in page
        assert other not in page


def test_a_game_is_found_and_listed_by_its_title(host, ann, bob):
    titled, other = start_game(ann, bob, title="Café night"), start_game(ann, bob)
    page = host.get("/admin/games/game/?q=café").text
    assert (titled in page, "Café night" in page, other in page) == (True, True, False)


def test_no_page_shows_a_secret_and_no_filter_asks_after_one(host, ann, bob):
    game = Game.objects.get(pk=start_game(ann, bob))
    ann.ok("POST", "/sign-ins", {"email": ann.email})
    code = MailedCode.objects.get()
    InboundMail.objects.create(raw=b"my private words", account=account_of(ann))
    secrets = [game.seed, game.join_code, code.nonce, sign_in_codes.digits_of(code), "my private words", ann.token]
    secrets.append(ann.ok("POST", "/competitions", {"name": "Cup", "format": "knockout"})["join_code"])
    for model in admin.site._registry:
        folder = f"/admin/games/{model._meta.model_name}/"
        assert model.objects.exists()
        for path in (folder, f"{folder}?q=ann", *(f"{folder}{row.pk}/change/" for row in model.objects.all())):
            page = host.get(path)
            assert page.status_code == 200
            assert not [secret for secret in secrets if secret in page.text]
    for path in ("game/?seed__startswith=", "mail/?game__seed__gt=", "account/?seats__game__seed__lt="):
        assert host.get(f"/admin/games/{path}{game.seed[0]}").status_code == 400
    assert host.get("/admin/games/game/?status=playing&rated__exact=0").status_code == 200


def test_nothing_is_edited_or_deleted_directly(host, ann, bob):
    folder = f"/admin/games/game/{start_game(ann, bob)}"
    assert host.post(f"{folder}/change/", {"status": "finished"}).status_code == 403
    assert host.post(f"{folder}/delete/", {"post": "yes"}).status_code == 403
    assert host.get(f"{folder}/extend/?color=red&hours=1").status_code == 405


def test_a_clock_is_extended(clock, host, ann, bob):
    before = Game.objects.get(pk=start_game(ann, bob))
    assert "Hours added" in change(host, before.pk, "extend", color=before.waiting_color, hours=36)
    assert "Enter a number" in change(host, before.pk, "extend", color=before.waiting_color, hours="a day")
    after = Game.objects.get()
    assert (after.deadline, after.version) == (before.deadline + timedelta(hours=36), before.version)


def test_a_form_that_is_sent_twice_is_applied_once(clock, host, ann, bob):
    before = Game.objects.get(pk=start_game(ann, bob))
    for _ in range(2):
        nonce = re.search(r'name="nonce" value="(\w+)"', host.get(f"/admin/games/game/{before.pk}/change/").text)[1]
        assert "Hours added" in change(host, before.pk, "extend", color="red", hours=1, nonce=nonce)
        assert "already gone through" in change(host, before.pk, "extend", color="red", hours=1, nonce=nonce)
    assert Game.objects.get().deadline == before.deadline + timedelta(hours=2)


def test_the_seat_that_is_waited_on_goes_to_another_player_who_is_told(host, ann, bob, cat):
    game_id = start_game(ann, bob, rated=True)
    assert "already has a seat" in change(host, game_id, "replace", color="red", player="bob")
    assert "went to cat" in change(host, game_id, "replace", color="red", player="cat")
    assert [game["id"] for game in cat.ok("GET", "/games?waiting_on=me")["results"]] == [game_id]
    assert Mail.objects.filter(
        kind="your_turn", account=account_of(cat), wait_number=Game.objects.get().wait_number
    ).exists()
    assert ann.submit(game_id, "keep").json()["code"] == "not_a_player"
    told = Mail.objects.filter(kind="notice", data__what="replaced").values_list("account__name", flat=True)
    assert sorted(told) == ["ann", "bob", "cat"]
    assert not play_on(game_id, cat, bob, until=lambda game: game["version"] > 12)["rated"]
    assert audit.fault_of(game_id) is None


def test_no_seat_is_chosen_for_the_host_and_a_refused_form_comes_back_as_it_was(host, ann, bob, cat):
    game_id = start_game(ann, bob)

    def chosen(page):
        return re.findall(r'<option value="(red|blue)" selected', page)

    assert chosen(host.get(f"/admin/games/game/{game_id}/change/").text) == []
    assert "required" in change(host, game_id, "replace", color="", player="cat")
    refused = change(host, game_id, "replace", color="blue", player="catt")
    assert (chosen(refused), 'value="catt"' in refused) == (["blue"], True)
    done = change(host, game_id, "replace", color="blue", player="cat")
    assert (chosen(done), "went to cat, in place of bob" in done) == ([], True)


def test_a_bot_takes_a_seat_but_not_the_last_persons(host, ann, bob):
    game_id = start_game(ann, bob)
    assert "went to the cadet bot" in change(host, game_id, "replace", color="red", bot="cadet")
    assert Game.objects.get().bot_due_at
    assert "no person would be left" in change(host, game_id, "replace", color="blue", bot="cadet")


def test_the_moves_of_a_replaced_bot_stay_its_own(host, ann, bob, cat):
    game_id = start_game(ann, bob)
    change(host, game_id, "replace", color="red", bot="cadet")
    bots.move_bots()
    change(host, game_id, "replace", color="red", player="cat")
    (moved,) = [each for each in cat.ok("GET", f"/games/{game_id}/submissions")["results"] if each["source"] == "bot"]
    assert moved["story"][0].startswith("Cadet bot (red)")
    assert cat.ok("GET", f"/games/{game_id}/record")["players"][0]["replaced"] == ["ann", "Cadet bot"]


def test_a_competition_is_taken_off_the_public_lists(host, ann, bob):
    competition = ann.ok("POST", "/competitions", {"name": "Rude", "format": "ladder", "public": True})["id"]
    act(host, "competition", "make_private", Competition.objects.all())
    assert bob.request("GET", f"/competitions/{competition}").status_code == 404


def test_failed_mail_is_tried_again_and_sent_mail_is_not(host, ann):
    rows = [Mail.objects.create(account=account_of(ann), status=status, due_at=None) for status in ("failed", "sent")]
    assert "again: 1" in act(host, "mail", "retry", rows)
    assert list(Mail.objects.filter(status="pending", due_at__isnull=False)) == rows[:1]


def test_a_ban_asks_first_then_shuts_the_account_out_and_frees_its_games(host, ann, bob):
    game_id = start_game(ann, bob)
    assert "Ban these accounts?" in act(host, "account", "ban", [account_of(bob)])
    assert bob.get("/me").is_success
    act(host, "account", "ban", [account_of(bob)], sure="Ban")
    assert bob.refused("GET", "/me") == (403, "banned")
    assert ann.game(game_id)["winner"] == "red"
    act(host, "account", "lift_ban", [account_of(bob)])
    assert (account_of(bob).is_active, bob.refused("GET", "/me")) == (True, (401, "not_authenticated"))
    assert "cannot ban yourself" in act(host, "account", "ban", Account.objects.all(), sure="Ban")
