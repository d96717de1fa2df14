"""Decision trees: learning them, and judging them. Pure: no Flask, no files."""
