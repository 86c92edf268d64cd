//! Writing tables as commented assembly.

const BYTES_PER_LINE: usize = 16;
const INDENT: &str = "        ";

/// An assembly file that is being written.
pub(crate) struct Source {
    text: String,
}

impl Source {
    /// Starts a file whose heading says what it holds.
    pub(crate) fn new(heading: &str) -> Source {
        let mut source = Source {
            text: String::new(),
        };
        source.comment(heading);
        source.comment(
            "Written by `green64 tables`: edit crates/life-build/src/tables, not this file.",
        );
        source
    }

    /// Adds a comment of one or more lines.
    pub(crate) fn comment(&mut self, comment: &str) {
        for line in comment.lines() {
            self.line(format!("; {line}").trim_end());
        }
    }

    /// Adds a line as it stands.
    pub(crate) fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// Adds an indented pseudo-op, such as `.align 256`.
    pub(crate) fn directive(&mut self, directive: &str) {
        self.line(&format!("{INDENT}{directive}"));
    }

    /// Adds a commented, labelled table of bytes.
    pub(crate) fn table(
        &mut self,
        label: &str,
        comment: &str,
        bytes: impl IntoIterator<Item = u8>,
    ) {
        self.line("");
        self.comment(comment);
        self.line(label);
        self.bytes(bytes);
    }

    /// Adds lines of bytes.
    pub(crate) fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        let items: Vec<String> = bytes.into_iter().map(|b| format!("${b:02x}")).collect();
        for line in items.chunks(BYTES_PER_LINE) {
            self.directive(&format!(".byte {}", line.join(",")));
        }
    }

    pub(crate) fn into_text(self) -> String {
        self.text
    }
}
