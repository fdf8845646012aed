#!/usr/bin/env python3
"""A bot for br31, seotda and matgo. Try: matgo arena --seats bot,easy --bot "python3 bot.py"."""
import json
import re
import sys


def month(card):
    return re.match(r"\d*", card).group()


def choose(legal, view):
    if "total" in view:  # br31: end the turn a whole number of rounds short of the losing number
        count = (view["target"] - 1 - view["total"]) % (view["max"] + 1)
        wishes = [str(count)]
    elif "floor" in view:  # matgo: take something if possible, and stop when asked
        floor = {month(card) for card in view["floor"]}
        wishes = ["stop"] + [f"play {card}" for card in view["hand"] if month(card) in floor]
    else:  # seotda: bet on a pair or a high sum, and call when that is cheap
        months = [int(month(card)) for card in view["hand"]]
        is_good = len(set(months)) < len(months) or sum(months) % 10 >= 7
        is_cheap = 3 * view["to_call"] <= view["pot"]
        wishes = ["half", "call"] if is_good else ["check"] + ["call"] * is_cheap
    return next((move for move in wishes if move in legal), legal[0])


sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "ask":
        print(choose(message["legal"], message["view"]), flush=True)
