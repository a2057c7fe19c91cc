"""The look of all mail. Its colours are those of the web page's `base.css`.

Many mail programs drop a style sheet, so each style is written inline, in its light colours. The sheet adds the
dark ones.
"""

from games.picture import SEAT_COLORS
from rules.names import COLORS

# Each colour, light and dark.
_COLORS = {
    "page": ("#f2f3f9", "#070a16"),
    "surface": ("#ffffff", "#121930"),
    "sunken": ("#f2f3f9", "#1b2442"),
    "space": ("#0b1020", "#1b2442"),
    "on_space": ("#ffffff", "#ffffff"),
    "line": ("#dde0ee", "#28335a"),
    "edge": ("#8890ad", "#63719f"),
    "ink": ("#151a2e", "#e9ecf9"),
    "faint": ("#555d7a", "#a5b0d2"),
    "accent": ("#4b3fd6", "#b3acff"),
    # Thunderbird's dark mode finds white on the accent itself too faint, and takes both away.
    "badge": ("#4338ca", "#b3acff"),
    "on_accent": ("#ffffff", "#120e3a"),
    "tint": ("#ecebff", "#25265a"),
    "tint_edge": ("#c9c5fa", "#4a4a94"),
    "fire": ("#ff9d2e", "#ff9d2e"),
    "fire_tint": ("#fff3e2", "#382716"),
    "red": (SEAT_COLORS["red"], SEAT_COLORS["red"]),
    "blue": (SEAT_COLORS["blue"], SEAT_COLORS["blue"]),
    "green": ("#12a571", SEAT_COLORS["green"]),
    "yellow": ("#c99a00", SEAT_COLORS["yellow"]),
}
_SANS = "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
_MONO = "font-family:Menlo,Consolas,'DejaVu Sans Mono',monospace"
_SMALL = "font-size:13px;line-height:16px"
_CALLOUT = "margin:6px 0;padding:5px 10px;border-radius:6px;font-size:14px;line-height:19px;color:{ink}"
_BUTTON = (
    "padding:9px 12px;border:1px solid {tint_edge};border-radius:8px;background:{tint};color:{accent};"
    "font-size:15px;line-height:20px;font-weight:bold;text-align:center;text-decoration:none"
)

_STYLES = {
    # The frame.
    "page": "margin:0;background:{page};color:{ink}",
    "frame": "max-width:560px;margin:0 auto;overflow-wrap:anywhere",
    "band": f"padding:9px 16px 8px;background:{{space}};border-bottom:3px solid #8b80ff;{_SANS}",
    "headline": "margin:0;font-size:21px;line-height:26px;font-weight:bold;color:{on_space}",
    "sheet": f"padding:3px 16px 5px;background:{{surface}};color:{{ink}};font-size:15px;line-height:21px;{_SANS}",
    "footer": f"padding:5px 16px 6px;color:{{faint}};font-size:12px;line-height:16px;text-align:center;{_SANS}",
    "aside": "color:{faint}",
    # Words.
    "heading": "margin:16px 0 6px;padding-top:12px;border-top:1px solid {line};font-size:17px;line-height:22px",
    "first_heading": "margin:10px 0 6px;font-size:17px;line-height:22px",
    "label": "margin:9px 0 3px;color:{faint};font-size:11px;line-height:14px;letter-spacing:1px;"
    "text-transform:uppercase",
    "plain": "margin:8px 0",
    "strong": "margin:6px 0 -3px;font-size:16px;font-weight:bold",
    "quiet": f"margin:4px 0;color:{{faint}};{_SMALL}",
    "notable": f"{_CALLOUT};background:{{tint}}",
    "warning": f"{_CALLOUT};background:{{fire_tint}};border-left:3px solid {{fire}}",
    "talk": f"{_CALLOUT};background:{{sunken}};border-radius:14px 14px 14px 3px",
    "item": "margin:5px 0;font-size:14px;line-height:18px",
    "typed": f"margin:8px 0;padding:7px 10px;border-radius:6px;background:{{sunken}};font-size:14px;{_MONO}",
    "example": f"padding:1px 5px;border-radius:4px;background:{{sunken}};font-size:14px;font-weight:bold;{_MONO}",
    "entry": "margin:1px 0;color:{faint};font-size:12px;line-height:15px",
    "term": "color:{ink}",
    "code": "margin:12px 0;padding:16px;border-radius:8px;background:{tint};color:{ink};font-size:30px;"
    f"line-height:36px;font-weight:bold;letter-spacing:3px;text-align:center;{_MONO}",
    "digest": f"margin:4px 0;color:{{faint}};font-size:11px;line-height:15px;word-break:break-all;{_MONO}",
    "link": "color:{accent}",
    "picture": "display:block;width:100%;height:auto;margin:6px 0;border-radius:10px",
    # Buttons.
    "spaced": "margin:8px 0",
    "button": f"display:block;{_BUTTON}",
    "chip": f"display:inline-block;margin:3px 0;{_BUTTON}",
    "slim": f"display:block;margin:6px 0;{_BUTTON};padding:6px 12px",
    "odds": f"font-weight:normal;color:{{ink}};{_SMALL}",
    "choice": "padding:3px 0;width:34%",
    "note": "padding:3px 0 3px 10px;font-size:15px;line-height:20px",
    "primary": "border-radius:10px;background:{accent};mso-padding-alt:14px",
    "on_primary": "display:block;padding:14px;color:{on_accent};font-size:18px;font-weight:bold;text-align:center;"
    "text-decoration:none",
    "offer": "margin:4px 0;border-collapse:separate;border:1px solid {tint_edge};border-radius:10px;background:{tint}",
    "offer_cell": "padding:4px 4px 4px 9px",
    "offer_link": f"display:block;color:{{ink}};text-decoration:none;{_SMALL}",
    "reading_link": "display:block;padding:6px 0;color:{ink};font-size:15px;line-height:21px;text-decoration:none",
    "offer_title": "color:{accent};font-size:14px;line-height:20px",
    "number": "padding:1px 6px;border-radius:10px;background:{badge};color:{on_accent};font-size:14px",
    "close_up": "float:right;width:19%;margin-left:6px;border:0;border-radius:7px",
    # The players.
    "players": "margin:6px 0 0;border-collapse:collapse",
    "column": "padding:0 0 2px;color:{faint};font-size:11px;line-height:14px;font-weight:normal;text-align:left",
    "name": "padding:3px 6px 0 0;border-top:1px solid {line};font-size:14px;line-height:18px;font-weight:bold",
    "track": f"padding:3px 0 0;border-top:1px solid {{line}};white-space:nowrap;{_SMALL}",
    "fleet": "padding:0 0 3px;color:{faint};font-size:12px;line-height:15px",
    "unfilled": "color:{edge};letter-spacing:1px",
    # Thunderbird's dark mode takes away any `color` but a very light one, and leaves the fill.
    **{str(color): f"color:{{{color}}};-webkit-text-fill-color:{{{color}}};letter-spacing:1px" for color in COLORS},
}


def _in_colors(style: str, scheme: int) -> str:
    return style.format_map({name: pair[scheme] for name, pair in _COLORS.items()})


def _dark_rule(name: str, style: str) -> str:
    colored = "".join(f"{_in_colors(each, 1)}!important;" for each in style.split(";") if "{" in each)
    return f".{name}{{{colored}}}" if colored else ""


INLINE = {name: _in_colors(style, 0) for name, style in _STYLES.items()}
_DARK_RULES = "".join(_dark_rule(name, style) for name, style in _STYLES.items())
SHEET = f"@media (prefers-color-scheme:dark){{{_DARK_RULES}}}"
