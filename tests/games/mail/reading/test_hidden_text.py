"""Text that the sender struck out, or could not see."""

import pytest

STRUCK = "text-decoration: line-through"


@pytest.mark.parametrize("tag", ["p", "li", "b", "font", "span", "div", "h2", "a", "td", "u", "o:p"])
@pytest.mark.parametrize(
    "style",
    [
        STRUCK,
        "TEXT-DECORATION-LINE : underline /* and */ Line-Through !important",
        "display:none",
        "visibility:hidden",
        "opacity:0.0",
        "font-size:0px",
        "font:0/0 serif",
        "color:rgba(0, 0, 0, 0)",
        "max-height:0;overflow:hidden",
        "mso-hide:all",
    ],
)
def test_a_style_on_any_element_leaves_its_text_out(read, tag, style):
    for html in (
        f'<{tag} style="{style}"><i></i><span>end</span></{tag}>',
        f'<style>.c1 {{{style}}}</style><{tag} class="c0 c1">end</{tag}>',
    ):
        assert read("keep\nend\nreroll", f"<div>keep</div>{html}<div>reroll</div>") == "keep\nreroll"


@pytest.mark.parametrize(
    "sheet",
    [
        "#last {%s}",
        "h1, li.b {%s}",
        "<!-- @font-face {font-family:Aptos} /* Word */ LI.b {%s} -->",
        "body ol > .b {%s}",
        "li + li {%s}",
        "li:last-child {%s}",
        "[data-done='1'] {%s}",
        "li:not(.a) {%s}",
        "a::before, .b {%s}",
        "@media only screen {.b {%s}}",
        "li {%s} .a {text-decoration: none}",
        "#last {%s} .b {text-decoration: none}",
        ".b {%s !important} #last {text-decoration: none}",
        '@import "sheet.css"; .b {%s}',
    ],
)
def test_a_rule_reaches_what_it_would_in_a_browser(read, sheet):
    items = '<ol><li class="a">research<li class="b" id="last" data-done="1">end</ol>'
    style = f"<style>{sheet % STRUCK}</style>"
    assert read(html=style + items) == read(html=items + style) == "research"


@pytest.mark.parametrize(
    "html",
    [
        "<s>end</s><strike>end</strike><del>end</del>research",
        "<p hidden>end</p><template>end</template>research",
        "<p><s>keep</p><p>end</s></p><p>research</p>",
        f'<b style="{STRUCK}"><p>end</b>research</p>',
        f'<p style="{STRUCK}">end<p>research',
        f'<ul><li style="{STRUCK}"><p>end<li>research</ul>',
        "<table><tr><td><s>end<td>research</table>",
        f'<p style="{STRUCK}"><span style="text-decoration: none">end</span></p>research',
        '<img style="display:none">research',
        "<font><blockquote>keep</font> end</body></html>end</blockquote>research",
    ],
)
def test_it_ends_where_a_browser_would_end_it(read, html):
    assert read(html=html) == "research"


@pytest.mark.parametrize(
    "html",
    [
        f'<style>p {{{STRUCK}}}</style><p style="text-decoration: none">research</p>',
        f"<style>p:hover, p::after, .other p, $ {{{STRUCK}}} /* p {{{STRUCK}}} */</style><p>research</p>",
        "<style>@media print {p {display: none}}</style><p>research</p>",
        '<div style="font-size: 0"><p style="font-size: 14px">research</p></div>',
        '<style>p {visibility: visible}</style><div style="visibility: hidden">end<p>research</p></div>',
        '<p style="font-size: 0.9em; opacity: 0.5; height: 0; color: rgb(0, 0, 0)">research</p>',
        '<p style="mso-style-name: line-through; display: none; display: block">research</p>',
        '<link rel="stylesheet" href="sheet.css"><p>research</p>',
        f'<p style="color: {"(" * 5_000}">research</p>',
    ],
    ids=lambda html: html[:60],
)
def test_text_that_shows_is_kept(read, html):
    assert read(html=html) == "research"


def test_a_reply_that_is_all_struck_out_is_empty(read):
    assert read("end", f'<body style="{STRUCK}">end</body>') == ""
