//! The strings by which scripts name orders.

pub(super) const NAMES: &[(u32, &str)] = &[
    (851971, "smart"),
    (851972, "stop"),
    (851983, "attack"),
    (851984, "attackground"),
    (851985, "attackonce"),
    (851986, "move"),
    (851988, "AImove"),
    (851990, "patrol"),
    (851993, "holdposition"),
];
