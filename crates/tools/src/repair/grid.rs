//! Repairs a grid puzzle: by removing walls if that can work, and otherwise by adding moves.

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::job::Shared;
use mazewright_core::{Cell, GridPuzzle, Move, Player, Puzzle, PuzzleError, Solver};

use super::change::{Change, Repair, Verdict};
use crate::ToolError;
use crate::move_table::{MoveTable, TableSearch};
use crate::walls::{Shrinker, dig};

/// How long each search for a smaller repair may go on. One wall is always tried to the end.
const PATIENCE: u64 = 500 * TICKS_PER_EFFORT;

pub(super) async fn repair(
    puzzle: &Puzzle,
    maze: &GridPuzzle,
    mut table: MoveTable,
    shared: &Shared<Verdict>,
) -> Result<(), ToolError> {
    let meter = &shared.meter;
    table.load(&maze.grid, meter).await;
    let open = maze.grid.open_count() as usize;
    let (walls, enough) = dig(&mut table, open, meter).await;
    if enough {
        return shrink(puzzle, maze, table, walls, shared).await;
    }
    drop(table);
    let changes = match &maze.player {
        Player::Slider(_) => return Err(ToolError::PinnedIn),
        Player::Jumper(moves) => match add_moves(puzzle, maze, moves, meter).await {
            Some(changes) => changes,
            None => last_resort(maze, meter).await?,
        },
    };
    let fewest = changes.len() == 1;
    let has_pins = !maze.grid.pinned().is_empty();
    let outcome = offer(puzzle, changes, fewest, shared).await;
    outcome.map_err(|error| if has_pins { ToolError::PinnedIn } else { error })
}

/// Takes a table from which `walls` have been removed, and looks for fewer.
async fn shrink(
    puzzle: &Puzzle,
    maze: &GridPuzzle,
    mut table: MoveTable,
    mut walls: Vec<u32>,
    shared: &Shared<Verdict>,
) -> Result<(), ToolError> {
    let (meter, open) = (&shared.meter, maze.grid.open_count() as usize);
    let exact = walls.len() <= 1 || table.is_upright() && table.exit.is_some();
    offer(puzzle, removals(&table, &walls), exact, shared).await?;
    if exact {
        return Ok(());
    }
    let mut search = TableSearch::new(&table, meter).await;
    let deadline = meter.spent() + PATIENCE;
    for index in (0..walls.len()).rev().take_while(|_| meter.spent() < deadline) {
        table.flip(walls[index]);
        if search.answer(&table, open + walls.len() - 1, meter).await.is_some() {
            walls.swap_remove(index);
        } else {
            table.flip(walls[index]);
        }
    }
    drop(search);

    table.load(&maze.grid, meter).await;
    let mut shrinker = Shrinker::new(&mut table, open, meter).await;
    let (mut deadline, mut fewest) = (u64::MAX, true);
    for size in 1..walls.len() {
        match shrinker.find(size, deadline).await {
            Ok(None) => deadline = deadline.min(meter.spent() + PATIENCE),
            Ok(Some(fewer)) => {
                walls = fewer;
                break;
            }
            Err(()) => {
                fewest = false;
                break;
            }
        }
    }
    drop(shrinker);
    offer(puzzle, removals(&table, &walls), fewest, shared).await
}

fn removals(table: &MoveTable, walls: &[u32]) -> Vec<Change> {
    let mut cells = table.no_cells();
    for &wall in walls {
        cells.set(table.cell_at(wall), true);
    }
    cells.iter().map(Change::WallRemoved).collect()
}

/// One short move if one is enough, and otherwise as many single steps as it takes for the
/// removal of walls to work.
async fn add_moves(
    puzzle: &Puzzle,
    maze: &GridPuzzle,
    moves: &[Move],
    meter: &Meter,
) -> Option<Vec<Change>> {
    let mut candidates: Vec<Move> = Move::WALK.into();
    candidates.extend(moves.iter().map(|offset| offset.reversed()));
    for length in 2..=4 {
        for rows in -length..=length {
            let cols = length - i32::abs(rows);
            candidates.extend([Move::new(rows, cols), Move::new(rows, -cols)]);
        }
    }
    candidates.dedup();
    candidates.retain(|offset| maze.grid.fits(*offset) && !moves.contains(offset));
    let deadline = meter.spent() + 10 * PATIENCE;
    for &offset in candidates.iter().take_while(|_| meter.spent() < deadline) {
        let changes = vec![Change::MoveAdded(offset)];
        if is_solvable(&changed(puzzle, &changes).ok()?, meter).await {
            return Some(changes);
        }
    }
    // Each set of single steps, the smaller sets first. Bit `i` stands for `Move::WALK[i]`.
    for set in [1, 2, 4, 8, 3, 6, 12, 9, 5, 10, 7, 14, 13, 11, 15] {
        let steps = (0..4).filter(|bit| set >> bit & 1 == 1).map(|bit| Move::WALK[bit]);
        if !steps.clone().all(|step| candidates.contains(&step)) {
            continue;
        }
        let mut changes: Vec<Change> = steps.map(Change::MoveAdded).collect();
        let puzzle = changed(puzzle, &changes).ok()?;
        let mut table = MoveTable::of(puzzle.as_grid()?, meter).await.ok()?;
        if let (walls, true) = dig(&mut table, maze.grid.open_count() as usize, meter).await {
            changes.extend(removals(&table, &walls));
            return Some(changes);
        }
    }
    None
}

/// For a maze hemmed in by pinned walls, or with no room for another move.
async fn last_resort(maze: &GridPuzzle, meter: &Meter) -> Result<Vec<Change>, ToolError> {
    let (grid, table) = (&maze.grid, MoveTable::of(maze, meter).await?);
    let mut search = TableSearch::new(&table, meter).await;
    search.run(&table, None, meter).await;
    let exit = maze.exit.unwrap_or_default();
    let gap = |cell: Cell| cell.row.abs_diff(exit.row) + cell.col.abs_diff(exit.col);
    let can_jump = grid.is_open(exit) && maze.player.step_count() < mazewright_core::limits::MOVES;
    // An exit that is moved onto the start would leave no puzzle.
    let rank = |cell: Cell| (!can_jump && cell == maze.start, gap(cell));
    let (mut nearest, mut changes) = (maze.start, Vec::new());
    for row in 0..table.rows {
        for (cell, spot) in table.row(row) {
            if search.has(spot) {
                nearest = if rank(cell) < rank(nearest) { cell } else { nearest };
            } else if maze.exit.is_none() && grid.is_open(cell) {
                let jump = Change::MoveAdded(maze.start.move_to(cell));
                changes.push(if grid.is_locked(cell) { jump } else { Change::WallAdded(cell) });
            }
        }
        meter.spend(10 * table.cols as usize).await;
    }
    match maze.exit {
        None => {}
        Some(_) if can_jump => changes.push(Change::MoveAdded(nearest.move_to(exit))),
        Some(_) if nearest != maze.start => changes.push(Change::ExitMoved(nearest)),
        Some(_) => changes.extend(first_step(maze, gap)),
    }
    Ok(changes)
}

/// For a jumper that cannot move at all: a wall to remove, and the exit put in its place.
fn first_step(maze: &GridPuzzle, gap: impl Fn(Cell) -> u32) -> Vec<Change> {
    let landings = maze.player.shifts().filter_map(|offset| maze.grid.offset(maze.start, offset));
    let cell = landings.filter(|&cell| !maze.grid.is_locked(cell)).min_by_key(|&cell| gap(cell));
    cell.into_iter().flat_map(|cell| [Change::WallRemoved(cell), Change::ExitMoved(cell)]).collect()
}

async fn offer(
    puzzle: &Puzzle,
    changes: Vec<Change>,
    fewest: bool,
    shared: &Shared<Verdict>,
) -> Result<(), ToolError> {
    let repaired = changed(puzzle, &changes).map_err(|_| ToolError::BeyondRepair)?;
    if !is_solvable(&repaired, &shared.meter).await {
        return Err(ToolError::BeyondRepair);
    }
    shared.update(|verdict| *verdict = Repair::new(repaired, changes, fewest).into());
    Ok(())
}

async fn is_solvable(puzzle: &Puzzle, meter: &Meter) -> bool {
    Solver::new(puzzle).decide(meter).await.steps().is_some()
}

fn changed(puzzle: &Puzzle, changes: &[Change]) -> Result<Puzzle, PuzzleError> {
    puzzle.edited(|maze| {
        for change in changes {
            match (change, &mut maze.player) {
                (&Change::WallRemoved(cell), _) => maze.grid.set_wall(cell, false),
                (&Change::WallAdded(cell), _) => maze.grid.set_wall(cell, true),
                (&Change::MoveAdded(offset), Player::Jumper(moves)) => moves.push(offset),
                (&Change::ExitMoved(cell), _) => maze.exit = Some(cell),
                _ => {}
            }
        }
    })
}
