//! The page's WebAssembly module.

fn main() {
    mazewright::web::start();
}
