//! The way that one move takes across a maze: one hop, or several on ice and through a portal.

use mazewright_core::rules::{Position, Rules, Site};

use crate::geometry::Maze;
use crate::plane::{Curve, Point, Rect};

/// The way between two portals takes as long as this many other hops.
const PORTAL_TIME: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Hop {
    pub from: Site,
    pub to: Site,
    pub is_portal: bool,
}

impl Hop {
    /// `None` if the hop is a straight line.
    pub fn arc(self, maze: &impl Maze) -> Option<Curve> {
        if self.is_portal {
            Some(Curve::bowed(maze.centre(self.from), maze.centre(self.to)))
        } else {
            maze.arc(self.from, self.to)
        }
    }

    fn time(self) -> f64 {
        if self.is_portal { PORTAL_TIME } else { 1.0 }
    }
}

/// A rectangle that holds the ends of every hop of a move.
pub fn reach(maze: &impl Maze, from: Position, to: Position) -> Rect {
    let ends = Rect::spanning(maze.centre(from.site()), maze.centre(to.site()));
    maze.twin_of(to.site()).map_or(ends, |twin| ends.including(maze.centre(twin)))
}

/// The hops that have begun when `share` of a move is done, each with how much of it is done.
pub fn visit(
    maze: &impl Maze,
    (from, to, share): (Position, Position, f64),
    mut visit: impl FnMut(Hop, f64),
) {
    let whole = Hop { from: from.site(), to: to.site(), is_portal: false };
    let (is_portal, rules): (_, &dyn Rules) = (maze.twin_of(whole.to).is_some(), maze);
    let may_have_several = maze.has_things() && (is_portal || whole.arc(maze).is_some());
    // A route from before an edit may no longer follow the rules.
    let may_ask = may_have_several && maze.has(whole.from);
    let Some(step) = may_ask.then(|| rules.step_between(from, to)).flatten() else {
        return visit(whole, share);
    };
    let sites = maze.landed_on(from, step, to);
    let hops = sites.iter().enumerate().map(|(index, &site)| Hop {
        from: index.checked_sub(1).map_or(whole.from, |before| sites[before]),
        to: site,
        is_portal: is_portal && index > 0 && index + 1 == sites.len(),
    });
    let mut left = share * hops.clone().map(Hop::time).sum::<f64>();
    for hop in hops {
        visit(hop, (left / hop.time()).min(1.0));
        left -= hop.time();
        if left <= 0.0 {
            break;
        }
    }
}

/// Where on the board the player is during a move, and its size: it shrinks between portals.
pub fn glide(maze: &impl Maze, under_way: (Position, Position, f64)) -> (Point, f64) {
    let mut player = (maze.centre(under_way.0.site()), 1.0);
    if under_way.2 > 0.0 {
        visit(maze, under_way, |hop, share| {
            let size = if hop.is_portal { 1.0 - 2.0 * share * (1.0 - share) } else { 1.0 };
            let straight = || maze.centre(hop.from).towards(maze.centre(hop.to), share);
            let winding = || maze.ways()?.glide(hop.from, hop.to, share);
            let curved = hop.arc(maze).map(|arc| arc.at(share)).or_else(winding);
            player = (curved.unwrap_or_else(straight), size);
        });
    }
    player
}
