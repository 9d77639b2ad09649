//! With `MUSTER_FUZZ_SURVEY` set, a panic does not end the run, so that one run finds every place that panics.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::panic::{self, PanicHookInfo, UnwindSafe};
use std::path::Path;
use std::sync::{Mutex, Once};
use std::{env, fs};

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn run(bytes: &[u8], target: impl FnOnce(&[u8]) + UnwindSafe) {
    static HOOK: Once = Once::new();
    if env::var_os("MUSTER_FUZZ_SURVEY").is_none() {
        return target(bytes);
    }
    HOOK.call_once(|| panic::set_hook(Box::new(keep_input)));
    INPUT.set(bytes.to_vec());
    _ = panic::catch_unwind(|| target(bytes));
}

/// Keeps the first input for each place.
fn keep_input(panic: &PanicHookInfo) {
    static PLACES: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    if PLACES.lock().unwrap().insert(place.clone()) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("artifacts/survey");
        let name = place.rsplit("/src/").next().unwrap_or_default().replace(['/', '\\', ':'], "-");
        fs::create_dir_all(&folder).unwrap();
        INPUT.with_borrow(|input| fs::write(folder.join(&name), input).unwrap());
        eprintln!("survey: {name}: {}", panic.to_string().replace('\n', " "));
    }
}
