//! A solver that hears only of what was flipped shows what a new one would.

use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, GridPuzzle, Move, Player, Puzzle, Side, Slider};
use mazewright_editor::solving::{SolveSession, flips_between};
use mazewright_picture::Window;

const SIDE: u32 = 70;

fn flip_any(maze: &mut GridPuzzle, random: &mut Random) {
    let grid = &mut maze.grid;
    let cell = grid.cell_at(1 + random.index(grid.area() as usize - 1));
    if grid.is_fenced() && random.chance(0.7) {
        let side = Side::ALL[random.index(4)];
        grid.set_fence(cell, side, !grid.has_fence(cell, side));
    } else {
        grid.set_wall(cell, !grid.is_wall(cell));
    }
}

fn open_maze(player: Player, is_fenced: bool) -> Puzzle {
    let mut grid = Grid::new(SIDE, SIDE).unwrap();
    grid.set_fenced(is_fenced);
    let exit = Cell::new(SIDE / 2, SIDE - 9);
    Puzzle::from_grid(GridPuzzle::new(grid, Cell::new(0, 0), Some(exit), player)).unwrap()
}

fn walker() -> Player {
    Player::Jumper(Move::WALK.into())
}

#[test]
fn the_shading_and_the_route_are_those_of_a_fresh_solve() {
    let one_way = [Move::new(0, 1), Move::new(1, 0), Move::new(-2, 3)];
    let mazes = [
        open_maze(walker(), false),
        open_maze(walker(), true),
        open_maze(Player::Jumper(one_way.into()), true),
        open_maze(Player::Slider(Slider::carrying(1)), false),
    ];
    for (seed, stride) in (0..12).zip([1, 2, 8].into_iter().cycle()) {
        let (mut random, mut puzzle) = (Random::new(seed), mazes[seed as usize % 4].clone());
        let count = (SIDE - 8).div_ceil(stride);
        let window = Window { top: 8, left: 0, rows: count, cols: count, stride };
        let (mut session, mut mended) = (SolveSession::new(puzzle.clone(), &[]), 0);
        for _ in 0..200 {
            let edit = |maze: &mut GridPuzzle| (0..3).for_each(|_| flip_any(maze, &mut random));
            let edited = puzzle.edited(edit).unwrap();
            session.flip(&flips_between(&puzzle, &edited).unwrap()).unwrap();
            puzzle = edited;
            // The next edit may come before this one is solved, or before it is shaded.
            if random.chance(0.1) {
                continue;
            }
            let mut fresh = SolveSession::new(puzzle.clone(), &[]);
            while !session.solve(10).done || !fresh.solve(10).done {}
            assert_eq!((session.outcome(), session.route()), (fresh.outcome(), fresh.route()));
            if random.chance(0.9) {
                assert_eq!(session.shading(window, 1.0), fresh.shading(window, 1.0));
            }
            mended +=
                usize::from(session.solution().unwrap().as_grid().unwrap().mended().is_some());
        }
        assert!(mended > 60, "only {mended} edits were mended");
    }
}

#[test]
fn any_other_change_is_not_told_as_flips() {
    let (before, cell) = (open_maze(walker(), false), Cell::new(3, 3));
    let changes: [&dyn Fn(&mut GridPuzzle); 7] = [
        &|maze| maze.start = cell,
        &|maze| maze.exit = Some(cell),
        &|maze| maze.player = Player::Jumper(Move::KNIGHT.into()),
        &|maze| maze.grid.put_ice(cell),
        &|maze| maze.grid.set_locked(cell, true),
        &|maze| maze.grid.set_fenced(true),
        &|maze| maze.grid = Grid::new(SIDE, SIDE + 1).unwrap(),
    ];
    for change in changes {
        assert_eq!(flips_between(&before, &before.edited(change).unwrap()), None);
    }
}
