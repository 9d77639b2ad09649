//! Numbers, strings, constants and shapes.

mod constants;
mod maths;
mod shapes;
mod strings;

super::files![constants, maths, shapes, strings];
