"""The HTTP API behind the home page: whole documents and files."""

import io
import re

from flask import Blueprint, Response, request, send_file
from pydantic import ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from hunchwork import examples
from hunchwork.document.edits.about import RenameDocument
from hunchwork.document.edits.sheets import ImportSheet
from hunchwork.document.model import Document
from hunchwork.document.records import Model, new_id
from hunchwork.document.sheets.building import raw_table, remarks_on
from hunchwork.document.sheets.records import Sheet
from hunchwork.errors import HunchworkError
from hunchwork.formats.delimited import write_csv
from hunchwork.formats.hunch import EXTENSION, write_hunch
from hunchwork.formats.registry import as_document, open_bytes, read_content, stem
from hunchwork.limits import MAX_NAME_LENGTH
from hunchwork.tables.raw import RawTable
from hunchwork.web.cards import Card, Home, cover_of
from hunchwork.web.messages import Created, DroppedFile, NewDocument, Refusal, Rename
from hunchwork.web.shelf import Shelf

_STATUS_BY_KIND = {"missing": 404, "conflict": 409, "storage": 507}


def respond(message: Model, status: int = 200) -> Response:
    return Response(message.model_dump_json(), status, mimetype="application/json")


def download(data: bytes, name: str, extension: str, mimetype: str) -> Response:
    stem = re.sub(r'[\x00-\x1f\x7f/\\:*?"<>|]', "_", name)[:100]
    return send_file(io.BytesIO(data), mimetype, as_attachment=True, download_name=stem + extension)


def refusing(api: Blueprint) -> Blueprint:
    """Make a blueprint answer bad input with a Refusal."""

    @api.errorhandler(HunchworkError)
    @api.errorhandler(ValidationError)
    def refuse(error: Exception) -> Response:
        refusal = Refusal.of(error)
        return respond(refusal, _STATUS_BY_KIND.get(refusal.kind, 400))

    @api.errorhandler(RequestEntityTooLarge)
    def refuse_large(_error: Exception) -> Response:
        message = f"That is more than {(request.max_content_length or 0) >> 20} MB, the limit."
        return respond(Refusal(message=message, kind="limit"), 413)

    return api


def create_api(shelf: Shelf) -> Blueprint:
    api = refusing(Blueprint("api", __name__, url_prefix="/api"))

    @api.get("/home")
    def home() -> Response:
        gallery = [Card(id=name, cover=cover_of(examples.example(name))) for name in examples.NAMES]
        return respond(Home(documents=shelf.store.cards(), examples=gallery))

    @api.post("/documents")
    def create() -> Response:
        wanted = NewDocument.model_validate_json(request.get_data() or "{}")
        document = examples.example(wanted.example) if wanted.example else Document()
        if wanted.original:
            original = shelf.read(wanted.original)
            document = original.named(f"{original.name[: MAX_NAME_LENGTH - 5]} copy")
        return respond(Created(id=shelf.add(document)), 201)

    @api.post("/files")
    def open_file() -> Response:
        opened = open_bytes(request.get_data(), request.args.get("name", "Untitled"))
        return respond(Created(id=shelf.add(opened.document), remarks=opened.remarks), 201)

    @api.post("/documents/<id>/files")
    def drop_file(id: str) -> Response:
        """A table joins this document, as an edit of the tab's. Anything else becomes its own."""
        dropped = DroppedFile.model_validate(request.args.to_dict())
        content = read_content(request.get_data(), dropped.name)
        if not isinstance(content, RawTable):
            opened = as_document(content, dropped.name)
            return respond(Created(id=shelf.add(opened.document), remarks=opened.remarks), 201)
        live, sheet = shelf.open(id), dropped.sheet or new_id()
        edit = ImportSheet(sheet=sheet, name=stem(dropped.name), raw=content)
        live.act(dropped.tab, new_id(), edit)
        undoable = live.undoable(dropped.tab)
        remarks = remarks_on(content, live.newest.document.get(Sheet, sheet))
        return respond(Created(id=id, sheet=sheet, undoable=undoable, remarks=remarks), 201)

    @api.get("/documents/<id>/tables/<sheet>/file")
    def save_table(id: str, sheet: str) -> Response:
        document = shelf.read(id)
        raw = raw_table(document, sheet)
        data = write_csv(raw.names, raw.columns)
        return download(data, document.sheets[sheet].name, ".csv", "text/csv")

    @api.get("/documents/<id>/file")
    def save_file(id: str) -> Response:
        document = shelf.read(id)
        data = write_hunch(document).encode()
        return download(data, document.name, EXTENSION, "application/json")

    @api.patch("/documents/<id>")
    def rename(id: str) -> Response:
        name = Rename.model_validate_json(request.get_data()).name
        shelf.open(id).act("home", new_id(), RenameDocument(kind="rename_document", name=name))
        return Response(status=204)

    @api.delete("/documents/<id>")
    def delete(id: str) -> Response:
        shelf.set_deleted(id, True)
        return Response(status=204)

    @api.post("/documents/<id>/restore")
    def restore(id: str) -> Response:
        shelf.set_deleted(id, False)
        return Response(status=204)

    return api
