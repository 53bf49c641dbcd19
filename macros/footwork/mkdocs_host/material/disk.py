"""Making the theme work on pages that are opened straight from the disk."""

from __future__ import annotations

from mkdocs.config.defaults import MkDocsConfig

from footwork.exports.disk import HELPER


def configure(config: MkDocsConfig) -> None:
    """Turn off all that needs a server or asks another host."""
    config.use_directory_urls = False
    config.repo_url = config.edit_uri = None
    features = config.theme.get("features") or []
    config.theme["features"] = [f for f in features if not f.startswith("navigation.instant")]
    config.theme["font"] = False
    for setting in ("analytics", "consent", "version", "alternate"):
        config.extra.pop(setting, None)
    for name, plugin in config.plugins.items():
        if name.removeprefix("material/") == "offline":
            plugin.config["enabled"] = False  # it would load its search helper from another host
    local = [each for each in config.extra_javascript if not _is_remote(str(each))]
    config.extra_javascript[:] = local
    config.extra_css[:] = [sheet for sheet in config.extra_css if not _is_remote(sheet)]
    config.extra_javascript.append(HELPER)


def _is_remote(address: str) -> bool:
    return address.startswith(("//", "http:", "https:"))
