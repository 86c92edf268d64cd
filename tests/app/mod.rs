//! The full Life program as a user meets it: the real PRG, driven through the emulated keyboard,
//! joystick and drive, and judged by what is on its screen.

mod collection;
mod disk;
mod drives;
mod editor;
mod figures;
mod frames;
mod keys;
mod layers;
mod list;
mod look;
mod model;
mod patterns;
mod plane;
mod rle;
mod room;
mod rules;
mod running;
mod scenes;
mod select;
mod status;
mod stick;
mod study;
mod undo;
mod user;
mod vice;
mod zoom;
