"""Hunchwork: Bayesian networks and decision trees for games and classrooms."""
