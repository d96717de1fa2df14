"""What every network reader returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hunchwork.bayes.network import Network


@dataclass(frozen=True)
class ImportedNetwork:
    """A network and what its file says about showing it. Mappings are keyed by node name.

    Positions are in the file's own units, with y downwards. Remarks say what was left out or
    assumed, and are told to the user once.
    """

    network: Network
    name: str = ""
    positions: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    titles: Mapping[str, str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)
    remarks: tuple[str, ...] = ()
