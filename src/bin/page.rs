//! The web page.

fn main() {
    clew::start_page();
}
