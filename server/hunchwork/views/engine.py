"""The inference engine of a workspace, kept in step with the document."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from hunchwork.bayes.errors import ImpossibleEvidence, TooTangled
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Network
from hunchwork.bayes.rows import RowError
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError
from hunchwork.views.base import View, Workspace
from hunchwork.views.fitted import fitted


class NetworkView(View):
    """A question about the network under the document's evidence."""

    # Each lane compiles the network for itself, so all but the beliefs share one.
    lane = "questions"
    reads_fitted = True
    follows: ClassVar[str | None] = "beliefs"

    def inputs(self, document: Document) -> tuple[object, ...]:
        return document.nodes, document.chances, document.findings


class _Engine:
    def __init__(self) -> None:
        self.inference = Inference(Network([]))
        self.document = Document()


@contextmanager
def solving(document: Document, workspace: Workspace) -> Iterator[Inference]:
    """The engine, holding the document's network and evidence. Its errors come out with ids."""
    engine, document = workspace.keep(_Engine), fitted(document, workspace)
    try:
        known = engine.document
        if known.nodes is not document.nodes or known.chances is not document.chances:
            engine.document = Document()  # Nothing is known if the update fails half way.
            engine.inference.update(document.network)
            engine.document = document
        engine.inference.set_evidence(document.evidence())
        yield engine.inference
    except RowError as error:
        raise DocumentError(
            str(error), "row", [document.node_ids[error.node]], error.row
        ) from error
    except ImpossibleEvidence as error:
        ids = [document.node_ids[name] for name in error.nodes]
        raise DocumentError(str(error), "impossible", ids) from error
    except TooTangled as error:
        raise DocumentError(str(error), "tangled") from error
