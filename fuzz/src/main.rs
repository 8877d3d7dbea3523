//! libFuzzer on the target that `SAKUSEN_FUZZ` names, or else on each in turn. See `docs/developers/fuzzing.md`.
#![no_main]

mod campaign;
mod json_mutation;
mod targets;

use std::sync::{LazyLock, Mutex};
use std::{env, fs, panic, process};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};

use crate::campaign::{VARIABLE, folder};
use crate::targets::Target;

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    targets::named(&env::var(VARIABLE).unwrap_or_default()).expect("a target's name")
});

/// The place and the message of the latest panic.
static PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

fuzz_target!(init: start(), |input: &[u8]| -> Corpus {
    match panic::catch_unwind(|| (TARGET.run)(input)) {
        Ok(_) => Corpus::Keep,
        Err(_) => {
            keep_finding(input);
            Corpus::Reject
        }
    }
});

fuzz_mutator!(|input: &mut [u8], size: usize, most: usize, seed: u32| {
    match json_mutation::mutated(&input[..size], seed).filter(|changed| changed.len() <= most) {
        Some(changed) => {
            input[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => fuzzer_mutate(input, size, most),
    }
});

fn start() {
    if env::var_os(VARIABLE).is_none() {
        process::exit(i32::from(!campaign::run().expect("fuzz/ can be written")));
    }
    // In place of libFuzzer's hook, which would end the run at its first finding.
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| {
            let file = place.file().rsplit(['/', '\\']).next().unwrap_or_default();
            format!("{}-{}", file.trim_end_matches(".rs"), place.line())
        });
        *PANIC.lock().unwrap() = (place.unwrap_or_default(), panic.to_string());
    }));
}

/// Keeps the shortest input for each line that panics.
fn keep_finding(input: &[u8]) {
    let (place, message) = PANIC.lock().unwrap().clone();
    let path = folder("found", &TARGET).join(place);
    if fs::metadata(&path).is_ok_and(|known| known.len() <= input.len() as u64) {
        return;
    }
    eprintln!("{}: {message:.2000}", path.display());
    fs::create_dir_all(folder("found", &TARGET)).and_then(|()| fs::write(path, input)).unwrap();
}
