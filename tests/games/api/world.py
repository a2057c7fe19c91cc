"""A small server's worth of data, in which every operation has a request that succeeds."""

from contextlib import contextmanager
from types import SimpleNamespace

from django.core.cache import cache
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction

from games.models import Address, Game, InboundMail, Mail, MailedCode, WebhookDelivery
from games.models.mail import Alias
from games.services.accounts import sign_in_codes
from games.services.notifications import reply_addresses
from tests.support.clients import Client
from tests.support.competitions import make_competition, start_competition
from tests.support.games import play_on, start_game, start_rated_game
from tests.support.staging import account_of, pass_time


def build_world(add_player, clock):
    """Ann owns things and makes games, Bob plays against her, Cat is invited, and Dan is a stranger."""
    ann, bob, cat, dan, eve = map(add_player, ("ann", "bob", "cat", "dan", "eve"))
    world = SimpleNamespace(anonymous=Client(), stranger=dan, invitee=cat, opponent=bob, owner=ann)
    world.overdue = start_game(ann, bob, on_timeout="claim", clock={"start": 60, "increment": 60})
    play_on(world.overdue, ann)
    pass_time(clock, hours=1)
    world.finished = start_rated_game(ann, bob, quick=True)
    bob.ok("POST", f"/games/{world.finished}/resignation")
    world.open = ann.ok("POST", "/games", {"map": "gamma-sector", "invite": ["bob", "cat"]})["id"]
    bob.ok("POST", f"/games/{world.open}/seats")
    _add_running_game(world, eve)
    _add_competitions(world, eve)
    _add_belongings(world)
    return world


def _add_running_game(world, leaver):
    """It waits on Ann's actions, and Cat is invited to take over from a player who resigned."""
    ann, bob = world.owner, world.opponent
    world.playing = start_game(ann, bob, leaver)
    game = play_on(world.playing, ann, bob, leaver, until=lambda game: game["turn"] > 2 and _red_is_to_act(game))
    leaver.ok("POST", f"/games/{world.playing}/resignation")
    ann.ok("POST", f"/games/{world.playing}/invitations", {"player": "cat"})
    bob.ok("POST", f"/games/{world.playing}/messages", {"text": "Good luck!"})
    world.version, world.position = ann.game(world.playing)["version"], game["position"]


def _add_competitions(world, other):
    """Ann organises them all, Bob has entered, and Cat is invited. On the ladder, Eve is above Bob and Ann."""
    ann, bob = world.owner, world.opponent
    world.season = start_competition(ann, [bob, other], name="Autumn League")
    ann.ok("POST", f"/competitions/{world.season}/end")
    world.entries = make_competition(ann, [bob, other], name="Spring Cup", format="knockout", invite=["cat"])
    world.join_code = ann.ok("GET", f"/competitions/{world.entries}")["join_code"]
    world.ladder = start_competition(ann, [other, bob], name="Club Ladder", format="ladder", invite=["cat"])
    ann.ok("POST", f"/competitions/{world.ladder}/entrants")
    world.league = start_competition(ann, [bob, other], name="Winter League")
    ann.ok("POST", f"/competitions/{world.league}/messages", {"text": "May the best fleet win."})
    world.league_game = ann.ok("GET", f"/games?competition={world.league}")["results"][0]["id"]
    ann.ok("POST", f"/competitions/{world.league}/substitutes", {"player": "eve", "substitute": "cat"})


def _red_is_to_act(game):
    waiting, position = game["waiting"], game["position"]
    return (waiting["player"], waiting["decision"]) == ("red", "action") and position["players"][0]["research"] < 6


def _add_belongings(world):
    ann, account = world.owner, account_of(world.owner)
    world.token = ann.ok("POST", "/me/tokens", {"label": "old phone", "scopes": ["read"]})["id"]
    world.webhook = ann.ok("POST", "/me/webhooks", {"url": "https://ann.example/quantum"})["id"]
    WebhookDelivery.objects.create(webhook_id=world.webhook, event_id="ping_1", event_type="ping", status=204)
    work = Address.objects.create(email="ann@work.example", account=account)
    world.address, world.alias = work.pk, Alias.objects.create(owner=work, email="ann@phone.example").pk
    InboundMail.objects.create(raw=b"", account=account, sender=ann.email, subject="Re: Quantum", due_at=None)
    game = Game.objects.get(pk=world.playing)
    mail = Mail.objects.filter(account=account, game=game).latest("pk")
    issuer = reply_addresses.Issuer(mail, account.main_address)
    world.link_key = issuer.issue(game.pk, game.version, position=game.position)
    issuer.store()
    ann.ok("POST", "/me/blocks", {"name": "eve"})
    ann.ok("POST", "/me/address-codes", {"email": "ann@new.example"})
    world.address_code = latest_code("ann@new.example")
    world.anonymous.ok("POST", "/sign-ins", {"email": "fay@example.org"})
    world.sign_in_code = latest_code("fay@example.org")


def latest_code(email):
    return sign_in_codes.digits_of(MailedCode.objects.filter(address__email=email).latest("pk"))


@contextmanager
def undone():
    """Whatever requests do in here is rolled back."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        cache.clear()
        for signal in (request_started, request_finished):
            signal.connect(close_old_connections)
