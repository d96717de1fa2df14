"""Numbers as they are written for people."""

import math

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(chance: float) -> str:
    """One decimal, but never rounding the possible to 0 or the uncertain to 100."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-14:
        return ">99.9%"
    # Halves go to the even digit, as on the page, so that complements still add up to 100.
    return f"{round(round(chance * 1000, 6)) / 10:.1f}%"


def _scientific(log: float, digits: int) -> str:
    """From a natural logarithm, as the number itself may not fit in a float."""
    exponent = math.floor(log / math.log(10))
    mantissa, carry = f"{math.exp(log - exponent * math.log(10)):.{digits - 1}e}".split("e")
    return f"{float(mantissa):g} × 10{str(exponent + int(carry)).translate(_RAISED)}"


def decimal(log: float) -> str:
    """A chance, given as its natural logarithm, to six significant digits."""
    return _scientific(log, 6) if -math.inf < log < math.log(1e-4) else f"{math.exp(log):.6g}"


def headline(log: float) -> str:
    """A chance, given as its natural logarithm, as a percentage or else as "1 in 4,200"."""
    if log == -math.inf or log >= math.log(0.001):
        return percent(math.exp(log))
    if log > math.log(1e-9):
        return f"1 in {float(f'{math.exp(-log):.3g}'):,.0f}"
    return f"1 in {_scientific(-log, 2)}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
