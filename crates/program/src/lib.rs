//! Builds, verifies and measures the green64 Life program.
