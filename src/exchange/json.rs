//! Parses JSON for subscription lists. Unlike `serde_json::Value`, it keeps members that share a
//! key.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::entry::letters;

pub enum ListJson {
    /// The text of a string, number or boolean. `null` gives an empty text.
    Text(String),
    /// The members of an object or, with no keys, of an array. PHP writes either for the same data.
    Members(Vec<(Option<String>, ListJson)>),
}

impl ListJson {
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Members(_) => "",
        }
    }

    pub fn members(&self) -> &[(Option<String>, Self)] {
        match self {
            Self::Text(_) => &[],
            Self::Members(members) => members,
        }
    }

    /// Returns the member called `name`, whatever its case and separators.
    pub fn get(&self, name: &str) -> Option<&Self> {
        let name = letters(name);
        let is_named = |key: &String| letters(key) == name;
        self.members().iter().find(|(key, _)| key.as_ref().is_some_and(is_named)).map(|(_, v)| v)
    }
}

impl<'de> Deserialize<'de> for ListJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! as_text {
    ($($method:ident: $scalar:ty),*) => {$(
        fn $method<E>(self, value: $scalar) -> Result<ListJson, E> {
            Ok(ListJson::Text(value.to_string()))
        }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = ListJson;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<ListJson, E> {
        Ok(ListJson::Text(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<ListJson, A::Error> {
        let values = std::iter::from_fn(|| array.next_element().transpose());
        values.map(|value| Ok((None, value?))).collect::<Result<_, _>>().map(ListJson::Members)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<ListJson, A::Error> {
        let members = std::iter::from_fn(|| object.next_entry().transpose());
        let keyed = members.map(|member| member.map(|(key, value)| (Some(key), value)));
        keyed.collect::<Result<_, _>>().map(ListJson::Members)
    }
}
