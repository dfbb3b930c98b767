"""An answer as bytes. Only this module of the package needs anything compiled."""

import msgspec


def as_bytes(answer: object) -> bytes:
    if isinstance(answer, bytes):
        return answer
    if isinstance(answer, str):
        return answer.encode()
    return msgspec.json.encode(answer) + b"\n"
