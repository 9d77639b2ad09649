//! Numbers, strings, constants and shapes.

super::files![];
