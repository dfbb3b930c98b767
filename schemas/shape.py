"""The marshmallow base classes. They report faults as codes, so that any language can say them."""

from collections.abc import Iterable, Mapping, Set
from typing import Any, ClassVar, Generic, TypeVar

from marshmallow import EXCLUDE, Schema, ValidationError, fields

from schemas import limits
from schemas.pacing import paced
from scoring.findings import Finding, RefusedError, found, refuse

T = TypeVar("T")
Data = dict[str, Any]

_SUGGESTIONS = 10  # finding the nearest name is slow, so a flood of unknown fields gets none


class Field(fields.Field[T]):
    """A field that reads one JSON value, and describes itself to the spec."""

    blanks: ClassVar[tuple[object, ...]] = (None, "", [])

    def __init__(self, description: str = "", *, required: bool = False, **spec: object) -> None:
        metadata = {"description": description, **spec} if description else spec
        super().__init__(required=required, metadata=metadata)

    def read(self, value: object) -> T:
        """Raises `RefusedError`, with paths that start inside the value."""
        raise NotImplementedError

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        """`read` is the whole check, so marshmallow's chain of validators is not built."""
        try:
            return self.read(value)
        except RefusedError as refusal:
            raise ValidationError(refusal.faults) from None


class Shape(Schema):
    """A JSON object. An optional field that is blank is the same as one left out."""

    # Fields in which false, or 0, is also the same as leaving them out.
    off_means_absent: ClassVar[tuple[str, ...]] = ()

    class Meta:
        unknown = EXCLUDE  # `read` reports them itself, in the order that they were sent

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._blanks = {
            name: (None,) if field.required else getattr(field, "blanks", ())
            for name, field in self.load_fields.items()
        }
        self._required = [name for name, field in self.load_fields.items() if field.required]

    def read(self, raw: object) -> Data:
        """The fields that were given, loaded. Raises `RefusedError` with every fault."""
        if not isinstance(raw, dict):
            refuse("invalid_value.object", value=raw)
        given, unknown = {}, []
        for name, value in raw.items():
            if name not in self._blanks:
                unknown.append(name)
            elif value or value not in self._blanks[name]:
                given[name] = value

        faults = self._unknown(unknown) if unknown else []
        try:
            # `partial` skips the absent fields, which are most of them.
            data: Data = self.load(given, partial=True)
        except ValidationError as error:
            data = dict(error.valid_data or {})
            failed: Mapping[str, Any] = error.messages_dict
            faults += [fault.under(name) for name in failed for fault in failed[name]]
        for name in self.off_means_absent:
            if name in data and not data[name]:
                del data[name], given[name]
        faults += [missing(name) for name in self._required if name not in given]
        faults += self.check(given.keys(), data)
        if faults or len(data) < len(given):
            raise RefusedError(faults)
        return data

    def check(self, given: Set[str], data: Data) -> Iterable[Finding]:
        """Faults between fields. `data` has those of the `given` fields that could be read."""
        return ()

    def _unknown(self, names: list[str]) -> list[Finding]:
        known = tuple(self._blanks) if len(names) <= _SUGGESTIONS else ()
        return [
            found("unknown_field", name, text=name, known=known)
            for name in names[: limits.ERRORS + 1]
        ]


def missing(name: str, case: str = "") -> Finding:
    return found(f"missing_field.{case}" if case else "missing_field", name, field=name)


class Object(Field[T]):
    """A nested shape. Subclasses turn its fields into a value."""

    blanks = (*Field.blanks, {})

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape

    def read(self, value: object) -> T:
        return self.build(self.shape.read(value))

    def build(self, data: Data) -> T:
        raise NotImplementedError


class ListOf(Field[list[T]], Generic[T]):
    def __init__(
        self, inner: Field[T], description: str, *, most: int, required: bool = False
    ) -> None:
        super().__init__(description, required=required, type="array", maxItems=most)
        self.inner, self.most = inner, most

    def read(self, value: object) -> list[T]:
        if not isinstance(value, list):
            refuse("invalid_value.list", value=value)
        if len(value) > self.most:
            refuse("limit_exceeded.items", count=len(value), most=self.most)
        items, faults, failed = [], [], False
        for index, item in enumerate(paced(value) if len(value) > limits.MELDS else value):
            try:
                items.append(self.inner.read(item))
            except RefusedError as refusal:
                failed = True
                faults += [fault.under(index) for fault in refusal.faults]
                if len(faults) > limits.ERRORS:
                    break
        if failed:
            raise RefusedError(faults)
        return items
