"""How compiled code reaches a Table: by address, with no reference counts or shapes to carry through its calls."""

import operator
from typing import Any, get_type_hints

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_getattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import models, register_model

from pipeline.engines.simulate.kernel.lanes import PARTS, LanesType, parts, primitive, teach
from pipeline.engines.simulate.table import Numbers, Rows, Table, WideRows

_WORD = ir.IntType(64)


class RowsType(types.Type):  # type: ignore[misc]
    """rows[i] is Lanes; rows[i, lane] is one game's number."""

    def __init__(self, bits: int) -> None:
        self.lanes = LanesType(bits)
        super().__init__(f"Rows{bits}")


class TableType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Table")


register_model(RowsType)(lambda manager, rows: models.PrimitiveModel(manager, rows, rows.lanes.vectors.as_pointer()))
register_model(TableType)(lambda manager, table: models.PrimitiveModel(manager, table, _WORD.as_pointer()))

_SORTS = {int: types.int64, Numbers: types.CPointer(types.int64), Rows: RowsType(16), WideRows: RowsType(64)}
_FIELDS = {name: _SORTS[hint] for name, hint in get_type_hints(Table, include_extras=True).items()}


@primitive
def table_at(_: Any, address: Any) -> Any:
    return TableType()(types.int64), lambda _, builder, __, values: builder.inttoptr(values[0], _WORD.as_pointer())


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = TableType

    def generic_resolve(self, _: Any, name: str) -> Any:
        return _FIELDS.get(name)


def _read_field(context: Any, builder: Any, _: Any, table: Any, name: str) -> Any:
    word = builder.load(builder.gep(table, [_WORD(list(_FIELDS).index(name))]))
    # The fields never change during a call, and saying so lets LLVM lift them out of loops.
    word.set_metadata("invariant.load", builder.module.add_metadata([]))
    return word if _FIELDS[name] == types.int64 else builder.inttoptr(word, context.get_value_type(_FIELDS[name]))


infer_getattr(_Fields)
lower_getattr_generic(TableType)(_read_field)


def _row(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    row = context.cast(builder, values[1], signature.args[1], types.int64)
    return [builder.gep(values[0], [row, _WORD(part)]) for part in PARTS]


def _cell(builder: Any, signature: Any, values: Any) -> Any:
    row, lane = (builder.extract_value(values[1], part) for part in (0, 1))
    first = builder.bitcast(builder.gep(values[0], [row]), signature.args[0].lanes.vector.element.as_pointer())
    return builder.gep(first, [lane])


def _read_row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return cgutils.pack_array(builder, [builder.load(at, align=64) for at in _row(context, builder, signature, values)])


def _write_row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    vectors = parts(context, builder, values[2], signature.args[2], signature.args[0].lanes)
    for vector, address in zip(vectors, _row(context, builder, signature, values), strict=True):
        builder.store(vector, address, align=64)
    return context.get_dummy_value()


def _read_cell(_: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.sext(builder.load(_cell(builder, signature, values)), _WORD)


def _write_cell(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    number = context.cast(
        builder, values[2], signature.args[2], types.Integer.from_bitwidth(signature.args[0].lanes.bits)
    )
    builder.store(number, _cell(builder, signature, values))
    return context.get_dummy_value()


_ROW, _CELL = (RowsType, types.Integer), (RowsType, types.BaseTuple)
teach(operator.getitem, [_ROW], lambda rows, _: rows.lanes, _read_row)
teach(operator.getitem, [_CELL], lambda *_: types.int64, _read_cell)
teach(operator.setitem, [(*_ROW, LanesType), (*_ROW, types.Integer)], lambda *_: types.none, _write_row)
teach(operator.setitem, [(*_CELL, types.Integer)], lambda *_: types.none, _write_cell)
