"""The link that makes a network's tables follow the rows of an example table."""

from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.records import Id, Record


class Link(Record):
    """The designer's own numbers are kept as they are, and count as `imagined` cases in each row.

    What it names by id may have been deleted. That part then has no effect until it is back.
    """

    id: Literal["link"] = "link"
    sheet: Id
    imagined: Annotated[float, Field(ge=0, le=1e9)] = 10
    uses_em: bool = True
    # By node, where names alone do not match. Null leaves the node without a column.
    columns: dict[Id, Id | None] = {}
    # By node and then by the column's value: the state it means, or null for a missing value.
    values: dict[Id, dict[str, Id | None]] = {}
