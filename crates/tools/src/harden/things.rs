//! Makes a grid with things or fences harder. The things stay where they are.

use mazewright_core::effort::Meter;
use mazewright_core::job::Shared;
use mazewright_core::moves::preset_name;
use mazewright_core::random::Random;
use mazewright_core::{Cell, GridPuzzle, Puzzle};

use crate::barrier::Barrier;
use crate::climber::{Climber, Scored};
use crate::figures::{Aim, Best};
use crate::repair::repair_among_things;
use crate::{ToolError, fences};

pub(super) async fn harden(
    puzzle: &Puzzle,
    maze: &GridPuzzle,
    aim: Aim,
    free_ends: bool,
    seed: u64,
    shared: &Shared<Best>,
) -> Result<(), ToolError> {
    let mut solvable = puzzle.clone();
    repair_among_things(puzzle, maze, &shared.meter, |repair| solvable = repair.puzzle).await?;
    let mut climber = Climber { aim, random: Random::new(seed), meter: &shared.meter };
    let first = climber.assess(solvable).await.ok_or(ToolError::TooSlowToSolve)?;
    improve(&mut climber, first, free_ends, async |_, _| true, shared).await;
    Ok(())
}

/// Publishes `first`, and improves on it for as long as it is run, by puzzles that are fit.
pub(crate) async fn improve(
    climber: &mut Climber<'_>,
    first: Scored,
    free_ends: bool,
    is_fit: impl AsyncFn(&Climber<'_>, &Scored) -> bool,
    shared: &Shared<Best>,
) {
    let (meter, floor) = (climber.meter, climber.count(&first).await);
    shared.update(|best| best.replace(first.puzzle.clone(), Some(floor)));
    if !free_ends && Barrier::all(&first.maze).next().is_none() {
        return;
    }
    let is_tricky = climber.aim == Aim::Tricky;
    let rank = |it: &Scored| (it.figures.unique || !is_tricky, it.score);
    let (mut best, mut now, mut is_published, mut publish_at) = (first.clone(), first, true, 0);
    let mut opening = winding_route(&now, &mut climber.random, meter).await.filter(|_| !is_tricky);
    for turn in 0_u32.. {
        // Each thousand tries cool from lenient to strict.
        let leniency = 0.6 * f64::from(999 - turn % 1000) / 1000.0;
        let changed = match opening.take() {
            Some(puzzle) => Some(puzzle),
            None if free_ends && climber.random.chance(0.1) => with_an_end_moved(&now, climber),
            None => climber.rebuilt(&now).await,
        };
        let Some(changed) = changed else { continue };
        let before = now.clone();
        // A fenced maze has no walls to hide a sealed cell in.
        if climber.consider(&mut now, changed, leniency).await
            && now.maze.grid.is_fenced()
            && now.reached < before.reached
        {
            now = before;
        }
        if rank(&now) > rank(&best)
            && now.figures.steps >= floor.steps
            && (!is_tricky || now.figures.is_as_tricky_as(floor))
        {
            if is_fit(climber, &now).await {
                (best, is_published) = (now.clone(), false);
            } else {
                now = best.clone();
            }
        }
        if !is_published && meter.spent() >= publish_at {
            let (began, figures) = (meter.spent(), climber.count(&best).await);
            shared.update(|shown| shown.replace(best.puzzle.clone(), Some(figures)));
            (is_published, publish_at) = (true, meter.spent() + 10 * (meter.spent() - began));
        }
    }
}

/// For a walker among fences alone, a route through nearly every cell is quick to draw.
async fn winding_route(now: &Scored, random: &mut Random, meter: &Meter) -> Option<Puzzle> {
    let (grid, moves) = (&now.maze.grid, now.maze.player.shifts().collect::<Vec<_>>());
    if !grid.is_fenced()
        || grid.thing_count() > 0
        || !grid.pinned().is_empty()
        || preset_name(&moves) != Some("walk")
    {
        return None;
    }
    let route: Vec<Cell> = now.route.iter().map(|position| position.cell()).collect();
    let grid = fences::around_winding_route(grid, &route, random, meter).await;
    now.puzzle.edited(|maze| maze.grid = grid).ok()
}

fn with_an_end_moved(now: &Scored, climber: &mut Climber<'_>) -> Option<Puzzle> {
    let grid = &now.maze.grid;
    let cell = climber
        .bare_cell(&now.maze)
        .filter(|&cell| !grid.is_fenced() || fences::is_on_outline(grid, cell))?;
    let moves_exit = now.maze.exit.is_some() && climber.random.chance(0.5);
    now.puzzle
        .edited(|maze| if moves_exit { maze.exit = Some(cell) } else { maze.start = cell })
        .ok()
}
