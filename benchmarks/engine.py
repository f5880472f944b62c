"""Random hands a second through the public interface: python -m benchmarks.engine"""

from random import Random
from time import process_time

from euchre3 import Hand, Rules
from euchre3.engine.cards import DECK
from euchre3.engine.variants import VARIANTS

HANDS = 10_000
TARGET = 3_000


def hands_a_second(rules: Rules) -> float:
    rng, start = Random(1), process_time()
    for number in range(HANDS):
        hand = Hand.deal(rules, number % 3, " ".join(rng.sample(DECK, 24)))
        while hand.to_act is not None:
            hand = hand.play(rng.choice(hand.legal_moves()))
    return HANDS / (process_time() - start)


if __name__ == "__main__":
    for variant in VARIANTS:
        print(
            f"{variant}: {hands_a_second(Rules(variant)):,.0f} hands a second (target {TARGET:,})"
        )
