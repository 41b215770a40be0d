//! A small HTTP server on the loopback address, and a record store to put behind it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use rcgen::{Certificate, KeyPair};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

const PAGE: usize = 7;
const VOIDED: &str = "http://adlnet.gov/expapi/verbs/voided";

#[derive(Clone)]
pub struct Request {
    /// The request line and the headers.
    pub head: String,
    pub body: String,
}

/// The whole response. An empty one hangs up.
pub type Reply = String;

pub fn reply(status: u16, body: impl ToString) -> Reply {
    let body = body.to_string();
    format!("HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

pub fn with_header(reply: Reply, header: &str) -> Reply {
    reply.replacen("\r\n", &format!("\r\n{header}\r\n"), 1)
}

/// Returns the origin.
pub fn serve(answer: impl FnMut(Request) -> Reply + Send + 'static) -> String {
    listen(None, answer)
}

fn listen(tls: Option<ServerConfig>, mut answer: impl FnMut(Request) -> Reply + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let scheme = if tls.is_some() { "https" } else { "http" };
    let origin = format!("{scheme}://{}", listener.local_addr().unwrap());
    let tls = tls.map(Arc::new);
    thread::spawn(move || {
        for stream in listener.incoming() {
            let stream = stream.unwrap();
            // The client may distrust the server, or have heard enough.
            let _ = match tls.clone() {
                Some(tls) => {
                    converse(StreamOwned::new(ServerConnection::new(tls).unwrap(), stream), &mut answer)
                }
                None => converse(stream, &mut answer),
            };
        }
    });
    origin
}

fn converse(stream: impl Read + Write, answer: &mut impl FnMut(Request) -> Reply) -> io::Result<()> {
    let mut stream = BufReader::new(stream);
    let mut head = String::new();
    while stream.read_line(&mut head)? > 2 {}
    let mut request = Request { head, body: String::new() };
    let length = request.header("content-length").map_or(0, |it| it.parse().unwrap());
    stream.by_ref().take(length).read_to_string(&mut request.body)?;
    stream.get_mut().write_all(answer(request).as_bytes())?;
    stream.get_mut().flush()
}

impl Request {
    pub fn is_post(&self) -> bool {
        self.head.starts_with("POST ")
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(it, _)| it.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.head.split(['?', '&', ' ']).find_map(|it| it.strip_prefix(name)?.strip_prefix('='))
    }
}

type Meddler = Box<dyn FnMut(&Request, &mut Statements) -> Option<Reply> + Send>;

#[derive(Default)]
pub struct Statements(pub Vec<Value>);

#[derive(Default)]
pub struct State {
    pub statements: Statements,
    pub requests: Vec<Request>,
    meddler: Option<Meddler>,
}

pub struct MockStore {
    pub endpoint: String,
    state: Arc<Mutex<State>>,
}

impl MockStore {
    pub fn start() -> Self {
        Self::listen(None)
    }

    #[allow(deprecated, reason = "it is the provider that the kiosk is built with")]
    pub fn start_https(certificate: &Certificate, key: &KeyPair) -> Self {
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls =
            ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
        let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
        Self::listen(Some(
            tls.with_no_client_auth().with_single_cert(vec![certificate.der().clone()], key).unwrap(),
        ))
    }

    fn listen(tls: Option<ServerConfig>) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let shared = Arc::clone(&state);
        let origin = listen(tls, move |request| {
            let State { statements, requests, meddler } = &mut *shared.lock().unwrap();
            requests.push(request.clone());
            let meddled = meddler.as_mut().and_then(|meddler| meddler(&request, statements));
            meddled.unwrap_or_else(|| statements.answer(&request))
        });
        Self { endpoint: format!("{origin}/xapi"), state }
    }

    /// Has `meddler` answer first. If it returns `None`, the store answers as usual.
    pub fn meddle(&self, meddler: impl FnMut(&Request, &mut Statements) -> Option<Reply> + Send + 'static) {
        self.state().meddler = Some(Box::new(meddler));
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn statements(&self) -> Vec<Value> {
        self.state().statements.0.clone()
    }

    pub fn posts(&self) -> Vec<String> {
        self.state().requests.iter().filter(|it| it.is_post()).map(|it| it.body.clone()).collect()
    }
}

/// A statement that voids the one with this id (xAPI Data, 2.3.2). It has no registration.
pub fn voiding(id: &Value) -> Value {
    json!({
        "id": format!("00000000{}", &id.as_str().unwrap()[8..]),
        "actor": { "mbox": "mailto:registrar@school.example" },
        "verb": { "id": VOIDED },
        "object": { "objectType": "StatementRef", "id": id },
    })
}

/// It answers as xAPI Communication, 2.1, says.
impl Statements {
    pub fn answer(&mut self, request: &Request) -> Reply {
        if request.is_post() {
            return self.store(serde_json::from_str(&request.body).unwrap());
        }
        for (parameter, voided) in [("statementId", false), ("voidedStatementId", true)] {
            if let Some(id) = request.parameter(parameter) {
                let found = self.0.iter().find(|it| it["id"] == id && self.is_voided(it) == voided);
                return found.map_or(reply(404, ""), |statement| reply(200, statement));
            }
        }
        let student = request.parameter("registration").unwrap();
        let from: usize = request.parameter("from").map_or(0, |it| it.parse().unwrap());
        let theirs = self.0.iter().filter(|it| self.is_about(it, student) && !self.is_voided(it));
        let page: Vec<_> = theirs.skip(from).take(PAGE).collect();
        let more = format!("/xapi/statements?registration={student}&from={}", from + PAGE);
        reply(200, json!({ "more": if page.len() == PAGE { &more } else { "" }, "statements": page }))
    }

    fn is_voided(&self, statement: &Value) -> bool {
        self.0.iter().any(|it| it["verb"]["id"] == VOIDED && it["object"]["id"] == statement["id"])
    }

    /// A statement that refers to another passes a filter if that one does.
    fn is_about(&self, statement: &Value, student: &str) -> bool {
        let is_theirs = |statement: &Value| statement["context"]["registration"] == student;
        is_theirs(statement)
            || statement["object"]["objectType"] == "StatementRef"
                && self.0.iter().any(|it| it["id"] == statement["object"]["id"] && is_theirs(it))
    }

    fn store(&mut self, mut batch: Vec<Value>) -> Reply {
        if batch.iter().any(|new| self.0.iter().any(|old| old["id"] == new["id"] && old != new)) {
            return reply(409, "");
        }
        let ids: Value = batch.iter().map(|it| it["id"].clone()).collect();
        batch.retain(|new| !self.0.contains(new));
        self.0.extend(batch);
        reply(200, ids)
    }
}
