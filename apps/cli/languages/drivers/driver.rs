//! Gives each game to the solution.
use std::{fmt, fs, io::Write, str::FromStr};

pub fn serve<Item: FromStr, Answer: fmt::Display>(call: impl Fn(usize, Vec<Item>) -> Answer) {
    let mut out = fs::File::create("games.out").unwrap();
    for line in fs::read_to_string("games.in").unwrap().lines() {
        let items: Vec<Item> = line
            .split_whitespace()
            .map(|word| word.parse().ok().expect("an item does not fit its type"))
            .collect();
        writeln!(out, "{}", call(items.len(), items)).unwrap();
    }
}
