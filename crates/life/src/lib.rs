//! Life-like rules, fields, pattern files and a reference model.
