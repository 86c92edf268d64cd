//! Writes a field as RLE.

use crate::{Edges, Field, Grid, Rule, Size};

const MAX_LINE: usize = 70;

impl Field {
    /// The whole field as an RLE file. With `edges` its rule has a `:T` or `:P` suffix, so that it
    /// reads back with every cell in place.
    pub fn to_rle(&self, rule: Rule, edges: impl Into<Option<Edges>>) -> String {
        let size @ Size { width, height } = self.size();
        let grid = edges.into().map(|edges| Grid { size, edges }.to_string());
        let grid = grid.unwrap_or_default();
        let mut text = format!("x = {width}, y = {height}, rule = {rule}{grid}\n");
        let mut line_start = text.len();
        let mut push = |count: usize, symbol: char| {
            let run = match count {
                0 => return,
                1 => symbol.to_string(),
                _ => format!("{count}{symbol}"),
            };
            if text.len() - line_start + run.len() > MAX_LINE {
                text.push('\n');
                line_start = text.len();
            }
            text.push_str(&run);
        };

        let mut written_y = 0;
        for (y, row) in self.rows().enumerate() {
            if let Some(last) = row.iter().rposition(|&alive| alive) {
                push(y - written_y, '$');
                written_y = y;
                for run in row[..=last].chunk_by(|left, right| left == right) {
                    push(run.len(), if run[0] { 'o' } else { 'b' });
                }
            }
        }
        push(1, '!');
        text + "\n"
    }
}
