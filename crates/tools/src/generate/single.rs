//! Picks how one puzzle is made, and makes it.

use std::sync::Arc;

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::job::{Job, Shared};
use mazewright_core::random::Random;
use mazewright_core::{
    AnyKind, Blueprint, Cell, Grid, GridPuzzle, Move, Player, Progress, Puzzle, PuzzleError, limits,
};

use super::blocks::{generate_grid, without_walls};
use super::cells::{blueprint, cell_maze};
use super::extras::{furnish, matter};
use super::house::house;
use super::labels::labelled;
use super::options::GenerateOptions;
use super::random::random_grid;
use super::reveal::revealing;
use crate::ToolError;
use crate::carve::{OnlyWay, carve_grid};
use crate::climber::{Climber, Scored};
use crate::figures::{Aim, Best, Figures};
use crate::harden::climb;
use crate::improving::Improving;
use crate::maze::{Maze, reach_of};
use crate::move_table::MoveTable;

/// So many mazes are tried for things to matter in.
const MOST_TRIES: usize = 30;

/// A bare maze, and its solution if the making has shown that.
type Draft = (Puzzle, Option<OnlyWay>);

/// What a puzzle is built on.
enum Ground {
    Grid(Player),
    Cells(Blueprint),
    House,
}

impl Ground {
    /// Refuses what is past a limit, and drops repeated moves from the options.
    fn of(grid: &Grid, options: &mut GenerateOptions) -> Result<Self, ToolError> {
        let limit = limits::ROOMS_WITH_WANTED_OBJECTS as u32;
        match (options.kind.any(), options.objects) {
            (AnyKind::Jump | AnyKind::Sliding, _) => {
                let player = options.player().expect("a grid has a player");
                let open = without_walls(grid.clone(), player, options).checked()?;
                MoveTable::plan(&open)?;
                options.moves = open.player.shifts().collect();
                Ok(Self::Grid(open.player))
            }
            (AnyKind::Cells, _) => blueprint(options).map(Self::Cells),
            (AnyKind::Rooms, _) if options.aim != Aim::Maze => Err(ToolError::AimNeedsGrid),
            (AnyKind::Rooms, _) if grid.area() as usize > limits::ROOMS => {
                Err(PuzzleError::TooManyRooms.into())
            }
            (AnyKind::Rooms, Some(objects)) if objects > limit => {
                Err(ToolError::TooManyObjects { objects, limit })
            }
            (AnyKind::Rooms, _) => Ok(Self::House),
        }
    }
}

/// Generates a solvable puzzle. A grid gets an exit unless its worst is asked for.
pub struct Generator(Improving);

impl Generator {
    pub fn new(options: GenerateOptions) -> Result<Self, ToolError> {
        let mut options = options.sized()?;
        let grid = Grid::new(options.rows, options.cols)?;
        options.start.map(|start| grid.check_inside("start", start)).transpose()?;
        options.exit.map(|exit| grid.check_inside("exit", exit)).transpose()?;
        options.check()?;
        options.with.sort_unstable();
        options.with.dedup();
        // The order of the moves sways the search, and callers list the four steps in several.
        if options.walks() {
            options.moves = Move::WALK.into();
        }
        let ground = Ground::of(&grid, &mut options)?;
        Ok(Self(Improving::new(Job::new(async move |shared: Arc<Shared<Best>>| {
            let meter = &shared.meter;
            let outcome = match ground {
                Ground::Grid(player) => on_grid(grid, player, &options, &shared).await,
                Ground::Cells(blueprint) => {
                    let draft = async |random: &mut Random| {
                        cell_maze(blueprint.clone(), &options, random, meter).await
                    };
                    finished(draft, &options, &shared).await
                }
                Ground::House => house(&grid, &options, meter).await.map(|map| {
                    shared.update(|best| best.replace(map.into(), None));
                }),
            };
            shared.update(|best| best.failure = outcome.err());
        }))))
    }

    /// Ends after this effort, in place of [`USUAL_EFFORT`](crate::USUAL_EFFORT).
    #[must_use]
    pub fn with_effort(mut self, effort: u64) -> Self {
        self.0.allowed = effort;
        self
    }

    /// The effort so far. Given to `with_effort`, it makes the present puzzle again.
    pub fn effort_spent(&self) -> u64 {
        self.0.spent
    }

    /// With the aim `Maze` it is done when the maze is; the other aims use up their effort.
    pub fn step(&mut self, effort: u32) -> Progress {
        self.0.step(effort)
    }

    /// The best puzzle so far, always solvable. A plain maze of blocks has one from the first
    /// slice on, at first without walls, unless a jumper was given an exit.
    pub fn best(&self) -> Option<&Puzzle> {
        self.0.best().puzzle.as_ref()
    }

    /// The figures of the best puzzle, if it is a grid and has its walls.
    pub fn figures(&self) -> Option<Figures> {
        self.0.best().figures
    }

    /// Runs as a part of other work, until it is done or has a result after so many ticks.
    pub(crate) async fn finish(mut self, ticks: u64, meter: &Meter) -> Result<Puzzle, ToolError> {
        self.0.job.result_mut().steps_will_do = true;
        loop {
            let before = self.0.job.spent();
            let done = self.0.job.grant(TICKS_PER_EFFORT / 10).done;
            meter.spend((self.0.job.spent() - before) as usize).await;
            if done || self.0.job.spent() > ticks && self.figures().is_some() {
                let Best { puzzle, failure, .. } = std::mem::take(self.0.job.result_mut());
                return failure.map_or(puzzle.ok_or(ToolError::Unsolvable), Err);
            }
        }
    }

    /// Goes up whenever the best puzzle changes.
    pub fn revision(&self) -> u32 {
        self.0.best().revision
    }

    /// Why there will be no puzzle, if so: the options cannot be met.
    pub fn failure(&self) -> Option<&ToolError> {
        self.0.best().failure.as_ref()
    }
}

async fn on_grid(
    mut grid: Grid,
    player: Player,
    options: &GenerateOptions,
    shared: &Shared<Best>,
) -> Result<(), ToolError> {
    let meter = &shared.meter;
    if let Some(walls) = options.random_walls {
        let puzzle = random_grid(grid, player, walls, options, &mut Random::new(options.seed))?;
        shared.update(|best| best.replace(puzzle, None));
        return Ok(());
    }
    if let Some(shape) = &options.reveal {
        let draft = async |random: &mut Random| {
            Ok((revealing(shape, (grid.rows(), grid.cols()), random, meter).await?, None))
        };
        return finished(draft, &GenerateOptions { strength: None, ..options.clone() }, shared)
            .await;
    }
    if let Some(shape) = &options.shape {
        grid = shape.fill(grid, meter).await?;
        if let Some(end) =
            [options.start, options.exit].into_iter().flatten().find(|&end| grid.is_wall(end))
        {
            return Err(ToolError::CannotGenerate(format!("the cell {end} is outside the shape")));
        }
    }
    let is_thin = options.thin || options.shape.is_some() && options.walks();
    if !is_thin && options.with.is_empty() && options.strength.is_none() && !options.is_decorated()
    {
        return blocks(grid, player, options, shared).await;
    }
    let draft = async |random: &mut Random| {
        if is_thin {
            return Ok(thin(&grid, player.clone(), options, random, meter).await?);
        }
        let classic = GenerateOptions {
            aim: Aim::Maze,
            seed: random.below(u32::MAX).into(),
            ..options.undecorated()
        };
        Ok((Generator::new(classic)?.finish(u64::MAX, meter).await?, None))
    };
    finished(draft, options, shared).await
}

/// Drafts mazes until one can be given its things, and then works towards the aim.
async fn finished(
    draft: impl AsyncFn(&mut Random) -> Result<Draft, ToolError>,
    options: &GenerateOptions,
    shared: &Shared<Best>,
) -> Result<(), ToolError> {
    let (random, meter) = (Random::new(options.seed), &shared.meter);
    let mut climber = Climber { aim: Aim::Longest, random, meter };
    let is_exit_free = options.exit.is_none() && options.exit_cell.is_none() && !options.worst_exit;
    let is_free = is_exit_free && options.start.is_none() && options.start_cell.is_none();
    let strength = options.strength.unwrap_or(1.0);
    let mut fault = "no maze of this size was found in which those things matter; try a larger one";
    for attempt in 0..MOST_TRIES {
        let mut longest: Option<Scored> = None;
        for _ in 0..if is_free { MOST_TRIES } else { 1 } {
            let (drafted, way) = draft(&mut climber.random).await?;
            let maze = Maze::new(&drafted.with_title(options.title()), "generate")?;
            let nearer = match options.strength.filter(|_| is_exit_free) {
                Some(share) => with_nearer_ends(&maze, share, options, &climber).await,
                None => None,
            };
            let scored = match (nearer, way) {
                (None, Some(way)) => Some(Scored::along(maze, way)),
                (nearer, _) => climber.assess(nearer.unwrap_or(maze)).await,
            };
            longest = longest.into_iter().chain(scored).max_by_key(|it| it.score);
            if !longest.as_ref().is_some_and(|it| is_too_short(it, strength)) {
                break;
            }
        }
        let Some(bare) = longest else { continue };
        let furnished = furnish(&mut climber, bare, &options.with, strength, attempt).await;
        let Some(mut furnished) = furnished else { continue };
        if options.is_decorated() {
            let Some(puzzle) = labelled(&furnished, options, &mut climber.random) else {
                fault = "the labels do not fit along the route of a maze of this size; try a larger one";
                continue;
            };
            furnished.maze = Maze::new(&puzzle?, "generate")?;
        }
        if options.aim == Aim::Maze {
            let steps_will_do = shared.update(|best| best.steps_will_do);
            let figures =
                if steps_will_do { furnished.figures } else { climber.count(&furnished).await };
            shared.update(|best| best.replace(furnished.maze.puzzle().clone(), Some(figures)));
        } else {
            climber.aim = options.aim;
            let first = climber.assess(furnished.maze).await.ok_or(ToolError::TooSlowToSolve)?;
            let is_fit =
                async |climber: &Climber<'_>, it: &Scored| matter(climber, it, &options.with).await;
            climb(&mut climber, first, false, is_fit, shared).await;
        }
        return Ok(());
    }
    Err(ToolError::CannotGenerate(fault.into()))
}

/// Chance can lead straight from the rim of a round maze to its centre, which is no puzzle.
fn is_too_short(Scored { maze, figures, reached, .. }: &Scored, strength: f64) -> bool {
    maze.is_built_of_fences()
        && f64::from(figures.steps) < 2.4 * strength * f64::from(*reached).sqrt()
}

/// The walls of `grid` are the outside of its shape. They are pinned while the maze is made.
async fn blocks(
    mut grid: Grid,
    player: Player,
    options: &GenerateOptions,
    shared: &Shared<Best>,
) -> Result<(), ToolError> {
    grid.walls().clone().iter().for_each(|cell| grid.set_locked(cell, true));
    let mut maze = without_walls(grid, player, options);
    let table = MoveTable::plan(&maze)?;
    let outline = maze.clone();
    outline.grid.pinned().iter().for_each(|cell| maze.grid.set_locked(cell, false));
    let empty = Puzzle::from_grid(maze)?.with_title(options.title());
    if outline.player.turns() || options.exit.is_none() && !options.worst_exit {
        shared.update(|best| best.replace(empty.clone(), None));
    }
    generate_grid((&empty, &outline), table, options, shared).await
}

/// From the top left of the shape to its bottom right.
async fn thin(
    shape: &Grid,
    player: Player,
    options: &GenerateOptions,
    random: &mut Random,
    meter: &Meter,
) -> Result<Draft, PuzzleError> {
    let by_columns =
        || (0..shape.cols()).flat_map(|col| (0..shape.rows()).map(move |row| Cell::new(row, col)));
    let is_open = |cell: &Cell| shape.is_open(*cell);
    let start = options.start.or(by_columns().find(is_open)).unwrap_or_default();
    let exit = options.exit.or(by_columns().rfind(is_open)).filter(|_| !options.worst_exit);
    let mut maze = GridPuzzle::new(shape.clone(), start, exit, player);
    maze.grid.set_fenced(true);
    let way = carve_grid(&mut maze, options.texture, random, meter).await;
    Ok((Puzzle::from_grid(maze)?, way.filter(|_| options.walks())))
}

/// Moves the exit along the outline or, if it lies in the heart of the maze, the start.
async fn with_nearer_ends(
    maze: &Maze,
    share: f64,
    options: &GenerateOptions,
    climber: &Climber<'_>,
) -> Option<Maze> {
    let heart = maze.goal().filter(|&exit| !maze.suits_an_end(exit));
    let from = maze.changed(|maze| heart.into_iter().for_each(|site| maze.set_start(site)))?;
    let solution = climber.solve(from.puzzle()).await;
    let steps_to = |site| reach_of(&solution).steps_to(site).filter(|&steps| steps > 0);
    // On paper, a picture beside a maze would make it smaller than those with theirs above and below.
    let rectangle =
        maze.puzzle().grid().filter(|_| options.shape.is_none() && !options.ends.is_empty());
    let is_at_the_side =
        |site| rectangle.is_some_and(|grid| Cell::of_site(site).row + 1 < grid.rows());
    let places = maze.sites().filter(|&site| maze.suits_an_end(site) && !is_at_the_side(site));
    let places: Vec<_> = places.filter_map(|site| Some((steps_to(site)?, site))).collect();
    let wanted = (share * f64::from(places.iter().max()?.0)) as u32;
    let &(_, end) = places.iter().min_by_key(|(steps, _)| steps.abs_diff(wanted))?;
    maze.changed(
        |maze| if heart.is_some() { maze.set_start(end) } else { maze.set_exit(Some(end)) },
    )
}
