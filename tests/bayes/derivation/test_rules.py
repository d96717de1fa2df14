import math
from decimal import Decimal

import numpy as np
import pytest

from hunchwork.bayes.derivation.derive import derive
from hunchwork.bayes.derivation.rules import Rules
from hunchwork.bayes.derivation.terms import Fact, Term
from hunchwork.bayes.derivation.values import rounded
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Network
from tests.bayes import oracle
from tests.bayes.random_networks import binary, random_evidence, random_network


def evaluate(step, value):
    total = sum(math.prod(map(value, product)) for product in step.products)
    return total / value(step.divisor) if step.divisor else total


@pytest.mark.parametrize("seed", range(150))
def test_every_step_holds_and_opening_them_all_ends_at_the_tables(seed):
    rng = np.random.default_rng(seed)
    network = random_network(rng, most_nodes=8, most_entries=1500)
    while not oracle.probability(network, evidence := random_evidence(rng, network, 0.4)):
        pass
    variable = network.variables[rng.integers(len(network))]
    target = Fact(variable.name, int(rng.integers(len(variable.states))))
    rules = Rules(Inference(network), evidence)
    values, from_tables = rules.values, {}

    def bottom_up(term):
        if values.row(term) is not None:
            return values.of(term)
        if term not in from_tables:
            step = rules.step(term)
            if step.rule == "observed":
                return Decimal(term.events == term.given)
            from_tables[term] = evaluate(step, bottom_up)
            assert float(from_tables[term]) == pytest.approx(
                float(values.of(term)), rel=1e-9, abs=0
            )
            # What a reader works out from the page is off by half a last digit a factor at most.
            by_hand = evaluate(step, lambda part: rounded(values.of(part)))
            slack = 5.01e-4 * (len(step.products[0]) + 2)
            assert float(by_hand) == pytest.approx(
                float(rounded(values.of(term))), rel=slack, abs=0
            )
        return from_tables[term]

    belief = derive(rules, target).steps[0].term
    expected = oracle.beliefs(network, evidence)[target.node][target.state]
    for from_joint in {False, rules.has_short_joint(belief)}:
        term = Term(belief.events, belief.given, from_joint=from_joint)
        assert float(bottom_up(term)) == pytest.approx(expected, rel=1e-9, abs=0)


def test_evidence_too_rare_for_a_float_still_gives_the_belief():
    signs = [binary(f"Sign {i}", ["Cause"], 0.001, 0.001001) for i in range(150)]
    network = Network([binary("Cause", [], 0.5), *signs])
    rules = Rules(Inference(network), {sign.name: [1, 0] for sign in signs})
    (step,) = derive(rules, Fact("Cause", 0)).steps
    assert rounded(rules.values.of(step.products[0][0])) == Decimal("1e-450")
    assert float(evaluate(step, rules.values.of)) == pytest.approx(1 / (1 + 1.001**150))


@pytest.mark.parametrize(
    ("value", "shown"),
    [(0.1 + 0.2, "0.3"), (29 / 47, "0.617"), (0.9999987, "0.9999987"), (1 - 1e-16, "1"), (0, "0")],
)
def test_rounding_keeps_four_digits_and_does_not_make_the_likely_certain(value, shown):
    assert f"{rounded(Decimal(value)):f}" == shown
