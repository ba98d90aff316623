//! Tests the conversions between HTML and plain text.

use super::*;

#[test]
fn html_becomes_the_text_that_a_reader_sees() {
    for (html, text) in [
        (
            "<h1>Tides</h1>\n<p> High  <b>wat</b>er\n at noon </p><P>Low<BR>water",
            "Tides\nHigh water at noon\nLow\nwater",
        ),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</table>", "a b\nc"),
        ("caf&eacute;&nbsp;&lt;b&gt; &#8217; &copy 2024", "café <b> ’ © 2024"),
        ("a<script>if (b<c) d('</p>')</SCRIPT><style>p{}</style>b<!-- <p>c -->", "ab"),
        ("1 < 2 <3 and <ann@a.example>", "1 < 2 <3 and <ann@a.example>"),
        ("<a title='a > b' href=x>link</a>", "link"),
        ("a\u{1b}[0m\u{9b}&#27;\u{7f}b\u{2028}c", "a[0mb c"),
        ("<p></p> <script>never closed", ""),
    ] {
        assert_eq!(html_to_text(html), text);
    }
}

#[test]
fn plain_text_keeps_its_lines_and_brackets() {
    let html = text_to_html(" a <b> &amp;\r\nc\n\n\nd\n");
    assert_eq!(html, "<p>a &lt;b&gt; &amp;amp;<br>c</p><p>d</p>");
    assert_eq!(html_to_text(&html), "a <b> &amp;\nc\nd");
    assert_eq!(text_to_html(" \n"), "");
}

#[test]
fn a_mangled_body_is_mended() {
    for (html, text) in [
        ("&lt;p&gt;The &lt;b&gt;bees&lt;/b&gt; &amp;amp; co&lt;/p&gt;", "The bees & co"),
        ("<div class='a'>\n&lt;p&gt;One&lt;/p&gt;&lt;p&gt;Two&lt;/p&gt;</div>", "One\nTwo"),
        ("It&amp;#8217;s ripe", "It’s ripe"),
        ("<![CDATA[<p>Cider</p>]]>", "Cider"),
        ("<p>&#55356;&#57166; &#xD83C;&#xDF4E;</p>", "🍎 🍎"),
        ("00:00 One\r\n04:10 <a\nhref=x>Two</a>\n\nthree", "00:00 One\n04:10 Two\nthree"),
    ] {
        assert_eq!(html_to_text(html), text);
    }
}

#[test]
fn a_sound_body_is_not_mended() {
    let wrapped = "The ladder that we built from ash poles last winter has at\nlast given way.";
    assert_eq!(html_to_text(wrapped), wrapped.replace('\n', " "));
    for html in [
        "Use &lt;b&gt;this&lt;/b&gt; for bold",
        "&lt;table&gt; is for data",
        "&lt;note&gt;XML&lt;/note&gt;",
        "<p>&lt;p&gt;Shown&lt;/p&gt;</p>",
        "<p>One\nline</p>",
        "Salt &amp; rope",
    ] {
        assert_eq!(mended(html), html);
    }
}

#[test]
fn maths_keeps_its_meaning_and_code_its_dollars() {
    for (html, text) in [
        ("2<sup>10</sup> and H<SUB>2</SUB>O", "2¹⁰ and H₂O"),
        ("e<sup>x<sup>2</sup></sup>, v<sub>max</sub>, a<sub>B</sub>", "e^(x²), vₘₐₓ, a_(B)"),
        (
            "So <math><msqrt><mn>2</mn></msqrt></math><span class=katex-html><span>2</span></span>.",
            "So √2.",
        ),
        (r"<p>\(x^2\) <code>$a_1$</code> <img class=latex alt='\pi'>", "x² $a_1$ π"),
        ("<script type='math/tex'>a<b_1</script>", "a < b₁"),
    ] {
        assert_eq!(html_to_text(html), text);
    }
}

#[test]
fn the_titles_of_pictures_are_found() {
    let html = "<a title=x><img src=a title='A &amp; B'></a><img src=b><img title=\"C > D\">";
    assert_eq!(picture_titles(html), "A & B\nC > D");
}
