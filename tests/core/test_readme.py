"""The README's examples run."""

import doctest
import re
import shlex

import pytest

from korttipoyta_site.cli import main
from korttipoyta_site.paths import ROOT

README = ROOT / "README.md"
TEXT = README.read_text(encoding="utf-8")


def test_the_library_example():
    result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert result.attempted > 3 and not result.failed


@pytest.mark.parametrize("line", re.findall(r"^korttipoyta ((?:ref|sim|rep).*)", TEXT, re.M))
def test_the_commands(line, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(line)) == 0
    assert capsys.readouterr().out.strip()


def test_the_links_lead_to_files():
    links = re.findall(r"\]\(([^)#]+)", TEXT)
    assert links and [link for link in links if not (ROOT / link).exists()] == []
