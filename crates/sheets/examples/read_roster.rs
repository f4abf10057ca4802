//! Prints what a roster would import: `cargo run -p sheets --example read_roster FILE [CHARSET]`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let bytes = std::fs::read(arguments.next().ok_or("usage: read_roster FILE [CHARSET]")?)?;
    let roster = sheets::read_roster(&bytes, arguments.next().as_deref());
    let roster = roster.map_err(|error| error.to_string())?;
    for entrant in roster.entrants {
        let rating = entrant.rating.map(|rating| rating.to_string()).unwrap_or_default();
        println!("{}\t{}\t{rating}", entrant.name, entrant.school.unwrap_or_default());
    }
    for skipped in roster.skipped {
        println!("Skipped row {}: {}", skipped.row, skipped.text);
    }
    for ignored in roster.ignored_columns {
        println!("Ignored column {}: {}", ignored.column, ignored.header.unwrap_or_default());
    }
    Ok(())
}
