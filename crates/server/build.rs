//! Rebuilds the server when a file of the web app is added, since those are embedded.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the web app from disk.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../../web");
        println!("cargo::rerun-if-changed=../../clients/typescript/src");
    }
}
