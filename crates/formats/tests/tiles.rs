//! Tiled maps and tables of tile numbers, and what is said of files that are neither.

mod common;

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use common::{assert_noted, assert_refused, fixture, puzzle, question, reading, refusal, sketch};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use mazewright_core::Cell;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const LEGEND: &str = "legend=1=open 2=wall";

/// A map of 3 rows and 4 columns, whose tiles are 16 pixels.
fn tmx(inside: &str) -> String {
    format!(r#"<map width="4" height="3" tilewidth="16" tileheight="16">{inside}</map>"#)
}

fn json(layers: &str) -> String {
    format!(
        r#"{{"version": "1.10", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "layers": [{layers}]}}"#
    )
}

fn layer(tiles: &str) -> String {
    format!(
        r#"<layer name="Ground" width="4" height="3"><data encoding="csv">{tiles}</data></layer>"#
    )
}

/// A corridor along the top and down the right, with these objects.
fn corridor(objects: &str) -> String {
    tmx(&format!("{}<objectgroup>{objects}</objectgroup>", layer("1,1,1,1,1,2,2,1,1,2,2,1")))
}

fn packed(tiles: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    STANDARD.encode(packed)
}

fn base64_layer(tiles: &[u32], compression: &str) -> String {
    let data = packed(tiles, compression);
    format!(
        "<layer width='4' height='3'><data encoding='base64' compression='{compression}'>\n {data}\n</data></layer>"
    )
}

fn listed_tiles(input: impl AsRef<[u8]>, settings: &str) -> Vec<String> {
    let tiles = refusal(input, settings).characters;
    tiles.iter().map(|it| format!("{} x{}", it.symbol, it.count)).collect()
}

#[test]
fn every_encoding_gives_the_same_maze_whatever_the_flags() {
    let tiles = [1, 0x8000_0002, 1, 1, 1, 0x1000_0002, 1, 0xe000_0002, 1, 1, 1, 2];
    let numbers = tiles.map(|tile: u32| tile.to_string());
    let elements = numbers.clone().map(|tile| format!("<tile gid='{tile}'/>")).concat();
    let mut maps = vec![
        tmx(&layer(&numbers.join(",\n"))),
        tmx(&format!("<layer width='4' height='3'><data>{elements}</data></layer>")),
        json(&format!("{{width: 4, height: 3, data: {tiles:?}}}")),
    ];
    for compression in ["", "gzip", "zlib", "zstd"] {
        let data = packed(&tiles, compression).replace('/', "\\/");
        maps.push(tmx(&base64_layer(&tiles, compression)));
        maps.push(json(&format!(
            r#"{{width: 4, height: 3, encoding: "base64", compression: "{compression}", data: "{data}"}}"#
        )));
    }
    for map in maps {
        assert_eq!(
            sketch(&map, &format!("{LEGEND};start=0,0;exit=0,3")),
            "S#.E/.#.#/...#",
            "{map}"
        );
    }
}

#[test]
fn chunks_are_joined_and_the_empty_land_around_them_is_cut_off() {
    let size = r#"infinite="1" width="30" height="20" tilewidth="16" tileheight="16""#;
    let in_xml = format!(
        r#"<map {size}><layer><data encoding="csv">
        <chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="0" y="-2" width="2" height="2">0,0,1,2</chunk></data></layer>
        <objectgroup><object type="exit" x="8" y="-8"/></objectgroup></map>"#
    );
    let in_json = r#"{infinite: true, tilewidth: 16, tileheight: 16, layers: [
        {chunks: [{x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 1]},
                  {x: 0, y: -2, width: 2, height: 2, data: [0, 0, 1, 2]}]},
        {objects: [{type: "exit", x: 8, y: -8}]}]}"#;
    for map in [&in_xml, in_json] {
        assert_eq!(sketch(map, &format!("{LEGEND};start=0,0")), "SE#");
    }
}

#[test]
fn the_top_tile_counts_unless_it_is_clear() {
    let (floor, walls) = (layer(&"1,".repeat(12)), layer("0,2,2,0,0,0,0,0,0,0,0,0"));
    let map = tmx(&format!("{floor}<group>{walls}{}</group>", layer("0,0,30,0,0,0,0,0,0,0,0,0")));
    let ends = "start=0,0;exit=none";
    assert_eq!(sketch(&map, &format!("{LEGEND} 30=open;{ends}")), "S#../..../....");
    assert_noted(&map, &format!("{LEGEND} 30=open"), "30=clear");
    assert_eq!(sketch(&map, &format!("{LEGEND} 20..39=clear;{ends}")), "S##./..../....");
    assert_eq!(sketch(&map, &format!("legend=other=wall 1=open;{ends}")), "S##./..../....");
    assert_eq!(sketch(&map, &format!("wall=2,30;{ends}")), "S##./..../....");
}

#[test]
fn cells_without_a_tile_are_floor_only_if_nothing_else_is() {
    let map = tmx(&layer("0,2,2,2,0,2,2,2,0,0,0,1"));
    assert_eq!(sketch(&map, "legend=2=wall 1=exit;start=0,0"), "S###/.###/...E");
    assert_eq!(listed_tiles(&map, LEGEND), ["0 x5"]);
}

#[test]
fn the_tile_under_the_start_is_not_guessed_to_be_a_wall() {
    let start = r#"<objectgroup><object type="start" x="0" y="0"/></objectgroup>"#;
    let map = tmx(&(layer("1,1,1,1, 1,2,2,1, 1,1,2,1") + start));
    let tiles = refusal(&map, "").characters.into_iter();
    let guesses: Vec<_> =
        tiles.map(|it| format!("{}={}", it.symbol, it.meaning.unwrap())).collect();
    assert_eq!(guesses, ["1=open", "2=wall"]);
}

#[test]
fn tiles_that_no_legend_names_are_listed_commonest_first() {
    assert_eq!(listed_tiles(fixture("tiles.csv"), ""), ["17 x16", "-1 x9"]);
    assert_eq!(listed_tiles(fixture("tiles.tmx"), "legend=2=wall"), ["1 x25"]);
    let guesses =
        refusal(fixture("tiles.csv"), "").characters.into_iter().map(|it| it.meaning.unwrap());
    assert_eq!(guesses.collect::<Vec<_>>(), ["wall", "open"]);
    assert!(refusal(fixture("tiles.csv"), "").message.contains("--legend \"17=… -1=…\""));
}

#[test]
fn objects_are_ends_keys_and_gates() {
    let map = corridor(
        r#"<object type="start" x="20" y="4"><point/></object>
        <object class="Exit" x="48" y="32" width="16" height="16"/>
        <object type="key" name="Red" gid="9" x="0" y="48" width="16" height="32"/>
        <object type="gate" name="Red" x="64" y="16" width="16" height="48" rotation="90"/>
        <object type="torch" x="0" y="0"/>"#,
    );
    let maze = puzzle(&map, LEGEND);
    let grid = maze.grid().unwrap();
    assert_eq!(grid.object_at(Cell::new(2, 0)), Some("Red"));
    assert!(grid.gate_at(Cell::new(1, 3)).is_some() && grid.is_wall(Cell::new(1, 2)));
    assert_eq!(maze.solve().steps(), Some(10));
    assert_noted(&map, LEGEND, "left out: \"torch\"");
}

#[test]
fn an_object_takes_its_tiles_class_and_its_layers_offset() {
    let tileset =
        "<tileset firstgid='5' objectalignment='topleft'><tile id='2' type='start'/></tileset>";
    let objects = "<objectgroup offsetx='16'><object gid='7' x='16' y='16'/></objectgroup>";
    let map = tmx(&format!("{tileset}{}{objects}", layer(&"1,".repeat(12))));
    assert_eq!(sketch(map, LEGEND), "..../..S./....");
}

#[test]
fn a_player_stands_in_for_a_start_that_the_map_lacks() {
    let spawn = "<object name='Spawn' x='1' y='1'/>";
    let start_of = |objects: &str| {
        let far = "<object type='exit' x='1' y='17'/>";
        sketch(corridor(&format!("{objects}{far}")), LEGEND).find('S')
    };
    assert_eq!(start_of("<object name='Spawn' x='17' y='1'/>"), Some(1));
    assert_eq!(start_of(&format!("{spawn}<object type='start' x='33' y='1'/>")), Some(2));
}

#[test]
fn an_object_that_may_be_a_rule_is_asked_about() {
    for object in ["type='door'", "type='exti'", "template='/no/such/key.tx'"] {
        assert_eq!(
            question(&corridor(&format!("<object {object} x='0' y='0'/>")), LEGEND),
            ["--guess"]
        );
    }
    let two_starts =
        corridor("<object type='start' x='0' y='0'/><object type='start' x='16' y='0'/>");
    assert_eq!(question(&two_starts, LEGEND), ["--start 0,0", "--start 0,1"]);
}

#[test]
fn a_faulty_map_is_refused_by_its_fault() {
    for (map, words) in [
        (tmx(&layer("1,1,1")), "\"Ground\" has 3 tiles"),
        (tmx(&layer("1,x")), "\"x\" for a tile's number"),
        (tmx(&base64_layer(&[1; 12], "lzma")), "unknown compression"),
        (tmx(&base64_layer(&[1; 12], "zlib").replace("zlib", "gzip")), "damaged"),
        (tmx(""), "no tiles"),
        (corridor("").replace("<map", "<map orientation='hexagonal'"), "hexagonal"),
        (corridor("<object type='key' x='20' y='20'/>"), "on a wall, at 1,1"),
        (corridor("<object type='key' x='-20' y='20'/>"), "outside the map"),
        (
            corridor("<object type='key' x='0' y='0'/><object type='gate' x='0' y='0'/>"),
            "second thing",
        ),
    ] {
        let message = refusal(&map, LEGEND).message;
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_map_past_the_limits_is_refused_before_it_is_unpacked() {
    let huge =
        "<layer width='4096' height='4096'><data encoding='base64'>never read</data></layer>";
    assert!(refusal(tmx(&huge.repeat(2)), LEGEND).message.contains("64 MiB"));
    assert!(refusal(tmx(huge).replace("\"4\"", "\"5000\""), LEGEND).message.contains("4,096"));
    for compression in ["gzip", "zlib", "zstd"] {
        let swollen = tmx(&base64_layer(&vec![1; 100_000], compression));
        assert!(refusal(swollen, LEGEND).message.contains("has more tiles"));
    }
}

#[test]
fn a_table_of_tiles_may_be_saved_in_any_usual_way() {
    let plain = "17,-1,17,17\n17,-1,-1,17\n17,17,-1,17\n";
    for table in [
        plain.into(),
        plain.replace(',', ";"),
        plain.replace(',', "\t"),
        format!("3 4\n{}", plain.replace(',', "  ")),
        format!("Level 1,,,\n,,,\n{plain}\n,,,\n"),
        plain.replace('\n', ",\n\n"),
        plain.replace("17", "\"17\""),
        plain.replace('-', "\u{2212}"),
        plain.replacen('\n', "\n,,,\n", 1),
        plain.replacen("17", "-2147483631", 1),
        ",0,1,2,3\n0,17,-1,17,17\n1,17,-1,-1,17\n2,17,17,-1,17".into(),
        "[[17,-1,17,17],[17,-1,-1,17],[17,17,-1,17]]".into(),
    ] {
        assert_eq!(sketch(&table, "legend=17=wall -1=open"), "#S##/#..#/##E#", "{table}");
    }
    assert_refused(plain.replacen("17", "l7", 1), "\"l7\" in this row is no tile", (1, 1));
    assert_refused(format!("{plain}17,17,17"), "has 3 tiles", (4, 1));
    assert_refused(format!("{plain}\n{plain}"), "two maps", (5, 1));
}

#[test]
fn a_tile_can_be_any_thing() {
    let legend = "legend=10=start 11=object:Red key 12=needs:Red key 13=portal 14=exit 15=wall";
    assert_eq!(puzzle("11,10,12,13,15,13,14", legend).solve().steps(), Some(5));
    assert!(refusal("10,13,14", legend).message.contains("The portal 13 is on 1 cell"));
}

#[test]
fn another_file_is_called_what_it_seems_to_be() {
    for (file, words) in [
        ("<?xml version='1.0'?><tileset name='a'><image/></tileset>", "a Tiled tileset"),
        ("<!doctype html><html><meta charset=utf-8><p>Hello", "a web page"),
        ("<catalog><book key='1'/></catalog>", "outermost element is \"catalog\""),
        ("<map></map>", "no <room> elements"),
        (r#"{"tilecount": 4, "tilewidth": 8, "version": "1.10"}"#, "a Tiled tileset"),
        (r#"{"name": "app", "version": "1.2.3", "dependencies": {}}"#, "a package's manifest"),
        (r#"{"colour": "red", "weight": 3}"#, "with \"colour\" and \"weight\""),
        (r#"[{"colour": "red"}]"#, "records, with \"colour\""),
    ] {
        let message = refusal(file, "").message;
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_key_is_called_spare_only_if_the_rules_give_it_no_gate() {
    let is_called_spare = |key: &str| {
        let map = corridor(&format!(
            r#"<object type="start" x="20" y="4"/><object type="exit" x="52" y="36"/>
            <object type="key" name="{key}" x="4" y="36"/><object type="gate" name="Red" x="52" y="20"/>"#
        ));
        reading(map, LEGEND).notes.iter().any(|note| note.message.contains("No gate is named"))
    };
    assert_eq!(["Red", "red", "Blue"].map(is_called_spare), [false, false, true]);
}
