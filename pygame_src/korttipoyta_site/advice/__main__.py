"""`python -m korttipoyta_site.advice [STUDY …]` measures the pages' figures again."""

import argparse
import json
import time

from korttipoyta_site.advice import MEASURED, measured
from korttipoyta_site.advice.measure import STUDIES


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the figures of the rule pages again.")
    parser.add_argument("studies", nargs="*", help=f"any of {', '.join(STUDIES)}; by default all")
    names = parser.parse_args().studies or list(STUDIES)
    if unknown := [name for name in names if name not in STUDIES]:
        parser.error(f"no such study: {', '.join(unknown)}")
    results = {} if set(names) == set(STUDIES) else dict(measured())
    for name in names:
        cells, measure = STUDIES[name]
        start = time.process_time()
        results[name] = [cell.identity() | measure(cell) for cell in cells()]
        print(f"{name}: {len(results[name])} cells, {time.process_time() - start:.0f} CPU-seconds")
    # A cell to a line keeps the differences readable.
    studies = (
        f'"{name}": [\n' + ",\n".join(map(json.dumps, results[name])) + "\n]" for name in STUDIES
    )
    MEASURED.write_text("{" + ",\n".join(studies) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
