//! A maze with all that its board has no place or no rule for.
//!
//! ```text
//! S.#.|#.    The board shows the part left of the line, less what its rules do not allow. Before
//! ..#.|.E    another part is shown, whatever the user has changed on the board is copied back.
//! ```

use std::collections::HashSet;

use mazewright_core::names::loose;
use mazewright_core::words::counted;
use mazewright_core::{
    Cell, CellSet, Feature, Grid, GridPuzzle, Move, Player, Puzzle, Side, Thing,
};
use mazewright_formats::copy_things;

use super::look::Labels;
use super::{Refusal, Stamp, objects, paint};

/// A board's size, and how far its top left corner is from that of the board before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub rows: u32,
    pub cols: u32,
    pub corner: Move,
}

impl Frame {
    pub fn around(grid: &Grid) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), corner: Move::new(0, 0) }
    }
}

#[derive(Clone)]
pub struct Whole {
    /// Never checked, so its start may lie on a wall that is set aside.
    maze: GridPuzzle,
    /// Where a resize has taken the start and the exit, if they were in a sliding maze's corners.
    cornered: [Option<Cell>; 2],
    /// Whether the user left them in the corners, where a resize may only seem to have put them.
    belongs_in_corners: bool,
    /// The board as it was last made from this. Where it differs now, the user has edited it.
    shown: GridPuzzle,
    /// Where the board's top left corner is.
    origin: Move,
    /// The [`tally`] of the board's part, before its rules took anything out.
    in_frame: Tally,
    labels: Labels,
}

impl Whole {
    pub fn of(board: &GridPuzzle) -> Self {
        Self {
            maze: board.clone(),
            cornered: [None; 2],
            belongs_in_corners: is_in_corners(board),
            shown: board.clone(),
            origin: Move::new(0, 0),
            in_frame: tally(&board.grid),
            labels: Labels::new(),
        }
    }

    pub fn lines_up_with(&self, board: &GridPuzzle) -> bool {
        Frame::around(&self.shown.grid) == Frame::around(&board.grid)
    }

    /// For an edit that is meant for the hidden part too.
    pub fn changed(&self, change: impl Fn(&mut GridPuzzle)) -> Self {
        let mut whole = self.clone();
        change(&mut whole.maze);
        change(&mut whole.shown);
        let left = tally(&whole.maze.grid);
        whole.in_frame = std::array::from_fn(|index| left[index].min(self.in_frame[index]));
        whole
    }

    /// With the edits that have been made on the board since it was shown.
    pub fn with(&self, board: &GridPuzzle) -> Self {
        let mut whole = self.clone();
        let (old, new, grid) = (&self.shown.grid, &board.grid, &mut whole.maze.grid);
        let place = |cell| shifted(cell, self.origin);
        let is_changed = |cell| old.thing(cell) != new.thing(cell);
        for (cell, _) in old.things().filter(|&(cell, _)| is_changed(cell)) {
            grid.remove_thing(place(cell));
        }
        for cell in old.walls().differences(new.walls()) {
            grid.set_wall(place(cell), new.is_wall(cell));
        }
        for cell in old.pinned().differences(new.pinned()) {
            grid.set_locked(place(cell), new.is_locked(cell));
        }
        if old.is_fenced() != new.is_fenced() {
            grid.set_fenced(new.is_fenced());
        }
        let none = CellSet::new(old.rows(), old.cols());
        for (set, side) in [Side::Right, Side::Down].into_iter().enumerate() {
            let [before, now] = [old, new].map(|it| it.fences().map_or(&none, |sets| &sets[set]));
            for cell in before.differences(now) {
                grid.set_fence(place(cell), side, now.contains(cell));
            }
        }
        copy_things(new, grid, |cell| is_changed(cell).then(|| place(cell)));
        if board.start != self.shown.start {
            (whole.maze.start, whole.cornered[0]) = (place(board.start), None);
            grid.set_wall(place(board.start), new.is_wall(board.start));
        }
        if board.exit != self.shown.exit {
            (whole.maze.exit, whole.cornered[1]) = (board.exit.map(place), None);
            board.exit.into_iter().for_each(|exit| grid.set_wall(place(exit), new.is_wall(exit)));
        }
        if (board.start, board.exit) != (self.shown.start, self.shown.exit) {
            whole.belongs_in_corners = is_in_corners(board);
        }
        whole.maze.collect = self.wanted_with(board);
        if let Some(list) = &mut whole.maze.collect {
            // A key and its gate that meet only now count as if they had met on the board.
            let [before, on_board, now] =
                [&self.maze.grid, new, &whole.maze.grid].map(fitting_keys);
            list.retain(|it| !now.contains(it) || before.contains(it) || on_board.contains(it));
        }
        whole.shown = board.clone();
        whole.renumber_hidden_coins();
        whole
    }

    /// With these as the labels of the board's part.
    pub fn with_labels(mut self, on_board: &Labels) -> Self {
        let mut labels = std::mem::take(&mut self.labels);
        labels.retain(|&site, _| self.on_board(Cell::of_site(site)).is_none());
        labels.extend(moved(on_board, |cell| Some(shifted(cell, self.origin))));
        Self { labels, ..self }
    }

    pub fn without_labels(&self) -> Self {
        Self { labels: Labels::new(), ..self.clone() }
    }

    pub fn labels_on_board(&self) -> Labels {
        moved(&self.labels, |cell| self.on_board(cell))
    }

    /// The board's list, and the objects off the board that were wanted.
    fn wanted_with(&self, board: &GridPuzzle) -> Option<Vec<String>> {
        if board.collect == self.shown.collect {
            return self.maze.collect.clone();
        }
        let mut names = board.collect.clone()?;
        let (shown, keys) = (objects::on_grid(&self.shown.grid), objects::keys_on(&self.maze.grid));
        let hidden = self.maze.grid.things().filter_map(|(cell, _)| self.maze.grid.object_at(cell));
        let was_wanted = |name: &str| match &self.maze.collect {
            Some(list) => list.iter().any(|it| it == name),
            None => !keys.contains(&loose(name)),
        };
        let mut seen: HashSet<_> = names.iter().cloned().collect();
        names.extend(
            hidden
                .filter(|&name| !shown.contains(name) && was_wanted(name))
                .map(String::from)
                .filter(|name| seen.insert(name.clone())),
        );
        Some(names)
    }

    /// A coin that was laid meanwhile may have taken a hidden coin's number. Either of the two
    /// would then do, where the user means both.
    fn renumber_hidden_coins(&mut self) {
        let (before, on_board) = (self.maze.grid.clone(), objects::on_grid(&self.shown.grid));
        for (cell, thing) in before.things().filter(|(_, thing)| Stamp::Coin.is_like(thing)) {
            let is_hidden = self.on_board(cell).is_none();
            if is_hidden && matches!(thing, Thing::Object(name) if on_board.contains(name.as_str()))
            {
                let coin = Stamp::Coin.thing(Some(&self.maze), cell.site());
                self.maze.grid.set_thing(cell, coin.as_ref());
                let name = self.maze.grid.object_at(cell).map(String::from);
                self.maze.collect.iter_mut().for_each(|list| list.extend(name.clone()));
            }
        }
    }

    fn on_board(&self, cell: Cell) -> Option<Cell> {
        self.shown.grid.offset(cell, self.origin.reversed())
    }

    /// Where the start and the exit belong, be that on the board or not.
    fn ends(&self) -> [Option<Cell>; 2] {
        let [start, exit] = self.cornered;
        [start.or(Some(self.maze.start)), self.maze.exit.map(|placed| exit.unwrap_or(placed))]
    }

    /// Makes the next board. An end that falls off it stands in at the edge, on an open cell.
    pub fn show(&mut self, frame: Frame, player: Player) -> Result<Puzzle, Refusal> {
        let keeps_corners = self.belongs_in_corners
            && is_in_corners(&self.shown)
            && frame != Frame::around(&self.shown.grid)
            && (self.shown.player.turns() || self.cornered != [None; 2]);
        self.make_room_for(frame)?;
        let (mut grid, back) = (Grid::new(frame.rows, frame.cols)?, self.origin.reversed());
        paint::copy_shifted(&self.maze.grid, &mut grid, back);
        self.in_frame = tally(&grid);
        if keeps_corners {
            self.cornered =
                GridPuzzle::usual_corners(&grid).map(|it| Some(shifted(it, self.origin)));
        }
        let kind = player.kind();
        if !kind.allows(Feature::Fences) {
            grid.set_fenced(false);
        }
        paint::remove_things(&mut grid, |thing| !kind.allows(thing.feature()));
        let nearest = |cell| {
            let Cell { row, col } = shifted(cell, back);
            Cell::new(row.min(frame.rows - 1), col.min(frame.cols - 1))
        };
        let [start, exit] = self.ends().map(|end| end.map(nearest));
        let mut board = GridPuzzle::new(grid, start.unwrap_or_default(), exit, player);
        board.clear_start();
        board.collect.clone_from(&self.maze.collect);
        let (all, shown) = (objects::on_grid(&self.maze.grid), objects::on_grid(&board.grid));
        if let Some(list) = &mut board.collect {
            list.retain(|name| shown.contains(name.as_str()) || !all.contains(name.as_str()));
        }
        // The check lends a sliding maze an exit if it has none.
        let next = Puzzle::from_grid(board)?.edited(|board| {
            let placed = [Some(self.maze.start), self.maze.exit];
            for (end, placed) in [Some(board.start), board.exit].into_iter().zip(placed) {
                if let Some(end) = end.filter(|&end| Some(shifted(end, self.origin)) != placed) {
                    board.grid.set_wall(end, false);
                }
            }
        })?;
        next.as_grid().into_iter().for_each(|board| self.shown.clone_from(board));
        Ok(next)
    }

    /// Moves the origin to the frame, and grows the maze until it covers that.
    fn make_room_for(&mut self, frame: Frame) -> Result<(), Refusal> {
        let along = |origin: i32, length: u32, wanted: u32| {
            let before = (-origin).max(0);
            (before, (length as i32).max(origin + wanted as i32) + before)
        };
        let (top, left) =
            (self.origin.rows + frame.corner.rows, self.origin.cols + frame.corner.cols);
        let (down, rows) = along(top, self.maze.grid.rows(), frame.rows);
        let (right, cols) = along(left, self.maze.grid.cols(), frame.cols);
        let mut grid = Grid::new(rows as u32, cols as u32).map_err(|_| {
            "With what is set aside the grid would be too large. Grow the side that was trimmed."
        })?;
        let shift = Move::new(down, right);
        paint::copy_shifted(&self.maze.grid, &mut grid, shift);
        let place = |cell| shifted(cell, shift);
        (self.maze.grid, self.origin) = (grid, Move::new(top + down, left + right));
        (self.maze.start, self.maze.exit) = (place(self.maze.start), self.maze.exit.map(place));
        self.cornered = self.cornered.map(|end| end.map(place));
        self.labels = moved(&self.labels, |cell| Some(place(cell)));
        Ok(())
    }

    pub fn hides_cells(&self) -> bool {
        tally(&self.maze.grid) != tally(&self.shown.grid)
    }

    pub fn is_all_shown(&self) -> bool {
        let (whole, shown) = (&self.maze, &self.shown);
        self.is_all_in_frame()
            && !self.hides_cells()
            && whole.grid.is_fenced() == shown.grid.is_fenced()
            && (whole.start, whole.exit) == (shown.start, shown.exit)
    }

    fn is_all_in_frame(&self) -> bool {
        Frame::around(&self.maze.grid) == Frame::around(&self.shown.grid)
    }

    /// What the board's size hides, and what its rules do, in words.
    pub fn hidden(&self) -> [Vec<String>; 2] {
        let (all, shown) = (tally(&self.maze.grid), tally(&self.shown.grid));
        let mut in_frame = self.in_frame;
        let lent_exit = self.shown.exit.filter(|_| self.maze.exit.is_none());
        // In a smaller frame, an end that stands in for one that was cut off may cover a wall.
        if !self.is_all_in_frame() {
            let covers_wall = |exit| self.maze.grid.is_wall(shifted(exit, self.origin));
            in_frame[0] = shown[0] + u32::from(lent_exit.is_some_and(covers_wall));
        }
        let [mut by_size, mut by_rules]: [Vec<_>; 2] =
            [(all, in_frame), (in_frame, shown)].map(|(more, fewer)| {
                let counts = more.into_iter().zip(fewer).zip(["wall", "thin wall", "thing", "pin"]);
                let hidden = counts.filter(|((more, fewer), _)| more > fewer);
                hidden.map(|((more, fewer), noun)| counted(more - fewer, noun)).collect()
            });
        for (end, name) in self.ends().into_iter().zip(["start", "exit"]) {
            let is_cut_off = end.is_some_and(|end| self.on_board(end).is_none());
            by_size.extend(is_cut_off.then(|| format!("the {name}'s place")));
        }
        let labels = self.labels.len() - self.labels_on_board().len();
        by_size.extend((labels > 0).then(|| counted(labels, "label")));
        by_rules.extend(lent_exit.map(|_| "having no exit".into()));
        [by_size, by_rules]
    }

    pub fn size(&self) -> usize {
        let bytes =
            |grid: &Grid| grid.area() as usize / 2 * (1 + 8 * usize::from(grid.thing_count() > 0));
        bytes(&self.maze.grid) + bytes(&self.shown.grid)
    }
}

fn is_in_corners(board: &GridPuzzle) -> bool {
    let [start, exit] = GridPuzzle::usual_corners(&board.grid);
    board.start == start && board.exit.is_none_or(|it| it == exit)
}

/// The objects on a grid that one of its gates asks for.
fn fitting_keys(grid: &Grid) -> HashSet<String> {
    let asked = objects::keys_on(grid);
    let keys = objects::on_grid(grid).into_iter().filter(|name| asked.contains(&loose(name)));
    keys.map(String::from).collect()
}

/// The numbers of walls, fences, things and pins.
type Tally = [u32; 4];

fn tally(grid: &Grid) -> Tally {
    let fences = grid.fences().into_iter().flatten().map(CellSet::len).sum();
    [grid.walls().len(), fences, grid.thing_count(), grid.pinned().len()]
}

fn moved(labels: &Labels, place: impl Fn(Cell) -> Option<Cell>) -> Labels {
    let placed = |site| place(Cell::of_site(site)).map(Cell::site);
    labels.iter().filter_map(|(&site, label)| Some((placed(site)?, label.clone()))).collect()
}

/// It stops at the top and the left.
fn shifted(cell: Cell, by: Move) -> Cell {
    Cell::new(cell.row.saturating_add_signed(by.rows), cell.col.saturating_add_signed(by.cols))
}
