//! SVG files that carry no puzzle are drawn, and read as pictures.

mod common;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use common::{options, reading, refusal};
use mazewright_formats::{Form, pixels_to_read, read};

/// A maze of 4 x 4 that winds from the top left to the bottom right, at one unit a cell.
const WALLS: &str = r#"<path d="M2 2V1H5V5M4 5H1V1M1 3H3V2H4M5 3H4V4H2" fill="none" stroke="black" stroke-width=".1" stroke-linecap="square"/>"#;

fn svg(more: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 6">{WALLS}{more}</svg>"#)
}

#[test]
fn a_drawing_is_read_whatever_stands_around_it() {
    let titled = svg(r#"<text y="1">My first maze</text>"#);
    let declared = format!("<?xml version=\"1.0\"?>\r\n<!-- Made by hand -->\r\n{}", svg(""));
    for file in [titled, declared, format!("My maze\n```svg\n{}\n```\n", svg(""))] {
        let reading = reading(&file, "");
        assert_eq!(
            (reading.form, reading.entries[0].puzzle.solve().steps()),
            (Form::Svg, Some(14))
        );
    }
}

#[test]
fn what_is_not_drawn_and_may_stand_in_a_cell_is_a_question() {
    for (more, doubt) in [("<text>3</text>", "numbers"), (r#"<image href="key.png"/>"#, "pictures")]
    {
        let error = refusal(svg(more), "");
        assert!(error.message.contains(doubt) && error.choices[0].flag == "--guess", "{error}");
    }
}

#[test]
fn no_picture_is_loaded_from_the_disk_or_from_the_svg_itself() {
    let black = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>"#;
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/black.svg");
    std::fs::write(path, black).unwrap();
    let mut guessing = options("");
    guessing.guess = true;
    for href in [path.into(), format!("data:image/svg+xml;base64,{}", BASE64.encode(black))] {
        let file = svg(&format!(r#"<image width="6" height="6" href="{href}"/>"#));
        let reading = read(file.as_bytes(), &guessing).unwrap();
        assert_eq!(reading.entries[0].puzzle.solve().steps(), Some(14));
    }
}

#[test]
fn a_huge_size_is_drawn_smaller() {
    let file = svg("").replace("viewBox", r#"width="1e9" height="1e7" viewBox"#);
    let png = pixels_to_read(file.as_bytes()).unwrap();
    assert_eq!(image::load_from_memory(&png).unwrap().width(), 8192);
}

#[test]
fn what_would_take_too_much_memory_is_refused() {
    let doubled = |level: u32| {
        let next = level + 1;
        format!(r##"<g id="g{level}"><use href="#g{next}"/><use href="#g{next}"/></g>"##)
    };
    let tiled = r#"<pattern id="p" width="9999" height="9999" patternUnits="userSpaceOnUse"><rect width="1" height="1"/></pattern><rect width="6" height="6" fill="url(#p)"/>"#;
    for (more, limit) in [
        ("<g>".repeat(100_000) + &"</g>".repeat(100_000), "64 levels"),
        (r##"<g id="a"><use href="#a"/></g>"##.into(), "64 levels"),
        ((0..28).map(doubled).collect(), "64 MiB"),
        (tiled.into(), "patterns"),
    ] {
        assert!(refusal(svg(&more), "").message.contains(limit), "{limit}");
    }
    assert!(refusal(&svg("")[..90], "").message.contains("XML"));
}
