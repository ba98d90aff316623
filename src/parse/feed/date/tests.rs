//! Tests the spellings of dates that feeds use.

use super::*;

fn assert_all_read_as(expected: &str, spellings: &[&str]) {
    let expected: Time = expected.parse().unwrap();
    let wrong: Vec<_> =
        spellings.iter().filter(|text| parse_date(text) != Some(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn zones_and_offsets() {
    assert_all_read_as(
        "2024-03-01T10:00:00Z",
        &[
            "Fri, 01 Mar 2024 10:00:00 GMT",
            "Fri, 01 Mar 2024 10:00:00 UTC",
            "01 Mar 2024 10:00 Z",
            "Fri, 01 Mar 2024 11:00:00 CET",
            "Fri, 01 Mar 2024 05:00:00 EST",
            "1 Mar 2024 19:00 JST",
            "Fri, 01 Mar 2024 12:00:00 GMT+2",
            "Fri, 01 Mar 2024 15:30:00 +530",
            "1 Mar 2024 11:00 + 0100",
            "Fri, 01 Mar 2024 07:00:00 −03:00",
            "Fri, 01 Mar 2024 12:00:00 +0200 (CET)",
            "Fri, 01 Mar 2024 10:00:00 +9999",
            "Fri, 01 Mar 2024 10:00:00 XYZ",
            "2024-03-01T11:00+01",
            "2024-03-01T05:00:00-0500",
            "2024-03-01 11:00:00.123456 +0100 CET",
            "2024-03-01T11:00:00+01:00Z",
            "2024-03-01T11:00:00+01:00:00",
            "Fri Mar 01 05:00:00 -0500 2024",
            "Fri Mar 1 02:00:00 PST 2024",
            "Fri Mar 01 2024 11:00:00 GMT+0100 (Central European Standard Time)",
        ],
    );
}

#[test]
fn orders_and_separators() {
    assert_all_read_as(
        "2024-03-21T22:05:00Z",
        &[
            "\n Mon, 21 March 24 22:05\t",
            "Thursday, 21-Mar-24 22:05:00 GMT",
            "March 21st, 2024 at 10:05 p.m.",
            "Thu, Mar 21 2024 10:05:00PM",
            "Thu, 03/21/2024 - 22:05",
            "21/03/2024 22:05",
            "21.3.2024 22.05",
            "21. 3. 2024 22:05",
            "2024/3/21 22:05:00",
            "2024-03-21T22:05",
            "20240321T220500Z",
            "20240321220500",
            "22:05 21-03-2024",
            "2024年3月21日 22時05分",
            "1711058700",
            "1711058700000",
            "Thu,21 Mar 2024 22:5:0",
        ],
    );
    assert_all_read_as(
        "2024-03-01T00:00:00Z",
        &[
            "2024-03-01",
            "1 March 2024",
            "3/1/2024 12:00:00 AM",
            "01.03.2024",
            "2024-02-29T24:00:00Z",
        ],
    );
    assert_all_read_as("1999-03-01T00:00:00Z", &["1 Mar 99"]);
}

#[test]
fn month_names_in_other_languages() {
    assert_all_read_as(
        "2024-02-13T10:00:00Z",
        &[
            "mar., 13 févr. 2024 11:00:00 +0100",
            "mardi 13 FÉVRIER 2024 à 10h00",
            "13 fevrier 2024 10h",
            "utorok 13. februára 2024 11:00 SEČ",
            "13. února 2024 10:00",
            "Di, 13 Feb 2024 11:00:00 MEZ",
            "mar, 13 de febrero de 2024 10:00",
            "13 lutego 2024 10:00",
            "Вт, 13 фев 2024 13:00:00 MSK",
            "mar 13/02/2024 10:00",
            "13 Şubat 2024 10:00",
        ],
    );
    for names in [
        "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
        "januára februára marca apríla mája júna júla augusta septembra októbra novembra decembra",
        "leden únor březen duben květen červen červenec srpen září říjen listopad prosinec",
        "Jän Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez",
        "ene feb mar abr may jun jul ago sep oct nov dic",
        "gen feb mar apr mag giu lug ago set ott nov dic",
        "sty lut mar kwi maj cze lip sie wrz paź lis gru",
        "янв фев мар апр май июн июл авг сен окт ноя дек",
    ] {
        for (name, month) in names.split(' ').zip(1..) {
            assert_eq!(
                parse_date(&format!("5 {name} 2024")).map(|d| d.month()),
                Some(month),
                "{name}"
            );
        }
    }
}

#[test]
fn placeholders_and_doubtful_dates_are_no_dates() {
    for text in [
        "",
        "Tue,",
        "yesterday",
        "2024",
        "March 2024",
        "31 Feb 2024",
        "03/04/2024",
        "1 Mar 2024 25:00",
        "0001-01-01T00:00:00Z",
        "Thu, 01 Jan 1970 00:00:00 +0000",
        "Wed, 30 Nov -0001 00:00:00 +0000",
        "0000-00-00 00:00:00",
        "99999999999999999999 Mar 2024",
    ] {
        assert_eq!(parse_date(text), None, "{text}");
    }
}

#[test]
fn any_time_is_read_back_from_any_spelling() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..1000 {
        let time = DateTime::from_timestamp(random.i64(1_000_000..2_500_000_000), 0).unwrap();
        let zone = FixedOffset::east_opt(900 * random.i32(-48..56)).unwrap();
        for format in [
            "%A, %e %B %y %T %:z",
            "%b %-d, %Y %r GMT%z",
            "%a %b %e %T %z %Y",
            "%F %T%z",
            "%d.%m.%Y %T %z",
            "%-m/%-d/%Y %r %z",
            "%Y%m%dT%H%M%S%z",
        ] {
            let text = time.with_timezone(&zone).format(format).to_string();
            assert_eq!(parse_date(&text), Some(time), "{text}");
        }
    }
}
