"""Trees that a designer draws: running them, checking them and improving them."""
