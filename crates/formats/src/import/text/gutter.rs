//! What stands before every row and is no part of it: a quote or comment mark, or the row's number.

use super::rows::{Row, Rows};
use crate::import::reader::Reader;

const MARKS: [&str; 3] = [">", "//", "%"];
const PYTHON_PROMPT: &str = "...";

pub(super) fn without_gutter<'a>(reader: &mut Reader, rows: Rows<'a>) -> Rows<'a> {
    if rows.len() < 2 {
        return rows;
    }
    let Some(bare) = without_marks(reader, &rows)
        .or_else(|| without_numbers(&rows).filter(|_| !reader.legend.has('1')))
    else {
        return rows;
    };
    reader.note("The marks or numbers that the rows begin with are skipped.");
    bare
}

fn without_marks<'a>(reader: &Reader, rows: &Rows<'a>) -> Option<Rows<'a>> {
    let begins_all = |mark: &&str| {
        let is_cell = reader.named_symbols().contains(&mark[..1]);
        let is_apart = |rest: &str| rest.is_empty() || rest.starts_with(' ');
        let begins = |row: &Row| row.text.trim_start().strip_prefix(mark).is_some_and(is_apart);
        !is_cell && rows.iter().all(begins)
    };
    let is_session = |_: &&str| reader.text.trim_start().starts_with(">>> ");
    let prompt = || Some(PYTHON_PROMPT).filter(begins_all).filter(is_session);
    let mark = MARKS.into_iter().find(begins_all).or_else(prompt)?;
    let bare = rows
        .map(|row| row.part((row.indent() + mark.len() + 1).min(row.text.len())..row.text.len()));
    // The last prompt stands before the closing quotes.
    let is_last_empty = mark == PYTHON_PROMPT && bare.last()?.text.is_empty();
    Some(bare.slice(0..bare.len() - usize::from(is_last_empty)))
}

/// Only before rows without digits: a matrix's labels are a table's business.
fn without_numbers<'a>(rows: &Rows<'a>) -> Option<Rows<'a>> {
    let is_ruler =
        |row: &Row| row.text.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    let rows = rows.slice(usize::from(is_ruler(&rows[0]))..rows.len());
    let split = |row: &Row| {
        let text = row.text.trim_start();
        let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let number: usize = text[..text.len() - rest.len()].parse().ok()?;
        let cells = rest.strip_prefix([':', '|']).unwrap_or(rest).strip_prefix([' ', '\t'])?;
        (!cells.contains(|symbol: char| symbol.is_ascii_digit()))
            .then_some((number, row.text.len() - cells.len()))
    };
    let (first, _) = split(&rows[0]).filter(|&(number, _)| number <= 1 && rows.len() > 2)?;
    let bare = |(row, expected): (&Row<'a>, usize)| {
        let (_, start) = split(row).filter(|&(number, _)| number == expected)?;
        Some(row.part(start..row.text.len()))
    };
    rows.iter().zip(first..).map(bare).collect()
}
