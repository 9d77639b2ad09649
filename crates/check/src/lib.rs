//! Map tests and their reports. Internal to Muster.
