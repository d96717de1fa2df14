"""The SQLite file that keeps every document, one row per record."""

import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from hunchwork.document.changes import Changes
from hunchwork.document.model import Document, Key
from hunchwork.document.records import DocumentError, Record, new_id
from hunchwork.errors import HunchworkError
from hunchwork.web.cards import Card, Cover, cover_of
from hunchwork.web.packing import pack, unpack

VERSION = 1
RECEIPTS_KEPT = 10_000

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS documents (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    modified REAL NOT NULL,
    deleted REAL,
    cover TEXT  -- Cleared by an edit, and made again when the home page asks.
);
CREATE TABLE IF NOT EXISTS records (
    document TEXT NOT NULL,
    collection TEXT NOT NULL,
    id TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (document, collection, id)
);
-- The ids of recent edits, so that one sent again after a crash is not applied twice.
CREATE TABLE IF NOT EXISTS receipts (
    document TEXT NOT NULL,
    revision INTEGER NOT NULL,
    edit TEXT NOT NULL,
    PRIMARY KEY (document, revision)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS receipts_by_edit ON receipts (document, edit);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Revision(NamedTuple):
    number: int
    document: Document


class MissingDocumentError(DocumentError):
    def __init__(self) -> None:
        super().__init__("This document does not exist, or has been deleted.", "missing")


class Store:
    def __init__(self, path: Path) -> None:
        self._lock = RLock()
        try:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                self._db.close()
                raise HunchworkError(f"{path} is from a newer Hunchwork. Update to open it.")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise HunchworkError(f"Cannot open {path}: {error}.") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def add(self, document: Document) -> str:
        id, cover = new_id(), cover_of(document).model_dump_json()
        with self._transaction("IMMEDIATE") as db:
            db.execute("INSERT INTO documents VALUES (?, 0, ?, NULL, ?)", (id, time.time(), cover))
            self._write(id, document.records())
        return id

    def revision(self, id: str) -> int:
        with self._lock:
            query = "SELECT revision FROM documents WHERE id = ? AND deleted IS NULL"
            if not (row := self._db.execute(query, (id,)).fetchone()):
                raise MissingDocumentError
            return int(row[0])

    def read(self, id: str) -> Revision:
        with self._transaction() as db:
            number = self.revision(id)
            query = "SELECT collection, id, data FROM records WHERE document = ?"
            rows = db.execute(query, (id,)).fetchall()
        try:
            records = {(name, key): unpack(name, data) for name, key, data in rows}
        except (ValueError, TypeError, KeyError) as error:
            raise DocumentError(
                "This document is damaged and cannot be read.", "damaged"
            ) from error
        return Revision(number, Document().write(records))

    def has_applied(self, id: str, edit: str) -> bool:
        with self._lock:
            query = "SELECT 1 FROM receipts WHERE document = ? AND edit = ?"
            return self._db.execute(query, (id, edit)).fetchone() is not None

    def commit(self, id: str, revision: int, edit: str, changes: Changes) -> None:
        """Write the changes that make `revision`. They are on disk when this returns."""
        with self._transaction("IMMEDIATE") as db:
            if self.revision(id) != revision - 1:
                raise DocumentError("Another Hunchwork has just changed this document.", "conflict")
            db.execute(
                "UPDATE documents SET revision = ?, modified = ?, cover = NULL WHERE id = ?",
                (revision, time.time(), id),
            )
            db.execute("INSERT INTO receipts VALUES (?, ?, ?)", (id, revision, edit))
            db.execute(
                "DELETE FROM receipts WHERE document = ? AND revision <= ?",
                (id, revision - RECEIPTS_KEPT),
            )
            self._write(id, {key: change.after for key, change in changes.items()})

    def set_deleted(self, id: str, deleted: bool) -> None:
        """A deleted document keeps its records, so deleting can be undone."""
        with self._transaction("IMMEDIATE") as db:
            query = "UPDATE documents SET deleted = ? WHERE id = ?"
            if not db.execute(query, (time.time() if deleted else None, id)).rowcount:
                raise MissingDocumentError

    def cards(self) -> list[Card]:
        """Every document, the most recently changed first."""
        with self._transaction() as db:
            rows = db.execute(
                "SELECT id, modified, cover FROM documents WHERE deleted IS NULL "
                "ORDER BY modified DESC"
            ).fetchall()
        return [
            Card(
                id=id,
                modified=modified,
                cover=Cover.model_validate_json(cover) if cover else self._renew_cover(id),
            )
            for id, modified, cover in rows
        ]

    def _renew_cover(self, id: str) -> Cover:
        cover = Cover(name="Damaged document", contents="Cannot be read")
        # Neither one damaged document nor a full disk may take the home page down.
        with suppress(DocumentError):
            number, document = self.read(id)
            cover = cover_of(document)
            with self._transaction("IMMEDIATE") as db:
                query = "UPDATE documents SET cover = ? WHERE id = ? AND revision = ?"
                db.execute(query, (cover.model_dump_json(), id, number))
        return cover

    def _write(self, id: str, records: Mapping[Key, Record | None]) -> None:
        self._db.executemany(
            "INSERT INTO records VALUES (?, ?, ?, ?) "
            "ON CONFLICT (document, collection, id) DO UPDATE SET data = excluded.data",
            ((id, *key, pack(record)) for key, record in records.items() if record),
        )
        self._db.executemany(
            "DELETE FROM records WHERE document = ? AND collection = ? AND id = ?",
            ((id, *key) for key, record in records.items() if not record),
        )

    @contextmanager
    def _transaction(self, mode: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                self._db.execute(f"BEGIN {mode}")
                yield self._db
        except sqlite3.Error as error:
            message = f"The data folder could not be used, so nothing was saved: {error}."
            raise DocumentError(message, "storage") from error
