//! Posing, emitters and the stand-in art. Every model is built here.

mod emit;
mod pose;
mod rigs;
mod stand_in_choices;
mod stand_in_models;
mod words;
