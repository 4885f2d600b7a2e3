//! Which files a program may use.

use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};

use super::{Permit, Public, Scratch};

/// An older kernel does what it can of this, and the filter of system calls does the rest.
const LANDLOCK: ABI = ABI::V6;

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | ReadDir});
/// No link and no named pipe can be made, since the checker reads what a program leaves.
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
});
const BUILD: BitFlags<AccessFs> = make_bitflags!(AccessFs::{MakeSym | MakeFifo});

pub(super) type Grant = (Vec<PathBuf>, BitFlags<AccessFs>);

pub(super) fn grants(
    public: &Public,
    allowed: &[PathBuf],
    permit: &Permit,
    scratch: &Scratch,
) -> Vec<Grant> {
    let (read, programs) = match &permit.runs_only {
        // The loader runs any program that can be read, so the system's are not shown at all.
        Some(only) => (READ, [&public.loaders, std::slice::from_ref(only)].concat()),
        None => (READ | AccessFs::Execute, public.programs.clone()),
    };
    let mut own = vec![scratch.work(), scratch.home(), "/dev/null".into()];
    own.extend(scratch.stream_paths().into_iter().chain(permit.builds_in.clone()));
    let write = if permit.builds_in.is_some() { WRITE | BUILD } else { WRITE };
    vec![
        ([&public.libraries[..], &permit.reads].concat(), read),
        ([&programs, allowed].concat(), READ | AccessFs::Execute),
        (own, read | write),
    ]
}

/// Binds this thread.
pub(super) fn restrict(grants: &[Grant]) -> Result<(), RulesetError> {
    let rules = grants.iter().flat_map(|(paths, access)| path_beneath_rules(paths, *access));
    let ruleset = Ruleset::default().handle_access(AccessFs::from_all(LANDLOCK))?;
    ruleset.scope(Scope::from_all(LANDLOCK))?.create()?.add_rules(rules)?.restrict_self().map(drop)
}

pub(super) fn has_landlock() -> bool {
    strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Whether Landlock keeps a program's signals within its family, as it does from Linux 6.12.
pub(super) fn scopes_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}
