//! Files as people bring them. Every fixture is built here.

mod archives;
mod data;
mod fixtures;
mod info;
mod maps;
mod mdx;
mod models;
mod mutation;
mod objects;
mod placed;
mod tables;
mod terrain;
mod text;
mod textures;
mod tga;
