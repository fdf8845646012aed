#!/usr/bin/env python3
"""A bot for all five games. Try: matgo arena --seats bot,easy --bot "python3 bot.py"."""
import json
import re
import sys


def month(card):
    return re.match(r"\d*", card).group()


def choose(legal, view):
    if "unseen" in view:  # blackjack: bet 10, never insure, and draw as the dealer does
        wishes = ["bet 10", "decline", "hit" if view.get("total", 0) < 17 else "stay"]
    elif "total" in view:  # br31: end the turn a whole number of rounds short of the losing number
        count = (view["target"] - 1 - view["total"]) % (view["max"] + 1)
        wishes = [str(count)]
    elif "snakes" in view:  # snake: go for the food, but not into a wall or a body
        (x, y), (food_x, food_y) = view["snake"][0], view["food"]
        cells = {"up": [x, y - 1], "down": [x, y + 1], "left": [x - 1, y], "right": [x + 1, y]}
        bodies = sum(view["snakes"], [])
        wishes = [way for way, (x, y) in cells.items()
                  if 0 <= x < view["width"] and 0 <= y < view["height"] and [x, y] not in bodies]
        wishes.sort(key=lambda way: abs(cells[way][0] - food_x) + abs(cells[way][1] - food_y))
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
