"""Games that the release stored have a history too."""

from tests.stored.migrating import HELD, upgrade

GAMES = {name: game["id"] for name, game in HELD["games"].items()}
# Both players' feeds have it, between the resignation and the substitute.
GIFT = """
INSERT INTO games_feeditem (account_id, created_at, news)
SELECT id, '2026-12-31 14:56:44.46', '{"type":"notice","id":"","at":"2026-12-31T14:56:44.460000Z","game":"ftrxnd6ygz",'
    || '"what":"time_given","player":"blue","to":"green","seconds":3600,"until":null}' FROM games_account;
"""


def test_results_and_what_the_feeds_hold_join_the_history(make_site):
    ann, *_ = upgrade(make_site(), GIFT)
    (result,) = ann.ok("GET", f"/games/{GAMES['won']}/incidents")["results"]
    assert (result["version"], result["story"]) == (19, ["The last cube was placed, and bob (blue) won."])
    (gift,) = ann.ok("GET", "/games/ftrxnd6ygz/incidents")["results"]
    assert (gift["version"], gift["event"]["what"]) == (2, "time_given")
    _, resigned, substituted = ann.ok("GET", "/games/ftrxnd6ygz/submissions")["results"]
    assert resigned["names"]["red"] != substituted["names"]["red"]
