//! The tile that shows in each cell, and the grid that a legend makes of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use mazewright_core::Grid;
use mazewright_core::words::{counted, listed};

use crate::import::marks::Marks;
use crate::import::reader::{Found, Reader};
use crate::legend::{Meaning, TileLegend};
use crate::message::quoted;
use crate::things::check_names;
use crate::typed::{expected, whole_number};
use crate::{Character, ReadError};

/// The page lists them all, for the user to say what they are.
const MOST_TILES: usize = 10_000;

/// Tiled's top four bits say how a tile is flipped or turned.
pub(super) const WITHOUT_FLAGS: u32 = u32::MAX >> 4;

/// One of the different tiles of a map.
struct Tile {
    number: i64,
    /// None if the legend does not say.
    meaning: Option<Meaning>,
    is_clear: bool,
}

pub(crate) struct TileMap {
    /// A place in `tiles` for each cell, in reading order. The first tile is the empty one.
    cells: Vec<u16>,
    cols: usize,
    tiles: Vec<Tile>,
    places: HashMap<i64, u16>,
    legend: TileLegend,
    /// The tiles of `--wall`. If it is given, all that no legend names are open.
    walls: Option<Vec<i64>>,
    /// The first tile that hid a wall, though it is none.
    over_wall: Option<i64>,
    /// The place of the tile that the player starts on, if that is known.
    floor: Option<u16>,
}

impl TileMap {
    /// `empty` is the number that stands for no tile.
    pub fn new(reader: &Reader, [rows, cols]: [u64; 2], empty: i64) -> Result<Self, ReadError> {
        Grid::check_size(rows, cols)?;
        reader.legend.tiles.check_limits()?;
        let mut map = Self {
            cells: vec![0; (rows * cols) as usize],
            cols: cols as usize,
            tiles: Vec::new(),
            places: HashMap::new(),
            legend: reader.legend.tiles.clone(),
            walls: reader.options.wall.as_deref().map(numbers_in).transpose()?,
            over_wall: None,
            floor: None,
        };
        map.place_of(empty)?;
        Ok(map)
    }

    /// Lays tiles along a row, over those that are there. They must fit inside the map.
    pub fn paint(
        &mut self,
        [row, col]: [usize; 2],
        numbers: impl IntoIterator<Item = i64>,
    ) -> Result<(), ReadError> {
        let mut place = 0;
        for (index, number) in (row * self.cols + col..).zip(numbers) {
            if self.tiles[usize::from(place)].number != number {
                place = self.place_of(number)?;
            }
            let tile = &self.tiles[usize::from(place)];
            if place == 0 || tile.is_clear {
                continue;
            }
            let below = usize::from(std::mem::replace(&mut self.cells[index], place));
            let is_wall = |tile: &Tile| matches!(tile.meaning, Some(Meaning::Wall));
            if below > 0 && is_wall(&self.tiles[below]) && !is_wall(tile) {
                self.over_wall.get_or_insert(number);
            }
        }
        Ok(())
    }

    fn place_of(&mut self, number: i64) -> Result<u16, ReadError> {
        if let Some(&place) = self.places.get(&number) {
            return Ok(place);
        }
        if self.tiles.len() > MOST_TILES {
            return Err(ReadError::new(
                "The map has more different tiles than the limit of 10,000.",
            ));
        }
        let cover = self.legend.get(number);
        let by_wall_option = self
            .walls
            .as_ref()
            .map(|walls| if walls.contains(&number) { Meaning::Wall } else { Meaning::Open });
        let meaning = cover.cloned().flatten().or(by_wall_option);
        let place = self.tiles.len() as u16;
        self.tiles.push(Tile { number, meaning, is_clear: matches!(cover, Some(None)) });
        self.places.insert(number, place);
        Ok(place)
    }

    /// Notes that the tile in this cell is walked on. A cell outside the map tells nothing.
    pub fn stand_on(&mut self, cell: [i64; 2]) {
        let [Ok(row), Ok(col)] = cell.map(usize::try_from) else { return };
        self.floor = self.cells.chunks(self.cols).nth(row).and_then(|it| it.get(col)).copied();
    }

    /// Cuts away the rows and columns around the map that have no tile and none of `kept`. Gives
    /// the cell that is then the first.
    pub fn crop(&mut self, kept: impl Iterator<Item = [usize; 2]>) -> [usize; 2] {
        let ends_of_rows = self.cells.chunks(self.cols).enumerate().filter_map(|(row, cells)| {
            let first = cells.iter().position(|&it| it > 0)?;
            Some([[row, first], [row, cells.iter().rposition(|&it| it > 0)?]])
        });
        let corners: Vec<[usize; 2]> = ends_of_rows.flatten().chain(kept).collect();
        let along = |axis: usize| corners.iter().map(move |it| it[axis]);
        let [top, left] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let [bottom, right] = [0, 1].map(|axis| along(axis).max().unwrap_or(0));
        let rows = self.cells.chunks(self.cols).take(bottom + 1).skip(top);
        self.cells = rows.flat_map(|row| &row[left..=right]).copied().collect();
        self.cols = right + 1 - left;
        [top, left]
    }

    /// The walls and things, and the cells of the tiles that are ends.
    ///
    /// # Errors
    /// One that lists the tiles, if the legend leaves out any that show.
    pub fn into_grid(mut self, reader: &mut Reader) -> Result<(Grid, Marks), ReadError> {
        let mut counts = vec![0; self.tiles.len()];
        for &place in &self.cells {
            counts[usize::from(place)] += 1;
        }
        self.settle_empty(reader, &counts);
        self.check_known(&counts)?;
        if let Some(tile) = self.over_wall {
            reader.note(&format!(
                "The tile {tile} lies over a wall, and the upper tile counts. If it only decorates, add {tile}=clear to the legend."
            ));
        }
        let mut grid = Grid::new((self.cells.len() / self.cols) as u32, self.cols as u32)?;
        let is_wall: Vec<bool> =
            self.tiles.iter().map(|it| it.meaning == Some(Meaning::Wall)).collect();
        for (row, places) in (0..).zip(self.cells.chunks(self.cols)) {
            grid.edit_wall_row(row, |words| {
                for (col, &place) in places.iter().enumerate() {
                    words[col / 64] |= u64::from(is_wall[usize::from(place)]) << (col % 64);
                }
            });
        }
        self.put_things(&mut grid);
        let marks = self.put_portals_and_ends(&mut grid, &counts)?;
        check_names(&grid)?;
        Ok((grid, marks))
    }

    /// Where only walls are drawn, the cells without a tile are the floor.
    fn settle_empty(&mut self, reader: &mut Reader, counts: &[u32]) {
        let shows = |meaning: Meaning| {
            self.tiles
                .iter()
                .zip(counts)
                .any(|(it, &count)| count > 0 && it.meaning.as_ref() == Some(&meaning))
        };
        let is_floor = shows(Meaning::Wall) && !shows(Meaning::Open);
        if counts[0] > 0 && self.tiles[0].meaning.is_none() && is_floor {
            reader.note("Cells without a tile are open.");
            self.tiles[0].meaning = Some(Meaning::Open);
        }
    }

    fn check_known(&self, counts: &[u32]) -> Result<(), ReadError> {
        let shown = self.tiles.iter().zip(counts).filter(|(_, count)| **count > 0);
        let mut unknown: Vec<(i64, u32)> = shown
            .filter(|(it, _)| it.meaning.is_none())
            .map(|(it, &count)| (it.number, count))
            .collect();
        if unknown.is_empty() {
            return Ok(());
        }
        unknown.sort_by_key(|&(number, count)| (Reverse(count), number));
        let described = |&(number, count): &(i64, u32)| {
            let remark = if number == self.tiles[0].number { "no tile, " } else { "" };
            format!("{number} ({remark}{})", counted(count, "cell"))
        };
        let mut entries: Vec<String> =
            unknown.iter().take(4).map(|it| format!("{}=…", it.0)).collect();
        entries.extend((unknown.len() > entries.len()).then(|| "other=…".into()));
        let (noun, verb, each) =
            if unknown.len() == 1 { ("tile", "is", "it") } else { ("tiles", "are", "each") };
        let emptiness =
            if self.tiles.len() == 1 { "Every cell of this map is empty. " } else { "" };
        let message = format!(
            "{emptiness}The {noun} {} {verb} not known. Say whether {each} is wall, open, start, exit or a thing, as in --legend {}.",
            listed(&unknown.iter().map(described).collect::<Vec<_>>()),
            quoted(&entries.join(" "))
        );
        let wall = self.likely_wall(counts);
        let character = |(number, count): (i64, u32)| {
            let guess = if wall == Some(number) { Meaning::Wall } else { Meaning::Open };
            Character { symbol: number.to_string(), count, meaning: Some(guess.to_string()) }
        };
        let characters = unknown.into_iter().map(character).collect();
        Err(ReadError { characters, ..ReadError::new(&message) })
    }

    /// A first guess for the page's list: the tile that makes most of the border, unless it also
    /// makes most of the map, as a floor does. If the player starts on that, it is the commonest other.
    fn likely_wall(&self, counts: &[u32]) -> Option<i64> {
        let mut rows = self.cells.chunks(self.cols);
        let mut border = [rows.next()?, rows.next_back()?].concat();
        border.extend(rows.flat_map(|row| [row[0], row[self.cols - 1]]));
        border.sort_unstable();
        let place = border[border.len() / 2];
        if self.floor == Some(place) {
            let others = (1..counts.len()).filter(|&it| it != usize::from(place) && counts[it] > 0);
            return others.max_by_key(|&it| counts[it]).map(|it| self.tiles[it].number);
        }
        let frames = border.iter().filter(|&&it| it == place).count() * 3 >= border.len() * 2;
        let fills = counts[usize::from(place)] as usize * 4 > self.cells.len() * 3;
        (place > 0 && frames && !fills).then(|| self.tiles[usize::from(place)].number)
    }

    fn put_things(&self, grid: &mut Grid) {
        let (mut kinds, mut codes) = (Vec::new(), vec![0; self.tiles.len()]);
        for (tile, code) in self.tiles.iter().zip(&mut codes) {
            if let Some(Meaning::Thing(thing)) = &tile.meaning {
                kinds.push(thing.clone());
                *code = kinds.len() as u32;
            }
        }
        if !kinds.is_empty() {
            grid.fill_things(&kinds, |row, cells| {
                for (cell, &place) in cells.iter_mut().zip(&self.cells[row as usize * self.cols..])
                {
                    *cell = codes[usize::from(place)];
                }
            });
        }
    }

    fn put_portals_and_ends(&self, grid: &mut Grid, counts: &[u32]) -> Result<Marks, ReadError> {
        let (mut marks, mut portals) = (Marks::default(), BTreeMap::new());
        for (index, &place) in self.cells.iter().enumerate() {
            let tile = &self.tiles[usize::from(place)];
            match tile.meaning {
                Some(Meaning::Start) => marks.add_start(Found::given(grid.cell_at(index)))?,
                Some(Meaning::Exit) => marks.add_exit(Found::given(grid.cell_at(index)))?,
                Some(Meaning::Portal) if counts[usize::from(place)] == 2 => {
                    let cell = grid.cell_at(index);
                    if let Some(twin) = portals.insert(place, cell) {
                        grid.put_portals(twin, cell);
                    }
                }
                Some(Meaning::Portal) => {
                    let cells = counted(counts[usize::from(place)], "cell");
                    return Err(ReadError::new(&format!(
                        "The portal {} is on {cells}. Exactly two must have a portal's tile.",
                        tile.number
                    )));
                }
                _ => {}
            }
        }
        Ok(marks)
    }
}

fn numbers_in(text: &str) -> Result<Vec<i64>, ReadError> {
    let words = text.split([' ', ',', ';']).filter(|it| !it.is_empty());
    let numbers: Option<_> = words.map(whole_number).collect();
    numbers.ok_or_else(|| expected("The walls of a map of tiles are numbers, as in 17,18", text))
}
