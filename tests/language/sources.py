"""Finds the Finnish in pages, Python, TypeScript, CSS and examples."""

import ast
import json
import re

from korttipoyta_site.finish.dom import INLINE, RAW_TEXT, parse
from tests.language.speller import HOLE, is_finnish, words

SPOKEN = ("aria-label", "aria-description", "title", "placeholder", "alt", "label", "data-name")
TAG = re.compile(r"<[a-z/]|^[^<]*\"\s*/?>|\w=\"")
FINNISH_LETTERS = re.compile(r"[adeghijklmnoprstuvyäö-]+", re.IGNORECASE)

TYPESCRIPT = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)
      | (?P<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')
      | (?P<regex>(?:(?<=[(\[!])|(?<=[,=:&|?>n][ ]))/(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\\\n])+/)
      | (?P<mark>[`{}])""",
    re.VERBOSE | re.DOTALL,
)
TEMPLATE_TEXT = re.compile(r"((?:\\.|\$(?!\{)|[^`\\$])*)(`|\$\{)", re.DOTALL)


def _text(node):
    if isinstance(node, str):
        return node
    if node.tag in (*RAW_TEXT, "code", "kbd") or node.attrs.get("lang", "fi") != "fi":
        return " "
    text = "".join(map(_text, node.children))
    return text if node.tag in INLINE - {"a"} else f"\n{text}\n"


def html_texts(html):
    """What is shown or said, in a page or a fragment of one."""
    root = parse(html)
    nodes = list(root.walk(lambda node: node.attrs.get("lang", "fi") != "fi"))
    spoken = [node.attrs[name] for node in nodes for name in SPOKEN if name in node.attrs]
    spoken += [node.attrs["content"] for node in nodes if node.attrs.get("name") == "description"]
    return [_text(root), *spoken]


def python_strings(source):
    """Every string but the docstrings and the patterns."""

    def visit(node):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("re."):
            return
        children = ast.iter_child_nodes(node)
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.JoinedStr):
            yield "".join(p.value if isinstance(p, ast.Constant) else HOLE for p in node.values)
            children = [p.value for p in node.values if isinstance(p, ast.FormattedValue)]
        for child in children:
            yield from visit(child)

    return list(visit(ast.parse(source)))


def typescript_strings(source):
    """Every string and template, also those within a template's `${}`."""
    found = []

    def read_code(at):
        depth = 0
        while token := TYPESCRIPT.search(source, at):
            at = token.end()
            if token["string"]:
                found.append(token["string"][1:-1])
            elif token["mark"] == "`":
                at = read_template(at)
            elif token["mark"]:
                depth += 1 if token["mark"] == "{" else -1
                if depth < 0:
                    break
        return at

    def read_template(at):
        parts = []
        while True:
            text = TEMPLATE_TEXT.match(source, at)
            parts.append(text[1])
            if text[2] == "`":
                found.append(HOLE.join(parts))
                return text.end()
            at = read_code(text.end())

    read_code(0)
    return [re.sub(r"\\(?:n|u00a0)", " ", text) for text in found]


def css_strings(source):
    return re.findall(r'content:[^;"]*"([^"]*)"', source)


def json_strings(source):
    def visit(value):
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                yield from visit(item)

    return list(visit(json.loads(source)))


READERS = {
    ".py": python_strings,
    ".ts": typescript_strings,
    ".css": css_strings,
    ".json": json_strings,
}


def _is_message(text, english):
    """Code has English strings and ids too. A Finnish one is told by its words."""
    found = words(text)
    has_umlaut = any(re.search("[äöÄÖ]", word) for word in found)
    if len(text.split()) == 1 and not (has_umlaut or text.strip()[:1].isupper()):
        return False  # A key, a class or a rule id.
    if len(found) > 1 and not (has_umlaut or any(map(is_finnish, found))):
        return False
    finnish = [
        word
        for word in found
        if is_finnish(word) or (word.lower() not in english and FINNISH_LETTERS.fullmatch(word))
    ]
    return 2 * len(finnish) + has_umlaut > len(found) or (has_umlaut and len(found) == 1)


def messages(suffix, source, english):
    """The Finnish texts of a source file. `english` is the words of its language and comments."""
    for string in READERS[suffix](source):
        for text in html_texts(string) if TAG.search(string) else [string]:
            yield from (part for part in re.split(r"\n\n+", text) if _is_message(part, english))
