//! Measures the share of drawn pictures that are read right.
//!
//! `shares FIRST_SEED COUNT [STYLE...]`. With `KEEP` set to a folder, the failures are saved there.

#[path = "../tests/drawn/mod.rs"]
mod drawn;

use std::time::{Duration, Instant};
use std::{env, fs};

use drawn::{Drawn, Style};
use mazewright_core::{GridPuzzle, Move, Player};
use mazewright_scan::{Format, Picture, Reading, Settings};

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    let [first, count] = [0, 1]
        .map(|it| args.get(it).and_then(|it| it.parse::<u64>().ok()).expect("FIRST_SEED COUNT"));
    let is_named = |style: &Style| args[2..].contains(&format!("{style:?}"));
    let slow = [Style::LargePhoto, Style::Magazine].into_iter().filter(is_named);
    for style in Style::QUICK.into_iter().filter(|it| args.len() == 2 || is_named(it)).chain(slow) {
        let (mut right, mut doubted, mut silent, mut time) = (0, 0, 0, Duration::ZERO);
        for seed in first..first + count {
            let drawn = Drawn::new(style, seed);
            let began = Instant::now();
            let reading = Picture::decode(&drawn.bytes)
                .and_then(|it| it.read(&Settings { thin: true, ..Settings::default() }));
            time += began.elapsed();
            let asks = reading.as_ref().map_or(true, asks);
            let Err(fault) =
                reading.map_err(|it| format!("{it:?}")).and_then(|it| drawn.check(&it))
            else {
                right += 1;
                doubted += u32::from(asks);
                continue;
            };
            silent += u32::from(!asks);
            println!("  {style:?} {seed}: {fault}{}", if asks { "" } else { " (no question)" });
            if let (Ok(folder), Some(format)) = (env::var("KEEP"), Format::of(&drawn.bytes)) {
                fs::write(format!("{folder}/{style:?}-{seed}.{}", format.name()), &drawn.bytes)
                    .unwrap();
            }
        }
        let each = time.as_millis() / u128::from(count);
        println!(
            "{style:?}: {right} of {count} right ({doubted} of them with a question), {silent} wrong with no question, {each} ms each"
        );
    }
}

fn asks(reading: &Reading) -> bool {
    let Some((start, exit)) = reading.start.zip(reading.exit) else { return true };
    let walker = Player::Jumper(Move::WALK.to_vec());
    !reading.questions(&GridPuzzle::new(reading.grid.clone(), start, Some(exit), walker)).is_empty()
}
