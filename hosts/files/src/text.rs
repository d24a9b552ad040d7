//! A file's text, made safe to show and easy to match.

/// Text from a file, made safe for a terminal or a picture.
///
/// Control characters and those that reorder text are written as escapes, so two names stay two.
///
/// ```
/// assert_eq!(chicane_files::plain("\u{1b}[31mZoë"), r"\u{1b}[31mZoë");
/// ```
pub fn plain(text: &str) -> String {
    escape(text, |letter| letter.escape_default().to_string())
}

/// Compact JSON, made safe for a terminal. It stays JSON of the same value.
///
/// ```
/// assert_eq!(chicane_files::plain_json("[\"\u{9b}2J\"]"), r#"["\u009b2J"]"#);
/// ```
pub fn plain_json(json: &str) -> String {
    escape(json, |letter| format!("\\u{:04x}", u32::from(letter)))
}

fn escape(text: &str, escaped: impl Fn(char) -> String) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let moves_text = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || moves_text || matches!(letter, '\u{fffe}' | '\u{ffff}') {
            shown += &escaped(letter);
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// A file's text in quotes for a message, cut short where it is long.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 60))
}

/// The first letters of a text, made [`plain`].
pub(crate) fn shortened(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => plain(&text[..end]) + "...",
        None => plain(text),
    }
}

/// The first few of some names, for a message.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let shown: Vec<String> = names.by_ref().take(16).map(quoted).collect();
    match (shown.len(), names.count()) {
        (0, _) => "none".into(),
        (_, 0) => shown.join(", "),
        (_, more) => format!("{} and {more} more", shown.join(", ")),
    }
}

/// A point as a message names it, in whole units.
pub(crate) fn shown(at: impl Into<[f32; 2]>) -> String {
    let [x, y] = at.into();
    format!("({x:.0}, {y:.0})")
}

/// A name without case, spaces or punctuation, so that `W Tr Left (m)` is `w_tr_left_m`.
pub(crate) fn key(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
