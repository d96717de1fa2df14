"""Bayesian networks and exact inference. Pure: no Flask, no files."""
