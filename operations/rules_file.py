"""A club's own house rules, from a TOML file."""

import tomllib
from pathlib import Path

from marshmallow import fields

from operations.decoding import decode
from schemas.requests.base import Object
from schemas.requests.errors import load
from schemas.requests.house_rules import HouseRules, rules_of
from schemas.requests.values import Integer
from schemas.words import WORDS
from scoring.findings import FaultError
from scoring.rules import DEFAULT_RULES, Rules

VERSIONS = (1,)
_LARGEST = 1 << 16


class _RulesFile(Object):
    version = Integer(VERSIONS, required=True)
    rules = fields.Nested(HouseRules)


def load_rules(path: str) -> Rules:
    """Raises `ValueError` with a line for each fault, naming the file, the key and its values."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(_LARGEST + 1)
        if len(content) > _LARGEST:
            raise ValueError(f"{path}: is over {_LARGEST} bytes, so it is no rules file")
        # Notepad may have saved it with a BOM, as UTF-16 or as GBK.
        document = tomllib.loads(decode(content))
        return rules_of(load(_RulesFile(), document), DEFAULT_RULES)
    except OSError as error:
        raise ValueError(f"{path}: cannot be read: {error.strerror}") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ValueError(f'{path}: is not TOML: {error}. Words go in quotes: "stays"') from None
    except FaultError as error:
        lines = []
        for fault in error.faults:
            message = WORDS["en"].message(fault)
            if fault.code == "invalid_encoding":
                message = "Save the file as UTF-8."
            elif fault.code == "missing_field":
                message = f"Begin the file with `version = {VERSIONS[-1]}`."
            elif fault.path and fault.path[0] in HouseRules().fields:
                message = "A house rule goes below a line that says `[rules]`."
            lines.append(f"{path}: {'.'.join(map(str, fault.path)) or 'encoding'}: {message}")
        raise ValueError("\n".join(lines)) from None
