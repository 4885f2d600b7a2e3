//! The thread that thinks: a second copy of this program, which `assets/worker.js` starts.

use gloo_events::EventListener;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::adviser::{Finding, Job};

/// The worker's side: a [`Job`] in and a [`Finding`] out, as JSON.
#[wasm_bindgen]
pub fn work(job: &str) -> String {
    let finding = serde_json::from_str(job).map_or_else(failure, Job::work);
    serde_json::to_string(&finding).unwrap_throw()
}

fn failure(cause: impl ToString) -> Finding {
    Finding::Failed(format!("The bot could not run: {}.", cause.to_string()))
}

/// The page's side. It has one job at a time.
pub struct Thinker {
    spawn: Function,
    report: Callback<Finding>,
    running: Option<(Worker, [EventListener; 2])>,
    job: Option<Job>,
}

impl Thinker {
    pub fn new(spawn: Function, report: Callback<Finding>) -> Self {
        Self { spawn, report, running: None, job: None }
    }

    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    pub fn begin(&mut self, job: Job) {
        self.cancel();
        let text = serde_json::to_string(&job).unwrap_throw();
        self.job = Some(job);
        self.running = self.running.take().or_else(|| self.start());
        if self.running.as_ref().is_none_or(|(it, _)| it.post_message(&text.into()).is_err()) {
            self.report.emit(failure("this browser allows no worker"));
        }
    }

    /// The job that has just been reported on, unless it was cancelled meanwhile. A worker that has
    /// failed may never answer again, so the next job starts another.
    pub fn finish(&mut self, finding: &Finding) -> Option<Job> {
        if let Some((worker, _)) = self.running.take_if(|_| matches!(finding, Finding::Failed(_))) {
            worker.terminate();
        }
        self.job.take()
    }

    /// A worker cannot be interrupted, so it is ended, and the next job starts another.
    pub fn cancel(&mut self) {
        if self.job.take().is_some()
            && let Some((worker, _)) = self.running.take()
        {
            worker.terminate();
        }
    }

    fn start(&self) -> Option<(Worker, [EventListener; 2])> {
        let worker: Worker = self.spawn.call0(&JsValue::NULL).ok()?.unchecked_into();
        let listen = |name: &'static str| {
            let report = self.report.clone();
            EventListener::new(&worker, name, move |event| {
                let text = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
                let finding = text.and_then(|text| serde_json::from_str(&text).ok());
                report.emit(finding.unwrap_or_else(|| failure("its worker stopped")));
            })
        };
        let listeners = ["message", "error"].map(listen);
        Some((worker, listeners))
    }
}
