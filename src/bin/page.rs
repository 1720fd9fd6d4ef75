//! The web page.

fn main() {
    clew::programs::page();
}
