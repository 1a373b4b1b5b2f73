//! The page, driven as the browser would drive it.
