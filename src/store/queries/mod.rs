//! Answers a `Query` with a list of articles, and tells the search index what it lacks.

mod conditions;
mod groups;
mod index_queue;
mod lists;
