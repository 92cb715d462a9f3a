//! A maze on a mosaic.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::mosaic::Mosaic;
use crate::rules::{EdgeId, Inventory, LockSite, Site, SiteSet};
use crate::{Kind, Lock, PuzzleError, Thing, limits};

/// A maze whose cells have any outline, with a fence or an opening between each two neighbours.
/// A step goes through an opening. Objects, gates and portals work as they do on a [`Grid`](crate::Grid).
///
/// ```
/// use mazewright_core::{Blueprint, CellMaze, Mosaic, Puzzle, Tiling};
///
/// // A centre, which is cell 0, and a ring of the cells 1 to 8.
/// let mosaic = Mosaic::new(Blueprint::new(Tiling::Round, 4, 4))?;
/// let maze = CellMaze::new(mosaic, 1)?.with_exit(Some(0))?.with_fences([[0, 1], [0, 2], [1, 8]])?;
/// assert_eq!(Puzzle::from(maze).solve().as_cells().map(|found| found.path()), Some(vec![1, 2, 3, 0]));
/// # Ok::<(), mazewright_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellMaze {
    pub(super) mosaic: Arc<Mosaic>,
    /// A bit for each edge.
    pub(super) fences: SiteSet,
    pub(super) start: Site,
    pub(super) exit: Option<Site>,
    pub(super) things: Arc<BTreeMap<Site, Thing>>,
    pub(super) pins: Arc<BTreeSet<Site>>,
    collect: Option<Vec<String>>,
    pub(super) inventory: Arc<Inventory>,
}

impl CellMaze {
    /// A maze without fences or an exit. Without an exit or an object to collect, the exit goes
    /// wherever is worst for the player.
    ///
    /// # Errors
    /// If the mosaic has no such cell.
    pub fn new(mosaic: impl Into<Arc<Mosaic>>, start: usize) -> Result<Self, PuzzleError> {
        let mosaic = mosaic.into();
        let fences = SiteSet::with_capacity(mosaic.edge_count());
        let (things, pins, inventory) = Default::default();
        Self { mosaic, fences, start, exit: None, things, pins, collect: None, inventory }.checked()
    }

    /// A bit for each edge.
    #[doc(hidden)]
    pub fn fenced_edges(&self) -> &SiteSet {
        &self.fences
    }

    /// The same maze with this exit, or with none.
    ///
    /// # Errors
    /// If there is no such cell.
    pub fn with_exit(self, exit: Option<usize>) -> Result<Self, PuzzleError> {
        Self { exit, ..self }.checked()
    }

    /// The same maze with fences between just these pairs of cells.
    ///
    /// # Errors
    /// If two are not neighbours, or one is a bridge, whose ways are always open.
    pub fn with_fences(
        mut self,
        pairs: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Self, PuzzleError> {
        self.fences.clear();
        for [one, other] in pairs {
            let edge = self.edge(one, other).filter(|&edge| self.can_be_fenced(edge));
            self.fences.insert(edge.ok_or(PuzzleError::NoRoomForFence(one, other))?.0 as usize);
        }
        Ok(self)
    }

    /// The same maze with an object in this cell, in place of any thing.
    ///
    /// # Errors
    /// If there is no such cell, or the things are past a limit.
    pub fn with_object(self, cell: usize, name: impl Into<String>) -> Result<Self, PuzzleError> {
        self.with_thing(cell, &Thing::Object(name.into()))
    }

    /// The same maze with a gate in this cell, in place of any thing.
    ///
    /// # Errors
    /// If there is no such cell, it is the start, or the things are past a limit.
    pub fn with_gate(self, cell: usize, lock: Lock) -> Result<Self, PuzzleError> {
        self.with_thing(cell, &Thing::Gate(lock))
    }

    /// The same maze with portals between two cells, in place of any things.
    ///
    /// # Errors
    /// If there is no such cell.
    pub fn with_portals(self, first: usize, second: usize) -> Result<Self, PuzzleError> {
        self.with_thing(first, &Thing::Portal(second))
    }

    /// The same maze with these objects to collect; `None` is every object that no gate asks for.
    ///
    /// # Errors
    /// If more cells hold one than the limit allows.
    pub fn with_collect(self, collect: Option<Vec<String>>) -> Result<Self, PuzzleError> {
        Self { collect, ..self }.checked()
    }

    /// The cells.
    pub fn mosaic(&self) -> &Arc<Mosaic> {
        &self.mosaic
    }

    /// Where the player begins.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The chosen exit, if there is one.
    pub fn exit(&self) -> Option<usize> {
        self.exit
    }

    /// The names of the objects to collect, if they were given.
    pub fn collect(&self) -> Option<&[String]> {
        self.collect.as_deref()
    }

    /// Whether two cells are neighbours with no fence between them.
    pub fn is_open_between(&self, one: usize, other: usize) -> bool {
        self.edge(one, other).is_some_and(|edge| !self.fences.contains(edge.0 as usize))
    }

    fn edge(&self, one: Site, other: Site) -> Option<EdgeId> {
        let side = self.mosaic.neighbours(one).position(|behind| behind == other)?;
        Some(EdgeId(self.mosaic.sides(one)[side][0]))
    }

    pub(super) fn can_be_fenced(&self, edge: EdgeId) -> bool {
        let is_at_a_bridge = || {
            let mut cells = self.mosaic.cells_beside(edge).into_iter().flatten();
            cells.any(|cell| self.mosaic.crossing(cell).is_some())
        };
        (edge.0 as usize) < self.mosaic.edge_count()
            && !(self.mosaic.has_bridges() && is_at_a_bridge())
    }

    fn with_thing(mut self, cell: Site, thing: &Thing) -> Result<Self, PuzzleError> {
        self.put(cell, Some(thing));
        self.checked()
    }

    /// A portal comes and goes with its twin, so that there is never a lone one.
    pub(super) fn put(&mut self, cell: Site, thing: Option<&Thing>) {
        let twin = if let Some(&Thing::Portal(twin)) = thing { Some(twin) } else { None };
        if twin == Some(cell) {
            return;
        }
        let things = Arc::make_mut(&mut self.things);
        for cleared in std::iter::once(cell).chain(twin) {
            if let Some(Thing::Portal(other)) = things.remove(&cleared) {
                things.remove(&other);
            }
        }
        things.extend(thing.map(|thing| (cell, thing.clone())));
        things.extend(twin.map(|twin| (twin, Thing::Portal(cell))));
    }

    pub(crate) fn checked(mut self) -> Result<Self, PuzzleError> {
        let count = self.mosaic.cell_count();
        let lasts = [
            ("start", Some(self.start)),
            ("exit", self.exit),
            ("thing", self.things.keys().next_back().copied()),
            ("pin", self.pins.last().copied()),
        ];
        for (what, cell) in lasts {
            if let Some(cell) = cell.filter(|&cell| cell >= count) {
                return Err(PuzzleError::NoSuchCell { what, cell, count });
            }
        }
        let (mut objects, mut locks) = (Vec::new(), Vec::new());
        for (&cell, thing) in self.things.iter() {
            match thing {
                _ if !Kind::Cells.allows(thing.feature()) => {
                    return Err(PuzzleError::NotForCells(thing.feature().name()));
                }
                Thing::Object(name) => objects.push((cell, name.as_str())),
                Thing::Gate(_) if cell == self.start => return Err(PuzzleError::GateOnStart(cell)),
                Thing::Gate(lock) => locks.push((LockSite::gate(cell), lock)),
                Thing::Arrow(_) | Thing::Number(_) | Thing::Ice | Thing::Portal(_) => {}
            }
        }
        let inventory = Inventory::new(&objects, &locks, self.collect.as_deref())?;
        if inventory.wanted_site_count() > limits::CELLS_WITH_WANTED_OBJECTS {
            return Err(PuzzleError::TooManyWantedCells(inventory.wanted_site_count()));
        }
        self.inventory = inventory.into();
        Ok(self)
    }
}
