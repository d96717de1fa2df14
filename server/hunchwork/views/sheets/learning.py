"""The tree of a document's example table, learned once for all the views that need it."""

from threading import Lock

from hunchwork.document.model import Document
from hunchwork.document.sheets.learning import learner_options
from hunchwork.document.sheets.records import Learner
from hunchwork.trees.incremental import update_tree
from hunchwork.trees.induction.recoding import extends
from hunchwork.trees.learned import LearnedTree
from hunchwork.trees.learning import learn_tree
from hunchwork.views.base import Workspace
from hunchwork.views.sheets.typed import TypedSheet, sheet_inputs, typed


def learning_inputs(document: Document, sheet: str) -> tuple[object, ...]:
    return *sheet_inputs(document, sheet), document.get(Learner, sheet)


def learned(document: Document, sheet: str, workspace: Workspace) -> LearnedTree:
    return workspace.share(_Trees).tree(document, sheet, typed(document, sheet, workspace))


class _Trees:
    def __init__(self) -> None:
        self._lock = Lock()
        self._known: dict[str, tuple[TypedSheet, Learner, LearnedTree]] = {}

    def tree(self, document: Document, sheet: str, examples: TypedSheet) -> LearnedTree:
        learner = document.get(Learner, sheet)
        with self._lock:
            known = self._known.get(sheet)
            if not known or known[:2] != (examples, learner):
                table, options = examples.table, learner_options(document, sheet)
                is_alike = known and known[1] == learner and known[2].pins == options["pins"]
                if known and is_alike and extends(table, known[2].table):
                    tree = update_tree(known[2], table)
                else:
                    tree = learn_tree(table, **options)
                self._known = {id: k for id, k in self._known.items() if id in document.sheets}
                self._known[sheet] = examples, learner, tree
            return self._known[sheet][2]
