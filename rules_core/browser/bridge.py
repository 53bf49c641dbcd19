"""The browser's way in. Only JSON strings cross, in both directions."""

from __future__ import annotations

import json
import sys
from importlib import import_module

from rules_core.book.rulebook import Rulebook
from rules_core.book.settings import Settings
from rules_core.errors import FootworkError


class Bridge:
    def __init__(self, settings: str) -> None:
        self.book = Rulebook(Settings.from_json(settings))

    def wake(self) -> None:
        """Called when memory is restored from a snapshot, which would repeat its random numbers."""
        if random := sys.modules.get("random"):
            random.seed()

    def handle(self, request: str) -> str:
        """Answer `{"op": ..., "house": [...], ...}`. A failure comes back as `{"fault": ...}`."""
        try:
            message = json.loads(request)
            operation = import_module(f"rules_core.browser.operations.{message['op']}")
            reply = operation.run(self.book.rules(message.get("house")), message)
        except FootworkError as error:
            reply = {"fault": getattr(error, "message", str(error))}
        except (Exception, SystemExit) as error:  # a rule may raise anything; Python must live on
            reply = {"fault": f"A rule failed ({type(error).__name__}: {error})."}
        return json.dumps(reply)
