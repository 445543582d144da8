"""The README's example runs, and the manual's links lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_example_runs(tmp_path, monkeypatch, capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert "'stay', 'walk " in capsys.readouterr().out and (tmp_path / "game.json").is_file()


def test_every_link_has_its_file():
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
        for link in re.findall(r"\]\(([^):#]+)[)#]", prose):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
