"""Gathers every line that is spoken on the radio."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import ron

MAX_SLUG = 40
ROUTINE = ("{code}, {kind}.", "{kind}, code {code}.")
URGENT = ("Priority {code}, {kind}.", "Priority, {kind}, {code}.")
EVACUATION = "All cars. All other business is held. The Bottoms is calling."
ENVELOPE = ("An envelope, from {client}.", "{client} would like a word. Off the books.")


@dataclass(frozen=True)
class Line:
    speaker: str
    text: str
    slug: str
    topic: str = ""
    # The entry in the cast, where that is not the speaker's name.
    part: str | None = None


def gather(data: Path) -> list[Line]:
    """All lines, from the game's data folder and the police chatter."""
    lines = [*_operatives(data), *_callers(data), *_switchboard(data), *_envelopes(data)]
    lines += [*_scenes(data), *_evacuation(data), *_police()]
    for slug, count in Counter(line.slug for line in lines).items():
        if count > 1 or len(slug) > MAX_SLUG:
            raise ValueError(f"clip name {slug!r} is taken or over {MAX_SLUG} characters")
    return lines


def _slug(*parts: object) -> str:
    return "-".join(re.findall("[a-z0-9]+", " ".join(map(str, parts)).lower()))


def _operatives(data: Path) -> Iterator[Line]:
    hires = [resume["operative"] for resume in ron.load(data / "resumes.ron")]
    for operative in ron.load(data / "operatives.ron") + hires:
        for texts in operative["radio"].values():
            for text in texts:
                yield Line(operative["name"], text["text"], text["id"], part=operative["id"])


def _callers(data: Path) -> Iterator[Line]:
    story = ron.load(data / "story.ron")
    names = {person["id"]: person["name"] for person in story["people"]}
    calls = [call for night in story["nights"] for call in night["calls"]]
    for call in calls + [aside["call"] for aside in story["asides"]]:
        caller = call["caller"]
        for text in [*call["texts"], call["closed"], call["lost"]]:
            yield Line(names[caller], text["text"], text["id"], part=caller)


def _scenes(data: Path) -> Iterator[Line]:
    """Narration has no id, and is not spoken."""
    story = ron.load(data / "story.ron")
    names = {it["id"]: it["name"] for it in story["people"] + ron.load(data / "operatives.ron")}
    scenes = [scene for night in story["nights"] for scene in night.get("scenes", [])]
    for scene in scenes + [aside["scene"] for aside in story["asides"] if "scene" in aside]:
        for line in scene["lines"]:
            if "id" in line:
                yield Line(names[line["who"]], line["text"], line["id"], part=line["who"])


def _evacuation(data: Path) -> Iterator[Line]:
    story = ron.load(data / "story.ron")
    names = {person["id"]: person["name"] for person in story["people"]}
    yield Line("Switchboard", EVACUATION, "board-evacuation", "evacuation")
    for stranded in story["stranded"]:
        yield Line("Switchboard", stranded["text"]["text"], stranded["text"]["id"])
    for offer in (ally["help"] for ally in story["allies"]):
        if says := offer.get("says"):
            yield Line(names[offer["who"]], says["text"], says["id"], part=offer["who"])


def _switchboard(data: Path) -> Iterator[Line]:
    for template in ron.load(data / "calls.ron"):
        code = template["code"]
        kind = template["name"].lower().replace(" / ", " or ").replace(" + ", " and ")
        for topic, wordings in ((code, ROUTINE), (f"{code} priority", URGENT)):
            for number, wording in enumerate(wordings, 1):
                text = wording.format(code=code, kind=kind)
                caption = text[0].upper() + text[1:]
                yield Line("Switchboard", caption, _slug("board", topic, number), topic)


def _envelopes(data: Path) -> Iterator[Line]:
    for envelope in ron.load(data / "envelopes.ron"):
        code = envelope["job"]["code"]
        for number, wording in enumerate(ENVELOPE, 1):
            text = wording.format(client=envelope["client"])
            caption = text[0].upper() + text[1:]
            yield Line("Switchboard", caption, _slug("board", code, number), code)


def _police() -> Iterator[Line]:
    chatter = tomllib.loads(Path(__file__).with_name("police.toml").read_text(encoding="utf-8"))
    for topic, entries in chatter.items():
        for number, (part, text) in enumerate(entries, 1):
            yield Line("Police", text, _slug(topic, number), topic, part)
