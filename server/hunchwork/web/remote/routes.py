"""The live link's routes. The gate lets a document's key in to these, and to nothing else."""

from flask import Blueprint, Response, request

from hunchwork.document.records import new_id
from hunchwork.limits import MAX_MESSAGE_BYTES
from hunchwork.web.gate import live_key
from hunchwork.web.remote.batches import read_batch
from hunchwork.web.remote.messages import Batch, BatchResult, LiveKey, Turn
from hunchwork.web.routes import refusing, respond
from hunchwork.web.shelf import Shelf


def _body() -> bytes:
    request.max_content_length = MAX_MESSAGE_BYTES
    return request.get_data() or b"{}"


def create_live_link(shelf: Shelf, secret: str) -> Blueprint:
    api = refusing(Blueprint("live", __name__, url_prefix="/api"))

    @api.get("/documents/<id>/key")
    def key(id: str) -> Response:
        return respond(LiveKey(key=live_key(secret, shelf.open(id).id)))

    @api.post("/live/<id>/decide")
    def decide(id: str) -> Response:
        turn, remote = Turn.model_validate_json(_body()), shelf.open(id).remote
        result, sighting = remote.characters.take_turn(shelf.read(id), turn)
        remote.show(sighting)
        return respond(result)

    @api.post("/live/<id>/examples")
    def add_examples(id: str) -> Response:
        batch, live = Batch.model_validate_json(_body()), shelf.open(id)
        edit = read_batch(shelf.read(id), batch, live.remote.workspace)
        live.act("live-link", new_id(), edit)
        rows = len(live.newest.document.rows[edit.sheet].order)
        return respond(BatchResult(added=len(edit.texts), rows=rows), 201)

    return api
