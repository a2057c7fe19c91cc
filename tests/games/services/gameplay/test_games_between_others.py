from tests.support.staging import mail_kinds

FINAL = {"map": "alpha-sector", "title": " Club\u202e\nfinal ", "play": False, "invite": ["bob", "cat"]}


def test_its_maker_watches_hears_the_result_and_reads_no_talk(ann, bob, cat, dan):
    game = ann.ok("POST", "/games", FINAL)
    path = f"/games/{game['id']}"
    assert (game["title"], game["you"], game["status"]) == ("Club final", None, "open")
    for player in (bob, cat):
        player.ok("POST", f"{path}/seats")
    assert [each["status"] for each in ann.ok("GET", "/games")["results"]] == ["playing"]
    assert ann.request("GET", f"{path}/messages").status_code == 403
    assert dan.request("GET", path).status_code == 404
    cat.ok("POST", f"{path}/resignation")
    assert mail_kinds(ann) == ["game_finished"]
    assert bob.ok("POST", f"{path}/rematch")["title"] == ""


def test_its_maker_hears_of_a_decline_and_can_invite_another_or_cancel(ann, bob, cat, dan):
    path = f"/games/{ann.ok('POST', '/games', FINAL)['id']}"
    bob.ok("POST", f"{path}/seats")
    cat.ok("DELETE", f"{path}/seats/me")
    assert (mail_kinds(ann), mail_kinds(bob)) == (["notice"], ["invited"])
    ann.ok("POST", f"{path}/invitations", {"player": "dan"})
    assert bob.request("POST", f"{path}/cancellation").json()["code"] == "not_the_maker"
    ann.ok("POST", "/me/deletion", {"name": "ann"})
    assert bob.ok("GET", path)["status"] == "cancelled"


def test_it_needs_a_person(ann):
    body = {"map": "alpha-sector", "play": False, "bots": ["cadet", "cadet"]}
    assert ann.request("POST", "/games", json=body).json()["detail"] == "A game needs a person in it."
