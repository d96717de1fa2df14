"""The stated limits (docs/limits.md). Input past one of them is refused before the work starts."""

MAX_FILE_BYTES = 256 * 1024 * 1024
MAX_MESSAGE_BYTES = 64 * 1024 * 1024
MAX_NODES = 20_000
MAX_STATES = 2_000
MAX_PARENTS = 60
MAX_TABLE_CELLS = 4_000_000
MAX_NETWORK_CELLS = 40_000_000
MAX_NAME_LENGTH = 500
MAX_NOTE_LENGTH = 100_000
