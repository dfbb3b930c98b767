"""A club's own house rules, from a TOML file."""

import tomllib
from pathlib import Path

from schemas.house_rules import RuleOverrides, overridden
from schemas.shape import Shape
from schemas.values import Integer
from schemas.words import WORDS
from scoring.findings import RefusedError
from scoring.rules import DEFAULT_RULES, Rules
from service.decoding import decode

VERSIONS = (1,)
_LARGEST = 1 << 16


class _RulesFile(Shape):
    version = Integer(VERSIONS, required=True)
    rules = RuleOverrides()


def load_rules(path: str) -> Rules:
    """Raises `ValueError` with a line for each fault, naming the file, the key and its values."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(_LARGEST + 1)
        if len(content) > _LARGEST:
            raise ValueError(f"{path}: is over {_LARGEST} bytes, so it is no rules file")
        # Notepad may have saved it with a BOM, as UTF-16 or as GBK.
        document = tomllib.loads(decode(content, ""))
        return overridden(DEFAULT_RULES, _RulesFile().read(document).get("rules", ()))
    except OSError as error:
        raise ValueError(f"{path}: cannot be read: {error.strerror}") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ValueError(f'{path}: is not TOML: {error}. Words go in quotes: "stays"') from None
    except RefusedError as refusal:
        lines = []
        for fault in refusal.faults:
            message = WORDS["en"].message(fault)
            if fault.code == "invalid_encoding":
                message = "Save the file as UTF-8."
            elif fault.code == "missing_field":
                message = f"Begin the file with `version = {VERSIONS[-1]}`."
            elif fault.path and fault.path[0] in DEFAULT_RULES.__dataclass_fields__:
                message = "A house rule goes below a line that says `[rules]`."
            lines.append(f"{path}: {'.'.join(map(str, fault.path)) or 'encoding'}: {message}")
        raise ValueError("\n".join(lines)) from None
