//! Prints the workload's hashes. WebAssembly has no standard output, so there it exports them.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../catalogue/mod.rs"]
mod catalogue;
#[path = "../games.rs"]
mod games;
#[path = "../levels.rs"]
mod levels;
#[path = "../workload.rs"]
mod workload;

fn main() {
    print!("{}", workload::report());
}

/// The address of the report, as a C string.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn report() -> *const std::ffi::c_char {
    std::ffi::CString::new(workload::report()).unwrap().into_raw()
}
