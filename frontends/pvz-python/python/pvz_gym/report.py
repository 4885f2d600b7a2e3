"""What an evaluation found."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
_STARS_OF_CLEAN_WIN = 2


@dataclass(frozen=True)
class Rate:
    """So many battles out of a total."""

    count: int
    total: int

    @property
    def value(self) -> float:
        return self.count / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval."""
        weight = self.total + _Z**2
        middle = (self.count + _Z**2 / 2) / weight
        reach = _Z * math.sqrt(self.count * (1 - self.value) + _Z**2 / 4) / weight
        return max(middle - reach, 0.0), min(middle + reach, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({100 * low:.1f}-{100 * high:.1f})"


@dataclass(frozen=True, repr=False)
class Report:
    """The result of each battle. It prints as a Markdown table, beside the bots' results."""

    numbers: Sequence[int]
    kinds: Sequence[str]
    """The goal of each battle, or the grade of each puzzle."""
    stars: Sequence[int]
    """The stars of each battle, which are 0 unless it was won."""
    refusals: int = 0
    """How many of the policy's moves were refused, in all."""
    baselines: Mapping[str, "Report"] = field(default_factory=dict)
    """The stored results of each bot, on those of the same battles that it has played."""

    @property
    def clean(self) -> Rate:
        """The battles that were won with no mower."""
        return Rate(sum(stars >= _STARS_OF_CLEAN_WIN for stars in self.stars), len(self.stars))

    @property
    def won(self) -> Rate:
        """The battles that were won."""
        return Rate(sum(stars > 0 for stars in self.stars), len(self.stars))

    @property
    def by_kind(self) -> dict[str, "Report"]:
        """The battles of each kind, with no refusals or baselines."""
        return {kind: self._of_kind(kind) for kind in sorted(set(self.kinds))}

    def __repr__(self) -> str:
        kinds = list(self.by_kind)
        rows = [["player", "battles", "clean wins", "wins", *kinds]]
        for name, it in [("your policy", self), *self.baselines.items()]:
            clean = {kind: str(part.clean) for kind, part in it.by_kind.items()}
            totals = [f"{len(it.stars):,}", str(it.clean), str(it.won)]
            rows.append([name, *totals, *(clean.get(kind, "") for kind in kinds)])
        legend = (
            "A clean win uses no mower, and the last columns give the clean wins of each kind.\n"
            f"Intervals are 95%. Your policy's refused moves: {self.refusals:,}."
        )
        return f"{_table(rows)}\n\n{legend}"

    def _of_kind(self, kind: str) -> "Report":
        places = [place for place, own in enumerate(self.kinds) if own == kind]
        numbers, stars = ([it[place] for place in places] for it in (self.numbers, self.stars))
        return Report(numbers, [kind] * len(places), stars)


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        "| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in [rows[0], rule, *rows[1:]]
    )
