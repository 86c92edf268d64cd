//! The lookup tables of the green64 Life program, as assembly.
