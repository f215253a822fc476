//! Shows what each technique of the search is worth. Run it with `npm run trial`.

use std::process::ExitCode;

fn main() -> ExitCode {
    let result = gochess::fit::trial::run(&std::env::args().skip(1).collect::<Vec<_>>());
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
