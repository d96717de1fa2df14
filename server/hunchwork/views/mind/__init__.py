"""Views of drawn trees, personalities and what they decide."""
