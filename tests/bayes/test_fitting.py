import numpy as np
import pytest

import hunchwork
from benchmarks import networks
from hunchwork.bayes import fitting
from hunchwork.bayes.network import Network, Variable
from hunchwork.bayes.sampling import sample
from hunchwork.document.fitting.linked import cases_in
from hunchwork.tables.table import Categories, Table
from tests.bayes import oracle
from tests.bayes.random_networks import random_network


def expected_counts(network, cases):
    """One E-step, by writing out each case's joint distribution."""
    counts = [np.zeros(variable.table.shape) for variable in network]
    for case in cases:
        known = zip(network, case, strict=True)
        evidence = {v.name: np.eye(len(v.states))[state] for v, state in known if state >= 0}
        joint = oracle.joint(network, evidence)
        for position, variable in enumerate(network):
            family = [*map(network.index, variable.parents), position]
            cells = np.einsum(joint / joint.sum(), range(len(network)), family)
            counts[position] += cells.reshape(variable.table.shape)
    return counts


def with_tables(network, counts, imagined):
    return Network(
        Variable(v.name, v.states, v.parents, fitting.blend(seen, supposed, v.table))
        for v, seen, supposed in zip(network, counts, imagined, strict=True)
    )


@pytest.mark.parametrize("seed", range(25))
def test_counting_and_a_round_of_em_match_enumeration(seed):
    rng = np.random.default_rng(seed)
    network = random_network(rng, most_nodes=6, most_states=3)
    cases = sample(network, 30, rng)
    imagined = [np.ones(variable.table.shape) for variable in network]
    (only,) = fitting.fit(network, cases, imagined)
    for found, expected in zip(only.counts, expected_counts(network, cases), strict=True):
        assert found == pytest.approx(expected)

    cases[1:, 1:][rng.random(cases[1:, 1:].shape) < 0.4] = -1
    start, *later = fitting.fit(network, cases, imagined)
    if later:
        guess = with_tables(network, start.counts, imagined)
        for found, expected in zip(later[0].counts, expected_counts(guess, cases), strict=True):
            assert found == pytest.approx(expected, abs=1e-5)
        assert later[-1].progress == 1


@pytest.mark.parametrize("missing", [0, 0.2])
@pytest.mark.parametrize("name", ["alarm", "hailfinder"])
def test_a_long_table_is_counted_as_one_row_at_a_time_would_be(name, missing):
    rng = np.random.default_rng(1)
    document = hunchwork.load(networks.path_of(name))
    network = document.network
    cases = sample(network, 2500, rng)
    cases[rng.random(cases.shape) < missing] = -1
    backwards = [
        Categories(v.name, "attribute", v.states[::-1], np.where(c < 0, c, len(v.states) - 1 - c))
        for v, c in zip(network, cases.T, strict=True)
    ]
    read, _ = cases_in(document, Table(backwards))
    for position, found in enumerate(fitting.count(network, read)):
        family = [*map(network.index, network.variables[position].parents), position]
        expected = np.zeros([len(network.variables[member].states) for member in family])
        for states in cases[:, family].tolist():
            expected[tuple(states)] += -1 not in states
        assert found.tolist() == expected.reshape(found.shape).tolist()


def test_a_known_network_is_recovered_from_10000_rows_with_a_third_of_the_cells_missing():
    rng, truth = np.random.default_rng(0), networks.load("sachs")
    cases = sample(truth, 10_000, rng)
    seen = [counts.sum(axis=1) for counts in fitting.count(truth, cases)]
    cases[rng.random(cases.shape) < 1 / 3] = -1
    blank = with_tables(truth, ones := [np.ones(v.table.shape) for v in truth], ones)
    counted, *_, last = fitting.fit(blank, cases, ones)

    def errors(fit):
        """For each row of each table: how far off it is, and how many cases it had."""
        pairs = zip(with_tables(blank, fit.counts, ones), truth, strict=True)
        return np.concatenate([np.abs(a.table - b.table).max(axis=1) for a, b in pairs])

    rows = np.concatenate(seen)
    assert (errors(last) * np.sqrt(rows)).max() < 3  # As sampling error shrinks.
    assert np.average(errors(last), weights=rows) < 0.012
    assert errors(last) @ rows < errors(counted) @ rows


def test_em_is_right_where_counting_is_biased():
    """Smoking mostly goes unrecorded for those with bronchitis, who mostly smoke."""
    rng, truth = np.random.default_rng(1), networks.load("asia")
    cases = sample(truth, 5000, rng)
    smoke, bronc = truth.index("smoke"), truth.index("bronc")
    cases[(cases[:, bronc] == 0) & (rng.random(5000) < 0.8), smoke] = -1
    counted, *_, last = fitting.fit(truth, cases, [np.ones(v.table.shape) for v in truth])
    shares = [fit.counts[smoke][0, 0] / fit.counts[smoke].sum() for fit in (counted, last)]
    assert shares[0] < 0.42
    assert shares[1] == pytest.approx(0.5, abs=0.03)
