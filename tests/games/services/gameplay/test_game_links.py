import pytest

from games.models import MailedCode
from games.services.accounts import sign_in_codes
from tests.support.games import start_game


def link_to(game):
    return f"/games/{game['id']}?join_code={game['join_code']}"


def is_mailed_a_code(anyone, link, email="friend@example.org"):
    anyone.ok("POST", "/sign-ins", {"email": email, "next": link})
    return MailedCode.objects.filter(address__email=email).exists()


@pytest.fixture
def by_invitation(settings):
    settings.QUANTUM_SIGNUP = "invite"


def test_a_link_to_an_open_seat_lets_a_friend_sign_up_and_leads_back_to_the_game(by_invitation, anyone, ann):
    game = ann.ok("POST", "/games", {"map": "tactics"})
    assert is_mailed_a_code(anyone, link_to(game))
    assert f"?then=%2Fgames%2F{game['id']}%3Fjoin_code" in sign_in_codes.link_of(MailedCode.objects.get())


def test_no_other_link_is_an_invitation(by_invitation, anyone, ann, bob):
    public, reserved, cancelled = (
        ann.ok("POST", "/games", {"map": "tactics"} | terms) for terms in ({"public": True}, {"invite": ["bob"]}, {})
    )
    ann.ok("POST", f"/games/{cancelled['id']}/cancellation")
    bare = f"/games/{public['id']}"
    for link in (bare, f"{bare}?join_code=", f"{bare}?join_code=wrong", link_to(reserved), link_to(cancelled)):
        assert not is_mailed_a_code(anyone, link)


def test_one_link_lets_in_only_so_many(by_invitation, anyone, ann):
    link = link_to(ann.ok("POST", "/games", {"map": "tactics"}))
    assert all(is_mailed_a_code(anyone, link, f"friend{number}@example.org") for number in range(30))
    assert anyone.refused("POST", "/sign-ins", {"email": "more@example.org", "next": link}) == (429, "rate_limited")


def test_a_replay_link_shows_the_moves_and_nothing_else_until_any_player_revokes_it(anyone, ann, bob, cat):
    game_id = start_game(ann, bob)
    assert cat.refused("POST", f"/games/{game_id}/replay-link") == (404, "not_found")
    link = ann.ok("POST", f"/games/{game_id}/replay-link")["replay_link"]
    assert bob.ok("POST", f"/games/{game_id}/replay-link")["replay_link"] == link
    shared = f"/games/{link.split('/')[-2]}"
    assert anyone.ok("GET", f"{shared}/record") == ann.ok("GET", f"/games/{game_id}/record")
    assert cat.ok("GET", shared)["seed"] is None
    assert "replay_link" not in cat.ok("GET", shared)
    for method, path in (
        ("GET", f"{shared}/messages"),
        ("DELETE", f"{shared}/replay-link"),
        ("GET", f"/games/{game_id}"),
    ):
        assert cat.refused(method, path) == (404, "not_found")

    bob.ok("DELETE", f"/games/{game_id}/replay-link")
    assert ann.ok("POST", f"/games/{game_id}/replay-link")["replay_link"] != link
    assert anyone.refused("GET", f"{shared}/record") == (404, "not_found")
