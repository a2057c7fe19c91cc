"""One game's history, read off the page's log, the replay and the mail of a running server."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.mail.post import text
from tests.running.replies import answer_to
from tests.support.games import play_on, start_game
from tests.support.servers import eventually

pytestmark = pytest.mark.services

DAY = 86400


def eventful_game(backstage):
    """Gives its id, the player who saw it through, and what must be told of it, in order."""
    ann, bob, cat, dan = map(backstage.add_player, ("ann", "bob", "cat", "dan"))
    game = start_game(ann, bob, cat, quick=True)
    path = f"/games/{game}"
    play_on(game, ann, bob, cat, until=lambda now: now["turn"] > 1 and now["waiting"]["player"] == "blue")
    bob.play(game, "research; end")
    play_on(game, ann, bob, cat, until=lambda now: now["waiting"]["player"] == "blue")
    backstage.run_out(game)
    eventually(lambda: ann.game(game)["waiting"]["player"] != "blue", "the autopilot's turn")
    cat.ok("POST", f"{path}/time-gifts", {"to": "red", "seconds": 2 * DAY})
    bob.ok("POST", f"{path}/resignation")
    ann.ok("POST", f"{path}/invitations", {"player": dan.name})
    dan.ok("POST", f"{path}/seats")
    cat.ok("POST", f"{path}/pause", {"seconds": DAY})
    ann.ok("POST", f"{path}/pause"), dan.ok("POST", f"{path}/pause")
    cat.ok("POST", f"{path}/resignation"), dan.ok("POST", f"{path}/resignation")
    red, blue, green, heir = f"{ann.name} (red)", f"{bob.name} (blue)", f"{cat.name} (green)", f"{dan.name} (blue)"
    told = [
        f"{blue} ran out of time, so the autopilot took the turn.",
        f"{green} gave {red} 2 days more.",
        f"{blue} resigned.",
        f"{heir} took up the seat.",
        f"{green} proposed to stop the clocks for 1 day.",
        f"{red} agreed with {green} to stop the clocks for 1 day.",
        "Everyone agreed to a pause, so the clocks were stopped for 1 day.",
        f"{green} resigned.",
        f"{heir} resigned.",
        f"Only one player was left, and {red} won.",
    ]
    return game, (ann, bob, dan), told


def test_the_log_the_replay_and_the_mail_tell_the_same_events(visit, backstage):
    game, (ann, bob, dan), told = eventful_game(backstage)

    page = visit(f"/games/{game}", ann)
    expect(page.locator("#entries li").first).to_have_text(told[-1])
    log = page.locator("#entries li").all_text_contents()[::-1]
    assert [line for line in log if line in told] == told
    before, after = log[: log.index(told[0])], log[log.index(told[0]) + 1 : log.index(told[1])]
    assert any(line.startswith(f"{bob.name} (blue)") and "research" in line for line in before)
    assert dan.name not in " ".join(before + after)
    assert after[0].startswith(f"The autopilot for {bob.name} (blue)")

    page.goto(f"/games/{game}/replay")
    expect(page.locator("#orders .aside")).to_have_text(told)
    for mover in (bob.name, f"The autopilot for {bob.name}"):
        page.locator("#orders button", has=page.get_by_text(mover, exact=True)).last.click()
        expect(page.locator("#recent li").first).to_contain_text(re.compile(rf"^{mover} \(blue\)"))
    page.get_by_label("Last position").click()
    expect(page.locator("#recent li").last).to_have_text(told[-1])

    def result():
        return [mail for mail in backstage.site.mail_to(ann.email) if told[-1] in text(mail)]

    history = text(answer_to(backstage.site, eventually(result, "the result")[0], "history"))
    assert " ".join(log) in history
