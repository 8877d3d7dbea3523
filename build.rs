//! Rebuilds the built-in library when a file is added to it.

fn main() {
    println!("cargo::rerun-if-changed=strategies");
}
