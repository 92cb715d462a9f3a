//! Finds the posts, where the lattice's lines cross.
//!
//! It starts in the middle and works outwards. Each post is expected where its neighbours suggest,
//! and is then drawn towards the walls that meet there. So the lattice follows a curled page, a
//! bent lens, and lines that were rounded to whole pixels.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use mazewright_core::limits::GRID_SIDE;

use super::spacing::Spacing;
use crate::figure::Figure;
use crate::frame::Frame;
use crate::ink::Ink;
use crate::plane::{At, Plane, Point, between, on_axis};

#[derive(Clone, Copy, Default)]
struct Post {
    /// How far it is from where an even lattice would have it.
    shift: Point,
    /// For each axis: 1 if a wall showed the shift, less the further it is from one that did, and
    /// 0 until the post is placed.
    trust: Point,
    is_queued: bool,
}

struct Follower<'a> {
    ink: &'a Ink,
    frame: &'a Frame,
    spacing: Spacing,
    /// The darkness across a wall, kept to save allocating it.
    profile: Vec<f32>,
}

/// The posts in the picture, with a ring of spare cells round the figure.
pub(super) fn follow(
    figure: &Figure,
    frame: &Frame,
    [min, max]: [Point; 2],
    spacing: Spacing,
) -> Option<Plane<Point>> {
    let pitch = spacing.pitch;
    let mut follower = Follower { ink: &figure.ink, frame, spacing, profile: Vec::new() };
    let seed = follower.first_post(figure, [min, max]);
    let spare = |length: f32, axis: usize| (1.04 * length.max(0.0) / pitch[axis] + 2.6) as usize;
    let first: At = [0, 1].map(|axis| spare(seed[axis] - min[axis], axis));
    let size = [0, 1].map(|axis| first[axis] + 1 + spare(max[axis] - seed[axis], axis));
    if size[0].max(size[1]) > GRID_SIDE as usize * 9 / 8 {
        return None;
    }
    let place = |at: At, shift: Point| {
        [0, 1].map(|axis| {
            seed[axis] + (at[axis] as f32 - first[axis] as f32) * pitch[axis] + shift[axis]
        })
    };
    let mut posts = Plane::filled(size, Post::default());
    posts[first].is_queued = true;
    // Blank and solid parts wait until the walls round them have been followed.
    let (mut beside_walls, mut waiting) = (VecDeque::from([first]), VecDeque::new());
    while let Some(at) = beside_walls.pop_front().or_else(|| waiting.pop_front()) {
        if posts[at].trust[0] > 0.0 {
            continue;
        }
        let mut post = expected(&posts, at);
        let point = place(at, post.shift);
        for axis in 0..2 {
            if let Some(offset) = follower.offset_to_walls(point, axis) {
                post.shift[axis] += 0.7 * offset;
                post.trust[axis] = 1.0;
            }
        }
        posts[at] = post;
        for next in posts.beside(at) {
            if posts[next].is_queued {
            } else if post.trust.contains(&1.0) {
                posts[next].is_queued = true;
                beside_walls.push_back(next);
            } else {
                waiting.push_back(next);
            }
        }
    }
    // Now that each has neighbours all round, those that no wall showed can be placed better.
    Some(Plane::from_fn(size, |at| {
        let (post, better) = (posts[at], expected(&posts, at));
        let shift =
            [0, 1].map(|axis| if post.trust[axis] < 1.0 { better } else { post }.shift[axis]);
        frame.to_picture(place(at, shift))
    }))
}

/// A post as its neighbours suggest it. Those on the same line of the lattice count most.
fn expected(posts: &Plane<Post>, at: At) -> Post {
    let mut post = Post { is_queued: true, trust: [1e-6; 2], ..Post::default() };
    let mut weights = [1e-9; 2];
    for near in posts.around(at, 1).places() {
        for axis in 0..2 {
            let Post { shift, trust, .. } = posts[near];
            let weight = trust[axis] * if near[axis] == at[axis] { 3.0 } else { 1.0 };
            post.shift[axis] += weight * shift[axis];
            post.trust[axis] = post.trust[axis].max(0.3 * trust[axis]);
            weights[axis] += weight;
        }
    }
    post.shift = [post.shift[0] / weights[0], post.shift[1] / weights[1]];
    post
}

impl Follower<'_> {
    /// A post near the middle, or further out if the middle is blank or solid.
    fn first_post(&self, figure: &Figure, [min, max]: [Point; 2]) -> Point {
        let places =
            [[0.5, 0.5], [0.3, 0.3], [0.7, 0.3], [0.3, 0.7], [0.7, 0.7], [0.1, 0.5], [0.5, 0.9]];
        let found = places.map(|share: Point| {
            let near = [0, 1].map(|axis| between(min, max, share[axis])[axis]);
            let [(x, across), (y, down)] = [0, 1].map(|axis| self.nearest_line(figure, near, axis));
            ([x, y], across.min(down))
        });
        let clearest = found.iter().map(|it| it.1).fold(0.0, f32::max);
        found.iter().find(|it| it.1 >= 0.6 * clearest).unwrap_or(&found[0]).0
    }

    /// Winds the ink of a few cells round a circle, one turn a cell. The walls then fall on one
    /// side of it, which tells where the lines are, and how clearly.
    fn nearest_line(&self, figure: &Figure, near: Point, axis: usize) -> (f32, f32) {
        let pitch = self.spacing.pitch;
        let steps = (pitch[axis] as i32).max(8);
        let mut sum = [0.0; 2];
        for step in -2 * steps..2 * steps {
            let cells = (step as f32 + 0.5) / steps as f32;
            let is_wall = |&line: &i32| {
                let across = near[1 - axis] + line as f32 * 0.23 * pitch[1 - axis];
                let point = on_axis(axis, near[axis] + cells * pitch[axis], across);
                figure.walls.under(self.frame.to_picture(point)) == Some(true)
            };
            let ink = (-9..=9).filter(is_wall).count() as f32;
            sum = [sum[0] + ink * (TAU * cells).cos(), sum[1] + ink * (TAU * cells).sin()];
        }
        (near[axis] + sum[1].atan2(sum[0]) / TAU * pitch[axis], sum[0].hypot(sum[1]) / steps as f32)
    }

    /// How far along `axis` the walls are that leave a post square to that axis.
    fn offset_to_walls(&mut self, post: Point, axis: usize) -> Option<f32> {
        match [-1.0, 1.0].map(|way| self.offset_to_wall(post, axis, way)) {
            [Some(a), Some(b)] if (a - b).abs() > 0.2 * self.spacing.pitch[axis] => {
                Some(if a.abs() < b.abs() { a } else { b })
            }
            [Some(a), Some(b)] => Some(a.midpoint(b)),
            [a, b] => a.or(b),
        }
    }

    fn offset_to_wall(&mut self, post: Point, axis: usize, way: f32) -> Option<f32> {
        let Spacing { pitch, wall } = self.spacing;
        let reach = (0.3 * pitch[axis] + wall[axis] / 2.0 + 1.0).min(0.7 * pitch[axis]);
        let step = (wall[axis] / 4.0).max(0.7).min(pitch[axis] / 8.0);
        let steps = (reach / step).ceil() as usize;
        let apart = 0.2 * (pitch[1 - axis] - wall[1 - axis]);
        // A wall is dark on both of these lines, and a mere spot on one at most.
        let lines = [-apart, apart].map(|aside| {
            let across = post[1 - axis] + way * pitch[1 - axis] / 2.0 + aside;
            [0.0, step]
                .map(|along| self.frame.to_picture(on_axis(axis, post[axis] + along, across)))
        });
        self.profile.clear();
        self.profile.extend((0..=2 * steps).map(|index| {
            let dark = |[from, to]: [Point; 2]| {
                self.ink.darkness.blended(between(from, to, index as f32 - steps as f32))
            };
            dark(lines[0]).min(dark(lines[1]))
        }));
        let peak = self.profile.iter().copied().fold(0.0, f32::max);
        let level = (0.6 * peak).max(0.7 * self.ink.threshold);
        let (mut end, mut nearest) = (0, None::<f32>);
        for run in self.profile.chunk_by(|&a, &b| (a > level) == (b > level)) {
            let start = end;
            end += run.len();
            if run[0] > level && start > 0 && end < self.profile.len() {
                let weight: f32 = run.iter().map(|it| it - level).sum();
                let moment: f32 = (start..).zip(run).map(|(at, it)| at as f32 * (it - level)).sum();
                let offset = (moment / weight - steps as f32) * step;
                if offset.abs() < nearest.map_or(0.33 * pitch[axis], f32::abs) {
                    nearest = Some(offset);
                }
            }
        }
        nearest
    }
}
