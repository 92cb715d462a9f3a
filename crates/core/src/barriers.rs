//! Internal: the seam for whatever changes a maze.
//!
//! A maze is made of sites, where the player can be, and edges, which are the borders that two
//! sites share. A barrier is a wall that fills a site, or a fence that stands on an edge:
//!
//! ```text
//! +---+---+---+
//! | a   b |###|    The edge between the sites a and b is open, the one between b and c has a
//! +---+---+---+    fence, and c is filled by a wall.
//! ```
//!
//! The pen and the design tools ask only [`Barriers`] and [`Rules`], so they serve cells of any shape.
#![allow(missing_docs, reason = "internal")]

use crate::rules::{EdgeId, Position, Rules, Site, SiteSet, Step};
use crate::thing::Thing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Barrier {
    Wall(Site),
    Fence(EdgeId),
}

/// Which of the player's steps a fence can stop. A knight leaps over all, and a king over some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fencing {
    /// Also in a maze that is not fenced.
    NoSteps,
    SomeSteps,
    EveryStep,
}

/// What a step meets on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Met {
    /// A barrier that would stop it here, whether or not that stands.
    Barrier(Barrier),
    /// A position that it lands on. It goes on from there only on ice.
    Landing(Position),
}

pub trait Barriers: Rules {
    /// Edges are numbered from 0 up to this. A number need not be in use.
    fn edge_count(&self) -> usize;

    /// The two sites that an edge lies between; `None` for a number that is not in use.
    fn sites_beside(&self, edge: EdgeId) -> Option<[Site; 2]>;

    fn side_count(&self, site: Site) -> usize;

    /// The edge on one side of a site, and the site behind it; `None` at the rim of the board.
    fn across(&self, from: Site, side: usize) -> Option<(EdgeId, Site)>;

    /// Where an edge is, in words that can follow "the fence".
    fn name_of_edge(&self, edge: EdgeId) -> String;

    /// Whether a way out of the maze could open at this site.
    fn is_on_outline(&self, site: Site) -> bool;

    /// Whether another site lies at the same place, over it or under it. Its edges are always open.
    fn is_crossing(&self, _site: Site) -> bool {
        false
    }

    /// Whether this number stands for one of the maze's sites.
    fn has_site(&self, site: Site) -> bool;

    /// The sites that no wall fills.
    fn open_sites(&self) -> SiteSet;

    /// Whether it is a maze of fences, even if none stands yet.
    fn is_fenced(&self) -> bool;

    fn fencing(&self) -> Fencing;

    /// Whether the player only ever moves across one edge.
    fn takes_single_steps(&self) -> bool {
        true
    }

    /// Whether every step could be undone, were there no things.
    fn is_two_way(&self) -> bool;

    /// Whether such a barrier could stand at all. Pins are not asked.
    fn has_room_for(&self, barrier: Barrier) -> bool;

    fn stands(&self, barrier: Barrier) -> bool;

    /// Builds or removes a barrier. A wall takes the place of any thing.
    fn set_barrier(&mut self, barrier: Barrier, stands: bool);

    fn thing(&self, site: Site) -> Option<&Thing>;

    /// In order of their sites.
    fn things(&self) -> Box<dyn Iterator<Item = (Site, &Thing)> + '_>;

    /// A thing takes the place of any wall or thing. A portal comes and goes with its twin.
    fn set_thing(&mut self, site: Site, thing: Option<&Thing>);

    /// Whether the design tools must leave the site, and the edges around it, as they are.
    fn is_pinned(&self, site: Site) -> bool;

    /// In ascending order.
    fn pins(&self) -> Box<dyn Iterator<Item = Site> + '_>;

    fn set_pinned(&mut self, site: Site, pinned: bool);

    fn set_start(&mut self, site: Site);

    fn set_exit(&mut self, exit: Option<Site>);

    /// Follows a step as if no barrier stood and no gate were shut, and tells `go_on` what it
    /// meets. At a landing, `go_on` may end it by returning false.
    fn unbarred(&self, from: Position, step: Step, go_on: &mut dyn FnMut(Met) -> bool);

    /// The sites that a step lands on one after another, up to where it came to rest: more than one
    /// on ice or through a portal.
    fn landed_on(&self, from: Position, step: Step, rest: Position) -> Vec<Site>;

    /// Calls `found` with each wall, standing or not, that would keep the player out of a position.
    fn footing(&self, position: Position, found: &mut dyn FnMut(Barrier));
}

impl dyn Barriers + '_ {
    pub fn rules(&self) -> &dyn Rules {
        self
    }

    pub fn site_count(&self) -> usize {
        self.position_count() / self.facing_count() as usize
    }

    /// Sites themselves have gaps between them, so tables go by this number.
    pub fn index_of(&self, site: Site) -> usize {
        (self.node_of(Position::at(site)) / self.facing_count()) as usize
    }

    pub fn site_at(&self, index: usize) -> Site {
        self.position_of(index as u32 * self.facing_count()).site()
    }

    /// Every site in ascending order, walls too.
    pub fn sites(&self) -> impl DoubleEndedIterator<Item = Site> + Clone {
        (0..self.site_count()).map(|index| self.site_at(index))
    }

    pub fn is_open(&self, site: Site) -> bool {
        !self.stands(Barrier::Wall(site))
    }

    /// Each edge of a site, with the site behind it.
    pub fn edges_of(&self, from: Site) -> impl Iterator<Item = (EdgeId, Site)> + Clone {
        (0..self.side_count(from)).filter_map(move |side| self.across(from, side))
    }

    pub fn edge_between(&self, one: Site, other: Site) -> Option<EdgeId> {
        self.edges_of(one).find(|&(_, behind)| behind == other).map(|(edge, _)| edge)
    }

    /// Calls `found` with each barrier, standing or not, that would keep a step from getting to `to`.
    pub fn in_the_way(
        &self,
        from: Position,
        step: Step,
        to: Position,
        mut found: impl FnMut(Barrier),
    ) {
        self.unbarred(from, step, &mut |met| {
            if let Met::Barrier(barrier) = met {
                found(barrier);
            }
            met != Met::Landing(to)
        });
    }

    pub fn flip(&mut self, barrier: Barrier) {
        self.set_barrier(barrier, !self.stands(barrier));
    }

    /// Whether the site is the start or the exit.
    pub fn is_an_end(&self, site: Site) -> bool {
        site == self.start_position().site() || Some(site) == self.goal()
    }

    /// Whether fetching one object never rules out another: every step can be undone, and none is
    /// paid for.
    pub fn never_strands(&self) -> bool {
        let is_harmless = |thing: &Thing| match thing {
            Thing::Gate(lock) => lock.spends.is_none(),
            other => matches!(other, Thing::Object(_)),
        };
        self.is_two_way() && self.things().all(|(_, thing)| is_harmless(thing))
    }

    /// With no exit and nothing to collect, the exit goes wherever is worst for the player.
    pub fn seeks_worst_exit(&self) -> bool {
        self.goal().is_none() && self.inventory().wanted().is_empty()
    }
}
