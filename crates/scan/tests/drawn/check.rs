//! Whether a reading is the maze that was drawn.

use std::collections::{HashMap, VecDeque};

use mazewright_core::{Cell, Grid, Side};
use mazewright_scan::{Method, Point, Reading};

use super::Drawn;

fn need(is_so: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if is_so { Ok(()) } else { Err(fault()) }
}

fn cell_under([x, y]: Point) -> Cell {
    Cell::new(y.floor() as i32 as u32, x.floor() as i32 as u32)
}

impl Drawn {
    /// A lattice must have every cell, fence and end right, and lie where it was drawn. A tracing
    /// must have every wall whole, every cell reachable, the ends in place, and no short cut.
    pub fn check(&self, reading: &Reading) -> Result<(), String> {
        let on_grid = |point| reading.placement.to_grid(self.pixel(point));
        let (start, exit) = reading.start.zip(reading.exit).ok_or("an end is missing")?;
        if self.maze.is_lattice {
            self.check_lattice(reading)?;
        } else {
            self.check_walls(reading, start, exit)?;
        }
        let is_near = |cell: Cell, end: Point| {
            let [x, y] =
                reading.placement.to_picture([cell.col as f32 + 0.5, cell.row as f32 + 0.5]);
            let is_traced = reading.method == Method::Traced;
            cell == cell_under(on_grid(end))
                || is_traced
                    && (x - self.pixel(end)[0]).hypot(y - self.pixel(end)[1])
                        < 1.3 * self.page.pitch[0]
        };
        let [from, to] = self.maze.ends();
        let may_swap = !self.maze.openings.is_empty();
        let is_right = is_near(start, from) && is_near(exit, to)
            || may_swap && is_near(start, to) && is_near(exit, from);
        need(is_right, || format!("the ends are {start:?} and {exit:?}, not {from:?} and {to:?}"))
    }

    fn check_lattice(&self, reading: &Reading) -> Result<(), String> {
        let ([cols, rows], grid) = (self.maze.size.map(|it| it as u32), &reading.grid);
        let mut truth = Grid::new(rows, cols).unwrap();
        truth.cells().for_each(|cell| truth.set_wall(cell, true));
        self.maze.middles.iter().for_each(|&it| truth.set_wall(cell_under(it), false));
        for border in self.maze.borders.iter().filter(|it| it.is_wall) {
            if let Some(other) = border.other {
                let [cell, other] =
                    [border.cell, other].map(|it| cell_under(self.maze.middles[it]));
                truth.set_fence(cell, Side::of_step(cell.move_to(other)).unwrap(), true);
            }
        }
        let size = (grid.cols(), grid.rows());
        need(size == (cols, rows), || {
            format!("{:?} {size:?}, not {cols} x {rows}", reading.method)
        })?;
        let look = |grid: &Grid, cell| {
            (grid.is_wall(cell), Side::ALL.map(|side| grid.has_fence(cell, side)))
        };
        let wrong: Vec<_> = grid.cells().filter(|&it| look(grid, it) != look(&truth, it)).collect();
        need(wrong.is_empty(), || format!("{} wrong cells, first {:?}", wrong.len(), wrong[0]))?;
        let is_placed =
            |&it: &Point| cell_under(reading.placement.to_grid(self.pixel(it))) == cell_under(it);
        need(self.maze.middles.iter().all(is_placed), || "a cell is misplaced".into())
    }

    fn check_walls(&self, reading: &Reading, start: Cell, exit: Cell) -> Result<(), String> {
        let cell = |point| cell_under(reading.placement.to_grid(self.pixel(point)));
        let grid = &reading.grid;
        let steps = steps_from(grid, start);
        let is_reached = |&&[x, y]: &&Point| {
            let near = [[x, y], [x - 0.1, y], [x + 0.1, y], [x, y - 0.1], [x, y + 0.1]];
            near.iter().any(|&it| steps.contains_key(&cell(it)))
        };
        let lost = self.maze.middles.iter().filter(|it| !is_reached(it)).count();
        need(lost == 0, || format!("{:?}: {lost} cells cannot be reached", reading.method))?;
        if reading.method == Method::Lattice {
            // Lines may wander so little that they are a lattice after all.
            let is_right = |border: &super::maze::Border| {
                let Some(other) = border.other else { return true };
                let [here, there] = [border.cell, other].map(|it| cell(self.maze.middles[it]));
                Side::of_step(here.move_to(there))
                    .is_some_and(|side| grid.has_fence(here, side) == border.is_wall)
            };
            return need(self.maze.borders.iter().all(is_right), || "a wrong lattice".into());
        }
        let [a, b] = [[0.0; 2], [1.0, 0.0]].map(|it| reading.placement.to_picture(it));
        let blocks_a_cell = self.page.pitch[0] / (b[0] - a[0]);
        for border in self.maze.borders.iter().filter(|it| it.is_wall) {
            for pair in border.line.windows(2) {
                let middle = cell([0, 1].map(|axis| pair[0][axis].midpoint(pair[1][axis])));
                let near = Side::ALL.map(|side| grid.offset(middle, side.step()));
                let is_whole = !grid.is_open(middle)
                    || near.iter().any(|it| it.is_none_or(|it| grid.is_wall(it)));
                need(is_whole, || format!("a wall is missing at {:?}", pair[0]))?;
            }
        }
        let length = *steps.get(&exit).ok_or("no route")? as f32 / blocks_a_cell;
        let cells = self.maze.route.len() as f32;
        need(length > 0.6 * (cells - 2.0), || format!("a route of {length:.0} cells, not {cells}"))
    }
}

fn steps_from(grid: &Grid, start: Cell) -> HashMap<Cell, u32> {
    let (mut steps, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([(start, 0)]));
    while let Some((cell, count)) = queue.pop_front() {
        let open = Side::ALL.into_iter().filter(|&side| !grid.has_fence(cell, side));
        for next in
            open.filter_map(|side| grid.offset(cell, side.step())).filter(|&it| grid.is_open(it))
        {
            steps.entry(next).or_insert_with(|| {
                queue.push_back((next, count + 1));
                count + 1
            });
        }
    }
    steps
}
