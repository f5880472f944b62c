"""Random hands a second through the public interface: python -m benchmarks.engine"""

import sys
from random import Random
from time import process_time

from benchmarks.calibration import slowness
from euchre3 import Hand, Rules
from euchre3.engine.cards import DECK
from euchre3.engine.variants import VARIANTS

HANDS = 10_000
TARGET = 3_000


def hands_a_second(rules: Rules) -> float:
    rng, start = Random(1), process_time()
    for number in range(HANDS):
        hand = Hand.deal(rules, number % len(rules.seats), " ".join(rng.sample(DECK, 24)))
        while hand.to_act is not None:
            hand = hand.play(rng.choice(hand.legal_moves()))
    return HANDS / (process_time() - start)


def main() -> int:
    target = TARGET / slowness()
    speeds = {variant: hands_a_second(Rules(variant)) for variant in VARIANTS}
    for variant, speed in speeds.items():
        print(f"{variant}: {speed:,.0f} hands a second (target {target:,.0f})")
    return int(min(speeds.values()) < target)


if __name__ == "__main__":
    sys.exit(main())
