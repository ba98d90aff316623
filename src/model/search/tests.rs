use super::*;

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2025, 3, 10).unwrap();

fn shown(search: &Search) -> String {
    let joined = |parts: &[Search], by| {
        format!("({})", parts.iter().map(shown).collect::<Vec<_>>().join(by))
    };
    match search {
        Search::Phrase(Phrase { words, part, is_prefix }) => {
            let part = part.map_or_else(String::new, |part| format!("{part:?}:"));
            format!("{part}{words}{}", if *is_prefix { "*" } else { "" })
        }
        Search::Filter(filter) => format!("{filter:?}"),
        Search::Not(inner) => format!("-{}", shown(inner)),
        Search::All(parts) => joined(parts, " & "),
        Search::Any(parts) => joined(parts, " | "),
    }
}

#[test]
fn a_finished_query_is_read_as_people_write_it() {
    for (text, meaning) in [
        ("Marée  haute", "(maree & haute)"),
        ("a b OR c -d", "(a & (b | c) & -d)"),
        ("(a b) OR NOT c", "((a & b) | -c)"),
        ("a or b AND \"OR\"", "(a & or & b & or)"),
        ("« high  tide » „a b“ e-mail - x", "(high tide & a b & e mail & x)"),
        ("-\"high tide\" --force", "(-high tide & force)"),
        ("Feed: \"The Port\" -tag:c++", "(Feed(\"The Port\") & -Tag(\"c++\"))"),
        ("author:Éva IS:Unread", "(Author:eva & Is(Unread))"),
        ("https://a.example/b note:x", "(https a example b & note x)"),
        ("after:2024 before:2024/3", "(After(2024-01-01) & Before(2024-03-01))"),
        ("after:2.3.2024 before:yesterday", "(After(2024-03-02) & Before(2025-03-09))"),
        ("after:2w before:1m", "(After(2025-02-24) & Before(2025-02-10))"),
        ("OR ) a OR", "a"),
        ("*^", "()"),
    ] {
        assert_eq!(shown(&Search::parse(text, TODAY).unwrap()), meaning, "{text}");
    }
}

#[test]
fn a_finished_query_names_its_fault() {
    for (text, fault) in [
        ("tide feed:", QueryFault::NoValue("feed")),
        ("is:un", QueryFault::UnknownState("un".into())),
        ("before:03/04/2024", QueryFault::BadDate("03/04/2024".into())),
        ("after:2024-02-30", QueryFault::BadDate("2024-02-30".into())),
        (&"(".repeat(100_000), QueryFault::TooLong),
    ] {
        assert_eq!(Search::parse(text, TODAY), Err(fault));
    }
}

#[test]
fn a_half_typed_query_means_what_it_can() {
    for (text, meaning) in [
        ("Marée hau", "(maree & hau*)"),
        ("hau ", "hau"),
        ("ha", "ha"),
        ("\"high tid", "high tid*"),
        ("\"high tide\"", "high tide"),
        ("tide -", "tide"),
        ("tide (ebb OR", "(tide & ebb)"),
        ("tide -feed:", "tide"),
        ("tide after:2024-0", "tide"),
        ("is:st", "Is(Starred)"),
    ] {
        assert_eq!(shown(&Search::as_typed(text, TODAY)), meaning, "{text}");
    }
}

#[test]
fn in_a_plain_search_operators_are_only_words() {
    assert_eq!(shown(&Search::plain("tide OR \"a:b\" -(x)")), "(tide & or & a & b & x)");
}

#[test]
fn curly_quotes_inside_straight_ones_do_not_end_the_phrase() {
    let read = |text| Search::as_typed(text, chrono::NaiveDate::MIN);
    assert_eq!(read("\"the “old” pier\" is:read"), read("\"the old pier\" is:read"));
}

#[test]
fn a_query_follows_a_folder_that_is_renamed() {
    use crate::model::Folder;
    let moved = |text| Search::move_folder(text, &Folder::new(["F"]), &Folder::new(["Local News"]));
    assert_eq!(moved("tide -folder:f/Sea").as_deref(), Some("tide -folder:\"Local News/Sea\""));
    assert_eq!(moved("folder:Ferries f"), None);
}
