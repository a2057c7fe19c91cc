from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Address, InboundMail, WebhookDelivery
from games.models.mail import Alias
from tests.games.api.table import operations, send, table
from tests.support.games import play_on, start_game, start_rated_game
from tests.support.staging import account_of, pass_time, red_to_act


def test_every_get_answers_304_to_its_own_etag_and_writes_nothing(world, clock):
    reads = {name: row for name, row in table(world).items() if operations()[name].method == "GET"}
    assert {name for name in reads if not operations()[name].has_etag} == {"exportMe"} | {
        name for name in reads if name.startswith("stream")
    }
    # The first request notes the token's use, and the first for a review begins it.
    for name in ("getMe", "getReview"):
        send(world.owner, name, reads[name])
    with CaptureQueriesContext(connection) as queries:
        etags = {name: send(world.owner, name, row).headers.get("ETag") for name, row in reads.items()}
    assert [query for query in queries if not query["sql"].startswith(("SELECT", "DECLARE"))] == []
    clock.shift(30)
    for name, etag in etags.items():
        if operations()[name].has_etag:
            assert send(world.owner, name, reads[name], {"If-None-Match": etag}).status_code == 304, name


def test_a_games_etag_holds_while_time_passes_and_changes_with_a_move(clock, ann, bob):
    game_id = red_to_act(ann, bob)
    known = {"If-None-Match": bob.get(f"/games/{game_id}").headers["ETag"]}
    pass_time(clock, hours=1)
    assert bob.get(f"/games/{game_id}", headers=known).status_code == 304
    ann.play(game_id, "research")
    assert bob.get(f"/games/{game_id}", headers=known).status_code == 200


def test_every_list_takes_as_many_queries_when_it_has_grown(world, add_player):
    lists = {name: row for name, row in table(world).items() if "results" in fields_of(operations()[name])}

    def measure():
        for name, row in lists.items():
            with CaptureQueriesContext(connection) as queries:
                results = send(world.owner, name, row, params={"limit": 200}).json()["results"]
            yield name, len(queries), len(results)

    before = list(measure())
    grow(world, add_player)
    for (name, queries, rows), (_, queries_now, rows_now) in zip(before, list(measure()), strict=True):
        assert rows_now > rows > 0 or name in ("listMaps", "listCards", "listShips", "listLessons"), name
        assert queries_now == queries <= 8, name


def fields_of(operation):
    kind = operation.types["return"]
    return getattr(getattr(kind, "__origin__", kind), "__struct_fields__", ())


def grow(world, add_player):
    world.owner.ok("POST", f"/games/{world.overdue}/time-gifts", {"seconds": 60})
    ann, account = world.owner, account_of(world.owner)
    turn = ann.game(world.playing)["turn"]
    play_on(world.playing, ann, world.opponent, until=lambda game: game["turn"] > turn + 2)
    ann.ok("POST", f"/competitions/{world.league}/voidings", {"game": world.league_game, "replay": True})
    for name in ("gus", "hal"):
        ann.ok("POST", "/competitions", {"name": name, "format": "ladder"})
        player = add_player(name)
        player.ok("POST", f"/games/{start_rated_game(ann, player)}/resignation")
        start_game(player, ann)
        player.ok("POST", "/me/vacation", {"seconds": 600})
        ann.ok("POST", "/me/blocks", {"name": name})
        ann.ok("POST", "/me/tokens", {"label": name, "scopes": ["read"]})
        ann.ok("POST", "/me/webhooks", {"url": f"https://{name}.example"})
        ann.ok("POST", f"/games/{world.playing}/messages", {"text": name})
        ann.ok("POST", f"/competitions/{world.league}/messages", {"text": name})
        WebhookDelivery.objects.create(webhook_id=world.webhook, event_id=name, event_type="ping")
        Alias.objects.create(owner=Address.objects.create(email=f"ann@{name}.example", account=account), email=name)
        InboundMail.objects.create(raw=b"", account=account, game_id=world.playing)


def test_pages_link_both_ways_and_miss_nothing_made_in_the_same_instant(clock, ann):
    made = {ann.ok("POST", "/games", {"map": "alpha-sector"})["id"] for _ in range(5)}
    pages = [ann.ok("GET", "/games?limit=2")]
    while pages[-1]["next"]:
        pages.append(ann.ok("GET", pages[-1]["next"]))
    assert sorted(game["id"] for page in pages for game in page["results"]) == sorted(made)
    assert ann.ok("GET", pages[1]["previous"])["results"] == pages[0]["results"]


def test_links_behind_a_proxy_use_the_public_address(ann, settings):
    settings.QUANTUM_URL, settings.QUANTUM_PROXIES = "https://quantum.example.org", 1
    ann.ok("POST", "/me/tokens", {"label": "", "scopes": ["read"]})
    assert ann.ok("GET", "/me/tokens?limit=1")["next"].startswith("https://quantum.example.org/api/v1/me/tokens?")


def test_games_can_be_narrowed(world):
    def listed(client, query):
        return {game["id"] for game in client.ok("GET", f"/games?{query}")["results"]}

    assert listed(world.owner, "waiting_on=me") == {world.playing}
    assert listed(world.owner, "status=finished") == {world.finished}
    assert listed(world.invitee, "invited=true") == {world.open, world.playing}
    send(world.owner, "cancelGame", table(world)["cancelGame"])
    assert listed(world.invitee, "invited=true") == {world.playing}
    assert listed(world.stranger, "public=true") == listed(world.stranger, "") == set()
