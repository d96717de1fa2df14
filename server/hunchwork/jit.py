"""How kernels are compiled.

Kernels fill arrays that their callers allocate. That lets numba leave out reference counting,
which would otherwise be compiled into, and paid for by, every slice in an inner loop.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Maps = NDArray[np.uint32]
Records = NDArray[Any]
Record = Any

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
    "fastmath": {"reassoc"},  # Lets sums use vector instructions; infinities keep their meaning.
}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls."""
    return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def subroutine(function: Function) -> Function:
    """Compile a function that only kernels in the same file call (the cache is kept by file)."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}
    return cast(Function, numba.njit(**options)(function))
