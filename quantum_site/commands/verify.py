import json
import sys
from argparse import ArgumentParser
from pathlib import Path

import msgspec

from rules.record import Mismatch, Record, verify


def main(arguments: list[str]) -> int:
    parser = ArgumentParser("quantum verify", description="Check a finished game's dice and orders, offline.")
    parser.add_argument("record", type=Path, help="the answer of GET /api/v1/games/{id}/record, saved as a file")
    path = parser.parse_args(arguments).record
    try:
        for finding in verify(msgspec.convert(json.loads(path.read_bytes()), Record)):
            print(finding)
    except Mismatch as mismatch:
        print(f"Not verified. {mismatch}", file=sys.stderr)
        return 1
    except (OSError, ValueError, RecursionError) as error:
        print(f"{path} is not a readable game record: {error}", file=sys.stderr)
        return 2
    return 0
