import pytest

from games.mail.handling.commands import COMMANDS
from games.mail.reading import Command, Reply, understand
from games.mail.reading.commands import read_command
from rules.notation.reading import GRAMMAR
from rules.notation.scripts import read_script


def examples(text):
    return text.strip().replace("\n", "|").split("|")


CHAT = examples("""
Hi Ed,|Take care,|Take care|take care|Keep well|Good move!|Sent from my iPhone|Research Fellow
Home: 555 1234|Home 555 1234|Ned|Don|Ned,|- Don|Dan|Stan|Kees|Celine|Love, A|Thanks in advance|Well done
Your turn|Stay safe|Keep it up|Take a look at this|Nice attack on d4!|Give my love to Sam
New phone, sorry|Name: Ada|Mail: me@x.org|Room B2|Viele Grüße|Envoyé de mon iPhone|С уважением,
よろしくお願いします|Get Outlook for Android|Here are my orders:|Transport Planner
If you are not the intended recipient: delete this mail.|Otherwise all is well here
Research and Development|Ende gut|Sorry for the delay|Help me, I am losing|Stop it, you are too good
Leave my ships alone|Use the force|London N1 9GU|Move over, here I come|Home sweet home|Mail me later
Standing by|Vacation was lovely|Remind me to buy milk|Name your price|Home: 01 23 45 67 89
Department: Research|End of message|Please review|Build Engineer|Tel: +44 20 5555 0100|Un saludo
Tot ziens|Card games are fun|A.|B|Place de la Concorde|Thanks for the preview
Hi Ed|Dear Mr B|Hi B|Good morning B|Turn 3|Time for plan B|Very clever|What a turn|Quite a move|Hi Ann B|Dear Mr B,
""")

NEAR_MISSES = examples("""
mvoe A c3|Mvoe A c3|move A c33|move Q c3|move A|moveA c3|move Ac3|mo ve A c3|mv A c3|A to c3|b1-c3
reserach|Reserch|edn|Edn|ned|dnoe|end trun|edn turn|tkae agile|take agiel|tkae agiel|use crul|ues cruel
choose 7|reconfigure F|attack A d4 form d3|cnstrct e5|construct|re search|research twice|please move A c3
then end|I will take agile|kepe|if wno: advance|fi won: advance|if won advance|if won: advnace
otherwsie: research|if A si 3: research|using tactical|from d3|move A north|research; mvoe A c3
Orders: research|reorganize nnoe|place D scrapyrad|preveiw|preview this|move A c3 (to block you)|warp A
relocate bleu e5 h8|retreet|udno
""")


@pytest.mark.parametrize("chat", CHAT)
def test_chat_neither_spoils_a_turn_nor_is_played(chat):
    reply = understand(f"{chat}\nmove A c3\nresearch\n{chat}")
    assert (reply.orders, reply.command, reply.ignored) == ("move A c3\nresearch", None, [chat, chat])
    assert understand(chat).orders == ""


@pytest.mark.parametrize("slip", NEAR_MISSES)
def test_a_near_miss_stays_in_wherever_it_stands(slip):
    for orders in (f"{slip}\nend", f"research\n{slip}", f"research\n{slip}\nend"):
        assert understand(f"Hi,\n{orders}\n\nBest,\nAda").orders == orders
        assert read_script(orders, 10).fault


def slips(text):
    for at in range(len(text)):
        yield text[:at] + text[at + 1 :]
        yield text[:at] + text[at] + text[at:]
        yield text[:at] + "q" + text[at + 1 :]
        yield text[:at] + text[at + 1 : at + 2] + text[at] + text[at + 2 :]


@pytest.mark.parametrize(
    "order",
    [example for example, _ in GRAMMAR.values()]
    + ["if won: advance", "otherwise: end", "if A is 3 or 5: research", "end turn", "reorganize none", "done"],
)
def test_no_single_slip_in_a_first_order_lets_the_rest_run(order):
    assert [slip for slip in slips(order) if understand(f"{slip}\nend").orders != f"{slip.strip()}\nend"] == []


def test_a_lone_near_miss_gets_its_did_you_mean():
    assert "did you mean move?" in read_script(understand("mvoe A c3").orders, 10).fault.message


def test_chat_between_orders_stays_in():
    assert understand("research\nhmm, let me think\nend").orders == "research\nhmm, let me think\nend"


@pytest.mark.parametrize("ending", ["end\nned", "research\ncheers,\ndon", "research\nBest regards\nBuilding B2"])
def test_a_signature_is_not_a_last_order(ending):
    assert understand(ending).orders == ending.split("\n")[0]


def test_nothing_under_the_signature_mark_counts():
    assert understand("keep\n-- \nend\nresign\nsay hi") == Reply(orders="keep", ignored=["end", "resign", "say hi"])


def test_table_talk_is_kept_as_typed():
    reply = understand("Say: Ha; take THAT!\nmove A c3; say end; or not\nsay move B c4\nend")
    assert reply == Reply(orders="move A c3\nend", said=["Ha; take THAT!", "end; or not", "move B c4"])


@pytest.mark.parametrize(
    "opening", ["preview\n", "Hi Ed,\n\nPreview.\n", "preview: ", "Preview please\n", "Preview:\n"]
)
def test_preview_may_follow_a_greeting(opening):
    reply = understand(f"{opening}research")
    assert (reply.preview, reply.orders) == (True, "research")


def test_a_late_preview_plays_nothing():
    reply = understand("research\npreview")
    assert read_script(reply.orders, 10).fault
    assert "first line" in reply.notes[0]


@pytest.mark.parametrize(
    ("line", "name", "argument"),
    [
        ("Accept.", "accept", ""),
        ("I accept, thanks!", "accept", ""),
        ("accept entropy Blue Moon; 7", "accept", "entropy Blue Moon; 7"),
        ("Hi Ed, HELP", "help", ""),
        ("Yes please", "confirm", ""),
        ("card Agile", "card", "Agile"),
        ("new alpha-sector with a@x.org, bot and Sam quick", "new", "alpha-sector with a@x.org, bot and Sam quick"),
        ("New Alpha Sector with a@x.org<mailto:a@x.org>.", "new", "Alpha Sector with a@x.org"),
        ("invite [a@x.org](mailto:a@x.org)", "invite", "a@x.org"),
        ("standing dangerous never", "standing", "dangerous never"),
        ("vacation 5 days", "vacation", "5 days"),
        ("pause until 2030-01-05", "pause", "until 2030-01-05"),
        ("give blue 12h", "give", "blue 12h"),
        ("mute Sam", "mute", "Sam"),
        ("substitute blue with sam@x.org", "invite", "blue with sam@x.org"),
        ("remind 24h, 2h", "remind", "24h, 2h"),
        ("Time zone Europe/Paris", "timezone", "Europe/Paris"),
        ("mail every turn", "mail", "every turn"),
        ("name Ada", "name", "Ada"),
    ],
)
def test_commands_are_read_among_courtesies(line, name, argument):
    reply = understand(f"Hello,\n{line}\nRegards,\nAda")
    assert reply == Reply(command=Command(name, argument), ignored=["Hello,", "Regards,", "Ada"])


@pytest.mark.parametrize(("line", "meant"), [("acept", "accept"), ("Resing.", "resign")])
def test_a_near_command_is_reported_and_not_guessed(line, meant):
    reply = understand(line)
    assert (reply.command, reply.orders, reply.ignored) == (None, "", [line])
    assert f"did you mean {meant}?" in reply.notes[0]


@pytest.mark.parametrize("text", ["research\nboard\nend", "research; board; end", "board\nresearch\nend"])
def test_orders_and_a_command_both_come_back(text):
    assert understand(text) == Reply(orders="research\nend", command=Command("board"))


def test_a_second_command_is_reported():
    reply = understand("board\nresign")
    assert (reply.command, reply.ignored, len(reply.notes)) == (Command("board"), ["resign"], 1)


def test_yes_above_orders_confirms_nothing():
    assert understand("Yes!\nresearch") == Reply(orders="research", ignored=["Yes!"])


def test_decline_is_an_order():
    assert understand("I decline, thanks.") == Reply(orders="decline")


@pytest.mark.parametrize(
    "mistake",
    examples("""
Roll A|Upgrade A|upgrade a|Swap A B|Level up A|Upgrade ship B please|Colonise e5|Buy agile|Pick 4|Change A to 3
A roll|Turn A to 5|1. Upgrade A|Ok, upgrade A|Upgrade \u0410|Upgrade A; upgrade B|Upgrade A again
Hi, upgrade A|Hi Ed, upgrade A|Upgrade A,|Upgrade A, thanks
"""),
)
def test_a_strange_first_order_stops_those_after_it(mistake):
    reply = understand(f"Hi Ed\n{mistake}\nend")
    assert reply.orders == f"{mistake}\nend"
    assert read_script(reply.orders, 10).lines == ()


def test_chat_that_looks_like_an_order_is_told_its_cure():
    assert 'put "say" before it' in understand("Back in 5\nend").notes[0]


def test_an_initial_in_a_signature_is_no_order():
    assert understand("accept\nAnn B").orders == ""
    assert understand("end\nAnn B").orders == "end"


@pytest.mark.parametrize("line", ["vacation 2 months", "Vacation 2 months"])
def test_a_command_with_an_unreadable_argument_gets_an_example(line):
    assert 'Write it like "vacation 10 days"' in understand(line).notes[0]


def test_each_example_is_its_command():
    EXAMPLES = {name: each.example for name, each in COMMANDS.items()}
    assert [read_command(example).name for example in EXAMPLES.values()] == list(EXAMPLES)


@pytest.mark.parametrize("signature", ["Best,\nAda\nResearch", "Ada Byron\nResearch"])
def test_a_signature_that_spoils_the_orders_is_told_its_cure(signature):
    assert '"--"' in understand(f"keep\n{signature}").notes[0]
    assert understand(f"keep\n--\n{signature}").orders == "keep"
    assert understand(f"end\n{signature}").orders == "end"


def test_an_address_below_a_name_is_no_last_order():
    assert understand("research\nend\nAda Byron\nBuilding 4, Room B12").orders == "research\nend"


def test_a_plan_for_the_next_turn_is_no_last_order():
    assert understand("research\nend\nNext turn I construct e5").orders == "research\nend"


def test_a_job_title_alone_is_not_played():
    reply = understand("I am away until 10 January.\nDr Ada Byron\nResearch\nEngines Ltd")
    assert (reply.orders, "signature" in reply.notes[0]) == ("", True)
    for greeting in ("Hi Ann", "Moin Ann", "Hi Ann,\nThanks", "Hi Ann,\nSorry for the delay."):
        assert understand(f"{greeting}\nResearch\nAda").orders == "Research"


@pytest.mark.parametrize(
    "text",
    [
        "research\nend\nAda\nTo stop these mails reply\nUnsubscribe",
        "Stop!\nresearch\nend",
        "research\nend\nAda\nName Ada Byron",
        "research\nend\nAda\nVacation until 10 January",
        "I shall play tomorrow.\nAda\nEngines Ltd\nUnsubscribe",
    ],
)
def test_a_footer_changes_no_setting(text):
    reply = understand(text)
    assert reply.command is None
    assert "send it alone" in reply.notes[0]


@pytest.mark.parametrize("text", ["end\nvacation 3 days", "vacation 3 days\nend", "Hi,\nI am off.\nvacation 3 days"])
def test_a_setting_beside_the_orders_or_near_the_top_counts(text):
    assert understand(text).command == Command("vacation", "3 days")


@pytest.mark.parametrize(
    "line", ["Accept as Kim. Good luck!", "Accept, as Kim", "accept as “Kim”", "Accepted as Kim", "\u2066accept as Kim"]
)
def test_accepting_is_forgiving(line):
    assert read_command(line) == Command("accept", "as Kim")
    assert read_command("accept as Dr. J. Who") == Command("accept", "as Dr. J. Who")


def test_direction_marks_are_not_part_of_an_order():
    assert read_script(understand("\u202aresearch\u202c\n\u2066end\u2069").orders, 10).lines[1].orders
