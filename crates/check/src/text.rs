//! Keeps a map's text from acting on the terminal or report that shows it.

/// Whether a character can steer a terminal, reorder the text around it, or make XML invalid.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text as one harmless line.
pub fn safe_line(text: &str) -> String {
    let replace = |character| match character {
        '\n' | '\r' | '\t' => ' ',
        _ if is_unsafe(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}

/// Harmless text that keeps its line breaks.
pub fn safe_lines(text: &str) -> String {
    text.split('\n').map(safe_line).collect::<Vec<_>>().join("\n")
}
