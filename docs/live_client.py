"""A tiny game on the live link. Open the box game, then run: python live_client.py ADDRESS KEY"""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

ADDRESS, KEY = sys.argv[1:]
BOXES = [
    {"Locked": True, "Trap": True, "Gold": False},
    {"Locked": False, "Trap": False, "Gold": True},
]


def call(what: str, body: dict[str, Any]) -> Any:
    headers = {"Authorization": f"Bearer {KEY}"}
    with urlopen(Request(f"{ADDRESS}/{what}", json.dumps(body).encode(), headers)) as response:
        return json.load(response)


opened = []
for box in BOXES:
    seen = {"Locked": box["Locked"]}
    answer = call("decide", {"character": "hero", "personality": "Daring", "observe": seen})
    print(f"Trap {answer['beliefs']['Trap']['yes']:.1%}: {answer['action']}")
    if answer["action"] == "open":
        opened.append(box)
if opened:
    print(f"Added {call('examples', {'rows': opened})['added']} examples")
