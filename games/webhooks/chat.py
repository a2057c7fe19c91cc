"""Posts for Discord and Slack. Nothing that a player wrote is read there as markup or as a mention."""

import re
import secrets
from collections.abc import Callable
from html import escape

import msgspec
from django.conf import settings

from games.models import Webhook
from games.picture import board_png
from games.services.notifications.webhooks import DISCORD
from games.webhooks.http_client import Request
from games.webhooks.posts import Post, shortened

_LONGEST_LINE = 800
# With the mention and the link, this stays under Discord's 2,000 characters, and the 3,000 of a section in Slack.
_ROOM = 1700
_DISCORD_NO_PREVIEWS = 4


def request_for(webhook: Webhook, post: Post) -> Request:
    if settings.QUANTUM_MAIL_ONLY:
        post = post._replace(link="")
    if known := DISCORD.fullmatch(webhook.url):
        # Discord's `/slack` form cannot turn off markup or mentions, and an address with no version gets an obsolete
        # API.
        return _for_discord(f"{known['api']}/v10/{known['webhook']}{known['query'] or ''}", post)
    if webhook.format == "discord":
        return _for_discord(webhook.url, post)
    return _for_slack(webhook.url, post)


def _for_discord(url: str, post: Post) -> Request:
    text = _fitted(post.lines, lambda line: re.sub(r"[\\*_~`|<>\[\]@#:]", r"\\\g<0>", line))
    user_id = post.on_move.discord_id if post.on_move else ""
    mentions: dict[str, list[str]] = {"parse": []}
    if user_id:
        text += f" <@{user_id}>"
        mentions["users"] = [user_id]
    message = {"content": f"{text} {post.link}".strip(), "allowed_mentions": mentions, "flags": _DISCORD_NO_PREVIEWS}
    # Discord asks for this form.
    headers = {"User-Agent": f"DiscordBot ({settings.QUANTUM_URL}, 1)"}
    if post.board is None:
        return Request.of_json(url, message, headers)
    message["attachments"] = [{"id": 0, "filename": "board.png", "description": "The board"}]
    boundary = secrets.token_hex(16)
    parts = [
        _part(boundary, 'name="payload_json"', "application/json", msgspec.json.encode(message)),
        _part(boundary, 'name="files[0]"; filename="board.png"', "image/png", board_png(*post.board)),
        f"--{boundary}--\r\n".encode(),
    ]
    return Request(url, headers | {"Content-Type": f"multipart/form-data; boundary={boundary}"}, b"".join(parts))


def _part(boundary: str, names: str, media_type: str, content: bytes) -> bytes:
    head = f"--{boundary}\r\nContent-Disposition: form-data; {names}\r\nContent-Type: {media_type}\r\n\r\n"
    return head.encode() + content + b"\r\n"


def _for_slack(url: str, post: Post) -> Request:
    """The post has no board, since a Slack webhook takes no file, only a picture's public address."""
    text = _fitted(post.lines, lambda line: escape(line, quote=False))
    member_id = post.on_move.slack_id if post.on_move else ""
    ending = f"<@{member_id}> {post.link}".strip() if member_id else post.link
    message = {"text": f"{text} {ending}".strip(), "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    if member_id:
        # A mention needs markup to be on, so it gets a section that has none of the players' words.
        message["blocks"] = [
            {"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}},
            {
                "type": "section",
                "text": {"type": "mrkdwn", "text": f"<@{member_id}>{_slack_link(post)}", "verbatim": True},
            },
        ]
    return Request.of_json(url, message)


def _slack_link(post: Post) -> str:
    return f" <{post.link}|Open the game>" if post.link else ""


def _fitted(lines: list[str], escaped: Callable[[str], str]) -> str:
    """Too long a story loses its earliest lines."""
    first, *rest = (escaped(shortened(line, _LONGEST_LINE)) for line in lines)
    room, kept = _ROOM - len(first), list[str]()
    for line in reversed(rest):
        room -= len(line) + 1
        if room < 0:
            kept.append("…")
            break
        kept.append(line)
    return "\n".join([first, *reversed(kept)])
