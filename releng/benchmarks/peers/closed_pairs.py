"""Times Borgelt's FP-growth (pyfim) on written-out pairs of cases, for MiningSpeedup.

Standard input has a line for each case, with the numbers of its properties. The only argument is
the least number of pairs. The output is the number of closed itemsets, and the seconds that the
fastest of three mining calls took; writing the pairs out is not timed.
"""

import itertools
import sys
import timeit

import fim


def transaction(source: set[int], target: set[int]) -> list[int]:
    """Item 3p is property p lost, 3p + 1 kept, and 3p + 2 gained."""
    return [3 * p + (p in target) + (p not in source) for p in source | target]


def main() -> None:
    cases = [set(map(int, line.split())) for line in sys.stdin]
    pairs = list(itertools.starmap(transaction, itertools.permutations(cases, 2)))
    counts: list[float] = []

    def mine() -> None:
        by_size_and_support = fim.fpgrowth(pairs, target="c", supp=-int(sys.argv[1]), report="#")
        counts.append(sum(by_size_and_support.values()))

    seconds = min(timeit.repeat(mine, number=1, repeat=3))
    print(int(counts[0]), seconds)


if __name__ == "__main__":
    main()
