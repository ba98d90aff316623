//! The whole window, driven without a display.
