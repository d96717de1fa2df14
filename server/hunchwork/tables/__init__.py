"""Typed example tables. Pure: no Flask, no files."""
