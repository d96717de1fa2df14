"""The stated limits. Input past one of them is refused before the work starts."""

MAX_FILE_BYTES = 256 * 1024 * 1024
MAX_TABLE_CELLS = 4_000_000
MAX_NETWORK_CELLS = 40_000_000
