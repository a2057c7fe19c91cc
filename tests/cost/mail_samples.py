"""Model-written mail for the fuzzer to mutate, and the pieces that it puts in."""


def head(content_type):
    return (
        'From: "Ann A." <ann@example.org>\nTo: quantum+abcdefghijklmnopqrstuvwx@localhost, Bob <bob@example.org>\n'
        "Subject: =?utf-8?q?Re=3A_Your_move?=\nMessage-ID: <1@example.org>\nDate: Mon, 1 Feb 2027 12:00:00 +0000\n"
        f"Content-Type: {content_type}; charset=utf-8\n\n"
    )


TEXTS = [
    "move A c3\nend\n\nOn 1 Feb 2027 at 12:00, Quantum <quantum@localhost> wrote:\n> | It is your move\n> end\n",
    "research\n\n-- \nAnn\n\n-----Original Message-----\nFrom: Quantum\nSent: Monday\nTo: Ann\nSubject: Move\n\nend",
    "> Move\nattack A d4\nif won: advance\n> more\nsay a long line that a program might break in two, just\nhere",
]
TEXT_PIECES = [
    *">|-_=*<@:.,a",
    "> ",
    "\n>",
    "\n\n",
    "a\n",
    "On ",
    " wrote:",
    "From: a\n",
    "-- \n",
    "end\n",
    "&amp;",
    "1 ",
]

PAGES = [
    '<div dir="ltr">move A c3<br>end</div><div class="gmail_quote">Ann wrote:<blockquote>Your move</blockquote></div>',
    "<html><head><style>p {margin: 0}</style></head><body><ol><li>research<li><s>end</s></ol><!--a--></body></html>",
    '<table><tr><td style="display:none">a</td><td><pre>end\n</pre>&nbsp;&#65;</td></tr></table><hr><b>From:</b> Bob',
]
PAGE_PIECES = [
    *"<>&\"'=/a",
    *(
        "<p>",
        "</p>",
        "<br>",
        "<div>",
        "</div>",
        "<li>",
        "<td>",
        "<tr><td>a",
        "<table>",
        "<blockquote>",
        "<b>a</b>",
        "<pre>",
    ),
    *("<a ", "a=b ", "</", "<!--", "<![", "<!", "<?", "&#", "&#x", "&a", "<style>", "<script>", ' style="', "a:b;"),
]

WHOLE = [
    *(f"Content-Type: text/plain; charset={name}\n\nxn--end-a+AGE-\\u00" for name in ("punycode", "idna", "utf-7")),
    head("text/plain; format=flowed; delsp=yes") + "move A \nc3\n>> quoted \n",
    head('multipart/alternative; boundary="b"')
    + "--b\nContent-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\nend=20=\n=E9\n"
    + f"--b\nContent-Type: text/html\n\n{PAGES[0]}\n--b--\n",
    head("multipart/mixed; boundary=b")
    + "--b\nContent-Transfer-Encoding: base64\n\nZW5k\n--b\nContent-Type: message/rfc822\n"
    + "Content-Disposition: attachment; filename*=utf-8''a\n\nFrom: a@example.org\n\nend\n--b--\n",
    "From: MAILER-DAEMON@example.org\nAuto-Submitted: auto-replied\nSubject: Undelivered Mail\n"
    "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"
    "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n"
    "Final-Recipient: rfc822; ann@example.org\nAction: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 unknown\n\n"
    "--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: <2@localhost>\n\n--b--\n",
    "From: MAILER-DAEMON@example.org\nSubject: failure notice\n\n<ann@example.org>:\n550 5.1.1 No such user\n",
]
WHOLE_PIECES = [
    *'()<>@,;:\\".[]=*a',
    *(
        "\n ",
        "\n\n",
        "--b\n",
        "=?",
        "?=",
        "=?utf-8?b?YQ==?= ",
        "=?a?q?",
        "a@b,",
        "a.",
        "To: a\n",
        "; a=b",
        "=\n",
        "5.1.1 ",
    ),
    *("utf-7", "utf-16", "idna", "punycode", "hex", "unicode_escape", "Content-Type: message/rfc822\n\n"),
]
