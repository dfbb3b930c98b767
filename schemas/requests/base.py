"""What our schemas and fields add to marshmallow's. Stock fields work beside them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from marshmallow import Schema, ValidationError, fields, missing

from schemas import limits
from schemas.requests.errors import load_field
from scoring.findings import FaultError, Finding, refuse

T = TypeVar("T")
Data = dict[str, Any]

BLANKS: tuple[object, ...] = (None, "", [])

# For `validates_schema`: a check runs beside other faults, and sees which fields were given.
ALWAYS: Data = {"skip_on_field_errors": False, "pass_original": True}


def reject(faults: Iterable[Finding]) -> None:
    """Fail a check between fields with these faults, if there are any."""
    if listed := list(faults):
        raise ValidationError(listed)


def by_name(kind: Any, data: Mapping[str, Any]) -> Data:
    """Return a named tuple's fields that were given, so that a new one needs no new builder."""
    return {name: data[name] for name in kind._fields if name in data}


def read_members(value: object, most: int, read: Callable[[str, object], None]) -> list[Finding]:
    """Give each member of an object to `read`. The faults are returned, each under its key."""
    if not isinstance(value, dict):
        refuse("invalid_value.object", value=value)
    if len(value) > most:
        refuse("limit_exceeded.items", count=len(value), most=most)
    faults = []
    for key, item in value.items():
        try:
            read(key, item)
        except FaultError as error:
            faults += [fault.under(key) for fault in error.faults]
            if len(faults) > limits.ERRORS:
                break
    return faults


class Object(Schema):
    """A JSON object, in which an optional field that is blank is the same as one left out."""

    # Fields in which false, or 0, is also the same as leaving them out.
    off_means_absent: ClassVar[tuple[str, ...]] = ()

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._blanks = {name: _blanks(field) for name, field in self.load_fields.items()}
        self._expected = {
            name
            for name, field in self.load_fields.items()
            if field.required or field.load_default is not missing
        }

    def load(self, data: Any, **options: Any) -> Any:
        """Load the object without its blanks.

        A `pre_load` hook would still show them to the checks.
        """
        if not isinstance(data, dict):
            raise ValidationError({"_schema": [self.error_messages["type"]]})
        blanks = self._blanks
        given = {k: v for k, v in data.items() if v or v not in blanks.get(k, ())}
        if len(given) > len(blanks) + limits.ERRORS:
            strays = [name for name in given if name not in blanks][: limits.ERRORS + 1]
            given = {name: given[name] for name in (*strays, *blanks) if name in given}
        for name in self.absent_if_off(given):
            if name in given:
                with suppress(ValidationError):
                    if not self.load_fields[name].deserialize(given[name]):
                        del given[name]
        # Most fields are left out, and `partial` passes over those. It saves a quarter of the load.
        options["partial"] = self._expected <= given.keys()
        return super().load(given, **options)

    def absent_if_off(self, given: Data) -> Iterable[str]:
        return self.off_means_absent

    def read_ahead(self, name: str, raw: Data) -> Any:
        """One field, which others depend on. None if it is absent or refused."""
        try:
            return (
                self.load_fields[name].deserialize(raw[name])
                if raw.get(name) not in BLANKS
                else None
            )
        except ValidationError:
            return None


def _blanks(field: fields.Field[Any]) -> tuple[object, ...]:
    if field.required:
        return (None,)
    is_object = isinstance(field, fields.Nested) or field.metadata.get("type") == "object"
    return (*BLANKS, {}) if is_object else BLANKS


class Field(fields.Field[T]):
    """A field that reads one JSON value, and describes itself to the spec."""

    def __init__(
        self, description: str = "", spec: Mapping[str, object] | None = None, **options: Any
    ) -> None:
        """Make a field.

        `spec` is its JSON Schema. The `options` are marshmallow's, such as `validate`.
        """
        about = {"description": description} if description else {}
        super().__init__(metadata={**about, **(spec or {})}, **options)

    def read(self, value: object) -> T:
        """Return what the value says.

        Raises `FaultError`, with paths that start inside the value.
        """
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, **_: Any) -> T:
        try:
            return self.read(value)
        except FaultError as error:
            raise ValidationError(error.faults) from None


class ListOf(Field[list[T]]):
    """A list. Unlike `fields.List`, it checks the length first, and stops after too many faults."""

    def __init__(
        self, inner: fields.Field[T], description: str, *, most: int, **options: Any
    ) -> None:
        super().__init__(description, {"type": "array", "maxItems": most}, **options)
        self.inner, self.most = inner, most

    def read(self, value: object) -> list[T]:
        if not isinstance(value, list):
            refuse("invalid_value.list", value=value)
        if len(value) > self.most:
            refuse("limit_exceeded.items", count=len(value), most=self.most)
        items, faults = [], []
        for index, item in enumerate(value):
            try:
                items.append(self.read_item(index, item))
            except FaultError as error:
                faults += [fault.under(index) for fault in error.faults]
                if len(faults) > limits.ERRORS:
                    break
        if faults:
            raise FaultError(faults)
        return items

    def read_item(self, index: int, item: object) -> T:
        return load_field(self.inner, item)


class Unread(ListOf[Any]):
    """Requests inside a request. Each is read in its turn, so that it can fail by itself."""

    def __init__(self, description: str, *one_of: str, most: int) -> None:
        inner = fields.Raw(metadata={"one_of": list(one_of)})
        super().__init__(inner, description, most=most, required=True)

    def read_item(self, index: int, item: object) -> object:
        return item
