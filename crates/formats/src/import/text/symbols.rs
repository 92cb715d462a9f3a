//! The characters that grids are made of.

use crate::typed::whole_number;

pub(super) const BLOCKS: &str = "#█▓■⬛";
/// What stands for an open cell where a space does not.
pub(super) const DOTS: &str = ".0·□⬜";

/// What web pages and word processors put for plain characters.
pub(super) const LOOKALIKES: [(char, &str); 5] =
    [('\u{a0}', " "), ('\u{3000}', " "), ('…', "..."), ('\u{fe0f}', ""), ('\u{200b}', "")];

/// The ASCII characters that the rows of some form are made of.
pub(super) const OF_ROWS: &[u8] = b"#Xx.01SEGseg oO@+-|,;\t\"'[]";

pub(super) fn is_of_rows(symbol: char) -> bool {
    match u8::try_from(symbol) {
        Ok(byte @ ..0x80) => OF_ROWS.contains(&byte),
        _ => {
            is_box(symbol)
                || LOOKALIKES.iter().any(|&(odd, _)| odd == symbol)
                || BLOCKS.contains(symbol)
                || DOTS.contains(symbol)
        }
    }
}

pub(super) fn is_box(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// Whether a table could hold this and still have no cell.
pub(super) fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ';' | ',' | '"')
}

/// The character that stands for a cell of a list or a table: `1.0` and `true` are `1`.
pub(crate) fn cell_symbol(cell: &str) -> Option<char> {
    let mut symbols = cell.chars();
    match (symbols.next(), symbols.next()) {
        (only, None) => only,
        _ if cell.eq_ignore_ascii_case("true") => Some('1'),
        _ if cell.eq_ignore_ascii_case("false") => Some('0'),
        _ if !cell.contains(['.', ',', 'e', 'E']) => None,
        _ => char::from_digit(whole_number(&cell.replace(',', "."))?.try_into().ok()?, 10),
    }
}

/// Whether there are three different letters in a row that are not all marks of a maze.
pub(crate) fn has_word(text: &str) -> bool {
    let mut last = [' '; 2];
    text.chars().any(|symbol| {
        let letters = [last[0], last[1], symbol];
        last = [last[1], symbol];
        letters.iter().all(|letter| letter.is_alphabetic())
            && letters[0] != letters[1]
            && letters[1] != letters[2]
            && letters[0] != letters[2]
            && !letters.into_iter().all(is_of_rows)
    })
}
