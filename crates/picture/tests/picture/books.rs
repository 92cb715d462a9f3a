//! The paper, the words and the binding of a book.

use mazewright_core::play::rules_text;
use mazewright_core::{Cell, Grid, JumpMaze, Lock, Look, Move, Puzzle, Style, samples};
use mazewright_formats::Chapter;
use mazewright_picture::{
    BookOptions, Paper, Sheets, book, sheets, sheets_without_fonts, size_for_reader,
};

use crate::files::maze;

fn pages(puzzles: &[Puzzle], change: impl FnOnce(&mut BookOptions)) -> Sheets {
    let mut options = BookOptions::default();
    change(&mut options);
    sheets(puzzles, &options, Puzzle::solve, |_| Some(3))
}

fn texts(page: &str) -> Vec<String> {
    let page = roxmltree::Document::parse(page).unwrap();
    let texts = page.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

fn with_a_key() -> Puzzle {
    let puzzle = maze(5).edited(|maze| {
        maze.grid.put_object(Cell::new(0, 2), "Red key");
        maze.grid.put_gate(Cell::new(2, 2), Lock::needing(["Red key"]));
    });
    puzzle.unwrap().with_title("The Anthill")
}

#[test]
fn paper_is_named_or_measured() {
    let paper = str::parse::<Paper>;
    assert_eq!(paper("148 × 210 mm"), Ok(Paper::A5));
    assert_eq!(paper("8,5in x 11in"), Ok(Paper::LETTER));
    assert!(paper("210x297").unwrap_err().contains("with mm"));
    assert!(["b5", "6x", "nanx9", "-6x9"].iter().all(|name| paper(name).is_err()));
}

#[test]
fn loose_pages_turn_for_a_wide_maze() {
    let wide = JumpMaze::new(Grid::new(10, 40).unwrap(), Cell::new(0, 0), Move::WALK).unwrap();
    let is_turned = |puzzle: Puzzle, bound| {
        let [width, height] = pages(&[puzzle], |it| it.bound = bound).size;
        width > height
    };
    assert!(is_turned(wide.clone().into(), false));
    assert!(!is_turned(wide.into(), true) && !is_turned(maze(10), false));
}

#[test]
fn a_younger_reader_gets_wider_passages() {
    let sizes = [4, 7, 40].map(|age| size_for_reader(age, false, &BookOptions::default()));
    // A4 leaves a maze 169 mm across.
    assert_eq!(sizes.map(|[_, cols]| cols), [14, 28, 56]);
}

#[test]
fn shared_rules_are_said_once_unless_the_pages_go_to_different_people() {
    let puzzles = [maze(5), with_a_key(), maze(6)];
    let saying = |words: &str, name_line| {
        let book = pages(&puzzles, |it| it.name_line = name_line);
        book.pages.iter().map(|page| texts(page).join(" ").contains(words)).collect::<Vec<_>>()
    };
    assert_eq!(saying("to the flag", false), [true, false, false]);
    assert_eq!(saying("locked gate", false), [false, true, false]);
    assert_eq!(saying("to the flag", true), [true; 3]);
}

#[test]
fn instructions_take_the_place_of_the_rules() {
    let said = |text: &str| {
        texts(&pages(&[maze(5)], |it| it.instructions = Some(text.into())).pages[0]).join(" ")
    };
    assert_eq!([said("Hilf der Maus!"), said("")], ["S Hilf der Maus!", "S"]);
}

#[test]
fn no_english_is_left_on_a_translated_sheet() {
    let words = |code: &str| {
        let book = pages(&[with_a_key(), with_a_key()], |it| {
            (it.solved, it.par, it.name_line, it.bound) = (true, true, true, true);
            it.chapters = vec![Chapter { first: 0, title: "Easy".into() }];
            it.language = code.parse().unwrap();
        });
        let texts = book.pages.iter().flat_map(|page| texts(page));
        texts.filter(|text| text.matches(char::is_alphabetic).count() > 1).collect::<Vec<_>>()
    };
    let (english, spanish) = (words("en"), words("es"));
    assert!(spanish.contains(&"Llave roja".into()) && spanish.contains(&"El hormiguero".into()));
    assert_eq!(spanish.iter().find(|text| english.contains(text)), None);
}

#[test]
fn the_contents_give_the_right_hand_page_where_each_chapter_begins() {
    let book = pages(&[5, 6, 7, 8, 9].map(maze), |it| {
        (it.bound, it.solved) = (true, true);
        let chapter = |(first, title): (usize, &str)| Chapter { first, title: title.into() };
        it.chapters = [(0, "Hedges"), (2, "Caves")].map(chapter).into();
    });
    let contents = texts(&book.pages[2]);
    for (title, start) in [("Hedges", 5), ("Caves", 9), ("Answers", 13)] {
        assert!(contents.windows(2).any(|row| row[0] == title && row[1] == start.to_string()));
        assert!(texts(&book.pages[start - 1]).contains(&title.into()));
    }
    assert_eq!(book.pages.len(), 14);
}

#[test]
fn a_paperback_has_no_hairline_tiny_type_transparency_or_metadata() {
    let puzzles: Vec<_> =
        (0..8).flat_map(|seed| [samples::grid(seed, 8, true), samples::house(seed)]).collect();
    let paper = "6x9".parse().unwrap();
    let options = BookOptions { paper, bound: true, solved: true, ..BookOptions::default() };
    let all = sheets(&puzzles, &options, Puzzle::solve, |_| Some(1)).pages.concat();
    for (attribute, least_in_points) in [("stroke-width=\"", 0.75), ("font-size=\"", 7.0)] {
        let values = all.split(attribute).skip(1).filter_map(|rest| rest.split('"').next());
        let least = values.map(|it| it.parse::<f64>().unwrap()).reduce(f64::min).unwrap();
        assert!(least * 0.75 >= least_in_points, "{attribute}{least}");
    }
    let has = |options: &BookOptions| {
        let pdf = book(&puzzles, options, Puzzle::solve, |_| None).bytes;
        ["/ca ", "/Info"].map(|key| String::from_utf8_lossy(&pdf).contains(key))
    };
    assert_eq!(has(&options), [false; 2]);
    assert_eq!(has(&BookOptions { bound: false, ..options }), [true; 2]);
}

#[test]
fn a_room_calls_a_key_what_the_rules_do() {
    let house = crate::puzzle(&crate::HOUSE.replace("Knife", "Red key"));
    let book = pages(&[house], |it| it.language = "fr".parse().unwrap());
    let words = texts(&book.pages[0]).join(" ");
    assert_eq!((words.matches("rouge").count(), words.contains("Red")), (2, false));
}

#[test]
fn the_rules_suit_the_look() {
    let rules = |look| rules_text(&maze(5).with_look(look).unwrap());
    let (start, exit) = (Some("A".into()), Some("B".into()));
    assert_eq!(
        rules(Look { start, exit, ..Look::default() }),
        "Get from A to B without crossing a line."
    );
    assert_eq!(
        rules(Look { style: Style::Paths, shades_route: true, ..Look::default() }),
        "Get from the start to the flag without leaving the path. \
         Then shade in your route to find a picture."
    );
}

#[test]
fn a_paperback_claims_copyright_for_its_author() {
    let verso = |author: &str| {
        texts(
            &pages(&[maze(5), maze(6)], |it| (it.bound, it.author) = (true, author.into())).pages
                [1],
        )
    };
    assert_eq!(verso("The Hedge Press"), ["© The Hedge Press. All rights reserved."]);
    assert!(verso("").is_empty());
}

#[test]
fn the_pictures_at_the_ends_are_large_however_small_the_cells_are() {
    let fenced = |side| {
        let (start, exit) = (Some("🐭".into()), Some("🧀".into()));
        let puzzle = maze(side).edited(|maze| maze.grid.set_fenced(true)).unwrap();
        puzzle.with_look(Look { start, exit, ..Look::default() }).unwrap()
    };
    for side in [14, 50] {
        let options = BookOptions { instructions: Some(String::new()), ..BookOptions::default() };
        let book = sheets_without_fonts(&[fenced(side)], &options, Puzzle::solve, |_| None);
        let page = roxmltree::Document::parse(&book.pages[0]).unwrap();
        let sizes = page.descendants().filter_map(|node| node.attribute("font-size"));
        let large = sizes.filter(|size| size.parse::<f64>().unwrap() > 60.0);
        assert_eq!(large.count(), 2, "at {side}");
    }
}

#[test]
fn a_puzzle_that_the_rules_push_off_a_page_does_not_stay_small_on_the_next() {
    let large = maze(15).edited(|maze| maze.grid.put_object(Cell::new(0, 2), "Coin")).unwrap();
    let small = maze(5).edited(|maze| maze.grid.put_object(Cell::new(0, 2), "Coin")).unwrap();
    let puzzles = [vec![small; 5], vec![large]].concat();
    let mut page_counts = Vec::new();
    for height in (230..330).step_by(3) {
        let book = pages(&puzzles, |options| {
            (options.paper, options.per_page) =
                (format!("210x{height}mm").parse().unwrap(), 6.try_into().unwrap());
        });
        let is_enlarged = book.warnings.iter().any(|it| it.contains("a whole page"));
        assert_eq!(is_enlarged, book.pages.len() == 2, "{height} mm");
        page_counts.push(book.pages.len());
    }
    assert!(page_counts.contains(&1) && page_counts.contains(&2));
}
