//! The module that JavaScript calls.
