//! How far apart the lattice's lines are. Along any line across the maze, the distance from one
//! wall to the next is a whole number of cells, so the pitch is what divides most distances.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::figure::Figure;
use crate::frame::Frame;
use crate::plane::Point;
use crate::statistics::quantile;

/// Across and down, in the frame's units.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spacing {
    /// From the middle of one wall to the middle of the next.
    pub pitch: Point,
    /// How thick a wall is.
    pub wall: Point,
}

/// The spacings worth trying, likeliest first.
pub(super) fn likely(figure: &Figure, frame: &Frame, extent: [Point; 2]) -> Vec<Spacing> {
    let [Some((across, wide)), Some((down, tall))] = [0, 1].map(|axis| {
        let (distances, wall) = distances(figure, frame, extent, axis)?;
        Some((pitches(&distances), wall))
    }) else {
        return Vec::new();
    };
    let pairs = across.iter().flat_map(|&x| down.iter().map(move |&y| [x, y]));
    // A solution drawn down the middle of the passages halves the distances.
    let doubled = pairs.clone().take(1).map(|pitch| pitch.map(|it| 2.0 * it));
    let is_sound = |&[x, y]: &Point| x.max(y) < 3.5 * x.min(y) && wide < 0.9 * x && tall < 0.9 * y;
    pairs
        .chain(doubled)
        .filter(is_sound)
        .map(|pitch| Spacing { pitch, wall: [wide, tall] })
        .collect()
}

/// The distances between walls along `axis`, and the walls' thickness.
fn distances(
    figure: &Figure,
    frame: &Frame,
    extent: [Point; 2],
    axis: usize,
) -> Option<(Vec<f32>, f32)> {
    let lines = frame.stretches(figure, extent, axis);
    let wall = quantile(lines.iter().flatten().map(|it| it.end - it.start), 0.4)?;
    let pairs = lines.iter().flat_map(|line| line.windows(2));
    let crossed = pairs.filter(|pair| pair.iter().all(|it| it.end - it.start <= 1.6 * wall + 1.0));
    let middle = |stretch: &Range<f32>| stretch.start.midpoint(stretch.end);
    Some((crossed.map(|pair| middle(&pair[1]) - middle(&pair[0])).collect(), wall))
}

/// At most two pitches that fit well, the wider first, since half of a pitch fits as well as it.
fn pitches(distances: &[f32]) -> Vec<f32> {
    let Some(usual) = quantile(distances.iter().copied(), 0.6) else { return Vec::new() };
    let short = distances.iter().copied().filter(|&it| it <= 2.6 * usual);
    let short: Vec<f32> = short.step_by(distances.len() / 1500 + 1).collect();
    let fit = |pitch: f32| {
        let fits = short.iter().filter(|&&it| it > pitch / 2.0).map(|it| (TAU * it / pitch).cos());
        fits.sum::<f32>() / short.len() as f32
    };
    let tried = (0..100).map(|step| 1.3 * usual * 0.98_f32.powi(step)).take_while(|&it| it > 1.9);
    let fits: Vec<(f32, f32)> = tried.map(|pitch| (pitch, fit(pitch))).collect();
    let enough = fits.iter().map(|it| 0.4 * it.1).fold(0.22, f32::max);
    let peaks =
        fits.chunk_by(|a, b| (a.1 > enough) == (b.1 > enough)).filter(|it| it[0].1 > enough);
    let peaks = peaks.filter_map(|hill| hill.iter().max_by(|a, b| a.1.total_cmp(&b.1)));
    peaks.take(2).filter_map(|&(pitch, _)| refined(pitch, &short)).collect()
}

fn refined(pitch: f32, distances: &[f32]) -> Option<f32> {
    let cells = |distance: f32| (distance / pitch).round().max(1.0);
    let whole = || distances.iter().copied().filter(|&it| (it / pitch - cells(it)).abs() < 0.3);
    Some(whole().sum::<f32>() / whole().map(cells).sum::<f32>()).filter(|it| it.is_finite())
}
