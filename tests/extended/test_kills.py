"""Builds and exports that are really killed, at each kind of step in putting them in place."""

import os
import shutil
import subprocess
import sys

import pytest

from footwork.cli import main
from tests.support.sites import write_site

# The command is run once, as far as its first change to the target. There it forks a copy for each
# later change, which is killed on reaching it. What each leaves is kept, and the target put back.
KILLING = """\
import os, shutil, signal, sys
from itertools import count
from footwork.cli import main

home, kept = os.path.abspath("home"), os.path.abspath("kept")
steps, fatal = None, None

def watch(event, arguments):
    global steps, fatal
    if event not in ("os.rename", "os.remove", "os.rmdir") or home not in str(arguments[0]):
        return
    if steps is None and event == "os.rename":
        steps = count()
        shutil.copytree(home, f"{kept}-before")
        for step in count():
            if not os.fork():
                fatal, steps = step, count()
                break
            killed = os.WIFSIGNALED(os.wait()[1])
            shutil.copytree(home, f"{kept}/{step}", copy_function=os.link)
            shutil.rmtree(home)
            if not killed:
                os._exit(0)
            shutil.copytree(f"{kept}-before", home, copy_function=os.link)
    if fatal is not None and next(steps) == fatal:
        os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(watch)
os._exit(main(sys.argv[1:]))
"""


def contents(path):
    files = [path] if path.is_file() else (p for p in path.rglob("[!.]*") if p.is_file())
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in files}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
@pytest.mark.parametrize(
    "command", ["build -d home/out", "export markdown -o home/out", "export html -o home/out.zip"]
)
def test_a_kill_loses_nothing_and_the_retry_works(tmp_path, monkeypatch, command):
    monkeypatch.chdir(write_site(tmp_path, {"index.md": "# Old", "gone.md": "# Gone"}))
    target = tmp_path / command.split()[-1]
    assert main(command.split()) == 0
    if target.is_dir():
        (target / "CNAME").write_text("example.org")
    old = contents(target)
    (tmp_path / "docs/gone.md").unlink()
    write_site(tmp_path, {"index.md": "# New", "added.md": "# Added"})
    subprocess.run([sys.executable, "-c", KILLING, *command.split()], check=True)
    *killed, whole = sorted((tmp_path / "kept").iterdir(), key=lambda path: int(path.name))
    new = contents(whole / target.name)
    assert killed
    assert new != old
    for home in killed:
        left = contents(home / target.name)
        assert left.keys() >= old.keys() & new.keys()
        assert all(content in (old.get(name), new.get(name)) for name, content in left.items())
    shutil.copytree(killed[len(killed) // 2], tmp_path / "home")
    assert main(command.split()) == 0
    assert contents(target) == new
    assert list(target.parent.iterdir()) == [target]
