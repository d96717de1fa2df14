"""Numbers as they are written for people."""


def percent(chance: float) -> str:
    """One decimal, but never rounding the possible to 0 or the uncertain to 100."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-14:
        return ">99.9%"
    return f"{chance:.1%}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
