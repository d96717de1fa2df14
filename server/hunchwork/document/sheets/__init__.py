"""Example tables as a document keeps them: the text of every cell, and how to read it."""
