//! The model's tests, by subject.

mod files;
mod library;
mod model;
mod real_files;
mod rules;
