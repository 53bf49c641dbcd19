import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from footwork.mkdocs_host.preview import faults_html
from tests.support.sites import write_site


def test_a_failed_rebuild_says_why_once_and_the_next_save_mends_it(tmp_path):
    write_site(tmp_path, {"index.md": "# Good"})
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "footwork", "serve", "-a", address]
    preview = subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )

    def until(phrase):
        lines = []
        for line in preview.stdout:
            if phrase in line:
                return lines
            lines.append(line)
        raise AssertionError(lines)

    def home():
        with build_opener(ProxyHandler({})).open(f"http://{address}/") as response:
            return response.read().decode()

    settings = (tmp_path / "mkdocs.yml").read_text(encoding="utf-8")
    with preview:
        try:
            until(address)
            (tmp_path / "docs/index.md").write_text('{{ rule("d6.<b>") }}')
            (said,) = until("Not rebuilt")
            assert "index.md:1: There is no" in said
            assert "d6.&lt;b&gt;" in home()
            assert "livereload" in home()
            (tmp_path / "docs/index.md").write_text("# Mended")
            assert until("Rebuilt.") == []
            (tmp_path / "mkdocs.yml").write_text(settings + "nav: [")
            assert "Traceback" not in "".join(until("Not rebuilt"))
            assert "mkdocs.yml" in home()
            (tmp_path / "mkdocs.yml").write_text(settings, encoding="utf-8")
            until("Rebuilt.")
            assert "Mended" in home()
        finally:
            preview.terminate()


def test_a_formulas_place_is_highlighted_in_the_page():
    html = faults_html("my docs/a.md:3: No name.\n  x: 1 < b\n         ^\na.md:4: As:\n  y: <1>")
    assert html == (
        "<p><b>my docs/a.md:3</b>No name.</p><pre>x: 1 &lt; <mark>b</mark></pre>"
        "<p><b>a.md:4</b>As:</p><pre>y: &lt;1&gt;</pre>"
    )
