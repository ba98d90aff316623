//! The rules, tried on simulated feeds.
