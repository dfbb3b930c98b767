"""An answer as bytes. Only this module of the package needs anything compiled."""

import orjson


def as_bytes(answer: object) -> bytes:
    if isinstance(answer, bytes):
        return answer
    if isinstance(answer, str):
        return answer.encode()
    return orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)
