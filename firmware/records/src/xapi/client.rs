//! The requests of xAPI that a kiosk makes. It follows no redirect, bounds every wait and read, and
//! makes no request while the store has asked to be left alone.

use std::time::{Duration, Instant, SystemTime};

use ureq::http::Response;
use ureq::unversioned::resolver::DefaultResolver;
use ureq::unversioned::transport::{ConnectProxyConnector, Connector, TcpConnector};
use ureq::{Agent, Body, RequestBuilder};
use uuid::Uuid;

use super::answer::{Answer, Statement};
use super::tls::TlsConnector;
use super::{Config, SyncError, hold};
use crate::export::utc;
use crate::{StudentId, Timestamp};

pub const MAX_ANSWER_BYTES: u64 = 16 << 20;
const PAGE_STATEMENTS: usize = 100;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
/// An export waits this long for a store that is not there.
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Client {
    pub config: Config,
    agent: Agent,
}

/// What a store says of the statements of one request. None of it shows what the store holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Accepted,
    /// It already has a statement with one of these ids.
    Conflict,
    /// It finds fault with one of them.
    Refused,
}

impl Client {
    pub fn new(config: Config) -> Self {
        let mut settings = Agent::config_builder()
            .user_agent(concat!("Tradebench/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0)
            // Syncs are minutes apart, by when a kept connection has gone stale.
            .max_idle_connections(0)
            .timeout_connect(Some(CONNECT_TIMEOUT));
        if config.endpoint.is_loopback {
            // A proxy from the environment would carry plain HTTP off the machine.
            settings = settings.proxy(None);
        }
        let connector =
            ().chain(ConnectProxyConnector::default())
                .chain(TcpConnector::default())
                .chain(TlsConnector::new(config.certificates.clone()));
        Self { agent: Agent::with_parts(settings.build(), connector, DefaultResolver::default()), config }
    }

    pub fn post(&self, statements: &[String]) -> Result<Reply, SyncError> {
        let request = self.prepare(self.agent.post(self.config.endpoint.statements()), REQUEST_TIMEOUT)?;
        let response =
            request.content_type("application/json").send(format!("[{}]", statements.join(",")))?;
        match response.status().as_u16() {
            200..=299 => Ok(Reply::Accepted),
            409 => Ok(Reply::Conflict),
            400 | 413 | 422 if !response.headers().contains_key("Retry-After") => Ok(Reply::Refused),
            403 | 405 => Err(self.wait_asked(&response).unwrap_or(SyncError::MayNotWrite)),
            _ => Err(self.failure(&response)),
        }
    }

    /// Shows that a record store is there and lets this key read, by asking for nobody's statements.
    pub fn probe(&self) -> Result<(), SyncError> {
        let url = format!("{}?registration={}&limit=1", self.config.endpoint.statements(), Uuid::new_v4());
        only_page(self.get(&url, PROBE_TIMEOUT)?).map(drop)
    }

    pub fn first_page(&self, StudentId(student): StudentId) -> String {
        format!("{}?registration={student}&limit={PAGE_STATEMENTS}", self.config.endpoint.statements())
    }

    pub fn lab_page(&self, registration: Uuid, since_ms: Option<u64>) -> String {
        let since = since_ms.and_then(|unix_ms| utc(Timestamp { unix_ms, trusted: true }));
        let since = since.map(|time| format!("&since={}", time.replace(':', "%3A"))).unwrap_or_default();
        self.first_page(StudentId(registration)) + &since
    }

    pub fn page(&self, url: &str) -> Result<Answer, SyncError> {
        only_page(self.get(url, REQUEST_TIMEOUT)?)
    }

    /// The statement with this id, unless the store has none or has voided it.
    pub fn statement(&self, id: Uuid) -> Result<Option<Statement>, SyncError> {
        match self.look_up("statementId", id) {
            // Some stores answer with a page, where the specification has the statement alone.
            Ok(answer) => Ok(answer.statements.into_iter().find(|statement| statement.id == Some(id))),
            Err(SyncError::NotFound) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The statement with this id, if the store says that it has voided it.
    pub fn voided_statement(&self, id: Uuid) -> Result<Option<Statement>, SyncError> {
        match self.look_up("voidedStatementId", id) {
            Ok(mut answer) if !answer.is_page => Ok(answer.statements.pop()),
            // A store without voiding refuses the question, or ignores it and lists anything.
            Ok(_) | Err(SyncError::NotFound | SyncError::Status(400 | 422 | 501)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn look_up(&self, parameter: &str, id: Uuid) -> Result<Answer, SyncError> {
        self.get(&format!("{}?{parameter}={id}", self.config.endpoint.statements()), REQUEST_TIMEOUT)
    }

    fn get(&self, url: &str, timeout: Duration) -> Result<Answer, SyncError> {
        let response = self.prepare(self.agent.get(url), timeout)?.call()?;
        if response.status() != 200 {
            return Err(self.failure(&response));
        }
        // The reader fails on reaching its limit, even at the very end of the body.
        Answer::parse(&response.into_body().into_with_config().limit(MAX_ANSWER_BYTES + 1).read_to_vec()?)
    }

    fn prepare<B>(
        &self,
        request: RequestBuilder<B>,
        timeout: Duration,
    ) -> Result<RequestBuilder<B>, SyncError> {
        if let Some(left) = self.config.hold.left(Instant::now()) {
            return Err(SyncError::Busy(left));
        }
        let request = request
            .header("Authorization", self.config.authorization())
            .header("X-Experience-API-Version", "1.0.3")
            .header("Accept-Encoding", "identity");
        Ok(request.config().timeout_global(Some(timeout)).build())
    }

    fn failure(&self, response: &Response<Body>) -> SyncError {
        match response.status().as_u16() {
            status @ 300..=399 => SyncError::Redirected(status),
            401 => SyncError::Unauthorized,
            403 => self.wait_asked(response).unwrap_or(SyncError::MayNotRead),
            404 => SyncError::NotFound,
            status => self.wait_asked(response).unwrap_or(SyncError::Status(status)),
        }
    }

    /// Begins the wait, if the answer asks for one.
    fn wait_asked(&self, response: &Response<Body>) -> Option<SyncError> {
        let header = |name| response.headers().get(name)?.to_str().ok();
        let wait = hold::wait_asked(header("Retry-After")?, header("Date"), SystemTime::now())?;
        self.config.hold.extend(Instant::now(), wait);
        Some(SyncError::Busy(wait))
    }
}

fn only_page(answer: Answer) -> Result<Answer, SyncError> {
    if answer.is_page { Ok(answer) } else { Err(SyncError::NotXapi) }
}
