"""Building and editing documents without a server."""

import numpy as np

from hunchwork.document.history import History
from hunchwork.document.model import Document
from hunchwork.web.messages import ACTIONS, Travel


class Desk:
    """A document, edited from named tabs as the server would."""

    def __init__(self, document=None):
        self.document = document or Document()
        self.histories = {}

    def do(self, kind, /, *, tab="mine", gesture=None, **fields):
        history = self.histories.setdefault(tab, History())
        action = ACTIONS.validate_python({"kind": kind, **fields})
        if isinstance(action, Travel):
            history.travel(self.document, kind, self._commit)
        else:
            history.perform(self.document, action, self._commit, gesture)
        return self.document

    def type(self, node, row, column, text, **options):
        return self.paste(node, row, column, [[text]], **options)

    def paste(self, node, row, column, texts, **options):
        layout = self.document.chances[node].layout
        return self.do(
            "enter_chances",
            node=node,
            layout=layout,
            row=row,
            column=column,
            texts=texts,
            **options,
        )

    def rows(self, node):
        return self.document.chances[node].values.tolist()

    def _commit(self, document, _changes):
        self.document = document


def observing(document, **states):
    """The document with these states observed, by name."""
    desk = Desk(document)
    for name, seen in states.items():
        node = document.nodes[document.node_ids[name]]
        desk.do("observe", node=node.id, state=next(s.id for s in node.states if s.name == seen))
    return desk.document


def random_document(random, nodes=5):
    """A filled-in network, built through ordinary edits."""
    desk = Desk()
    for number in range(nodes):
        parents = random.sample(sorted(desk.document.nodes), min(number, random.randint(0, 3)))
        desk.do("add_node", id=f"n{number}", x=number, y=0, parents=parents)
        for extra in range(random.randint(0, 2)):
            desk.do("add_state", node=f"n{number}", state=f"extra{extra}")
    generator = np.random.default_rng(random.getrandbits(32))
    for id, chances in desk.document.chances.items():
        rows, states = chances.values.shape
        desk.paste(id, 0, 0, generator.dirichlet(np.ones(states), rows).astype(str).tolist())
    return desk.document


def random_edit(random, document):
    """Any edit to the network, as (kind, fields). Some are refused, as a user's would be."""
    fresh = f"x{random.getrandbits(32)}"
    if not document.nodes:
        return "add_node", {"id": fresh, "x": 0, "y": 0}
    node, other = (document.nodes[random.choice(sorted(document.nodes))] for _ in range(2))
    on_state = {"node": node.id, "state": random.choice(node.state_ids)}
    chances = document.chances[node.id]
    cell = {
        "node": node.id,
        "layout": chances.layout,
        "row": random.randrange(len(chances.values)),
        "column": random.randrange(len(node.states)),
    }
    return random.choice(
        [
            ("add_node", {"id": fresh, "x": 0, "y": 0, "parents": [node.id]}),
            ("rename_node", {"node": node.id, "name": fresh}),
            ("add_arc", {"parent": other.id, "child": node.id}),
            ("reorder_parents", {"node": node.id, "parents": node.parents[::-1]}),
            ("delete", {"ids": [node.id]}),
            ("delete", {"arcs": [{"parent": p, "child": node.id} for p in node.parents[:1]]}),
            ("add_state", {"node": node.id, "state": fresh}),
            ("rename_state", {**on_state, "name": fresh}),
            ("move_state", {**on_state, "index": random.randrange(3)}),
            ("remove_state", on_state),
            ("observe", on_state),
            ("rule_out", on_state),
            ("move", {"places": [{"id": node.id, "x": random.random(), "y": 0}]}),
            ("enter_chances", {**cell, "texts": [[str(random.random())]]}),
        ]
    )
