//! From a request to its response.

use std::io::Read;
use std::sync::Mutex;

use oxhttp::model::header::{self, HeaderValue};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::actions::Order;
use super::questions::Question;
use super::refusal::Refusal;
use super::steps::{Label, Steps};
use super::workplace::{Workplace, locked};
use super::{assets, guard, previews};
use crate::error::Error;
use crate::inputs::MAX_DOCUMENT_BYTES;
use crate::text::excerpt;

/// A file comes as an array of numbers, which takes up to four characters a byte.
const MAX_BODY_BYTES: u64 = 5 * MAX_DOCUMENT_BYTES;
const POLICY: &str = "default-src 'self'; img-src 'self' data:; font-src 'self' data:; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'self'";

pub struct Studio {
    workplace: Workplace,
    port: u16,
    /// Held for the whole of an action, so that steps are recorded in the order in which they happened.
    steps: Mutex<Steps>,
    /// What [`Steps::next`] gave after the last action, to be read during the next.
    next_steps: Mutex<[Option<Label>; 2]>,
}

impl Studio {
    pub fn new(workplace: Workplace, port: u16) -> Self {
        Self { workplace, port, steps: Mutex::default(), next_steps: Mutex::default() }
    }

    pub fn respond(&self, request: &mut Request<Body>) -> Response<Body> {
        if let Some(objection) = guard::objection(request, self.port) {
            return text(StatusCode::FORBIDDEN, objection);
        }
        let path = request.uri().path().to_owned();
        match (request.method(), path.as_str()) {
            (&Method::POST, "/api/ask") => reply(parse(request).and_then(|question| self.answer(&question))),
            (&Method::POST, "/api/do") => reply(parse(request).and_then(|order| self.act(&order))),
            (&Method::GET, "/api/pulse") => reply(Ok(self.pulse())),
            (&Method::GET, "/") => file("index.html", assets::file("index.html").map(Vec::from)),
            (&Method::GET, path) => match path.strip_prefix("/play/") {
                Some(within) => self.play(within),
                None => file(path, assets::file(path.trim_start_matches('/')).map(Vec::from)),
            },
            _ => text(StatusCode::METHOD_NOT_ALLOWED, "The studio does not do that."),
        }
    }

    /// What the page polls: whether anything has changed, and how a long job is going.
    fn pulse(&self) -> Value {
        let [undo, redo] = locked(&self.next_steps).clone();
        json!({ "stamp": self.workplace.stamp(), "progress": self.workplace.progress(), "undo": undo, "redo": redo })
    }

    fn answer(&self, question: &Question) -> Result<Value, Refusal> {
        let visit = self.workplace.visit(None)?;
        let answer = question.answer(&visit.series())?;
        Ok(json!({ "answer": answer, "warnings": visit.into_warnings() }))
    }

    fn act(&self, order: &Order) -> Result<Value, Refusal> {
        let mut steps = locked(&self.steps);
        let visit = self.workplace.visit(order.seen())?;
        let outcome = order.carry_out(&visit, &mut steps);
        self.workplace.end_progress();
        *locked(&self.next_steps) = steps.next();
        let outcome = outcome.map_err(|refusal| if visit.sitting.is_stale() { Refusal::Stale } else { refusal })?;
        Ok(json!({ "answer": outcome, "warnings": visit.into_warnings() }))
    }

    /// `path` is a pack's name, and then a file of the site that has only that pack.
    fn play(&self, path: &str) -> Response<Body> {
        let (name, within) = path.split_once('/').unwrap_or_default();
        let Ok(name) = name.parse() else { return file(path, None) };
        match self.workplace.visit(None).and_then(|visit| previews::site_file(&visit.series(), &name, within)) {
            Ok(bytes) => file(within, bytes),
            Err(error) => text(StatusCode::UNPROCESSABLE_ENTITY, &error.to_string()),
        }
    }
}

fn parse<T: DeserializeOwned>(request: &mut Request<Body>) -> Result<T, Refusal> {
    let unreadable = |cause: String| Error::input(format!("cannot read the request: {cause}"));
    let mut bytes = Vec::new();
    let mut body = request.body_mut().take(MAX_BODY_BYTES + 1);
    body.read_to_end(&mut bytes).map_err(|error| unreadable(error.to_string()))?;
    if body.limit() == 0 {
        return Err(unreadable("it is too large, as the limit for a file is 4 MiB".to_owned()).into());
    }
    Ok(serde_json::from_slice(&bytes).map_err(|error| unreadable(error.to_string()))?)
}

fn reply(outcome: Result<Value, Refusal>) -> Response<Body> {
    let (status, value) = match outcome {
        Ok(value) => (StatusCode::OK, value),
        Err(refusal @ Refusal::Failed { .. }) => (StatusCode::UNPROCESSABLE_ENTITY, json!(refusal)),
        Err(refusal) => (StatusCode::CONFLICT, json!(refusal)),
    };
    response(status, "application/json", value.to_string().into_bytes())
}

fn file(path: &str, bytes: Option<Vec<u8>>) -> Response<Body> {
    match bytes {
        Some(bytes) => response(StatusCode::OK, assets::media_type(path), bytes),
        None => text(StatusCode::NOT_FOUND, &format!("The studio has no {}.", excerpt(path))),
    }
}

fn text(status: StatusCode, message: &str) -> Response<Body> {
    response(status, "text/plain; charset=utf-8", message.into())
}

fn response(status: StatusCode, media_type: &'static str, bytes: Vec<u8>) -> Response<Body> {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        // Queued answers are secret, and the player's data are scripts, which any page could otherwise load.
        (header::HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    ];
    let mut response = Response::new(Body::from(bytes));
    *response.status_mut() = status;
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
