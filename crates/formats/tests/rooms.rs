//! Room maps in JSON, in XML and from Trizbort.

mod common;

use common::{assert_noted, assert_refused, fixture, puzzle, question, reading, refusal};
use mazewright_core::Puzzle;
use mazewright_formats::commands;

fn walkthrough(input: impl AsRef<[u8]>, settings: &str) -> String {
    let puzzle = puzzle(input, settings);
    commands(&puzzle, &puzzle.solve()).unwrap()
}

fn doors(puzzle: &Puzzle) -> Vec<String> {
    let rooms = puzzle.as_rooms().unwrap().rooms();
    let each = rooms.iter().flat_map(|room| room.doors.iter().map(move |door| (room, door)));
    each.map(|(room, door)| format!("{} {} {}", room.id, door.name(), rooms[door.to].id)).collect()
}

#[test]
fn one_map_reads_alike_however_it_is_spelt() {
    for text in [
        r#"{"start": 1, "rooms": [{"id": 1, "northeast": 2}, {"id": 2, "objects": [{"name": "Oar"}]}]}"#,
        "My map:\n```json5\n{rooms: [{id: '1', NorthEast: 2.0, west: null}, /* far */ {ID: 2, objects: ['Oar',],},],}\n```",
        r#"const map = {"map": {"rooms": [{"id": 2, "objects": "Oar"}, {"id": 1, "north_east": "2"}]}, "startRoomId": 1};"#,
        r#"{"map": [{"id": 1, "ne": 2}, {"id": 2, "object": {"name": "Oar"}}]}"#,
        r#"[{"id": 1, "exits": {"ne": 2}, "south": ""}, {"id": 2, "items": ["\u004far"]}]"#,
        "{'rooms': {'a': {'doors': [{'name': 'NORTHEAST', 'to': 'b'}], 'up': None}, 'b': {'objects': ['Oar']}}}",
        "{“rooms”: [{“id”: 1, “northeast”: 2}, {“id”: 2, “objects”: [“Oar”, “Net”]}], “objectsToCollect”: [“oar”]}",
        r#"<map><room id="1" northeast="2"/><room id="2"><object name="Oar"/></room></map>"#,
        "Title\n<?xml version='1.0'?><Map><Rooms><Room><id>1</id><NorthEast> 2 </NorthEast></Room><Room ID='2'><objects><object>O&#97;r</object></objects></Room></Rooms></Map>",
    ] {
        assert_eq!(walkthrough(text, ""), "ne. take oar", "{text}");
    }
}

#[test]
fn the_query_comes_from_the_options_then_the_scenario_then_the_map() {
    let map = fixture("rooms-wrapped.json");
    assert_eq!(walkthrough(&map, ""), "e. e. take oar");
    assert_eq!(walkthrough(&map, "scenario=\u{feff}20\r\n\r\n Net \r\n"), "e. take net");
    assert_eq!(walkthrough(&map, "scenario=20\nNet;start=boathouse;finish=20"), "take net. w");
    assert_eq!(puzzle(fixture("house-utf16.json"), "").solve().steps(), Some(4));
    assert_noted(fixture("house.json"), "", "first room");
    assert!(refusal(&map, "start=9").message.contains("ids are 10, 20 and 0"));
    let twins = r#"{"rooms": [{"id": 1, "name": "Maze"}, {"id": 2, "name": "Maze"}]}"#;
    assert_eq!(question(twins, "start=Maze"), ["--start 1", "--start 2"]);
}

#[test]
fn an_empty_list_means_none_and_not_the_default() {
    assert_eq!(walkthrough(r#"{"collect": [], "rooms": [{"id": 1, "objects": ["Oar"]}]}"#, ""), "");
    assert_eq!(puzzle(r#"{"grid": [".."], "moves": []}"#, "").as_jump().unwrap().moves(), []);
}

#[test]
fn what_is_left_out_gets_a_warning() {
    assert_noted(
        fixture("rooms-misspelt-door.json"),
        "",
        "\"weast\" is no door, and is ignored. Is it east or west?",
    );
    assert_noted(fixture("rooms-dangling-door.json"), "", "leads to \"77\"");
    assert_noted(r#"{"rooms": [{"id": 1}], "colect": []}"#, "", "\"colect\"");
    assert_noted(r#"<map><room id="1" nroth="1"/></map>"#, "", "Is it north?");
    let rooms: Vec<_> = (0..500).map(|id| format!("{{id: {id}, smell: 1, up: -1}}")).collect();
    let notes = reading(format!("[{}]", rooms.join(",")), "").notes;
    assert_eq!(notes.iter().filter(|note| note.message.contains("smell")).count(), 1);
    assert_eq!(notes.last().unwrap().message, "471 more warnings not shown.");
}

#[test]
fn broken_json_is_refused_at_its_fault() {
    assert_refused(fixture("rooms-missing-comma.json"), "a comma", (3, 3));
    assert_refused(
        fixture("rooms-repeated-id.json"),
        "id \"41\": this one, and one on line 2",
        (3, 10),
    );
    assert_refused(r#"{"rooms": [{"id": 1}, {"id": "1"}]}"#, "Two rooms", (1, 30));
    assert_refused(r#"{"rooms": [{"id": 1, "id": 2}]}"#, "twice", (1, 22));
    assert_refused(r#"{"rooms": [{"id": 1, "name": Hall}]}"#, "needs quotes", (1, 30));
    assert_refused(r#"{"rooms": [{"name": "Hall"}]}"#, "no \"id\"", (1, 12));
    assert_refused(r#"{"rooms": [{"id": 1}]}, {"id": 2}]}"#, "has ended", (1, 23));
    assert_refused(r#"{"rooms": [{"id": 1}"#, "cut short", (1, 21));
    assert_refused(r#"{"rooms" [{"id": 1}]}"#, "a colon", (1, 10));
    assert_refused(r#"{"version": 2, "kind": "hex"}"#, "newer", (1, 13));
    assert_refused(r#"{"name": "left-pad"}"#, "no puzzle", (1, 1));
}

#[test]
fn xml_may_have_a_dtd_and_entities() {
    let map = puzzle(fixture("rooms.xml"), "");
    let names: Vec<_> = map.as_rooms().unwrap().rooms().iter().map(|room| &room.name).collect();
    assert_eq!(names, ["Lane", "Herb & rose garden", "Potting shed"]);
    let latin: Vec<u8> =
        String::from_utf8(fixture("rooms.xml")).unwrap().chars().map(|it| it as u8).collect();
    assert_eq!(puzzle(latin, ""), map);
    let outside =
        r#"<!DOCTYPE map [<!ENTITY e SYSTEM "e.txt">]><map><room id="1" name="&e;"/></map>"#;
    assert_noted(outside, "", "not defined in the file");
}

#[test]
fn broken_xml_is_refused_at_its_fault() {
    assert_refused("<map>\n<room id=\"1\">\n</map>", "</room>", (3, 1));
    assert_refused("<map>\n<room id=\"1\">\n<room id=\"2\"/>", "inside another", (3, 1));
    assert_refused("<map>\n<room id=1/></map>", "name=\"value\"", (2, 6));
    assert_refused("<map>\n<room id=\"1\"/>", "cut short", (2, 15));
    assert_refused("<html><body/></html>", "no <room>", (1, 1));
}

#[test]
fn trizbort_lines_join_their_first_and_last_docks() {
    let cottage = puzzle(fixture("cottage.trizbort"), "");
    assert_eq!(doors(&cottage), ["3 down 2", "1 north 2", "2 up 3"]);
    assert_eq!(cottage.title(), "Cottage");
    assert_eq!(
        walkthrough(fixture("cottage.trizbort"), ""),
        "n. u. take lamp. take either|or sign"
    );
}

#[test]
fn control_characters_never_come_out_raw() {
    let map = r#"{"rooms": [{"id": 1, "\u001b[2J": 1, "objects": ["\u009b\u202e"]}]}"#;
    assert_noted(map, "", r"\u{1b}[2J");
    assert_eq!(walkthrough(map, ""), r"take \u{9b}\u{202e}");
    let location = refusal("{\"rooms\": \u{1b}[2J}", "").location.unwrap();
    assert_eq!((location.excerpt.as_str(), location.caret), (r#"{"rooms": \u{1b}[2J}"#, 10));
}

#[test]
fn a_scenario_may_quote_its_objects() {
    let map = r#"<map><room id="1" name="Hall"><object name="Knife"/></room></map>"#;
    assert_eq!(walkthrough(map, "scenario=1\n\"Knife\"").trim(), "take knife");
}

#[test]
fn an_unknown_encoding_and_an_end_room_are_reported() {
    let xml = b"<?xml version='1.0' encoding='windows-1251'?><map><room id='1' name='\xcd\xee\xe6'/></map>";
    assert_noted(xml, "", "windows-1251");
    assert_noted(
        r#"<trizbort><map><room id="1" name="A" isEndRoom="yes"/></map></trizbort>"#,
        "",
        "end room",
    );
}

#[test]
fn a_scenario_is_told_from_a_broken_file_that_begins_with_an_id() {
    let map = puzzle("[{id: 1, north: 2}, {id: 2, objects: ['Oar', 'Net']}]", "");
    let scenario = |file: &[u8]| mazewright_formats::scenario_for(file, map.as_rooms().unwrap());
    let utf16: Vec<u8> = "\u{feff}2\r\noar".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(scenario(&utf16).as_deref(), Some("2\noar"));
    assert!(scenario(b"1\nOar\nNett\n").is_some());
    for other in ["1\n#S#\n#.\n#E#", "2\n0 1 1\n0 1", "3\nOar", "1\nOar\n{\n}", ""] {
        assert_eq!(scenario(other.as_bytes()), None, "{other}");
    }
}
