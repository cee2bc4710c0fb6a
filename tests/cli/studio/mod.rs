//! The studio's server, spoken to as its page speaks to it. `tests/browser` has the page's own tests.

mod changes;
mod serving;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::common::{SIX, Sandbox};

const RECIPE: &str = "generator: 2
start: 2027-01-01
puzzles:
  - {id: mini, kind: crossword, grids: open.txt, dictionaries: words.txt, clues: clues.tsv, fresh: 0}
";
const CLUES: &str = "CAB\tTaxi\nORE\tLode\nWED\tMarry\nCOW\tMoo maker\nARE\tExist\nBED\tCot\n";
const PUBLISHED: &str = "2027-01-01";
const QUEUED: &str = "2027-01-02";
const QUEUED_FILE: &str = "packs/2027-01-02.yaml";

/// A running studio on a series of two days, of which the first is published.
struct Studio {
    sandbox: Sandbox,
    process: Child,
    host: String,
}

impl Studio {
    fn start(flags: &str) -> Self {
        let sandbox = Sandbox::new().with("wordmill.yaml", RECIPE).with("open.txt", "...\n...\n...\n");
        let sandbox = sandbox.with("words.txt", SIX).with("clues.tsv", CLUES);
        sandbox.run("generate --days 2").prints("wrote 2 packs");
        let mut command = sandbox.command(&format!("studio --port 0 --no-open --today {PUBLISHED} {flags}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let host = address.trim_start_matches("http://").trim_end_matches("/\n").to_owned();
        Self { sandbox, process, host }
    }

    /// The status, and the whole response. Each of `headers` ends in CRLF.
    fn request(&self, method_and_path: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let framing = format!("Connection: close\r\nContent-Length: {}\r\n", body.len());
        stream.write_all(format!("{method_and_path} HTTP/1.1\r\n{headers}{framing}\r\n{body}").as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response.split(' ').nth(1).unwrap().parse().unwrap(), response)
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.request(&format!("GET {path}"), &format!("Host: {}\r\n", self.host), "")
    }

    fn post(&self, what: &str, body: &Value) -> Value {
        let headers = format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.host);
        body_of(&self.request(&format!("POST /api/{what}"), &headers, &body.to_string()).1)
    }

    fn pulse(&self) -> Value {
        body_of(&self.get("/api/pulse").1)
    }

    fn view(&self, pack: &str) -> Value {
        self.post("ask", &json!({ "ask": "puzzle", "pack": pack, "id": "mini" }))["answer"].take()
    }

    /// Acts on the puzzle of a view, which has the keys that name it and its version.
    fn act(&self, view: &Value, action: &Value, agreed: bool) -> Value {
        self.post("do", &json!({ "puzzle": view, "action": action, "agreed": agreed }))
    }

    fn retrace(&self, way: &str) -> Value {
        let action = json!({ "do": "retrace", "way": way, "serial": self.pulse()[way]["serial"] });
        self.post("do", &json!({ "action": action }))
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn body_of(response: &str) -> Value {
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn clue(text: &str) -> Value {
    json!({ "do": "clue", "entry": "CAB", "text": text })
}
