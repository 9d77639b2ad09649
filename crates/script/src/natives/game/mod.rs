//! Players, the lobby, the clock and the terrain.

super::files![];
