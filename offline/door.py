"""Answers the page's calls inside its worker. It needs nothing compiled."""

import json

from operations.decoding import UnreadableError
from operations.parsing import parse
from operations.registry import LISTINGS, OPERATIONS, ROUTES, wrapped
from schemas.answers.problems import problem_answer
from schemas.words import WORDS, Words
from scoring.findings import FaultError, found
from scoring.rules import DEFAULT_RULES, Rules


class Door:
    def __init__(self, rules: str = "{}") -> None:
        """`rules` is JSON: those of the site that differ from the defaults."""
        self.rules = DEFAULT_RULES.overridden(json.loads(rules))

    def answer(self, route: str, body: str, lang: str) -> str:
        """JSON with the `status` and the `answer` that the server would give at `/v1/{route}`."""
        try:
            status, answer = _run(route, body, self.rules, WORDS[lang])
        except ModuleNotFoundError as error:
            # The larger libraries are fetched only when they turn out to be needed.
            return json.dumps({"needs": error.name})
        return json.dumps({"status": status, "answer": answer}, ensure_ascii=False)


def _run(route: str, body: str, rules: Rules, words: Words) -> tuple[int, object]:
    if route in LISTINGS:
        return 200, LISTINGS[route].run(None, rules, words)
    name, form = ROUTES[route]
    operation = OPERATIONS[name]
    if len(body.encode(errors="surrogatepass")) > operation.most_bytes:
        fault = found("body_too_large", most=operation.most_bytes)
        return 413, problem_answer(413, [fault], words)
    try:
        answer = operation.answer(parse(body), rules, words, form or "json", "full")
    except FaultError as error:
        status = 400 if isinstance(error, UnreadableError) else 422
        return status, problem_answer(status, error.faults, words)
    if form:
        return 200, wrapped(answer if isinstance(answer, bytes) else answer.encode(), form)
    return 200, answer
