from datetime import timedelta
from functools import partial

import pytest

from games.models import Address, IdempotencyRecord, Mail, MailedCode, Token
from games.services.accounts import sign_in_codes
from tests.support.clients import Client
from tests.support.games import start_game
from tests.support.staging import at_once

EMAIL = "new@example.org"


def mailed_code(caller, email=EMAIL):
    caller.ok("POST", "/sign-ins", {"email": email})
    return sign_in_codes.digits_of(MailedCode.objects.get(pk=Mail.objects.filter(kind="sign_in").last().data["code"]))


def exchange(code, **more):
    return "POST", "/tokens", {"email": EMAIL, "code": code, "name": "newt"} | more


def test_a_mailed_code_makes_an_account_and_a_token(anyone):
    issued = anyone.ok(*exchange(mailed_code(anyone), label="laptop"))
    me = Client(token=issued["token"]).ok("GET", "/me")
    assert (me["name"], me["email"], issued["label"]) == ("newt", EMAIL, "laptop")


def test_neither_token_nor_code_is_stored(anyone):
    code = mailed_code(anyone)
    assert code not in str([*MailedCode.objects.values(), *Mail.objects.values()])
    token = anyone.ok(*exchange(code), headers={"Idempotency-Key": "k"})["token"]
    assert token not in str([*Token.objects.values(), *IdempotencyRecord.objects.values()])


def test_an_address_and_a_code_may_be_typed_loosely(anyone, ann):
    code = mailed_code(anyone, " Ann <ANN@Example.org> ")
    issued = anyone.ok("POST", "/tokens", {"email": "ann@EXAMPLE.org", "code": f" {code[:4]}\u00a0{code[4:]} "})
    assert issued["name"] == "ann"


def test_a_code_works_once(anyone):
    code = mailed_code(anyone)
    anyone.ok(*exchange(code))
    assert anyone.refused(*exchange(code)) == (422, "wrong_code")


def test_a_code_expires(anyone, clock):
    code = mailed_code(anyone)
    clock.shift(timedelta(minutes=15))
    assert anyone.refused(*exchange(code)) == (422, "wrong_code")


@pytest.mark.parametrize("keyed", [False, True])
def test_five_wrong_guesses_end_a_code(anyone, keyed):
    code = mailed_code(anyone)
    for guess in range(5):
        anyone.refused(*exchange(str(guess)), headers={"Idempotency-Key": "same"} if keyed else {})
    assert anyone.refused(*exchange(code)) == (422, "wrong_code")


def test_simultaneous_guesses_are_all_counted(anyone):
    mailed_code(anyone)
    at_once(*(partial(Client().refused, *exchange(str(guess))) for guess in range(12)))
    assert MailedCode.objects.get().wrong_guesses == 5


def test_new_codes_are_rationed_for_each_address(anyone, clock):
    for _ in range(10):
        mailed_code(anyone)
    response = anyone.post("/sign-ins", json={"email": EMAIL})
    assert (response.status_code, response.headers["Retry-After"]) == (429, "3600")
    clock.shift(timedelta(hours=1))
    assert mailed_code(anyone)


def test_a_missing_or_taken_name_does_not_use_up_the_code(anyone, ann):
    code = mailed_code(anyone)
    assert anyone.refused(*exchange(code, name=None)) == (422, "name_required")
    assert anyone.refused(*exchange(code, name="ＡＮＮ")) == (409, "name_taken")
    assert anyone.ok(*exchange(code))["name"] == "newt"


@pytest.mark.parametrize("name", [" ", "a@b.org", "Invited", "admiral bot", "a\u202eb", "...", "\u3164", "a\x07"])
def test_some_names_are_refused(anyone, name):
    assert anyone.refused(*exchange(mailed_code(anyone), name=name)) == (422, "invalid_name")


@pytest.mark.parametrize("email", ["nobody", "a@b@c.org", "a@b.org\nBcc: c@d.org", "a@[127.0.0.1]", '"a b"@c.org'])
def test_some_addresses_are_refused(anyone, email):
    assert anyone.refused("POST", "/sign-ins", {"email": email}) == (422, "invalid_address")


def test_by_invitation_a_stranger_gets_the_same_answer_and_no_mail(anyone, ann, settings):
    settings.QUANTUM_SIGNUP = "invite"
    assert anyone.ok("POST", "/sign-ins", {"email": EMAIL}) == anyone.ok("POST", "/sign-ins", {"email": ann.email})
    assert [mail.address.email for mail in Mail.objects.all()] == [ann.email]


def test_an_invited_address_may_sign_up_and_finds_its_invitation(anyone, ann, settings):
    settings.QUANTUM_SIGNUP = "invite"
    game_id = start_game(ann, map="alpha-sector", invite=[EMAIL])
    newcomer = Client(token=anyone.ok(*exchange(mailed_code(anyone)))["token"])
    assert [game["id"] for game in newcomer.ok("GET", "/games?invited=true")["results"]] == [game_id]
    assert newcomer.ok("POST", f"/games/{game_id}/seats")["status"] == "playing"


def test_signing_in_lifts_a_pause(anyone, ann, clock):
    Address.objects.update(paused_at="2027-01-01T00:00Z")
    anyone.ok("POST", "/tokens", {"email": ann.email, "code": mailed_code(anyone, ann.email)})
    assert Address.objects.get().paused_at is None


def test_a_revoked_token_does_not_stand_in_the_way_of_signing_in(anyone):
    stale = Client(token="qbm_revoked")
    assert stale.ok(*exchange(mailed_code(stale)))["name"] == "newt"
