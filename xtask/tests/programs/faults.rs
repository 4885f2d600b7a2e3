use std::{env, fs, sync::LazyLock};

pub static ARGS: LazyLock<Vec<String>> = LazyLock::new(|| env::args().collect());

pub static FAULTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let read = |file| fs::read_to_string(file).expect("a file of faults");
    ARGS[2].strip_prefix('@').map_or(ARGS[2].clone(), read).split(',').map(str::to_owned).collect()
});

pub fn has(fault: &str) -> bool {
    FAULTS.iter().any(|it| it == fault)
}

pub fn one_if(fault: &str) -> i32 {
    has(fault).into()
}

/// The right figure, unless there is a fault such as `cost:P:40`.
pub fn figure(name: &str, of: &str, right: i32) -> i32 {
    let wrong = |fault: &String| {
        fault
            .strip_prefix(name)?
            .strip_prefix(':')?
            .strip_prefix(of)?
            .strip_prefix(':')?
            .parse()
            .ok()
    };
    FAULTS.iter().find_map(wrong).unwrap_or(right)
}

/// Whether to do something that some editions do, given the faults of doing it and of not doing it.
pub fn does(is_rule: bool, doing: &str, not_doing: &str) -> bool {
    if is_rule { !has(not_doing) } else { has(doing) }
}

fn rules() -> &'static str {
    FAULTS.iter().find_map(|fault| fault.strip_prefix("as:")).unwrap_or(&ARGS[1])
}

pub fn is_first() -> bool {
    rules() == "course-1"
}

pub fn is_2026() -> bool {
    rules().starts_with("course-2026")
}

pub fn is_third() -> bool {
    rules().ends_with("-3")
}

pub fn is_standard() -> bool {
    rules() == "standard"
}

pub fn crash(exception: &str) -> ! {
    eprintln!("Exception in thread \"main\" {exception}");
    std::process::exit(1)
}
