"""Plain Python values to JSON values and back, checked by pydantic on the way in."""

from collections.abc import Callable, Mapping
from functools import cached_property, reduce
from operator import or_
from typing import Any

from pydantic import BaseModel, GetPydanticSchema, TypeAdapter, ValidationError
from pydantic_core import core_schema


class Codec:
    """Reads and writes one type. Its schema is built at first use, to keep start-up short."""

    def __init__(self, shape: Any) -> None:
        self._shape = shape

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self._shape)

    def read(self, data: object) -> Any:
        return self._adapter.validate_python(data)

    def write(self, value: object) -> Any:
        return self._adapter.dump_python(value, mode="json")

    def schema(self) -> dict[str, Any]:
        return self._adapter.json_schema()


def as_text(parse: Callable[[str], Any], write: Callable[[Any], str]) -> GetPydanticSchema:
    """Annotate a type that travels as a short string."""
    return GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_after_validator_function(
            parse,
            core_schema.str_schema(max_length=200),
            serialization=core_schema.plain_serializer_function_ser_schema(write),
        )
    )


def as_record(models: Mapping[type, type[BaseModel]]) -> GetPydanticSchema:
    """Annotate plain types, each of which travels as the model that has its fields."""
    plain = {model: kind for kind, model in models.items()}

    def write(value: object) -> object:
        model = models[type(value)]
        fields = {name: getattr(value, name) for name in model.model_fields}
        return model.model_construct(**fields).model_dump(mode="json")

    return GetPydanticSchema(
        lambda _type, handler: core_schema.no_info_after_validator_function(
            lambda record: plain[type(record)](**dict(record)),
            handler.generate_schema(reduce(or_, models.values())),
            serialization=core_schema.plain_serializer_function_ser_schema(write),
        )
    )


def fault(error: Exception) -> str:
    """Say what is wrong with some data and where, in one line."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))
    cause = first["msg"].removeprefix("Value error, ")
    return f"{place}: {cause}" if place else cause
