//! The `wasm-bindgen` that the build puts on PATH for wasm-pack.
//!
//! Where wasm-pack cannot download that command, it compiles all of it, which takes minutes. This
//! calls the same library, at the version in Cargo.lock, and compiles in a fraction of the time.
//! It also leaves out the names of functions, which only a debugger reads.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: wasm-bindgen MODULE --out-dir FOLDER --typescript --target web";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["--version"] => println!("wasm-bindgen {}", wasm_bindgen_shared::version()),
        [module, "--out-dir", folder, "--typescript", "--target", "web"] => Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
