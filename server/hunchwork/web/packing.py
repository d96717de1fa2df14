"""Records as bytes for the store: MessagePack, with arrays kept as their raw memory.

Editing a cell leaves a record's length alone, and SQLite then writes only the pages that differ.
"""

from typing import Any

import msgpack
import numpy as np

from hunchwork.document.model import COLLECTIONS
from hunchwork.document.records import Record

_ARRAY = 1


def pack(record: Record) -> bytes:
    packed: bytes = msgpack.packb(record.model_dump(), default=_pack_array)
    return packed


def unpack(collection: str, data: bytes) -> Record:
    return COLLECTIONS[collection].model_validate(msgpack.unpackb(data, ext_hook=_unpack_array))


def _pack_array(array: np.ndarray[Any, Any]) -> object:
    return msgpack.ExtType(_ARRAY, msgpack.packb([array.dtype.str, array.shape, array.tobytes()]))


def _unpack_array(_code: int, data: bytes) -> np.ndarray[Any, Any]:
    dtype, shape, memory = msgpack.unpackb(data)
    return np.frombuffer(memory, dtype).reshape(shape).copy()
