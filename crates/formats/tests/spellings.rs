//! Random grids, written in each way that people write them, are read as themselves. A question is
//! allowed only where the text is truly in doubt, and a different grid never.

mod common;

use common::{config, options, sketch};
use mazewright_core::random::Random;
use mazewright_formats::read;
use proptest::prelude::*;

/// Rows of `#` and `.`, with `S` at the bottom left and `E` at the top right.
fn some_rows(random: &mut Random) -> Vec<String> {
    // Long rows are read many cells at a time.
    let widest = if random.chance(0.2) { 70 } else { 8 };
    let (rows, cols, walls) =
        (2 + random.index(6), 2 + random.index(widest), random.fraction() * 0.7);
    let mut cell = |row, col| match (row, col) {
        _ if (row, col) == (rows - 1, 0) => 'S',
        _ if (row, col) == (0, cols - 1) => 'E',
        _ => ['.', '#'][usize::from(random.chance(walls))],
    };
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.index(choices.len())]
}

/// Each row with its wall, open cell, start and exit replaced, and with a separator between them.
fn spelt(rows: &[String], cells: [&str; 4], separator: &str) -> Vec<String> {
    let cell = |symbol| cells["#.SE".find(symbol).unwrap()];
    rows.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(separator)).collect()
}

fn as_a_file(random: &mut Random, lines: &[String]) -> String {
    let title = pick(
        random,
        &["", "\n\n", "Maze\n", "Level 10: Ann's (hard)\n\n", "# Maze 2\n", "// x, y\n", "迷路\n"],
    );
    let (indent, after) =
        (pick(random, &["", "  ", "\t"]), pick(random, &["", "\n", "\n\n  \n", "\nGood luck!\n"]));
    let text = format!("{title}{indent}{}{after}", lines.join(&format!("\n{indent}")));
    text.replace('\n', pick(random, &["\n", "\r\n", "\r"]))
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn a_character_grid_reads_as_itself(seed: u64) {
        let random = &mut Random::new(seed);
        let rows = some_rows(random);
        let cells = [pick(random, &["#", "X", "█"]), pick(random, &[".", " "]), "S", pick(random, &["E", "G"])];
        let mut lines = spelt(&rows, cells, "");
        if random.chance(0.5) {
            lines = lines.iter().map(|line| line.trim_end().into()).collect();
        }
        let text = as_a_file(random, &lines);
        // Where an editor has stripped spaces, a row may look blank, or like one with a slip.
        let is_stripped = lines.iter().any(|line| line.chars().count() < rows[0].len());
        let settings = if is_stripped { "guess=yes" } else { "" };
        prop_assert_eq!(sketch(&text, settings), rows.join("/"), "\n{}", text);
    }

    #[test]
    fn a_matrix_reads_as_itself(seed: u64) {
        let random = &mut Random::new(seed);
        let rows = some_rows(random);
        let mut lines = spelt(&rows, ["1", "0", "0", "0"], pick(random, &["", " ", ",", ", ", ";", "\t", "|"]));
        if random.chance(0.3) {
            let gap = pick(random, &[",", ", ", ",  "]);
            lines = spelt(&rows, ["1", "0", "0", "0"], gap).iter().map(|row| format!("[{row}],")).collect();
            let (opening, closing) = [("maze = [", "]"), ("{\"grid\": [", "]}")][random.index(2)];
            lines = [vec![opening.into()], lines, vec![closing.into()]].concat();
        }
        let text = as_a_file(random, &lines);
        let ends = format!("start={},0;exit=0,{}", rows.len() - 1, rows[0].len() - 1);
        prop_assert_eq!(sketch(&text, &ends), rows.join("/"), "\n{}", text);
    }

    #[test]
    fn sliding_text_reads_as_itself_or_asks(seed: u64) {
        let random = &mut Random::new(seed);
        let rows = some_rows(random);
        let open = pick(random, &["o", " "]);
        let mut lines = spelt(&rows, ["#", open, pick(random, &["x", open]), open], "");
        if random.chance(0.5) {
            lines = [vec!["maze = \"\"\"".into()], lines, vec!["\"\"\"".into(), "sliding_maze(maze, 1)".into()]].concat();
        }
        let text = as_a_file(random, &lines);
        match read(text.as_bytes(), &options("obstacles=1")) {
            Ok(_) => prop_assert_eq!(sketch(&text, "obstacles=1"), rows.join("/"), "\n{}", text),
            Err(error) => prop_assert!(open == " " && !error.choices.is_empty() || !rows.concat().contains('#'), "{}\n{}", error, text),
        }
    }

    #[test]
    fn a_line_drawing_reads_as_its_blocks(seed: u64) {
        let random = &mut Random::new(seed);
        let (rows, cols, width) = (3 + 2 * random.index(4), 3 + 2 * random.index(5), 1 + random.index(3));
        let post = pick(random, &["+", "o"]);
        let (mut blocks, mut lines) = (vec![String::new(); rows], vec![String::new(); rows]);
        for (row, col) in (0..rows * cols).map(|index| (index / cols, index % cols)) {
            let is_wall = row % (rows - 1) == 0 || col % (cols - 1) == 0 || random.chance(0.5);
            let (block, drawn) = match (row % 2, col % 2) {
                _ if (row, col) == (1, 1) => ('S', format!("{:^width$}", "S")),
                (0, 0) => ('#', post.into()),
                (0, _) if is_wall => ('#', "-".repeat(width)),
                (_, 0) if is_wall => ('#', "|".into()),
                (_, 0) => ('.', " ".into()),
                _ => ('.', " ".repeat(width)),
            };
            blocks[row].push(block);
            lines[row] += &drawn;
        }
        let text = as_a_file(random, &lines);
        prop_assert_eq!(sketch(&text, "blocks=yes"), blocks.join("/"), "\n{}", text);
    }
}
