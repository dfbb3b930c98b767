"""Hold today's answers to a release's: `python -m tests.compatibility.released FILE`.

A line of the file has a `route`, a `request`, and the `status` and `answer` that were released.
"""

import gzip
import json
import sys

from tests.api import client

# The contract lets these be reworded, and lets an answer gain fields.
WORDING = ("message", "label", "detail")


def differences(released, now, place=""):
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key not in now:
                yield f"{place}/{key} is gone"
            elif key not in WORDING:
                yield from differences(value, now[key], f"{place}/{key}")
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, pair in enumerate(zip(released, now, strict=True)):
            yield from differences(*pair, f"{place}/{index}")
    elif released != now or type(released) is not type(now):
        yield f"{place} was {released!r}, and is {now!r}"


def changes(case):
    response = client.post(case["route"], data=json.dumps(case["request"]))
    now = {"status": response.status_code, "answer": response.json}
    return list(differences({key: case[key] for key in now}, now))


def recorded(path):
    with (gzip.open if str(path).endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


if __name__ == "__main__":
    cases = recorded(sys.argv[1])
    changed = [(case, found) for case in cases if (found := changes(case))]
    for case, found in changed:
        print(json.dumps(case["request"], ensure_ascii=False), *found, sep="\n  ")
    print(f"{len(changed)} of {len(cases)} answers changed")
    sys.exit(bool(changed))
