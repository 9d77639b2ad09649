//! Destructables and items.

super::files![];
