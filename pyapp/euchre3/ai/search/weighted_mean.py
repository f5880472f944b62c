"""Keeps the mean of weighted samples, and says how far to trust it."""


class WeightedMean:
    """Keeps a weighted mean and its error. Deals drawn together are alike, so add them as one."""

    def __init__(self) -> None:
        self._weight = self._total = self._weights2 = self._totals2 = self._products = 0.0

    def add(self, weight: float, total: float) -> None:
        self._weight += weight
        self._total += total
        self._weights2 += weight * weight
        self._totals2 += total * total
        self._products += weight * total

    @property
    def mean(self) -> float:
        return self._total / self._weight

    @property
    def count(self) -> float:
        """Return how many samples of equal weight would tell as much."""
        return self._weight * self._weight / self._weights2

    def variance(self, usual: float, doubt: float) -> float:
        """Return the variance of the mean.

        A few samples may all agree by luck, so it counts `doubt` more of the `usual` variance.
        """
        mean, count = self.mean, self.count
        squares = self._totals2 - 2 * mean * self._products + mean * mean * self._weights2
        return (max(0, squares) / self._weights2 * count + usual * doubt) / (count + doubt) / count
