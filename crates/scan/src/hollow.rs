//! Walls that are drawn as outlines, so that each is two lines with a narrow gap between them.

use crate::ink::Ink;
use crate::paint::Paint;
use crate::plane::{Bounds, Plane, on_axis};
use crate::statistics::{quantile, share};

/// The ink with such gaps filled, and the paint that is left. `None` if the walls are not hollow.
pub(crate) fn filled(ink: &Ink, paint: &Paint, maze: Bounds) -> Option<(Ink, Paint)> {
    let mut walls = ink.walls();
    let widest = widest_hollow(&walls, maze)?;
    // The second pass closes the middle of a crossing, which is open all four ways at first.
    for axis in [0, 1, 0] {
        for line in 0..walls.size[1 - axis] {
            for [start, end] in gaps(&walls, walls.bounds(), axis, line) {
                if end - start <= widest {
                    (start..end).for_each(|it| walls[on_axis(axis, it, line)] = true);
                }
            }
        }
    }
    let (mut ink, mut paint) = (ink.clone(), Paint(paint.0.clone()));
    let (solid, near) = ((ink.threshold * 2.2) as u8, walls.spread(2, |a, b| a || b));
    for at in walls.places().filter(|&at| near[at]) {
        ink.darkness[at] = if walls[at] { solid } else { ink.darkness[at] };
        paint.0[at] = None;
    }
    Some((ink, paint))
}

/// Across hollow walls, narrow and wide gaps take turns. Across solid ones, the narrowest are
/// passages, and those often lie side by side.
fn widest_hollow(walls: &Plane<bool>, maze: Bounds) -> Option<usize> {
    let lines = (0..2).flat_map(|axis| {
        let lines = maze.range(1 - axis).step_by(maze.size()[1 - axis] / 100 + 1);
        lines.map(move |line| gaps(walls, maze, axis, line))
    });
    let lines: Vec<Vec<usize>> =
        lines.map(|gaps| gaps.iter().map(|[start, end]| end - start).collect()).collect();
    let usual = quantile(lines.iter().flatten().map(|&it| it as f32), 0.25)?;
    let widest = (1.3 * usual + 1.0) as usize;
    let (mut pairs, mut one_narrow, mut both_narrow) = (0, 0, 0);
    for pair in lines.iter().flat_map(|it| it.windows(2)) {
        let narrow = pair.iter().filter(|&&gap| gap <= widest).count();
        pairs += 1;
        one_narrow += usize::from(narrow == 1);
        both_narrow += usize::from(narrow == 2);
    }
    (share(one_narrow, pairs) > 0.6 && share(both_narrow, pairs) < 0.04).then_some(widest)
}

/// Where each gap between two stretches of ink begins and ends, along one row or column.
fn gaps(walls: &Plane<bool>, bounds: Bounds, axis: usize, line: usize) -> Vec<[usize; 2]> {
    let mut inked = bounds.range(axis).filter(|&it| walls[on_axis(axis, it, line)]);
    let mut last = inked.next().unwrap_or(0);
    let spans = inked.map(|it| [std::mem::replace(&mut last, it) + 1, it]);
    spans.filter(|[start, end]| start < end).collect()
}
