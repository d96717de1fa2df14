"""From a file's bytes to its text."""

import gzip
import io
import zlib

from charset_normalizer import from_bytes

from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_FILE_BYTES

GZIP_MAGIC = b"\x1f\x8b"
# Among all code pages, a few accents are too little to go on: "Café" comes out as Arabic.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def unpack(data: bytes) -> bytes:
    """A file's contents, decompressed if it is gzipped."""
    if data.startswith(GZIP_MAGIC) and len(data) <= MAX_FILE_BYTES:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise HunchworkError("This gzip file is damaged or cut short.") from None
    if len(data) > MAX_FILE_BYTES:
        raise HunchworkError(f"This file holds more than {MAX_FILE_BYTES >> 20} MB, the limit.")
    return data


def decode(data: bytes) -> str:
    """The text of a file saved as Unicode or as Windows-1252."""
    # With no sample to judge, the first encoding that fits every byte wins. Judged by its look,
    # valid UTF-8 that is mostly punctuation and digits would lose to mojibake.
    match = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        raise HunchworkError("This file does not look like text. Save it as UTF-8 and try again.")
    return str(match)
