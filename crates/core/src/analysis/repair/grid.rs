//! Repairs a grid puzzle: by removing walls if that can work, and otherwise by adding moves.

use super::walls::{Shrinker, dig};
use super::{Change, Repair, Verdict};
use crate::analysis::ToolError;
use crate::analysis::board::{Board, grid_of};
use crate::analysis::job::Desk;
use crate::analysis::wave::Wave;
use crate::effort::{Meter, TICKS_PER_EFFORT};
use crate::{Cell, JumpMaze, Move, Puzzle};

/// How long each search for a smaller repair may go on. One wall is always tried to the end.
const PATIENCE: u64 = 500 * TICKS_PER_EFFORT;

pub(super) async fn repair(
    puzzle: &Puzzle,
    mut board: Board,
    desk: &Desk<Verdict>,
) -> Result<(), ToolError> {
    let meter = &desk.meter;
    board.load(puzzle, meter).await;
    let open = grid_of(puzzle).open_count() as usize;
    let (walls, enough) = dig(&mut board, open, meter).await;
    if enough {
        return shrink(puzzle, board, walls, desk).await;
    }
    drop(board);
    let maze = puzzle.as_jump().ok_or(ToolError::LockedIn)?;
    let changes = match add_moves(maze, meter).await {
        Some(changes) => changes,
        None => last_resort(maze, meter).await?,
    };
    let fewest = changes.len() == 1;
    offer(puzzle, changes, fewest, desk).await
}

/// Takes a board from which `walls` have been removed, and looks for fewer.
async fn shrink(
    puzzle: &Puzzle,
    mut board: Board,
    mut walls: Vec<u32>,
    desk: &Desk<Verdict>,
) -> Result<(), ToolError> {
    let (meter, open) = (&desk.meter, grid_of(puzzle).open_count() as usize);
    let exact = walls.len() <= 1 || board.is_jump() && board.exit.is_some();
    offer(puzzle, removals(&board, &walls), exact, desk).await?;
    if exact {
        return Ok(());
    }
    let mut wave = Wave::new(&board, meter).await;
    let deadline = meter.spent() + PATIENCE;
    for index in (0..walls.len()).rev().take_while(|_| meter.spent() < deadline) {
        board.flip(walls[index]);
        if wave.answer(&board, open + walls.len() - 1, meter).await.is_some() {
            walls.swap_remove(index);
        } else {
            board.flip(walls[index]);
        }
    }
    drop(wave);

    board.load(puzzle, meter).await;
    let mut shrinker = Shrinker::new(&mut board, open, meter).await;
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
    offer(puzzle, removals(&board, &walls), fewest, desk).await
}

fn removals(board: &Board, walls: &[u32]) -> Vec<Change> {
    let mut cells = board.no_cells();
    for &wall in walls {
        cells.set(board.cell_at(wall), true);
    }
    cells.iter().map(Change::WallRemoved).collect()
}

/// One short move if one is enough, and otherwise as many single steps as it takes for the
/// removal of walls to work.
async fn add_moves(maze: &JumpMaze, meter: &Meter) -> Option<Vec<Change>> {
    let mut candidates: Vec<Move> = Move::WALK.into();
    candidates.extend(maze.moves().iter().map(|offset| offset.reversed()));
    for length in 2..=4 {
        for rows in -length..=length {
            let cols = length - i32::abs(rows);
            candidates.extend([Move::new(rows, cols), Move::new(rows, -cols)]);
        }
    }
    candidates.dedup();
    candidates.retain(|offset| maze.grid().fits(*offset) && !maze.moves().contains(offset));
    let deadline = meter.spent() + 10 * PATIENCE;
    for &offset in candidates.iter().take_while(|_| meter.spent() < deadline) {
        let changes = vec![Change::MoveAdded(offset)];
        if is_solvable(&changed(&maze.clone().into(), &changes).ok()?, meter).await {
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
        let puzzle = changed(&maze.clone().into(), &changes).ok()?;
        let mut board = Board::of(&puzzle, meter).await.ok()?;
        if let (walls, true) = dig(&mut board, maze.grid().open_count() as usize, meter).await {
            changes.extend(removals(&board, &walls));
            return Some(changes);
        }
    }
    None
}

/// For a maze hemmed in by locked walls, or with no room for another move.
async fn last_resort(maze: &JumpMaze, meter: &Meter) -> Result<Vec<Change>, ToolError> {
    let (grid, board) = (maze.grid(), Board::of(&maze.clone().into(), meter).await?);
    let mut wave = Wave::new(&board, meter).await;
    wave.search(&board, None, meter).await;
    let exit = maze.exit().unwrap_or_default();
    let gap = |cell: Cell| cell.row.abs_diff(exit.row) + cell.col.abs_diff(exit.col);
    let (mut nearest, mut changes) = (maze.start(), Vec::new());
    for row in 0..board.rows {
        for (cell, spot) in board.row(row) {
            if wave.has(spot) {
                nearest = if gap(cell) < gap(nearest) { cell } else { nearest };
            } else if maze.exit().is_none() && grid.is_open(cell) {
                let jump = Change::MoveAdded(maze.start().move_to(cell));
                changes.push(if grid.is_locked(cell) { jump } else { Change::WallAdded(cell) });
            }
        }
        meter.spend(10 * board.cols as usize).await;
    }
    if maze.exit().is_some() {
        let can_jump = grid.is_open(exit) && maze.moves().len() < crate::limits::MOVES;
        let jump = Change::MoveAdded(nearest.move_to(exit));
        changes.push(if can_jump { jump } else { Change::ExitMoved(nearest) });
    }
    Ok(changes)
}

async fn offer(
    puzzle: &Puzzle,
    changes: Vec<Change>,
    fewest: bool,
    desk: &Desk<Verdict>,
) -> Result<(), ToolError> {
    let repaired = changed(puzzle, &changes).map_err(|_| ToolError::LockedIn)?;
    if !is_solvable(&repaired, &desk.meter).await {
        return Err(ToolError::LockedIn);
    }
    desk.update(|verdict| *verdict = Repair::new(repaired, changes, fewest).into());
    Ok(())
}

async fn is_solvable(puzzle: &Puzzle, meter: &Meter) -> bool {
    let Ok(board) = Board::of(puzzle, meter).await else { return false };
    let open = grid_of(puzzle).open_count() as usize;
    Wave::new(&board, meter).await.answer(&board, open, meter).await.is_some()
}

fn changed(puzzle: &Puzzle, changes: &[Change]) -> Result<Puzzle, ToolError> {
    let mut grid = grid_of(puzzle).clone();
    let (mut moves, mut exit) = (Vec::new(), None);
    for change in changes {
        match *change {
            Change::WallRemoved(cell) => grid.set_wall(cell, false),
            Change::WallAdded(cell) => grid.set_wall(cell, true),
            Change::MoveAdded(offset) => moves.push(offset),
            Change::ExitMoved(cell) => exit = Some(cell),
            _ => {}
        }
    }
    let Some(maze) = puzzle.as_jump() else {
        return Ok(Board::plan(puzzle, "repair")?.puzzle_with(puzzle, grid));
    };
    let maze = JumpMaze::new(grid, maze.start(), maze.moves().iter().copied().chain(moves))?
        .with_exit(exit.or(maze.exit()))?;
    Ok(Puzzle::from(maze).with_title(puzzle.title()))
}
