"""What becomes of each blind remark for a player who has chosen `always`: `python -m benchmarks.remarks`.

Each is sent twice with the same orders: on their line, and in a paragraph of its own.
"""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.text_models import examples_in
from games.reader import read_message
from tests.games.reader.scenes import scene_at

_ORDERS = "Research twice and end my turn."


def main() -> None:
    scene = scene_at("action", passes_chat=True)
    scene = replace(scene, names={**scene.names, "green": "Mei"})
    sent, played, passed_on = Counter[str](), Counter[str](), Counter[str]()
    for remark in examples_in(Path(__file__).with_name("blind.txt")):
        for between in (" ", "\n\n"):
            reading = read_message(f"{_ORDERS}{between}{remark.text}", scene)
            sent[remark.label] += 1
            played[remark.label] += reading.is_exact
            passed_on[remark.label] += reading.is_exact and bool(reading.talk)
    for label, count in sent.items():
        print(f"{label}: of {count}, {played[label]} were played unasked, and {passed_on[label]} of those passed on")


if __name__ == "__main__":
    main()
