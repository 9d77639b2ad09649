//! A JASS compiler and register VM. Internal to Muster.
