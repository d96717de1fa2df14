"""python -m benchmarks [suite ...] [options]"""

import argparse
import secrets
from importlib import import_module

from benchmarks.report import describe_machine

# Each is a module here with `add_options(parser)` and `run(options)`.
SUITES = [
    "inference",
    "memory",
    "page",
    "trees",
    "updates",
    "fitting",
    "live_link",
    "tree_page",
    "drawn_page",
]


def main() -> None:
    suites = {name: import_module(f"benchmarks.{name}") for name in SUITES}
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(SUITES)} (default: all)")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: fresh")
    for name, suite in suites.items():
        suite.add_options(parser.add_argument_group(name))
    options = parser.parse_args()
    for name in options.suites:
        if name not in suites:
            parser.error(f'there is no suite "{name}"; choose from {", ".join(SUITES)}')
    print(f"{describe_machine()}; seed {options.seed}")
    for name in options.suites or SUITES:
        print(f"\n## {name}\n")
        suites[name].run(options)


if __name__ == "__main__":
    main()
