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
