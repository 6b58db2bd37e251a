"""Read packed records in compiled code.

A record or a sequence is the address of its words. One of a group also has the group's first lane, and hands it on to
all that is read from it.
"""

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
from pipeline.engines.simulate.compiler.vectors import PARTS, RowsType
from pipeline.engines.simulate.jit import vectors
from pipeline.engines.simulate.jit.records import NumbersOf, Variable
from pipeline.engines.simulate.jit.vectors import RowsOf

_ADDRESS = WORD.as_pointer()
_ADDRESS_AND_LANE = ir.LiteralStructType([_ADDRESS, WORD])


class _RecordType(types.Type):  # type: ignore[misc]
    def __init__(self, record: type, grouped: bool) -> None:
        self.record, self.grouped = record, grouped
        super().__init__(f"{record.__module__.split('.', 3)[-1]}.{record.__name__}{'OfGroup' * grouped}")


class _SequenceType(types.SimpleIterableType):  # type: ignore[misc]
    def __init__(self, item: Any, grouped: bool) -> None:
        self.item, self.grouped = item, grouped
        super().__init__(f"Sequence{'OfGroup' * grouped}[{item}]", _IteratorType(f"Iterator[{item}]", item))


class _IteratorType(types.SimpleIteratorType):  # type: ignore[misc]
    """A pointer to three values: the address of the latest item, that of the last item, and the first lane."""


_ITERATOR = ir.LiteralStructType([_ADDRESS, _ADDRESS, WORD])
register_model(_IteratorType)(lambda manager, sort: models.PrimitiveModel(manager, sort, _ITERATOR.as_pointer()))
for _sort in (_RecordType, _SequenceType):
    register_model(_sort)(
        lambda manager, sort: models.PrimitiveModel(manager, sort, _ADDRESS_AND_LANE if sort.grouped else _ADDRESS)
    )


@cache
def _hints(record: Any) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    return {field.name: hints[field.name] for field in fields(record)}


def _numba_type(hint: Any, grouped: bool) -> Any:
    if get_origin(hint) is Annotated:
        match hint.__metadata__[0]:
            case RowsOf(bits):
                return RowsType(bits, PARTS * grouped)
            case NumbersOf(bits):
                return types.CPointer(types.Integer.from_bitwidth(bits))
        return types.int64
    if get_origin(hint) is Sequence:
        return _SequenceType(_numba_type(get_args(hint)[0], grouped), grouped)
    if isinstance(hint, UnionType):
        return _numba_type(next(each for each in get_args(hint) if each is not NoneType), grouped)
    if isinstance(hint, type) and is_dataclass(hint):
        return _RecordType(hint, grouped)
    return {int: types.int64, bool: types.boolean}[hint]


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _RecordType

    def generic_resolve(self, sort: Any, name: str) -> Any:
        return _numba_type(_hints(sort.record)[name], sort.grouped) if name in _hints(sort.record) else None


def _address(builder: Any, value: Any) -> Any:
    return builder.extract_value(value, 0) if value.type == _ADDRESS_AND_LANE else value


def _lane(builder: Any, value: Any) -> Any:
    return builder.extract_value(value, 1) if value.type == _ADDRESS_AND_LANE else WORD(0)


def _read(context: Any, builder: Any, address: Any, sort: Any, lane: Any, constant: bool = True) -> Any:
    word = builder.load(address)
    if constant:  # saying so lets LLVM lift it out of loops
        word.set_metadata("invariant.load", builder.module.add_metadata([]))
    if sort in (types.int64, types.boolean):
        return context.cast(builder, word, types.int64, sort)
    if context.get_value_type(sort) == _ADDRESS_AND_LANE:
        return cgutils.pack_struct(builder, [builder.inttoptr(word, _ADDRESS), lane])
    pointer = builder.inttoptr(word, context.get_value_type(sort))
    return builder.gep(pointer, [lane]) if isinstance(sort, RowsType) else pointer


def _field(builder: Any, sort: Any, record: Any, name: str) -> Any:
    return builder.gep(_address(builder, record), [WORD(list(_hints(sort.record)).index(name))])


def _read_field(context: Any, builder: Any, sort: Any, record: Any, name: str) -> Any:
    hint, address = _hints(sort.record)[name], _field(builder, sort, record, name)
    return _read(context, builder, address, _numba_type(hint, sort.grouped), _lane(builder, record), hint != Variable)


def _write_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    sort, given = signature.args
    if _hints(sort.record)[name] != Variable:
        raise TypeError(f"{sort}.{name} is no Variable")
    builder.store(context.cast(builder, values[1], given, types.int64), _field(builder, sort, values[0], name))


def _read_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    index = builder.add(context.cast(builder, values[1], signature.args[1], types.int64), WORD(1))
    address = builder.gep(_address(builder, values[0]), [index])
    return _read(context, builder, address, signature.return_type, _lane(builder, values[0]))


def _length(context: Any, builder: Any, _: Any, values: Any) -> Any:
    return _read(context, builder, _address(builder, values[0]), types.int64, None)


def _is_there(_: Any, builder: Any, __: Any, values: Any) -> Any:
    return cgutils.is_not_null(builder, _address(builder, values[0]))


def _iterate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    start = _address(builder, values[0])
    last = builder.gep(start, [_length(context, builder, signature, values)])
    iterator = cgutils.alloca_once(builder, _ITERATOR)
    builder.store(cgutils.pack_struct(builder, [start, last, _lane(builder, values[0])]), iterator)
    return iterator


def _next(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    places = [cgutils.gep_inbounds(builder, values[0], 0, place) for place in range(3)]
    given, last, lane = map(builder.load, places)
    more = builder.icmp_unsigned("!=", given, last)
    result.set_valid(more)
    with builder.if_then(more):
        following = builder.gep(given, [WORD(1)])
        builder.store(following, places[0])
        result.yield_(_read(context, builder, following, signature.args[0].yield_type, lane))


lower_getattr_generic(_RecordType)(_read_field)
lower_setattr_generic(_RecordType)(_write_field)
lower_builtin("getiter", _SequenceType)(_iterate)
lower_builtin("iternext", _IteratorType)(iternext_impl(RefType.UNTRACKED)(_next))
teach(operator.getitem, [(_SequenceType, types.Integer)], lambda items, _: items.item, _read_item)
teach(len, [(_SequenceType,)], lambda _: types.int64, _length)
teach(bool, [(_RecordType,)], lambda _: types.boolean, _is_there)


@cache
def teach_reader(read: Callable[[int], Any], record: type) -> None:
    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.inttoptr(values[0], _ADDRESS)

    lowers(read)(lambda _: (_RecordType(record, False)(types.int64), write))


@lowers(vectors.group_at)
def _group_at(sort: Any, _: Any) -> Any:
    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return cgutils.pack_struct(builder, [_address(builder, values[0]), values[1]])

    return _RecordType(sort.record, True)(sort, types.int64), write


@lowers(vectors.first_lane)
def _first_lane(sort: Any) -> Any:
    return types.int64(sort), lambda _, builder, __, values: _lane(builder, values[0])


@lowers(vectors.rows_at)
def _rows_at(addresses: Any, _: Any) -> Any:
    return RowsType(16, PARTS * addresses.grouped)(addresses, types.int64), _read_item
