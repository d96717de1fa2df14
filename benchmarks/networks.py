"""The networks of the bnlearn repository (Scutari), from the data files of pgmpy 1.1.2."""

import gzip
from importlib.metadata import distribution
from pathlib import Path

from hunchwork.bayes.network import Network
from hunchwork.formats.bif import read_bif

SMALL = ["asia", "alarm", "child", "insurance", "hailfinder", "hepar2", "win95pts", "andes"]
SMALL += ["pathfinder"]
LARGE = ["pigs", "water", "mildew", "barley", "diabetes", "munin2", "munin", "link", "munin1"]
OTHERS = ["cancer", "earthquake", "survey", "sachs", "munin3", "munin4"]


def path_of(name: str) -> Path:
    """pgmpy is installed without its dependencies, so it is located and never imported."""
    path = distribution("pgmpy").locate_file(f"pgmpy/utils/example_models/{name}.bif.gz")
    return Path(str(path))


def bif_text(name: str) -> str:
    return gzip.decompress(path_of(name).read_bytes()).decode()


def load(name: str) -> Network:
    return read_bif(bif_text(name)).network
