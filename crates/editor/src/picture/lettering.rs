//! Fits names into boxes. An SVG cannot measure text, so widths are estimated, on the wide side.

pub fn width(text: &str, size: f64) -> f64 {
    let ems = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | '·' => 0.32,
        'f' | 'r' | 't' => 0.42,
        'm' | 'w' | 'M' | 'W' => 0.92,
        'A'..='Z' => 0.72,
        '\u{300}'..='\u{36f}' => 0.0,
        '\u{2e80}'.. => 1.05,
        _ => 0.62,
    };
    text.chars().map(ems).sum::<f64>() * size
}

/// The text, or as much of it as fits with an ellipsis.
pub fn shortened(text: &str, size: f64, room: f64) -> String {
    let mut kept = String::new();
    for letter in text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        kept.push(letter);
        if width(&kept, size) > room || kept.len() > 800 {
            while width(&kept, size) + size * 0.7 > room && kept.pop().is_some() {}
            return kept.trim_end().to_owned() + "…";
        }
    }
    kept
}

/// Breaks at spaces into at most `most` lines.
pub fn wrapped(text: &str, size: f64, room: f64, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().take(100) {
        let is_last = lines.len() == most;
        match lines.last_mut() {
            Some(line)
                if is_last || width(line, size) + width(word, size) + size * 0.32 <= room =>
            {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| shortened(line, size, room)).collect()
}
