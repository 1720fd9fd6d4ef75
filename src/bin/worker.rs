//! The web worker that does the page's searching.

fn main() {
    clew::start_worker();
}
