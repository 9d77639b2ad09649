//! Groups, forces and hashtables.

super::files![];
