"""Tables whose generalisation is known in advance."""

from dataclasses import replace

import numpy as np

from hunchwork.tables.table import Categories, Numbers, Table


def categories(name, codes, role="attribute"):
    codes = np.asarray(codes, np.int32)
    return Categories(name, role, tuple(f"v{code:03}" for code in range(codes.max() + 1)), codes)


def numbers(name, values):
    return Numbers(name, "attribute", np.asarray(values, float))


def table_of(*columns):
    """The last column is the target."""
    return Table([*columns[:-1], replace(columns[-1], role="target")])


def ruled_table(size, seed=0, noise=0.0, extra=()):
    """Six Booleans, of which three decide the target."""
    random = np.random.default_rng(seed)
    bits = random.integers(0, 2, (6, size))
    y = np.where(bits[0], bits[1], bits[2]) ^ (random.random(size) < noise)
    attributes = (categories(f"b{index}", column) for index, column in enumerate(bits))
    return table_of(*attributes, *extra, categories("y", y))
