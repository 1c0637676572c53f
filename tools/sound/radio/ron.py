"""Reads the part of RON that the game's data uses.

The `python-ron` binding cannot load maps keyed by an enum, such as `{STH: 3}`.
"""

import json
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree

_PARSER = Lark(
    r"""
    ?value: STRING | SIGNED_NUMBER | CNAME
          | "[" _commas{value} "]"          -> sequence
          | CNAME? "(" _commas{value} ")"   -> sequence
          | CNAME? "(" pair ("," pair)* ","? ")" -> mapping
          | "{" _commas{pair} "}"           -> mapping
    pair: (CNAME | STRING | SIGNED_NUMBER) ":" value
    _commas{item}: (item ("," item)* ","?)?

    %import common.ESCAPED_STRING -> STRING
    %import common (SIGNED_NUMBER, CNAME, WS, CPP_COMMENT, C_COMMENT)
    %ignore WS
    %ignore CPP_COMMENT
    %ignore C_COMMENT
    """,
    start="value",
    parser="lalr",
)


def load(path: Path) -> Any:
    """Structs and maps become dicts, lists and tuples lists, and everything else a string."""
    return _plain(_PARSER.parse(path.read_text(encoding="utf-8")))


def _plain(node: Any) -> Any:
    if isinstance(node, Token):
        return json.loads(node) if node.type == "STRING" else str(node)
    if node.data == "mapping":
        return dict(_plain(pair) for pair in node.children if isinstance(pair, Tree))
    return [_plain(child) for child in node.children]
