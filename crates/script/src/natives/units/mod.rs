//! Units, heroes and their orders.

mod life;

super::files![life];
