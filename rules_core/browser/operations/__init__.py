"""What the browser may ask: one module for each `op`, with `run(rules, message)`."""

from typing import Any

Message = dict[str, Any]
