"""Taking secrets out of a build's files, before any page, index, cache or export can see them."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from footwork.sources.notes.folder import decoded
from footwork.sources.notes.markup import is_page, properties, split_front_matter
from footwork.sources.notes.vault import Vault

_FOR_HOSTS = ("CNAME", "robots.txt", "_headers", "_redirects")


def screen(files: Files, config: MkDocsConfig, packaged: Iterable[str], obsidian: bool) -> Vault:
    """Under `obsidian` an attachment needs a use to be published: a vault holds all sorts."""
    own = {file.src_uri: file for file in files if file.src_dir == config.docs_dir}
    for name, file in list(own.items()):
        if not file.inclusion.is_in_serve() and (not obsidian or "/." in f"/{name}"):
            del own[name]
    pages = {name: file for name, file in own.items() if is_page(name)}
    # A page that MkDocs leaves out must not come back as an embed.
    notes = {
        name: "publish: false\n\n" * (obsidian and file.inclusion.is_excluded()) + _text(file)
        for name, file in pages.items()
    }
    attachments = own.keys() - pages.keys()
    vault = Vault(notes, [*sorted(attachments), *packaged], obsidian)
    unwanted = attachments - vault.used_in_public() if obsidian else vault.used_only_in_secret()
    for name in vault.secret | (unwanted - _used_by_theme(own, config, unwanted)):
        files.remove(own[name])
    for name, text in vault.public.items():
        path = pages[name].abs_src_path
        pages[name].content_string = _as_obsidian_shows(text) if obsidian else text
        pages[name].abs_src_path = path  # setting the content forgets it
    return vault


def _as_obsidian_shows(text: str) -> str:
    """MkDocs would show faulty front matter, and swallow a first line such as `Place: Docks`."""
    return text if properties(text) else "\n" + split_front_matter(text)[1]


def _text(file: File) -> str:
    return decoded(file.content_bytes, file.abs_src_path or file.src_uri)


def _used_by_theme(own: dict[str, File], config: MkDocsConfig, names: set[str]) -> set[str]:
    code = [*config.extra_css, *map(str, config.extra_javascript), *config.extra_templates]
    texts = [own[name].content_bytes for name in code if name in own]
    if names and config.theme.custom_dir:
        texts += [path.read_bytes() for path in Path(config.theme.custom_dir).rglob("*.html")]
    mentioned = {n for n in names if any(n.rpartition("/")[2].encode() in text for text in texts)}
    pictures = (str(config.theme.get(key)) for key in ("logo", "favicon"))
    return {*_FOR_HOSTS, *code, *pictures, *mentioned}
