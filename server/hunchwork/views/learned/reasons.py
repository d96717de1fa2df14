"""Why a node of a learned tree is what it is, in sentences."""

from hunchwork.trees.candidates import Candidate
from hunchwork.trees.learned import LearnedNode
from hunchwork.views.learned.wording import NOISE, amount, listed
from hunchwork.wording import percent


def why_split(node: LearnedNode, candidates: list[Candidate]) -> str:
    name, best = node.attribute, candidates[0]
    if node.is_pinned:
        own = "the same" if best.is_chosen else best.attribute
        choice = f"would choose {own}" if best.is_eligible else "would not split here"
        return f"{name} is pinned here. Left alone, the tree {choice}."
    if node.tree.settings.method == "c45":
        return f"{name} has the highest gain ratio of the columns with at least an average gain."
    if node.gain < NOISE:
        return f"No column gains anything by itself. {name} is split on so that a later one can."
    merit = "has the highest gain" if node.tree.classes else "removes the most variance"
    is_outdone = any(other.gain > node.gain * (1 + 1e-9) + NOISE for other in candidates)
    among = " of the columns that leave large enough branches" if is_outdone else ""
    return f"{name} {merit}{among}, so the tree asks about it {'here' if node.index else 'first'}."


def tie_of(node: LearnedNode, candidates: list[Candidate]) -> str | None:
    if node.attribute is None:
        return _tied_vote(node)
    tied = [candidate.attribute for candidate in candidates if candidate.is_tied]
    if not tied:
        return None
    kind = "A tie" if len(tied) == 2 else f"A {len(tied)}-way tie"
    wins = "would win" if node.is_pinned else "wins"
    return f"{kind}: {listed(tied)} are equally good. {tied[0]} {wins} as the leftmost column."


def why_leaf(node: LearnedNode, answer: str, candidates: list[Candidate]) -> str:
    settings, usual = node.tree.settings, "majority" if node.tree.classes else "mean"
    match node.why_leaf:
        case "pure":
            who = "Its one example says" if node.examples == 1 else "All of its examples say"
            return f"{who} {answer}, so there is nothing left to ask."
        case "no examples":
            return f"No example comes this way, so it answers with its parent's {usual}: {answer}."
        case "depth limit":
            cause = f"The depth limit of {settings.max_depth} stops it here."
        case "pruned":
            cause = "It was pruned: splitting here is not expected to make fewer mistakes."
        case "leaf size":
            cause = f"No split leaves two branches of {amount(settings.min_leaf)} or more examples."
        case _ if any(candidate.can_split for candidate in candidates):
            cause = "No column gains enough to be worth a split."
        case _:
            cause = "Its examples disagree, and no column tells them apart."
    share = "" if node.probability is None else f" ({percent(node.probability)})"
    return f"{cause} It answers with the {usual}: {answer}{share}."


def why_not(node: LearnedNode, candidate: Candidate) -> str | None:
    """What keeps a column out of the running, whatever its gain."""
    if not candidate.can_split:
        return "It does not tell these examples apart."
    if candidate.is_chosen or candidate.is_eligible:
        return None
    if not candidate.is_large_enough:
        size = amount(node.tree.settings.min_leaf)
        return f"Passed over: it does not leave two branches of {size} or more examples."
    return "Passed over: C4.5 wants a gain that is above zero and at least average."


def _leaders(node: LearnedNode, among: list[int]) -> list[int]:
    counts = node.counts or ()
    most = max(counts[index] for index in among)
    return [index for index in among if counts[index] >= most - NOISE * node.examples]


def _tied_vote(leaf: LearnedNode) -> str | None:
    classes = leaf.tree.classes
    if not classes or not leaf.examples:
        return None
    if len(tied := _leaders(leaf, list(range(len(classes))))) == 1:
        return None
    left, judge = tied, leaf.parent
    while judge and len(left := _leaders(judge, left)) > 1:
        judge = judge.parent
    rule = "it leads at the nearest node above that is not tied" if judge else "it sorts first"
    names = listed([classes[index] for index in tied])
    return f"A tie: {names} are equally common here. {leaf.prediction} wins because {rule}."
