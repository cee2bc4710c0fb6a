//! Listening on loopback, with a thread for each connection.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};

use super::routes::Studio;
use super::workplace::Workplace;
use crate::error::{Error, Result};

pub struct Server {
    port: u16,
    listening: oxhttp::ListeningServer,
}

impl Server {
    pub fn start(workplace: Workplace, port: u16) -> Result<Self> {
        let failed = |error| cannot_listen(port, &error);
        let port = if port == 0 { free_port().map_err(failed)? } else { port };
        let studio = Studio::new(workplace, port);
        let server = oxhttp::Server::new(move |request| studio.respond(request));
        let listening = server.bind((Ipv4Addr::LOCALHOST, port)).spawn().map_err(failed)?;
        Ok(Self { port, listening })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Serves until the process is ended. Every write is atomic, so that may happen at any time.
    pub fn wait(self) -> Result<()> {
        self.listening.join().map_err(|error| Error::input(format!("the studio has stopped: {error}")))
    }
}

/// The server does not tell which port it was given, so the system is asked beforehand.
fn free_port() -> io::Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port())
}

fn cannot_listen(port: u16, error: &io::Error) -> Error {
    let message = match error.kind() {
        ErrorKind::AddrInUse => format!("port {port} is in use, perhaps by another studio"),
        _ => format!("cannot listen on port {port}: {error}"),
    };
    Error::input(message).help("name another with --port, or let `--port 0` pick a free one")
}
