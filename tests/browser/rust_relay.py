"""Run rust-nostr's relay on the loopback port that is given. It keeps its events in memory."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def serve(port):
    unlimited = RateLimit(max_reqs=500, notes_per_minute=100_000)  # Tests play faster than people.
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(unlimited).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1])))
