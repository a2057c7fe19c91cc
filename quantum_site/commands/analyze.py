import sys
from argparse import ArgumentParser

import msgspec

from rules.analysis import analyze_json


def main(arguments: list[str]) -> int:
    description = "Read one JSON analysis request a line on standard input, and write one answer a line."
    ArgumentParser("quantum analyze", description=description).parse_args(arguments)
    for line in sys.stdin.buffer:
        if line.strip():
            sys.stdout.buffer.write(msgspec.json.encode(analyze_json(line)) + b"\n")
            sys.stdout.buffer.flush()
    return 0
