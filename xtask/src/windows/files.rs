//! What a player keeps on disk.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use super::system::{Windows, run};
use crate::workspace_root;

const WIN: &str = "Player wins!";
const SCENARIO: &str = "\u{feff}version = 2\r\nname = \"Jardín\"\r\npackets = [\"peashooter\"]\r\n\
                        arrivals = [{ turn = 1, row = 0, zombie = \"zombie\" }]\r\n";

pub fn check(windows: &Windows, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let pvz_in = |home: &str, args: &[&str], input: &str| {
        let mut command = windows.command(&windows.pvz);
        command.current_dir(folder).env("PVZ_HOME", windows.path(&folder.join(home))).args(args);
        run(&mut command, &input.replace('\n', "\r\n"))
    };
    let pvz = |args: &[&str], input: &str| pvz_in("datos de José", args, input);

    let moves = pvz(&["solve", "easy", "25"], "")?.expect(0, &[])?;
    let (opening, rest) =
        moves.split_at(moves[..moves.len() / 2].rfind('\n').map_or(0, |it| it + 1));
    let save = folder.join("año nuevo.json");
    // The second save replaces the first.
    let saving = format!("save año nuevo.json\n{opening}save {}\n", windows.path(&save));
    pvz(&["easy", "25"], &saving)?.expect(0, &[])?;
    pvz(&["--load", "año nuevo.json"], rest)?.expect(0, &[WIN])?;
    pvz(&["replay", &windows.path(&save)], "")?.expect(0, &["Number of cycles"])?;
    let mut here = Command::new(env::current_exe()?);
    here.env("PVZ_HOME", folder.join("elsewhere")).args(["pvz", "--load"]).arg(&save);
    run(&mut here, rest)?.expect(0, &[WIN])?;

    fs::write(folder.join("mi jardín.toml"), SCENARIO)?;
    pvz(&["--scenario", "mi jardín.toml"], "add p 0 0\nwait\n")?.expect(0, &["Jardín", WIN])?;
    pvz(&["--load", "no está.json"], "")?.expect(1, &["no está.json"])?;

    pvz(&["import", &windows.path(&sample("export-1.json"))], "")?.expect(0, &[])?;
    let records = pvz(&["records"], "")?.expect(0, &["standard"])?;
    pvz(&["--resume"], "none\n")?.expect(0, &["Number of cycles"])?;
    pvz(&["export", "copia de señal.json"], "")?.expect(0, &[])?;
    pvz_in("otro año", &["import", "copia de señal.json"], "")?.expect(0, &[])?;
    pvz_in("otro año", &["records"], "")?.expect(0, &[&records])?;

    let playing = ["--rules", "course-3", "easy", "25"];
    let moves = pvz(&[&["solve"], &playing[..]].concat(), "")?.expect(0, &[])?;
    pvz(&playing, &moves)?.expect(0, &[WIN])?;
    let record = fs::read_to_string(folder.join("record.txt"))?;
    ensure!(record.starts_with("EASY:"), "record.txt holds {record:?}");
    Ok(())
}

fn sample(name: &str) -> PathBuf {
    workspace_root().join("pvz-cli/tests/samples").join(name)
}
