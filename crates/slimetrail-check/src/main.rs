//! Checks the strategy on standard input.

use std::process::ExitCode;

fn main() -> ExitCode {
    if std::env::args().len() > 1 {
        eprintln!("usage: slimetrail-check < STRATEGY");
        return ExitCode::FAILURE;
    }
    match slimetrail_check::check(std::io::stdin().lock()) {
        Ok(proof) => {
            println!("{proof}");
            ExitCode::SUCCESS
        }
        Err(flaw) => {
            eprintln!("slimetrail-check: {flaw}");
            ExitCode::FAILURE
        }
    }
}
