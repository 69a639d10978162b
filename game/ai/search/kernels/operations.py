"""The vector and bit operations that have no Python operator."""

from functools import partial, reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from game.ai.search.kernels.vectors import VectorType, as_vector, shuffle

OUTPUTS = 4

Pointer = Any

_BIT, _I32, _I64 = ir.IntType(1), ir.IntType(32), ir.IntType(64)


def _bit_counter(name: str, *flags: Any) -> Any:
    """An LLVM bit count, for an integer or for each element of a vector."""

    def typed(context: Any, bits: Any) -> Any:
        is_vector = isinstance(bits, VectorType)
        kind, suffix = (bits, f"v{bits.length}i16") if is_vector else (types.int64, "i64")

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            operands = [*args, *flags]
            shape = ir.FunctionType(args[0].type, [operand.type for operand in operands])
            count = cgutils.get_or_insert_function(builder.module, shape, f"llvm.{name}.{suffix}")
            return builder.call(count, operands)

        return kind(kind), emit

    return intrinsic(typed)


count_bits = _bit_counter("ctpop")
trailing_zeros = _bit_counter("cttz", _BIT(0))
leading_zeros = _bit_counter("ctlz", _BIT(0))


def _nonzero(builder: Any, vector: Any) -> Any:
    whole = isinstance(vector.type.element, ir.IntType)
    return (builder.icmp_signed if whole else builder.fcmp_ordered)("!=", vector, vector.type(None))


def _pick(context: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        yes = as_vector(context, builder, args[1], if_true, condition)
        no = as_vector(context, builder, args[2], if_false, condition)
        return builder.select(_nonzero(builder, args[0]), yes, no)

    return condition(condition, if_true, if_false), emit


def _where(context: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.bitcast(_nonzero(builder, args[0]), ir.IntType(vector.length))
        return builder.zext(bits, _I64)

    return types.int64(vector), emit


def _add_neighbours(builder: Any, vector: Any) -> Any:
    halves = (range(start, vector.type.count, 2) for start in (0, 1))
    return builder.add(*(shuffle(builder, vector, vector, half) for half in halves))


def _fold(builder: Any, vector: Any, length: int, add: Any) -> Any:
    """Adds up a vector's pieces of the given length."""
    starts = range(0, vector.type.count, length)
    return reduce(add, (shuffle(builder, vector, vector, range(n, n + length)) for n in starts))


def _outputs(builder: Any, units: Any, weights: Any, first: Any) -> Any:
    wide, parts = ir.VectorType(_I32, units.type.count), []
    for output in range(OUTPUTS):
        row = builder.load(builder.gep(weights, [builder.add(first, _I64(output))]), align=2)
        products = builder.mul(builder.sext(units, wide), builder.sext(row, wide))
        parts.append(_fold(builder, _add_neighbours(builder, products), 8, builder.add))
    # Interleaving two vectors and adding the halves sums both at once.
    one_by_one = [0, 8, 1, 9, 4, 12, 5, 13], [2, 10, 3, 11, 6, 14, 7, 15]
    two_by_two = [0, 1, 8, 9, 4, 5, 12, 13], [2, 3, 10, 11, 6, 7, 14, 15]
    left, right = (
        builder.add(*(shuffle(builder, parts[n], parts[n + 1], half) for half in one_by_one))
        for n in (0, 2)
    )
    sums = builder.add(*(shuffle(builder, left, right, half) for half in two_by_two))
    return _fold(builder, sums, OUTPUTS, builder.add)


def _read_out(context: Any, units: Any, weights: Any, first: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        outputs = _outputs(builder, *args)
        values = [builder.extract_element(outputs, _I32(output)) for output in range(OUTPUTS)]
        return context.make_tuple(builder, signature.return_type, values)

    return types.UniTuple(types.int32, OUTPUTS)(units, weights, types.int64), emit


def _top_output(context: Any, units: Any, weights: Any, first: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        outputs = _outputs(builder, *args)
        tagged = builder.and_(outputs, outputs.type([-OUTPUTS] * OUTPUTS))
        tagged = builder.or_(tagged, outputs.type(list(range(OUTPUTS))))
        for order in ([2, 3, 0, 1], [1, 0, 3, 2]):
            other = shuffle(builder, tagged, tagged, order)
            tagged = builder.select(builder.icmp_signed(">", other, tagged), other, tagged)
        return builder.sext(builder.extract_element(tagged, _I32(0)), _I64)

    return types.int64(units, weights, types.int64), emit


def _reduction(combine: Any) -> Any:
    """Makes one number of a vector of floats."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums = args[0]
        for length in (32, 8, 4, 2, 1):
            sums = _fold(builder, sums, length, partial(combine, builder))
        return builder.extract_element(sums, _I32(0))

    return intrinsic(lambda context, vector: (types.float32(vector), emit))


def _higher(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


def _square_root(context: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        shape, name = ir.FunctionType(vector.llvm, [vector.llvm]), f"llvm.sqrt.v{vector.length}f32"
        return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), args)

    return vector(vector), emit


def _as_floats(context: Any, vector: Any) -> Any:
    floats = VectorType(types.float32, vector.length)
    return floats(vector), lambda _, builder, __, args: builder.sitofp(args[0], floats.llvm)


def _truncated(context: Any, vector: Any) -> Any:
    whole = VectorType(types.int16, vector.length)
    return whole(vector), lambda _, builder, __, args: builder.fptosi(args[0], whole.llvm)


def _pointer_to(context: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return types.CPointer(array.dtype)(array), emit


pick = intrinsic(_pick)  # pick(condition, a, b): `a if condition else b` for each element
where = intrinsic(_where)  # an integer with a bit for each element that is not zero
read_out = intrinsic(_read_out)  # (units, weights, first): weights[first : first + 4] @ units
top_output = intrinsic(_top_output)  # the highest of those, with its index in the two lowest bits
total, highest = _reduction(ir.IRBuilder.fadd), _reduction(_higher)
square_root, as_floats = intrinsic(_square_root), intrinsic(_as_floats)
pointer_to = intrinsic(_pointer_to)  # an array's numbers, flat: one argument, where it is seven
truncated = intrinsic(_truncated)  # floats as whole numbers
