use mazewright_editor::layout::lay_out;
use mazewright_editor::svg;

use crate::{HOUSE, JUMP, SLIDING, puzzle};

#[test]
fn the_route_is_drawn_only_with_the_solution() {
    for text in [JUMP, SLIDING, HOUSE] {
        let puzzle = lay_out(puzzle(text));
        let has_route = |picture: String| picture.contains(r##"stroke="#c83a1e""##);
        assert!(has_route(svg(&puzzle, Some(&puzzle.solve()))));
        assert!(!has_route(svg(&puzzle, None)));
    }
}

#[test]
fn a_map_without_places_is_laid_out_first() {
    assert_eq!(svg(&puzzle(HOUSE), None), svg(&lay_out(puzzle(HOUSE)), None));
}

#[test]
fn names_stay_text_in_an_svg() {
    let house = puzzle(&HOUSE.replace("Kitchen", r"<a>&\u001b").replace("Knife", "]]>"));
    let picture = svg(&lay_out(house.with_title("</title><script/>\0")), None);
    let document = roxmltree::Document::parse(&picture).unwrap();
    let mut tags = document
        .descendants()
        .filter(roxmltree::Node::is_element)
        .map(|node| node.tag_name().name());
    assert!(tags.all(|tag| ["svg", "title", "path", "text"].contains(&tag)));
    assert!(
        document.descendants().any(|node| node.text().is_some_and(|text| text.starts_with("<a>&")))
    );
}
