//! The rules that a grid in text cannot draw, and carries on its last lines:
//!
//! ```text
//! legend: k=object:Key K=needs:Key
//! moves: knight
//! start: 0,2
//! exit: none
//! ```

use mazewright_core::{Move, Side, moves};

use crate::legend::Legend;
use crate::typed::{expected, parse_side, whole_number};
use crate::{ReadError, parse_cell, parse_moves};

#[derive(Clone, Default)]
pub(crate) struct LastLines {
    /// It holds the start and the exit too.
    pub legend: Legend,
    pub moves: Option<Vec<Move>>,
    pub has_no_exit: bool,
    pub facing: Option<Side>,
    pub sweep: Option<bool>,
}

impl LastLines {
    /// The text without its last lines, and what they say.
    pub fn split_off(text: &str) -> Result<(&str, Self), ReadError> {
        let (mut rest, mut rules) = (text, Self::default());
        loop {
            let filled = rest.trim_end().trim_end_matches("```").trim_end();
            let Some(end) = memchr::memrchr(b'\n', filled.as_bytes()) else { break };
            if !rules.add(&filled[end + 1..]).map_err(|error| error.at(text, end + 1))? {
                break;
            }
            rest = &text[..=end];
        }
        Ok((rest, rules))
    }

    /// Takes the line if it states a rule. People also write `Moves: 12` or `Exit: top right` for
    /// other people, so a value that cannot be read is an error only under a label as we write it.
    pub fn add(&mut self, line: &str) -> Result<bool, ReadError> {
        let line = line.trim_start_matches(['#', ' ', '\t']);
        let Some((label, value)) = line.split_once(':') else { return Ok(false) };
        let (name, value) = (label.trim_end().to_ascii_lowercase(), value.trim());
        let is_none = value.eq_ignore_ascii_case("none");
        let taken = match name.as_str() {
            "legend" => {
                let Ok(mut legend) = Legend::parse(value) else { return Ok(false) };
                legend.extend(std::mem::take(&mut self.legend));
                self.legend = legend;
                Ok(())
            }
            // With a closing brace, this is the end of some JSON.
            _ if value.is_empty() || value.contains('}') => return Ok(false),
            "moves" if whole_number(value).is_none() => {
                parse_moves(if is_none { "" } else { value }).map(|it| self.moves = Some(it))
            }
            "exit" if is_none => {
                self.has_no_exit = true;
                Ok(())
            }
            "start" | "exit" => {
                let Ok(cell) = parse_cell(value) else { return Ok(false) };
                *if name == "start" { &mut self.legend.start } else { &mut self.legend.exit } =
                    Some(cell);
                Ok(())
            }
            "facing" => parse_side(value).map(|side| self.facing = Some(side)),
            "sweep" => (value.to_ascii_lowercase().parse().map(|sweep| self.sweep = Some(sweep)))
                .map_err(|_| expected("The sweep is true or false", value)),
            _ => return Ok(false),
        };
        match taken {
            Err(error) if label == name => Err(error),
            taken => Ok(taken.is_ok()),
        }
    }

    /// The lines that [`add`](Self::add) reads.
    pub fn lines(&self) -> Vec<String> {
        let Self { legend, moves, has_no_exit, facing, sweep } = self;
        let exit = legend.exit.map(|cell| cell.to_string());
        let values = [
            (
                "legend",
                (!legend.is_empty() || legend.collect.is_some()).then(|| legend.to_string()),
            ),
            ("moves", moves.as_deref().map(moves_text)),
            ("start", legend.start.map(|cell| cell.to_string())),
            ("exit", exit.or_else(|| has_no_exit.then(|| "none".into()))),
            ("facing", facing.map(|side| side.name().into())),
            ("sweep", sweep.map(|sweep| sweep.to_string())),
        ];
        values
            .into_iter()
            .filter_map(|(label, value)| Some(format!("{label}: {}", value?)))
            .collect()
    }
}

fn moves_text(list: &[Move]) -> String {
    let pairs = list.iter().map(|offset| format!("{},{}", offset.rows, offset.cols));
    match moves::preset_name(list) {
        Some(piece) => piece.into(),
        None if list.is_empty() => "none".into(),
        None => pairs.collect::<Vec<_>>().join(" "),
    }
}
