//! Rebuilds the server when a migration or a file of the web app is added, since both are embedded.

fn main() {
    println!("cargo::rerun-if-changed=../../migrations");
    // A debug build reads the web app from disk.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../../web");
    }
}
