"""The tree builder. It grows a whole level at a time, in flat arrays, with a kernel for each step:

`examples` codes the table, `groups` holds and sums up the rows at each node, `scoring` measures
every attribute, `choice` picks one, `division` deals the rows to the branches, and `growth` repeats
that. `pruning` and `nodes` finish the tree, and `routing` sends new cases down it.
`recoding` and `reuse` let it keep the subtrees of an earlier tree when rows have been added.
"""
