//! Each example in the manual is read as the form, and takes the steps, that the manual says.

mod common;

use mazewright_core::words::counted;

#[test]
fn the_examples_are_what_they_claim() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md"))
            .unwrap();
    let pieces: Vec<&str> = manual.split("```").skip(1).collect();
    let mut forms = Vec::new();
    for pair in pieces.chunks(2).filter(|pair| !pair[0].starts_with("sh")) {
        let reading = common::reading(pair[0].split_once('\n').unwrap().1, "");
        let steps = reading.entries[0].puzzle.solve().steps().unwrap();
        let claim = format!("This {} takes {}.", reading.form.name(), counted(steps, "step"));
        assert!(pair[1].trim_start().starts_with(&claim), "{}\n{claim}", pair[0]);
        forms.extend(Some(reading.form).filter(|form| !forms.contains(form)));
    }
    assert_eq!(forms.len(), 11, "every form but PNG has an example");
}
