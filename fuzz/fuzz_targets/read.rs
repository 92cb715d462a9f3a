//! Every text form. The input's length picks the options, so that plain files serve as seeds.
#![no_main]

use mazewright_formats::ReadOptions;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut options = ReadOptions::default();
    match input.len() % 8 {
        0 => options.kind = Some("sliding".into()),
        1 => options.kind = Some("jump".into()),
        2 => options.wall = Some("*é#".into()),
        3 => options.start = Some("1".into()),
        _ => {}
    }
    mazewright_fuzz::check(input, &options);
});
