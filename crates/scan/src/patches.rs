//! Connected patches of a plane. Each row is cut into runs of one class, and runs that touch are
//! joined, so the time goes by the outlines and not by the areas.

use std::ops::Range;

use crate::plane::{Bounds, Plane, Point};

#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub patch: u32,
    y: u16,
    from: u16,
    to: u16,
    class: u8,
}

impl Run {
    pub fn y(self) -> usize {
        self.y.into()
    }

    pub fn xs(self) -> Range<usize> {
        self.from.into()..self.to.into()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub class: u8,
    pub area: usize,
    pub bounds: Bounds,
    /// How many times the rows, and the columns, enter it.
    pub crossings: [usize; 2],
    /// Whether it goes all the way round something.
    pub has_hole: bool,
}

impl Patch {
    pub fn middle(&self) -> Point {
        [0, 1].map(|axis| (self.bounds.min[axis] + self.bounds.max[axis]) as f32 / 2.0)
    }
}

/// Walls hold where they meet at a corner, so passages do not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Touching {
    Sides,
    SidesOrCorners,
}

pub(crate) struct Patches {
    pub runs: Vec<Run>,
    pub all: Vec<Patch>,
}

impl Patches {
    /// Class 0 is the background, and has no patches.
    pub fn find<T: Copy>(plane: &Plane<T>, touching: Touching, class: impl Fn(T) -> u8) -> Self {
        let slack = u16::from(touching == Touching::SidesOrCorners);
        // Until the end, a run's `patch` is an earlier run of the same patch, or itself.
        let mut runs: Vec<Run> = Vec::new();
        // For each run: how much of it lies under its patch, and whether it closes a ring.
        let mut joins: Vec<(u16, bool)> = Vec::new();
        let mut above = 0..0;
        for y in 0..plane.size[1] {
            let (first, mut to) = (runs.len(), 0);
            for part in plane.row(y).chunk_by(|&a, &b| class(a) == class(b)) {
                let from = to;
                to += part.len() as u16;
                let (class, index) = (class(part[0]), runs.len());
                if class == 0 {
                    continue;
                }
                runs.push(Run { patch: index as u32, y: y as u16, from, to, class });
                joins.push((0, false));
                while !above.is_empty() && runs[above.start].to + slack <= from {
                    above.start += 1;
                }
                for other in above.clone() {
                    let run = runs[other];
                    if run.from >= to + slack {
                        break;
                    }
                    if run.class == class {
                        let (a, b) = (root(&mut runs, index), root(&mut runs, other));
                        runs[a.max(b)].patch = a.min(b) as u32;
                        joins[index].0 += run.to.min(to).saturating_sub(run.from.max(from));
                        joins[index].1 |= a == b;
                    }
                }
            }
            above = first..runs.len();
        }
        let mut all: Vec<Patch> = Vec::new();
        for (index, (covered, closes_ring)) in joins.into_iter().enumerate() {
            let run = runs[index];
            let bounds =
                Bounds { min: [run.xs().start, run.y()], max: [run.xs().end, run.y() + 1] };
            runs[index].patch = if run.patch as usize == index {
                let class = run.class;
                all.push(Patch { class, area: 0, bounds, crossings: [0; 2], has_hole: false });
                all.len() as u32 - 1
            } else {
                runs[run.patch as usize].patch
            };
            let patch = &mut all[runs[index].patch as usize];
            patch.area += run.xs().len();
            patch.bounds = patch.bounds.union(bounds);
            patch.crossings[0] += 1;
            patch.crossings[1] += run.xs().len() - usize::from(covered);
            patch.has_hole |= closes_ring;
        }
        Self { runs, all }
    }

    pub fn of_walls(walls: &Plane<bool>) -> Self {
        Self::find(walls, Touching::SidesOrCorners, u8::from)
    }

    pub fn of_passages(walls: &Plane<bool>) -> Self {
        Self::find(walls, Touching::Sides, |is_wall| u8::from(!is_wall))
    }

    /// Writes over each patch the value that `value` gives for its number, if any.
    pub fn fill<T: Copy>(&self, plane: &mut Plane<T>, value: impl Fn(usize) -> Option<T>) {
        for run in &self.runs {
            if let Some(value) = value(run.patch as usize) {
                plane.row_mut(run.y())[run.xs()].fill(value);
            }
        }
    }

    /// The number of the patch at a place.
    pub fn at(&self, [x, y]: [usize; 2]) -> Option<usize> {
        let index = self.runs.partition_point(|run| (run.y(), run.xs().end) <= (y, x));
        let run = self.runs.get(index).filter(|run| run.y() == y && run.xs().contains(&x))?;
        Some(run.patch as usize)
    }

    pub fn largest(&self) -> Option<usize> {
        (0..self.all.len()).max_by_key(|&index| self.all[index].area)
    }
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].patch as usize != index {
        runs[index].patch = runs[runs[index].patch as usize].patch;
        index = runs[index].patch as usize;
    }
    index
}
