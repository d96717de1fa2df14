"""Joining a network to a table of examples."""
