"""The wiki behind each format of `footwork export`."""

from __future__ import annotations

from footwork.exports.wikis.foundry import Journal
from footwork.exports.wikis.mediawiki import MediaWiki
from footwork.exports.wikis.pasted import Kanka, WorldAnvil
from footwork.exports.wikis.vaults import Obsidian, Vault
from footwork.exports.wikis.wiki import Wiki

WIKIS: dict[str, type[Wiki]] = {
    "html": Kanka,
    "markdown": Vault,
    "bbcode": WorldAnvil,
    "mediawiki": MediaWiki,
    "obsidian": Obsidian,
    "foundry": Journal,
}
