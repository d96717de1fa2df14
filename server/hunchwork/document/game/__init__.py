"""The box game: its rules, and how a document plays it."""
