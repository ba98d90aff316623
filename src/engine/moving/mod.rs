//! Moving in from another reader: its database, or the files that it exports.

mod belongings;
mod nearby;

mod unpacking;

pub use belongings::Belongings;
pub use nearby::readers_nearby;
pub use unpacking::Unpacked;
