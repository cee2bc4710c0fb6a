//! Which requests are the studio's own.
//!
//! Any page that the editor has open can make the browser call a port on loopback. Such a request
//! names a foreign `Host` if the page's own name was pointed at loopback, and otherwise has a foreign
//! `Origin` or `Sec-Fetch-Site`. No page can forge these headers.

use oxhttp::model::{Method, Request};

const OWN_NAMES: [&str; 2] = ["127.0.0.1", "localhost"];
/// A browser leaves this port out of its headers.
const UNWRITTEN_PORT: u16 = 80;

/// Why a request to the studio on `port` is refused, if it is.
pub fn objection<T>(request: &Request<T>, port: u16) -> Option<&'static str> {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(host) = header("host").filter(|host| is_own(host, port)) else {
        return Some("The studio answers only at the address that it printed.");
    };
    let is_reading = request.method() == Method::GET;
    let has_own_origin = header("origin").map_or(is_reading, |origin| origin == format!("http://{host}"));
    let is_from_here = header("sec-fetch-site").is_none_or(|site| matches!(site, "same-origin" | "none"));
    let follows_link = is_reading && request.uri().path() == "/" && header("sec-fetch-dest") == Some("document");
    let is_allowed = has_own_origin && (is_from_here || follows_link);
    (!is_allowed).then_some("The studio takes requests only from its own page.")
}

fn is_own(host: &str, port: u16) -> bool {
    let name = host.strip_suffix(&format!(":{port}")).or((port == UNWRITTEN_PORT).then_some(host));
    name.is_some_and(|name| OWN_NAMES.contains(&name))
}
