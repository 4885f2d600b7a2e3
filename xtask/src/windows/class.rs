//! `pvz check` on a class.

use std::{fs, path::Path};

use anyhow::{Result, ensure};

use super::system::{Windows, run};

/// Each student, with the mistake of their program and their passes, failures and causes.
const CLASS: [(&str, &str, &str); 4] = [
    ("Ana Núñez", "crlf", ",6,0,\"\","),
    ("Iñaki O'Brien", "pea-pierces", ",2,4,\"pea-pierces\","),
    ("José Peña", "hang", ",0,6,\"hang\","),
    ("Zoë Müller", "crash", ",0,6,\"crash\","),
];

pub fn check(windows: &Windows, folder: &Path) -> Result<()> {
    for (name, fault, _) in CLASS {
        let submission = folder.join("entregas de mañana").join(name);
        fs::create_dir_all(&submission)?;
        fs::write(submission.join("código.txt"), fault)?;
    }
    // Windows cannot have a file of this name, and that must cost nothing.
    let zipped = fs::File::create(folder.join("entregas de mañana/Ana Núñez/más.zip"))?;
    let mut zip = zip::ZipWriter::new(zipped);
    zip.start_file("Aux.java", zip::write::SimpleFileOptions::default())?;
    zip.finish()?;
    let naive = windows.path(&windows.naive);
    let mut unconfined = windows.command(&windows.pvz);
    unconfined.current_dir(folder).args(["check", "--each", "entregas de mañana", "--program={}"]);
    run(unconfined.arg("--rules=course-3"), "")?.expect(2, &["WSL", "--no-sandbox"])?;

    let mut pvz = windows.command(&windows.pvz);
    pvz.current_dir(folder).args(["check", "--rules=course-3", "--games=6", "--timeout=3"]);
    pvz.args(["--no-refusals", "--interpretations"]);
    pvz.args(["--each", "entregas de mañana", "--no-sandbox", "--out", "informes de 2º"]);
    pvz.args(["--build", &format!("\"{naive}\" build código.txt")]);
    pvz.args(["--program", &format!("\"{naive}\" course-3 @{{}}\\bin\\faults")]);
    pvz.args(["--csv", "notas del año.csv", "--xlsx", "notas del año.xlsx"]);
    run(&mut pvz, "")?.expect(1, &CLASS.map(|(name, ..)| name))?;

    let marks = fs::read_to_string(folder.join("notas del año.csv"))?;
    for (name, _, verdict) in CLASS {
        let is_there = marks.lines().any(|row| row.contains(name) && row.contains(verdict));
        ensure!(is_there, "the row of {name} does not say {verdict:?}:\n{marks}");
        let report = folder.join("informes de 2º").join(name);
        ensure!(report.is_dir(), "{} was not written", report.display());
    }
    ensure!(!marks.contains("Aux.java"), "a name that Windows reserves was left out:\n{marks}");
    ensure!(folder.join("notas del año.xlsx").is_file(), "the workbook was not written");

    let mut taskkill = windows.command(Path::new("taskkill"));
    let is_left = taskkill.args(["/f", "/im", "naive.exe"]).output()?.status.success();
    ensure!(!is_left, "the program that hangs was left running");
    Ok(())
}
