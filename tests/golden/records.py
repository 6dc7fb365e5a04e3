"""Records that must replay for good, each beside its transcript.

A record here is never edited. After a change of wording, `python -m tests.golden.records`
writes the transcripts again; it also writes the one for a newly added record.
"""

from pathlib import Path

from korttipoyta import load_game, read_record
from korttipoyta.core.transcript import transcript

GOLDEN = sorted(Path(__file__).parent.glob("v*/*.json"))


def tell(path):
    record = read_record(path.read_bytes())
    return "".join(f"{line}\n" for line in transcript(load_game(record.game), record))


if __name__ == "__main__":
    for golden in GOLDEN:
        golden.with_suffix(".txt").write_text(tell(golden), encoding="utf-8")
