"""The document, its edits and their inverses. Pure: no Flask, no files."""
