"""The licences of everything that the site ships, as one text file."""

import json
from importlib import metadata
from pathlib import Path

from korttipoyta_site import paths, tools
from korttipoyta_site.material import DISTRIBUTION, material_folder

NOTICES = "lisenssit.txt"
# The build's tools, and Pyodide, whose licences are in licenses/.
NOT_BUNDLED = ("binaryen", "esbuild", "postcss", "purgecss", "pyodide", "subset-font")


def _npm_licences() -> dict[str, Path]:
    """The licence file of each package that can end up in a bundle."""
    locked = json.loads((paths.ROOT / "package-lock.json").read_bytes())["packages"]
    modules = tools.node_modules()
    names = [name for name in locked[""]["dependencies"] if name not in NOT_BUNDLED]
    for name in names:  # The list grows as it is read.
        needs = locked[f"node_modules/{name}"].get("dependencies", {})
        names += [need for need in needs if need not in names and not need.startswith("@types/")]
    return {name: file for name in names for file in sorted((modules / name).glob("LICEN[CS]E*"))}


def _material_licences() -> dict[str, Path]:
    files = metadata.files(DISTRIBUTION) or []
    own = next(file for file in files if file.match("*.dist-info/licenses/LICENSE"))
    return {
        "Material for MkDocs": Path(own.locate()),
        "Material Design Icons": material_folder() / ".icons" / "material" / "LICENSE",
    }


def write_notices(site: Path) -> None:
    texts = {
        "Korttipöytä": paths.ROOT / "LICENSE",
        **{file.stem: file for file in sorted((paths.PACKAGE / "licenses").glob("*.txt"))},
        **_npm_licences(),
        **_material_licences(),
    }
    rule = "=" * 72
    parts = [
        (paths.ROOT / "THIRD_PARTY_NOTICES.md").read_text("utf-8"),
        *(f"{rule}\n{name}\n{rule}\n\n{file.read_text('utf-8')}" for name, file in texts.items()),
    ]
    # The byte order mark tells a browser the encoding, which many hosts leave unsaid.
    (site / NOTICES).write_text("\n\n".join(parts), "utf-8-sig")
