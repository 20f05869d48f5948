"""How the hot loops are compiled."""
# mypy: allow-untyped-calls

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from inspect import getfile, getmodule
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}


def fingerprint(*things: Any) -> str:
    """Changes with the source files of these modules or functions."""
    return sha256(b"".join(Path(file).read_bytes() for file in sorted(set(map(getfile, things))))).hexdigest()


class _Cache(FunctionCache):
    """numba's cache, except that it notices edits to imported kernels and rules, and a bad disk only costs time."""

    _py_func: Any

    def _index_key(self, sig: Any, codegen: Any) -> Any:
        imported = filter(None, map(getmodule, list(self._py_func.__globals__.values())))
        ours = [module for module in imported if module.__name__.startswith(("engine.solver.", "engine.games."))]
        return super()._index_key(sig, codegen), fingerprint(*ours)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)


def kernel(function: F, **options: Any) -> F:
    """Compiled at its first call and cached on disk. It frees the GIL, so it must share no scratch space."""
    compiled = njit(**(_OPTIONS | options))(function)
    with suppress(RuntimeError):  # no folder can be written
        compiled._cache = _Cache(function)
    return cast(F, compiled)


def bare_kernel(function: F) -> F:
    """A kernel that makes no arrays, and so need not count references to them."""
    return kernel(function, _nrt=False)


def part(function: F) -> F:
    """Compiled into the kernels that call it."""
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True, "_nrt": False}
    return cast(F, njit(**options)(function))
