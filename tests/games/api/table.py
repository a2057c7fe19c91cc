"""Every operation: a request for it in the `world`, the scope that it needs, and what each kind of caller gets."""

from typing import NamedTuple

from games.api.framework.operation import OPERATIONS
from tests.support.contract import document

OK = "ok"
CALLERS = ("anonymous", "stranger", "invitee", "opponent", "owner")

EVERYONE = (OK, OK, OK, OK, OK)
SIGNED_IN = (401, OK, OK, OK, OK)
ITS_OWNER = (401, 404, 404, 404, OK)
NEEDS_PROOF = (401, 422, 422, 422, OK)
ONLOOKERS = (404, 404, OK, OK, OK)
AT_THE_TABLE = (401, 404, OK, OK, OK)
PLAYERS = (401, 404, 403, OK, OK)
THE_MOVER = (401, 404, 403, 409, OK)
THE_MAKER = (401, 404, 403, 403, OK)

# What a browser sends with the token from the page's cookie.
_CSRF = {"Cookie": f"csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32}


class Row(NamedTuple):
    scope: str | None
    answers: tuple
    path: dict = {}
    body: dict | None = None
    headers: dict = {}

    @property
    def able(self):
        """The closest caller whose request succeeds."""
        return [caller for caller, answer in zip(CALLERS, self.answers, strict=True) if answer == OK][-1]


def table(world):
    playing, unfilled, webhook = {"id": world.playing}, {"id": world.open}, {"id": world.webhook}
    league, cup = {"id": world.league}, {"id": world.entries}
    sign_up = {"email": "fay@example.org", "code": world.sign_in_code, "name": "fay"}
    position, names = {"position": world.position}, {"names": {"red": "ann"}}
    channel = {"url": "https://chat.example/api/webhooks/1234/abcd", "format": "discord"}
    ahead = {"version": 2, "homes": ["b2", "h8"], "places": [{"ship": "A", "at": "c2"}, {"ship": "A", "at": "g8"}]}
    return {
        "requestSignIn": Row(None, EVERYONE, body={"email": "ann@example.org"}),
        "exchangeCode": Row(None, EVERYONE, body=sign_up | {"label": "my client", "scopes": ["read", "play"]}),
        "openSession": Row(None, EVERYONE, body=sign_up, headers=_CSRF),
        "closeSession": Row(None, EVERYONE),
        "listTokens": Row("account", SIGNED_IN),
        "createToken": Row("account", SIGNED_IN, body={"label": "backups", "scopes": ["account"]}),
        "revokeToken": Row("account", ITS_OWNER, {"id": world.token}),
        "createGame": Row("play", SIGNED_IN, body={"map": "alpha-sector", "bots": ["cadet"]}),
        "listGames": Row("read", SIGNED_IN),
        "enterPool": Row("play", SIGNED_IN, body={"players": 3, "pace": "slow"}),
        "getPool": Row("read", SIGNED_IN),
        "leavePool": Row("play", SIGNED_IN),
        "listGameSummaries": Row("read", SIGNED_IN),
        "getGame": Row("read", ONLOOKERS, playing),
        "cancelGame": Row("play", THE_MAKER, unfilled),
        "takeSeat": Row("play", (401, 404, OK, 409, 409), unfilled, {"entropy": "my lucky words"}),
        "giveUpSeat": Row("play", AT_THE_TABLE, unfilled),
        "declineInvitation": Row("play", (401, 404, OK, 409, 409), unfilled, {"reason": "I am away until May."}),
        "offerSeat": Row("play", THE_MAKER, unfilled, {"player": "fay@example.org"}),
        "rematch": Row("play", (401, 404, 404, OK, OK), {"id": world.finished}, {"entropy": "again"}),
        "shareReplay": Row("play", PLAYERS, playing),
        "revokeReplayLink": Row("play", PLAYERS, playing),
        "createCompetition": Row("organise", SIGNED_IN, body={"name": "Summer League", "format": "league"}),
        "listCompetitions": Row("read", SIGNED_IN),
        "getCompetition": Row("read", ONLOOKERS, league),
        "listMatches": Row("read", ONLOOKERS, league),
        "listCompetitionIncidents": Row("read", ONLOOKERS, league),
        "joinCompetition": Row("play", SIGNED_IN, cup, {"join_code": world.join_code}),
        "changeMyEntry": Row("play", PLAYERS, league, {"summaries": False}),
        "leaveCompetition": Row("play", (401, 404, OK, OK, 403), cup),
        "challenge": Row("play", PLAYERS, {"id": world.ladder}, {"player": "eve"}),
        "listCompetitionMessages": Row("read", PLAYERS, league),
        "sayInCompetition": Row("play", PLAYERS, league, {"text": "Good luck, everyone!"}),
        "announce": Row("organise", THE_MAKER, league, {"text": "The last round ends on Friday."}),
        "setEndDate": Row("organise", THE_MAKER, league, {"ends_at": "2027-06-01T00:00:00Z"}),
        "inviteToCompetition": Row("organise", THE_MAKER, cup, {"players": ["dan"]}),
        "startCompetition": Row("organise", THE_MAKER, cup),
        "endCompetition": Row("organise", THE_MAKER, cup),
        "makeNextSeason": Row("organise", (401, 404, 404, 403, OK), {"id": world.season}),
        "removeEntrant": Row("organise", THE_MAKER, league, {"player": "eve", "reason": "She has moved away."}),
        "inviteSubstitute": Row("organise", THE_MAKER, league, {"player": "bob", "substitute": "dan"}),
        "grantTime": Row("organise", THE_MAKER, league, {"player": "bob", "seconds": 172800}),
        "settleGame": Row("organise", THE_MAKER, league, {"game": world.league_game, "ranking": ["bob"]}),
        "voidGame": Row("organise", THE_MAKER, league, {"game": world.league_game, "replay": True}),
        "listLegalOrders": Row("read", ONLOOKERS, playing),
        "submitOrders": Row("play", THE_MOVER, playing, {"version": world.version, "orders": "research; end"}),
        "previewOrders": Row("read", THE_MOVER, playing, {"actions": [{"type": "research"}], "legal": True}),
        "getHint": Row("read", THE_MOVER, playing),
        "listLessons": Row(None, EVERYONE),
        "attemptLesson": Row(None, EVERYONE, {"id": "construct"}, {"played": [], "orders": "move B e1"}),
        "resign": Row("play", PLAYERS, playing),
        "getSeatSettings": Row("read", PLAYERS, playing),
        "changeSeatSettings": Row("play", PLAYERS, playing, {"standing_orders": {"dangerous": 50}}),
        "getEarlyAnswers": Row("read", (401, 404, 404, OK, OK), {"id": world.overdue}),
        "setEarlyAnswers": Row("play", (401, 404, 404, OK, OK), {"id": world.overdue}, ahead),
        "listEvents": Row("read", SIGNED_IN),
        "streamEvents": Row("read", SIGNED_IN, headers={"Last-Event-ID": "0"}),
        "streamGame": Row("read", ONLOOKERS, playing),
        "streamCompetition": Row("read", ONLOOKERS, league),
        "createWebhook": Row("notify", SIGNED_IN, body={"url": "https://bot.example/hook", "types": ["your_turn"]}),
        "listWebhooks": Row("notify", SIGNED_IN),
        "getWebhook": Row("notify", ITS_OWNER, webhook),
        "changeWebhook": Row("notify", ITS_OWNER, webhook, {"enabled": False}),
        "deleteWebhook": Row("notify", ITS_OWNER, webhook),
        "pingWebhook": Row("notify", ITS_OWNER, webhook),
        "listDeliveries": Row("notify", ITS_OWNER, webhook),
        "getGameChannel": Row("read", ONLOOKERS, playing),
        "setGameChannel": Row("play", PLAYERS, playing, channel),
        "removeGameChannel": Row("play", PLAYERS, playing),
        "getCompetitionChannel": Row("read", ONLOOKERS, league),
        "setCompetitionChannel": Row("organise", THE_MAKER, league, channel),
        "removeCompetitionChannel": Row("organise", THE_MAKER, league),
        "listTurns": Row("read", ONLOOKERS, playing),
        "getTurn": Row("read", ONLOOKERS, playing | {"number": 1}),
        "getCurrentTurn": Row("read", ONLOOKERS, playing),
        "getSubmission": Row("read", ONLOOKERS, playing | {"version": 2}),
        "listSubmissions": Row("read", ONLOOKERS, playing),
        "listIncidents": Row("read", (404, 404, 404, OK, OK), {"id": world.overdue}),
        "getReview": Row("read", (404, 404, 404, OK, OK), {"id": world.finished}),
        "getRecord": Row("read", ONLOOKERS, playing),
        "streamRecords": Row(None, EVERYONE),
        "getOverview": Row("read", ONLOOKERS, playing),
        "getBoardSvg": Row("read", ONLOOKERS, playing),
        "getBoardPng": Row("read", ONLOOKERS, playing),
        "getBoardText": Row("read", ONLOOKERS, playing),
        "say": Row("play", PLAYERS, playing, {"text": "You too."}),
        "listMessages": Row("read", PLAYERS, playing),
        "giveTime": Row("play", PLAYERS, playing, {"seconds": 86400}),
        "agreeToPause": Row("play", PLAYERS, playing, {"seconds": 604800}),
        "withdrawFromPause": Row("play", PLAYERS, playing),
        "agreeToAbandon": Row("play", PLAYERS, playing),
        "withdrawFromAbandoning": Row("play", PLAYERS, playing),
        "claimForfeit": Row("play", (401, 404, 404, 409, OK), {"id": world.overdue}),
        "beginVacation": Row("play", SIGNED_IN, body={"seconds": 604800}),
        "endVacation": Row("play", SIGNED_IN),
        "getMe": Row("read", SIGNED_IN),
        "changeMe": Row("account", SIGNED_IN, body={"time_zone": "Europe/Paris", "mail": "digest"}),
        "deleteMe": Row("account", NEEDS_PROOF, body={"name": "ann"}),
        "exportMe": Row("account", SIGNED_IN),
        "listAddresses": Row("account", SIGNED_IN),
        "requestAddressCode": Row("account", SIGNED_IN, body={"email": "ann@new.example"}),
        "addAddress": Row("account", NEEDS_PROOF, body={"email": "ann@new.example", "code": world.address_code}),
        "makeAddressMain": Row("account", ITS_OWNER, {"id": world.address}),
        "removeAddress": Row("account", ITS_OWNER, {"id": world.address}),
        "listBlocks": Row("account", SIGNED_IN),
        "blockPlayer": Row("account", (401, 422, OK, OK, OK), body={"name": "dan"}),
        "unblockPlayer": Row("account", ITS_OWNER, {"name": "eve"}),
        "listSentMail": Row("account", SIGNED_IN),
        "listReceivedMail": Row("account", SIGNED_IN),
        "revokeReplyAddresses": Row("account", SIGNED_IN),
        "revokeGameReplyAddresses": Row("play", AT_THE_TABLE, playing),
        "listAliases": Row("account", SIGNED_IN),
        "removeAlias": Row("account", ITS_OWNER, {"id": world.alias}),
        "getInvitationChoice": Row("account", SIGNED_IN),
        "setInvitationChoice": Row("account", SIGNED_IN, body={"refused": True}),
        "getLeaderboard": Row(None, EVERYONE),
        "searchPlayers": Row("read", SIGNED_IN),
        "getPlayer": Row(None, EVERYONE, {"name": "ann"}),
        "listResults": Row("read", EVERYONE, {"name": "ann"}),
        "listMaps": Row(None, EVERYONE),
        "getMapSvg": Row(None, EVERYONE, {"id": "alpha-sector"}),
        "previewMap": Row(None, EVERYONE, body={"map": "random", "players": 3, "map_seed": 7}),
        "listCards": Row(None, EVERYONE),
        "getServer": Row(None, EVERYONE),
        "getRules": Row(None, EVERYONE),
        "getNotation": Row(None, EVERYONE),
        "getLimits": Row(None, EVERYONE),
        "listShips": Row(None, EVERYONE),
        "analyzeOrders": Row(None, EVERYONE, body=position | {"orders": "reconfigure A", "dice": [5, 2]}),
        "tryOrders": Row(None, EVERYONE, body=position | {"orders": "reconfigure A"}),
        "readWords": Row(None, EVERYONE, body=position | {"text": "Reserch, then end my turn. Ann"} | names),
        "describePosition": Row(None, EVERYONE, body=position | names),
        "planTurn": Row(None, EVERYONE, body=position | {"branches": [{"when": [], "orders": ["research"]}]}),
        "getMailedPosition": Row(None, EVERYONE, headers={"Link-Key": world.link_key}),
        "drawPosition": Row(None, EVERYONE, body=position),
    }


def operations():
    document()
    return {operation.id: operation for operation in OPERATIONS}


def send(client, name, row, headers=None, **options):
    operation = operations()[name]
    path = f"/{operation.path.format(**row.path)}"
    response = client.request(operation.method, path, json=row.body, headers=row.headers | (headers or {}), **options)
    client.cookies.clear()
    return response
