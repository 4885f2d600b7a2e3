use std::{path::PathBuf, sync::Arc};

use pvz_core::{GameStatus, Outcome};
use pvz_view::{Scene, prose};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyInt, PyList, PyString},
};

use super::{
    arrays::{array, single},
    keywords::scenario_list,
};
use crate::{
    actions::MOST_ACTIONS,
    ending::Ending,
    episode::Episode,
    frame::Frame,
    legal::List,
    origin::Origin,
    pickle,
    render::{image, text},
    source::{Keywords, Source},
    task::Format,
    vocabulary::battle_kind,
};

/// One game as a value, for search and imitation. Its moves are the environments' actions.
#[pyclass(name = "Game", module = "pvz_gym")]
pub struct PyGame(pub Episode);

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (
        rules = "standard", *, level = None, seed = 0, scenario = None, split = None,
        auto_catch = false, scaled = false,
    ))]
    fn new(
        rules: &str,
        level: Option<String>,
        seed: i64,
        scenario: Option<Bound<'_, PyAny>>,
        split: Option<String>,
        auto_catch: bool,
        scaled: bool,
    ) -> PyResult<Self> {
        let format = Format::new(rules, auto_catch, scaled)?;
        let scenarios = scenario.as_ref().map(scenario_list).transpose()?;
        let source = Source::new(&format, Keywords { level, scenarios, split, num_battles: None })?;
        Ok(Self(Episode::first(format, Arc::clone(source.origin(seed)), seed)?))
    }

    /// Reads a save, and gives the game as it stood.
    #[staticmethod]
    #[pyo3(signature = (path, *, auto_catch = false, scaled = false))]
    fn load(path: PathBuf, auto_catch: bool, scaled: bool) -> PyResult<Self> {
        let origin = Origin::of_save_file(&path)?;
        let game = origin.start(0)?;
        let format = Format::new(game.rules().name(), auto_catch, scaled)?;
        Ok(Self(Episode::first(format, Arc::new(origin), game.seed())?))
    }

    /// The seed with which `pvz` plays this game.
    #[getter]
    fn seed(&self) -> i64 {
        self.0.game().seed()
    }

    /// The number of cycles that have ended.
    #[getter]
    fn cycle(&self) -> u32 {
        self.0.game().cycle()
    }

    /// The suncoins in the purse.
    #[getter]
    fn coins(&self) -> u32 {
        self.0.game().coins()
    }

    /// The score so far.
    #[getter]
    fn score(&self) -> u32 {
        self.0.game().score()
    }

    /// The stars of a scenario that has been won, and otherwise 0.
    #[getter]
    fn stars(&self) -> u8 {
        Ending::of(&self.0).battles.map_or(0, |battles| battles.stars)
    }

    /// The battles that have been won, in a game that has battles.
    #[getter]
    fn battles_won(&self) -> i64 {
        Ending::of(&self.0).battles.map_or(0, |battles| battles.won)
    }

    /// Who won: "player", "zombies", or None while the game goes on.
    #[getter]
    fn outcome(&self) -> Option<&'static str> {
        self.0.game().outcome().map(|outcome| match outcome {
            Outcome::PlayerWins => "player",
            Outcome::ZombiesWin => "zombies",
        })
    }

    /// An independent game that goes on in just the same way, so it knows what will be drawn.
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    /// A copy that looks the same, with all that is hidden drawn afresh for each `sample`.
    fn imagine(&self, sample: u64) -> Self {
        let mut copy = self.0.clone();
        copy.imagine(sample);
        Self(copy)
    }

    /// The actions that the game would accept, in order. There are none once it is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        // Making the numbers would take longer than finding the moves.
        static NUMBERS: PyOnceLock<Box<[Py<PyInt>; MOST_ACTIONS]>> = PyOnceLock::new();
        let make = || Box::new(std::array::from_fn(|number| PyInt::new(py, number).unbind()));
        let (numbers, mut legal) = (&**NUMBERS.get_or_init(py, make), List::default());
        self.0.find_legal(&mut legal);
        PyList::new(py, legal.in_order().map(|action| &numbers[action]))
    }

    /// Plays an action, or commands as they are typed at the prompt. If any is refused, it raises
    /// ValueError and changes nothing. With `tell`, it returns what happened, in words.
    #[pyo3(signature = (r#move, *, tell = false))]
    fn play(&mut self, r#move: &Bound<'_, PyAny>, tell: bool) -> PyResult<Option<String>> {
        if let Ok(text) = r#move.cast::<PyString>() {
            return Ok(Some(self.0.play_text(&text.to_string_lossy())?).filter(|_| tell));
        }
        let action = self.0.task().actions.checked(r#move.extract()?)?;
        Ok(if tell {
            Some(self.0.play_telling(action)?)
        } else {
            self.0.play(action).map(|()| None)?
        })
    }

    /// All that the player can know of the position, in words.
    fn describe(&self) -> String {
        prose::describe(self.0.game())
    }

    /// The rules that hold throughout the game, and the commands that make moves, in words.
    fn rules(&self) -> PyResult<String> {
        Ok(self.0.rules_in_words()?)
    }

    /// A number that equal games share, and others do not. It holds only in this process.
    fn key(&self) -> u64 {
        self.0.key()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// The actions with which the solver wins, if it does.
    fn _solution(&self, py: Python<'_>) -> PyResult<Vec<usize>> {
        Ok(py.detach(|| self.0.solution())?)
    }

    /// What an evaluation files a battle under, as it opens.
    fn _kind(&self) -> String {
        battle_kind(self.0.game(), self.0.origin().grade())
    }

    /// The action that the bot "random", "greedy" or "search" would take. `seed` is for "random".
    #[pyo3(signature = (bot, *, seed = 0))]
    fn ask(&self, py: Python<'_>, bot: &str, seed: u64) -> PyResult<usize> {
        Ok(py.detach(|| self.0.advice(bot, seed))?)
    }

    /// What an environment would return for this position.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        Ok(single(py, self.0.task(), Frame::of(&self.0))?.0)
    }

    /// For each action, whether an environment would allow it.
    fn action_masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        masks(py, &self.0)
    }

    /// The command line of an action.
    fn action_to_command(&self, action: i64) -> PyResult<String> {
        Ok(self.0.command(self.0.task().actions.checked(action)?))
    }

    /// The action of a command line.
    fn command_to_action(&self, command: &str) -> PyResult<usize> {
        Ok(self.0.action_of(command)?)
    }

    /// The board as an RGB image.
    fn image<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        array(py, [image::HEIGHT, image::WIDTH, 3], image::draw(&Scene::of_game(self.0.game())))
    }

    /// Writes a save, which `pvz replay` and the browser show.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        let file = path.py().import("pathlib")?.call_method1("Path", (path,))?;
        file.call_method1("write_bytes", (self.0.save_text()?.as_bytes(),)).map(drop)
    }

    fn __str__(&self) -> String {
        text::draw(&Scene::of_game(self.0.game()))
    }

    fn __repr__(&self) -> String {
        let game = self.0.game();
        format!("<Game {}, seed {}, cycle {}>", game.rules().name(), game.seed(), game.cycle())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        Ok(Self(pickle::read_game(text)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (pickle::write_game(&self.0)?,)))
    }
}

pub fn masks<'py>(py: Python<'py>, episode: &Episode) -> Bound<'py, PyAny> {
    let mask = episode.mask();
    array(py, mask.len(), mask.into_iter().map(|flag| flag == 1).collect())
}
