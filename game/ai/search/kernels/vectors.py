"""Short vectors for compiled code, as portable LLVM types that Numba has no words for.

A vector takes Python's operators, `min` and `max`, element by element, and mixes with plain
numbers. A comparison gives ones and zeros. A sheet is a two-dimensional array seen as rows of
vectors: `sheet[row]` is a vector and `sheet[row, column]` a number. Nothing checks the bounds.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Vector = Any
Sheet = Any

_ELEMENTS = {types.int16: ir.IntType(16), types.float32: ir.FloatType()}
_I32 = ir.IntType(32)


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any, length: int) -> None:
        self.element, self.length = element, length
        super().__init__(f"Vector({element}, {length})")

    @property
    def llvm(self) -> Any:
        return ir.VectorType(_ELEMENTS[self.element], self.length)


class SheetType(types.Type):  # type: ignore[misc]
    def __init__(self, row: VectorType) -> None:
        self.row = row
        super().__init__(f"Sheet({row})")


register_model(VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.llvm))
register_model(SheetType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, kind.row.llvm.as_pointer())
)


def shuffle(builder: Any, left: Any, right: Any, places: Any) -> Any:
    return builder.shuffle_vector(left, right, ir.VectorType(_I32, len(places))(list(places)))


def as_vector(context: Any, builder: Any, value: Any, given: Any, wanted: VectorType) -> Any:
    if isinstance(given, VectorType):
        return value
    number = context.cast(builder, value, given, wanted.element)
    first = builder.insert_element(wanted.llvm(ir.Undefined), number, _I32(0))
    return shuffle(builder, first, first, [0] * wanted.length)


def _vector_among(*kinds: Any) -> VectorType | None:
    return next((kind for kind in kinds if isinstance(kind, VectorType)), None)


def _define(operation: Any, on_integers: Callable[..., Any], on_floats: Any = None) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = signature.return_type
        operands = (
            as_vector(context, builder, value, given, kind)
            for value, given in zip(args, signature.args, strict=True)
        )
        return (on_integers if kind.element is types.int16 else on_floats)(builder, *operands)

    type_callable(operation)(lambda _: lambda left, right: _vector_among(left, right))
    lower_builtin(operation, VectorType, VectorType)(emit)
    for number in (types.Number, types.Boolean):
        lower_builtin(operation, VectorType, number)(emit)
        lower_builtin(operation, number, VectorType)(emit)


def _compare(sign: str) -> tuple[Callable[..., Any], Callable[..., Any]]:
    return (
        lambda builder, a, b: builder.zext(builder.icmp_signed(sign, a, b), a.type),
        lambda builder, a, b: builder.uitofp(builder.fcmp_ordered(sign, a, b), a.type),
    )


def _extreme(sign: str) -> tuple[Callable[..., Any], Callable[..., Any]]:
    return (
        lambda builder, a, b: builder.select(builder.icmp_signed(sign, a, b), a, b),
        lambda builder, a, b: builder.select(builder.fcmp_ordered(sign, a, b), a, b),
    )


_BUILD = ir.IRBuilder
for _name, _ways in {
    "add": (_BUILD.add, _BUILD.fadd),
    "sub": (_BUILD.sub, _BUILD.fsub),
    "mul": (_BUILD.mul, _BUILD.fmul),
    "and_": (_BUILD.and_,),
    "or_": (_BUILD.or_,),
    "xor": (_BUILD.xor,),
    "lshift": (_BUILD.shl,),
    "rshift": (_BUILD.lshr,),
}.items():
    _define(getattr(operator, _name), *_ways)
    _define(getattr(operator, "i" + _name.rstrip("_")), *_ways)
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "gt": ">", "le": "<=", "ge": ">="}.items():
    _define(getattr(operator, _name), *_compare(_sign))
_define(operator.truediv, _BUILD.sdiv, _BUILD.fdiv)
_define(min, *_extreme("<"))
_define(max, *_extreme(">"))


def _cell(context: Any, builder: Any, signature: Any, args: Any) -> tuple[Any, Any]:
    """The address that a sheet's index means, and the type of what lies there."""
    (sheet, index), row = signature.args[:2], signature.args[0].row
    if isinstance(index, types.Integer):
        return builder.gep(args[0], [context.cast(builder, args[1], index, types.intp)]), sheet.row
    line, column = (
        context.cast(builder, value, kind, types.intp)
        for value, kind in zip(cgutils.unpack_tuple(builder, args[1]), index, strict=True)
    )
    numbers = builder.bitcast(builder.gep(args[0], [line]), row.llvm.element.as_pointer())
    return builder.gep(numbers, [column]), row.element


def _typed_get(sheet: Any, index: Any) -> Any:
    if not isinstance(sheet, SheetType):
        return None
    if isinstance(index, types.Integer):
        return sheet.row
    return types.int64 if sheet.row.element is types.int16 else types.float32


def _get(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    address, kind = _cell(context, builder, signature, args)
    return context.cast(builder, builder.load(address, align=2), kind, signature.return_type)


def _set(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    address, kind = _cell(context, builder, signature, args)
    if isinstance(kind, VectorType):
        value = as_vector(context, builder, args[2], signature.args[2], kind)
    else:
        value = context.cast(builder, args[2], signature.args[2], kind)
    builder.store(value, address, align=2)
    return context.get_dummy_value()


type_callable(operator.getitem)(lambda _: _typed_get)
type_callable(operator.setitem)(
    lambda _: lambda sheet, index, value: types.none if isinstance(sheet, SheetType) else None
)
lower_builtin(operator.getitem, SheetType, types.Any)(_get)
lower_builtin(operator.setitem, SheetType, types.Any, types.Any)(_set)


def sheet_viewer(length: int) -> Any:
    """Makes `view(array)`, which sees a contiguous array as rows of `length`."""

    def typed(context: Any, array: Any) -> Any:
        sheet = SheetType(VectorType(array.dtype, length))

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            data = context.make_array(array)(context, builder, args[0]).data
            return builder.bitcast(data, sheet.row.llvm.as_pointer())

        return sheet(array), emit

    return intrinsic(typed)


def sheet_maker(rows: int, length: int, element: Any = types.int16) -> Any:
    """Makes `new()`, which gives an unfilled sheet that lasts until its caller returns."""
    sheet = SheetType(VectorType(element, length))

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return cgutils.alloca_once(builder, sheet.row.llvm, size=rows)

    return intrinsic(lambda context: (sheet(), emit))
