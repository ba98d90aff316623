//! Tests documents that break the rules of their format.

use super::*;

const TWO: &str = "<item><title>A</title></item><item><title>B</title></item>";

#[test]
fn every_root_gives_its_items() {
    let entries = TWO.replace("item", "entry");
    let channel = format!("<channel><title>T</title>{TWO}</channel>");
    for document in [
        format!("<rss>{channel}</rss>"),
        format!("<rss version='0.93' xmlns='http://backend.userland.com/rss2'>{channel}</rss>"),
        format!("<RSS>{}</RSS>", channel.replace("item", "Item").replace("<title", "<TITLE")),
        format!("<rss><channel><title>T</title></channel>{TWO}</rss>"),
        format!("<rss><channel><title>T</title><items>{TWO}</items></channel></rss>"),
        format!(
            "<rdf:RDF xmlns='http://my.netscape.com/rdf/simple/0.9/'><channel><title>T</title></channel>{TWO}</rdf:RDF>"
        ),
        format!("<feed xmlns='https://www.w3.org/2005/Atom'><title>T</title>{entries}</feed>"),
        format!("<feed><title>T</title>{entries}</feed>")
            .replace('<', "<a:")
            .replace("<a:/", "</a:")
            .replacen('>', " xmlns:a='http://www.w3.org/2005/Atom'>", 1),
        format!(
            "\u{feff}\u{feff}debug {{x}}<!-- <rss> --><rss>{channel}</rss>\0<script>a<b</script><item>"
        ),
        format!("<html><body>Notice</body></html><?xml version='1.0'?><rss>{channel}</rss>"),
        format!("<!DOCTYPE rss [<!ENTITY a 'b'>]><?xml-stylesheet href='a'?><rss>{channel}"),
        format!("<rss>{channel}</rss>").replace('<', "<r:").replace("<r:/", "</r:"),
        format!(
            "<rss xmlns:r='urn:r'>{}</rss>",
            channel.replace('<', "<r:").replace("<r:/", "</r:")
        ),
        format!("<rss>{}</rss>", channel.replace("item", "fullitem")),
        channel.clone(),
    ] {
        let feed = read(&document).expect(&document);
        assert_eq!(
            (feed.title.as_deref(), titles(&feed)),
            (Some("T"), vec!["A", "B"]),
            "{document}"
        );
    }
}

#[test]
fn what_is_not_a_feed_says_what_it_is() {
    for (document, fault) in [
        (" \n", FeedFault::Empty),
        ("<!DOCTYPE html><title>A</title><svg><rdf:RDF></rdf:RDF></svg>", FeedFault::WebPage),
        ("<html><script>a = '<?xml ?><rss><channel>'</script><feed></feed>", FeedFault::WebPage),
        ("<h1>Not found</h1>", FeedFault::WebPage),
        ("<opml><head><title>A</title></head><body/></opml>", FeedFault::UnknownFormat),
        ("<rdf:RDF><foaf:Person/></rdf:RDF>", FeedFault::UnknownFormat),
        ("Too many requests", FeedFault::UnknownFormat),
        ("<rss version='2.0'/>", FeedFault::Malformed),
        ("<rss><channel><title>T</title><item><title>A", FeedFault::Malformed),
    ] {
        assert_eq!(read(document), Err(fault), "{document}");
    }
}

#[test]
fn a_feed_may_have_no_items() {
    assert_eq!(rss("<item/><item> </item>").entries, []);
    assert_eq!(atom("").entries, []);
}

#[test]
fn a_broken_description_costs_neither_its_item_nor_the_next() {
    for (description, expected) in [
        ("<p>One<br>two<p>three</description>", "One\ntwo\nthree"),
        ("One</b></p> < two <3 & x<y</description>", "One\n< two <3 & x<y"),
        ("<a href=\"x>One</a> <img src=a.png></description>", "One"),
        ("<p>Use &lt;b&gt;</p></description>", "Use <b>"),
        ("&lt;p&gt;One&lt;/p&gt;<br/>two</description>", "One\ntwo"),
        ("The <item> and <title> tags</description>", "The and\ntags"),
        ("<![CDATA[<p>One</description>", "One"),
        ("<![CDATA[a]]]]><![CDATA[>b]]></description>", "a]]>b"),
        ("<![CDATA[a</description></item>]]></description>", "a"),
        ("One <!-- two</description>", "One <!-- two"),
        ("<p>One", "One"),
    ] {
        let feed = rss(&format!(
            "<item><description>{description}<title>A</title></item>\
             <item><title><![CDATA[B]]></title><description>Fine</description></item>"
        ));
        assert_eq!(titles(&feed), ["A", "B"], "{description}");
        assert_eq!(feed.entries.iter().map(text).collect::<Vec<_>>(), [expected, "Fine"]);
    }
}

#[test]
fn missing_end_tags_lose_nothing() {
    for items in [
        "<item><title>A</title><item><title>B</title>",
        "<item><title>A</item><item><title>B<title></item>",
        "<br><b>Warning</b><item><category>C<title>A</title></item><item><enclosure url='a'><title>B</title></item>",
    ] {
        assert_eq!(titles(&rss(items)), ["A", "B"], "{items}");
    }
}

#[test]
fn a_feed_cut_anywhere_gives_exactly_its_finished_items() {
    let one = "<item><title>é</title><description><![CDATA[<p>a</p>]]></description></item>";
    let document = format!("<rss><channel><title>T</title>{}</channel></rss>", one.repeat(3));
    let whole = read(&document).unwrap().entries;
    for (cut, _) in document.char_indices() {
        let finished = document[..cut].matches("</item>").count();
        let entries = read(&document[..cut]).ok().map(|feed| feed.entries);
        assert_eq!(entries, (finished > 0).then(|| whole[..finished].to_vec()), "{cut}");
    }
}

#[test]
fn entities_that_a_feed_defines_are_not_expanded() {
    let document = "<!DOCTYPE rss [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'><!ENTITY c SYSTEM 'c.txt'>]>\
        <rss><channel><item><title>&b; &c;</title></item></channel></rss>";
    assert_eq!(titles(&read(document).unwrap()), ["&b; &c;"]);
}

#[test]
fn nesting_is_capped() {
    let nested = |tag: &str, depth| {
        let (open, close) = (format!("<{tag}>").repeat(depth), format!("</{tag}>").repeat(depth));
        read(&format!("<rss><channel><item><title>A</title>{open}{close}</item></channel></rss>"))
    };
    assert_eq!(titles(&nested("media:group", 256).unwrap()), ["A"]);
    assert_eq!(nested("media:group", 257), Err(FeedFault::TooDeep));
    assert_eq!(titles(&nested("itunes:category", 50_000).unwrap()), ["A"]);
}

#[test]
fn a_long_base_cannot_multiply_a_small_document() {
    let items = "<item><link>a</link></item>".repeat(5000);
    let base = "b".repeat(8000);
    let document = format!("<rss xml:base='/{base}/'><channel>{items}</channel></rss>");
    assert_eq!(read(&document).err(), Some(FeedFault::Malformed));
}

#[test]
fn the_enclosures_of_an_item_are_capped() {
    let files = (0..101).map(|n| format!("<enclosure url='{n}'/>")).collect::<Vec<_>>();
    assert_eq!(item(&files.concat()).body.enclosures.len(), 100);
}

#[test]
fn damage_to_one_item_leaves_the_earlier_ones_and_clean_titles() {
    let parts: Vec<_> = "<title>|</title>|<description>|</description>|<item>|</item>|<![CDATA[|]]>|<!--|<|>|&|&#27;|\n|é|\"|<a b=\"|<link>|<author>|\u{9b}"
        .split('|')
        .collect();
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..2000 {
        let damage: String = (0..12).map(|_| parts[random.usize(..parts.len())]).collect();
        let feed = rss(&format!("{TWO}<item>{damage}</item>"));
        assert_eq!(titles(&feed)[..2], ["A", "B"], "{damage}");
        assert!(!titles(&feed).concat().contains(char::is_control), "{damage}");
    }
}
