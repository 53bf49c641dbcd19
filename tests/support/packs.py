"""Reading the answers that a build worked out ahead."""

import json


def answers_in(script):
    """Each request, with its reply."""
    text = script.decode().partition(" = ")[2]
    pack, known = json.loads(text.replace(",\n]};", "]}")), []
    for changed, house, pieces in pack["answers"]:
        reply = ""
        for piece in pieces:
            known += [piece] * isinstance(piece, str)
            reply += piece if isinstance(piece, str) else known[piece]
        values = pack["values"] | changed
        request = {"op": "answer", "calculator": pack["calculator"], "values": values}
        yield request | {"house": house}, json.loads(reply)


def packs_of(site):
    return [path.read_bytes() for path in sorted(site.glob("assets/footwork/answers.*.js"))]
