//! What the linker needs to know on macOS and Windows.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        // cpal names two CoreAudio functions that came with macOS 14.2. The game never calls them,
        // and a weak link lets it start where they are missing.
        Ok("macos") => println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio"),
        Ok("windows") => embed_the_icon(),
        _ => {}
    }
}

fn embed_the_icon() {
    const ICON: &str = "tools/packaging/icon.ico";

    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Night Shift").set("FileDescription", "Night Shift");
    // A type check from another system has no resource compiler, and needs no icon.
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
