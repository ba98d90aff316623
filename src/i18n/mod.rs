//! Turns typed values into sentences in the user's language, for both the window and the command
//! line.

pub mod accounts;
mod addresses;
mod catalogue;
mod errors;
pub mod failures;
pub mod format;
mod listening;
mod lists;
pub mod outcomes;
pub mod schedule;
pub mod sharing;
#[cfg(test)]
mod tests;
pub mod versions;

pub use catalogue::{lookup, names_of, set_language};
pub use errors::farm_reason;

/// Returns the message `id` from `i18n/`. Pass counts as numbers, so that plurals work.
macro_rules! t {
    ($id:literal) => {
        $crate::i18n::lookup($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $crate::i18n::lookup($id, Some(&args))
    }};
}
pub(crate) use t;

/// A value that can be put into words.
pub trait Describe {
    fn describe(&self) -> String;
}
