#!/usr/bin/env python3
"""Writes assets/licences.txt, the third-party notices that the game and its packages carry.

The game shows the file a page at a time, so it holds only Latin-1 characters (encoded as UTF-8)
in lines of at most 76. A line holding a form feed separates sections; each opens with a heading.
"""

import argparse
import json
import re
import subprocess
import sys
import textwrap
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OUTPUT = ROOT / "assets" / "licences.txt"
WIDTH = 76
TARGETS = (
    "x86_64-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "wasm32-unknown-unknown",
)


@dataclass(frozen=True)
class Licence:
    heading: str
    opening: str
    """A pattern for the first words of the terms, which also tells the licences apart."""
    closing: str
    """A pattern for their last words."""


BSD = "Redistribution and use in source"
# By SPDX name, in order of preference where a crate offers a choice.
LICENCES = {
    "MIT": Licence(
        "MIT License", "Permission is hereby granted, free", r"DEALINGS IN THE SOFTWARE\.?"
    ),
    "Apache-2.0": Licence(
        "Apache License 2.0", r"Apache License Version 2\.0, January", r"additional liability\."
    ),
    "BSD-2-Clause": Licence("BSD 2-Clause License", BSD, r"SUCH DAMAGE\."),
    "BSD-3-Clause": Licence("BSD 3-Clause License", BSD, r"SUCH DAMAGE\."),
    "ISC": Licence("ISC License", "Permission to use, copy, modify", r"OF THIS SOFTWARE\."),
    "Zlib": Licence("zlib License", "This software is provided", r"source distribution\."),
    "BSL-1.0": Licence("Boost Software License 1.0", "Boost Software", r"IN THE SOFTWARE\."),
    "Unicode-3.0": Licence("Unicode License v3", "NOTICE TO USER", r"of the copyright holder\."),
    "CC0-1.0": Licence("CC0 1.0 Universal", r"CC0 1\.0 Universal", r"or use of the Work\."),
    "MPL-2.0": Licence(
        "Mozilla Public License 2.0",
        r"Mozilla Public License,? [Vv]ersion 2\.0",
        r"defined by the Mozilla Public License, v\. 2\.0\.",
    ),
    "OFL-1.1": Licence(
        "SIL Open Font License 1.1", "SIL OPEN FONT LICENSE Version", r"IN THE FONT SOFTWARE\."
    ),
}
ASSETS = (
    ("Instrument Serif", "OFL-1.1", ROOT / "LICENSE-INSTRUMENT-SERIF"),
    ("JetBrains Mono", "OFL-1.1", ROOT / "LICENSE-JETBRAINS-MONO"),
    ("FluidR3 GM soundfont", "MIT", HERE / "fluid-r3.txt"),
)
# Works that a crate carries in its own folder, each with a file that names its authors.
GLSLANG = "native/glslang/glslang/MachineIndependent/ParseHelper.cpp"
BUNDLED = {"glslang-sys": ("glslang", "BSD-3-Clause", GLSLANG)}

LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)
COPYRIGHT = re.compile(r"Copyright\b(?! (and|notice|License))|.*©|\([cC]\) \d")
PLACEHOLDER = re.compile(r"[\[{<](yyyy|year)", re.IGNORECASE)
LIST_ITEM = re.compile(r"(\(?[a-z]\)|\(?[iv]+[.)]|\d+[.)]|[*-]) ")
PLAIN = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "ł": "l"})


@dataclass(frozen=True)
class Crate:
    name: str
    expression: str
    folder: Path
    authors: tuple[str, ...]
    repository: str | None


@dataclass(frozen=True)
class Notice:
    """One work's use of one licence."""

    work: str
    licence: str
    credits: tuple[str, ...]
    terms: str | None
    """None if the work ships no copy of them."""


def linked_crates(target: str) -> set[Crate]:
    """The crates in the binary: not those that only test it, build it or expand its macros."""
    command = ["cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={target}"]
    metadata = json.loads(subprocess.check_output(command, cwd=ROOT))
    # The metadata also lists optional crates that no feature turns on.
    command = ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]
    program = "browser" if target.startswith("wasm") else "night-shift"
    command += [f"--package={program}", f"--target={target}"]
    tree = subprocess.check_output(command, cwd=ROOT, text=True)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    return {
        Crate(
            name=package["name"],
            expression=package["license"] or "",
            folder=Path(package["manifest_path"]).parent,
            authors=tuple(package["authors"]),
            repository=package["repository"],
        )
        for package in metadata["packages"]
        # The game's own crates have no source.
        if package["source"] and (package["name"], f"v{package['version']}") in linked
    }


def chosen_licences(crate: Crate) -> list[str]:
    """The preferred licence from each part of an expression such as `(A OR B) AND C`."""
    chosen = []
    for part in crate.expression.split(" AND "):
        offered = re.split(r" OR | ?/ ?", part.strip("()"))
        known = [name for name in LICENCES if name in offered]
        if not known:
            sys.exit(f"{crate.name} is under '{crate.expression}': read it, then add to LICENCES")
        chosen.append(known[0])
    return chosen


def read_notice(work: str, licence: str, path: Path) -> Notice | None:
    """Splits a file into the licence's terms and the copyright lines around them."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    text = re.sub(r"^//", "", text, flags=re.MULTILINE)
    form = LICENCES[licence]
    terms = re.search(f"{form.opening}.*?{form.closing}".replace(" ", r"\s+"), text, re.DOTALL)
    if not terms:
        return None
    around = f"{text[: terms.start()]}\n{text[terms.end() :]}"
    credits: list[str] = []
    for line in (" ".join(line.split()) for line in around.splitlines()):
        if COPYRIGHT.match(line) and not PLACEHOLDER.search(line):
            credits.append(line.removesuffix(" or"))
        elif credits and line.lower().startswith("all rights reserved"):
            credits[-1] += f" {line}"
    return Notice(work, licence, tuple(credits), terms.group())


def crate_notice(crate: Crate, licence: str) -> Notice:
    files = [f for f in crate.folder.iterdir() if f.is_file() and LICENCE_FILE.match(f.name)]
    files.sort(key=lambda file: file.name)
    found = next(filter(None, (read_notice(crate.name, licence, file) for file in files)), None)
    if files and not found:
        sys.exit(f"{crate.name}: none of its licence files reads as {licence}")
    credits = found.credits if found else ()
    if not found:
        names = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate.authors)
        credits = (f"By {names or 'their contributors'}",)
    if licence == "MPL-2.0":
        # This licence asks that recipients be told where the source is.
        credits += (f"Unmodified source: {crate.repository}",)
    return Notice(crate.name, licence, credits, found.terms if found else None)


def all_notices() -> set[Notice]:
    crates = {crate for target in TARGETS for crate in linked_crates(target)}
    notices = {crate_notice(crate, name) for crate in crates for name in chosen_licences(crate)}
    works = list(ASSETS)
    for crate in crates:
        if crate.name in BUNDLED:
            work, licence, within = BUNDLED[crate.name]
            works.append((work, licence, crate.folder / within))
    for work, licence, path in works:
        notices.add(read_notice(work, licence, path) or sys.exit(f"{path} is not {licence}"))
    return notices


def wording(terms: str) -> str:
    """What is left of a text without its layout, punctuation, list numbers and addresses."""
    return re.sub(r"https?:\S+|[^a-z]", "", terms.lower())


def latin1(text: str) -> str:
    """Drops the accents that Latin-1 lacks, and writes any other character as a question mark."""
    letters = (
        letter if ord(letter) < 256 else unicodedata.normalize("NFKD", letter)[0]
        for letter in text.replace("©", "(c)").translate(PLAIN)
    )
    return "".join(letters).encode("latin-1", "replace").decode("latin-1")


def fill(text: str, indent: str = "") -> str:
    return textwrap.fill(
        " ".join(latin1(text).split()),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent * 2,
        break_on_hyphens=False,
    )


def reflow(terms: str) -> list[str]:
    """Wraps a text afresh as paragraphs, without its underlines and boxes."""
    paragraphs = [""]
    for raw in terms.splitlines():
        line = re.sub(r"^\*(.*)\*$", r"\1", raw.strip()).strip()
        if not line.strip("*=-"):
            paragraphs.append("")
        elif line.isupper() and len(line) < 30 and not paragraphs[-1]:
            paragraphs += [line, ""]
        elif LIST_ITEM.match(line) and paragraphs[-1].endswith((".", ":", ";")):
            paragraphs.append(line)
        else:
            paragraphs[-1] += f" {line}"
    return [fill(paragraph) for paragraph in paragraphs if paragraph]


def commonest(notices: list[Notice]) -> str:
    counts = Counter(notice.terms for notice in notices if notice.terms)
    return min(counts, key=lambda terms: (-counts[terms], terms))


def section(heading: str, notices: list[Notice]) -> str:
    credits: dict[str, set[str]] = defaultdict(set)
    for notice in notices:
        credits[notice.work].update(notice.credits)
    works: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for work in sorted(credits):
        works[tuple(sorted(credits[work]))].append(work)
    # Works with no copyright line come last, where they cannot seem to share the next one's.
    users = [
        "\n".join([fill(", ".join(names)), *(fill(line, "  ") for line in lines)])
        for lines, names in sorted(works.items(), key=lambda item: not item[0])
    ]
    return "\n\n".join([heading, "\n".join(users), *reflow(commonest(notices))]) + "\n"


def render(notices: set[Notice]) -> str:
    sections = []
    for name, licence in LICENCES.items():
        users = [notice for notice in notices if notice.licence == name]
        variants: dict[str, list[Notice]] = defaultdict(list)
        for notice in users:
            if notice.terms:
                variants[wording(notice.terms)].append(notice)
        groups = [variants[key] for key in sorted(variants, key=lambda k: (-len(variants[k]), k))]
        for notice in users:
            if not groups:
                sys.exit(f"neither {notice.work} nor any other crate ships the text of {name}")
            if not notice.terms:
                groups[0].append(notice)
        for number, group in enumerate(groups, 1):
            sections.append(section(licence.heading + f", wording {number}" * (number > 1), group))
    return "\f\n".join(sections)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if stale")
    check = parser.parse_args().check
    text = render(all_notices())
    if not check:
        OUTPUT.write_text(text, encoding="utf-8", newline="\n")
    elif not OUTPUT.exists() or OUTPUT.read_text(encoding="utf-8") != text:
        sys.exit("assets/licences.txt is stale: run tools/packaging/licences.py")


if __name__ == "__main__":
    main()
