"""Runs the search in Node, and makes word forms to try on it with Voikko's help."""

import json
import re
import subprocess
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from korttipoyta_site import tools
from tests.language.speller import voikko

INFLECTING = {"nimisana", "laatusana", "nimisana_laatusana", "teonsana"}
FRONT = str.maketrans("aou", "äöy")
BACK = str.maketrans("äöy", "aou")


@cache
def _probe():
    source = Path(__file__).with_name("search_probe.ts")
    esbuild = tools.node_modules() / ".bin" / "esbuild"
    return tools.run(esbuild, source, "--bundle", "--platform=node", failure="Bundling failed")


def ask(**request):
    """With `index` each query's results; with `words` those that are forms of each query."""
    command = [tools.node(), "-e", _probe()]
    return json.loads(subprocess.check_output(command, input=json.dumps(request), encoding="utf-8"))


def words_of(text):
    return re.findall(r"[a-zåäö]+", text.lower())


def site_words(index):
    parts = (part for page in index["pages"] for _, *parts in page["sections"] for part in parts)
    return sorted({word for part in parts for word in words_of(part)})


@cache
def lemmas(word):
    readings = voikko().analyze(word)
    return {reading["BASEFORM"].lower() for reading in readings if reading["CLASS"] in INFLECTING}


def by_lemma(words):
    """The words whose base form is beyond doubt, grouped by it."""
    groups = defaultdict(set)
    for word in words:
        readings = {reading["BASEFORM"].lower() for reading in voikko().analyze(word)}
        if len(readings) == 1 and lemmas(word):
            groups[readings.pop()].add(word)
    return dict(groups)


def unseen_forms(groups):
    """Forms of the words that are not among them, each with its base form.

    Every change that the text makes to one word ("pakka" to "pakoissa") is tried on all the
    others, and Voikko keeps the right ones. The search's own rules play no part in it.
    """
    changes = Counter()
    for lemma, forms in groups.items():
        for form in forms:
            same = max(n for n in range(len(lemma) + 1) if form.startswith(lemma[:n]))
            for table in (FRONT, BACK):
                changes[lemma[same:].translate(table), form[same:].translate(table)] += 1
    return {
        form: lemma
        for lemma, forms in sorted(groups.items())
        for old, new in sorted(changes)
        if lemma.endswith(old)
        and (form := lemma.removesuffix(old) + new) not in forms
        and lemmas(form) == {lemma}
    }


def try_forms(words, every=1):
    """For each unseen form: its base form, the words that it should find, and those it finds."""
    groups = by_lemma(words)
    forms = list(unseen_forms(groups).items())[::every]
    found = ask(words=words, queries=[form for form, _ in forms])
    return [
        (form, lemma, groups[lemma], set(hits))
        for (form, lemma), hits in zip(forms, found, strict=True)
    ]


def recall(trials):
    """The share of a word's forms in the text that another of its forms finds."""
    return sum(len(wanted & hits) / len(wanted) for _, _, wanted, hits in trials) / len(trials)


def precision(trials):
    """The share of the found words that are forms of the same word."""
    right = [
        sum(lemma in lemmas(hit) for hit in hits) / len(hits)
        for _, lemma, _, hits in trials
        if hits
    ]
    return sum(right) / len(right)
