#!/usr/bin/env python3
"""Trials of `host` and `join` with real programs, on loopback alone.

    table.py soak  PROGRAM [--rounds N] [--tables N] [--seed N] [-- FLAGS OF HOST]
    table.py bench PROGRAM [--rounds N] [-- FLAGS OF HOST]

PROGRAM is a game built with `--features net`. The benchmark reads /proc, so it needs Linux.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

LISTEN = ["--listen", "127.0.0.1:0"]
# A table at which nothing happens for this many seconds has stalled.
MAX_STALL = 120


class Player:
    """One person's data folder, and the program that runs there now."""

    def __init__(self, program, home):
        self.program, self.home, self.process = program, home, None
        self.seat, self.answers, self.last_heard = 0, [], time.monotonic()

    async def start(self, *arguments):
        self.process = await asyncio.create_subprocess_exec(
            self.program, *arguments, "--json", "--lang", "en",
            stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE,
            env={**os.environ, "PARLOR_HOME": str(self.home), "PARLOR_RELAY": "none"}, limit=1 << 20,
        )

    async def read(self):
        """The next line, or None at the end."""
        line = await self.process.stdout.readline()
        self.last_heard = time.monotonic()
        line = json.loads(line) if line.endswith(b"\n") else None
        if line and line.get("event") == "seated":
            self.seat = line["seat"]
        return line

    def answer(self, move):
        self.process.stdin.write(move.encode() + b"\n")

    def journal(self):
        (path,) = self.home.glob("*/*.jsonl")
        lines = map(json.loads, path.read_text().splitlines())
        return [line for line in lines if line.keys() & {"chance", "move", "result"}]


async def open_table(options, rounds, folder):
    """The host, its guests, and the words with which they join."""
    players = [Player(options.program, folder / str(nth)) for nth in range(3)]
    seats = ["--seats", "human,guest,guest", "--rounds", str(rounds), "--wait", "3600"]
    await players[0].start("host", *LISTEN, *seats, *options.flags)
    return players, ["join", (await players[0].read())["invitation"], *LISTEN]


async def soak_table(options, rounds, seed, folder):
    """Plays a table to its end, and returns how often a host and a guest were killed."""
    players, join = await open_table(options, rounds, folder)
    rng, kills, results = random.Random(seed), [0, 0], [0]

    async def play(player, again):
        is_guest = player is not players[0]
        while True:
            if is_guest or player.process.returncode is not None:
                await player.start(*again)
            is_killed = False
            while line := await player.read():
                if line["type"] == "result" and not is_guest:
                    results[0] += 1
                assert line["type"] != "error" and line.get("event") not in ("void", "stand_in"), line
                if line["type"] == "ask" and not is_killed:
                    player.answers.append([rng.choice(line["legal"]), False])
                    player.answer(player.answers[-1][0])
                # A program that is killed as it ends has no table to go back to.
                if not is_killed and results[0] < rounds - 2 and rng.random() < options.kill_chance:
                    await asyncio.sleep(rng.random() * 0.003)
                    player.process.kill()
                    is_killed, kills[is_guest] = True, kills[is_guest] + 1
                    for answer in player.answers[-1:]:
                        answer[1] = True
            errors = (await player.process.stderr.read()).decode()
            if await player.process.wait() == 0:
                return
            assert is_killed or "does not answer" in errors, errors
            await asyncio.sleep(rng.random())

    async def watch():
        while time.monotonic() - max(player.last_heard for player in players) < MAX_STALL:
            await asyncio.sleep(1)
        sys.exit(f"table {seed} has stalled")

    watchdog = asyncio.create_task(watch())
    try:
        await asyncio.gather(play(players[0], ["host", "--resume"]), *(play(it, join) for it in players[1:]))
    finally:
        watchdog.cancel()
        for player in players:
            if player.process and player.process.returncode is None:
                player.process.kill()
    journal = players[0].journal()
    assert sum("result" in line for line in journal) == rounds, "rounds are missing"
    for player in players:
        assert player.journal() == journal, "the journals differ"
        moves = [line["move"][1] for line in journal if "move" in line and line["move"][0] == player.seat]
        assert accounts_for(player.answers, moves), f"a move of seat {player.seat} was lost or made twice"
    return kills


def accounts_for(answers, moves):
    """Whether the moves are just the answers, but for any that were written to a dying program."""
    reached = {0}
    for answer, is_in_doubt in answers:
        taken = {at + 1 for at in reached if moves[at : at + 1] == [answer]}
        reached = taken | reached if is_in_doubt else taken
    return len(moves) in reached


async def soak(options, folder):
    start, each = time.monotonic(), options.rounds // options.tables
    seeds = range(options.seed, options.seed + options.tables)
    kills = await asyncio.gather(*(soak_table(options, each, seed, folder / str(seed)) for seed in seeds))
    hosts, guests = map(sum, zip(*kills))
    print(f"{each * options.tables} rounds in {time.monotonic() - start:.0f} s, with {hosts} hosts and {guests} guests killed.")
    print("No move was lost or made twice, no table stalled, and all journals agree.")


def cpu_seconds(player):
    threads = Path(f"/proc/{player.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def peak_megabytes(player):
    status = Path(f"/proc/{player.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1000


def sync_milliseconds(folder):
    with open(folder / "sync", "wb", buffering=0) as file:
        start = time.perf_counter()
        for _ in range(100):
            file.write(b"x" * 200)
            os.fdatasync(file.fileno())
        return (time.perf_counter() - start) * 10


async def bench(options, folder):
    players, join = await open_table(options, options.rounds + 1, folder)
    seating, delays, rng = [], [], random.Random(options.seed)
    for guest in players[1:]:
        start = time.perf_counter()
        await guest.start(*join)
        await guest.read()
        seating.append(time.perf_counter() - start)
    lines = asyncio.Queue()

    async def listen(player):
        while line := await player.read():
            lines.put_nowait((player, line, time.perf_counter()))

    listeners = [asyncio.create_task(listen(player)) for player in players]
    results, asked, untold, sent = 0, None, set(), 0
    while results < options.rounds or not asked:
        player, line, now = await lines.get()
        results += line["type"] == "result" and player is players[0]
        if player in untold:
            untold.remove(player)
            delays += [] if untold else [(now - sent) * 1000]
        if line["type"] == "ask":
            asked = player, line
        if asked and not untold and results < options.rounds:
            # Whatever is still on its way must not be taken for word of this move.
            await asyncio.sleep(0.03)
            while not lines.empty():
                lines.get_nowait()
            asked[0].answer(rng.choice(asked[1]["legal"]))
            asked, untold, sent = None, set(players), time.perf_counter()
    before = list(map(cpu_seconds, players))
    await asyncio.sleep(10)
    idle = [(cpu_seconds(player) - was) * 10 for player, was in zip(players, before)]
    percentiles = statistics.quantiles(delays, n=100)
    print(f"A move reaches every screen in {percentiles[49]:.1f} ms (median), {percentiles[98]:.1f} ms (99th percentile)"
          f" and {max(delays):.1f} ms (the slowest of {len(delays)}). One sync takes {sync_milliseconds(folder):.1f} ms.")
    print(f"A guest is seated {max(seating):.2f} s after `join`.")
    print(f"Memory: host {peak_megabytes(players[0]):.0f} MB, guest {max(map(peak_megabytes, players[1:])):.0f} MB.")
    print(f"While waiting: host {idle[0]:.2f}% of a core, guest {max(idle[1:]):.2f}%.")
    for player in players:
        player.process.kill()
    await asyncio.gather(*listeners, *(player.process.wait() for player in players))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("trial", choices=["soak", "bench"])
    parser.add_argument("program")
    parser.add_argument("--rounds", type=int, help="in all (default: 1,000 for soak, and 10 for bench)")
    parser.add_argument("--tables", type=int, default=10, help="that share a soak's rounds, and play at once")
    parser.add_argument("--kill-chance", type=float, default=0.002, help="after each line that a program prints")
    parser.add_argument("--seed", type=int, default=1, help="of the moves and the kills; a deal has none")
    ours = (sys.argv[1:] + ["--"]).index("--")
    options = parser.parse_args(sys.argv[1 : ours + 1])
    options.flags = sys.argv[ours + 2 :]
    options.rounds = options.rounds or {"soak": 1000, "bench": 10}[options.trial]
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run({"soak": soak, "bench": bench}[options.trial](options, Path(folder)))


if __name__ == "__main__":
    main()
