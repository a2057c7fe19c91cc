"""What CSS does to an element's text: hides it, strikes it out, or keeps its line breaks. Nothing is ever fetched."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import tinycss2
from justhtml import Element, SelectorError
from justhtml.selector import ParsedSelector, SelectorMatcher, SelectorQueryContext, parse_selector

from games.mail.reading import limits

_ZERO = r"(?:0+\.?0*|\.0+)(?:[a-z]+|%)?"
# The properties that matter, each with the values that put it in effect.
_IN_EFFECT = {
    "text-decoration": r".*\bline-through\b.*",
    "display": "none",
    "mso-hide": "all",
    "opacity": _ZERO,
    "height": _ZERO,
    "max-height": _ZERO,
    "width": _ZERO,
    "max-width": _ZERO,
    "overflow": "hidden|clip",
    "visibility": "hidden|collapse",
    "font-size": rf"{_ZERO}(?:[ /].*)?",
    "color": rf"transparent|(?:rgb|hsl)a?\((?:(?:[^,]*,){{3}}|[^/]*/) ?{_ZERO} ?\)|#\w{{6}}00|#\w{{3}}0",
    "white-space": "pre.*|break-spaces",
}
_SYNONYMS = {"text-decoration-line": "text-decoration", "font": "font-size", "overflow-y": "overflow"}
_INHERITED = frozenset(("visibility", "font-size", "color", "white-space"))
_LONGEST_VALUE = 200
_BYTES_IN_A_STEP = 20


class Style(NamedTuple):
    in_effect: frozenset[str] = frozenset()

    @property
    def hides_all_within(self) -> bool:
        has_no_room = bool(self.in_effect & {"height", "max-height", "width", "max-width"})
        is_clipped = has_no_room and "overflow" in self.in_effect
        return is_clipped or bool(self.in_effect & {"text-decoration", "display", "mso-hide", "opacity"})

    @property
    def hides_own_text(self) -> bool:
        """An element within may show its text again."""
        return bool(self.in_effect & {"visibility", "font-size", "color"})

    @property
    def keeps_lines(self) -> bool:
        return "white-space" in self.in_effect


class _Declaration(NamedTuple):
    name: str
    in_effect: bool
    important: bool


class _Rule(NamedTuple):
    selector: ParsedSelector
    rank: tuple[int, ...]
    """Its specificity, and then its place among the rules."""
    declarations: list[_Declaration]


class _Budget(SelectorQueryContext):
    """Every rule is tried on every element, so the steps are counted to keep the cost linear."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self.most, self.spent = most, 0

    def tick(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.most:
            raise limits.UnreadableMail(
                "This mail has too many style rules, so it was not read. Send it as plain text."
            )

    def tick_bytes(self, bytes_count: int) -> None:
        self.tick(bytes_count // _BYTES_IN_A_STEP)


class Styles:
    """The cascade of one page. Ask about an element only after its parent."""

    def __init__(self, style_sheets: list[str], page_length: int) -> None:
        self._length = 0
        self._matcher = SelectorMatcher(context=_Budget(limits.most_style_steps(page_length)))
        self._inline: dict[str, list[_Declaration]] = {}
        self._known: dict[object, Style] = {}
        self._setting: list[_Rule] = []
        self._undoing: list[_Rule] = []
        for sheet in style_sheets:
            self._check_limits(sheet)
            # Word wraps a sheet in an HTML comment, which only `parse_stylesheet` skips.
            self._add_rules(tinycss2.parse_stylesheet(sheet), depth=0)

    def of(self, element: Element) -> Style:
        if element not in self._known:
            self._known[element] = self._cascade(element)
        return self._known[element]

    def _cascade(self, element: Element) -> Style:
        in_effect = set(self._known.get(element.parent, Style()).in_effect & _INHERITED)
        if element.name == "pre":
            in_effect.add("white-space")
        if "hidden" in element.attrs:
            in_effect.add("display")
        inline = self._inline_declarations(element.attrs.get("style") or "")
        rules = self._matching(element, self._setting)
        # Most rules only undo, as any `color` does, and most elements have nothing to undo.
        if in_effect or rules or any(each.in_effect for each in inline):
            rules += self._matching(element, self._undoing)
        rules.sort(key=lambda rule: rule.rank)
        declarations = [each for rule in rules for each in rule.declarations] + inline
        for declaration in sorted(declarations, key=lambda each: each.important):
            if declaration.in_effect:
                in_effect.add(declaration.name)
            else:
                in_effect.discard(declaration.name)
        return Style(frozenset(in_effect))

    def _matching(self, element: Element, rules: list[_Rule]) -> list[_Rule]:
        found = []
        for rule in rules:
            # A state such as `:hover` raises, and is not how the mail looks at rest.
            with suppress(SelectorError):
                if self._matcher.matches(element, rule.selector):
                    found.append(rule)
        return found

    def _inline_declarations(self, style: str) -> list[_Declaration]:
        if style not in self._inline:
            self._check_limits(style)
            self._inline[style] = _declarations(style)
        return self._inline[style]

    def _add_rules(self, nodes: list[Any], depth: int) -> None:
        limits.check(depth, limits.DEEPEST_CSS, "levels of style rules")
        for node in nodes:
            if node.type == "qualified-rule" and (declarations := _declarations(node.content)):
                self._add_rule(node.prelude, declarations)
            elif node.type == "at-rule" and _holds_on_any_screen(node):
                self._add_rules(tinycss2.parse_rule_list(node.content), depth + 1)

    def _add_rule(self, prelude: list[Any], declarations: list[_Declaration]) -> None:
        is_setting = any(each.in_effect for each in declarations)
        for tokens in _split_at_commas(prelude):
            # A browser too skips a selector that it cannot parse.
            with suppress(SelectorError):
                rank = (*_specificity(tokens), len(self._setting) + len(self._undoing))
                rule = _Rule(parse_selector(_written(tokens)), rank, declarations)
                if is_setting:
                    self._setting.append(rule)
                else:
                    self._undoing.append(rule)

    def _check_limits(self, css: str) -> None:
        self._length += len(css)
        limits.check(self._length, limits.LONGEST_CSS, "characters of styles")
        # tinycss2 makes an `int` of each number, and Python refuses to for one of thousands of digits.
        longest_number = max(map(len, re.findall(r"\d+", css)), default=0)
        limits.check(longest_number, limits.LONGEST_CSS_NUMBER, "digits in one number of its styles")


def _declarations(css: str | list[Any]) -> list[_Declaration]:
    """Those that matter, and only the last of each."""
    found: dict[tuple[str, bool], _Declaration] = {}
    for node in tinycss2.parse_blocks_contents(css):
        if node.type != "declaration":
            continue
        name = _SYNONYMS.get(node.lower_name, node.lower_name)
        if name not in _IN_EFFECT:
            continue
        value = _written(node.value).lower()
        if value not in ("inherit", "unset"):
            found[name, node.important] = _Declaration(
                name, bool(re.fullmatch(_IN_EFFECT[name], value)), node.important
            )
    return list(found.values())


def _holds_on_any_screen(at_rule: Any) -> bool:
    if at_rule.content is None:
        return False
    if at_rule.lower_at_keyword == "media":
        queries = [_written(query).lower() for query in _split_at_commas(at_rule.prelude)]
        return any(query.removeprefix("only ") in ("all", "screen") for query in queries)
    return at_rule.lower_at_keyword in ("supports", "layer")


def _specificity(tokens: list[Any]) -> tuple[int, int, int]:
    ids = sum(token.type == "hash" for token in tokens)
    marks = sum(token in (".", ":") for token in tokens)
    attributes = sum(token.type == "[] block" for token in tokens)
    names = sum(token.type in ("ident", "function") for token in tokens)
    return ids, marks + attributes, names - marks


def _split_at_commas(tokens: list[Any]) -> Iterator[list[Any]]:
    piece: list[Any] = []
    for token in tokens:
        if token == ",":
            yield piece
            piece = []
        else:
            piece.append(token)
    yield piece


def _written(tokens: list[Any]) -> str:
    """As one line with no comments. Empty if it is too long or too deep to be anything that is looked for."""
    try:
        text = " ".join(tinycss2.serialize(token for token in tokens if token.type != "comment").split())
    except RecursionError:
        return ""
    if len(text) > _LONGEST_VALUE:
        return ""
    return text
