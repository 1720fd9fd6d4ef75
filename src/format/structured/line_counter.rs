//! The line numbers of places in a text, for a parser that gives offsets.

pub struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: first_line }
    }

    /// Each offset must be past the last, which keeps the counting linear.
    pub fn at(&mut self, offset: usize) -> usize {
        if let Some(passed) = self.text.get(self.offset..offset) {
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            self.offset = offset;
        }
        self.line
    }
}
