"""How well the search knows inflected forms that appear nowhere on the site."""

import json
import tempfile
from pathlib import Path

from bench.figure import Figure
from korttipoyta_site.pages import SEARCH_INDEX, build_pages
from tests.site.searching import precision, recall, site_words, try_forms


def run(quick: bool) -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        build_pages(Path(scratch), {"script": "assets/a.js", "style": "assets/a.css"})
        words = site_words(json.loads(Path(scratch, SEARCH_INDEX).read_text("utf-8")))
    trials = try_forms(words, every=10 if quick else 1)
    # The baseline is the usual stand-in for a stemmer: the same first five letters.
    starts: dict[str, set[str]] = {}
    for word in words:
        starts.setdefault(word[:5], set()).add(word)
    plain = [
        (form, lemma, wanted, starts.get(form[:5], set())) for form, lemma, wanted, _ in trials
    ]
    return [
        Figure(
            f"Search, {len(trials)} unseen forms: {measure.__name__}",
            100 * measure(trials),
            "%",
            100 * measure(plain),
        )
        for measure in (recall, precision)
    ]
