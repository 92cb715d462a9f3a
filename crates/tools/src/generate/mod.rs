//! Makes a new puzzle: a classic maze or a house, and for the other aims a classic maze hardened.

mod house;
mod options;

use std::sync::Arc;

use mazewright_core::effort::Meter;
use mazewright_core::job::{Job, Shared};
use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, GridPuzzle, Player, Progress, Puzzle, PuzzleError};
use mazewright_core::{limits, moves};

use crate::ToolError;
use crate::chambers::solid;
use crate::chambers::{Chambers, Widths};
use crate::error::grid_for;
use crate::harden::{Aim, Best, Figures, Workbench, branch_out, connect, improve};
use crate::move_table::{MoveTable, TableSearch, Way};
use house::house;
pub use options::GenerateOptions;

/// Generates a solvable puzzle. A grid gets an exit unless its worst is asked for.
pub struct Generator(Job<Best>);

impl Generator {
    pub fn new(options: GenerateOptions) -> Result<Self, ToolError> {
        let grid = Grid::new(options.rows, options.cols)?;
        options.start.map(|start| grid.check_inside("start", start)).transpose()?;
        options.exit.map(|exit| grid.check_inside("exit", exit)).transpose()?;
        let Some(player) = options.player() else { return Self::for_house(grid, options) };
        let empty = Puzzle::from_grid(without_walls(grid, player, &options))?;
        let maze = grid_for(&empty, "generate")?.clone();
        let table = MoveTable::plan(&maze)?;
        Ok(Self(Job::new(async move |shared: Arc<Shared<Best>>| {
            if maze.player.turns() || options.exit.is_none() && !options.worst_exit {
                shared.update(|best| best.replace(empty.clone(), None));
            }
            let failure = generate_grid((&empty, &maze), table, &options, &shared).await.err();
            shared.update(|best| best.failure = failure);
        })))
    }

    fn for_house(plan: Grid, options: GenerateOptions) -> Result<Self, ToolError> {
        let limit = limits::ROOMS_WITH_WANTED_OBJECTS as u32;
        match options.objects {
            _ if options.aim != Aim::Maze => Err(ToolError::AimNeedsGrid),
            _ if plan.area() as usize > limits::ROOMS => Err(PuzzleError::TooManyRooms.into()),
            Some(objects) if objects > limit => Err(ToolError::TooManyObjects { objects, limit }),
            _ => Ok(Self(Job::new(async move |shared: Arc<Shared<Best>>| {
                let made = house(&plan, &options, &shared.meter).await;
                shared.update(|best| match made {
                    Ok(map) => best.replace(map.into(), None),
                    Err(error) => best.failure = Some(error),
                });
            }))),
        }
    }

    /// With the aim `Maze` it is done when the maze is; the other aims go on until they are stopped.
    pub fn step(&mut self, effort: u32) -> Progress {
        self.0.step(effort)
    }

    /// The best puzzle so far, always solvable. There is one from the first slice on, at first
    /// without walls, except that a large house or a jump maze with a given exit may take longer.
    pub fn best(&self) -> Option<&Puzzle> {
        self.0.result().puzzle.as_ref()
    }

    /// The figures of the best puzzle, if it is a grid and has its walls.
    pub fn figures(&self) -> Option<Figures> {
        self.0.result().figures
    }

    /// Goes up whenever the best puzzle changes.
    pub fn revision(&self) -> u32 {
        self.0.result().revision
    }

    /// Why there will be no puzzle, if so: the moves cannot reach the exit that was given.
    pub fn failure(&self) -> Option<&ToolError> {
        self.0.result().failure.as_ref()
    }
}

/// The rules asked for on an open grid. It is solvable, unless a jumper was given an exit.
fn without_walls(grid: Grid, player: Player, options: &GenerateOptions) -> GridPuzzle {
    let [start, exit] = if player.turns() {
        GridPuzzle::usual_corners(&grid)
    } else {
        let start = options.start.unwrap_or_default();
        [start, player.shifts().find_map(|offset| grid.offset(start, offset)).unwrap_or(start)]
    };
    GridPuzzle::new(grid, options.start.unwrap_or(start), options.exit.or(Some(exit)), player)
}

async fn generate_grid(
    (empty, maze): (&Puzzle, &GridPuzzle),
    mut table: MoveTable,
    options: &GenerateOptions,
    shared: &Shared<Best>,
) -> Result<(), ToolError> {
    let (meter, mut random) = (&shared.meter, Random::new(options.seed));
    let free_ends = [options.start, options.exit].map(|end| table.is_upright() && end.is_none());
    if free_ends[0] {
        table.load(&maze.grid, meter).await;
        choose_start(&mut table, free_ends[1], meter).await;
    }
    let widths = match &maze.player {
        Player::Slider(slider) => Some(Widths::for_obstacles(slider.obstacles)),
        Player::Jumper(moves) => {
            let walks = moves::preset_name(moves) == Some("walk");
            (walks && table.rows.min(table.cols) > 2).then_some(Widths::WALKING)
        }
    };
    let chambers = widths.map(|widths| Chambers::new(table.rows, table.cols, widths, &mut random));
    let mut grid = match chambers {
        Some(chambers) => chambers.into_maze(&mut random, meter).await,
        None => solid(table.rows, table.cols),
    };
    let start = table.cell_of(table.start);
    grid.set_wall(start, false);
    table.load(&grid, meter).await;

    let mut bench =
        Workbench::new((empty, maze), table, (options.aim, free_ends), random, shared).await;
    if widths.is_none() {
        bench.trail.nodes = vec![bench.table.start];
        branch_out(&mut bench).await;
    }
    if free_ends[1] {
        let table = &mut bench.table;
        let corner = Cell::new(table.rows - 1, table.cols - 1);
        table.exit = None;
        bench.search.run(table, None, meter).await;
        let is_classic = widths.is_some() && options.start.is_none();
        table.exit = if is_classic { Some(table.spot_at(corner)) } else { bench.search.end(table) };
    }
    if options.worst_exit && bench.table.is_upright() {
        bench.table.exit = None;
    }
    if !connect(&mut bench).await {
        return Err(ToolError::ExitOutOfReach { start, exit: options.exit.unwrap_or(start) });
    }
    bench.measure_and_keep().await;
    if options.aim != Aim::Maze {
        improve(&mut bench).await;
    }
    Ok(())
}

/// On an open table: the corner that reaches the most, or the cell farthest from a given exit.
async fn choose_start(table: &mut MoveTable, exit_is_free: bool, meter: &Meter) {
    let mut search = TableSearch::new(table, meter).await;
    if let Some(exit) = table.exit.filter(|_| !exit_is_free) {
        search.seed(exit);
        search.extend(table, Way::Backward, None, meter).await;
        table.start = search.farthest()[0];
        return;
    }
    let (bottom, right) = (table.rows - 1, table.cols - 1);
    let (mut best, mut most) = (table.start, 0);
    for corner in [[0, 0], [bottom, 0], [0, right], [bottom, right], [bottom / 2, right / 2]] {
        if 2 * most < table.area() {
            table.start = table.spot_at(corner.into());
            search.run(table, None, meter).await;
            if search.order.len() > most {
                (best, most) = (table.start, search.order.len());
            }
        }
    }
    table.start = best;
}
