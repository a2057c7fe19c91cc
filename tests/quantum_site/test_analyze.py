import json
import os
import subprocess
import sys
from pathlib import Path

from tests.rules.support import written

QUANTUM = Path(sys.executable).with_name("quantum")


def test_each_line_is_answered_before_the_next_is_sent_and_no_data_folder_is_made(tmp_path):
    environment = os.environ | {"QUANTUM_DATA_DIR": str(tmp_path / "data"), "PYTHONUNBUFFERED": "", "LC_ALL": "C"}
    request = json.dumps({"position": written(), "orders": "• research"}, ensure_ascii=False).encode()
    answers = []
    with subprocess.Popen([QUANTUM, "analyze"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as run:
        for line in (request + b"\n", b"not json \xff\n", b"\n" + request + b"\r\n"):
            run.stdin.write(line)
            run.stdin.flush()
            answers.append(json.loads(run.stdout.readline()))
    assert [answer["played"] for answer in answers] == [["research"], [], ["research"]]
    assert answers[1]["error"]["code"] == "invalid_request"
    assert run.returncode == 0
    assert not (tmp_path / "data").exists()
