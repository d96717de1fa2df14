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
MAX_SCENARIOS = 1_000
MAX_COMPARED = 8
MAX_ROWS = 2_000_000
MAX_COLUMNS = 2_000
MAX_EXAMPLE_CELLS = 60_000_000
MAX_CELL_LENGTH = 10_000
MAX_TREE_NODES = 5_000_000
MAX_TREE_DEPTH = 500  # Or, in a smaller table, as deep as keeps rows x depth under the next limit.
MAX_TREE_ROW_LEVELS = 100_000_000
MAX_TARGET_SIZE = 1e150  # Its square must still be a number.
MAX_JOINT_CASES = 4_096
