"""A Hugo page's front matter, in YAML, TOML or JSON, and what Footwork makes of it."""

from __future__ import annotations

import json
import re
import tomllib
from datetime import UTC, datetime
from typing import Any

import yaml

from footwork.sources.notes.markup import split_front_matter

_TOML = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE)
_PICTURES = (
    "featured_image",
    "featuredimage",
    "featureimage",
    "cover",
    "image",
    "images",
    "banner",
)
_ADDRESSES = ("url", "slug", "aliases")


def split(text: str) -> tuple[dict[str, Any] | None, str]:
    """Its keys in small letters, as Hugo takes them, or None if it is faulty; and the rest."""
    header, body = split_front_matter(text)
    try:
        if toml := _TOML.match(text):
            body = text[toml.end() :]
            said = tomllib.loads(toml[1])
        elif re.match(r'\s*\{\s*"', text):
            said, end = json.JSONDecoder().raw_decode(text.lstrip())
            body = text.lstrip()[end:]
        else:
            said = yaml.safe_load(header.strip()[3:-3]) or {}
    except (ValueError, yaml.YAMLError):
        return None, body
    if not isinstance(said, dict):
        return None, body
    params = said.get("params")
    pairs = [*(params.items() if isinstance(params, dict) else ()), *said.items()]
    return {str(key).lower(): value for key, value in pairs}, body


def is_out_of_date(said: dict[str, Any]) -> bool:
    """Hugo holds a page back before its date and after its expiry."""
    now = datetime.now(UTC)
    begins = _date(said.get("publishdate") or said.get("pubdate") or said.get("date"))
    ends = _date(said.get("expirydate") or said.get("unpublishdate"))
    return bool((begins and begins > now) or (ends and ends < now))


def picture(said: dict[str, Any]) -> str:
    """The page's own picture, under the names that Hugo and its common themes give it."""
    for value in map(said.get, _PICTURES):
        first = value[0] if isinstance(value, list) and value else value
        address = first.get("image") or first.get("src") if isinstance(first, dict) else first
        if isinstance(address, str) and address:
            return address
    return ""


def own_addresses(said: dict[str, Any]) -> list[str]:
    return [key for key in _ADDRESSES if said.get(key)]


def converted(said: dict[str, Any], is_section: bool) -> str:
    """Only what means something here: Hugo's `type` or `icon` is for a Hugo theme."""
    title, weight = said.get("title"), said.get("weight")
    terms = [said.get(key) or [] for key in ("tags", "categories")]
    ours = {
        "title": title and str(title),
        "description": said.get("description") or said.get("summary"),
        "order": weight if isinstance(weight, int | float) else None,
        "tags": [
            str(tag) for each in terms for tag in (each if isinstance(each, list) else [each])
        ],
        "folder_title": is_section and str(said.get("linktitle") or title or ""),
        "list_pages": is_section,
    }
    kept = {key: value for key, value in ours.items() if value}
    return f"---\n{yaml.safe_dump(kept, allow_unicode=True, sort_keys=False)}---\n" if kept else ""


def _date(value: object) -> datetime | None:
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
