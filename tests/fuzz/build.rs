//! Stands in for the program's build script, whose list of languages `model` includes.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("language_codes.rs"), r#"&["en"]"#)?;
    Ok(())
}
