"""Views of example tables."""
