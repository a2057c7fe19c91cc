"""What the sender did not write plays no part, from the arrival of a mail to its answer."""

import pytest

from tests.games.mail.post import MAILBOX, body, fresh, headline, reply, text

SAID = f"On 1 Feb 2027 at 12:00, Quantum by Mail <{MAILBOX}> wrote:"


def research_and_turn(player, game):
    now = player.game(game)
    return now["position"]["players"][0]["research"], now["waiting"]["player"]


def written(turn, plain, html=None):
    message = reply(turn, "")
    message.set_content(plain)
    if html:
        message.add_alternative(html, subtype="html")
    return message


def quoted(turn):
    return "".join(f"> {line}\n" for line in body(turn).splitlines())


@pytest.mark.parametrize(
    ("plain", "html"),
    [
        ("research\nend", '<p>research</p><p style="text-decoration:line-through">end</p>'),
        ("research\nend", '<style>.c2{text-decoration:line-through}</style><p>research<p class="c2">end'),
        ("research\n\nAda Byron\nEnd User Support", 'research<div class="moz-signature">Ada Byron<br>End User Support'),
        ("research\n\n[cid:image001.png@01DB1F2E.5A3C9D10]", None),
        (
            "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n- - research\n"
            "-----BEGIN PGP SIGNATURE-----\n\niHUEARYK\n-----END PGP SIGNATURE-----",
            None,
        ),
    ],
    ids=["style", "class", "thunderbird", "picture", "pgp"],
)
def test_only_the_senders_order_is_played(post, turn, ann, game, plain, html):
    assert "were played" in headline(post.answer_to(written(turn, plain, html)))
    assert research_and_turn(ann, game) == (2, "red")


def test_an_inline_text_file_is_not_played(post, turn, ann, game):
    message = reply(turn, "research")
    message.add_attachment("end", filename="notes.txt", disposition="inline")
    post.send(message)
    assert research_and_turn(ann, game) == (2, "red")


def test_orders_under_the_attribution_are_played(post, turn, ann, game):
    post.send(written(turn, f"{SAID}\nresearch\n\n{quoted(turn)}"))
    assert research_and_turn(ann, game) == (2, "red")


@pytest.mark.parametrize(("subtype", "cause"), [("pkcs7-mime", "S/MIME"), ("ms-tnef", "winmail.dat")])
def test_sealed_mail_is_answered_with_its_cause(post, turn, subtype, cause):
    message = reply(turn, "")
    message.set_content(b"\x30\x80", "application", subtype)
    answer = post.answer_to(message)
    assert headline(answer) == "Your mail could not be read"
    assert cause in text(answer)


def test_a_turn_mail_that_its_player_forwards_with_orders_is_asked_about(post, turn, ann, game):
    heading = f"---------- Forwarded message ---------\nFrom: {turn['From']}\nSubject: {turn['Subject']}"
    words = f"research\n\n{heading}\n\n{body(turn)}"
    question = post.answer_to(fresh(ann.email, words, subject=f"Fwd: {turn['Subject']}", References=turn["Message-ID"]))
    assert (headline(question), research_and_turn(ann, game)) == ("Was this you?", (1, "red"))
    post.ask(question, "yes")
    assert research_and_turn(ann, game) == (2, "red")


def test_a_line_that_a_mail_program_escaped_for_its_from_is_no_quote(post, turn):
    question = post.ask(turn, "Attack d3 with A")
    assert "attack A d3 from c3" in text(post.ask(question, ">From c3"))
