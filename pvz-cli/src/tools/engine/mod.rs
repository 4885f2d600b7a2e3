//! The JSON Lines protocol: a reply for each request.

mod encode;

use std::io::{self, Write};

use pvz_commands::{CommandError, Controller, MAX_SCENARIO_BYTES, Reply, Response, RuleSet};
use pvz_core::Level;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    args::parse_seed,
    failure::Failure,
    launch,
    library::Library,
    lines::{Line, Lines},
    output,
};

const PROTOCOL_VERSION: u32 = 1;
const MAX_REQUEST_BYTES: usize = 64 << 10;
/// Room for the largest scenario, with every character escaped as `\ud83c\udf3b` is.
const MAX_REQUEST_BYTES_WITH_SCENARIO: usize = 16 * MAX_SCENARIO_BYTES;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase", deny_unknown_fields)]
enum Request {
    New(NewGame),
    Play { command: String },
    Undo {},
    State {},
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewGame {
    rules: Option<String>,
    level: Option<String>,
    seed: Option<Value>,
    scenario: Option<String>,
    scenario_text: Option<String>,
}

struct Refusal {
    code: &'static str,
    message: String,
}

impl Refusal {
    fn bad_request(message: impl ToString) -> Self {
        Self { code: "bad_request", message: message.to_string() }
    }
}

impl From<CommandError> for Refusal {
    fn from(error: CommandError) -> Self {
        Self { code: error.kind().code(), message: error.to_string() }
    }
}

pub fn run(library: &Library) -> Result<(), Failure> {
    let decoder = encoding_rs::UTF_8.new_decoder();
    let mut lines = Lines::new(io::stdin().lock(), decoder, MAX_REQUEST_BYTES_WITH_SCENARIO);
    let (mut out, mut controller) = (output::stdout(), None);
    while let Some(line) = lines.next()? {
        let mut request = parse(line);
        let id = request.as_mut().ok().and_then(|request| request.as_object_mut()?.remove("id"));
        let mut reply = match request.and_then(|request| serve(library, request, &mut controller)) {
            Ok(reply) => reply,
            Err(Refusal { code, message }) => {
                json!({ "ok": false, "error": { "code": code, "message": message } })
            }
        };
        reply["protocol"] = PROTOCOL_VERSION.into();
        if let Some(id) = id {
            reply["id"] = id;
        }
        writeln!(out, "{reply}")?;
        out.flush()?;
    }
    Ok(())
}

fn parse(line: Line) -> Result<Value, Refusal> {
    let too_long = || {
        let message = format!(
            "a request is at most {MAX_REQUEST_BYTES} bytes, or {MAX_REQUEST_BYTES_WITH_SCENARIO} with a scenario_text"
        );
        Refusal { code: "line_too_long", message }
    };
    match line {
        Line::Text(text)
            if text.len() > MAX_REQUEST_BYTES && !text.contains("\"scenario_text\"") =>
        {
            Err(too_long())
        }
        Line::Text(text) => match serde_json::from_str(&text).map_err(Refusal::bad_request)? {
            request @ Value::Object(_) => Ok(request),
            _ => Err(Refusal::bad_request("a request is a JSON object")),
        },
        Line::Garbled(_) => Err(CommandError::invalid_text().into()),
        Line::TooLong => Err(too_long()),
    }
}

fn serve(
    library: &Library,
    request: Value,
    current: &mut Option<Controller>,
) -> Result<Value, Refusal> {
    let request = Request::deserialize(request).map_err(Refusal::bad_request)?;
    if let Request::New(game) = &request {
        *current = Some(start(library, game)?);
    }
    let no_game =
        || Refusal { code: "no_game", message: "start a game with \"new\" first".to_owned() };
    let controller = current.as_mut().ok_or_else(no_game)?;
    let response: Option<Response> = match request {
        Request::Play { command } => Some(controller.run(&command)),
        Request::Undo {} => Some(controller.undo()),
        Request::New(_) | Request::State {} => None,
    };
    let session = controller.session();
    let Some(Response { reply, events, notices, .. }) = response else {
        return Ok(encode::success(session, &[], &[]));
    };
    let reply = reply?;
    let told = notices.iter().filter(|it| matches!(it, pvz_commands::Notice::Info(_)));
    let text = Vec::from_iter(reply.lines().into_iter().chain(told.map(ToString::to_string)));
    let mut json = encode::success(session, &events, &text);
    if let Reply::Preview { turn, cycle, .. } = reply {
        json["preview"] = encode::cycles(&turn.cycles(session), cycle);
    }
    Ok(json)
}

fn start(library: &Library, game: &NewGame) -> Result<Controller, Refusal> {
    let rule_set = rule_set(library, game)?;
    let level = game
        .level
        .as_deref()
        .map_or(Ok(Level::default()), str::parse)
        .map_err(Refusal::bad_request)?;
    let seed = match &game.seed {
        None => Ok(launch::default_seed(&rule_set)),
        // Some languages cannot hold every 64-bit number, so a string will do.
        Some(Value::String(digits)) => parse_seed(digits),
        Some(number) => parse_seed(&number.to_string()),
    };
    Ok(Controller::new(rule_set, level, seed.map_err(Refusal::bad_request)?)
        .with_seeds(launch::random_seed))
}

fn rule_set(library: &Library, game: &NewGame) -> Result<RuleSet, Refusal> {
    let host = || library.with_scenarios(game.rules.as_deref()).map_err(Refusal::bad_request);
    match (&game.scenario, &game.scenario_text) {
        (None, None) => library.find(game.rules.as_deref()).map_err(Refusal::bad_request),
        (Some(id), None) => Ok(host()?.built_in(id)?),
        (None, Some(text)) => Ok(host()?.read_scenario("scenario_text", text.as_bytes())?),
        (Some(_), Some(_)) => {
            Err(Refusal::bad_request("give scenario or scenario_text, and not both"))
        }
    }
}
