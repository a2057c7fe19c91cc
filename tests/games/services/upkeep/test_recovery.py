"""What follows a restore, in this process. tests/running/test_restores.py runs the real command."""

from datetime import timedelta

import msgspec
import pytest
from django.contrib.sessions.models import Session
from django.test import Client as Browser
from django.utils import timezone
from msgspec.structs import replace

from games.mail import unsubscribing
from games.models import Account, Competition, Game, Mail, MailedCode
from games.services import journal
from games.services.accounts import addresses, aliases, blocks, preferences, tokens
from games.services.accounts.preferences import SeatChanges
from games.services.competitions import entries, organising
from games.services.gameplay import bots, invitations, lobby
from games.services.upkeep import audit, moderation
from games.services.upkeep.backups.writing import write_backup
from rules.record import Mismatch, Record, verify
from tests.support.clients import Client
from tests.support.competitions import make_competition, start_competition, table_of
from tests.support.games import play_on, sensible_orders, start_game
from tests.support.restores import go_back_to
from tests.support.staging import account_of, hours_left, mail_kinds, news_of, pass_time, red_to_act, timeouts_of


@pytest.fixture
def back_up(tmp_path, settings, anyone):
    settings.DATA_DIR = tmp_path

    def write():
        path = tmp_path / f"{len(list(tmp_path.glob('*.zip')))}.zip"
        write_backup(path)
        return path

    return write


def test_a_wait_that_was_nearly_over_begins_again(clock, ann, bob, back_up):
    game_id = start_game(ann, bob, on_timeout="forfeit")
    pass_time(clock, hours=61)
    backup, wait = back_up(), Game.objects.get().wait_number
    play_on(game_id, ann)
    clock.shift(timedelta(days=2))
    go_back_to(backup)
    game = Game.objects.get()
    assert game.wait_number > wait
    assert Mail.objects.get(kind="your_turn", wait_number=game.wait_number).account == account_of(ann)
    assert [news.kind for news in news_of(ann)][-3:] == ["game_restored", "game_updated", "your_turn"]
    assert news_of(ann)[-1].version == game.version
    assert mail_kinds(bob)[-1] == "restored"
    assert hours_left(ann, game_id) == 72
    pass_time(clock, hours=71)
    assert timeouts_of(ann) == []
    pass_time(clock, hours=2)
    assert timeouts_of(ann) == [("red", "forfeit")]


def test_a_quick_clock_gives_everyone_a_day_and_ends_a_claim(clock, ann, bob, back_up):
    game_id = start_game(ann, bob, on_timeout="claim", clock={"start": 600, "increment": 60})
    pass_time(clock, hours=1)
    assert ann.game(game_id)["claimable"]
    go_back_to(back_up())
    assert [seat["time_bank"] for seat in ann.game(game_id)["seats"]] == [86400, 86400]
    assert bob.refused("POST", f"/games/{game_id}/claim") == (409, "nothing_to_claim")


def test_the_autopilot_keeps_a_turn_that_it_had(clock, ann, bob, back_up):
    game_id = red_to_act(ann, bob)
    pass_time(clock, days=8)
    go_back_to(back_up())
    bots.move_bots()
    assert ann.game(game_id)["turn"] == 1


def test_orders_from_the_lost_time_never_play(ann, bob, back_up):
    game_id = start_game(ann, bob)
    backup = back_up()
    lost = play_on(game_id, ann, bob, until=lambda game: game["version"] >= 3)
    go_back_to(backup)
    for _ in range(4):
        now = ann.game(game_id)
        player = ann if now["waiting"]["player"] == "red" else bob
        body = {"version": lost["version"], "orders": sensible_orders(now)}
        assert player.refused("POST", f"/games/{game_id}/submissions", body) == (409, "stale_version")
        player.play(game_id, body["orders"])


def test_new_dice_are_secret_then_verified_through_two_restores(ann, bob, back_up):
    game_id = start_game(ann, bob, cubes=3)
    for turn in (1, 2):
        play_on(game_id, ann, bob, until=lambda game, turn=turn: game["turn"] >= turn)
        go_back_to(back_up())
    assert ann.game(game_id)["status"] == "playing"
    live = ann.get(f"/games/{game_id}").text + ann.get(f"/games/{game_id}/record").text + ann.get("/me/export").text
    assert all(each.seed not in live for each in Game.objects.get().resumptions)
    assert audit.fault_of(game_id) is None
    published = [new["seed_hash"] for new in ann.game(game_id)["new_seeds"]]

    play_on(game_id, ann, bob)
    record = msgspec.convert(ann.ok("GET", f"/games/{game_id}/record"), Record)
    findings = " ".join(verify(record))
    assert len(published) == 2
    assert all(digest in findings for digest in published)
    assert audit.fault_of(game_id) is None
    first, second = record.new_seeds
    for forged in [(), (first, replace(second, seed="0" * 64)), (first, replace(second, first_roll=10**6))]:
        with pytest.raises(Mismatch):
            list(verify(replace(record, new_seeds=forged)))


def test_an_open_game_gets_new_dice_its_invitations_again_and_time_to_fill(clock, ann, bob, cat, back_up):
    cat.ok("POST", "/me/blocks", {"name": "ann"})
    wanted = {"map": "gamma-sector", "invite": ["bob", "eve@example.org", cat.email]}
    game_id = ann.ok("POST", "/games", wanted)["id"]
    pass_time(clock, days=13)
    go_back_to(back_up())
    again = Mail.objects.filter(kind="invited", status="pending")
    assert sorted(str(mail.address or mail.account) for mail in again) == ["bob", "eve@example.org"]
    pass_time(clock, days=13)
    bob.ok("POST", f"/games/{game_id}/seats")
    for color in ("green", "yellow"):
        ann.ok("POST", f"/games/{game_id}/invitations", {"bot": "cadet", "color": color})
    assert ann.game(game_id)["new_seeds"][0]["first_roll"] == 0
    assert ann.ok("GET", f"/games/{game_id}/turns")["results"][0]["events"]
    assert audit.fault_of(game_id) is None


def test_a_damaged_game_holds_up_no_other(ann, bob, back_up, caplog):
    damaged, whole = start_game(ann, bob), start_game(ann, bob)
    Game.objects.filter(pk=damaged).update(position={"no": "position"})
    go_back_to(back_up())
    assert [news.game for news in news_of(bob, "game_restored")] == [whole]
    assert damaged in caplog.text


def test_browsers_are_signed_out_and_codes_end(ann, anyone, back_up):
    Browser().force_login(account_of(ann))
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    assert Session.objects.count() == MailedCode.objects.count() == 1
    go_back_to(back_up())
    assert Session.objects.count() == MailedCode.objects.count() == 0


def test_the_journal_brings_back_every_later_revocation(clock, ann, bob, cat, dan, add_player, back_up):
    eve, account = add_player("eve"), account_of(ann)
    token, secret = tokens.issue(account=account, label="leaked")
    hooks = [ann.ok("POST", "/me/webhooks", {"url": f"https://{name}.example/"})["id"] for name in "abc"]
    old, new = account.main_address, addresses.get_or_create("new@example.org")
    addresses.attach(new, account)
    aliases.add(owner=new, email="work@example.org")
    moderation.set_admin(account, is_admin=True)
    game_id = start_game(ann, bob)
    moderation.ban(account_of(eve))
    moderation.lift_bans(Account.objects.all())
    clock.shift(timedelta(minutes=1))
    backup = back_up()

    ann.ok("DELETE", f"/me/tokens/{token.pk}")
    ann.ok("DELETE", f"/me/tokens/{ann.ok('POST', '/me/tokens', {'label': 'brief', 'scopes': ['read']})['id']}")
    ann.ok("DELETE", f"/me/webhooks/{hooks[0]}")
    ann.ok("PATCH", f"/me/webhooks/{hooks[1]}", {"url": "https://elsewhere.example/"})
    addresses.make_main(account=account, address_id=new.pk)
    addresses.remove(account=account, address_id=old.pk)
    aliases.remove(account=account, alias_id=new.aliases.get().pk)
    moderation.set_admin(account, is_admin=False)
    ann.ok("POST", "/me/vacation", {"seconds": 10 * 86400})
    bob.ok("POST", "/me/deletion", {"name": "bob"})
    for banned in (cat, dan):
        moderation.ban(account_of(banned))
    moderation.lift_bans(Account.objects.filter(name="dan"))
    with journal.own_path().open("a") as file:
        file.write('{"at": "20')
    assert "example" not in journal.own_path().read_text()

    assert go_back_to(backup, [journal.own_path()]).refused == []
    account = account_of(ann)
    assert Client(token=secret).refused("GET", "/me") == bob.refused("GET", "/me") == (401, "not_authenticated")
    assert dict(account.webhooks.values_list("pk", "enabled")) == {hooks[1]: False, hooks[2]: True}
    assert [address.email for address in account.addresses.all()] == ["new@example.org"]
    assert not aliases.of_account(account)
    assert not account.is_staff
    assert account.away_until == timezone.now() + timedelta(days=10)
    assert ann.game(game_id)["winner"] == "red"
    assert cat.refused("GET", "/me") == (403, "banned")
    assert {str(mail.account) for mail in Mail.objects.filter(kind="restored")} == {"ann", "dan", "eve"}


def test_the_host_is_told_of_an_address_that_cannot_be_removed_again(ann, back_up):
    backup, account = back_up(), account_of(ann)
    old, new = account.main_address, addresses.get_or_create("new@example.org")
    addresses.attach(new, account)
    addresses.make_main(account=account, address_id=new.pk)
    addresses.remove(account=account, address_id=old.pk)
    (refusal,) = go_back_to(backup, [journal.own_path()]).refused
    assert refusal.startswith("For ann, address_removed could not be applied")


def test_half_a_line_in_the_journal_does_not_spoil_the_next(ann, back_up):
    backup = back_up()
    with journal.own_path().open("a") as file:
        file.write('{"at": "20')
    moderation.ban(account_of(ann))
    go_back_to(backup, [journal.own_path()])
    assert ann.refused("GET", "/me") == (403, "banned")


def test_another_databases_journal_changes_nothing(ann, back_up):
    backup, stranger = back_up(), account_of(ann)
    stranger.created_at -= timedelta(days=1)
    journal.note("account_deleted", stranger)
    assert go_back_to(backup, [journal.own_path()]).applied == 0
    assert ann.ok("GET", "/me")["name"] == "ann"


def test_a_revoked_replay_link_does_not_come_back(anyone, ann, bob, back_up):
    game_id = start_game(ann, bob)
    link = ann.ok("POST", f"/games/{game_id}/replay-link")["replay_link"]
    backup = back_up()
    ann.ok("DELETE", f"/games/{game_id}/replay-link")
    go_back_to(backup)
    assert anyone.refused("GET", f"/games/{link.split('/')[-2]}") == (404, "not_found")


def restore(backup):
    assert go_back_to(backup, [journal.own_path()]).refused == []


def test_blocks_and_choices_of_mail_outlast_a_restore(ann, bob, cat, dan, back_up):
    game_id = start_game(ann, bob)
    blocks.block(account=account_of(ann), name="dan")
    preferences.change_seat(game_id=game_id, account=account_of(ann), changes=SeatChanges(mail="every_turn"))
    backup = back_up()
    blocks.block(account=account_of(ann), name="cat")
    blocks.unblock(account=account_of(ann), name="dan")
    unsubscribing.choose(account_of(ann).main_address, "", "none")
    preferences.change_seat(game_id=game_id, account=account_of(bob), changes=SeatChanges(mail="none", muted=("red",)))
    cat.ok("PATCH", "/me", {"reminders": [], "standing_orders": {"dangerous": 50}})
    restore(backup)
    account = account_of(ann)
    assert [each.blocked.name for each in account.blocks.all()] == ["cat"]
    assert (account.mail, account.mail_reminders, account.mail_invitations) == ("none", False, False)
    assert [(seat.mail, seat.muted) for seat in Game.objects.get().seating] == [("", ()), ("none", ("red",))]
    assert (account_of(cat).reminders, account_of(cat).standing_orders.dangerous) == ((), 50)


def test_nobody_is_put_back_in_what_they_left_or_declined(ann, bob, cat, dan, back_up):
    ladder = start_competition(ann, [bob, cat, dan], format="ladder")
    league = make_competition(ann, [bob])
    declined, cancelled = (ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["bob"]})["id"] for _ in range(2))
    backup = back_up()
    entries.leave(competition_id=ladder, who=account_of(bob))
    entries.remove(competition_id=ladder, account=account_of(ann), player="cat")
    entries.choose_summaries(competition_id=ladder, account=account_of(dan), wanted=False)
    organising.end(competition_id=league, account=account_of(ann))
    invitations.decline(game_id=declined, who=account_of(bob))
    lobby.cancel_game(game_id=cancelled, account=account_of(ann))
    restore(backup)
    assert set(table_of(ann, ladder)) & {"bob", "cat", "dan"} == {"dan"}
    assert Competition.objects.get(pk=ladder).unsummarised == (account_of(dan).pk,)
    assert [each.objects.get(pk=pk).status for each, pk in ((Competition, league), (Game, cancelled))] == [
        "cancelled"
    ] * 2
    assert Game.objects.get(pk=declined).seating[1].declined


def test_an_address_that_refused_invitations_stays_so_even_if_the_backup_never_knew_it(ann, back_up):
    def invite(email):
        return ann.ok("POST", "/games", {"map": "alpha-sector", "invite": [email]})["id"]

    earlier = invite("early@example.org")
    backup = back_up()
    for email, game_id in (("early@example.org", earlier), ("late@example.org", invite("late@example.org"))):
        unsubscribing.choose(addresses.get_or_create(email), game_id, "decline")
    restore(backup)
    assert "example" not in journal.own_path().read_text()
    assert [addresses.get_or_create(f"{name}@example.org").refuses_invitations for name in ("early", "late")] == [
        True
    ] * 2
    assert Game.objects.get().seating[1].declined
