//! `wasm-bindgen --target web --omit-default-module-path`, for where that cannot be had ready-made.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let [module, folder] = &arguments[..] else {
        return Err("usage: gochess-bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
