"""Numbers as they are written for people."""


def percent(chance: float) -> str:
    """One decimal, but never rounding the possible to 0 or the uncertain to 100."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-14:
        return ">99.9%"
    # Halves go to the even digit, as on the page, so that complements still add up to 100.
    return f"{round(round(chance * 1000, 6)) / 10:.1f}%"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
