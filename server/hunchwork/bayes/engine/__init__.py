"""Exact inference on numbered variables. `hunchwork.bayes.inference` gives it names.

factors      the tables and the evidence, flat
triangulate  the order in which to sum variables out
cliques      the junction tree that follows from that order
indexing     where each clique entry lies in each of its operands
propagate    the sums
maximise     the likeliest state of everything
tree         one compiled tree and its messages
sparse       the same tree without its zeros
parts        small trees for ancestral sub-networks
solver       chooses among them
conflict     which observations contradict each other
"""
