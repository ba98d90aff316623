//! The sentences, in English.
