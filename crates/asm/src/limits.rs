//! The bounds that keep any input from exhausting time, memory or the stack.

/// Bytes in all the files of one program, and in the lines that text arguments build.
pub const SOURCE_BYTES: usize = 16 << 20;
/// Characters in a name.
pub const NAME_LENGTH: usize = 255;
/// Brackets inside one another.
pub const BRACKET_DEPTH: usize = 100;
/// Files open inside one another.
pub const INCLUDE_DEPTH: usize = 100;
/// Macro calls inside one another.
pub const MACRO_DEPTH: usize = 5_000;
/// Statements in the source, and lines assembled in one pass with macros and loops expanded.
pub const LINES: usize = 4_000_000;
/// Names defined, counting those of each block and macro call separately.
pub const SYMBOLS: usize = 1_000_000;
/// Bytes in all those names, each with the names of the blocks and calls around it.
pub const NAME_BYTES: usize = 16 << 20;
/// Blocks and calls in the path of a name. Outer ones beyond that are left out.
pub const PATH_DEPTH: usize = 8;
/// Bytes emitted in one pass, counting those that are overwritten.
pub const EMITTED_BYTES: usize = 1 << 20;
/// Bytes that `.print` writes, counting 8 for a value and for the end of a line.
pub const PRINTED_BYTES: usize = 1 << 20;
/// Instructions that are followed to count one `.cycles` region, counting every trip of a loop.
pub const COUNTED_INSTRUCTIONS: usize = 1_000_000;
/// Passes over the source.
pub const PASSES: u16 = 2_000;
/// Lines, operands, scopes searched and bytes handled, summed over all passes.
pub const STEPS: usize = 100_000_000;
/// Errors reported by one run, and likewise warnings.
pub const DIAGNOSTICS: usize = 50;
