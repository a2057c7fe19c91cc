"""Score the reader on a set: `python -m benchmarks.replies tuning`. Name outcomes after it to see their replies."""

import sys
import time
from collections import Counter
from statistics import median

from benchmarks.replies.cases import read_set
from benchmarks.replies.outcomes import outcome_of, scene_of
from games.reader import read_message


def main(which: str, shown: list[str]) -> None:
    outcomes, by_style, seconds = Counter[str](), Counter[tuple[str, str]](), []
    for turn, reply in read_set(which):
        began = time.process_time()
        reading = read_message(reply.text, scene_of(turn))
        seconds.append(time.process_time() - began)
        outcome = outcome_of(turn, reply, reading)
        outcomes[outcome] += 1
        by_style[reply.style, outcome] += 1
        if outcome in shown:
            found = " || ".join(reading.orders) or reading.missing
            refusal = f" REFUSED {reading.refusal.message}" if reading.refusal else ""
            print(f"[{outcome}] {reply.turn} {reply.text!r}\n   means {reply.means!r}\n   found {found!r}{refusal}")
    orders = sum(outcomes[each] for each in ("played", "first choice", "missed", "played wrongly"))
    print(f"{orders} replies with orders, and {outcomes.total() - orders} with none")
    for name, count in sorted(outcomes.items()):
        styles = ", ".join(f"{style} {number}" for (style, each), number in sorted(by_style.items()) if each == name)
        print(f"  {name:16}{count:5}   {styles}")
    print(f"Played whole at once: {outcomes['played'] / orders:.1%}")
    print(f"At once, or as the first choice: {(outcomes['played'] + outcomes['first choice']) / orders:.1%}")
    print(f"CPU time: {1000 * median(seconds):.0f} ms at the median, and {1000 * max(seconds):.0f} ms at most")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
