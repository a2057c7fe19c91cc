import textwrap

import pytest

from games.mail.reading import OUR_MAIL_BEGINS, OUR_MAIL_ENDS, own_words, parse
from games.matching import WRAPPED

ORDERS = "move A c3\nif won: advance\nend"
ATTRIBUTIONS = [
    "On Tue, 5 Jan 2027 at 09:15, Quantum <play@q.example> wrote:",
    "On Tue, Jan 5, 2027 at 9:15 AM Quantum by Mail <\nplay+abcdefghijklmnop@q.example> wrote:",
    "On Tue, Jan 5, 2027 at 9:15 AM Quantum by Mail\n<play+abcdefghijklmnop@q.example>\nwrote:",
    "Am 05.01.27 um 09:15 schrieb Quantum:",
    "Le mar. 5 janv. 2027 à 09:15, Quantum <play@q.example> a\nécrit :",
    "2027年1月5日(火) 9:15 Quantum <play@q.example>:",
    "Quantum <play@q.example> ezt írta (időpont: 2027. jan. 5., K, 9:15):",
]
HEADINGS = [
    "-----Original Message-----",
    "---------- Forwarded message ---------\nFrom: Sam <sam@example.org>",
    "________________________________\nFrom: Quantum\nSent: Tuesday\nTo: Ada\nSubject: Your turn",
    "Von: Quantum <play@q.example>\n\nGesendet: Dienstag, 5. Januar 2027 09:15\n\nAn: Ada\n\nBetreff: Zug",
    "Nuo: Quantum <play@q.example>\nIšsiųsta: 2027 m. sausio 5 d. 09:15\nKam: Ada\nTema: Ėjimas",
    "发件人：Quantum\n发送时间：2027年1月5日 9:15\n收件人：Ada",
    "*From:* Quantum <play@q.example>\n*Sent:* 5 January 2027",
    "Begin forwarded message:\n\nFrom: Sam <sam@example.org>\nSubject: Hello",
    *ATTRIBUTIONS[:2],
    "\n".join(textwrap.wrap(OUR_MAIL_BEGINS, 12)),
]


@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n{1}\n{2}\n{said}\n> research\n",
        "{said}\n\n> research\n>> keep\n{0}\n{1}\n{2}",
        "{0}\n\n{said}\n> research\n{1}\n\n> keep\n\n{2}\n> refresh",
    ],
    ids=["top", "bottom", "inline"],
)
def test_marked_quotes_and_their_attributions_go(read, attribution, layout):
    reply = read(layout.format(*ORDERS.split("\n"), said=attribution))
    assert reply == ORDERS


@pytest.mark.parametrize("heading", HEADINGS)
def test_an_unmarked_original_goes(mail, heading):
    assert own_words(mail(f"{ORDERS}\n\n{heading}\n\nresearch\nresign")) == ORDERS


def test_orders_below_an_unmarked_quote_of_our_mail_are_read(mail):
    quoted = textwrap.fill(f"{OUR_MAIL_BEGINS} You could research. {OUR_MAIL_ENDS}", 9)
    assert own_words(mail(f"{HEADINGS[2]}\n\n{quoted}\n\n{ORDERS}")) == ORDERS


@pytest.mark.parametrize(
    "above", ["--- my turn ---", "Phone: 555 1234\nEmail: ada@example.org", "Sorry, 2027 is busy:"]
)
def test_a_persons_own_headings_hide_nothing(read, above):
    assert read(f"{above}\n{ORDERS}") == f"{above}\n{ORDERS}"


def test_a_line_that_a_program_may_have_broken_is_marked_unless_the_html_shows_the_truth(read):
    long = "I have a feeling that this game of ours is about to come to a very sudden"
    assert read(f"{long}\nend.") == f"{long}{WRAPPED}\nend."
    assert read(f"{long}\nend.", f"<p>{long} end.</p>") == f"{long} end."
    assert read(f"{long}\nend.", f"<p>{long}<br>end.</p>") == f"{long}\nend."


@pytest.mark.parametrize(
    "html",
    [
        '<div>{br}</div><div class="gmail_quote"><div class="gmail_attr">Sam:</div><blockquote>keep</blockquote></div>',
        '<div class="moz-cite-prefix">Sam wrote:</div><blockquote type="cite">keep</blockquote><p>{br}</p>',
        '{br}<div class="yahoo_quoted"><div>On Tuesday, Sam wrote:</div><div>keep</div></div>',
        '{br}<div class="protonmail_quote">Sam wrote:<blockquote class="protonmail_quote">keep</blockquote></div>',
        '{br}<hr><div id="divRplyFwdMsg"><b>Nuo:</b> Sam</div><div>keep</div>',
        "<ol><li>{0}<li>{1}<li><p>{2}</p></ol>",
        "<head><title>keep</title><style>p {{}}</style></head><ul><li>{0}</li><li>{1}</li></ul><!-- keep -->{2}",
        "<p><![if !supportLists]><![endif]>{0}<o:p></o:p></p><p>&nbsp;</p><p>{1}</p><p>&nbsp;</p><p>{2}</p>",
        "<pre>{0}\n{1}\n{2}</pre>",
        '<blockquote style="margin:0 0 0 40px;border:none;padding:0px">{br}</blockquote>',
        '<div style="display: none">keep</div><s>research</s><br>{br}',
        "<div>move\n  <b>A</b>&nbsp;c<span>3</span></div><div>{1}</div>{2}",
    ],
)
def test_html_reads_as_it_looks(read, html):
    reply = read(html=html.format(*ORDERS.split("\n"), br=ORDERS.replace("\n", "<br>")))
    assert reply == ORDERS


@pytest.mark.parametrize("cte", ["quoted-printable", "base64"])
@pytest.mark.parametrize(
    ("charset", "text"),
    [("cp1252", "move b1–c3"), ("koi8-r", "say Привет"), ("iso-2022-jp", "say こんにちは"), ("gb2312", "say 你好")],
)
def test_encodings_are_undone(mail, cte, charset, text):
    assert own_words(mail(text, charset=charset, cte=cte)) == text


@pytest.mark.parametrize("charset", [b"x-unknown", b"hex", b'""', b"undefined", b"a\0b", b"\xff"])
def test_orders_survive_an_unknown_charset(charset):
    assert own_words(parse(b"Content-Type: text/plain; charset=" + charset + b"\n\nresearch")) == "research"


@pytest.mark.parametrize(("delsp", "body"), [("no", "if won: advance; \nend"), ("Yes", "if won: adv \nance;  \nend")])
def test_flowed_lines_are_joined_but_not_to_a_quote(mail, delsp, body):
    message = mail(f"> keep \n{body}", params={"format": "Flowed", "delsp": delsp})
    assert own_words(message) == "if won: advance; end"


def test_attachments_are_not_the_senders_words(mail):
    message = mail("research")
    raw = message.as_bytes().replace(b"research", b"keep")
    body = (
        b"--b\n\nresearch\n--b\nContent-Type: message/rfc822\n\n%s\n--b\nContent-Disposition: attachment\n\nkeep\n"
        % raw
    )
    assert own_words(parse(b"Content-Type: multipart/mixed; boundary=b\n\n" + body + b"--b\n\nend\n--b--")) == (
        "research\nend"
    )


def test_html_stands_in_for_an_empty_plain_part(read):
    assert read("", "<p>research</p>") == "research"


@pytest.mark.parametrize(
    "plain", ["researchresearchend", "researchresearch\nend", "research&nbsp;\nresearch&nbsp;\nend"]
)
def test_html_stands_in_for_a_plain_part_that_runs_orders_together(read, plain):
    html = "<div>research&nbsp;</div><div>research</div><div>end</div>"
    assert read(plain, html) == "research\nresearch\nend"


@pytest.mark.parametrize(
    "struck", ["<strike>{}</strike>", '<span style="text-decoration: line-through"><span></span>{}</span>']
)
def test_an_order_that_is_struck_through_is_not_played(read, struck):
    assert read("keep\nreroll", f"<p>{struck.format('keep')}</p><p><span>reroll</span></p>") == "reroll"


@pytest.mark.parametrize("heading", [HEADINGS[0], HEADINGS[2], f"{HEADINGS[0]}\n{ATTRIBUTIONS[0]}"])
def test_orders_below_a_marked_original_are_read(read, heading):
    assert read(f"{heading}\n\n> research\n> keep\n\n{ORDERS}") == ORDERS
    assert read(f"{heading}\n\nSee below.\n> keep\n\n{ORDERS}") == ""


def test_a_signature_above_the_quote_ends_there_unless_orders_came_first(read):
    signed = f"-- \nAda\nResearch\n\n{ATTRIBUTIONS[0]}\n> keep\n\n"
    assert read(f"{signed}{ORDERS}") == ORDERS
    assert read(f"{ORDERS}\n{signed}refresh") == f"{ORDERS}\n--\nAda\nResearch\nrefresh"
