//! Load a Warcraft III map and simulate it, deterministically.
