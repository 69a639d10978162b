"""How the search is compiled, and the types that its functions pass around."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.types.misc import unliteral
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_KERNELS = Path(__file__).parent
_GAME = _KERNELS.parents[2]
_SHARED_SOURCES = {
    *_KERNELS.glob("*.py"),
    *_GAME.glob("rules/*.py"),
    _GAME / "ai" / "match_odds.py",
}

# Nothing compiled allocates, so reference counting is switched off.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def internal(function: Function, **options: bool) -> Function:
    """Compiles a large function that only compiled code calls."""
    dispatcher = numba.njit(no_cpython_wrapper=True, **_OPTIONS, **options)(function)
    # Numba would compile it anew for each constant argument, which doubles the wait.
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: template([*map(unliteral, args)], kws)
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """Compiles a small function that only compiled code calls, into each of its callers."""
    return internal(function, forceinline=True)


@cache
def source_stamp(folder: Path) -> str:
    """A hash that changes with any source that compiled code in the folder may use."""
    sources = sorted({*_SHARED_SOURCES, *folder.glob("*.py")})
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


def compiled(function: Function) -> Function:
    """Compiles a function that Python calls: cached on disk, and free of the GIL.

    Numba notices a change only in the function's own file. The stamp in the cached name covers
    everything that it calls. Weights are always arguments, so they are never compiled in.
    """
    function.__qualname__ += "_" + source_stamp(Path(function.__code__.co_filename).parent)
    return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
