"""Preview the site, rebuilding it whenever a page or a rule changes."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-a", "--dev-addr", metavar="HOST:PORT", help="where to listen (default: 127.0.0.1:8000)"
    )
    parser.add_argument(
        "--gm", action="store_true", help="the GM's edition, with every secret, on the next port"
    )


def run(options: Namespace) -> None:
    from footwork.mkdocs_host.building import serve_site

    serve_site(options.config_file, options.dev_addr, options.gm)
