"""Seeded drawn trees over a world small enough to list, and a plain walk down them."""

from itertools import product

from hunchwork.trees.drawn.model import Among, Chance, Choices, DrawnTree, Interval, Step, Within

FLAG, MOOD, RANGE = ("world", "flag"), ("world", "mood"), ("world", "range")
DOMAINS = {FLAG: Choices(2), MOOD: Choices(3), RANGE: Interval(0, 4)}
# Ranges end on whole numbers, so these meet every end and every gap.
SITUATIONS = [
    dict(zip(DOMAINS, values, strict=True))
    for values in product(range(2), range(3), [half / 2 for half in range(9)])
]


def random_test(random, chances):
    """A test, and its number of branches."""
    match random.randrange(4 if chances else 3):
        case 0:
            return Among(FLAG, (0, 1)), 2
        case 1:
            return Among(MOOD, tuple(random.randrange(3) for _ in range(3))), 3
        case 2:
            return Within(RANGE, *sorted(random.randint(-1, 5) for _ in range(2))), 2
    return Chance((random.randint(1, 3), random.randint(0, 3)), random.choice([None, 2])), 2


def random_tree(random, decisions=7, *, chances=True, loose=0.0):
    """Branches rejoin freely, and some steps are out of reach."""
    steps = {action: Step(action) for action in ("flee", "wait", "fight")}
    for number in range(decisions):
        test, branches = random_test(random, chances)
        near = list(steps)[-5:]
        exits = [None if random.random() < loose else random.choice(near) for _ in range(branches)]
        steps[f"d{number}"] = Step(None, test, tuple(exits), random.choice([1, 1, 5]))
    return DrawnTree(list(steps)[-1], steps, DOMAINS)


def branch_of(test, situation):
    value = situation[test.source]
    if isinstance(test, Among):
        return test.branches[int(value)]
    return 0 if test.least <= value <= test.most else 1


def walks(tree, situation, at=None, path=()):
    """Every way that a situation can go, as (chance, the branches taken, the action or None)."""
    at = at or tree.root
    step = tree.steps[at]
    if step.test is None:
        yield 1, path, step.action
        return
    if isinstance(step.test, Chance):
        ways = [(i, w / sum(step.test.weights)) for i, w in enumerate(step.test.weights) if w]
    else:
        ways = [(branch_of(step.test, situation), 1)]
    for branch, share in ways:
        longer, target = (*path, (at, branch)), step.exits[branch]
        for chance, *rest in (
            walks(tree, situation, target, longer) if target else [(1, longer, None)]
        ):
            yield share * chance, *rest
