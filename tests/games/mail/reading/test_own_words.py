import textwrap
from html import escape

import pytest

from games.mail.reading import own_words, parse
from games.reader import WRAPPED
from tests.games.mail.reading.our_mail import OUR_MAIL, OUR_OPENING, WORDING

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
    textwrap.fill(OUR_OPENING, 12),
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
    assert own_words(mail(f"{ORDERS}\n\n{heading}\n\nresearch\nresign"), WORDING) == ORDERS


@pytest.mark.parametrize("width", [5, 9, 30, 64, 500])
@pytest.mark.parametrize("heading", ["", HEADINGS[2]])
def test_orders_below_an_unmarked_quote_of_our_mail_are_read_however_it_is_wrapped(read, heading, width):
    assert read(f"{heading}\n\n{textwrap.fill(OUR_MAIL, width, break_long_words=False)}\n\n{ORDERS}") == ORDERS


def test_the_links_that_a_program_writes_out_do_not_hide_our_mail(read):
    quoted = OUR_MAIL.replace("move.", "move.<https://q.example/a>").replace("\nend", "\nend <mailto:q@q?body=end>")
    assert read(f"{quoted}\n{ORDERS}") == ORDERS


@pytest.mark.parametrize("typed", ["move A c3", "end"])
def test_an_order_that_is_typed_into_our_mail_is_kept_behind_a_bar(read, typed):
    assert read(OUR_MAIL.replace("such as:", f"such as:\n{typed}")) == f"| {typed}"


def test_a_player_who_repeats_our_headline_has_begun_no_quote(read):
    assert read(f"It is your move.\n{ORDERS}") == f"It is your move.\n{ORDERS}"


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


@pytest.mark.parametrize("heading", [HEADINGS[0], HEADINGS[2], f"{HEADINGS[0]}\n{ATTRIBUTIONS[0]}"])
def test_orders_below_a_marked_original_are_read(read, heading):
    assert read(f"{heading}\n\n> research\n> keep\n\n{ORDERS}") == ORDERS
    assert read(f"{heading}\n\nSee below.\n> keep\n\n{ORDERS}") == ""


def test_a_signature_above_the_quote_ends_there_unless_orders_came_first(read):
    signed = f"-- \nAda\nResearch\n\n{ATTRIBUTIONS[0]}\n> keep\n\n"
    assert read(f"{signed}{ORDERS}") == ORDERS
    assert read(f"{ORDERS}\n{signed}refresh") == ORDERS


@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n" * 8])
@pytest.mark.parametrize(
    "quote",
    [
        "> keep",
        OUR_MAIL,
        f"#yiv1 .yiv1page {{color:#4a5470;}}\n{OUR_MAIL}",
    ],
    ids=["marked", "unmarked", "yahoo"],
)
def test_orders_between_an_attribution_and_its_quote_are_kept(read, attribution, gap, quote):
    assert read(gap.join((attribution, ORDERS, quote))) == ORDERS
    assert read(gap.join(("research", attribution, "if won:\nend", quote))) == "research\nif won:\nend"


@pytest.mark.parametrize(
    "html",
    [
        '<div class="gmail_attr">{said}<br>{orders}<br></div><blockquote>keep</blockquote>',
        '<div class="gmail_attr">{orders}<br>{said}<br></div><blockquote>keep</blockquote>',
        '<div class="moz-cite-prefix">{said}<br></div><p>{orders}</p><blockquote type="cite">keep</blockquote>',
    ],
)
def test_orders_beside_an_attribution_in_html_are_kept(read, html):
    assert read(html=html.format(said=escape(ATTRIBUTIONS[0]), orders=ORDERS.replace("\n", "<br>"))) == ORDERS


@pytest.mark.parametrize("second", [*ATTRIBUTIONS, "Quantum wrote:", HEADINGS[2]])
def test_somebody_elses_unmarked_reply_is_not_taken_for_orders_above_a_quote(read, second):
    sams = f"On 6 Jan 2027 at 10:00, Sam <sam@example.org> wrote:\nresign\n\n{second}\n> keep"
    assert read(f"research\n\n{sams}") == "research"


def test_a_mail_that_gmail_forwards_in_html_is_not_the_senders(read):
    heading = "---------- Forwarded message ---------<br>From: Sam<br>Date: 5 Jan 2027<br>"
    assert read(html=f'research<div class="gmail_attr">{heading}</div><div>resign</div>') == "research"


@pytest.mark.parametrize(
    "headers",
    [
        b'Content-Type: text/plain; name="notes.txt"',
        b"Content-Disposition: inline; filename=notes.txt",
        b"Content-Disposition: inline;\n filename*=utf-8''n%C3%B6tes.txt",
        b"Content-Disposition: inline; filename*0=no; filename*1=tes.txt",
        b"Content-Type: text/html; NAME=notes.html\nContent-Disposition: inline",
    ],
)
def test_a_named_file_is_left_out_though_it_is_inline(headers):
    body = b"--b\nContent-Disposition: inline\n\nresearch\n--b\n%s\n\nresign\n--b\n\nend\n--b--" % headers
    assert own_words(parse(b"Content-Type: multipart/mixed; boundary=b\n\n" + body)) == "research\nend"
    assert own_words(parse(headers + b"\n\nresign")) == ""


@pytest.mark.parametrize(
    "mark",
    [
        "[cid:image001.png@01DB1F2E.5A3C9D10]",
        "[cid:5f1c0a7e-11aa]<https://example.org/>",
        "[image: Example Ltd]",
        "[image: A picture of the board with a long\ndescription] <https://example.org/>",
        "[Inline image 1]",
        "[https://example.org/logo.png]",
        "[signature_1234567]",
        "<image0.jpeg>",
        "\ufffc",
    ],
)
def test_picture_marks_are_cut(read, mark):
    assert read(f"move A {mark} c3\n\n{mark}\nAda{mark}Lovelace") == "move A c3\nAda Lovelace"


def test_a_persons_own_brackets_are_kept(read):
    assert read("[1]\nsay [imagine that] <3") == "[1]\nsay [imagine that] <3"


@pytest.mark.parametrize("tag", ["div", "pre"])
def test_thunderbirds_signature_is_cut_above_the_quote_where_it_has_no_dashes(read, tag):
    plain = f"end\n\nAda\nResearch\n\n{ATTRIBUTIONS[0]}\n> keep\n\nrefresh"
    html = (
        f'<p>end</p><{tag} class="moz-signature">Ada<br>Research</{tag}>'
        f'<div class="moz-cite-prefix">{escape(ATTRIBUTIONS[0])}</div><blockquote type="cite">keep</blockquote>refresh'
    )
    assert read(plain, html) == "end\nrefresh"


@pytest.mark.parametrize("box", ['class="gmail_signature"', 'id="AppleMailSignature"', 'id="Signature"'])
def test_what_is_typed_in_other_programs_signature_boxes_is_kept(read, box):
    assert read("research\nAda", f"<div {box}>research<br>Ada</div>") == "research\nAda"


@pytest.mark.parametrize(
    "signature", ["Sent from my iPhone", "Get Outlook for iOS<https://aka.ms/o0ukef>", "-- \nAda\nResearch"]
)
def test_a_signature_of_a_known_form_is_cut(read, signature):
    assert read(f"{ORDERS}\n\n{signature}") == ORDERS


def test_an_order_typed_after_a_devices_name_is_kept(read):
    assert read("Sent from my iPhone end") == "Sent from my iPhone end"


def test_an_auto_reply_still_says_what_it_is_in_its_signature(read):
    assert read("Away\n-- \nAda\nThis is an automatic reply.") == "Away\nThis is an automatic reply."
