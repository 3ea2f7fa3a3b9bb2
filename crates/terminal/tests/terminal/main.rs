//! The real binary.

mod commands;
