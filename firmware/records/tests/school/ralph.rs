//! Two kiosks and Ralph, a real record store. `.ci/run` installs it.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::Value;

use crate::fixtures::*;
use crate::mock_store::{Reply, Request, serve, voiding};
use crate::records::course::LatePolicy;
use crate::records::xapi::{Config, Lab, Report, Setup, Status, SyncError, prove};
use crate::records::{Edit, Term};

/// Not `ralph runserver`, which forks a server that outlives it. The file backend has to be told to
/// append, or it takes one batch and answers 500 from then on.
const RUN: &str = "
import uvicorn
from ralph.backends.data.base import BaseOperationType
from ralph.backends.lrs.fs import FSLRSBackend
FSLRSBackend.default_operation_type = BaseOperationType.APPEND
uvicorn.run('ralph.api:app', host='127.0.0.1', port=0, access_log=False)
";

/// Checks every statement against Ralph's strict model, which its server does not use.
const VALIDATE: &str = "
import json, sys
from ralph.models.xapi.base.statements import BaseXapiStatement
for line in open(sys.argv[1]):
    BaseXapiStatement(**json.loads(line))
";

/// Stands at a fixed address in front of Ralph, which gets a new port each time it starts.
struct Relay {
    folder: PathBuf,
    ralph: Option<(Server, String)>,
    /// Ralph is killed once it has stored this many more batches, before its answer gets through.
    posts_to_live: Option<usize>,
    pages: usize,
}

fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("RALPH_APP_DIR", folder).env("RALPH_RUNSERVER_BACKEND", "fs");
    command.env("RALPH_RUNSERVER_MAX_SEARCH_HITS_COUNT", "20");
    command
}

impl Relay {
    fn start_ralph(&mut self) {
        let mut server = Server(
            command("python3", &self.folder).args(["-c", RUN]).stderr(Stdio::piped()).spawn().unwrap(),
        );
        let mut log = BufReader::new(server.0.stderr.take().unwrap());
        let mut lines = log.by_ref().lines().map(Result::unwrap).inspect(|line| eprintln!("{line}"));
        let address = lines
            .find_map(|line| Some(line.split_once("running on http://")?.1.split(' ').next()?.to_owned()));
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        self.ralph = Some((server, address.unwrap()));
    }

    fn pass_on(&mut self, request: &Request) -> Reply {
        let mut reply = Reply::new();
        if let Some((_, address)) = &self.ralph {
            let mut stream = TcpStream::connect(address).unwrap();
            write!(stream, "{}\r\nConnection: close\r\n\r\n{}", request.head.trim_end(), request.body)
                .unwrap();
            stream.read_to_string(&mut reply).unwrap();
        }
        self.pages += usize::from(!request.is_post());
        self.posts_to_live = self.posts_to_live.map(|posts| posts - usize::from(request.is_post()));
        if self.posts_to_live.take_if(|posts| *posts == 0).is_some() {
            self.ralph = None;
            reply.clear();
        }
        reply
    }
}

/// The relay's thread never ends, so Ralph has to be stopped from here.
struct Running(Arc<Mutex<Relay>>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).ralph = None;
    }
}

#[test]
#[ignore = "needs Ralph"]
fn two_kiosks_lose_and_double_nothing_through_an_outage() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let user = ["auth", "-u", KEY, "-p", SECRET, "-s", "all", "-M", "mailto:lab@school.example", "-w"];
    let added = command("ralph", folder).args(user).output().unwrap();
    assert!(added.status.success(), "{}", String::from_utf8_lossy(&added.stderr));
    let relay = Relay { folder: folder.into(), ralph: None, posts_to_live: None, pages: 0 };
    let running = Running(Arc::new(Mutex::new(relay)));
    let (relay, shared) = (|| running.0.lock().unwrap(), Arc::clone(&running.0));
    let endpoint = serve(move |request| shared.lock().unwrap().pass_on(&request)) + "/xAPI";
    relay().start_ralph();
    let file = folder.join("fs_lrs.jsonl");
    let stored = || -> Vec<String> {
        let id = |line| serde_json::from_str::<Value>(line).unwrap()["id"].as_str().unwrap().to_owned();
        fs::read_to_string(&file).unwrap().lines().map(id).collect()
    };

    let (one, other) = (Kiosk::new(&endpoint), Kiosk::new(&endpoint));
    let guess = Config::new(Setup { secret: "a guess".into(), ..setup(&endpoint) }).unwrap();
    assert_eq!(prove(&guess), Err(SyncError::Unauthorized));
    assert_eq!(prove(&Config::new(setup(&format!("{endpoint}/v2"))).unwrap()), Err(SyncError::NotFound));
    assert_eq!(prove(&one.config), Ok(()));
    assert_eq!(fs::read_to_string(&file).unwrap_or_default(), "");

    relay().posts_to_live = Some(2);
    one.play("Zoë", 0..45, NOON);
    one.play("Zoë", 45..55, RESET_CLOCK);
    let status = one.worker().settled();
    assert!(matches!(status.error, Some(SyncError::Unreachable(_))), "{status:?}");
    assert_eq!((status.waiting, stored().len()), (55, 50));
    one.play("Tomás", 55..60, NOON);

    other.play("Zoë", 60..65, NOON);
    let worker = other.worker();
    worker.sync.fetch(other.student("Zoë"));
    assert_eq!(worker.settled().waiting, 5);

    relay().start_ralph();
    let one = one.restart();
    assert_eq!(one.worker().settled(), Status::default());
    worker.sync.nudge();
    assert_eq!(worker.settled(), Status { fetched: 55, ..Status::default() });

    // Zoë's 60 fill three pages, and Ralph links to an empty fourth. Tomás has one, and one
    // request finds the store.
    relay().pages = 0;
    assert_eq!(one.sync(), done(0, 5));
    assert_eq!(relay().pages, 6);
    assert_eq!(other.sync(), done(0, 5));
    assert_eq!(one.attempts(), other.attempts());
    let attempts: BTreeSet<_> = one.attempts().iter().map(|attempt| attempt.uuid.to_string()).collect();
    assert_eq!((attempts.len(), stored().len()), (65, 65));
    assert_eq!(BTreeSet::from_iter(stored()), attempts);

    // The store loses a statement that both kiosks have seen there.
    let lines = fs::read_to_string(&file).unwrap();
    fs::write(&file, lines.split_once('\n').unwrap().1).unwrap();
    assert_eq!(other.sync(), done(1, 0));
    assert_eq!(BTreeSet::from_iter(stored()), attempts);

    // Ralph goes on listing a voided statement, and lists the voiding one only by its own registration.
    let target: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    let mut void = voiding(&target["id"]);
    void["context"]["registration"] = target["context"]["registration"].clone();
    let request = ureq::post(format!("{endpoint}/statements")).config().proxy(None).build();
    let request = request.header("Authorization", "Basic a2lvc2s6b3Blbi1zZXNhbWU=");
    request.header("X-Experience-API-Version", "1.0.3").send(void.to_string()).unwrap();
    assert_eq!(one.sync(), Report { voided: 1, ..done(0, 0) });

    // The second round asks only for what has been stored since the first.
    let [one, other] = [one, other].map(|kiosk| {
        let lab = Lab { passphrase: "copper wire nut".parse().unwrap(), kiosk: "Bench".into() };
        Kiosk { config: kiosk.config.with_lab(move || Some(lab.clone())), ..kiosk }
    });
    for percent_a_day in [5, 10] {
        let policy = LatePolicy { percent_a_day, most_percent: 50 };
        one.saves.run(move |store| store.edit(Edit::LatePolicy(policy))).wait().unwrap();
        assert_eq!((one.sync().error, other.sync().error), (None, None));
        assert_eq!(other.saves.roll().late_policy(Term::FIRST), policy);
    }
    assert!(command("python3", folder).args(["-c", VALIDATE]).arg(&file).status().unwrap().success());
}
