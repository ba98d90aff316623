//! The schedule's answers.
