"""Reading packed records in compiled code."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import lower_builtin, models, register_model

from pipeline.engines.simulate.compiler.functions import WORD, lowers, teach
from pipeline.engines.simulate.compiler.vectors import RowsType
from pipeline.engines.simulate.jit.records import NumbersOf, Variable
from pipeline.engines.simulate.jit.vectors import RowsOf


class _RecordType(types.Type):  # type: ignore[misc]
    def __init__(self, record: type) -> None:
        self.record = record
        super().__init__(f"{record.__module__.split('.', 3)[-1]}.{record.__name__}")


class _SequenceType(types.SimpleIterableType):  # type: ignore[misc]
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Sequence[{item}]", _IteratorType(f"Iterator[{item}]", item))


class _IteratorType(types.SimpleIteratorType):  # type: ignore[misc]
    """Points to two addresses: that of the last item given, and that of the last item."""


for _sort in (_RecordType, _SequenceType):
    register_model(_sort)(lambda manager, sort: models.PrimitiveModel(manager, sort, WORD.as_pointer()))
register_model(_IteratorType)(
    lambda manager, sort: models.PrimitiveModel(manager, sort, WORD.as_pointer().as_pointer())
)


@cache
def teach_reader(read: Callable[[int], Any], record: type) -> None:
    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.inttoptr(values[0], WORD.as_pointer())

    lowers(read)(lambda _: (_RecordType(record)(types.int64), write))


@cache
def _hints(record: Any) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    return {field.name: hints[field.name] for field in fields(record)}


def _numba_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        match hint.__metadata__[0]:
            case RowsOf(bits):
                return RowsType(bits)
            case NumbersOf(bits):
                return types.CPointer(types.Integer.from_bitwidth(bits))
        return types.int64
    if get_origin(hint) is Sequence:
        return _SequenceType(_numba_type(get_args(hint)[0]))
    if isinstance(hint, UnionType):
        return _numba_type(next(each for each in get_args(hint) if each is not NoneType))
    return (
        _RecordType(hint)
        if isinstance(hint, type) and is_dataclass(hint)
        else {int: types.int64, bool: types.boolean}[hint]
    )


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _RecordType

    def generic_resolve(self, sort: Any, name: str) -> Any:
        return _numba_type(_hints(sort.record)[name]) if name in _hints(sort.record) else None


def _read(context: Any, builder: Any, address: Any, sort: Any, constant: bool = True) -> Any:
    word = builder.load(address)
    if constant:  # saying so lets LLVM lift it out of loops
        word.set_metadata("invariant.load", builder.module.add_metadata([]))
    if sort in (types.int64, types.boolean):
        return context.cast(builder, word, types.int64, sort)
    return builder.inttoptr(word, context.get_value_type(sort))


def _field(builder: Any, sort: Any, record: Any, name: str) -> Any:
    return builder.gep(record, [WORD(list(_hints(sort.record)).index(name))])


def _read_field(context: Any, builder: Any, sort: Any, record: Any, name: str) -> Any:
    hint = _hints(sort.record)[name]
    return _read(context, builder, _field(builder, sort, record, name), _numba_type(hint), hint != Variable)


def _write_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    sort, given = signature.args
    if _hints(sort.record)[name] != Variable:
        raise TypeError(f"{sort}.{name} is no Variable")
    builder.store(context.cast(builder, values[1], given, types.int64), _field(builder, sort, values[0], name))


def _read_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    index = builder.add(context.cast(builder, values[1], signature.args[1], types.int64), WORD(1))
    return _read(context, builder, builder.gep(values[0], [index]), signature.return_type)


def _length(context: Any, builder: Any, _: Any, values: Any) -> Any:
    return _read(context, builder, values[0], types.int64)


def _iterate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    ends = cgutils.alloca_once(builder, ir.ArrayType(WORD.as_pointer(), 2))
    last = builder.gep(values[0], [_length(context, builder, signature, values)])
    for place, address in enumerate([values[0], last]):
        builder.store(address, cgutils.gep_inbounds(builder, ends, 0, place))
    return cgutils.gep_inbounds(builder, ends, 0, 0)


def _next(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    given, last = (builder.load(builder.gep(values[0], [WORD(place)])) for place in (0, 1))
    more = builder.icmp_unsigned("!=", given, last)
    result.set_valid(more)
    with builder.if_then(more):
        following = builder.gep(given, [WORD(1)])
        builder.store(following, values[0])
        result.yield_(_read(context, builder, following, signature.args[0].yield_type))


lower_getattr_generic(_RecordType)(_read_field)
lower_setattr_generic(_RecordType)(_write_field)
lower_builtin("getiter", _SequenceType)(_iterate)
lower_builtin("iternext", _IteratorType)(iternext_impl(RefType.UNTRACKED)(_next))
teach(operator.getitem, [(_SequenceType, types.Integer)], lambda items, _: items.item, _read_item)
teach(len, [(_SequenceType,)], lambda _: types.int64, _length)
teach(bool, [(_RecordType,)], lambda _: types.boolean, lambda _, builder, __, v: cgutils.is_not_null(builder, v[0]))
