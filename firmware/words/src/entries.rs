//! A Fluent file as it is written, message by message. A translated message has the English that it was
//! made from in the comment above it, which is how a stale one is known.

/// One message, and the comment that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub code: &'a str,
    pub line: usize,
    pub comment: &'a str,
    pub text: &'a str,
}

pub fn entries(source: &str) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry<'_>> = Vec::new();
    let (mut comment_start, mut message_start, mut end) = (None, None, 0);
    for (line, number) in source.split_inclusive('\n').zip(1..) {
        let start = end;
        end += line.len();
        if line.starts_with('#') {
            comment_start.get_or_insert(start);
            message_start = None;
            continue;
        }
        let comment = &source[comment_start.take().unwrap_or(start)..start];
        if line.starts_with([' ', '\n', '}']) {
            if let (Some(entry), Some(message_start)) = (entries.last_mut(), message_start) {
                entry.text = source[message_start..end].trim_end();
            }
        } else {
            let code = line.split('=').next().unwrap_or_default().trim();
            entries.push(Entry { code, line: number, comment, text: line.trim_end() });
            message_start = Some(start);
        }
    }
    entries
}

impl Entry<'_> {
    /// The comment that a translation of this message has above it.
    pub fn as_comment(&self) -> String {
        self.text.lines().map(|line| format!("# {line}\n")).collect()
    }

    /// Whether it was made from other English than this. With no English above it, there is no telling.
    pub fn is_stale_against(&self, english: &Entry<'_>) -> bool {
        let words = self.comment.lines().flat_map(|line| line.trim_start_matches('#').split_whitespace());
        let mut quoted = words.skip_while(|&word| word != self.code).peekable();
        quoted.peek().is_some() && !quoted.eq(english.text.split_whitespace())
    }
}
