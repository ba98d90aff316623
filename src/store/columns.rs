//! Converts between the model's types and SQLite's column values.

use rusqlite::{
    Row, ToSql,
    types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};
use url::Url;

use crate::model::{AccountId, ArticleId, FarmId, FeedId, HighlightId, RuleId, SearchId, Time};

macro_rules! id_columns {
    ($($id:ident),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
                self.0.to_sql(parameter)
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    )*};
}

id_columns!(AccountId, FeedId, ArticleId, FarmId, HighlightId, RuleId, SearchId);

/// A value that is stored as JSON text.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        serde_json::to_string(&self.0)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?
            .to_sql(parameter)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

struct UrlColumn(Url);

impl FromSql for UrlColumn {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Url::parse(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// Reads typed values from a row, by the column's index.
pub trait RowExt {
    fn json<T: DeserializeOwned>(&self, index: usize) -> rusqlite::Result<T>;
    fn url(&self, index: usize) -> rusqlite::Result<Url>;
    fn maybe_url(&self, index: usize) -> rusqlite::Result<Option<Url>>;
    fn time(&self, index: usize) -> rusqlite::Result<Time>;
}

impl RowExt for Row<'_> {
    fn json<T: DeserializeOwned>(&self, index: usize) -> rusqlite::Result<T> {
        Ok(self.get::<_, Json<T>>(index)?.0)
    }

    fn url(&self, index: usize) -> rusqlite::Result<Url> {
        Ok(self.get::<_, UrlColumn>(index)?.0)
    }

    fn maybe_url(&self, index: usize) -> rusqlite::Result<Option<Url>> {
        Ok(self.get::<_, Option<UrlColumn>>(index)?.map(|address| address.0))
    }

    fn time(&self, index: usize) -> rusqlite::Result<Time> {
        Ok(Time::from_timestamp(self.get(index)?, 0).unwrap_or_default())
    }
}
