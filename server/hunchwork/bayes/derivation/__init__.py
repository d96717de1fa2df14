"""A belief worked out as a textbook would, one named step at a time, down to table entries."""
