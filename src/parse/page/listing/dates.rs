//! Reads the dates that pages write beside their articles. A date that could mean two days, and
//! whose list does not say which, is left out.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta};
use url::Url;

use crate::model::Time;

/// The names of each month in English, German, French, Spanish, Italian, Portuguese, Dutch, the
/// Scandinavian languages, Czech, Slovak, Polish, Hungarian, Turkish, Russian and Ukrainian. The
/// start of a name stands for it if no other month has a name that starts so.
const MONTHS: [&str; 12] = [
    "january januar jänner janvier enero gennaio janeiro januari leden ledna januára stycznia styczeń ocak января январь січня",
    "february februar février febrero febbraio fevereiro februari únor února februára lutego luty şubat февраля февраль лютого",
    "march märz mrz mars marzo março maart mrt marts březen března marec marca március mart марта березня",
    "april avril abril aprile duben dubna apríla kwietnia kwiecień április nisan апреля апрель квітня",
    "may mai mayo maggio maio mei maj květen května mája maja május mayıs мая май травня",
    "june juni juin junio giugno junho červen června júna czerwca czerwiec június haziran июня июнь червня",
    "july juli juillet julio luglio julho červenec července júla lipca lipiec július temmuz июля июль липня",
    "august août agosto augustus augusti srpen srpna augusta sierpnia sierpień augusztus ağustos августа серпня",
    "september septembre septiembre settembre setembro září septembra września wrzesień szeptember eylül сентября сентябрь вересня",
    "october oktober octobre octubre ottobre outubro říjen října októbra október października październik ekim октября октябрь жовтня",
    "november novembre noviembre novembro listopad listopadu novembra listopada kasım ноября ноябрь листопада",
    "december dezember décembre diciembre dicembre dezembro desember prosinec prosince decembra grudnia grudzień aralık декабря декабрь грудня",
];
/// These words stand between the parts of a date, and mean nothing.
const FILLERS: [&str; 10] = ["st", "nd", "rd", "th", "er", "º", "of", "de", "del", "t"];
/// One of these words makes an amount of time a time ago.
const AGO: [&str; 8] = ["ago", "vor", "hace", "před", "pred", "fa", "geleden", "temu"];
/// The starts of the words for a minute, an hour and a day, with their minutes. Weeks and months
/// are too rough to give a day.
const UNITS: [(&str, i64); 3] = [
    ("min", 1),
    ("hour hr stunde std heure hora hodin ore uur godzin", 60),
    ("day tag jour día dny dnem dňami dňom giorn dag dni", 24 * 60),
];
/// The words for today and for yesterday.
const DAYS_BACK: [&str; 2] = [
    "today heute aujourd hoy dnes oggi vandaag dzisiaj",
    "yesterday gestern hier ayer včera ieri gisteren wczoraj",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PageDate {
    Day(NaiveDate),
    Moment(Time),
}

impl PageDate {
    pub fn time(self) -> Time {
        match self {
            Self::Day(day) => day.and_time(NaiveTime::MIN).and_utc(),
            Self::Moment(time) => time,
        }
    }

    /// Returns the day, if the page names no time.
    pub fn day(self) -> Option<NaiveDate> {
        match self {
            Self::Day(day) => Some(day),
            Self::Moment(_) => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WrittenDate {
    Certain(PageDate),
    /// A date such as 3/4/2026, with the day that it is in either order.
    Numbers {
        day_first: Option<NaiveDate>,
        month_first: Option<NaiveDate>,
    },
}

/// Resolves a list's dates. One date such as 25/4/2026 shows the order of all of them.
pub fn settle(written: &[Option<WrittenDate>]) -> Vec<Option<PageDate>> {
    let dates = || written.iter().flatten();
    let may_be_day_first =
        !dates().any(|date| matches!(date, WrittenDate::Numbers { day_first: None, .. }));
    let may_be_month_first =
        !dates().any(|date| matches!(date, WrittenDate::Numbers { month_first: None, .. }));
    let resolve = |date: WrittenDate| match date {
        WrittenDate::Certain(date) => Some(date),
        WrittenDate::Numbers { day_first, month_first } => {
            match (may_be_day_first, may_be_month_first) {
                (true, false) => day_first.map(PageDate::Day),
                (false, true) => month_first.map(PageDate::Day),
                _ => day_first.filter(|_| day_first == month_first).map(PageDate::Day),
            }
        }
    };
    written.iter().map(|date| date.and_then(resolve)).collect()
}

/// A run of digits or of letters, with the sign that follows it.
struct Token {
    text: String,
    sign: Option<char>,
}

impl Token {
    fn small_number(&self) -> Option<u32> {
        self.text.parse().ok().filter(|_| self.text.len() <= 2)
    }

    fn year(&self) -> Option<i32> {
        self.text.parse().ok().filter(|year| (1970..2100).contains(year))
    }

    fn is_among(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }

    fn month(&self) -> Option<u32> {
        if self.text.chars().count() < 3 || self.text.starts_with(char::is_numeric) {
            return None;
        }
        let months = || (1..).zip(MONTHS);
        let exact = months().find(|(_, names)| self.is_among(names));
        let mut begun =
            months().filter(|(_, names)| names.split(' ').any(|name| name.starts_with(&self.text)));
        let only = begun.next().filter(|_| begun.next().is_none());
        exact.or(only).map(|(number, _)| number)
    }
}

fn tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut previous = ' ';
    for letter in text.chars().take(120).flat_map(char::to_lowercase) {
        let continues =
            previous.is_alphanumeric() && previous.is_ascii_digit() == letter.is_ascii_digit();
        match tokens.last_mut() {
            Some(last) if letter.is_alphanumeric() && continues => last.text.push(letter),
            _ if letter.is_alphanumeric() => tokens.push(Token { text: letter.into(), sign: None }),
            Some(last) if letter != ' ' => drop(last.sign.get_or_insert(letter)),
            _ => {}
        }
        previous = letter;
    }
    tokens.retain(|token| !FILLERS.contains(&token.text.as_str()));
    tokens.retain(|token| !token.is_among("年 月 년 월"));
    tokens
}

/// Finds a date in a short text. `year` is that of the page's section, for a date without one.
pub fn read(text: &str, year: Option<i32>, now: Time) -> Option<WrittenDate> {
    let formats = ["%+", "%Y-%m-%dT%H:%M%#z", "%Y-%m-%d %H:%M:%S %#z"];
    let moment = formats.iter().find_map(|it| DateTime::parse_from_str(text.trim(), it).ok());
    if let Some(moment) = moment {
        let is_midnight = moment.time() == NaiveTime::MIN;
        let date = if is_midnight {
            PageDate::Day(moment.date_naive())
        } else {
            PageDate::Moment(moment.to_utc())
        };
        return Some(WrittenDate::Certain(date));
    }
    let tokens = tokens(text);
    let without_year = || {
        let year = year.filter(|_| tokens.len() <= 3)?;
        let (month, day) = tokens.windows(2).find_map(|pair| month_and_day(&pair[0], &pair[1]))?;
        NaiveDate::from_ymd_opt(year, month, day).map(PageDate::Day)
    };
    (tokens.windows(3).find_map(full_date))
        .or_else(|| without_year().or_else(|| relative(&tokens, now)).map(WrittenDate::Certain))
}

/// Says whether the text has a date, even one that cannot be resolved.
pub fn is_date(text: &str) -> bool {
    let any_leap_year = Some(2000);
    read(text, any_leap_year, Time::UNIX_EPOCH).is_some()
}

/// Returns the year of a text that is only a year or a month, as in an archive's index. A month may
/// have a count after it.
pub fn year_of_period(text: &str) -> Option<i32> {
    match &tokens(text)[..] {
        [year] => year.year(),
        [month, year] => month.month().and(year.year()),
        [month, year, count] => count.small_number().and(month.month()).and(year.year()),
        _ => None,
    }
}

fn month_and_day(first: &Token, second: &Token) -> Option<(u32, u32)> {
    match (first.small_number(), second.small_number()) {
        (Some(day), None) => Some((second.month()?, day)),
        (None, Some(day)) => Some((first.month()?, day)),
        _ => None,
    }
}

fn full_date(tokens: &[Token]) -> Option<WrittenDate> {
    let [first, second, third] = tokens else { return None };
    let certain = |year, month, day| {
        NaiveDate::from_ymd_opt(year, month, day).map(|it| WrittenDate::Certain(PageDate::Day(it)))
    };
    if let Some(year) = first.year() {
        // A colon follows the hour, as in "March 2026, 10:15".
        let month = second.small_number().filter(|_| second.sign != Some(':'));
        return certain(year, month.or_else(|| second.month())?, third.small_number()?);
    }
    let year = third.year()?;
    if let Some((month, day)) = month_and_day(first, second) {
        return certain(year, month, day);
    }
    let one = first.small_number()?;
    let other = second.small_number()?;
    match first.sign.filter(|_| first.sign == second.sign)? {
        '.' if other <= 12 => certain(year, other, one),
        '.' | '/' | '-' => {
            let day_first = NaiveDate::from_ymd_opt(year, other, one);
            let month_first = NaiveDate::from_ymd_opt(year, one, other);
            day_first.or(month_first).map(|_| WrittenDate::Numbers { day_first, month_first })
        }
        _ => None,
    }
}

fn relative(tokens: &[Token], now: Time) -> Option<PageDate> {
    let days_ago = |days| PageDate::Day((now - TimeDelta::days(days)).date_naive());
    let (first, rest) = tokens.split_first()?;
    // Only a time of day may follow "today", or else it is a word of a sentence.
    if rest.iter().all(|token| token.small_number().is_some() || token.text.len() <= 3)
        && let Some((days, _)) = (0..).zip(DAYS_BACK).find(|(_, words)| first.is_among(words))
        && rest.len() <= 4
    {
        return Some(days_ago(days));
    }
    let says_ago = tokens.iter().any(|token| AGO.contains(&token.text.as_str()))
        || tokens.windows(2).any(|pair| pair[0].text == "il" && pair[1].text == "y");
    // The reading time is often in the same line, so the amount must be beside the word for "ago".
    let is_marker = |at: usize| {
        tokens.get(at).is_some_and(|it| AGO.contains(&it.text.as_str()) || it.text == "a")
    };
    let minutes = tokens.windows(2).enumerate().find_map(|(at, pair)| {
        let is_unit = |starts: &str| starts.split(' ').any(|start| pair[1].text.starts_with(start));
        let (_, minutes) = UNITS.iter().find(|(starts, _)| is_unit(starts))?;
        let is_ago = says_ago && (is_marker(at + 2) || at.checked_sub(1).is_some_and(is_marker));
        is_ago.then_some((i64::from(pair[0].small_number()?), *minutes))
    });
    minutes.map(|(count, minutes)| match minutes {
        ..=60 => PageDate::Moment(now - TimeDelta::minutes(count * minutes)),
        _ => days_ago(count),
    })
}

/// Returns the day in a path such as `/2026/02/13/pier`.
pub fn in_address(url: &Url) -> Option<PageDate> {
    tokens(url.path()).windows(3).find_map(|parts| {
        let is_padded = parts[1..].iter().all(|part| part.text.len() == 2);
        // In `/2026/02/10-tips`, the third number begins the title.
        let is_whole = parts[0].sign == Some('-') || parts[2].sign != Some('-');
        let year = parts[0].year().filter(|_| is_padded && is_whole)?;
        NaiveDate::from_ymd_opt(year, parts[1].small_number()?, parts[2].small_number()?)
            .map(PageDate::Day)
    })
}
