//! Tests of the core alone, on flat RAM.
