//! Gives each game to the solution.
use std::io::{self, BufRead, Write};
use std::{fmt, fs, str::FromStr};

pub fn serve<Item: FromStr, Answer: fmt::Display>(call: impl Fn(usize, Vec<Item>) -> Answer) {
    let mut out = fs::File::create("/dev/fd/4").unwrap();
    out.write_all(b"\n").unwrap();
    for line in io::BufReader::new(fs::File::open("/dev/fd/3").unwrap()).lines() {
        let items: Vec<Item> = line
            .unwrap()
            .split_whitespace()
            .map(|word| word.parse().ok().expect("an item does not fit its type"))
            .collect();
        let answer = format!("{}\n", call(items.len(), items));
        io::stdout().flush().unwrap();
        out.write_all(answer.as_bytes()).unwrap();
    }
}
