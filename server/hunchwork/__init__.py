"""Hunchwork: Bayesian networks and decision trees for games and classrooms."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hunchwork.bayes.errors import ImpossibleEvidence as ImpossibleEvidence
    from hunchwork.bayes.errors import TooTangled as TooTangled
    from hunchwork.bayes.explanation.explain import explain as explain
    from hunchwork.bayes.inference import Inference as Inference
    from hunchwork.bayes.information import what_to_check as what_to_check
    from hunchwork.bayes.network import Network as Network
    from hunchwork.bayes.network import Variable as Variable
    from hunchwork.bayes.query.answer import ask as ask
    from hunchwork.bayes.sensitivity import tune as tune
    from hunchwork.document.fitting.fitting import fit as fit
    from hunchwork.document.mind.deciding import Mind as Mind
    from hunchwork.document.mind.deciding import decide as decide
    from hunchwork.document.model import Document as Document
    from hunchwork.errors import HunchworkError as HunchworkError
    from hunchwork.library import load as load
    from hunchwork.library import read_table as read_table
    from hunchwork.library import save as save
    from hunchwork.tables.table import Table as Table
    from hunchwork.trees.assessment.api import cross_validate as cross_validate
    from hunchwork.trees.assessment.api import learning_curve as learning_curve
    from hunchwork.trees.incremental import update_tree as update_tree
    from hunchwork.trees.learning import learn_tree as learn_tree

# Imported on first use, so that `hunchwork --help` does not wait for numpy and numba.
_HOMES = {
    "Document": "document.model",
    "HunchworkError": "errors",
    "ImpossibleEvidence": "bayes.errors",
    "Inference": "bayes.inference",
    "Mind": "document.mind.deciding",
    "Network": "bayes.network",
    "Table": "tables.table",
    "TooTangled": "bayes.errors",
    "Variable": "bayes.network",
    "ask": "bayes.query.answer",
    "cross_validate": "trees.assessment.api",
    "learning_curve": "trees.assessment.api",
    "fit": "document.fitting.fitting",
    "save": "library",
    "learn_tree": "trees.learning",
    "update_tree": "trees.incremental",
    "decide": "document.mind.deciding",
    "explain": "bayes.explanation.explain",
    "load": "library",
    "read_table": "library",
    "tune": "bayes.sensitivity",
    "what_to_check": "bayes.information",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'hunchwork' has no attribute {name!r}")
    return getattr(import_module(f"hunchwork.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
