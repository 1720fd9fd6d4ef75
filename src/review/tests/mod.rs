#[cfg(all(feature = "worker", not(target_arch = "wasm32")))]
mod solvers;
mod traces;
