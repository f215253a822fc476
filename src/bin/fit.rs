//! Fits the computer's weights by self-play. Run it with `npm run fit`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    gochess::fit::run(&std::env::args().skip(1).collect::<Vec<_>>())
}
